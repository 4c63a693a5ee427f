//! Championships, their seasons, and the races that the modes make.

use super::rig::{Player, next_round, shipped};
use crate::base::Source;
use crate::content::{Catalogue, Content, Item};
use crate::game::records::MedalLap;
use crate::game::*;
use crate::platform::Job;
use crate::sim::car::{Assists, CarSpec};
use crate::sim::physics::PhysicsLevel;
use crate::sim::race::{PreparedRace, RaceSetup, Rules, Session, Versions};
use crate::sim::situation::{CarId, CarSituation, CarStatus, Situation};
use crate::sim::track::{PitLaneSpec, Track, TrackSpec};

const SUGGESTED_SKILL: f64 = 17.0;
const THREE_DRIVERS: &str =
    r#"(points: [3, 2, 1], rivals: [(name: "Åsa"), (name: "Bo")], rounds: [(track: "thimble"), (track: "thimble")])"#;

fn championship(text: &str) -> Result<Championship, String> {
    Championship::from_source(&Source::new("cup.ron", text)).map_err(|error| error.to_string())
}

fn round_after(cup: &Championship, season: &Season) -> RaceSetup {
    let item = Item { id: "cup".into(), path: None, spec: cup.clone() };
    next_round(&item, season, &Player::new().library, Assists::default(), SUGGESTED_SKILL, 1).unwrap().0.setup
}

/// Runs `round` with these cars finishing, in this order, and the rest retiring.
fn finish(cup: &Championship, season: &mut Season, round: usize, finishers: &[CarId]) {
    let setup = round_after(cup, &Season::default());
    let mut end =
        Situation { cars: vec![CarSituation::default(); 3], standings: finishers.into(), ..Situation::default() };
    finishers.iter().for_each(|car| end.cars[*car].progress.status = CarStatus::Finished);
    season.score(cup, round, &Season::finishers(&setup, &end), &[]);
}

fn grid(setup: &RaceSetup) -> Vec<usize> {
    setup.entrants.iter().map(|entrant| entrant.grid_slot).collect()
}

fn request(choices: &Choices, mode: Mode) -> RaceRequest {
    choices.request(mode, shipped("thimble"), vec![shipped("gt"), shipped("hatch")], Assists::default(), 1)
}

#[test]
fn three_championships_and_three_rallies_ship_in_rising_difficulty_and_name_only_what_ships() {
    let catalogue = Catalogue::shipped();
    let listing = Championship::list(&catalogue);
    assert_eq!((listing.items.len(), listing.broken.len()), (6, 0), "{:?}", listing.broken);
    assert!(listing.items.is_sorted_by(|a, b| a.spec.skill < b.spec.skill));
    for cup in listing.items.iter().map(|item| &item.spec) {
        cup.check().unwrap();
        catalogue.find::<CarSpec>(&cup.car).unwrap();
        cup.rounds.iter().for_each(|round| drop(catalogue.find::<TrackSpec>(&round.track).unwrap()));
    }
}

#[test]
fn the_example_in_the_manual_loads() {
    let example = include_str!("../../../docs/playing.md").split("```ron").nth(1).unwrap().split("```").next().unwrap();
    assert_eq!(championship(example).unwrap().rounds.len(), 2);
}

#[test]
fn a_faulty_championship_names_the_place_and_the_cause() {
    for (from, to, cause) in [
        ("\"Bo\"", "\"Åsa\"", "each rival needs one of their own"),
        ("\"Bo\"", "\"You\"", "each rival needs one of their own"),
        ("(track: \"thimble\")]", "(laps: 2)]", "needs a `track`"),
        ("\"thimble\")]", "\"thimble\", laps: 0)]", "out of range"),
        ("points", "pionts", "did you mean `points`"),
    ] {
        let error = championship(&THREE_DRIVERS.replace(from, to)).unwrap_err();
        assert!(error.starts_with("cup.ron:1:") && error.contains(cause), "{error}");
    }
}

#[test]
fn points_add_up_and_a_tie_goes_to_the_better_finish() {
    let cup = championship(THREE_DRIVERS).unwrap();
    let mut season = Season::default();
    finish(&cup, &mut season, 0, &[2, 1, 0]);
    assert_eq!(season.best_place, None);
    finish(&cup, &mut season, 1, &[0, 1]);
    let table: Vec<_> = season.standings(&cup).iter().map(|standing| (standing.driver, standing.points)).collect();
    assert_eq!(table, [(0, 4), (1, 4), (2, 3)]);
    assert_eq!(season.best_place, Some(1));
}

#[test]
fn a_round_resumed_from_an_old_save_does_not_score_twice() {
    let cup = championship(THREE_DRIVERS).unwrap();
    let mut season = Season::default();
    finish(&cup, &mut season, 0, &[1, 2, 0]);
    let before = season.clone();
    finish(&cup, &mut season, 0, &[0, 1, 2]);
    assert_eq!(season, before);
}

#[test]
fn the_player_starts_in_mid_field_among_robots_in_the_order_of_their_qualifying() {
    for mode in Mode::IN_MENU.into_iter().filter(|mode| mode.rules().has_chosen_grid()) {
        let RaceRequest { setup, local_cars, .. } = request(&Choices::default(), mode);
        assert_eq!(grid(&setup)[local_cars[0]], (setup.entrants.len() - local_cars.len()) / 2);
        let mut qualified = setup.clone();
        qualified.hold_qualifying();
        assert_eq!(grid(&qualified), grid(&setup));
        assert!(!grid(&setup)[local_cars.len()..].is_sorted());
    }
}

