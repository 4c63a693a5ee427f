//! Whole sessions.

use super::rig::{Player, RING, next_round, shipped};
use crate::game::*;
use crate::replay::SavedRace;
use crate::sim::car::{Assists, Compound, Setup};
use crate::sim::race::{Session, Versions};
use crate::sim::situation::{CarStatus, Command};
use crate::store;

const CUP: &str = r#"(name: "Cup", skill: 20, points: [5, 3, 1], qualifying_laps: 1, rivals: [(name: "Åsa"), (name: "Bo")],
    rounds: [(track: "ring", laps: 1), (track: "ring", laps: 2, reverse: true), (track: "ring", laps: 1, weather: Rain)])"#;

pub fn player() -> Player {
    Player::with_files(
        &[("tracks/ring.ron", RING.as_bytes()), ("championships/cup.ron", CUP.as_bytes())],
        Versions::CURRENT,
    )
}

pub fn on_the_ring(player: &Player, mode: Mode) -> RaceRequest {
    let choices = Choices {
        track: TrackChoice::Named("ring".into()),
        robots: 2,
        laps: 1,
        level: Level::Skill(100.0),
        ..Choices::default()
    };
    let ring = find(&player.library.tracks, "ring").unwrap().spec.clone();
    choices.request(mode, ring, vec![shipped("gt")], Assists::default(), 1)
}

/// The game takes the laps for the player's own, as it doesn't know of the autopilot.
pub fn drive_unaided(player: &Player, request: RaceRequest) -> RunningRace {
    let race = player.start(request, false);
    race.local_cars().into_iter().for_each(|car| race.engine().remote().send(Command::Autopilot(car, true)));
    race
}

#[test]
fn a_whole_championship_runs_with_no_window() {
    let mut player = player();
    let cup = find(&player.library.championships, "cup").unwrap().clone();
    let mut points = [0; 3];
    while let Some((request, warnings)) =
        next_round(&cup, &player.profile.season("cup"), &player.library, Assists::default(), 0.0, 1)
    {
        let rounds_run = player.profile.season("cup").rounds_run();
        assert_eq!((request.setup.session, warnings), (Session::Qualifying { laps: 1 }, vec![]));
        let qualifying = player.finish(player.start(request, true));
        assert_eq!(player.profile.season("cup").rounds_run(), rounds_run);

        let request = qualifying.next_session().unwrap();
        assert_eq!(request.setup.entrants[qualifying.end.standings[0]].grid_slot, 0);
        let race = player.finish(drive_unaided(&player, request));
        assert!(race.end.cars.iter().all(|car| car.progress.status == CarStatus::Finished));
        assert_eq!(race.next_session(), None);
        assert_eq!(race.award.as_ref().unwrap().points[race.end.standings[0]][0], 5);
        race.end.standings.iter().zip(&cup.spec.points).for_each(|(car, won)| points[*car] += u64::from(*won));
        // Each round is the last before the game is closed.
        player = player.launch_again(Versions::CURRENT);
        assert_eq!(player.profile.season("cup").rounds_run(), rounds_run + 1);
    }
    let season = player.profile.season("cup");
    assert!(season.standings(&cup.spec).iter().all(|standing| standing.points == points[standing.driver]));
    assert_eq!((season.rounds_run(), season.best_place), (3, Some(season.player_place(&cup.spec))));
    assert_eq!(player.profile.replays().list().len(), 6);
}

#[test]
fn the_autopilot_wins_nothing_and_a_player_s_round_counts_from_the_flag_even_if_restarted() {
    let mut player = player();
    let cup = find(&player.library.championships, "cup").unwrap();
    let (qualifying, _) = next_round(cup, &Season::default(), &player.library, Assists::default(), 0.0, 1).unwrap();
    let request = qualifying.race_after_qualifying(&[0, 1, 2]).unwrap();
    player.finish(player.start(request.clone(), true));
    assert_eq!((player.profile.season("cup").rounds_run(), player.profile.records().all().count()), (0, 0));

    let mut race = drive_unaided(&player, request);
    player.run_until(&mut race, RunningRace::has_finished);
    race.restart(&mut player.profile).unwrap();
    assert_eq!(player.profile.season("cup").rounds_run(), 1);
}

#[test]
fn a_practice_lap_has_its_medal_before_its_track_can_be_edited() {
    let mut player = player();
    let mut race = drive_unaided(&player, on_the_ring(&player, Mode::Practice));
    player.run_until(&mut race, RunningRace::has_laps);
    race.leave(&mut player.profile, &player.library).unwrap();
    assert_eq!(player.profile.records().all().next().unwrap().1.medal, Some(Medal::Gold));
}

