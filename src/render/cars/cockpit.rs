//! What the driver sees of their own car: a dashboard with working dials, a wheel that turns, and hands on it.
//!
//! It is all laid out from the eye, with x forward, y to the left and z up.

use std::f32::consts::{PI, TAU};

use glam::{Affine3A, FloatExt, Quat, Vec2, Vec3, vec3};

use super::paints::{ACCENT, BODY, CARBON};
use super::pose::CarPose;
use super::seat::Seat;
use crate::render::dice::Dice;
use crate::render::gpu::{Instance, Layer, MeshId, MeshStore};
use crate::render::mesh::{ADVANCE, Material, Mesh, Paint, facing, hex};
use crate::sim::race::PreparedRace;
use crate::sim::situation::{CarId, CarSituation};
use crate::store::Units;

const TRIM: Paint = Paint::matte(0x3c3e48);
const FACE: Paint = Paint::new(Material::Unlit, hex(0x10131c));
const MARKS: Paint = Paint::new(Material::Unlit, hex(0xf4f0e4));
const WARNING: Paint = Paint::new(Material::Unlit, hex(0xff5d2e));
const WHEEL_HUB: Vec3 = Vec3::new(0.52, 0.0, -0.29);
const WHEEL_RADIUS_M: f32 = 0.165;
const RIGHT_ELBOW: Vec3 = Vec3::new(0.3, -0.3, -0.5);
/// How far the wheel turns at full lock.
const LOCK_RAD: f32 = 2.2;
/// From the eye to the middle between the two dials.
const BINNACLE: Vec3 = Vec3::new(0.63, 0.0, -0.252);
const DIAL_RADIUS_M: f32 = 0.052;
const DIAL_APART_M: f32 = 0.079;
/// Each needle runs clockwise from the lower left to the lower right.
const SWEEP_RAD: [f32; 2] = [1.25 * PI, -0.25 * PI];
const DIAL_STEPS: u8 = 6;
/// The speedometer's figures go up by a multiple of this.
const SPEED_STEP: f64 = 10.0;
const SHIFT_REVS: f32 = 0.92;

/// What the dials read.
pub struct Dials {
    /// These two run from 0 to 1 along their scales.
    revs: f32,
    speed: f32,
    /// The speed and the revs, in thousands, from one figure of each scale to the next.
    steps: [u32; 2],
    gear: i8,
    should_shift: bool,
    /// From -1 to 1, positive to the left.
    steer: f32,
}

