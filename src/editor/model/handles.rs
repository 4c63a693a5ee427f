//! What the mouse can drag on the map, and where each thing lies.

use glam::DVec2;
use macroquad::math::Vec2;

use super::{Camera, Road, Sheet, Tracing, edits};
use crate::sim::track::{PitLaneSpec, Section, Side};

const REACH: f32 = 13.0;
/// The start and pit handles stand this far off the road, clear of its points.
const STAND_OFF: f32 = 26.0;
/// A radius handle nearer its point than this would hide it.
const LEAST_RADIUS_HANDLE: f32 = 14.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    /// Each click carries the road on from the selected point.
    Draw,
    /// A click on the road adds a point to it, and the ground pans.
    Shape,
    Picture,
    /// The points are left alone, while items are placed.
    Place,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handle {
    Point(usize),
    /// The middle of a corner's arc.
    Radius(usize),
    Start,
    /// 0 is the entry, and 1 the exit.
    PitEnd(usize),
    PictureCorner(usize),
}

/// What the map shows. The road may be a few frames behind the sheet.
#[derive(Clone, Copy)]
pub struct MapView<'a> {
    pub sheet: &'a Sheet,
    pub road: &'a Road,
    pub camera: &'a Camera,
    pub tool: Tool,
    /// Points, of which the last has a handle for its radius.
    pub selection: &'a [usize],
}

impl MapView<'_> {
    /// Every handle on offer, with its place on the canvas.
    pub fn handles(&self) -> Vec<(Handle, Vec2)> {
        let place = |position| self.camera.place(position);
        if self.tool == Tool::Place {
            return Vec::new();
        }
        if self.tool == Tool::Picture {
            let corners = self.sheet.tracing.iter().flat_map(Tracing::corners).enumerate();
            return corners.map(|(index, corner)| (Handle::PictureCorner(index), place(corner))).collect();
        }
        let points = self.sheet.track.points.iter().enumerate();
        let mut handles: Vec<_> =
            points.map(|(index, point)| (Handle::Point(index), place(point.position()))).collect();
        if self.tool == Tool::Shape {
            handles.extend(self.selection.last().and_then(|index| self.radius_handle(*index)));
            let beside = [Handle::Start, Handle::PitEnd(0), Handle::PitEnd(1)].into_iter();
            handles.extend(beside.filter_map(|handle| Some((handle, self.stalk(handle)?[1]))));
        }
        handles
    }

    pub fn handle_at(&self, at: Vec2) -> Option<Handle> {
        let near = self.handles().into_iter().map(|(handle, place)| (handle, place.distance(at)));
        near.filter(|(_, apart)| *apart < REACH).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(handle, _)| handle)
    }

    /// For a handle beside the road, the line from the road to it.
    pub fn stalk(&self, handle: Handle) -> Option<[Vec2; 2]> {
        let lane = self.pit_lane();
        let (side, distance_m) = match handle {
            Handle::Start => (lane.map_or(Side::Left, |(side, _)| side.opposite()), 0.0),
            Handle::PitEnd(end) => lane.map(|(side, ends_m)| (side, ends_m[end]))?,
            _ => return None,
        };
        let section = self.road.section_at(distance_m)?;
        let edge_m = section.edge(side).road_m;
        let offsets_m = [edge_m, edge_m + self.camera.metres(STAND_OFF)];
        Some(offsets_m.map(|offset_m| self.camera.place(section.position_at(offset_m * side.sign()))))
    }

    /// Where the file asks for the lane, or else where it was put.
    pub fn pit_lane(&self) -> Option<(Side, [f64; 2])> {
        match self.sheet.track.pit_lane {
            _ if self.sheet.track.open => None,
            PitLaneSpec::At { side, entry_m, exit_m } => Some((side, [entry_m, exit_m])),
            PitLaneSpec::Auto => self.road.pit_lane(),
            PitLaneSpec::Off => None,
        }
    }

    /// If `at` is on the road, the index and the position that a new point there would have.
    pub fn gap_on_road(&self, at: Vec2) -> Option<(usize, DVec2)> {
        let position = self.camera.ground_at(at);
        let points = &self.sheet.track.points;
        let apart_m = |section: &Section| section.centre.distance(position);
        let section = self.road.timed_sections().iter().min_by(|a, b| apart_m(a).total_cmp(&apart_m(b)))?;
        let reach_m = section.edges.left.road_m.max(section.edges.right.road_m).max(self.camera.metres(REACH / 2.0));
        let point = points.get(section.point).filter(|_| apart_m(section) < reach_m)?;
        // The whole of a corner's arc counts as after its point, but the first half lies before the tip.
        let is_before = point.radius_m.is_some() && (point.position() - section.centre).dot(section.forward) > 0.0;
        let index = section.point + usize::from(!is_before);
        Some((if index == 0 && !self.sheet.track.open { points.len() } else { index }, section.centre))
    }

    fn radius_handle(&self, index: usize) -> Option<(Handle, Vec2)> {
        let points = &self.sheet.track.points;
        let to_apex = edits::apex_per_radius(&self.sheet.track, index) * points[index].radius_m?;
        let to_handle = to_apex.try_normalize()? * to_apex.length().max(self.camera.metres(LEAST_RADIUS_HANDLE));
        Some((Handle::Radius(index), self.camera.place(points[index].position() + to_handle)))
    }
}