#[test]
fn a_championship_s_rivals_recur_in_a_new_day_s_form_around_the_player() {
    let library = Player::new().library;
    let cup = find(&library.championships, "pipit-cup").unwrap();
    let round = |seed| next_round(cup, &Season::default(), &library, Assists::default(), 0.0, seed).unwrap().0.setup;
    let rounds: Vec<RaceSetup> = (0..8).map(round).collect();
    let drivers = |setup: &RaceSetup| -> Vec<_> {
        setup.entrants.iter().map(|it| (it.name.clone(), it.character.handicap, it.character.strengths)).collect()
    };
    assert!(rounds.iter().all(|setup| grid(setup)[0] == 3 && drivers(setup) == drivers(&rounds[0])));
    assert!(rounds.iter().any(|setup| grid(setup) != grid(&rounds[0])));
    assert_ne!(rounds[0].entrants[3].character.form, rounds[1].entrants[3].character.form);
}

#[test]
fn a_season_s_level_is_chosen_before_its_first_round_and_kept() {
    let cup = championship(THREE_DRIVERS).unwrap();
    let skill = |season: &Season| round_after(&cup, season).entrants[1].character.skill;
    let mut season = Season::default();
    assert_eq!(skill(&season), cup.skill);
    season.choose_level(Level::Skill(-60.0));
    finish(&cup, &mut season, 0, &[0, 1, 2]);
    season.choose_level(Level::Skill(90.0));
    assert_eq!(skill(&season), -60.0);
    season.start_again(&season.clone());
    season.choose_level(Level::Suggested);
    assert_eq!(skill(&season), SUGGESTED_SKILL);
}

#[test]
fn qualifying_sets_the_grid_of_the_race_that_follows() {
    let weekend = request(&Choices { robots: 2, laps: 7, ..Choices::default() }, Mode::Weekend);
    assert_eq!(weekend.setup.session, Session::Qualifying { laps: 2 });
    let race = weekend.race_after_qualifying(&[2, 0, 1]).unwrap();
    assert_eq!((race.setup.session, grid(&race.setup)), (Session::Race { laps: 7 }, vec![1, 2, 0]));
    assert_eq!(race.race_after_qualifying(&[0, 1, 2]), None);
}

#[test]
fn every_mode_fills_each_grid_slot_once_however_many_robots_are_asked_for() {
    let modes = Mode::IN_MENU;
    for (mode, (robots, start)) in
        modes.into_iter().zip([(999, Start::Midfield), (0, Start::NearTheFront)].into_iter().cycle())
    {
        let choices = Choices { robots, start, players: 4, mixed_field: true, ..Choices::default() };
        let setup = request(&choices, mode).setup;
        let mut slots = grid(&setup);
        slots.sort_unstable();
        assert!(slots.into_iter().eq(0..setup.entrants.len()));
        PreparedRace::prepare(setup).unwrap();
    }
}

#[test]
fn an_endurance_race_offers_only_the_stops_that_it_can_make_necessary() {
    let choices = |endurance_stops| Choices { endurance_laps: 20, endurance_stops, ..Choices::default() };
    let rate = |track: &TrackSpec, stops| {
        let request =
            choices(stops).request(Mode::Endurance, track.clone(), vec![shipped("gt")], Assists::default(), 1);
        request.setup.rules.wear_rate
    };
    let track: TrackSpec = shipped("thimble");
    let most = choices(1).most_endurance_stops(Track::build(&track, false).unwrap().length_m, true);
    assert!(rate(&track, most - 1) < rate(&track, most) && rate(&track, most) < Rules::MAX_RATE);
    assert_eq!(rate(&track, most), rate(&track, most + 1));
    assert_eq!(choices(1).most_endurance_stops(350.0, true), 0);
    assert_eq!(rate(&TrackSpec { pit_lane: PitLaneSpec::Off, ..track.clone() }, 2), rate(&track, 0));
}

#[test]
fn medals_follow_the_car_that_the_robot_drove() {
    let times = |car: &str| {
        let (track, car) = (shipped("thimble"), shipped(car));
        let key = RecordKey::new(&track, false, &car, PhysicsLevel::Standard, Versions::CURRENT.handling);
        let mut job = MedalLap::new(&key, &track, &car);
        std::iter::repeat_with(|| job.step()).flatten().next().unwrap().unwrap().times
    };
    let [fast, slow] = ["formula", "hatch"].map(times);
    assert!(fast.time_s(Medal::Gold) < slow.time_s(Medal::Gold));
    assert_eq!(slow.earned(slow.time_s(Medal::Silver)), Some(Medal::Silver));
    assert_eq!(slow.earned(slow.time_s(Medal::Bronze) + 0.001), None);
    let next = [None, Some(Medal::Silver), Some(Medal::Gold)].map(Medal::after);
    assert_eq!(next, [Some(Medal::Bronze), Some(Medal::Gold), Some(Medal::Platinum)]);
    let robot_s = slow.robot_lap_s();
    assert_eq!([robot_s, robot_s - 0.002].map(|lap_s| slow.earned(lap_s)), [Some(Medal::Gold), Some(Medal::Platinum)]);
}
