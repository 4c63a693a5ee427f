//! Marshals, who wave yellow flags on the way to a hazard.

use std::collections::BTreeSet;
use std::f32::consts::TAU;

use glam::{Affine3A, Vec2, Vec3, vec3};

use super::figure::Figure;
use super::kit::Sketch;
use crate::render::mesh::{Rgb, hex};
use crate::render::palette::{BLACK, CONCRETE, STEEL, WHITE};
use crate::render::site::Site;
use crate::render::trackside::Layout;
use crate::sim::situation::Situation;
use crate::sim::track::{Level, Side};

pub const OVERALLS: Rgb = hex(0xff7a1c);
const YELLOW: Rgb = hex(0xffe014);
/// Each stretch of this length has one marshal.
const BEAT_M: f64 = 60.0;
const WARNING_M: f64 = 250.0;
/// A marshal stands behind the barrier on a step, and is drawn larger than life so as to be seen at speed.
const STEP: Vec3 = Vec3::new(0.0, 1.0, 0.8);
const SCALE: f32 = 1.45;
const WAVES_HZ: f32 = 1.1;
const POLE_M: f32 = 1.85;
const CLOTH_M: [f32; 2] = [1.45, 1.1];
const FOLDS: u8 = 5;

/// The stretches that lie before a hazard, by number.
pub fn warned_beats(site: &Site, situation: &Situation) -> BTreeSet<u32> {
    let hazards_m = situation.cars.iter().filter(|car| car.progress.hazard).map(|car| car.place.distance_m);
    let before_m =
        hazards_m.flat_map(|at_m| (1..=(WARNING_M / BEAT_M) as u32).map(move |beat| at_m - f64::from(beat) * BEAT_M));
    before_m.map(|at_m| (site.track().wrap_m(at_m) / BEAT_M) as u32).collect()
}

/// Where a stretch's marshal stands, with y away from the road: at its hut, or else by the nearer barrier.
pub fn station(site: &Site, layout: &Layout, beat: u32) -> Option<Affine3A> {
    let track = site.track();
    let from_m = f64::from(beat) * BEAT_M;
    let hut =
        layout.marshal_posts().find(|(section, _)| (from_m..from_m + BEAT_M).contains(&track.distance_of(*section)));
    let (section, side) = hut.unwrap_or_else(|| {
        let section = track.place_at(from_m + BEAT_M / 2.0, 0.0).section;
        let edges = site.section(section).edges;
        (section, Side::of(edges.right.barrier_m - edges.left.barrier_m))
    });
    let on_step = Affine3A::from_scale_rotation_translation(Vec3::splat(SCALE), Default::default(), STEP);
    (site.section(section).level == Level::Ground).then(|| site.behind_barrier(section, side) * on_step)
}

/// Waves the flag from side to side, out over the barrier.
pub fn draw(sketch: &mut Sketch, beat: u32, time_s: f32) {
    let phase_rad = TAU * WAVES_HZ * time_s + beat as f32;
    let figure = Figure {
        foot: Vec2::ZERO,
        facing: Vec2::NEG_Y,
        crouch: 0.08 + 0.08 * phase_rad.sin(),
        stride: 0.0,
        hands: None,
    };
    let tilt_rad = 0.6 + 0.6 * phase_rad.sin();
    let pole = vec3(0.25 * (2.0 * phase_rad).sin(), -tilt_rad.sin(), tilt_rad.cos()).normalize();
    let grip = vec3(0.0, -0.25, 1.3) + pole * 0.25;
    sketch.bar(Vec3::NEG_Z * 3.0, Vec3::ZERO, 0.9, CONCRETE);
    sketch.bar(grip - pole * 0.25, grip + pole * POLE_M, 0.05, WHITE);
    figure.holding(grip, 0.14).draw(sketch);

    // A light flashes up and down the road.
    let light = vec3(0.0, 0.95, 2.0);
    let flash = if (2.0 * phase_rad).sin() > -0.3 { 1.0 } else { 0.25 };
    sketch.bar(light.with_z(-3.0), light, 0.08, STEEL);
    sketch.bar(light - Vec3::X * 0.05, light + Vec3::X * 0.05, 0.9, BLACK);
    for face_m in [-0.07, 0.07] {
        sketch.sheet(light + vec3(face_m, -0.38, -0.38), [Vec3::Y * 0.76, Vec3::Z * 0.76], YELLOW * flash);
    }

    // The cloth trails behind the pole, and ripples.
    let sweep = Vec3::X.cross(pole).normalize();
    let mut hem = grip + pole * (POLE_M - CLOTH_M[1]);
    for fold in (0..FOLDS).map(f32::from) {
        let trailing = -sweep * (1.8 * (phase_rad - 0.25 * fold).cos()).clamp(-1.0, 1.0);
        let ripple = (3.0 * phase_rad - 1.6 * fold).sin();
        let length = (trailing + Vec3::X * (0.35 + 0.45 * ripple) - Vec3::Z * 0.25).normalize_or(Vec3::X) * CLOTH_M[0]
            / f32::from(FOLDS);
        sketch.sheet(hem, [length, pole * CLOTH_M[1]], YELLOW * (0.92 + 0.08 * ripple));
        hem += length;
    }
}
