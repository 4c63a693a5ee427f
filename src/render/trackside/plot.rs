//! One thing beside the track, and the room that it takes.

use glam::{Vec3, vec3};

use crate::render::site::Site;
use crate::sim::track::Side;
use crate::sim::track::pit_lane::BOX_LENGTH_M;

/// Plots begin this far behind the barrier.
pub const SETBACK_M: f32 = 2.0;
pub const HOARDING_M: f32 = 10.0;
/// No advert stands within this distance before one.
const BOARD_SIGHT_M: f64 = 70.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Feature {
    Grandstand,
    Spectators,
    Camp,
    MarshalPost,
    Townhouse,
    /// Behind the pit box of this number.
    Garage(usize),
    ControlTower,
    BrakingBoard(u16),
    Chevrons,
    Hoarding,
    /// An advertising bridge over the road.
    Arch,
    /// Numbered from 1.
    SplitBoard(usize),
}

impl Feature {
    /// The length and depth of the level ground that it needs. Signs need none.
    pub fn size_m(self) -> Option<[f32; 2]> {
        match self {
            Self::Grandstand => Some([36.0, 11.0]),
            Self::Spectators => Some([20.0, 5.0]),
            Self::Camp => Some([26.0, 13.0]),
            Self::MarshalPost => Some([4.0, 3.0]),
            Self::Townhouse => Some([18.0, 17.0]),
            Self::Garage(_) => Some([BOX_LENGTH_M as f32, 9.0]),
            Self::ControlTower => Some([9.0, 9.0]),
            Self::BrakingBoard(_) | Self::Chevrons | Self::Hoarding | Self::Arch | Self::SplitBoard(_) => None,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Plot {
    pub feature: Feature,
    pub section: usize,
    pub side: Side,
}

/// Whether an advert would stand between a driver and a board that must be read.
pub fn hides(site: &Site, advert: &Plot, board: &Plot) -> bool {
    let track = site.track();
    let ahead_m = || track.gap_m(track.distance_of(advert.section), track.distance_of(board.section));
    advert.feature == Feature::Hoarding
        && matches!(board.feature, Feature::BrakingBoard(_))
        && advert.side == board.side
        && (-f64::from(HOARDING_M)..BOARD_SIGHT_M).contains(&ahead_m())
}

/// The sections in front of a plot.
pub fn frontage(site: &Site, plot: &Plot) -> impl Iterator<Item = usize> + use<> {
    let length_m = f64::from(plot.feature.size_m().unwrap_or_default()[0]);
    site.track().sections_along(site.track().distance_of(plot.section) - length_m / 2.0, length_m)
}

/// Circles that together cover a plot, as centre and radius.
pub fn footprint(site: &Site, plot: &Plot) -> impl Iterator<Item = (Vec3, f32)> + use<> {
    let [length_m, depth_m] = plot.feature.size_m().unwrap_or_default();
    let placement = site.behind_barrier(plot.section, plot.side);
    let count = (length_m / depth_m).round().max(1.0);
    (0..count as usize).map(move |index| {
        let along_m = ((index as f32 + 0.5) / count - 0.5) * length_m;
        (placement.transform_point3(vec3(along_m, SETBACK_M + depth_m / 2.0, 0.0)), length_m / count * 0.5)
    })
}
