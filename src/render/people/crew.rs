//! One car's pit crew: the jacks, the lollipop, the fuel and the repairs.

use glam::{Affine3A, FloatExt, Vec2, Vec3, vec2, vec3};

use super::figure::Figure;
use super::kit::Sketch;
use super::visit::{Stage, Visit};
use super::wheel_change;
use crate::render::cars::CarPose;
use crate::render::gpu::{Instance, MeshId};
use crate::render::mesh::{Rgb, from_bytes, hex};
use crate::render::palette::{BLACK, RED, STEEL, WHITE};
use crate::sim::race::service::{DROP_S, HAMMER_HZ, JACK_S, LIFT_S};

/// How far the jacks raise a car, as a share of its tyres' radius.
const LIFT_SHARE: f32 = 0.62;
/// The front of the car goes up this much before the back.
const REAR_JACK_LAG_S: f32 = 0.15;
const JACKING_S: f32 = 0.25;
const GO: Rgb = hex(0x38d060);
const CHARGING_CABLE: Rgb = hex(0x30a0f0);

/// In the car's own colour, with pale jackets that stand out against it.
pub fn outfit(car: &CarPose) -> Instance {
    let livery = car.paintwork.livery;
    let accent = from_bytes(livery.accent_rgb);
    let mut outfit = car.part_at(car.body).tinted(if accent.y > 0.5 { accent } else { WHITE }, 1.0);
    outfit.accent[..3].copy_from_slice(&livery.body_rgb);
    outfit
}

/// Draws the crew, and shows its work on `car`.
pub fn draw(sketch: &mut Sketch, visit: &Visit, car: &mut CarPose, wheel: MeshId) {
    let lifts = [0.0, REAR_JACK_LAG_S].map(|lag_s| {
        let from_s = LIFT_S as f32 + lag_s;
        visit.during(from_s, from_s + JACKING_S) - visit.closing(JACK_S as f32, DROP_S as f32)
    });
    raise(car, visit, lifts);
    front_jack(sketch, visit, lifts[0]);
    rear_jack(sketch, visit, lifts[1]);
    lollipop(sketch, visit);
    if visit.service.fuel_l > 0.0 {
        fueller(sketch, visit);
    }
    if visit.service.repair_s > 0.0 {
        mechanics(sketch, visit, car);
    }
    wheel_change::draw(sketch, visit, car, wheel);
}

fn lift_m(visit: &Visit) -> f32 {
    LIFT_SHARE * visit.size.tyre_radius_m
}

fn raise(car: &mut CarPose, visit: &Visit, [front, rear]: [f32; 2]) {
    let rise = Vec3::Z * lift_m(visit) * front.midpoint(rear);
    let pitch_rad = lift_m(visit) * (rear - front) / (2.0 * visit.size.half_length_m);
    car.move_body(car.body * Affine3A::from_translation(rise) * Affine3A::from_rotation_y(pitch_rad));
}

/// Waits in the car's path, and jumps aside as it is released.
fn front_jack(sketch: &mut Sketch, visit: &Visit, lift: f32) {
    let aside = visit.closing(DROP_S as f32, 0.0);
    let back_m = 0.5 * (1.0 - visit.during(0.0, LIFT_S as f32));
    jack(sketch, visit, 1.0, vec2(back_m + 0.3 * aside, aside), lift);
}

/// Steps in behind the car once it has stopped.
fn rear_jack(sketch: &mut Sketch, visit: &Visit, lift: f32) {
    let aside = 1.0 - visit.during(0.0, LIFT_S as f32 + REAR_JACK_LAG_S);
    let back_m = 0.5 * visit.closing(DROP_S as f32, 0.0);
    jack(sketch, visit, -1.0, vec2(back_m + 0.3 * aside, aside), lift);
}

/// `end` is 1 at the nose and -1 at the tail. `away` is metres from that end, and the share of the way aside.
fn jack(sketch: &mut Sketch, visit: &Visit, end: f32, away: Vec2, lift: f32) {
    let size = &visit.size;
    let mark = vec2(end * (size.half_length_m + 1.25 + away.x), visit.garage_side * (size.half_width_m + 0.6) * away.y);
    let mut figure = visit.member(mark, Vec2::NEG_X * end, 0.2 + 0.5 * lift);
    figure.stride += 3.0 * away.y * (1.0 - away.y);
    let across = figure.frame().transform_vector3(Vec3::Y);
    let axle = figure.ahead(1.1, 0.09);
    let grip = figure.ahead(0.5.lerp(0.32, lift), 1.05.lerp(0.5, lift));
    let cradle = figure.ahead(1.5, 0.07 + lift_m(visit) * lift);
    sketch.bar(axle, grip, 0.06, RED);
    sketch.bar(grip - across * 0.24, grip + across * 0.24, 0.05, BLACK);
    sketch.bar(axle, cradle, 0.11, RED);
    sketch.bar(cradle - across * 0.26, cradle + across * 0.26, 0.07, STEEL);
    for side in [-1.0, 1.0] {
        sketch.drum(axle + across * side * 0.05, axle + across * side * 0.24, 0.18, BLACK);
    }
    figure.holding(grip, 0.36).draw(sketch);
}

