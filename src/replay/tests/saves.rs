//! Saved races that another game resumes.

use std::sync::LazyLock;

use super::{NEXT_SIMULATION, Run, heading_on_road, on_a_changed_road, prepared, released, released_setup};
use crate::replay::{Playback, SavedRace};
use crate::sim::race::{Race, RaceSetup, Session, Versions};
use crate::sim::situation::{CarSituation, CarStatus, EventKind, Phase, PitStatus};
use crate::sim::track::{PitLaneSpec, Track};

type CarTest<'a> = &'a dyn Fn(&CarSituation) -> bool;

/// No car can finish without a stop.
pub(super) fn thirsty_setup() -> RaceSetup {
    let mut setup = released_setup();
    setup.session = Session::Race { laps: 4 };
    setup.rules.fuel_rate = 20.0;
    setup.cars[0].tank_l = 30.0;
    setup.entrants.iter_mut().for_each(|entrant| entrant.character.skill = 100.0);
    setup
}

/// How far past the pit entry a car is, and negative before it.
fn past_entry_m(car: &CarSituation, track: &Track) -> f64 {
    track.gap_m(track.pit_lane.unwrap().entry_m, car.place.distance_m)
}

/// Saves of one race, at each awkward moment of its first car's way to its stop and out again.
static MOMENTS: LazyLock<Vec<(&str, SavedRace)>> = LazyLock::new(|| {
    let prepared = prepared(&thirsty_setup());
    let mut scout = Run::start(prepared.clone());
    scout.until(|race| race.situation().cars[0].pit.status == PitStatus::Arriving);
    let car = &scout.race.situation().cars[0];
    let entry_m = car.progress.distance_m - past_entry_m(car, &prepared.track);
    let moments: [(&str, CarTest); 8] = [
        ("on the grid", &|_| true),
        ("in a corner", &|car| car.motion.yaw_rate_rps.abs() * car.motion.speed_mps() > 8.0),
        ("about to choose a stop", &|car| car.progress.distance_m > entry_m - 300.0),
        ("having chosen one", &|car| car.progress.distance_m > entry_m - 60.0),
        ("in the pit entry", &|car| car.progress.distance_m > entry_m + 50.0),
        ("in the pit lane", &|car| car.progress.distance_m > entry_m + 80.0),
        ("being serviced", &|car| matches!(car.pit.status, PitStatus::Serviced { .. })),
        ("leaving its box", &|car| car.pit.status == PitStatus::Leaving),
    ];
    let mut run = Run::start(prepared);
    let mut save_when =
        |has_come: CarTest| run.until(|race| race.situation().tick > 100 && has_come(&race.situation().cars[0])).save();
    moments.map(|(moment, has_come)| (moment, save_when(has_come))).into()
});

#[track_caller]
fn assert_races_on_cleanly(run: &mut Run, moment: &str) {
    for event in &run.finish().events {
        let is_mishap = matches!(
            event.kind,
            EventKind::Reset { .. } | EventKind::Penalty { .. } | EventKind::Hit { other: None, .. }
        );
        assert!(!is_mishap, "{moment}: {event:?}");
    }
    assert!(run.race.situation().cars.iter().all(|car| car.progress.status == CarStatus::Finished), "{moment}");
}

#[test]
fn rebuilt_robots_race_on_from_any_moment_and_make_their_stop() {
    let prepared = prepared(&thirsty_setup());
    for (moment, saved) in MOMENTS.iter() {
        let mut exact = Run::resume(saved, &prepared, Versions::CURRENT);
        let mut rebuilt = Run::resume(saved, &prepared, NEXT_SIMULATION);
        assert_races_on_cleanly(&mut rebuilt, moment);
        for (rebuilt, exact) in rebuilt.race.situation().cars.iter().zip(&exact.finish().race.situation().cars) {
            assert_eq!([rebuilt.pit.stops, exact.pit.stops], [1, 1], "{moment}");
            let times_s = [rebuilt, exact].map(|car| car.progress.total_s.unwrap());
            assert!((times_s[0] / times_s[1] - 1.0).abs() < 0.02, "{moment}: {times_s:?}");
        }
    }
}

