//! Edits, undo and redo.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::fixtures::{at, document_of, oblong};
use crate::content::{landmarks, random_track};
use crate::editor::model::{Problem, Road, Sheet, edits};
use crate::sim::track::{PitLaneSpec, PointSpec, Side, Surface, Theme, Track, TrackSpec};

fn edit_at_random(sheet: &mut Sheet, random: &mut Pcg64Mcg) {
    let track = &mut sheet.track;
    let place = at(random.random_range(-600.0..600.0), random.random_range(-600.0..600.0));
    let index = random.random_range(0..track.points.len());
    let share = random.random::<f64>();
    match random.random_range(0..13) {
        0 | 1 => edits::insert(track, index, track.points[index].position() + place / 10.0),
        2 => edits::shift(track, &[index], place / 10.0),
        3 if track.points.len() > 1 => edits::remove(track, &[index]),
        4 => edits::set_corners(track, &[index], share < 0.5),
        5 => edits::set_radius(track, &[index], share * 200.0),
        6 => edits::place_start(track, place),
        7 => edits::place_pit_end(track, [-150.0, 150.0], index % 2, place),
        8 => landmarks::reverse(track),
        9 => edits::set_length(sheet, 1_000.0 + 2_000.0 * share),
        10 => (track.points[index].height_m, track.points[index].bank_deg) = (Some(9.0 * share), Some(5.0 * share)),
        11 => (track.points[index].width_m, track.points[index].surface) = (Some(8.0 + share), Some(Surface::Dirt)),
        _ => (track.theme, track.scenery) = (Theme::ALL[index % Theme::ALL.len()], share),
    }
}

#[test]
fn two_hundred_random_edits_undo_and_redo_exactly() {
    for seed in 0..4 {
        let mut document = document_of(random_track(seed));
        let mut random = Pcg64Mcg::seed_from_u64(seed);
        let mut states = vec![document.sheet().clone()];
        while states.len() <= 200 {
            document.change(|sheet| edit_at_random(sheet, &mut random));
            states.push(document.sheet().clone());
            states.dedup();
        }
        for state in states.iter().rev() {
            assert_eq!(document.sheet(), state);
            document.undo();
        }
        assert!(!document.can_undo());
        for state in &states {
            assert_eq!(document.sheet(), state);
            document.redo();
        }
        assert!(!document.can_redo());
    }
}

#[test]
fn a_drag_is_one_step_and_a_corner_that_it_squeezed_grows_back() {
    let mut document = document_of(oblong());
    document.preview(|sheet| edits::shift(&mut sheet.track, &[2], at(0.0, -140.0)));
    assert!(document.track().points[1].radius_m.unwrap() < 40.0);
    Track::build(document.track(), false).unwrap();
    document.preview(|sheet| edits::shift(&mut sheet.track, &[2], at(0.0, 10.0)));
    document.commit();
    assert_eq!(document.track().points[1].radius_m, Some(60.0));

    document.undo();
    assert_eq!((document.track(), document.can_undo()), (&oblong(), false));
    document.change(|_| {});
    assert!(document.can_redo());
    document.change(|sheet| sheet.track.width_m = 9.0);
    assert!(!document.can_redo());
}

#[test]
fn the_start_line_and_the_pits_stay_on_the_ground_when_the_road_before_them_changes() {
    let landmarks = |spec: &TrackSpec| {
        let track = Track::build(spec, false).unwrap();
        let lane = track.pit_lane.unwrap();
        [track.sections[0].centre, track.position_at(lane.entry_m + lane.length_m / 2.0, lane.fast_lane_offset_m())]
    };
    let mut spec =
        TrackSpec { pit_lane: PitLaneSpec::At { side: Side::Left, entry_m: -120.0, exit_m: 150.0 }, ..oblong() };
    edits::place_start(&mut spec, at(20.0, 210.0));
    let before = landmarks(&spec);
    assert!(before[0].distance(at(20.0, 200.0)) < 1.0 && before[1].distance(at(15.0, 10.7)) < 1.0, "{before:?}");
    let changes: [fn(&mut TrackSpec); 3] =
        [|spec| edits::shift(spec, &[1, 2], at(150.0, 0.0)), |spec| edits::remove(spec, &[0]), landmarks::reverse];
    for change in changes {
        change(&mut spec);
        let after = landmarks(&spec);
        assert!(before.iter().zip(after).all(|(was, is)| was.distance(is) < 1.0), "{before:?} became {after:?}");
    }
}

#[test]
fn a_lap_can_be_scaled_to_a_length() {
    let mut sheet = Sheet { track: oblong(), tracing: None };
    edits::set_length(&mut sheet, 4_000.0);
    assert!((Track::build(&sheet.track, false).unwrap().length_m - 4_000.0).abs() < 1.0);
}

#[test]
fn a_broken_track_still_shows_its_road_and_names_the_point() {
    let mut spec = oblong();
    (spec.points[0].height_m, spec.points[1].height_m) = (Some(0.0), Some(400.0));
    let road = Road::of(&spec);
    assert!(road.track.is_none() && road.sections().len() > 500);
    assert_eq!(road.problems[0].point, Some(0));
}

#[test]
fn faults_of_the_shape_are_listed_together() {
    let mut spec = oblong();
    spec.points.insert(3, PointSpec::at(0.0, 3.0));
    (spec.points[4].height_m, spec.points[5].height_m) = (Some(0.0), Some(150.0));
    let problems = Road::of(&spec).problems;
    for cause in ["steeper", "runs into"] {
        assert!(problems.iter().any(|problem| problem.text.contains(cause)), "{problems:?}");
    }
}

#[test]
fn the_editor_and_the_game_agree_on_whether_a_track_can_be_raced_and_first_why_not() {
    for seed in 0..3 {
        let mut sheet = Sheet { track: oblong(), tracing: None };
        let mut random = Pcg64Mcg::seed_from_u64(seed);
        for _ in 0..40 {
            edit_at_random(&mut sheet, &mut random);
            let road = Road::of(&sheet.track);
            let fault = Track::build(&sheet.track, false).err();
            assert_eq!(road.track.is_some(), fault.is_none());
            assert!(fault.map(Problem::from).is_none_or(|first| road.problems.contains(&first)));
        }
    }
}

#[test]
fn jumps_and_bumps_stay_on_the_ground_when_the_start_moves_or_the_lap_is_reversed() {
    let mut track: TrackSpec = crate::content::Catalogue::shipped().find("larkfield").unwrap().spec;
    track.jumps = ron::from_str("[(at_m: 900, height_m: 3, ramp_m: 20, landing_m: Some(60))]").unwrap();
    track.bumps = ron::from_str("[(at_m: 1400, height_m: 1, length_m: 30, count: 3)]").unwrap();
    let before = Track::build(&track, false).unwrap();
    landmarks::set_start(&mut track, 300.0);
    landmarks::reverse(&mut track);
    for section in Track::build(&track, false).unwrap().sections {
        let nearest = before.sections.iter().min_by_key(|old| old.centre.distance(section.centre).to_bits()).unwrap();
        assert!((nearest.height_m - section.height_m).abs() < 0.4, "at {}", section.centre);
    }
}
