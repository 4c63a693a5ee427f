//! The height of the ground anywhere: the theme's relief, eased into the road and held below it.

use std::f32::consts::TAU;

use glam::{DVec2, FloatExt, Vec2};

use super::relief::{Ground, Lake, Relief};
use crate::render::easing::ease;
use crate::render::site::Site;
use crate::render::trackside::Layout;
use crate::sim::track::{LakeSpec, Level, Side};

/// Within this distance of the barriers, the ground follows the nearest stretch closely.
const NEAR_M: f32 = 56.0;
/// Far from the road, the ground follows at most this many landmarks along it.
const MAX_LANDMARKS: usize = 256;
const LANDMARK_SECTIONS: usize = 14;
/// A survey passes over the distant road this many ribs at a time.
const RIBS_A_GROUP: usize = 32;
/// The ground lies this far below the road, plus a share of the distance between its samples.
const SINK_M: f32 = 0.1;
const SINK_SHARE: f32 = 0.02;

/// A line across the track, over which the ground must stay low.
#[derive(Clone, Copy, Debug)]
struct Rib {
    centre: Vec2,
    forward: Vec2,
    height_m: f32,
    slope: f32,
    cross_slope: f32,
    /// Offsets of the road's right and left edges.
    road_m: [f32; 2],
    /// As `road_m`, out to the barriers and the plots behind them.
    level_m: [f32; 2],
    /// As `road_m`, out to the barriers.
    barrier_m: [f32; 2],
    /// The greatest distance to the next rib, which grows in a bend.
    fan_m: f32,
    is_deck: bool,
}

impl Rib {
    fn new(site: &Site, layout: &Layout, index: usize) -> Self {
        let section = site.section(index);
        let centre = site.point(section.centre, section.height_m);
        let sides = [Side::Right, Side::Left];
        let reach_m = |side| section.edge(side).barrier_m as f32 + layout.margins[index][side].reserved_m;
        let level_m = sides.map(|side| reach_m(side) * side.sign() as f32);
        let spread = 1.0 + section.curvature_per_m.abs() as f32 * level_m[1].max(-level_m[0]);
        Self {
            centre: centre.truncate(),
            forward: section.forward.as_vec2(),
            height_m: centre.z,
            slope: section.slope as f32,
            cross_slope: section.cross_slope as f32,
            road_m: sides.map(|side| (section.edge(side).road_m * side.sign()) as f32),
            level_m,
            barrier_m: sides.map(|side| (section.edge(side).barrier_m * side.sign()) as f32),
            fan_m: site.track().spacing_m as f32 * spread,
            is_deck: section.level == Level::Bridge,
        }
    }

    /// How far a position is ahead of the rib, to its left, and from the nearest part of it.
    fn locate(&self, position: Vec2) -> (f32, f32, f32) {
        let away = position - self.centre;
        let along_m = away.dot(self.forward);
        let offset_m = self.forward.perp_dot(away);
        (along_m, offset_m, Vec2::new(along_m, offset_m - offset_m.clamp(self.level_m[0], self.level_m[1])).length())
    }

    fn height_at(&self, offset_m: f32) -> f32 {
        self.height_m + self.cross_slope * offset_m.clamp(self.road_m[0], self.road_m[1])
    }

    fn half_width_m(&self) -> f32 {
        self.level_m[1].max(-self.level_m[0])
    }
}

pub struct Landscape {
    pub site: Site,
    pub relief: Relief,
    ribs: Vec<Rib>,
    landmarks: Vec<Rib>,
    /// As wide, and as fanned out, as any.
    widest: Rib,
}

impl Landscape {
    pub fn new(site: &Site, layout: &Layout) -> Self {
        let ribs: Vec<Rib> = (0..site.track().sections.len()).map(|index| Rib::new(site, layout, index)).collect();
        let landmarks = ribs.iter().step_by(LANDMARK_SECTIONS.max(ribs.len() / MAX_LANDMARKS)).copied().collect();
        let low_edges =
            ribs.iter().map(|rib| rib.centre.extend(rib.height_at(rib.road_m[0]).min(rib.height_at(rib.road_m[1]))));
        let lowest = low_edges.min_by(|a, b| a.z.total_cmp(&b.z)).unwrap_or_default();
        let most = |measure: fn(&Rib) -> f32| ribs.iter().map(measure).fold(0.0, f32::max);
        let widest = Rib { level_m: [0.0, most(Rib::half_width_m)], fan_m: most(|rib| rib.fan_m), ..ribs[0] };
        let mut landscape = Self { site: site.clone(), relief: Relief::new(site, lowest), ribs, landmarks, widest };
        landscape.relief.lakes = site.spec().lakes.iter().map(|lake| landscape.lake(lake)).collect();
        landscape
    }

    /// Its water lies below all of its rim, and below any road that crosses it.
    fn lake(&self, spec: &LakeSpec) -> Lake {
        const RIM_POINTS: u16 = 48;
        const FREEBOARD_M: f32 = 0.8;
        let centre = self.site.point(DVec2::new(spec.x_m, spec.y_m), 0.0).truncate();
        let radius_m = spec.radius_m as f32;
        let basin_m = radius_m * Lake::BASIN;
        let rim = (0..RIM_POINTS)
            .map(|step| centre + Vec2::from_angle(TAU * f32::from(step) / f32::from(RIM_POINTS)) * basin_m);
        let roads = self
            .ribs
            .iter()
            .filter(|rib| rib.locate(centre).2 < basin_m)
            .map(|rib| rib.height_at(rib.road_m[0]).min(rib.height_at(rib.road_m[1])));
        let lowest_m = rim.map(|point| self.height_m(point)).chain(roads).fold(f32::MAX, f32::min);
        Lake { centre, radius_m, level_m: lowest_m - FREEBOARD_M }
    }

