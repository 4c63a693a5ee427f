//! Whole races on the shipped tracks: among robots, and against the scripted player.

use twincam::internals::content::Catalogue;
use twincam::internals::sim::car::CarSpec;
use twincam::internals::sim::race::{Lineup, PreparedRace, Race, RaceSetup, Rules, Session};
use twincam::internals::sim::situation::{CarId, CarStatus, EventKind, Phase, Retirement};
use twincam::internals::sim::track::TrackSpec;

fn track(name: &str) -> TrackSpec {
    Catalogue::shipped().find::<TrackSpec>(name).unwrap().spec
}

fn car(name: &str) -> CarSpec {
    Catalogue::shipped().find::<CarSpec>(name).unwrap().spec
}

fn setup(track_name: &str, car_name: &str, lineup: &Lineup, laps: u32) -> RaceSetup {
    RaceSetup {
        track: track(track_name),
        reverse: false,
        cars: vec![car(car_name)],
        entrants: lineup.entrants(1),
        session: Session::Race { laps },
        rules: Rules::default(),
        seed: 1,
    }
}

/// The finished race, and everything that happened in it.
fn run(setup: RaceSetup) -> (Race, Vec<EventKind>) {
    let mut race = Race::new(PreparedRace::prepare(setup).unwrap());
    let mut events = Vec::new();
    while race.situation().phase != Phase::Over {
        race.step(&mut events);
    }
    (race, events.into_iter().map(|event| event.kind).collect())
}

#[test]
fn robots_pass_and_are_passed_back_and_all_finish() {
    let (race, events) = run(setup("kestrel", "gt", &Lineup { robots: 20, ..Lineup::default() }, 4));
    let cars = &race.situation().cars;
    let passes = events.iter().filter_map(|kind| match *kind {
        EventKind::Passed { car, other } => Some((car, other)),
        _ => None,
    });
    let passes: Vec<(CarId, CarId)> = passes.collect();
    let undone = passes.iter().filter(|(car, other)| cars[*other].progress.position < cars[*car].progress.position);
    assert!(passes.len() >= 15 && undone.count() >= 3, "{passes:?}");
    assert!(cars.iter().all(|car| car.progress.status == CarStatus::Finished));
}

#[test]
fn equal_cars_trade_the_lead_on_the_oval() {
    let (_, events) = run(setup("sunspire", "stock", &Lineup { robots: 20, spread: 0.0, ..Lineup::default() }, 20));
    let leaders = events.iter().filter_map(|kind| match *kind {
        EventKind::Lap { car, position: 1, .. } => Some(car),
        _ => None,
    });
    let mut leaders: Vec<CarId> = leaders.collect();
    leaders.dedup();
    println!("{} changes of lead at the line", leaders.len() - 1);
    assert!(leaders.len() > 5, "{leaders:?}");
}

#[test]
fn nobody_runs_dry_in_a_crowd_with_thirsty_cars() {
    let cars: Vec<CarSpec> = Catalogue::shipped().list::<CarSpec>().items.into_iter().map(|item| item.spec).collect();
    let lineup = Lineup { robots: 190, kinds_of_car: cars.len(), ..Lineup::default() };
    let rules = Rules { wear_rate: 20.0, fuel_rate: 20.0, ..Rules::default() };
    let mut crowd = RaceSetup { cars, rules, ..setup("thimble", "gt", &lineup, 8) };
    crowd.hold_qualifying();
    let (race, events) = run(crowd);
    let ran_dry = events.into_iter().filter_map(|kind| match kind {
        EventKind::Retired { car, cause: Retirement::OutOfFuel } => Some((car, race.situation().cars[car].pit.stops)),
        _ => None,
    });
    assert_eq!(ran_dry.collect::<Vec<_>>(), []);
}

#[cfg(feature = "desktop")]
mod in_the_game {
    use twincam::internals::game::{Choices, Level, Mode, RaceLog, session_pace, suggested_skill};
    use twincam::internals::sim::car::Assists;

