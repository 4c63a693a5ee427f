//! Decides what stands where beside any track, from its geometry alone.

use glam::{Vec3, vec3};

use super::lamps::{self, Lamp};
use super::plot::{Feature, HOARDING_M, Plot, SETBACK_M, footprint, frontage, hides};
use crate::render::dice::Dice;
use crate::render::site::Site;
use crate::sim::track::pit_lane::BOX_LENGTH_M;
use crate::sim::track::{BarrierStyle, BySide, Corner, Level, SECTORS, Side, Theme};

const SLOW_CORNER_M: f64 = 100.0;
const BOARD_DISTANCES_M: [u16; 3] = [50, 100, 150];
const FILLER_SPACING_M: f32 = 90.0;
const ARCH_SPACING_M: f32 = 900.0;
/// A stage draws a crowd at this share of its corners that are this tight.
const WATCHED_CORNER_SHARE: f32 = 0.45;
const WATCHED_CORNER_M: f64 = 45.0;
/// Of the gaps that a circuit would fill, a stage fills this share.
const STAGE_FILLER_SHARE: f32 = 0.25;
/// A smaller object keeps no grandstand away.
const LEAST_CLEARING_M: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Barrier {
    Rail,
    Tyres,
    Wall,
    /// A wall with a catch fence on it.
    Fence,
    Timber,
    /// Open country, with a marker post now and then.
    Posts,
    /// Stakes and tape, which show the outside of a corner and keep a crowd back.
    Tape,
}

/// What lies beside one side of one section.
#[derive(Clone, Copy, Debug)]
pub struct Margin {
    pub barrier: Barrier,
    /// Behind the barrier, the ground is level and bare this far.
    pub reserved_m: f32,
}

impl Margin {
    fn put_up_tape(&mut self) {
        if self.barrier == Barrier::Posts {
            self.barrier = Barrier::Tape;
        }
    }
}

#[derive(Clone, Debug)]
pub struct Layout {
    pub plots: Vec<Plot>,
    /// For each section.
    pub margins: Vec<BySide<Margin>>,
    /// In driving order.
    pub lamps: Vec<Lamp>,
    /// The sections over which the gantries and the arches stand.
    pub spans: Vec<usize>,
    /// Circles that together cover the plots, as centre and radius.
    taken: Vec<(Vec3, f32)>,
    dice: Dice,
}

impl Layout {
    /// For building something that stands by itself.
    pub(super) fn empty() -> Self {
        Self {
            plots: Vec::new(),
            margins: Vec::new(),
            lamps: Vec::new(),
            spans: Vec::new(),
            taken: Vec::new(),
            dice: Dice::new(&[]),
        }
    }

    /// Lays out the pits, the start and the corners. [`fill`](Self::fill) does the rest.
    pub fn new(site: &Site) -> Self {
        let count = site.track().sections.len();
        let margin = |index, side| Margin { barrier: usual_barrier(site, index, side), reserved_m: 0.0 };
        let mut layout = Self {
            plots: Vec::new(),
            margins: (0..count).map(|index| BySide::from_fn(|side| margin(index, side))).collect(),
            lamps: lamps::along(site),
            spans: vec![site.track().start_section],
            taken: site
                .clearings
                .iter()
                .filter(|it| it.1 > LEAST_CLEARING_M)
                .map(|(centre, radius_m)| (centre.extend(0.0), *radius_m))
                .collect(),
            dice: Dice::new(&[count as i64]),
        };
        if site.track().is_open {
            layout.lay_timing_points(site);
            return layout;
        }
        layout.lay_pits(site);
        for along_m in [-10.0, -50.0, 30.0, -90.0, 70.0, -130.0] {
            for side in Side::BOTH {
                layout.add_if_it_fits(site, Feature::Grandstand, site.track().place_at(along_m, 0.0).section, side);
            }
        }
        layout
    }

    /// Lays out the corners that begin among these sections, and then fills the gaps.
    pub fn fill(&mut self, site: &Site, sections: std::ops::Range<usize>) {
        let track = site.track();
        for corner in track.corners.iter().filter(|it| sections.contains(&track.place_at(it.entry_m, 0.0).section)) {
            if track.is_open { self.lay_stage_corner(site, corner) } else { self.lay_corner(site, corner) }
        }
        let arch_spacing = site.sections_in(ARCH_SPACING_M).min(track.sections.len());
        for (index, side) in sections.flat_map(|index| Side::BOTH.map(|side| (index, side))) {
            if index % site.sections_in(FILLER_SPACING_M) == 0
                && (!track.is_open || self.dice.chance(STAGE_FILLER_SHARE))
            {
                let feature = self.dice.pick(&[Feature::Spectators, Feature::Camp, Feature::MarshalPost]);
                if self.dice.chance(0.4) {
                    self.add_if_it_fits(site, feature, index, side);
                }
                if self.dice.chance(0.5) && track.has_barriers {
                    let step = site.sections_in(HOARDING_M);
                    (1..4).for_each(|board| self.add_sign(site, Feature::Hoarding, index + (board + 2) * step, side));
                }
            }
            let is_built_up = track.theme == Theme::City && index % 3 == 0 && self.dice.chance(track.scenery as f32);
            if is_built_up && !is_inside_corner(site, index, side) {
                self.add_if_it_fits(site, Feature::Townhouse, index, side);
            }
            if index % arch_spacing == arch_spacing / 2 && side == Side::Left && !track.is_open {
                self.add_sign(site, Feature::Arch, index, side);
            }
        }
    }

