//! The body's height and tilt, in replays and ghosts.

use super::{Run, on_a_changed_road, prepared, released, released_setup, through_a_file};
use crate::base::time::seconds;
use crate::replay::chunk::ROW_TICKS;
use crate::replay::{Ghost, Playback, Replay};
use crate::sim::physics::Stance;
use crate::sim::race::PreparedRace;
use crate::sim::track::JumpSpec;

#[test]
fn a_replay_and_its_ghost_show_a_flight() {
    let mut setup = released_setup();
    setup.track.jumps = vec![JumpSpec { at_m: 60.0, height_m: 1.5, ramp_m: 8.0, landing_m: None }];
    let prepared = prepared(&setup);
    let mut run = Run::start(prepared.clone());
    run.until(|race| {
        race.situation().tick.is_multiple_of(ROW_TICKS) && race.situation().cars[0].wheels.flight_ticks > 150
    });
    let flown = run.race.situation().clone();
    let mut playback = Playback::new(run.finish().replay(), prepared.clone());
    playback.seek(seconds(flown.tick));
    let shown = &playback.situation().cars[0];
    let real = &flown.cars[0];
    assert!((shown.motion.z_m - real.motion.z_m).abs() < 0.03);
    assert!((shown.motion.pitch_rad - real.motion.pitch_rad).abs() < 0.01);
    assert!((shown.wheels.travel_m[0] - real.wheels.travel_m[0]).abs() < 0.015);
    assert_eq!(shown.wheels.down(), 0);

    let ghost = through_a_file(&playback.lap(0, 1).unwrap());
    let pose = ghost.pose_at(ghost.time_at(real.place.distance_m)).unwrap();
    let lift_m = Stance::of(real, prepared.model_of(0), &prepared.track).lift_m;
    assert!(lift_m > 0.3 && (pose.stance.lift_m - lift_m).abs() < 0.1, "{lift_m} and {pose:?}");
    assert!(pose.travel_m.iter().all(|travel_m| *travel_m < 0.0));
}

#[test]
fn what_the_first_release_stored_sits_on_a_sloping_and_banked_road() {
    let ghost: Ghost = released("lap.ghost");
    assert!(ghost.poses().iter().all(|pose| pose.stance == Stance::default()));

    let replay: Replay = released("race.replay");
    let mut setup = on_a_changed_road(replay.setup()).setup.clone();
    setup.track.points.iter_mut().for_each(|point| point.bank_deg = Some(12.0));
    let prepared = PreparedRace::prepare(setup).unwrap();
    let mut playback = Playback::new(replay, prepared.clone());
    let mut steepest_rad = 0.0_f64;
    for time_s in 0..playback.duration_s() as u32 {
        playback.seek(f64::from(time_s));
        let car = &playback.situation().cars[0];
        let normal = (-prepared.track.gradient_at(&car.place)).extend(1.0).normalize();
        assert!(car.motion.axes()[2].angle_between(normal) < 0.07, "at {time_s} s");
        assert!((prepared.model_of(0).body_origin(&car.motion).z - car.motion.height_m).abs() < 0.01);
        assert_eq!(car.wheels.down(), 4);
        steepest_rad = steepest_rad.max(car.motion.roll_rad.abs());
    }
    assert!(steepest_rad > 0.12);
}
