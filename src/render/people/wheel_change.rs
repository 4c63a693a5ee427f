//! Two people at each corner: one works the gun and takes the old wheel off, and the other puts the new one on.

use std::f32::consts::{FRAC_PI_2, PI};

use glam::{Affine3A, FloatExt, Vec2, Vec3, vec2};

use super::kit::Sketch;
use super::visit::{Stage, Visit};
use crate::render::cars::{CarPose, in_compound};
use crate::render::gpu::MeshId;
use crate::render::mesh::hex;
use crate::render::palette::{BLACK, STEEL};
use crate::sim::race::service::{GUN_S, LOOSENING_S, TIGHTENING_S};

/// Each corner starts this much after the last.
const STAGGER_S: f32 = 0.06;
const PULLING_S: f32 = 0.4;
const LAYING_S: f32 = 0.45;
const FITTING_S: f32 = 0.9;
const GUN_RGB: Vec3 = hex(0xf0b020);

/// From 0 to 1, how far each step has got at one corner.
struct Steps {
    loosened: f32,
    pulled: f32,
    laid: f32,
    offered: f32,
    fitted: f32,
    tightened: f32,
    signalled: f32,
}

impl Steps {
    fn of(visit: &Visit, corner: usize) -> Self {
        let step = |from_s: f32, lasting_s: f32| {
            let from_s = from_s + STAGGER_S * corner as f32;
            visit.during(from_s, from_s + lasting_s)
        };
        let gun_s = GUN_S as f32;
        let loose_s = LOOSENING_S as f32 + gun_s;
        let tightening_s = TIGHTENING_S as f32;
        Self {
            loosened: step(LOOSENING_S as f32, gun_s),
            pulled: step(loose_s, PULLING_S),
            laid: step(loose_s + 0.8 * PULLING_S, LAYING_S),
            offered: step(tightening_s - FITTING_S - 0.15, 0.65 * FITTING_S),
            fitted: step(tightening_s - 0.45 * FITTING_S - 0.15, 0.45 * FITTING_S),
            tightened: step(tightening_s, gun_s),
            signalled: step(tightening_s + gun_s, 0.25),
        }
    }
}

/// Takes the car's own wheels off it for as long as the stop lasts, and draws them here.
pub fn draw(sketch: &mut Sketch, visit: &Visit, car: &mut CarPose, wheel: MeshId) {
    let Some(compound) = visit.service.tyres else { return };
    let is_serviced = matches!(visit.stage, Stage::Serviced { .. });
    car.has_wheels = !is_serviced;
    let to_visit = visit.frame.inverse();
    let on_car: Vec<_> = car.wheels(&visit.size).map(|placement| to_visit * placement).collect();
    for (corner, at_rest) in visit.size.hubs().into_iter().enumerate() {
        let steps = Steps::of(visit, corner);
        let hub = if is_serviced { on_car[corner].translation.into() } else { at_rest };
        let corner = Corner { visit, hub, end: hub.x.signum(), side: hub.y.signum(), steps };
        let old = corner.gunner(sketch);
        let new = corner.carrier(sketch);
        if is_serviced {
            corner.brake(sketch);
        }
        if !matches!(visit.stage, Stage::Awaited) {
            sketch.add(wheel, old, in_compound(sketch.outfit, car.condition.compound));
        }
        if !matches!(visit.stage, Stage::Released) {
            sketch.add(wheel, new, in_compound(sketch.outfit, compound));
        }
    }
}

struct Corner<'a> {
    visit: &'a Visit,
    hub: Vec3,
    /// 1 at the front and on the left, and -1 otherwise.
    end: f32,
    side: f32,
    steps: Steps,
}

