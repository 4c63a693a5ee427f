//! How rough each surface is.

use wide::f32x4;

use super::surface::Surface;

/// Ruts are this far apart across the road, and wander by one of those in this distance along it.
const RUT_SPACING_M: f32 = 1.55;
const RUT_WANDER_M: f32 = 47.0;
/// Lumps run aslant, so that left and right wheels meet them in turn.
const LUMP_LENGTH_M: f32 = 3.7;
const LUMP_WIDTH_M: f32 = 4.3;
/// The ruts shift the lumps by this much of their length, which breaks up the pattern.
const LUMP_SCATTER: f32 = 0.3;

/// A kerb's ribs, from their mean to a crest. The first crest is a quarter of a rib past the start line.
pub const KERB_RIB_M: f32 = 0.004;
pub const KERB_RIBS_PER_M: f32 = 1.0;

/// Each height is from the mean to a crest.
#[derive(Clone, Copy, Default)]
struct Roughness {
    /// Ribs and stones, which are so short that a tyre rides over them without tilting.
    grain_m: f32,
    grains_per_m: f32,
    lump_m: f32,
    rut_m: f32,
}

#[inline]
fn roughness(surface: Surface) -> Roughness {
    let even = Roughness::default();
    match surface {
        Surface::Asphalt | Surface::Concrete => even,
        Surface::Cobbles => Roughness { grain_m: 0.002, grains_per_m: 2.1, lump_m: 0.002, ..even },
        Surface::Kerb => Roughness { grain_m: KERB_RIB_M, grains_per_m: KERB_RIBS_PER_M, ..even },
        Surface::Dirt => Roughness { grain_m: 0.001, grains_per_m: 1.3, lump_m: 0.002, rut_m: 0.005 },
        Surface::Snow => Roughness { lump_m: 0.001, rut_m: 0.005, ..even },
        Surface::Grass => Roughness { grain_m: 0.002, grains_per_m: 0.9, lump_m: 0.006, ..even },
        Surface::Gravel => Roughness { grain_m: 0.003, grains_per_m: 1.7, lump_m: 0.008, ..even },
        Surface::Sand => Roughness { lump_m: 0.008, ..even },
    }
}

/// Whether [`Texture::at`] has anything to add.
#[inline]
pub(super) fn is_rough(surface: Surface) -> bool {
    !matches!(surface, Surface::Asphalt | Surface::Concrete)
}

/// The most by which a road of this surface lies above or below its plan, from one section to the next.
pub(super) fn unevenness_m(surface: Surface) -> f64 {
    match surface {
        Surface::Asphalt | Surface::Kerb => 0.0015,
        Surface::Concrete => 0.002,
        Surface::Cobbles => 0.005,
        Surface::Snow => 0.006,
        Surface::Dirt => 0.009,
        Surface::Grass | Surface::Gravel | Surface::Sand => 0.014,
    }
}

/// The small shapes of the ground at four points. Slopes are along the road and to its left.
pub(super) struct Texture {
    pub height_m: f32x4,
    /// The part of that which the slopes leave out.
    pub grain_m: f32x4,
    pub slope: f32x4,
    pub cross_slope: f32x4,
}

impl Texture {
    #[inline]
    pub fn at(surfaces: [Surface; 4], distance_m: f32x4, offset_m: f32x4) -> Self {
        let lanes = |it: Roughness| f32x4::from_array([it.grain_m, it.grains_per_m, it.lump_m, it.rut_m]);
        let [grain_m, grains_per_m, lump_m, rut_m] = f32x4::transpose(surfaces.map(|it| lanes(roughness(it))));
        let (grain, _) = wave(distance_m * grains_per_m);
        let (rut, rut_rate) = wave(offset_m * (1.0 / RUT_SPACING_M) + distance_m * (1.0 / RUT_WANDER_M));
        let (lump, lump_rate) =
            wave(distance_m * (1.0 / LUMP_LENGTH_M) + offset_m * (1.0 / LUMP_WIDTH_M) + rut * LUMP_SCATTER);
        let rise_per_lump_m = lump_m * lump_rate;
        let rise_per_rut_m = (rut_m + rise_per_lump_m * LUMP_SCATTER) * rut_rate;
        Self {
            height_m: grain_m * grain + lump_m * lump + rut_m * rut,
            grain_m: grain_m * grain,
            slope: rise_per_lump_m * (1.0 / LUMP_LENGTH_M) + rise_per_rut_m * (1.0 / RUT_WANDER_M),
            cross_slope: rise_per_lump_m * (1.0 / LUMP_WIDTH_M) + rise_per_rut_m * (1.0 / RUT_SPACING_M),
        }
    }
}

/// Arches of parabola that pass for a sine, and their rise for each cycle.
#[inline]
fn wave(cycles: f32x4) -> (f32x4, f32x4) {
    // A float this large holds no fraction, so adding it rounds, and in the same way on every processor.
    const ROUNDER: f32 = 12_582_912.0;
    let phase = cycles - ((cycles + ROUNDER) - ROUNDER);
    (phase * (f32x4::splat(8.0) - phase.abs() * 16.0), f32x4::splat(8.0) - phase.abs() * 32.0)
}
