//! Cameras that someone else places: for a ceremony, or by the player's own hand.

use glam::{DVec3, FloatExt, Vec2, Vec3};

use super::camera::Subject;
use super::lens::Shot;
use super::scene::Scene;
use super::site::Site;
use crate::base::math::lerp;
use crate::sim::track::Side;

/// The fly-by comes down the road from this far behind the start line, or as far as the road goes.
const FLY_BY_M: f64 = 290.0;
const FLY_BY_HEIGHTS_M: [f32; 2] = [46.0, 7.0];
/// A camera that circles a car keeps this far inside the barriers, but at least the second distance to the car's side.
const BARRIER_GAP_M: f64 = 1.0;
const LEAST_ROOM_M: f64 = 1.5;
const CIRCLING_FIELD_DEG: [f32; 2] = [42.0, 75.0];
const FREE_RANGE_M: f32 = 400.0;
const FREE_PITCH_RAD: f32 = 1.5;
const FREE_FIELD_DEG: [f32; 2] = [8.0, 100.0];
const FREE_CLEARANCE_M: f32 = 0.25;

#[derive(Clone, Copy, Debug)]
pub enum Staging {
    /// Over the last of the lap to the grid. The share of it that has been flown runs from 0 to 1.
    FlyBy(f32),
    /// Circles the watched car, and is this far round from its nose, anticlockwise.
    Around {
        turn_rad: f32,
        is_close: bool,
    },
    Free(FreeCamera),
    /// In the track's own space.
    At {
        eye: DVec3,
        forward: Vec3,
        field_deg: f32,
    },
}

/// It keeps its place beside the watched car, as that moves.
#[derive(Clone, Copy, Debug)]
pub struct FreeCamera {
    from_car: Vec3,
    heading_rad: f32,
    pitch_rad: f32,
    field_deg: f32,
}

/// One frame's move of a free camera.
#[derive(Clone, Copy, Debug, Default)]
pub struct Flight {
    pub forward_m: f32,
    pub up_m: f32,
    /// These two are to the left.
    pub sideways_m: f32,
    pub turn_rad: f32,
    pub tilt_rad: f32,
    /// Each one halves the field of view.
    pub zoom: f32,
}

impl FreeCamera {
    pub(super) fn taking_over(shot: Shot, car: Vec3) -> Self {
        let Shot { eye, forward, field_deg, .. } = shot;
        Self { from_car: eye - car, heading_rad: forward.truncate().to_angle(), pitch_rad: forward.z.asin(), field_deg }
    }

    pub fn fly(&mut self, flight: Flight) {
        // A long lens turns as gently as it is narrow.
        let finesse = (self.field_deg / 50.0).min(1.0);
        self.heading_rad += flight.turn_rad * finesse;
        self.pitch_rad = (self.pitch_rad + flight.tilt_rad * finesse).clamp(-FREE_PITCH_RAD, FREE_PITCH_RAD);
        self.field_deg = (self.field_deg * (-flight.zoom).exp2()).clamp(FREE_FIELD_DEG[0], FREE_FIELD_DEG[1]);
        let left = Vec2::from_angle(self.heading_rad).perp().extend(0.0);
        let step = self.forward() * flight.forward_m + left * flight.sideways_m + Vec3::Z * flight.up_m;
        self.from_car = (self.from_car + step).clamp_length_max(FREE_RANGE_M);
    }

    /// Its speed goes with this, so that it is both quick from afar and exact up close.
    pub fn range_m(&self) -> f32 {
        self.from_car.length()
    }

    fn forward(&self) -> Vec3 {
        (Vec2::from_angle(self.heading_rad) * self.pitch_rad.cos()).extend(self.pitch_rad.sin())
    }
}

impl Staging {
    /// A free camera that has been flown into the ground is lifted out.
    pub(super) fn shoot(&mut self, scene: &Scene, Subject { car, pose, size, .. }: Subject) -> Shot {
        let site = scene.site();
        let floor_m = |eye: Vec3| {
            let road = site.under(site.position_of(eye), car.place.section);
            if site.is_off_track(eye) { scene.landscape.height_m(eye.truncate()) } else { road.z }
        };
        match self {
            Self::FlyBy(share) => {
                let eased = 1.0 - (1.0 - *share).powf(1.6);
                let along_m = -FLY_BY_M.min(site.track().length_m / 3.0) * f64::from(1.0 - eased) - 22.0;
                let mut eye =
                    site.on_road(along_m, 0.0) + Vec3::Z * FLY_BY_HEIGHTS_M[0].lerp(FLY_BY_HEIGHTS_M[1], eased);
                eye.z = eye.z.max(floor_m(eye) + FLY_BY_HEIGHTS_M[1]);
                Shot::looking_at(eye, site.on_road(along_m / 3.0 + 25.0, 0.0) + Vec3::Z * 3.0, 50.0, 1.5)
            }
            Self::Around { turn_rad, is_close } => {
                let [range, rise] =
                    if *is_close { [2.5, 0.55] } else { [3.8, 1.5] }.map(|it| it * size.half_length_m.max(1.5));
                // Posts and fences stand at the barriers, so the circle is flattened to pass inside them.
                let way = Vec2::from_angle(*turn_rad);
                let room_m = room_beside_m(site, pose.road_point(), car.place.section, Side::of(way.y.into()));
                let radii_m = Vec2::new(range, room_m.min(range));
                let away = (way * radii_m).rotate(pose.forward().truncate().normalize_or(Vec2::X));
                let target = pose.position() + Vec3::Z * size.height_m * 0.35;
                let eye = target + away.extend(rise);
                let nearness = range.hypot(rise) / eye.distance(target);
                Shot::looking_at(eye.with_z(eye.z.max(floor_m(eye) + 1.0)), target, circling_field_deg(nearness), 0.6)
            }
            Self::At { eye, forward, field_deg } => Shot {
                eye: site.point(eye.truncate(), eye.z),
                forward: *forward,
                up: Vec3::Z,
                field_deg: *field_deg,
                near_m: 1.0,
            },
            Self::Free(camera) => {
                let eye = pose.road_point() + camera.from_car;
                camera.from_car.z += (floor_m(eye) + FREE_CLEARANCE_M - eye.z).max(0.0);
                let eye = pose.road_point() + camera.from_car;
                let near_m = (camera.range_m() * 0.04).clamp(0.2, 1.0);
                Shot { eye, forward: camera.forward(), up: Vec3::Z, field_deg: camera.field_deg, near_m }
            }
        }
    }
}

/// A camera that a barrier has pushed so many times nearer widens its lens, so that the car still fits the picture.
fn circling_field_deg(nearness: f32) -> f32 {
    let [usual_deg, widest_deg] = CIRCLING_FIELD_DEG;
    let half_width = (usual_deg / 2.0).to_radians().tan() * nearness;
    (2.0 * half_width.atan().to_degrees()).min(widest_deg)
}

/// How far a camera may go to one side of a point near the section `near`. It changes smoothly along the road.
fn room_beside_m(site: &Site, point: Vec3, near: usize, side: Side) -> f32 {
    let place = site.track().locate(site.position_of(point), near);
    let (from, to, share) = site.track().between(&place);
    let barrier_m = lerp(from.edge(side).barrier_m, to.edge(side).barrier_m, share);
    (barrier_m - place.offset_m * side.sign() - BARRIER_GAP_M).max(LEAST_ROOM_M) as f32
}
