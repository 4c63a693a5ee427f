//! Open tracks: their shape, their pace notes, and robots on random and real ones.

use twincam::internals::content::{Catalogue, Racing, random_stage};
use twincam::internals::sim::track::{
    Call, Change, CornerCall, Grade, JumpSpec, Level, PointSpec, Side, Surface, Track, TrackSpec, pace_notes,
};

use super::rig::{assert_mentions, assert_sound, built, race_to_finish, setup, shipped};
use super::valid_content::seeds;

/// A radius of zero makes a plain point.
fn stage(points: &[(f64, f64, f64)]) -> TrackSpec {
    let point = |&(x_m, y_m, radius_m): &(f64, f64, f64)| PointSpec {
        radius_m: (radius_m > 0.0).then_some(radius_m),
        ..PointSpec::at(x_m, y_m)
    };
    TrackSpec { open: true, width_m: 7.0, points: points.iter().map(point).collect(), ..TrackSpec::default() }
}

fn straight(length_m: f64) -> TrackSpec {
    stage(&[(0.0, 0.0, 0.0), (length_m, 0.0, 0.0)])
}

fn calls(spec: &TrackSpec, reverse: bool) -> Vec<Call> {
    pace_notes(&Track::build(spec, reverse).unwrap()).into_iter().map(|note| note.call).collect()
}

fn corner(side: Side, grade: Grade, change: Option<Change>, is_long: bool) -> Call {
    Call::Corner(CornerCall { side, grade, change, is_long })
}

/// The quickest robot drives it alone in the rally car, with its usual lapses.
pub fn resets_on(spec: TrackSpec) -> u32 {
    race_to_finish(setup(spec, shipped("rally"), 1, 1))[0].resets
}

#[test]
fn a_stage_runs_from_its_start_to_its_last_point_with_road_beyond_both() {
    let spec = TrackSpec { start_m: 100.0, ..straight(1000.0) };
    let [ahead, back] = [false, true].map(|reverse| Track::build(&spec, reverse).unwrap());
    assert!((ahead.length_m - 900.0).abs() < 1e-6 && ahead.pit_lane.is_none() && !ahead.has_barriers);
    for distance_m in [-290.0, 0.0, 450.0, 900.0, 1190.0] {
        assert!((ahead.position_at(distance_m, 0.0).x - (100.0 + distance_m)).abs() < 1e-3);
        assert!((back.position_at(distance_m, 0.0).x - (1000.0 - distance_m)).abs() < 1e-3);
        let place = ahead.locate(ahead.position_at(distance_m, 2.0), 0);
        assert!((place.distance_m - distance_m).abs() < 1e-3 && (place.offset_m - 2.0).abs() < 1e-3);
    }
    assert_eq!(ahead.gap_m(0.0, 890.0), 890.0);
    assert_eq!(ahead.place_at(5000.0, 0.0).distance_m, *ahead.road_m().end());
}

#[test]
fn what_does_not_fit_on_a_stage_is_refused() {
    let fault = |spec: TrackSpec| Track::build(&spec, false).unwrap_err();
    assert_mentions(fault(straight(56_000.0)), &["56.0 km", "55 km"]);
    assert_eq!(fault(TrackSpec { start_m: 900.0, ..straight(1000.0) }).cause.id(), "track-start-too-late");
    let jumps = vec![JumpSpec { at_m: 1100.0, height_m: 1.0, ramp_m: 20.0, landing_m: None }];
    assert_eq!(fault(TrackSpec { jumps, ..straight(1000.0) }).cause.id(), "track-jump-past-finish");
}

#[test]
fn a_crossing_is_a_bridge_where_there_is_room_and_otherwise_a_level_junction() {
    for (climb_m, level) in [(14.0, Level::Bridge), (3.0, Level::Ground)] {
        let knot =
            [(0.0, 0.0, 0.0), (400.0, 0.0, 40.0), (400.0, 100.0, 40.0), (300.0, 100.0, 40.0), (300.0, -300.0, 0.0)];
        let mut spec = stage(&knot);
        for (point, share) in spec.points.iter_mut().zip([0.0, 0.0, 0.5, 1.0, 1.0]) {
            point.height_m = Some(climb_m * share);
        }
        let track = built(&spec);
        let mut crossing: Vec<usize> = track.sections_near(glam::DVec2::new(300.0, 0.0), 1.5).collect();
        crossing.sort_unstable();
        let [first, last] = [crossing[0], crossing[crossing.len() - 1]].map(|index| track.sections[index]);
        assert_eq!(last.level, level);
        assert!(level == Level::Bridge || (last.height_m - first.height_m).abs() < 0.1);
        assert_eq!(resets_on(spec), 0);
    }
}

