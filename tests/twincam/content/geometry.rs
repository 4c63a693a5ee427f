//! What is derived from a track's points.

use std::f64::consts::TAU;

use twincam::internals::content::Catalogue;
use twincam::internals::sim::track::{Level, PitLaneSpec, PointSpec, Side, Theme, Track, TrackSpec};

use super::rig::{assert_mentions, assert_sound, built, shipped};

fn corners(tips: &[(f64, f64)], radius_m: f64) -> TrackSpec {
    TrackSpec { points: tips.iter().map(|&(x, y)| PointSpec::corner(x, y, radius_m)).collect(), ..Default::default() }
}

fn rectangle() -> TrackSpec {
    corners(&[(0.0, 0.0), (600.0, 0.0), (600.0, 200.0), (0.0, 200.0)], 40.0)
}

fn figure_of_eight() -> TrackSpec {
    corners(&[(-400.0, -150.0), (400.0, 150.0), (400.0, -150.0), (-400.0, 150.0)], 60.0)
}

/// Two straights `gap_m` apart, with a loop at each end.
fn dumbbell(gap_m: f64) -> TrackSpec {
    let half = [(-200.0, gap_m / 2.0), (200.0, gap_m / 2.0), (350.0, 80.0), (350.0, -80.0)];
    corners(&[half, half.map(|(x, y)| (-x, -y))].concat(), 35.0)
}

#[test]
fn shipped_tracks_are_sound_with_a_straight_grid_and_circuits_have_pits() {
    let listing = Catalogue::shipped().list::<TrackSpec>();
    assert_eq!(listing.broken, []);
    assert!(Theme::ALL.iter().all(|theme| listing.items.iter().any(|item| item.spec.theme == *theme)));
    for item in listing.items {
        assert_sound(&item.spec);
        for track in [false, true].map(|reverse| Track::build(&item.spec, reverse).unwrap()) {
            assert!(track.warnings.is_empty(), "{}: {:?}", item.id, track.warnings);
            let is_for_karts = ["teacup", "pepperpot"].contains(&item.id.as_str());
            assert_eq!(track.pit_lane.is_some(), !track.is_open && !is_for_karts, "{}", item.id);
            for slot in (0..if is_for_karts { 12 } else { 24 }).map(|slot| track.grid_slot(slot)) {
                let section = track.section_at(slot.distance_m);
                assert!(section.off_road_m(slot.offset_m) < -1.5, "{}", item.id);
                assert!(section.curvature_per_m.abs() < 1.0 / 300.0, "{}", item.id);
            }
        }
    }
}

#[test]
fn rounded_corners_have_their_radius_and_the_lap_its_length() {
    let track = built(&rectangle());
    assert!((track.length_m - (1600.0 - 8.0 * 40.0 + TAU * 40.0)).abs() < 0.05);
    assert_eq!(track.corners.len(), 4);
    assert!(track.corners.iter().all(|corner| corner.inside == Side::Left && (corner.radius_m - 40.0).abs() < 0.5));
}

#[test]
fn a_slanted_straight_does_not_cross_itself() {
    for step in 1..40 {
        let mut spec = rectangle();
        for point in &mut spec.points {
            [point.x_m, point.y_m] = glam::DVec2::from_angle(f64::from(step) * 0.137).rotate(point.position()).into();
        }
        assert!(built(&spec).bridges.is_empty());
    }
}

#[test]
fn places_and_positions_agree() {
    let track = built(&shipped("corkwood"));
    for step in 0..500 {
        let distance_m = track.length_m * f64::from(step) / 500.0;
        let offset_m = f64::from(step % 11 - 5);
        let near = track.place_at(distance_m - 6.0, 0.0).section;
        let place = track.locate(track.position_at(distance_m, offset_m), near);
        assert!(track.gap_m(distance_m, place.distance_m).abs() < 0.05 && (place.offset_m - offset_m).abs() < 0.05);
    }
}

#[test]
fn reversing_keeps_the_road_where_it_is() {
    let spec: TrackSpec = shipped("gull-point");
    let ahead = built(&spec);
    let back = Track::build(&spec, true).unwrap();
    for distance_m in (0..36).map(|step| f64::from(step) * 100.0) {
        assert!(ahead.position_at(distance_m, 4.0).distance(back.position_at(-distance_m, -4.0)) < 1e-6);
        let heights_m =
            [ahead.height_at(&ahead.place_at(distance_m, 4.0)), back.height_at(&back.place_at(-distance_m, -4.0))];
        assert!((heights_m[0] - heights_m[1]).abs() < 1e-6);
    }
}

#[test]
fn a_crossing_gets_a_bridge_with_gentle_ramps() {
    assert_sound(&figure_of_eight());
    let track = built(&figure_of_eight());
    let [bridge] = track.bridges[..] else { panic!("{:?}", track.bridges) };
    let [over, under] = [bridge.over, bridge.under].map(|stretch| track.sections[stretch.middle]);
    assert_eq!((over.level, under.level), (Level::Bridge, Level::Underpass));
    assert!(over.height_m - under.height_m > 6.0 && bridge.position.length() < 0.01);
    assert!(track.sections.iter().all(|section| section.slope.abs() < 0.02));
}

#[test]
fn given_heights_must_clear_a_crossing() {
    let mut spec = figure_of_eight();
    spec.points[0].height_m = Some(1.0);
    assert_mentions(Track::build(&spec, false).unwrap_err(), &["0.0 m of clearance"]);
}

#[test]
fn close_stretches_lose_run_off_then_width_and_at_last_are_refused() {
    let [roomy, tight] = [20.0, 10.0].map(dumbbell);
    [&roomy, &tight].into_iter().for_each(assert_sound);
    let is_narrowed = |spec| built(spec).warnings.iter().any(|warning| warning.cause.id() == "track-narrowed");
    assert_eq!([&roomy, &tight].map(is_narrowed), [false, true]);
    assert_mentions(Track::build(&dumbbell(3.0), false).unwrap_err(), &["runs into"]);
}

#[test]
fn a_pit_lane_lies_where_it_is_asked_for_in_either_direction() {
    let pit_lane = PitLaneSpec::At { side: Side::Left, entry_m: 100.0, exit_m: 500.0 };
    let spec = TrackSpec { pit_lane, ..rectangle() };
    for track in [false, true].map(|reverse| Track::build(&spec, reverse).unwrap()) {
        let lane = track.pit_lane.unwrap();
        let first_box = track.position_at(lane.entry_m + lane.box_along_m(0), lane.box_offset_m());
        assert!((100.0..500.0).contains(&first_box.x) && (8.0..20.0).contains(&first_box.y), "{first_box}");
        assert!(lane.contains(&track.locate(first_box, track.place_at(lane.entry_m, 0.0).section)));
    }
}