    /// Puts up the barriers that the track's file asks for. Call it last. A bridge and the pits keep their walls.
    pub fn restyle_barriers(&mut self, site: &Site) {
        for spec in &site.spec().barrier_styles {
            let barrier = match spec.style {
                BarrierStyle::Rail => Barrier::Rail,
                BarrierStyle::Tyres => Barrier::Tyres,
                BarrierStyle::Wall => Barrier::Wall,
                BarrierStyle::Fence => Barrier::Fence,
                BarrierStyle::Timber => Barrier::Timber,
            };
            for (index, side) in site.track().beside(spec.span()) {
                if !matches!(usual_barrier(site, index, side), Barrier::Wall | Barrier::Posts) {
                    self.margins[index][side].barrier = barrier;
                }
            }
        }
    }

    /// The section and side of each hut.
    pub fn marshal_posts(&self) -> impl Iterator<Item = (usize, Side)> {
        self.plots.iter().filter(|plot| plot.feature == Feature::MarshalPost).map(|plot| (plot.section, plot.side))
    }

    /// How brightly the floodlights around a section shine on a point, from 0 to 1.
    pub fn floodlight(&self, point: Vec3, section: usize) -> f32 {
        lamps::floodlight(&self.lamps, point, section)
    }

    fn lay_pits(&mut self, site: &Site) {
        let Some(pit) = site.track().pit_lane else { return };
        let section_at = |along_m: f64| site.track().place_at(pit.entry_m + along_m, 0.0).section;
        let last_m = pit.box_along_m(0) + BOX_LENGTH_M;
        let garages = (0..pit.box_count()).map(|number| (Feature::Garage(number), pit.box_along_m(number)));
        let wanted = garages.chain([(Feature::ControlTower, last_m + 2.0)]);
        let plots = wanted.map(|(feature, along_m)| Plot { feature, section: section_at(along_m), side: pit.side });
        for plot in plots.filter(|plot| self.fits(site, plot)).collect::<Vec<_>>() {
            self.add_plot(site, plot);
        }
    }

    /// A stage's start, splits and finish.
    fn lay_timing_points(&mut self, site: &Site) {
        let track = site.track();
        let at = |distance_m: f64| track.place_at(distance_m, 0.0).section;
        self.spans.push(track.finish_section());
        for side in Side::BOTH {
            for split in 1..SECTORS {
                let split_m = track.length_m * split as f64 / SECTORS as f64;
                self.add_sign(site, Feature::SplitBoard(split), at(split_m), side);
                self.add_if_it_fits(site, Feature::MarshalPost, at(split_m + 8.0), side);
            }
            for line_m in [0.0, track.length_m] {
                for along_m in [-14.0, 14.0, 38.0] {
                    self.add_if_it_fits(site, Feature::Spectators, at(line_m + along_m), side);
                }
                self.add_if_it_fits(site, Feature::Camp, at(line_m - 48.0), side);
                for along_m in [-32.0, 52.0, 62.0] {
                    self.add_sign(site, Feature::Hoarding, at(line_m + along_m), side);
                }
            }
        }
    }

    fn lay_stage_corner(&mut self, site: &Site, corner: &Corner) {
        if corner.radius_m > WATCHED_CORNER_M {
            return;
        }
        let track = site.track();
        let outside = corner.inside.opposite();
        let at = |share: f64| track.place_at(corner.entry_m + corner.length_m * share, 0.0).section;
        self.add_sign(site, Feature::Chevrons, at(0.5), outside);
        for index in track.sections_along(corner.entry_m, corner.length_m) {
            self.margins[index][outside].put_up_tape();
        }
        if self.dice.chance(WATCHED_CORNER_SHARE) {
            self.add_if_it_fits(site, Feature::Spectators, at(0.1), outside);
            self.add_if_it_fits(site, Feature::Spectators, at(0.9), outside);
        }
    }