    /// What an object stands on: the road, the water or the land.
    pub fn footing_m(&self, position: Vec2) -> f32 {
        let land_m = || self.height_m(position).max(self.relief.water_level_m(position).unwrap_or(f32::MIN));
        self.site.road_under(position.extend(0.0)).map_or_else(land_m, |road| road.z)
    }

    /// Gathers what is needed to sample the ground within `radius_m` of `centre`, on a grid of `spacing_m`.
    pub fn survey(&self, centre: Vec2, radius_m: f32, spacing_m: f32) -> Survey {
        let stride = ((spacing_m / 8.0) as usize).clamp(1, self.ribs.len() / 8);
        let mut survey = Survey { ribs: Vec::new(), spacing_m, stride: stride as f32 };
        let matters = |rib: &&Rib| rib.centre.distance(centre) < radius_m + survey.reach_m(rib);
        let group_m = (RIBS_A_GROUP * stride) as f32 * self.site.track().spacing_m as f32;
        let range_m = radius_m + survey.reach_m(&self.widest) + group_m;
        let groups = self.ribs.chunks(RIBS_A_GROUP * stride).filter(|group| group[0].centre.distance(centre) < range_m);
        survey.ribs = groups.flat_map(|group| group.iter().step_by(stride)).filter(matters).copied().collect();
        survey
    }

    pub fn height_m(&self, position: Vec2) -> f32 {
        self.survey(position, 0.0, 0.0).ground(self, position).height_m
    }

    /// The general height of the road as seen from afar, and roughly how far away it is.
    fn view(&self, position: Vec2) -> (f32, f32) {
        let mut sum_m = 0.0;
        let mut weights = 0.0;
        let mut gap_m = f32::MAX;
        for landmark in &self.landmarks {
            let range_m = landmark.centre.distance(position);
            let weight = (1.0 + (range_m / 30.0).powi(2)).powi(-2);
            sum_m += weight * landmark.height_m;
            weights += weight;
            gap_m = gap_m.min(range_m - landmark.half_width_m());
        }
        (sum_m / weights, gap_m)
    }
}

/// Two surveys with the same spacing agree exactly wherever both reach.
pub struct Survey {
    ribs: Vec<Rib>,
    spacing_m: f32,
    stride: f32,
}

impl Survey {
    /// Any triangle that reaches over the road beside a rib has all its corners within this distance of the rib.
    fn hold_m(&self, rib: &Rib) -> f32 {
        self.spacing_m * std::f32::consts::SQRT_2 + rib.fan_m * self.stride
    }

    /// Further than this from its centre, a rib has no effect.
    fn reach_m(&self, rib: &Rib) -> f32 {
        rib.half_width_m() + self.hold_m(rib).max(NEAR_M) + 1.0
    }

    /// Gives the same ground as this survey along one line from west to east, and faster.
    pub fn along_row(&self, y: f32) -> Self {
        let ribs = self.ribs.iter().filter(|rib| (rib.centre.y - y).abs() < self.reach_m(rib));
        Self { ribs: ribs.copied().collect(), ..*self }
    }

    /// From the nearest barrier or plot, if that is near.
    pub fn gap_m(&self, position: Vec2) -> f32 {
        self.ribs.iter().map(|rib| rib.locate(position).2 - rib.fan_m * self.stride / 2.0).fold(NEAR_M, f32::min)
    }

    /// Whether the track hides all the ground within one cell of a sample, so that it need not be drawn.
    pub fn is_covered(&self, position: Vec2) -> bool {
        let margin_m = self.spacing_m + 1.0;
        let covers = |rib: &Rib| {
            let (along_m, offset_m, _) = rib.locate(position);
            along_m.abs() < 1.5 && offset_m > rib.barrier_m[0] + margin_m && offset_m < rib.barrier_m[1] - margin_m
        };
        let nears_deck = |rib: &Rib| rib.is_deck && rib.locate(position).2 < 2.0 * margin_m;
        self.ribs.iter().any(covers) && !self.ribs.iter().any(nears_deck)
    }

    pub fn ground(&self, landscape: &Landscape, position: Vec2) -> Ground {
        let mut sum_m = 0.0;
        let mut weights = 0.0;
        let mut near_gap_m = NEAR_M;
        let mut ceiling_m = f32::MAX;
        for rib in &self.ribs {
            let (along_m, offset_m, gap_m) = rib.locate(position);
            let hold_m = self.hold_m(rib);
            // With each corner under the plane of the road, the whole triangle is under it.
            if gap_m < hold_m {
                let lowest_m = rib.height_at(offset_m - hold_m).min(rib.height_at(offset_m + hold_m));
                ceiling_m = ceiling_m.min(lowest_m + rib.slope * along_m);
            }
            if gap_m < NEAR_M && !rib.is_deck {
                let weight = ((NEAR_M - gap_m) / (gap_m + 3.0)).powi(3);
                sum_m += weight * rib.height_at(offset_m);
                weights += weight;
            }
            near_gap_m = near_gap_m.min(gap_m);
        }
        let (far_m, far_gap_m) = landscape.view(position);
        let road_m = (sum_m + far_m / self.stride) / (weights + 1.0 / self.stride);
        let gap_m = near_gap_m.lerp(far_gap_m.max(near_gap_m), ease(NEAR_M / 2.0, NEAR_M, near_gap_m));
        let natural_m = landscape.relief.height_m(position, road_m, gap_m);
        let height_m = (natural_m - SINK_M).min(ceiling_m - SINK_M - SINK_SHARE * self.spacing_m);
        Ground { height_m, rise_m: height_m - road_m, gap_m }
    }
}
