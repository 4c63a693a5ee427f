//! Where a car and its wheels are in one frame.

use std::f32::consts::PI;

use glam::{Affine3A, Vec3};
use wide::f32x4;

use super::body::Dimensions;
use super::paints::pattern_bits;
use crate::render::easing::ease;
use crate::render::gpu::Instance;
use crate::render::mesh::{bytes, from_bytes};
use crate::render::site::Site;
use crate::sim::car::Livery;
use crate::sim::physics::CarModel;
use crate::sim::race::Entrant;
use crate::sim::situation::{CarSituation, Condition, WHEELS};
use crate::sim::track::{Place, Probe, Terrain};

/// The most by which a wheel is moved from its travel so as to meet the ground. It is drawn further out than the
/// physics has it, and a replay knows its travel only roughly.
const MOST_REACH_M: f32 = 0.12;
/// Wheels reach for the ground only while the roof points up by at least this much.
const LEAST_UPRIGHT: f32 = 0.5;
const FULLY_CRUMPLED_DENT: f32 = 0.55;
/// The dents that break the first lamp at an end, and the second.
const LAMP_DENTS: [f32; 2] = [0.1, 0.4];
const SWING_RAD_PER_M: f64 = 0.3;
/// Of a wheel that is as bent as can be.
const BENT_CAMBER_RAD: f32 = 0.3;
const BENT_WOBBLE_RAD: f32 = 0.17;

/// What tells one car from another.
#[derive(Clone, Copy, Debug)]
pub struct Paintwork {
    /// An index into the fleet's models.
    pub model: usize,
    pub livery: Livery,
    pub number: u16,
}

