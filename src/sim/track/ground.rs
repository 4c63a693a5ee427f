//! The height, slope and surface of the ground at four points at once, one for each wheel.

use glam::{DVec2, Vec2};
use wide::f32x4;

use super::side::Side;
use super::strips;
use super::surface::Surface;
use super::texture::{self, Texture};
use super::{Place, Track};

/// A kerb rises by the first over the width of the second, and falls again as quickly at its outer edge.
pub const KERB_HEIGHT_M: f32 = 0.03;
pub const KERB_BEVEL_M: f32 = 0.4;
/// Inside a tight corner the sections close up, and at last cross. They count as no closer than this share.
const LEAST_SQUEEZE: f32 = 0.3;

/// Four points near a car.
#[derive(Clone, Copy, Debug)]
pub struct Probe {
    pub position: DVec2,
    /// Of that position.
    pub place: Place,
    /// A level unit direction.
    pub forward: DVec2,
    /// From the position, along `forward` and to its left.
    pub ahead_m: f32x4,
    pub left_m: f32x4,
    /// The answer's heights are measured from this, which keeps them exact on a mountain.
    pub base_m: f64,
}

#[derive(Clone, Copy, Debug)]
pub struct Ground {
    pub height_m: f32x4,
    /// The part of the height that is ribs and stones. A tyre rides over those, so the slopes leave them out.
    pub grain_m: f32x4,
    /// Rise per metre along the probe's `forward`, and to its left. The normal is along `(-ahead, -left, 1)`.
    pub slope_ahead: f32x4,
    pub slope_left: f32x4,
    pub surfaces: [Surface; 4],
    /// Of the road at the probe's place, whatever the points are on.
    pub road: Surface,
}

/// Something to drive on.
pub trait Terrain {
    fn ground(&self, probe: &Probe) -> Ground;
}

/// Where the points are across the road.
struct CrossSection {
    /// The offset up to which the banking counts, since the verges are level.
    banked_m: f32x4,
    /// 1 on the road, and 0 off it.
    on_road: f32x4,
    kerb_m: f32x4,
    kerb_slope: f32x4,
    kerb_cross_slope: f32x4,
    surfaces: [Surface; 4],
}

impl Terrain for Track {
    #[inline(always)]
    fn ground(&self, probe: &Probe) -> Ground {
        let here = &self.strips[probe.place.section];
        let spacing_m = self.spacing_m as f32;
        let strips_per_m = self.strips_per_m as f32;
        let along_road_m = probe.place.distance_m + self.lead_in_m;
        let share = (along_road_m * self.strips_per_m - f64::from(probe.place.section as u32)) as f32;
        let bend_per_m = here.curvature_per_m;
        // A place is measured from the chord between two sections, and the road follows the arc.
        let middle_m = probe.place.offset_m as f32 + bend_per_m * spacing_m * spacing_m * 0.5 * share * (1.0 - share);
        let road = here.forward + here.forward_change * share;
        let heading = probe.forward.as_vec2();
        let Vec2 { x: cos, y: sin } = Vec2::new(road.dot(heading), road.perp_dot(heading));

        // The points in the road's own terms. It turns away under those that are ahead or behind.
        let along_m = probe.ahead_m * cos - probe.left_m * sin;
        let beside_m = probe.ahead_m * sin + probe.left_m * cos + middle_m;
        let stretch = f32x4::ONE / (f32x4::ONE - beside_m * bend_per_m).fast_max(f32x4::splat(LEAST_SQUEEZE));
        let ahead_m = along_m * stretch;
        let turned_rad = ahead_m * bend_per_m;
        let offset_m = beside_m - turned_rad * along_m * 0.5;
        let strips_ahead = ahead_m * strips_per_m + share;
        let (indices, shares) = self.strips_at(probe.place.section, strips_ahead);
        let strips = indices.map(|index| &self.strips[index]);

        let leaves_road =
            offset_m.simd_lt(f32x4::splat(here.road_m[0])) | offset_m.simd_gt(f32x4::splat(here.road_m[1]));
        let (centre_m, centre_rise_m) = strips::follow(strips.map(|strip| strip.height_m), shares);
        let (bank, bank_rise) = strips::follow(strips.map(|strip| strip.cross_slope), shares);
        let base_m = f32x4::from_array(strips.map(|strip| (strip.base_m - probe.base_m) as f32));
        let mut height_m = base_m + centre_m;
        let mut rise_m = centre_rise_m;
        let mut cross_slope = bank;
        let mut banked_m = offset_m;
        let mut surfaces = [here.surface; 4];
        if leaves_road.any() {
            let across = self.cross_section(indices, shares, offset_m);
            height_m += across.kerb_m;
            rise_m += across.kerb_slope;
            cross_slope = bank * across.on_road + across.kerb_cross_slope;
            banked_m = across.banked_m;
            surfaces = across.surfaces;
        } else if !here.is_one_surface {
            surfaces = strips.map(|strip| strip.surface);
        }
        height_m += bank * banked_m;
        let mut slope = (rise_m + bank_rise * banked_m) * strips_per_m;
        let mut grain_m = f32x4::ZERO;
        if surfaces != [Surface::Asphalt; 4] && surfaces.into_iter().any(texture::is_rough) {
            let texture = Texture::at(surfaces, ahead_m + along_road_m as f32, offset_m);
            height_m += texture.height_m;
            grain_m = texture.grain_m;
            slope += texture.slope;
            cross_slope += texture.cross_slope;
        }

        // From the road's direction at each point back to the probe's.
        let slope = slope * stretch;
        let cos_there = turned_rad * sin + cos;
        let sin_there = f32x4::splat(sin) - turned_rad * cos;
        Ground {
            height_m,
            grain_m,
            slope_ahead: slope * cos_there + cross_slope * sin_there,
            slope_left: cross_slope * cos_there - slope * sin_there,
            surfaces,
            road: here.surface,
        }
    }
}