impl Corner<'_> {
    /// On the ground, towards the nearer end of the car and out from the wheel's face.
    fn beside(&self, endwards_m: f32, out_m: f32) -> Vec2 {
        self.hub.truncate() + vec2(self.end * endwards_m, self.side * (self.visit.size.tyre_width_m / 2.0 + out_m))
    }

    /// A wheel that faces out from the car, and is then tipped on to its back.
    fn wheel_at(&self, middle: Vec3, tipped: f32) -> Affine3A {
        let outward = Affine3A::from_rotation_z(if self.side > 0.0 { 0.0 } else { PI });
        Affine3A::from_translation(middle) * outward * Affine3A::from_rotation_x(FRAC_PI_2 * tipped)
    }

    /// Returns where the old wheel is.
    fn gunner(&self, sketch: &mut Sketch) -> Affine3A {
        let steps = &self.steps;
        let size = &self.visit.size;
        let mark = self.beside(-0.3, 0.68);
        let facing = (self.hub.truncate() - mark).normalize();
        let mut figure = self.visit.member(mark, facing, 1.0 - 0.85 * steps.signalled);

        let pulled_out = self.hub + Vec3::Y * self.side * (size.tyre_width_m + 0.08);
        let on_ground = self.beside(size.tyre_radius_m + 0.15, 0.8 + size.tyre_radius_m);
        let lying = on_ground.extend(size.tyre_width_m / 2.0);
        let wheel = self.hub.lerp(pulled_out, steps.pulled).lerp(lying, steps.laid) + Vec3::Z * 0.3 * arc(steps.laid);

        let is_firing = [steps.loosened, steps.tightened].iter().any(|step| (0.001..0.999).contains(step));
        let on_nut = self.visit.during(0.1, LOOSENING_S as f32) - steps.pulled + steps.fitted - steps.signalled;
        let nut = self.beside(0.0, 0.02).extend(self.hub.z);
        let ready = figure.ahead(0.45, 0.95.lerp(0.5, figure.crouch));
        let tip = ready.lerp(nut, on_nut) + Vec3::Z * if is_firing { 0.015 * self.visit.shake(14.0) } else { 0.0 };
        let back = -figure.facing.extend(0.0).lerp(Vec3::NEG_Y * self.side, on_nut).normalize_or(Vec3::Y);
        sketch.drum(tip, tip + back * 0.14, 0.07, STEEL);
        sketch.drum(tip + back * 0.12, tip + back * 0.36, 0.15, GUN_RGB);

        let handling = steps.pulled.min(1.0 - steps.laid);
        figure = figure.holding((tip + back * 0.28).lerp(wheel, handling), 0.16 + 0.3 * handling);
        if let Some([hand, _]) = &mut figure.hands.as_mut().filter(|_| !matches!(self.visit.stage, Stage::Released)) {
            *hand = hand.lerp(mark.extend(2.3), steps.signalled);
        }
        figure.draw(sketch);
        // Once the car has gone, the gunner carries the old wheel in.
        let carried = figure.ahead(0.4, 0.8);
        let collected = (figure.foot.distance(mark) / 0.6).min(1.0);
        self.wheel_at(wheel.lerp(carried, collected), steps.laid)
    }

    /// Returns where the new wheel is.
    fn carrier(&self, sketch: &mut Sketch) -> Affine3A {
        let steps = &self.steps;
        let size = &self.visit.size;
        let closeness = steps.offered - steps.tightened;
        let mark = self.beside(size.tyre_radius_m + 0.95.lerp(0.2, closeness), 0.6.lerp(0.42, closeness));
        let facing = vec2(-self.end, -0.45 * self.side).normalize();
        let mut figure = self.visit.member(mark, facing, 0.25 + 0.45 * closeness - 0.25 * steps.signalled);
        figure.stride += 0.7 * arc(steps.offered) - 0.7 * arc(steps.tightened);

        let carried = figure.ahead(0.2 + size.tyre_radius_m, 0.35 + size.tyre_radius_m);
        let lined_up = self.hub + Vec3::Y * self.side * (size.tyre_width_m + 0.08);
        let wheel = carried.lerp(lined_up, steps.offered).lerp(self.hub, steps.fitted);
        if steps.tightened < 0.3 {
            figure = figure.holding(wheel + Vec3::Z * size.tyre_radius_m * 0.6, size.tyre_width_m + 0.1);
        }
        figure.draw(sketch);
        self.wheel_at(wheel, 0.0)
    }

    /// What shows while the wheel is off.
    fn brake(&self, sketch: &mut Sketch) {
        let radius_m = self.visit.size.tyre_radius_m;
        let at = |out_m: f32| self.hub + Vec3::Y * self.side * out_m;
        sketch.drum(at(-0.04), at(0.0), radius_m * 1.05, STEEL);
        sketch.drum(at(-0.3), at(0.05), radius_m * 0.35, BLACK);
    }
}

/// Rises from 0 to 1 and falls again, as a step goes from 0 to 1.
fn arc(step: f32) -> f32 {
    4.0 * step * (1.0 - step)
}
