//! Turns the mouse into placing and moving items, on the map or in the 3D view.

use glam::DVec2;
use macroquad::math::Vec2;

use super::camera::{CLICK_SLACK, Camera};
use super::document::Document;
use super::items::{Item, Kind};
use super::road::Road;
use crate::sim::track::{Thing, TrackSpec};

const REACH: f32 = 14.0;

/// A picture of the ground. Places are in the canvas's units.
pub trait Ground {
    fn place_of(&self, position: DVec2) -> Option<Vec2>;
    fn position_at(&self, place: Vec2) -> Option<DVec2>;
}

impl Ground for Camera {
    fn place_of(&self, position: DVec2) -> Option<Vec2> {
        Some(self.place(position))
    }

    fn position_at(&self, place: Vec2) -> Option<DVec2> {
        Some(self.ground_at(place))
    }
}

#[derive(Default)]
pub struct Placer {
    /// What a click on the ground adds. Without one, the mouse only selects and moves.
    pub brush: Option<Kind>,
    /// For an object or a row.
    pub what: Thing,
    pub selected: Option<Item>,
    drag: Option<Drag>,
}

struct Drag {
    from: Vec2,
    /// From the pointer to the handle.
    grip: Vec2,
    has_moved: bool,
}

pub fn handles(track: &TrackSpec, road: &Road, ground: &dyn Ground) -> Vec<(Item, Vec2)> {
    Item::all(track).filter_map(|item| Some((item, ground.place_of(item.position(track, road)?)?))).collect()
}

pub fn nearest(handles: &[(Item, Vec2)], at: Vec2) -> Option<(Item, Vec2)> {
    let near = handles.iter().filter(|(_, place)| place.distance(at) < REACH);
    near.min_by(|a, b| a.1.distance(at).total_cmp(&b.1.distance(at))).copied()
}

impl Placer {
    pub fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    /// Says whether it has taken hold of an item, old or new.
    pub fn press(&mut self, at: Vec2, document: &mut Document, road: &Road, ground: &dyn Ground) -> bool {
        let mut held = nearest(&handles(document.track(), road, ground), at);
        if let (None, Some(kind), Some(position)) = (held, self.brush, ground.position_at(at)) {
            document
                .change(|sheet| held = Item::add(&mut sheet.track, kind, &self.what, position).map(|item| (item, at)));
        }
        self.selected = held.map(|(item, _)| item);
        self.drag = held.map(|(_, place)| Drag { from: at, grip: place - at, has_moved: false });
        self.forget_missing(document);
        self.is_dragging()
    }

    pub fn move_to(&mut self, at: Vec2, document: &mut Document, ground: &dyn Ground) {
        let (Some(drag), Some(item)) = (&mut self.drag, self.selected) else { return };
        drag.has_moved |= at.distance(drag.from) > CLICK_SLACK;
        if let Some(position) = ground.position_at(at + drag.grip).filter(|_| drag.has_moved) {
            document.preview(|sheet| item.move_to(&mut sheet.track, position));
        }
    }

    pub fn release(&mut self) {
        self.drag = None;
    }

    pub fn delete(&mut self, document: &mut Document) {
        self.release();
        self.selected.take().into_iter().for_each(|item| document.change(|sheet| item.remove(&mut sheet.track)));
    }

    /// Call it after items may have gone by other means, such as an undo.
    pub fn forget_missing(&mut self, document: &Document) {
        if self.selected.take_if(|item| item.index >= item.kind.count(document.track())).is_some() {
            self.release();
        }
    }
}
