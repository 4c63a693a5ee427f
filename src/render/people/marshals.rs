//! Marshals, who wave yellow flags on the way to a hazard, and the chequered one at the finish.

use std::collections::BTreeSet;
use std::f32::consts::TAU;

use glam::{Affine3A, Vec2, Vec3, vec3};

use super::figure::Figure;
use super::kit::Sketch;
use crate::render::gpu::Instance;
use crate::render::mesh::{Rgb, hex, standing};
use crate::render::palette::{BLACK, CONCRETE, STEEL, WHITE};
use crate::render::site::Site;
use crate::render::trackside::Layout;
use crate::sim::situation::Situation;
use crate::sim::track::{Level, Side};

const OVERALLS: Rgb = hex(0xff7a1c);
const YELLOW: Rgb = hex(0xffe014);
/// Each stretch of this length has one marshal.
const BEAT_M: f64 = 60.0;
/// No marshal stands further than this from the middle of the stretch.
pub const FURTHEST_M: f32 = 160.0;
const WARNING_M: f64 = 250.0;
/// A marshal stands behind the barrier on a step, and is drawn larger than life so as to be seen at speed.
const STEP: Vec3 = Vec3::new(0.0, 1.0, 0.8);
const SCALE: f32 = 1.45;
const WAVES_HZ: f32 = 1.1;
const POLE_M: f32 = 1.85;
const CLOTH_M: [f32; 2] = [1.45, 1.1];
const FOLDS: u8 = 5;
const ROWS: u8 = 4;
/// The chequered flag is waved from this high, and this far outside the road.
const ROSTRUM_M: f32 = 3.2;
const ROSTRUM_FROM_ROAD_M: f64 = 0.8;

pub fn outfit() -> Instance {
    let mut outfit = Instance::in_place().tinted(OVERALLS, 1.0);
    outfit.accent = outfit.tint;
    outfit.floodlight = u8::MAX / 2;
    outfit
}

/// The stretches that lie before a hazard, by number.
pub fn warned_beats(site: &Site, situation: &Situation) -> BTreeSet<u32> {
    let hazards_m = situation.cars.iter().filter(|car| car.progress.hazard).map(|car| car.place.distance_m);
    let before_m =
        hazards_m.flat_map(|at_m| (1..=(WARNING_M / BEAT_M) as u32).map(move |beat| at_m - f64::from(beat) * BEAT_M));
    before_m.map(|at_m| (site.track().wrap_m(at_m) / BEAT_M) as u32).collect()
}

/// Of a stretch. It is far cheaper to find than the [`station`].
pub fn middle(site: &Site, beat: u32) -> Vec3 {
    site.on_road((f64::from(beat) + 0.5) * BEAT_M, 0.0)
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

/// On a rostrum that hangs from the finish gantry, away from the pits.
pub fn finish_station(site: &Site) -> Affine3A {
    let track = site.track();
    let section = track.finish_section();
    let side = track.pit_lane.map_or(Side::Left, |lane| lane.side.opposite());
    let out_m = site.section(section).edge(side).road_m + ROSTRUM_FROM_ROAD_M;
    let foot = site.on_road(track.distance_of(section), out_m * side.sign()) + Vec3::Z * ROSTRUM_M;
    standing(foot, site.forward(section) * side.sign() as f32) * Affine3A::from_scale(Vec3::splat(SCALE))
}

pub fn draw_chequered(sketch: &mut Sketch, time_s: f32) {
    sketch.bar(Vec3::NEG_Z * 0.12, Vec3::ZERO, 1.0, STEEL);
    sketch.bar(vec3(0.45, 0.4, 0.0), vec3(0.45, 0.4, 2.4), 0.08, STEEL);
    wave_flag(sketch, TAU * WAVES_HZ * time_s, |fold, row| if (fold + row) % 2 == 0 { WHITE } else { BLACK });
}

pub fn draw(sketch: &mut Sketch, beat: u32, time_s: f32) {
    let phase_rad = TAU * WAVES_HZ * time_s + beat as f32;
    sketch.bar(Vec3::NEG_Z * 3.0, Vec3::ZERO, 0.9, CONCRETE);
    wave_flag(sketch, phase_rad, |_, _| YELLOW);

    // A light flashes up and down the road.
    let light = vec3(0.0, 0.95, 2.0);
    let flash = if (2.0 * phase_rad).sin() > -0.3 { 1.0 } else { 0.25 };
    sketch.bar(light.with_z(-3.0), light, 0.08, STEEL);
    sketch.bar(light - Vec3::X * 0.05, light + Vec3::X * 0.05, 0.9, BLACK);
    for face_m in [-0.07, 0.07] {
        sketch.sheet(light + vec3(face_m, -0.38, -0.38), [Vec3::Y * 0.76, Vec3::Z * 0.76], YELLOW * flash);
    }
}

/// From side to side, out over the road. `cloth` gives the colour of each fold and row.
fn wave_flag(sketch: &mut Sketch, phase_rad: f32, cloth: impl Fn(u8, u8) -> Rgb) {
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
    sketch.bar(grip - pole * 0.25, grip + pole * POLE_M, 0.05, WHITE);
    figure.holding(grip, 0.14).draw(sketch);

    // The cloth trails behind the pole, and ripples.
    let sweep = Vec3::X.cross(pole).normalize();
    let mut hem = grip + pole * (POLE_M - CLOTH_M[1]);
    for (index, fold) in (0..FOLDS).map(|index| (index, f32::from(index))) {
        let trailing = -sweep * (1.8 * (phase_rad - 0.25 * fold).cos()).clamp(-1.0, 1.0);
        let ripple = (3.0 * phase_rad - 1.6 * fold).sin();
        let length = (trailing + Vec3::X * (0.35 + 0.45 * ripple) - Vec3::Z * 0.25).normalize_or(Vec3::X) * CLOTH_M[0]
            / f32::from(FOLDS);
        let square = pole * CLOTH_M[1] / f32::from(ROWS);
        for row in 0..ROWS {
            sketch.sheet(hem + square * f32::from(row), [length, square], cloth(index, row) * (0.92 + 0.08 * ripple));
        }
        hem += length;
    }
}
