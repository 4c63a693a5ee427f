//! Turns the mouse on the map into a selection, edits and moves of the camera.

use glam::DVec2;
use macroquad::input::MouseButton;
use macroquad::math::Vec2;

use super::camera::CLICK_SLACK;
use super::{Camera, Document, Handle, MapView, Road, Sheet, Tool, Tracing, edits};
use crate::base::math::Topology;
use crate::sim::track::validate::{MIN_POINTS, MIN_STAGE_POINTS};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Dragged {
    Handle(Handle),
    /// With its index and its first position.
    NewPoint(usize, DVec2),
    /// With where both ends were.
    PitEnd(usize, [f64; 2]),
    Picture,
    /// With the point that a click deletes.
    Ground(Option<usize>),
}

struct Drag {
    dragged: Dragged,
    button: MouseButton,
    from: Vec2,
    ground: DVec2,
    has_moved: bool,
}

pub struct Tools {
    pub active: Tool,
    /// Points, of which the last is the one that the panel shows.
    pub selection: Vec<usize>,
    drag: Option<Drag>,
}

impl Tools {
    pub fn new(document: &Document) -> Self {
        let active = if has_road(document) { Tool::Shape } else { Tool::Draw };
        Self { active, selection: Vec::new(), drag: None }
    }

    pub fn is_dragging(&self) -> bool {
        self.drag.is_some()
    }

    /// Where the drawing tool puts its next point, among `count`.
    pub fn next_index(&self, count: usize) -> usize {
        self.selection.last().map_or(count, |index| index + 1)
    }

    pub fn map_view<'a>(&'a self, sheet: &'a Sheet, road: &'a Road, camera: &'a Camera) -> MapView<'a> {
        MapView { sheet, road, camera, tool: self.active, selection: &self.selection }
    }

    /// Returns the handle that is now being dragged.
    pub fn press(
        &mut self,
        (button, shift): (MouseButton, bool),
        at: Vec2,
        document: &mut Document,
        road: &Road,
        camera: &Camera,
    ) -> Option<Handle> {
        self.end_drag(document);
        let map = self.map_view(document.sheet(), road, camera);
        let handle = map.handle_at(at);
        let ground = camera.ground_at(at);
        let count = document.track().points.len();
        let dragged = match (button, handle, self.active) {
            (MouseButton::Right, Some(Handle::Point(index)), _) => Dragged::Ground(Some(index)),
            (MouseButton::Right | MouseButton::Middle | MouseButton::Unknown, ..) => Dragged::Ground(None),
            (_, Some(Handle::PitEnd(end)), _) => Dragged::PitEnd(end, map.pit_lane()?.1),
            (_, Some(handle), _) => Dragged::Handle(handle),
            (_, None, Tool::Picture) => Dragged::Picture,
            (_, None, Tool::Place) => Dragged::Ground(None),
            (_, None, Tool::Draw) => Dragged::NewPoint(self.next_index(count), ground),
            (_, None, Tool::Shape) => {
                map.gap_on_road(at).map_or(Dragged::Ground(None), |(index, centre)| Dragged::NewPoint(index, centre))
            }
        };
        self.drag = Some(Drag { dragged, button, from: at, ground, has_moved: false });
        match dragged {
            Dragged::Handle(Handle::Point(index)) => self.select(index, shift, document.track().topology()),
            Dragged::NewPoint(index, position) => {
                document.preview(|sheet| edits::insert(&mut sheet.track, index, position));
                self.selection = vec![index];
                return Some(Handle::Point(index));
            }
            _ => {}
        }
        handle.filter(|_| button == MouseButton::Left)
    }