impl Track {
    /// The strips that lie some way ahead of the start of one, and the share of the way along each.
    #[inline]
    fn strips_at(&self, first: usize, ahead: f32x4) -> ([usize; 4], f32x4) {
        // Whole strips are counted from this far back, so that truncating rounds down.
        const BEHIND: usize = 16;
        let count = self.strips.len();
        let from_behind = (ahead + BEHIND as f32).fast_max(f32x4::ZERO).fast_min(f32x4::splat(2.0 * BEHIND as f32));
        let whole = from_behind.fast_trunc_int();
        let steps = whole.to_array().map(|steps| steps as u32 as usize);
        let indices = match first >= BEHIND && first + BEHIND < count {
            true => steps.map(|steps| first + steps - BEHIND),
            false => steps.map(|steps| self.topology().step(first, steps as isize - BEHIND as isize)),
        };
        (indices, from_behind - f32x4::from_i32x4(whole))
    }

    fn cross_section(&self, indices: [usize; 4], shares: f32x4, offset_m: f32x4) -> CrossSection {
        let offsets_m = offset_m.to_array();
        let edges = std::array::from_fn(|point| {
            let side = Side::of(f64::from(offsets_m[point]));
            let from = self.sections[indices[point]].edge(side);
            let to = self.sections[self.next(indices[point])].edge(side);
            f32x4::from_array([from.road_m, to.road_m, from.kerb_width_m, to.kerb_width_m].map(|it| it as f32))
        });
        let [road_from_m, road_to_m, kerb_from_m, kerb_to_m] = f32x4::transpose(edges);
        let road_m = road_from_m + (road_to_m - road_from_m) * shares;
        let past_edge_m = offset_m.abs() - road_m;

        // A kerb grows out of the ground over the strip in which it begins.
        let is_kerb = |width_m: f32x4| width_m.simd_gt(f32x4::ZERO) & f32x4::ONE;
        let growth = is_kerb(kerb_to_m) - is_kerb(kerb_from_m);
        let top_m = (is_kerb(kerb_from_m) + growth * shares) * KERB_HEIGHT_M;
        let half_width_m = kerb_from_m.fast_max(kerb_to_m) * 0.5;
        let past_middle_m = past_edge_m - half_width_m;
        let bevels_in = (half_width_m - past_middle_m.abs()) * (1.0 / KERB_BEVEL_M);
        let profile = bevels_in.fast_max(f32x4::ZERO).fast_min(f32x4::ONE);
        let on_bevel = bevels_in.simd_gt(f32x4::ZERO) & bevels_in.simd_lt(f32x4::ONE);
        CrossSection {
            banked_m: offset_m.fast_max(-road_m).fast_min(road_m),
            on_road: past_edge_m.simd_le(f32x4::ZERO) & f32x4::ONE,
            kerb_m: top_m * profile,
            kerb_slope: growth * profile * KERB_HEIGHT_M,
            kerb_cross_slope: on_bevel & (top_m * (-1.0 / KERB_BEVEL_M)).flipsign(past_middle_m * offset_m),
            surfaces: std::array::from_fn(|point| {
                self.sections[indices[point]].surface_at(f64::from(offsets_m[point]))
            }),
        }
    }
}

/// Endless, even ground through the origin, for measuring a car on.
#[derive(Clone, Copy, Debug, Default)]
pub struct Plane {
    /// Rise per metre along x and y.
    pub gradient: DVec2,
    pub surface: Surface,
}

impl Terrain for Plane {
    #[inline]
    fn ground(&self, probe: &Probe) -> Ground {
        let slope_ahead = f32x4::splat(self.gradient.dot(probe.forward) as f32);
        let slope_left = f32x4::splat(probe.forward.perp_dot(self.gradient) as f32);
        let middle_m = (self.gradient.dot(probe.position) - probe.base_m) as f32;
        let height_m = probe.ahead_m * slope_ahead + probe.left_m * slope_left + middle_m;
        Ground {
            height_m,
            grain_m: f32x4::ZERO,
            slope_ahead,
            slope_left,
            surfaces: [self.surface; 4],
            road: self.surface,
        }
    }
}