/// Holds a red board before the driver, turns it to green as the car comes down, and lifts it away.
fn lollipop(sketch: &mut Sketch, visit: &Visit) {
    let size = &visit.size;
    let side = visit.garage_side;
    let figure =
        visit.member(vec2(size.half_length_m + 0.95, side * (size.half_width_m + 0.6)), vec2(-0.6, -0.8 * side), 0.0);
    let grip = figure.ahead(0.35, 1.2);
    let lowered = visit.during(0.0, 0.4) - visit.closing(0.25, 0.0);
    let before_driver = vec3(size.half_length_m * 0.62, 0.0, size.height_m + 0.35);
    let reach = before_driver - grip;
    let along = (Vec3::Z + figure.facing.extend(0.0) * 0.25).lerp(reach.normalize(), lowered).normalize();
    let board = grip + along * reach.length().min(2.2);
    sketch.bar(grip - along * 0.4, board - along * 0.28, 0.045, WHITE);
    let rgb = if visit.closing(JACK_S as f32, DROP_S as f32) > 0.5 { GO } else { RED };
    sketch.drum(board - Vec3::X * 0.015, board + Vec3::X * 0.015, 0.64, WHITE);
    sketch.drum(board - Vec3::X * 0.025, board + Vec3::X * 0.025, 0.52, rgb);
    figure.holding(grip, 0.12).draw(sketch);
}

/// Brings a hose from the garage to the car's flank.
fn fueller(sketch: &mut Sketch, visit: &Visit) {
    const LENGTHS: u8 = 8;
    let size = &visit.size;
    let side = visit.garage_side;
    let ends_s = (JACK_S + visit.service.fuel_s()) as f32;
    let coupled = visit.during(0.3, JACK_S as f32) - visit.during(ends_s, ends_s + 0.35);
    let mark = vec2(0.0, side * (size.half_width_m + 0.95.lerp(0.55, coupled)));
    let figure = visit.member(mark, Vec2::NEG_Y * side, 0.2 * coupled);
    let filler = vec3(0.0, side * size.half_width_m * 0.8, (size.height_m * 0.62).min(1.0) + lift_m(visit));
    let nozzle = figure.ahead(0.55, 1.25).lerp(filler, coupled);
    let shoulder = figure.frame().transform_point3(vec3(0.05, 0.3, 1.45));
    let grip = nozzle.lerp(shoulder, 0.6);
    sketch.drum(nozzle, grip, 0.17, STEEL);
    let wall = vec3(-0.6, visit.indoors_m, 2.9);
    let on_hose = |length: u8| {
        let share = f32::from(length) / f32::from(LENGTHS);
        grip.lerp(shoulder, share).lerp(shoulder.lerp(wall, share), share)
            + Vec3::Z * 1.6 * share * share * (1.0 - share)
    };
    let rgb = if visit.is_electric { CHARGING_CABLE } else { BLACK };
    (0..LENGTHS).for_each(|length| sketch.drum(on_hose(length), on_hose(length + 1), 0.12, rgb));
    figure.holding(grip, 0.22).draw(sketch);
}

/// One at each end beats the car back into shape, once the other work is done.
fn mechanics(sketch: &mut Sketch, visit: &Visit, car: &mut CarPose) {
    let size = &visit.size;
    let ends_s = JACK_S as f32;
    let begins_s = ends_s + visit.service.repair_s as f32;
    if matches!(visit.stage, Stage::Serviced { .. }) {
        car.mend(visit.closing(begins_s, ends_s));
    }
    let working = visit.closing(begins_s + 0.4, begins_s) - visit.closing(ends_s, ends_s - 0.3);
    for end in [1.0, -1.0] {
        let side = -visit.garage_side;
        let panel = vec3(
            end * size.half_length_m * 0.9,
            side * size.half_width_m * 0.6,
            size.height_m.min(1.4) * 0.6 + lift_m(visit),
        );
        let away = vec2(end * 0.8, side * 0.6);
        let figure = visit.member(panel.truncate() + away * 1.7.lerp(0.75, working), -away, 0.25 * working);
        let blow = working * (1.0 - visit.shake(HAMMER_HZ as f32 / 2.0).abs());
        let hand = figure.ahead(0.3, 0.9.lerp(1.6, working)).lerp(panel + away.extend(0.5) * 0.3, blow);
        let along = Vec3::Z.lerp(-away.extend(0.2), blow).normalize();
        let head = hand + along * 0.36;
        let face = along.cross(away.perp().extend(0.0)) * 0.11;
        sketch.bar(hand, head, 0.045, RED);
        sketch.drum(head - face, head + face, 0.13, STEEL);
        Figure { hands: Some([figure.ahead(0.35, 0.85), hand]), ..figure }.draw(sketch);
    }
}
