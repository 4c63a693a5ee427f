//! Placing things, and making hills.

use macroquad::math::Rect;

use super::fixtures::{at, document_of, oblong};
use crate::content::landmarks;
use crate::editor::model::{Camera, Item, Kind, Placer, Road, edits, heights};
use crate::sim::track::{Side, Thing, Track, TrackSpec};

fn height_range_m(track: &TrackSpec) -> [f64; 2] {
    let sections = Track::build(track, false).unwrap().sections;
    [f64::min, f64::max].map(|pick| sections.iter().map(|section| section.height_m).reduce(pick).unwrap().round())
}

#[test]
fn the_first_height_makes_a_hill_and_dragging_moves_only_that() {
    let mut track = oblong();
    heights::set(&mut track, &[2], Some(22.0));
    assert_eq!(height_range_m(&track), [0.0, 22.0]);
    heights::drag(&mut track, 2, 22.0, -8.0);
    assert_eq!(height_range_m(&track), [-8.0, 0.0]);
}

#[test]
fn each_kind_is_placed_by_a_click_dragged_and_deleted_in_steps_that_can_be_undone() {
    let camera = Camera::new(Rect::new(0.0, 0.0, 800.0, 600.0));
    let road = Road::of(&oblong());
    for kind in Kind::ALL {
        let mut document = document_of(oblong());
        let mut placer = Placer::default();
        placer.brush = Some(kind);
        assert!(placer.press(camera.place(at(60.0, -9.0)), &mut document, &road, &camera));
        placer.move_to(camera.place(at(150.0, 9.0)), &mut document, &camera);
        placer.release();
        document.commit();
        let item = placer.selected.unwrap();
        assert!((item.position(document.track(), &road).unwrap().x - 150.0).abs() < 3.0, "{kind:?}");
        assert!(item.span(document.track()).is_none_or(|span| span.side == Some(Side::Left)));
        assert_eq!(Road::of(document.track()).problems, []);
        placer.delete(&mut document);
        assert_eq!(*document.track(), oblong());
        (0..2).for_each(|_| document.undo());
        assert!((item.position(document.track(), &road).unwrap().x - 60.0).abs() < 3.0, "{kind:?}");
    }
}

#[test]
fn a_row_stays_on_its_ground_when_the_start_moves_or_the_track_is_turned_round() {
    let mut track = oblong();
    let row = Item::add(&mut track, Kind::Row, &Thing::Cone, at(100.0, 10.0)).unwrap();
    let middle = |track: &TrackSpec| row.outline(track, &Road::of(track))[0][24];
    let before = middle(&track);
    edits::place_start(&mut track, at(-100.0, 0.0));
    assert!(middle(&track).distance(before) < 4.0);
    landmarks::reverse(&mut track);
    assert!(middle(&track).distance(before) < 4.0, "{} {before}", middle(&track));
}