#[test]
fn fifty_kilometres_of_stacked_hairpins_can_climb_two_thousand_metres() {
    const LEGS: u32 = 126;
    let mut tips = vec![(0.0, 0.0, 0.0)];
    for leg in 0..LEGS {
        let x_m = if leg % 2 == 0 { 390.0 } else { 0.0 };
        tips.extend([leg, leg + 1].map(|row| (x_m, f64::from(row) * 18.0, 9.0)));
    }
    tips.push((390.0, f64::from(LEGS) * 18.0, 0.0));
    let mut spec = stage(&tips);
    for (index, point) in spec.points.iter_mut().enumerate() {
        point.height_m = Some(16.0 * index.div_ceil(2) as f64);
    }
    let track = built(&spec);
    assert!(track.length_m > 50_000.0 && track.sections[track.finish_section()].height_m > 2_000.0);
    assert!(track.warnings.is_empty() && track.bridges.is_empty());
    let is_hairpin = |call: &Call| matches!(call, Call::Corner(corner) if corner.grade == Grade::Hairpin);
    assert_eq!(pace_notes(&track).iter().filter(|note| is_hairpin(&note.call)).count(), LEGS as usize);
}

#[test]
fn a_corner_is_called_by_its_side_and_grade() {
    let grades = [Grade::Square, Grade::Numbered(2), Grade::Numbered(3), Grade::Numbered(4), Grade::Numbered(5)];
    for (radius_m, grade) in [10.0, 22.0, 38.0, 65.0, 110.0].into_iter().zip(grades) {
        let spec = stage(&[(0.0, 0.0, 0.0), (300.0, 0.0, radius_m), (310.0, 300.0, 0.0)]);
        assert_eq!(calls(&spec, false), [corner(Side::Left, grade, None, false), Call::Finish]);
        assert_eq!(calls(&spec, true), [corner(Side::Right, grade, None, false), Call::Finish]);
    }
    let kink = stage(&[(0.0, 0.0, 0.0), (300.0, 0.0, 30.0), (600.0, -75.0, 0.0)]);
    assert_eq!(calls(&kink, false)[0], corner(Side::Right, Grade::Numbered(6), None, false));
}

#[test]
fn a_corner_that_tightens_one_way_opens_the_other() {
    let spec = stage(&[(0.0, 0.0, 0.0), (300.0, 0.0, 100.0), (340.0, 40.0, 24.0), (300.0, 340.0, 0.0)]);
    assert_eq!(calls(&spec, false)[0], corner(Side::Left, Grade::Numbered(5), Some(Change::Tightens), true));
    assert_eq!(calls(&spec, true)[0], corner(Side::Right, Grade::Numbered(2), Some(Change::Opens), true));
}

#[test]
fn humps_are_called_by_how_soon_a_car_flies_and_bumps_not_at_all() {
    let hump = |at_m, height_m, ramp_m| JumpSpec { at_m, height_m, ramp_m, landing_m: None };
    let jumps = vec![hump(200.0, 2.4, 52.0), hump(500.0, 1.2, 22.0), hump(800.0, 0.12, 10.0)];
    let spec = TrackSpec { jumps, ..straight(1000.0) };
    assert_eq!(calls(&spec, false), [Call::Crest, Call::Jump, Call::Finish]);
    let jump = pace_notes(&built(&spec))[1];
    assert!((jump.at_m + jump.length_m / 2.0 - 500.0).abs() < 3.0);
}

#[test]
fn six_stages_are_shipped_across_tarmac_dirt_and_snow() {
    let mut stages = Catalogue::shipped().list::<TrackSpec>().items;
    stages.retain(|item| item.spec.open);
    assert!(stages.len() >= 6);
    for surface in [Surface::Asphalt, Surface::Dirt, Surface::Snow] {
        assert!(stages.iter().any(|item| item.spec.surface == surface));
    }
}

/// `scripts/stage-figures` tries 200.
#[test]
fn random_stages_differ_and_a_robot_finishes_each_without_a_reset() {
    let mut hashes = std::collections::BTreeSet::new();
    let mut reset_on = Vec::new();
    for seed in seeds(12) {
        let spec = random_stage(seed);
        let track = built(&spec);
        assert!(hashes.insert(spec.content_hash()) && track.warnings.is_empty(), "seed {seed}");
        assert!(track.is_open && track.length_m > 3000.0 && track.corners.len() > 12, "seed {seed}");
        if resets_on(spec) > 0 {
            reset_on.push(seed);
        }
    }
    assert_eq!(reset_on, [0; 0]);
}

#[test]
fn a_seed_always_gives_the_same_sound_stage() {
    for seed in [0, 7, u64::MAX] {
        assert_eq!(random_stage(seed), random_stage(seed));
        assert_sound(&random_stage(seed));
    }
}