impl Dials {
    pub fn of(car: &CarSituation, prepared: &PreparedRace, id: CarId, units: Units) -> Self {
        let model = prepared.model_of(id);
        let redline_rpm = model.spec.engine.redline_rpm;
        let steps = f64::from(DIAL_STEPS);
        let top_speed = units.speed(prepared.plan_of(id).envelope.top_speed_mps).0;
        let speed_step = (top_speed / steps / SPEED_STEP).ceil().max(1.0) * SPEED_STEP;
        let rev_step = (redline_rpm / 1000.0 / steps).ceil().max(1.0);
        Self {
            revs: (car.drivetrain.rpm / (1000.0 * rev_step * steps)) as f32,
            speed: (units.speed(car.motion.speed_mps()).0 / (speed_step * steps)) as f32,
            steps: [speed_step as u32, rev_step as u32],
            gear: car.drivetrain.gear,
            should_shift: (car.drivetrain.rpm / redline_rpm) as f32 > SHIFT_REVS,
            steer: (car.wheels.steer_rad / model.lock_rad) as f32,
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Cockpit {
    eye: Vec3,
    /// The body, without what would be in the way.
    pub outside: MeshId,
    inside: MeshId,
    wheel: MeshId,
    forearm: MeshId,
}

/// The meshes that every cockpit shares.
#[derive(Clone, Debug)]
pub(super) struct Instruments {
    needle: MeshId,
    lamp: MeshId,
    /// The ten digits, and then the letters for neutral and reverse.
    figures: [MeshId; 12],
}

impl Instruments {
    pub fn new(store: &mut impl MeshStore) -> Self {
        let mut needle = Mesh::default();
        needle.face(
            [vec3(-0.2, -0.06, 0.0), vec3(0.92, -0.015, 0.0), vec3(0.92, 0.015, 0.0), vec3(-0.2, 0.06, 0.0)],
            WARNING,
        );
        let mut lamp = Mesh::default();
        lamp.disc::<10>(Vec3::ZERO, 1.0, WARNING);
        let figures = std::array::from_fn(|index| {
            let mut mesh = Mesh::default();
            mesh.text(&"0123456789NR"[index..=index], 1.0, MARKS);
            store.add(&mesh)
        });
        Self { needle: store.add(&needle), lamp: store.add(&lamp), figures }
    }
}

/// A plane that faces the driver, and leans back by this much.
fn facing_driver(middle: Vec3, lean: f32) -> Affine3A {
    facing(middle, Vec3::NEG_Y, vec3(lean, 0.0, 1.0).normalize())
}

/// In the plane of the dials, where a dial's radius is 1. `across` is 0 between them, and -1 and 1 on them.
fn on_dial(across: f32) -> Affine3A {
    facing_driver(BINNACLE - Vec3::Y * DIAL_APART_M * across, 0.3) * Affine3A::from_scale(Vec3::splat(DIAL_RADIUS_M))
}

fn sweep_rad(share: f32) -> f32 {
    SWEEP_RAD[0].lerp(SWEEP_RAD[1], share.clamp(0.0, 1.02))
}

impl Cockpit {
    pub fn new(body: &Mesh, seat: &Seat, store: &mut impl MeshStore) -> Self {
        let mut inside = Mesh::default();
        binnacle(&mut inside);
        if let Some(half_width_m) = seat.half_width_m {
            cabin(&mut inside, [half_width_m - seat.eye.y, -half_width_m - seat.eye.y], seat.has_roof);
        }
        let [outside, inside, wheel, forearm] =
            [body.without(seat.cleared), inside, wheel(), forearm()].map(|mesh| store.add(&mesh));
        Self { eye: seat.eye, outside, inside, wheel, forearm }
    }

    pub fn list(&self, car: &CarPose, dials: &Dials, instruments: &Instruments, layer: &mut Layer) {
        let frame = car.body * Affine3A::from_translation(self.eye);
        let mut add = |mesh, placement| layer.push((mesh, car.part_at(frame * placement)));
        add(self.inside, Affine3A::IDENTITY);
        // Most steering at speed is a small share of the lock, which would hardly show.
        let turn_rad = LOCK_RAD * dials.steer / (0.3 + 0.7 * dials.steer.abs());
        let wheel = facing_driver(WHEEL_HUB, 0.35) * Affine3A::from_rotation_z(turn_rad);
        add(self.wheel, wheel);
        for side in [-1.0, 1.0] {
            let elbow = RIGHT_ELBOW * vec3(1.0, side, 1.0);
            let (way, length_m) = (wheel.transform_point3(hand(side)) - elbow).normalize_and_length();
            let turn = Quat::from_rotation_arc(Vec3::X, way);
            add(self.forearm, Affine3A::from_scale_rotation_translation(vec3(length_m, 1.0, 1.0), turn, elbow));
        }

        let mut glow = |mesh, placement| layer.push((mesh, Instance::at(frame * placement)));
        let at = |x: f32, y: f32, size: f32| {
            Affine3A::from_translation(vec3(x, y, 0.03)) * Affine3A::from_scale(Vec3::splat(size))
        };
        for ((across, share), step) in [(-1.0, dials.speed), (1.0, dials.revs)].into_iter().zip(dials.steps) {
            glow(instruments.needle, on_dial(across) * at(0.0, 0.0, 1.0) * Affine3A::from_rotation_z(sweep_rad(share)));
            for mark in 0..=DIAL_STEPS {
                let figure = (u32::from(mark) * step).to_string();
                let middle = Vec2::from_angle(sweep_rad(f32::from(mark) / f32::from(DIAL_STEPS))) * 0.58;
                for (place, digit) in figure.bytes().enumerate() {
                    let x = middle.x + (place as f32 - (figure.len() - 1) as f32 / 2.0) * ADVANCE * 0.17;
                    let placement = at(x, middle.y, 0.17) * Affine3A::from_translation(Vec3::NEG_Z * 0.08);
                    glow(instruments.figures[usize::from(digit - b'0')], on_dial(across) * placement);
                }
            }
        }
        let gear = match dials.gear {
            ..0 => 11,
            0 => 10,
            gear => gear.min(9) as usize,
        };
        glow(instruments.figures[gear], on_dial(0.0) * at(0.0, -0.1, 0.7));
        if dials.should_shift {
            glow(instruments.lamp, on_dial(0.0) * at(0.0, 0.7, 0.22));
        }
    }
}

fn binnacle(mesh: &mut Mesh) {
    mesh.placed(on_dial(0.0), |mesh| {
        let outline = [(-2.8, -1.3), (2.8, -1.3), (2.8, 0.6), (2.2, 1.25), (-2.2, 1.25), (-2.8, 0.6)];
        mesh.solid(outline.map(|(x, y)| vec3(x, y * 0.8 - 0.6, -2.6)), outline.map(|(x, y)| vec3(x, y, -0.05)), CARBON);
    });
    mesh.beam(WHEEL_HUB, BINNACLE + vec3(0.15, 0.0, -0.2), 0.045, CARBON);
    for across in [-1.0, 1.0] {
        mesh.placed(on_dial(across), |mesh| {
            mesh.disc::<20>(Vec3::NEG_Z * 0.02, 1.08, Paint::matte(0xb8bcc4));
            mesh.disc::<20>(Vec3::ZERO, 1.0, FACE);
            for mark in 0..=2 * DIAL_STEPS {
                let turn = Affine3A::from_rotation_z(sweep_rad(f32::from(mark) / f32::from(2 * DIAL_STEPS)));
                let inner = if mark % 2 == 0 { 0.8 } else { 0.88 };
                let corners = [(inner, -0.025), (0.96, -0.025), (0.96, 0.025), (inner, 0.025)];
                mesh.placed(turn, |mesh| mesh.face(corners.map(|(x, y)| vec3(x, y, 0.015)), MARKS));
            }
        });
    }
}

/// `sides` are the left and the right wall.
fn cabin(mesh: &mut Mesh, sides: [f32; 2], has_roof: bool) {
    let [left_m, right_m] = sides;
    let section = [(0.66, -0.75), (1.12, -0.75), (1.12, -0.31), (0.8, -0.265), (0.68, -0.33)];
    let rib = |y: f32| section.map(|(x, z)| vec3(x, y, z));
    mesh.solid(rib(left_m), rib(right_m), TRIM);
    mesh.cuboid([0.665, right_m + 0.08, -0.385], [0.7, -0.24, -0.365], ACCENT);
    let top_m = if has_roof { 0.255 } else { -0.03 };
    let top_ahead_m = if has_roof { 0.6 } else { 0.95 };
    let corner = |y: f32| vec3(top_ahead_m, y - 0.14 * y.signum(), top_m);
    for y in sides {
        mesh.cuboid([-0.4, y - 0.04, -0.8], [1.1, y + 0.04, -0.3], TRIM);
        mesh.beam(vec3(-0.4, y, -0.29), vec3(1.1, y, -0.29), 0.05, BODY);
        mesh.beam(vec3(1.08, y, -0.32), corner(y), if has_roof { 0.045 } else { 0.022 }, TRIM);
    }
    mesh.beam(corner(left_m), corner(right_m), if has_roof { 0.06 } else { 0.014 }, TRIM);
    if has_roof {
        mesh.cuboid([-0.4, right_m + 0.1, top_m], [top_ahead_m, left_m - 0.1, top_m + 0.03], TRIM);
    }
}

/// In the wheel's plane, where a `side` of 1 is the right.
fn hand(side: f32) -> Vec3 {
    vec3(side * WHEEL_RADIUS_M * 0.97, 0.035, 0.012)
}

/// A metre long, along x.
fn forearm() -> Mesh {
    let mut mesh = Mesh::default();
    mesh.beam(Vec3::ZERO, Vec3::X * 0.95, 0.05, BODY);
    mesh
}

/// In its own plane, with z towards the driver.
fn wheel() -> Mesh {
    const SIDES: u8 = 16;
    let mut mesh = Mesh::default();
    let on_rim =
        |side: u8| Vec2::from_angle(TAU * (f32::from(side) + 0.5) / f32::from(SIDES)).extend(0.0) * WHEEL_RADIUS_M;
    for side in 0..SIDES {
        let [from, to] = [on_rim(side), on_rim(side + 1)];
        let paint = if side + 1 == SIDES / 4 { BODY } else { Paint::matte(0x4a4c56) };
        mesh.beam(from.lerp(to, -0.06), from.lerp(to, 1.06), 0.026, paint);
    }
    for spoke in [Vec3::X, Vec3::NEG_X, Vec3::NEG_Y] {
        mesh.beam(Vec3::ZERO, spoke * WHEEL_RADIUS_M, 0.028, Paint::matte(0x8c9098));
    }
    mesh.lathe(Vec3::ZERO, 8, &[(0.045, 0.0), (0.04, 0.025), (0.0, 0.03)], BODY);
    for side in [-1.0, 1.0] {
        mesh.lump(hand(side), vec3(0.034, 0.05, 0.04), &mut Dice::new(&[1]), ACCENT);
    }
    mesh
}
