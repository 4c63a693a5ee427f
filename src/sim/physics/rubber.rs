//! What each kind of tyre is good at.

use crate::base::math::lerp;
use crate::sim::car::Compound;
use crate::sim::track::Surface;

/// The rally tyre's grip as a share of any other's.
const RALLY_LOOSE_GRIP: f64 = 1.18;
const RALLY_PAVED_GRIP: f64 = 0.88;

pub(super) struct Rubber {
    dry_grip: f64,
    soaked_grip: f64,
    /// How fast a dry road and a soaked one wear it.
    pub harshness: [f64; 2],
    pub life: f64,
    best_c: f64,
}

pub(super) fn rubber(compound: Compound) -> Rubber {
    match compound {
        Compound::Soft => Rubber { dry_grip: 1.0, soaked_grip: 0.6, harshness: [1.0, 0.5], life: 1.0, best_c: 85.0 },
        Compound::Hard => Rubber { dry_grip: 0.972, soaked_grip: 0.57, harshness: [1.0, 0.5], life: 2.0, best_c: 88.0 },
        Compound::Wet => Rubber { dry_grip: 0.87, soaked_grip: 0.78, harshness: [2.5, 0.8], life: 1.2, best_c: 60.0 },
        Compound::Rally => Rubber { dry_grip: 1.0, soaked_grip: 0.8, harshness: [1.2, 0.7], life: 1.6, best_c: 60.0 },
    }
}

/// A new tyre's grip as a share of a soft one's in the dry, before [`tread_grip`].
pub fn compound_grip(compound: Compound, wetness: f64) -> f64 {
    let rubber = rubber(compound);
    lerp(rubber.dry_grip, rubber.soaked_grip, wetness)
}

/// How long a compound lasts, as a multiple of the soft one.
pub fn compound_life(compound: Compound) -> f64 {
    rubber(compound).life
}

pub fn best_temperature_c(compound: Compound) -> f64 {
    rubber(compound).best_c
}

/// What a tyre's tread adds to or takes from its grip on a surface.
#[inline]
pub fn tread_grip(compound: Compound, surface: Surface) -> f64 {
    match (compound, surface.is_loose()) {
        (Compound::Rally, true) => RALLY_LOOSE_GRIP,
        (Compound::Rally, false) => RALLY_PAVED_GRIP,
        _ => 1.0,
    }
}
