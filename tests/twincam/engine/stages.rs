//! A stage on the command line, in a replay and in a saved race.

use std::sync::Arc;

use serde_json::Value;
use twincam::internals::base::Source;
use twincam::internals::base::time::{Tick, seconds, ticks};
use twincam::internals::content::Content;
use twincam::internals::platform::Threading;
use twincam::internals::replay::Playback;
use twincam::internals::sim::race::{PreparedRace, Race, RaceSetup, Versions};
use twincam::internals::sim::situation::{CarStatus, Command, Phase};
use twincam::internals::sim::track::TrackSpec;

use super::process::{outcome, twincam};
use super::rig::{self, ALL_EXTRAS, FRAME, PLAYER, Rig};

const STAGE: &str = "Track(open: true, width_m: 8, runoff_m: 4, points: [
    (x_m: 0, y_m: 0, height_m: 0), (x_m: 200, y_m: 0, radius_m: 30, height_m: 8), (x_m: 200, y_m: 200, height_m: 12)])";
const INTERVAL_S: f64 = 5.0;
const END: Tick = ticks(45.0);

/// The player starts last of three.
fn rally() -> RaceSetup {
    let mut setup = rig::prepared(2, 1, 1).setup.clone();
    setup.track = TrackSpec::from_source(&Source::new("stage", STAGE)).unwrap();
    setup.rules.start_interval_s = Some(INTERVAL_S);
    // A robot that is rebuilt would have its lapses elsewhere.
    setup.entrants[PLAYER].character.consistency = 1.0;
    setup.entrants.iter_mut().for_each(|entrant| entrant.grid_slot = 2 - entrant.grid_slot);
    setup
}

fn on_autopilot(prepared: &Arc<PreparedRace>) -> Rig {
    let rig = Rig::start(Race::new(Arc::clone(prepared)), &rig::plan(Threading::Mono), ALL_EXTRAS);
    rig.schedule(&vec![(0, Command::Autopilot(PLAYER, true))]);
    rig.engine.remote().set_speed(16.0);
    rig
}

#[test]
fn a_stage_is_checked_simulated_and_verified() {
    let home = tempfile::tempdir().unwrap();
    std::fs::write(home.path().join("stage.ron"), STAGE).unwrap();
    let run = |line: &str| outcome(&mut twincam(home.path(), &line.split(' ').collect::<Vec<_>>()));
    let json = |line: &str| serde_json::from_str::<Value>(&run(line).1).unwrap();
    assert_eq!(json("check stage.ron --json")["open"], true);

    let results = json("simulate --track stage.ron --robots 3 --interval 20 --record run.replay --json");
    assert!(results["race_s"].as_f64().unwrap() > 40.0);
    for car in results["cars"].as_array().unwrap() {
        assert!(car["status"] == "finished" && car["laps"] == 1 && car["time_s"].as_f64().unwrap() < 20.0, "{car}");
        assert_eq!(car["splits_s"][2], car["time_s"]);
    }
    let (code, text) = run("replay run.replay --verify");
    assert!(code == Some(0) && text.contains(results["state_hash"].as_str().unwrap()), "{text}");

    let (code, text) = run("simulate --track thimble --interval 20");
    assert!(code == Some(1) && text.contains("--interval"), "{text}");
}

#[test]
fn a_replay_shows_the_queue_and_the_parked_cars_even_on_a_road_that_has_moved() {
    let prepared = PreparedRace::prepare(rally()).unwrap();
    let mut moved = rally();
    moved.track.points.iter_mut().for_each(|point| point.x_m += 7.0);
    let moved = PreparedRace::prepare(moved).unwrap();
    let mut rig = on_autopilot(&prepared);
    let mut truths = Vec::new();
    for tick in (ticks(1.0)..=END).step_by(ticks(4.0) as usize) {
        rig.run_to(tick, FRAME);
        truths.push(rig.engine.situation().clone());
    }
    let replay = rig.engine.replay().unwrap().unwrap();
    for (shown_on, east_m) in [(&prepared, 0.0), (&moved, 7.0)] {
        let mut playback = Playback::new(replay.clone(), Arc::clone(shown_on));
        for truth in &truths {
            playback.seek(seconds(truth.tick) + 1e-9);
            for (shown, car) in playback.situation().cars.iter().zip(&truth.cars) {
                assert!((shown.motion.position - car.motion.position).distance([east_m, 0.0].into()) < 0.1);
                assert!((shown.place.distance_m - car.place.distance_m).abs() < 0.2);
            }
        }
    }

    let (_, ghost) = rig.engine.take_laps().pop().unwrap();
    let run = rig.engine.situation().cars[PLAYER].progress;
    assert!((ghost.time_at(prepared.track.length_m / 3.0) - run.split_s(0).unwrap()).abs() < 0.02);
    assert!(ghost.pose_at(0.0).unwrap().speed_mps < 0.01);
}

#[test]
fn a_race_saved_in_the_queue_carries_on_in_this_game_and_in_a_later_one() {
    let prepared = PreparedRace::prepare(rally()).unwrap();
    let mut rig = on_autopilot(&prepared);
    rig.run_to(rig.engine.situation().green_tick + ticks(1.5 * INTERVAL_S), FRAME);
    let saved = rig.engine.save().unwrap();
    rig.run_to(END, FRAME);
    let unbroken_s = rig.engine.situation().cars[PLAYER].progress.total_s.unwrap();

    let later = Versions { simulation: Versions::CURRENT.simulation + 1, ..Versions::CURRENT };
    for versions in [Versions::CURRENT, later] {
        let (mut race, _) = saved.clone().resume(Arc::clone(&prepared), versions).unwrap();
        rig::step_plainly(&mut race, &Vec::new(), END);
        let run = race.situation().cars[PLAYER].progress;
        assert_eq!((race.situation().phase, run.status, run.resets), (Phase::Over, CarStatus::Finished, 0));
        assert!((run.total_s.unwrap() - unbroken_s).abs() < 0.5, "{run:?} for {unbroken_s} s");
        assert!(versions == later || race.state().hash() == rig.hash());
    }
}