#[test]
fn the_local_car_may_be_any_in_the_entry_list_and_of_any_kind() {
    let mut player = player();
    let mut setup = on_the_ring(&player, Mode::QuickRace).setup;
    setup.entrants.rotate_left(1);
    setup.cars.push(shipped("hatch"));
    setup.entrants[2].car = 1;
    let request = RaceRequest::new(Mode::QuickRace, setup);
    assert_eq!(request.local_cars, [2]);

    let outcome = player.finish(drive_unaided(&player, request));
    let lap_s = outcome.end.cars[outcome.first_local_car()].progress.best_lap.unwrap().time_s;
    let records: Vec<_> = player.profile.records().all().map(|(key, record)| (&key.car, record.time_s)).collect();
    assert_eq!(records, [(&outcome.prepared.setup.cars[1].name, lap_s)]);
}

#[test]
fn a_time_trial_stores_its_medal_at_once_and_chases_its_ghost_next_time() {
    let mut player = player();
    let mut race = drive_unaided(&player, on_the_ring(&player, Mode::TimeTrial));
    player.run_until(&mut race, RunningRace::has_laps);
    assert_eq!(player.news, [RaceNews::Medal { car: race.local_cars()[0], medal: Medal::Gold }]);

    let mut player = player.launch_again(Versions::CURRENT);
    let (_, record) = player.profile.records().all().next().unwrap();
    let record = record.clone();
    assert_eq!(record.medal, Some(Medal::Gold));
    let mut race = player.start(on_the_ring(&player, Mode::TimeTrial), true);
    player.run_until(&mut race, |race| {
        race.lap_keepers().next().unwrap().ghost_pose(race.engine().situation()).is_some()
    });
    let targets = race.lap_keepers().next().unwrap().targets();
    assert_eq!(targets[0].0, Target::Medal(Medal::Platinum));
    assert_eq!(targets[1..], [(Target::Record, record.time_s)]);
}

#[test]
fn a_test_drive_keeps_nothing() {
    let mut player = player();
    let mut race = drive_unaided(&player, on_the_ring(&player, Mode::TestDrive));
    player.run_until(&mut race, |race| race.has_laps() && race.engine().situation().race_s() > 20.0);
    race.leave(&mut player.profile, &player.library).unwrap();
    let player = player.launch_again(Versions::CURRENT);
    assert_eq!((player.profile.records().all().count(), player.profile.replays().list().len()), (0, 0));
}

#[test]
fn saves_never_replace_each_other_and_one_that_fails_is_not_called_saved() {
    let player = player();
    let mut race = player.start(on_the_ring(&player, Mode::QuickRace), true);
    std::fs::write(player.home().join("saves"), "").unwrap();
    let failed = race.save(&player.profile).unwrap();
    player.profile.disk().flush();
    assert_eq!((failed.take(), player.profile.disk().failures().len()), (Some(false), 1));

    std::fs::remove_file(player.home().join("saves")).unwrap();
    let receipts = [(); 2].map(|()| race.save(&player.profile).unwrap());
    player.profile.disk().flush();
    assert_eq!(receipts.map(|receipt| receipt.take()), [Some(true); 2]);
    assert_eq!(list_saves(player.home()).iter().filter(|save| store::load::<SavedRace>(&save.path).is_ok()).count(), 2);
}

#[test]
fn a_practice_reloads_a_track_that_was_saved_while_it_was_loading() {
    let mut player = player();
    let request = on_the_ring(&player, Mode::Practice);
    let file = player.home().join("tracks/ring.ron");
    std::fs::write(&file, RING.replace("12", "16")).unwrap();
    player.library.reload_file(&file);
    let reloaded = player.start(request, true).reloaded(&player.library).unwrap();
    assert_eq!(reloaded.setup.track.width_m, 16.0);
    assert_eq!(player.start(reloaded, true).reloaded(&player.library), None);
}

#[test]
fn a_set_up_is_kept_for_its_car_and_track_and_only_local_cars_get_it() {
    let mut player = player();
    let mut request = on_the_ring(&player, Mode::QuickRace);
    let car = request.setup.cars[0].name.clone();
    let setup = Setup { tyres: Some(Compound::Hard), fuel_share: Some(0.5), gearing: -0.4, ..Setup::default() };
    player.profile.set_car_setup("Ring", &car, setup);

    let player = player.launch_again(Versions::CURRENT);
    assert_eq!(player.profile.car_setup("Another", &car), Setup::default());
    player.profile.fit_out(&mut request);
    let race = player.start(request, true);
    for (id, car) in race.engine().situation().cars.iter().enumerate() {
        let is_local = race.local_cars().contains(&id);
        assert_eq!((car.setup == setup, car.condition.compound == Compound::Hard), (is_local, is_local));
    }
}
