//! What a race is won by.

use serde::{Deserialize, Serialize};

/// The first car is knocked out of an elimination after this long, and then one more at each interval.
const FIRST_KNOCK_OUT_S: f64 = 35.0;
const KNOCK_OUT_INTERVAL_S: f64 = 18.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Contest {
    /// The first to the flag.
    #[default]
    Race,
    /// The last car is knocked out at intervals, until one is left.
    Elimination,
    /// Places gained in so many seconds, less one for each collision caused. The cars start strung out.
    Passing { for_s: f64 },
    /// Metres of road covered in a slide, by its angle.
    Drift,
    /// Metres flown, and landed cleanly.
    Flight,
    /// Metres in another car's slipstream.
    Tow,
}

impl Contest {
    /// Whether points count, instead of the place.
    pub fn is_scored(self) -> bool {
        !matches!(self, Self::Race | Self::Elimination)
    }

    /// Whether the clock ends it, instead of the line.
    pub fn is_timed(self) -> bool {
        matches!(self, Self::Elimination | Self::Passing { .. })
    }

    /// The race time at which the next car is knocked out, or at which the time is up.
    pub fn deadline_s(self, cars_out: usize) -> Option<f64> {
        match self {
            Self::Elimination => Some(FIRST_KNOCK_OUT_S + KNOCK_OUT_INTERVAL_S * cars_out as f64),
            Self::Passing { for_s } => Some(for_s),
            Self::Race | Self::Drift | Self::Flight | Self::Tow => None,
        }
    }
}