#[test]
fn cars_are_found_on_a_changed_road_and_race_on() {
    let old_road = prepared(&thirsty_setup());
    let new_road = on_a_changed_road(&thirsty_setup());
    for (moment, saved) in MOMENTS.iter() {
        let mut run = Run::resume(saved, &new_road, NEXT_SIMULATION);
        let exact = Run::resume(saved, &old_road, Versions::CURRENT);
        let cars = exact.race.situation().cars.iter().zip(&run.race.situation().cars);
        for (old, new) in cars.filter(|(old, _)| old.pit.status == PitStatus::OnTrack) {
            let place = new_road.track.locate(new.motion.position, new.place.section);
            assert!((place.offset_m - old.place.offset_m).abs() < 0.1 || *moment == "in the pit entry", "{moment}");
            assert!(heading_on_road(new, &new_road.track).distance(heading_on_road(old, &old_road.track)) < 0.02);
        }
        assert_races_on_cleanly(&mut run, moment);
    }
}

#[test]
fn a_car_whose_pit_lane_has_gone_is_serviced_and_put_on_the_road() {
    let mut setup = thirsty_setup();
    setup.track.pit_lane = PitLaneSpec::Off;
    let without_lane = prepared(&setup);
    for (moment, saved) in MOMENTS.iter().filter(|(moment, _)| ["in the pit lane", "being serviced"].contains(moment)) {
        let mut run = Run::resume(saved, &without_lane, NEXT_SIMULATION);
        let car = run.race.situation().cars[0];
        assert!(without_lane.track.sections[car.place.section].off_road_m(car.place.offset_m) < 0.0, "{moment}");
        assert_eq!(run.finish().race.situation().cars[0].pit.stops, 1, "{moment}");
        assert_eq!(run.race.situation().cars[0].progress.status, CarStatus::Finished, "{moment}");
    }
}

#[test]
fn a_released_save_needs_neither_its_robots_nor_what_the_physics_derived() {
    let saved: SavedRace = released("race.save");
    let prepared = prepared(saved.setup());
    for (field, unreadable) in [("reaction_s:", "nerve:"), ("torque_share:", "boost:"), ("neighbours:", "pairs:")] {
        let mut changed = saved.clone();
        assert!(changed.state.contains(field));
        changed.state = changed.state.replace(field, unreadable);
        let mut run = Run::resume(&changed, &prepared, Versions::CURRENT);
        assert_races_on_cleanly(&mut run, field);
        assert_eq!(run.replay().caveat(Versions::CURRENT).unwrap().id(), "replay-carried-on");
    }
}

#[test]
fn a_recording_that_is_carried_across_an_update_plays_whole_and_claims_nothing() {
    let saved: SavedRace = released("race.save");
    let new_road = on_a_changed_road(saved.setup());
    let mut run = Run::resume(&saved, &new_road, NEXT_SIMULATION);
    // In the middle of a chunk, and back onto the first road.
    let again = run.until(|race| race.situation().tick == 9_070).save();
    let old_road = prepared(saved.setup());
    let replay = Run::resume(&again, &old_road, Versions::CURRENT).finish().replay();
    replay.check_chunks(Versions::CURRENT).unwrap();
    for versions in [Versions::CURRENT, NEXT_SIMULATION] {
        assert!(replay.verify(&mut Race::new(old_road.clone()), versions, || true).is_err());
        assert_eq!(replay.caveat(versions).unwrap().id(), "replay-carried-on");
    }
    let mut playback = Playback::new(replay, old_road.clone());
    while playback.situation().phase != Phase::Over {
        let before = playback.situation().cars[0].motion;
        playback.advance(0.1);
        let car = playback.situation().cars[0];
        let step_m = car.motion.position.distance(before.position);
        assert!(step_m < 0.12 * before.speed_mps() + 0.3, "a jump at {} s", playback.time_s());
        assert!(old_road.track.sections[car.place.section].off_road_m(car.place.offset_m) < 1.0);
    }
}

#[test]
fn a_lap_that_straddles_a_change_of_handling_makes_no_ghost() {
    let (_, saved) = MOMENTS.iter().find(|(moment, _)| *moment == "in a corner").unwrap();
    let prepared = prepared(saved.setup());
    let next_handling = Versions { handling: Versions::CURRENT.handling + 1, ..NEXT_SIMULATION };
    let ghosts = |versions| {
        Run::resume(saved, &prepared, versions).until(|race| race.situation().cars[0].progress.laps == 2).ghosts
    };
    assert_eq!([Versions::CURRENT, NEXT_SIMULATION, next_handling].map(ghosts), [2, 2, 1]);
}
