//! Pieces that have come off cars, and cones that they have hit.
//! They tumble down the road and lie there, and nothing touches them.

use std::collections::VecDeque;

use glam::{Affine3A, Mat3, Quat, Vec3};

use super::fleet::Fleet;
use super::pose::CarPose;
use crate::render::dice::Dice;
use crate::render::easing::{ease, settling};
use crate::render::gpu::{Instance, Layer, MeshId};
use crate::render::mesh::Bounds;
use crate::render::site::Site;
use crate::sim::situation::{CarSituation, Part};
use crate::sim::track::{Place, Side};

const MOST_PIECES: usize = 40;
/// A piece shrinks away between these ages.
const LIFE_S: [f32; 2] = [100.0, 101.0];
const LONGEST_STEP_S: f32 = 0.02;
const GRAVITY_MPS2: f32 = 9.8;
const AIR_LAG_S: f32 = 2.6;
/// The share of the car's velocity that a piece leaves with, and what the blow adds outwards and upwards.
const CARRIED_SHARE: f32 = 1.0;
const FLING_MPS: f32 = 2.5;
const TOSS_MPS: [f32; 2] = [3.0, 5.0];
const SPIN_RPS: f32 = 9.0;
/// A bounce keeps these shares of the fall and of the travel, and turns the third share of the travel upwards.
const BOUNCE_SHARES: [f32; 3] = [0.3, 0.65, 0.1];
/// Slower than this, it stops bouncing and falls flat.
const SETTLING_MPS: f32 = 2.0;
const SETTLING_LAG_S: f32 = 0.15;

/// Something as it comes loose. `bounds` are in its own space.
#[derive(Clone, Copy, Debug)]
pub struct Loose {
    pub mesh: MeshId,
    pub instance: Instance,
    pub bounds: Bounds,
    pub placement: Affine3A,
}

#[derive(Clone, Copy, Debug)]
struct LoosePiece {
    scale: f32,
    mesh: MeshId,
    instance: Instance,
    /// In the mesh's own space.
    bounds: Bounds,
    position: Vec3,
    velocity: Vec3,
    turn: Quat,
    spin_rps: Vec3,
    place: Place,
    age_s: f32,
}

#[derive(Clone, Debug, Default)]
pub struct Litter(VecDeque<LoosePiece>);

impl Litter {
    pub fn shed(&mut self, fleet: &Fleet, car: &CarSituation, pose: &CarPose, part: Part) {
        let model = &fleet.models[pose.paintwork.model];
        let pose = CarPose { instance: model.painted(pose), ..*pose };
        for piece in model.near_wreck.pieces.iter().filter(|piece| piece.part == part) {
            let placement = pose.body * piece.last_placement(&pose, &model.size);
            let loose = Loose { mesh: piece.mesh, instance: pose.part_at(placement), bounds: piece.bounds, placement };
            self.throw(loose, car, pose.body.transform_vector3(piece.outward()));
        }
    }

    /// It leaves at the car's speed, and flies a little `outward`.
    pub fn throw(&mut self, Loose { mesh, instance, bounds, placement }: Loose, car: &CarSituation, outward: Vec3) {
        let dice = &mut Dice::new(&[self.0.len() as i64, car.progress.distance_m as i64]);
        let (scale, turn, _) = placement.to_scale_rotation_translation();
        if self.0.len() == MOST_PIECES {
            self.0.pop_front();
        }
        self.0.push_back(LoosePiece {
            mesh,
            instance,
            bounds,
            scale: scale.x,
            position: placement.transform_point3(bounds.centre()),
            velocity: (car.motion.velocity.as_vec2() * CARRIED_SHARE).extend(dice.between(TOSS_MPS[0], TOSS_MPS[1]))
                + (outward + dice.jitter().with_z(0.0)) * FLING_MPS,
            turn: turn.normalize(),
            spin_rps: dice.jitter().normalize_or(Vec3::Y) * SPIN_RPS,
            place: car.place,
            age_s: 0.0,
        });
    }