    fn lay_corner(&mut self, site: &Site, corner: &Corner) {
        let track = site.track();
        let outside = corner.inside.opposite();
        let at = |past_entry_m: f64| track.place_at(corner.entry_m + past_entry_m, 0.0).section;
        if corner.radius_m < SLOW_CORNER_M {
            for distance_m in BOARD_DISTANCES_M {
                let mut approach =
                    track.sections_along(corner.entry_m - f64::from(distance_m) - 30.0, f64::from(distance_m) + 20.0);
                if approach.all(|index| site.section(index).curvature_per_m.abs() < 0.5 / SLOW_CORNER_M) {
                    self.add_sign(site, Feature::BrakingBoard(distance_m), at(-f64::from(distance_m)), outside);
                }
            }
            for share in [0.3, 0.5, 0.7] {
                self.add_sign(site, Feature::Chevrons, at(corner.length_m * share), outside);
            }
            for index in track.sections_along(corner.entry_m, corner.length_m * 0.9) {
                let barrier = &mut self.margins[index][outside].barrier;
                if *barrier == Barrier::Rail {
                    *barrier = Barrier::Tyres;
                }
            }
        }
        let is_circuit = !site.section(at(0.0)).surface.is_loose();
        let crowd = if is_circuit && self.dice.chance(0.55) { Feature::Grandstand } else { Feature::Spectators };
        self.add_if_it_fits(site, crowd, at(corner.length_m * 0.85), outside);
        self.add_if_it_fits(site, Feature::Spectators, at(corner.length_m * 0.2), outside);
        self.add_if_it_fits(site, Feature::MarshalPost, at(-12.0), corner.inside);
    }

    /// Adds a sign, which stands on the barrier itself.
    fn add_sign(&mut self, site: &Site, feature: Feature, section: usize, side: Side) {
        let section = site.step(section, 0);
        let here = site.section(section);
        let sides = if feature == Feature::Arch { &Side::BOTH[..] } else { &[side] };
        if here.level == Level::Ground && sides.iter().all(|side| here.edge(*side).apron_m == 0.0) {
            let plot = Plot { feature, section, side };
            if feature == Feature::Hoarding && self.plots.iter().any(|board| hides(site, &plot, board)) {
                return;
            }
            if matches!(feature, Feature::BrakingBoard(_)) {
                self.plots.retain(|advert| !hides(site, advert, &plot));
            }
            self.plots.push(plot);
            self.spans.extend((feature == Feature::Arch).then_some(section));
        }
    }

    fn add_if_it_fits(&mut self, site: &Site, feature: Feature, section: usize, side: Side) {
        let plot = Plot { feature, section, side };
        if self.fits(site, &plot) {
            self.add_plot(site, plot);
        }
    }

    fn fits(&self, site: &Site, plot: &Plot) -> bool {
        const MAX_RISE_M: f32 = 2.2;
        let foot = site.barrier(plot.section, plot.side);
        let is_level = |index| {
            site.section(index).level == Level::Ground && (site.barrier(index, plot.side).z - foot.z).abs() < MAX_RISE_M
        };
        let is_free = |(centre, radius_m): (Vec3, f32)| {
            self.taken.iter().rev().all(|other| other.0.truncate().distance(centre.truncate()) >= radius_m + other.1)
        };
        let [length_m, depth_m] = plot.feature.size_m().unwrap_or_default();
        let placement = site.behind_barrier(plot.section, plot.side);
        let mut outline = [-0.5, -0.25, 0.0, 0.25, 0.5].into_iter().flat_map(|along| {
            [0.0, 0.5, 1.0]
                .map(|back| placement.transform_point3(vec3(along * length_m, SETBACK_M + back * depth_m, 0.0)))
        });
        frontage(site, plot).all(is_level)
            && footprint(site, plot).all(is_free)
            && outline.all(|point| site.is_off_track(point))
    }

    fn add_plot(&mut self, site: &Site, plot: Plot) {
        let [_, depth_m] = plot.feature.size_m().unwrap_or_default();
        for index in frontage(site, &plot) {
            let margin = &mut self.margins[index][plot.side];
            margin.reserved_m = margin.reserved_m.max(SETBACK_M + depth_m);
            if plot.feature == Feature::Spectators {
                margin.put_up_tape();
            }
            if plot.feature == Feature::Grandstand && margin.barrier == Barrier::Rail {
                margin.barrier = Barrier::Fence;
            }
        }
        self.taken.extend(footprint(site, &plot));
        self.plots.push(plot);
    }
}

/// A building there would hide the road ahead.
fn is_inside_corner(site: &Site, index: usize, side: Side) -> bool {
    const REACH_M: f64 = 24.0;
    let mut nearby = site.track().sections_along(site.track().distance_of(index) - REACH_M, 2.0 * REACH_M);
    nearby.any(|other| site.section(other).curvature_per_m * side.sign() > 2.0 / SLOW_CORNER_M)
}

fn usual_barrier(site: &Site, index: usize, side: Side) -> Barrier {
    let section = site.section(index);
    if section.level != Level::Ground || section.edge(side).apron_m > 0.0 {
        Barrier::Wall
    } else if !site.track().has_barriers {
        Barrier::Posts
    } else if site.track().theme == Theme::City || section.cross_slope * side.sign() > 0.14 {
        Barrier::Fence
    } else if section.surface.is_loose() {
        Barrier::Timber
    } else {
        Barrier::Rail
    }
}