    pub fn move_to(&mut self, at: Vec2, document: &mut Document, camera: &mut Camera) {
        let Some(drag) = &mut self.drag else { return };
        drag.has_moved |= at.distance(drag.from) > CLICK_SLACK;
        if !drag.has_moved {
            return;
        }
        if let Dragged::Ground(_) = drag.dragged {
            return camera.pin(drag.ground, at);
        }
        let position = camera.ground_at(at);
        let by_m = position - drag.ground;
        document.preview(|sheet| match (drag.dragged, &mut sheet.track, &mut sheet.tracing) {
            (Dragged::NewPoint(index, first), track, _) => edits::insert(track, index, first + by_m),
            (Dragged::Handle(Handle::Point(_)), track, _) => edits::shift(track, &self.selection, by_m),
            (Dragged::Handle(Handle::Radius(index)), track, _) => {
                let apex = edits::apex_per_radius(track, index);
                let radius_m = track.points[index].radius_m.unwrap_or(0.0) + by_m.dot(apex) / apex.length_squared();
                edits::set_radius(track, &[index], radius_m.round());
            }
            (Dragged::Handle(Handle::Start), track, _) => edits::place_start(track, position),
            (Dragged::PitEnd(end, ends_m), track, _) => edits::place_pit_end(track, ends_m, end, position),
            (Dragged::Handle(Handle::PictureCorner(corner)), _, Some(tracing)) => stretch(tracing, corner, by_m),
            (Dragged::Picture, _, Some(tracing)) => tracing.centre += by_m,
            _ => {}
        });
    }

    pub fn release(&mut self, document: &mut Document) {
        let click = self.drag.as_ref().filter(|drag| !drag.has_moved).map(|drag| (drag.dragged, drag.button));
        self.end_drag(document);
        let has_road = has_road(document);
        match click {
            Some((Dragged::Ground(Some(index)), _)) => {
                self.selection = vec![index];
                self.delete(document);
            }
            Some((Dragged::Ground(None), MouseButton::Left)) => self.selection.clear(),
            Some((Dragged::Handle(Handle::Point(0)), _)) if has_road => self.active = Tool::Shape,
            _ => {}
        }
    }

    /// Ends any drag where it is.
    pub fn end_drag(&mut self, document: &mut Document) {
        self.drag = None;
        document.commit();
        self.forget_missing_points(document);
    }

    pub fn delete(&mut self, document: &mut Document) {
        let chosen = std::mem::take(&mut self.selection);
        document.change(|sheet| edits::remove(&mut sheet.track, &chosen));
        if self.active == Tool::Draw {
            // Drawing goes on from the point before.
            self.selection.extend(chosen.iter().min().and_then(|first| first.checked_sub(1)));
        }
        self.forget_missing_points(document);
    }

    /// Call it after points may have gone by other means, such as an undo.
    pub fn forget_missing_points(&mut self, document: &Document) {
        let count = document.track().points.len();
        self.selection.retain(|index| *index < count);
        if !has_road(document) && self.active == Tool::Shape {
            self.active = Tool::Draw;
        }
    }

    /// With `extend`, it takes in the points on the shorter way round from the last one selected.
    fn select(&mut self, index: usize, extend: bool, points: Topology) {
        let mut added = vec![index];
        match self.selection.last() {
            Some(&last) if extend => {
                let steps = points.apart(last, index) as isize;
                let way = if points.step(last, steps) == index { 1 } else { -1 };
                added = (0..=steps).map(|step| points.step(last, way * step)).collect();
            }
            _ if self.selection.contains(&index) => {}
            _ => self.selection.clear(),
        }
        self.selection.retain(|index| !added.contains(index));
        self.selection.extend(added);
    }
}

/// Whether there are points enough for one.
fn has_road(document: &Document) -> bool {
    document.track().points.len() >= if document.track().open { MIN_STAGE_POINTS } else { MIN_POINTS }
}

/// Scales the picture about the opposite corner.
fn stretch(tracing: &mut Tracing, corner: usize, by_m: DVec2) {
    let fixed = tracing.corners()[(corner + 2) % 4];
    let diagonal = tracing.corners()[corner] - fixed;
    let wanted_m = tracing.width_m * (1.0 + by_m.dot(diagonal) / diagonal.length_squared());
    let width_m = wanted_m.max(*Tracing::WIDTH_M.start()).min(*Tracing::WIDTH_M.end());
    tracing.centre = fixed + diagonal * width_m / tracing.width_m / 2.0;
    tracing.width_m = width_m;
}