    pub fn advance(&mut self, site: &Site, elapsed_s: f32) {
        self.0.retain_mut(|piece| {
            piece.age_s += elapsed_s;
            let steps = (elapsed_s.min(1.0) / LONGEST_STEP_S).ceil() as u32;
            for _ in 0..if piece.velocity == Vec3::ZERO { 0 } else { steps } {
                piece.step(site, elapsed_s.min(1.0) / steps as f32);
            }
            piece.age_s < LIFE_S[1]
        });
    }

    /// `is_wanted` takes the centre and radius of a sphere.
    pub fn list(&self, is_wanted: impl Fn(Vec3, f32) -> bool, layer: &mut Layer) {
        for piece in self.0.iter().filter(|piece| is_wanted(piece.position, piece.half_size().length())) {
            let scale = Vec3::splat(piece.scale * ease(LIFE_S[1], LIFE_S[0], piece.age_s));
            let placement = Affine3A::from_scale_rotation_translation(scale, piece.turn, piece.position)
                * Affine3A::from_translation(-piece.bounds.centre());
            layer.push((piece.mesh, piece.instance.moved_to(placement)));
        }
    }
}

impl LoosePiece {
    fn half_size(&self) -> Vec3 {
        (self.bounds.high - self.bounds.low) * self.scale / 2.0
    }

    fn step(&mut self, site: &Site, step_s: f32) {
        self.velocity -= self.velocity * settling(step_s, AIR_LAG_S) + Vec3::Z * GRAVITY_MPS2 * step_s;
        self.position += self.velocity * step_s;
        self.turn = (Quat::from_scaled_axis(self.spin_rps * step_s) * self.turn).normalize();
        self.place = site.track().locate(site.position_of(self.position), self.place.section);
        self.meet_barrier(site);
        self.meet_ground(site, step_s);
    }

    fn meet_barrier(&mut self, site: &Site) {
        let side = Side::of(self.place.offset_m);
        let beyond_m = (self.place.offset_m.abs() + 0.5 - site.section(self.place.section).edge(side).barrier_m) as f32;
        let outward = site.outward(self.place.section, side);
        if beyond_m > 0.0 {
            self.position -= outward * beyond_m;
            self.velocity -= outward * self.velocity.dot(outward).max(0.0) * (1.0 + BOUNCE_SHARES[0]);
        }
    }

    fn meet_ground(&mut self, site: &Site, step_s: f32) {
        let reach_m = Mat3::from_quat(self.turn).row(2).abs().dot(self.half_size());
        // A piece doesn't fill the corners of its box.
        let lowest_m = site.under(site.position_of(self.position), self.place.section).z + 0.8 * reach_m;
        if self.position.z > lowest_m {
            return;
        }
        self.position.z = lowest_m;
        let travel = self.velocity.truncate();
        if self.velocity.length() < SETTLING_MPS {
            self.fall_flat(site.normal_at(&self.place), step_s);
        } else if self.velocity.z < 0.0 {
            let rise_mps = -self.velocity.z * BOUNCE_SHARES[0] + travel.length() * BOUNCE_SHARES[2];
            self.velocity = (travel * BOUNCE_SHARES[1]).extend(rise_mps);
            self.spin_rps = (self.spin_rps * 0.5 + travel.perp().extend(0.0) * 0.5).clamp_length_max(1.5 * SPIN_RPS);
        }
    }

    /// Turns its thinnest way up, and stops once it has.
    fn fall_flat(&mut self, up: Vec3, step_s: f32) {
        let thin = self.turn * Vec3::AXES[self.half_size().min_position()];
        let thin = thin * thin.dot(up).signum();
        let share = settling(step_s, SETTLING_LAG_S);
        self.turn = Quat::IDENTITY.slerp(Quat::from_rotation_arc(thin, up), share) * self.turn;
        self.spin_rps = Vec3::ZERO;
        let is_flat = thin.dot(up) > 0.998;
        self.velocity = if is_flat { Vec3::ZERO } else { (self.velocity * (1.0 - share)).with_z(-SETTLING_MPS / 2.0) };
    }
}