    use super::*;
    use crate::key_racer::{self, Fight};

    /// Quick races with the usual choices. The first only sets the suggested level, and is left out.
    fn fights(track_names: &[&str]) -> Vec<Fight> {
        let mut paces = Vec::new();
        let mut fights = Vec::new();
        for (seed, name) in (0..).zip(track_names) {
            let choices = Choices { level: Level::Skill(suggested_skill(&paces)), ..Choices::default() };
            let request = choices.request(Mode::QuickRace, track(name), vec![car("gt")], Assists::default(), seed);
            let prepared = PreparedRace::prepare(request.setup).unwrap();
            let (fight, events) = key_racer::race(Race::new(prepared.clone()));
            println!("{name} at skill {}: {fight:.2?}", choices.skill());
            let mut log = RaceLog::default();
            log.observe(&events);
            paces.extend(session_pace(&prepared, &log, 0, 0));
            fights.push(fight);
        }
        fights.split_off(1)
    }

    fn assert_a_fair_fight(fights: &[Fight]) {
        let mean = |figure: fn(&Fight) -> f64| fights.iter().map(figure).sum::<f64>() / fights.len() as f64;
        let close = mean(|fight| fight.close_share);
        let passes = mean(|fight| fight.passes as f64);
        let faults = mean(|fight| fight.robots_at_fault as f64);
        let passed = mean(|fight| fight.times_passed as f64);
        let contacts = mean(|fight| f64::from(fight.contacts));
        let place = mean(|fight| fight.position as f64);
        println!("close {close:.2}, {passes:.1} passes, passed {passed:.1} times, place {place:.1}");
        println!("{contacts:.2} contacts, {faults:.2} a robot's fault");
        assert!(close >= 0.5 && passes >= 5.0 && faults < 1.0);
    }

    #[test]
    fn an_erratic_player_gets_a_fair_fight_at_the_suggested_level() {
        assert_a_fair_fight(&fights(&["thimble", "larkfield", "kestrel", "corkwood", "red-mesa"]));
    }

    #[test]
    #[ignore = "a long sweep: scripts/robot-figures player"]
    fn robot_figures_player() {
        let tracks = Catalogue::shipped().list::<TrackSpec>().items;
        let circuits: Vec<&str> = tracks.iter().filter(|it| !it.spec.open).map(|it| it.id.as_str()).collect();
        assert_a_fair_fight(&fights(&[&circuits[..], &circuits, &circuits[..1]].concat()));
    }
}

#[test]
#[ignore = "a long sweep: scripts/robot-figures season"]
fn robot_figures_season() {
    const ROUNDS: [&str; 6] = ["larkfield", "corkwood", "red-mesa", "kestrel", "marmot-pass", "old-quay"];
    const POINTS: [u32; 10] = [20, 15, 12, 10, 8, 6, 4, 3, 2, 1];
    const SEASONS: u64 = 20;
    let lineup = Lineup { robots: 12, skill: 50.0, ..Lineup::default() };
    let mut titles = 0;
    let mut wins = Vec::new();
    for season in 0..SEASONS {
        let mut points = [0; 12];
        let mut won = 0;
        for (seed, name) in (100 * season..).zip(ROUNDS) {
            let mut round = RaceSetup { entrants: lineup.entrants(season), seed, ..setup(name, "gt", &lineup, 4) };
            round.hold_qualifying();
            let (race, _) = run(round);
            race.situation().standings.iter().zip(POINTS).for_each(|(car, scored)| points[*car] += scored);
            won += usize::from(race.situation().standings[0] == 0);
        }
        titles += u64::from(points[1..].iter().all(|other| *other < points[0]));
        wins.push(won);
    }
    let sweeps = wins.iter().filter(|won| **won == ROUNDS.len()).count();
    println!("the best driver took {titles} of {SEASONS} titles, with these wins of {}: {wins:?}", ROUNDS.len());
    assert!(titles > SEASONS / 2 && sweeps <= 2);
}
