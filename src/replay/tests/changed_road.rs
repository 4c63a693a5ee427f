//! Replays that are shown on another road than the one that they were driven on.

use std::sync::Arc;

use super::{Run, heading_on_road, on_a_changed_road, prepared, released, released_setup, through_a_file};
use crate::replay::{Ghost, Playback, Replay};
use crate::sim::race::{PreparedRace, Session};
use crate::sim::situation::{Event, EventKind};
use crate::sim::track::{PitLaneSpec, Side};

fn assert_shown_alike(replay: &Replay, roads: [Arc<PreparedRace>; 2]) {
    let [old_track, new_track] = [&roads[0].track, &roads[1].track];
    let [mut as_driven, mut carried] = roads.clone().map(|prepared| Playback::new(replay.clone(), prepared));
    let mut furthest_moved_m = 0.0_f64;
    while as_driven.time_s() < as_driven.duration_s() - 1e-6 {
        as_driven.advance(0.1);
        carried.advance(0.1);
        for (old, new) in as_driven.situation().cars.iter().zip(&carried.situation().cars) {
            let place = new_track.locate(new.motion.position, new.place.section);
            let old_place = old_track.locate(old.motion.position, old.place.section);
            let expected_m = old_place.distance_m / old_track.length_m * new_track.length_m;
            assert!(new_track.gap_m(expected_m, place.distance_m).abs() < 0.5, "at {} s", carried.time_s());
            assert!((place.offset_m - old_place.offset_m).abs() < 0.1, "at {} s", carried.time_s());
            assert!((new.motion.height_m - new_track.height_at(&place)).abs() < 0.05);
            assert!(heading_on_road(new, new_track).distance(heading_on_road(old, old_track)) < 0.02);
            furthest_moved_m = furthest_moved_m.max(old.motion.position.distance(new.motion.position));
        }
    }
    assert!(furthest_moved_m > 50.0 && new_track.length_m > old_track.length_m * 1.02);
}

#[test]
fn a_released_replay_shows_its_cars_where_they_were_on_the_road() {
    let replay: Replay = released("race.replay");
    assert_shown_alike(&replay, [prepared(replay.setup()), on_a_changed_road(replay.setup())]);
}

#[test]
fn so_does_a_new_one_of_several_laps_in_reverse() {
    let mut setup = released_setup();
    setup.reverse = true;
    setup.session = Session::Race { laps: 3 };
    let replay = Run::start(prepared(&setup)).finish().replay();
    assert_shown_alike(&replay, [prepared(&setup), on_a_changed_road(&setup)]);
}

#[test]
fn a_ghost_keeps_its_line_and_its_splits_on_a_changed_road() {
    let replay: Replay = released("race.replay");
    let old = prepared(replay.setup());
    let new = on_a_changed_road(replay.setup());
    let driven = through_a_file(&Playback::new(replay, old.clone()).lap(0, 1).unwrap());
    let carried = driven.clone().carried_onto(&new);
    for (was, is) in driven.poses().iter().zip(carried.poses()) {
        let old_place = old.track.locate(was.position, old.track.place_at(was.distance_m, 0.0).section);
        let place = new.track.locate(is.position, new.track.place_at(is.distance_m, 0.0).section);
        assert!(was.position.distance(is.position) > 5.0);
        assert!(new.track.gap_m(is.distance_m, place.distance_m).abs() < 0.5, "at {} s", is.time_s);
        assert!((place.offset_m - old_place.offset_m).abs() < 0.1, "at {} s", is.time_s);
        assert!((is.height_m - new.track.height_at(&place)).abs() < 0.05);
    }
    assert!((carried.time_at(new.track.length_m / 2.0) - driven.time_at(old.track.length_m / 2.0)).abs() < 1e-6);
}

#[test]
fn a_released_ghost_stays_where_it_was_on_its_own_road() {
    let driven: Ghost = released("lap.ghost");
    let carried = driven.clone().carried_onto(&prepared(&released_setup()));
    for (was, is) in driven.poses().iter().zip(carried.poses()) {
        assert!(was.position.distance(is.position) < 0.01 && (was.height_m - is.height_m).abs() < 0.05);
    }
}

#[test]
fn sparks_move_with_their_car() {
    let setup = released_setup();
    let mut run = Run::start(prepared(&setup));
    run.until(|race| race.situation().tick == 4999);
    let car = run.race.situation().cars[1];
    let kind = EventKind::Scrape { car: 1, position: car.motion.position, height_m: car.motion.height_m };
    run.recording.recorder.as_mut().unwrap().note_step(&mut run.race, &[Event { tick: 4999, kind }]);
    let mut playback = Playback::new(run.replay(), on_a_changed_road(&setup));
    playback.advance(99.0);
    let Some(EventKind::Scrape { position, height_m, .. }) = playback.events().last().map(|event| event.kind) else {
        panic!("the scrape is lost")
    };
    let shown = playback.situation().cars[1].motion;
    assert!(position.distance(shown.position) < 0.1 && (height_m - shown.height_m).abs() < 0.05);
}

#[test]
fn cars_stay_inside_barriers_that_have_closed_in() {
    let replay: Replay = released("race.replay");
    let mut narrow = replay.setup().clone();
    narrow.track.width_m = 7.0;
    narrow.track.runoff_m = 1.0;
    narrow.track.pit_lane = PitLaneSpec::Off;
    let narrow = prepared(&narrow);
    let mut playback = Playback::new(replay, narrow.clone());
    let mut least_room_m = f64::MAX;
    for second in 0..playback.duration_s() as u32 {
        playback.seek(f64::from(second));
        for car in &playback.situation().cars {
            let place = narrow.track.locate(car.motion.position, car.place.section);
            let edge = narrow.track.sections[place.section].edge(Side::of(place.offset_m));
            least_room_m = least_room_m.min(edge.barrier_m - place.offset_m.abs());
        }
    }
    assert!((0.0..0.5).contains(&least_room_m), "{least_room_m}");
}
