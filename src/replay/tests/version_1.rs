//! What release 0.1.0 stored.

use glam::DVec2;

use super::{prepared, released, released_setup, through_a_file};
use crate::replay::{Ghost, Playback, Replay, version_1};
use crate::sim::race::Versions;
use crate::sim::track::PointSpec;

#[test]
fn a_replay_and_a_ghost_are_the_same_once_saved_in_the_new_format() {
    let ghost: Ghost = released("lap.ghost");
    assert_eq!(through_a_file(&ghost), ghost);
    let halfway = ghost.pose_at(ghost.lap_s / 2.0).unwrap();
    let soon = ghost.pose_at(ghost.lap_s / 2.0 + 0.1).unwrap();
    assert!(((soon.position - halfway.position) / 0.1).distance(halfway.forward * halfway.speed_mps) < 3.0);

    let replay: Replay = released("race.replay");
    let prepared = prepared(replay.setup());
    let shown = [through_a_file(&replay), replay].map(|replay| {
        replay.check_chunks(Versions::CURRENT).unwrap();
        assert_eq!(replay.caveat(Versions { handling: 7, simulation: 1 }), None);
        assert_eq!(replay.caveat(Versions { handling: 1, simulation: 2 }).unwrap().id(), "replay-other-simulation");
        let mut playback = Playback::new(replay, prepared.clone());
        playback.advance(20.0);
        (playback.situation().clone(), playback.events().to_vec())
    });
    assert_eq!(shown[0], shown[1]);
}

#[test]
fn the_kept_centre_line_is_the_one_that_the_release_drew() {
    let mut setup = released_setup();
    let corner = |x_m, y_m, radius_m| PointSpec { radius_m: Some(radius_m), ..PointSpec::at(x_m, y_m) };
    setup.track.points = vec![
        corner(0.0, 0.0, 30.0),
        corner(400.0, 0.0, 60.0),
        PointSpec::at(420.0, 200.0),
        PointSpec::at(300.0, 310.0),
        PointSpec::at(240.0, 280.0),
        PointSpec::at(20.0, 260.0),
    ];
    setup.track.start_m = 150.0;
    setup.reverse = true;
    let points: Vec<DVec2> = version_1::centre_line(&setup).points().collect();
    let drawn =
        [[132.97, 0.0], [9.388, 122.043], [101.4, 295.743], [330.247, 302.365], [410.678, 106.779], [246.973, 0.0]];
    assert_eq!(points.len(), 657);
    assert_eq!(points.iter().step_by(120).map(DVec2::to_array).collect::<Vec<_>>(), drawn);
}