impl Paintwork {
    /// Robots take a car's pictures in turn.
    pub fn of(entrant: &Entrant) -> Self {
        let picture = if entrant.player.is_some() { entrant.livery.picture } else { entrant.number as u8 };
        Self { model: entrant.car, livery: Livery { picture, ..entrant.livery }, number: entrant.number }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct CarPose {
    pub paintwork: Paintwork,
    /// Flat on the road under the car, however it flies or tumbles.
    pub footprint: Affine3A,
    pub body: Affine3A,
    /// How far each wheel has risen into the body.
    pub travel_m: [f32; WHEELS],
    /// How the body is drawn.
    pub instance: Instance,
    pub steer_rad: f32,
    pub spin_rad: [f32; WHEELS],
    pub condition: Condition,
    /// The phase of whatever hangs from it.
    pub swing_rad: f32,
    /// A pit crew may have them.
    pub has_wheels: bool,
    pub is_ghost: bool,
}

impl CarPose {
    pub fn parked(paintwork: Paintwork, position: Vec3, forward: Vec3, up: Vec3) -> Self {
        // The nose keeps its bearing on the plane, however the road tilts.
        let forward = forward.with_z(-forward.with_z(0.0).dot(up) / up.z).normalize_or(Vec3::X);
        let footprint = Affine3A::from_cols(forward.into(), up.cross(forward).into(), up.into(), position.into());
        let mut instance = Instance::at(footprint).tinted(from_bytes(paintwork.livery.body_rgb), 1.0);
        instance.accent[..3].copy_from_slice(&paintwork.livery.accent_rgb);
        instance.pattern = pattern_bits(paintwork.livery.pattern);
        Self {
            paintwork,
            footprint,
            body: footprint,
            travel_m: [0.0; WHEELS],
            instance,
            steer_rad: 0.0,
            spin_rad: [0.0; WHEELS],
            condition: Condition::default(),
            swing_rad: 0.0,
            has_wheels: true,
            is_ghost: false,
        }
    }

    /// A car in a race, with its steering, brake lights and dents.
    pub fn driven(paintwork: Paintwork, car: &CarSituation, model: &CarModel, size: &Dimensions, site: &Site) -> Self {
        let motion = &car.motion;
        // Between two ticks or two rows of a replay, the position has moved on from the place.
        let place = site.track().locate(motion.position, car.place.section);
        let on_road = site.point(motion.position, site.track().height_at(&place));
        let mut pose = Self::parked(paintwork, on_road, motion.forward.as_vec2().extend(0.0), site.normal_at(&place));
        let [nose, left, roof] = motion.axes().map(|axis| axis.as_vec3a());
        let origin = model.body_origin(motion);
        pose.body = Affine3A::from_cols(nose, left, roof, site.point(origin.truncate(), origin.z).into());
        pose.travel_m = car.wheels.travel_m;
        if roof.z > LEAST_UPRIGHT {
            pose.meet_ground(car, place, size, site);
        }
        pose.move_body(pose.body);
        pose.condition = car.condition;
        if pose.is_dented() {
            pose.instance.accent[3] = (size.half_length_m * 50.0) as u8;
            pose.swing_rad = (car.progress.distance_m * SWING_RAD_PER_M % 1e4) as f32;
            pose.show_dents();
        }
        pose.instance.braking = if car.controls.brake > 0.05 { u8::MAX } else { 0 };
        pose.steer_rad = car.wheels.steer_rad as f32;
        pose
    }

    pub fn is_dented(&self) -> bool {
        self.condition.dents != [0.0; 4]
    }

    fn show_dents(&mut self) {
        self.instance.dents = bytes(self.crumpling());
        let [nose, tail, ..] = self.condition.dents;
        let [left, right] = if self.weaker_side() > 0.0 { LAMP_DENTS } else { [LAMP_DENTS[1], LAMP_DENTS[0]] };
        let broken = [nose > left, nose > right, tail > left, tail > right];
        self.instance.broken_lamps =
            broken.into_iter().rev().fold(0, |bits, is_broken| bits << 1 | u8::from(is_broken));
    }

    fn crumpling(&self) -> [f32; 4] {
        self.condition.dents.map(|dent| (dent / FULLY_CRUMPLED_DENT).min(1.0).powf(0.7))
    }

    /// 1 for the left and -1 for the right, so that no two wrecks in a row look alike.
    pub fn weaker_side(&self) -> f32 {
        if self.paintwork.number.is_multiple_of(2) { 1.0 } else { -1.0 }
    }

    /// Whether a lamp at this point of the car still works.
    pub fn has_lamp(&self, lamp: Vec3) -> bool {
        self.instance.broken_lamps >> (2 * u8::from(lamp.x < 0.0) + u8::from(lamp.y < 0.0)) & 1 == 0
    }

    /// About where `scene.vert` moves a point of the bodywork to.
    pub fn crushed(&self, point: Vec3, size: &Dimensions) -> Vec3 {
        let [nose, tail, left, right] = self.crumpling();
        let share = point / size.half_length_m;
        let ends = ease(0.35, 1.0, share.x.abs()) * if point.x > 0.0 { nose } else { tail };
        let sides = ease(0.16, 0.42, share.y.abs()) * if point.y > 0.0 { left } else { right };
        point * Vec3::new(1.0 - 0.13 * ends, 1.0 - 0.12 * sides, 1.0)
    }

    /// Shows a repair that has got this far, from 0 to 1.
    pub fn mend(&mut self, share: f32) {
        let condition = &mut self.condition;
        condition.dents.iter_mut().chain(&mut condition.bent_suspension).for_each(|harm| *harm *= 1.0 - share);
        self.show_dents();
    }

    pub fn move_body(&mut self, body: Affine3A) {
        self.body = body;
        self.instance = self.instance.moved_to(body);
    }

    /// Sets each loaded wheel on the ground, and keeps the others out of it.
    fn meet_ground(&mut self, car: &CarSituation, place: Place, size: &Dimensions, site: &Site) {
        let forward = car.motion.forward.as_vec2();
        let road = self.road_point();
        let treads = self.treads(size).map(|tread| tread - road);
        let ground = site.track().ground(&Probe {
            position: car.motion.position,
            place,
            forward: car.motion.forward,
            ahead_m: f32x4::from_array(treads.map(|tread| forward.dot(tread.truncate()))),
            left_m: f32x4::from_array(treads.map(|tread| forward.perp_dot(tread.truncate()))),
            base_m: site.in_track_space(road).z,
        });
        for (wheel, ground_m) in ground.height_m.to_array().into_iter().enumerate() {
            let sunk_m = (ground_m - treads[wheel].z) / self.body.z_axis.z;
            let most_drop_m = if car.wheels.load_n[wheel] > 0.0 { MOST_REACH_M } else { 0.0 };
            self.travel_m[wheel] += sunk_m.clamp(-most_drop_m, MOST_REACH_M);
        }
    }

    /// Of the body.
    pub fn position(&self) -> Vec3 {
        self.body.translation.into()
    }

    pub fn forward(&self) -> Vec3 {
        self.body.x_axis.into()
    }

    /// On the road under the car.
    pub fn road_point(&self) -> Vec3 {
        self.footprint.translation.into()
    }

    /// How far the car is off the road. It is about zero on its wheels and on its roof.
    pub fn clearance_m(&self, size: &Dimensions) -> f32 {
        let roof = self.body.transform_point3(Vec3::Z * size.height_m);
        (self.position().z.min(roof.z) - self.road_point().z).max(0.0)
    }

    /// The bottom of each tyre, in the scene.
    pub fn treads(&self, size: &Dimensions) -> [Vec3; WHEELS] {
        let at_rest = size.hubs();
        std::array::from_fn(|wheel| self.body.transform_point3(at_rest[wheel].with_z(self.travel_m[wheel])))
    }

    fn hubs(&self, size: &Dimensions) -> [Vec3; WHEELS] {
        let at_rest = size.hubs();
        std::array::from_fn(|wheel| at_rest[wheel] + Vec3::Z * self.travel_m[wheel])
    }

    pub fn opacity(&self) -> f32 {
        f32::from(self.instance.tint[3]) / 255.0
    }

    pub fn set_opacity(&mut self, opacity: f32) {
        self.instance.tint[3] = (opacity * 255.0).round() as u8;
    }

    /// For a wheel or a digit, which takes no dents.
    pub fn part_at(&self, placement: Affine3A) -> Instance {
        let mut part = self.instance.moved_to(placement);
        part.dents = [0; 4];
        part
    }

    pub fn wheels(&self, size: &Dimensions) -> impl Iterator<Item = Affine3A> {
        self.hubs(size).into_iter().zip(self.spin_rad).zip(self.condition.bent_suspension).map(
            |((hub, spin_rad), bent)| {
                let steer = Affine3A::from_rotation_z(if hub.x > 0.0 { self.steer_rad } else { 0.0 });
                let outward = Affine3A::from_rotation_z(if hub.y > 0.0 { 0.0 } else { PI });
                let mut turn = Affine3A::from_rotation_y(spin_rad);
                if bent > 0.0 {
                    let [camber, wobble] = [BENT_CAMBER_RAD * hub.y.signum(), BENT_WOBBLE_RAD]
                        .map(|rad| Affine3A::from_rotation_x(rad * bent.sqrt()));
                    turn = camber * turn * wobble;
                }
                self.body * Affine3A::from_translation(hub) * steer * turn * outward
            },
        )
    }
}
