//! A track in scene space.
//!
//! The scene's origin is the middle of the track, so single precision serves wherever its file puts it.

use std::sync::Arc;

use glam::{Affine3A, DVec2, DVec3, Vec2, Vec3};

use super::mesh::standing;
use super::palette::Palette;
use crate::sim::race::PreparedRace;
use crate::sim::track::{Place, Section, Side, Track, TrackSpec};
use crate::store::Quality;

/// No corridor is wider than this from its centre line.
const WIDEST_CORRIDOR_M: f64 = 90.0;

#[derive(Clone, Debug)]
pub struct Site {
    pub prepared: Arc<PreparedRace>,
    pub palette: Palette,
    pub quality: Quality,
    /// Where the track's own objects stand, and nothing else may: the centre and radius of each.
    pub clearings: Arc<[(Vec2, f32)]>,
    origin: DVec3,
}

impl Site {
    pub fn new(prepared: Arc<PreparedRace>, quality: Quality) -> Self {
        let [low, high] = prepared.track.bounds();
        let origin = low.midpoint(high).extend(prepared.track.sections[0].height_m);
        Self {
            palette: Palette::of(&prepared.track).with(prepared.setup.track.palette),
            clearings: Arc::new([]),
            quality,
            origin,
            prepared,
        }
    }

    pub fn track(&self) -> &Track {
        &self.prepared.track
    }

    pub fn spec(&self) -> &TrackSpec {
        &self.prepared.setup.track
    }

    /// The index may run on past the end of the road.
    pub fn section(&self, index: usize) -> &Section {
        &self.track().sections[self.step(index, 0)]
    }

    /// The index of the section so many further on.
    pub fn step(&self, index: usize, steps: isize) -> usize {
        self.track().topology().step(index, steps)
    }

    pub fn point(&self, position: DVec2, height_m: f64) -> Vec3 {
        (position.extend(height_m) - self.origin).as_vec3()
    }

    pub fn in_track_space(&self, point: Vec3) -> DVec3 {
        point.as_dvec3() + self.origin
    }

    pub fn position_of(&self, point: Vec3) -> DVec2 {
        self.in_track_space(point).truncate()
    }

    pub fn on_road(&self, distance_m: f64, offset_m: f64) -> Vec3 {
        let track = self.track();
        self.point(track.position_at(distance_m, offset_m), track.height_at(&track.place_at(distance_m, offset_m)))
    }

    /// The ground under a position, on the stretch around the section `near`.
    pub fn under(&self, position: DVec2, near: usize) -> Vec3 {
        self.point(position, self.track().height_at(&self.track().locate(position, near)))
    }

    /// The direction straight up from the road.
    pub fn normal_at(&self, place: &Place) -> Vec3 {
        (-self.track().gradient_at(place)).extend(1.0).normalize().as_vec3()
    }

    pub fn forward(&self, index: usize) -> Vec3 {
        self.section(index).forward.as_vec2().extend(0.0)
    }

    pub fn outward(&self, index: usize, side: Side) -> Vec3 {
        Vec3::Z.cross(self.forward(index)) * side.sign() as f32
    }

    /// The foot of the barrier's face.
    pub fn barrier(&self, index: usize, side: Side) -> Vec3 {
        let section = self.section(index);
        let edge = section.edge(side);
        self.point(edge.barrier, section.height_at(edge.barrier_m * side.sign()))
    }

    /// Stands at the barrier, with y pointing away from the road.
    pub fn behind_barrier(&self, index: usize, side: Side) -> Affine3A {
        standing(self.barrier(index, side), self.forward(index) * side.sign() as f32)
    }

    /// Whether a point lies outside the barriers of every stretch.
    pub fn is_off_track(&self, point: Vec3) -> bool {
        self.sections_around(point).next().is_none()
    }

    /// The top of the road or its verge at a point, if that is between the barriers.
    pub fn road_under(&self, point: Vec3) -> Option<Vec3> {
        let position = self.position_of(point);
        let range_m = |index: &usize| self.section(*index).centre.distance(position);
        Some(self.under(position, self.sections_around(point).min_by(|a, b| range_m(a).total_cmp(&range_m(b)))?))
    }

    fn sections_around(&self, point: Vec3) -> impl Iterator<Item = usize> {
        let position = self.position_of(point);
        self.track().sections_near(position, WIDEST_CORRIDOR_M).filter(move |index| {
            let section = self.section(*index);
            let away = position - section.centre;
            away.length() <= section.edge(Side::of(section.forward.perp_dot(away))).barrier_m
        })
    }

    /// A number of sections that covers about this length, and is at least 1.
    pub fn sections_in(&self, length_m: f32) -> usize {
        ((f64::from(length_m) / self.track().spacing_m).round() as usize).max(1)
    }
}
