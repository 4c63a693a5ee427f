//! When it rains, and how hard.

use std::ops::Range;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::Forecast;
use crate::base::math::ramp;
use crate::sim::situation::Weather;

const FAIR_CLOUD: f64 = 0.25;
const STEADY_RAIN: f64 = 0.85;
/// Clouds gather this long before a shower, and rain takes this long to set in.
const GATHERING_S: f64 = 45.0;
const SETTING_IN_S: f64 = 20.0;
/// A dry spell and its shower take this share of the race, within these limits.
const CYCLE_SHARE: f64 = 0.9;
const CYCLE_S: [f64; 2] = [240.0, 2400.0];
/// When a shower may begin and end, as shares of its cycle, and how heavy it may be.
const SHOWER: [Range<f64>; 3] = [0.2..0.4, 0.6..0.8, 0.65..1.0];

/// The rain at any time, which follows from the seed alone.
#[derive(Debug)]
pub(super) struct Showers {
    forecast: Forecast,
    cycle_s: f64,
    /// A draw from [`SHOWER`] for each cycle in turn.
    showers: [[f64; 3]; 8],
}

impl Showers {
    pub fn new(forecast: Forecast, seed: u64, race_s: f64) -> Self {
        let mut random = Pcg64Mcg::seed_from_u64(!seed);
        let showers = std::array::from_fn(|_| SHOWER.map(|range| random.random_range(range)));
        Self { forecast, cycle_s: (race_s * CYCLE_SHARE).clamp(CYCLE_S[0], CYCLE_S[1]), showers }
    }

    pub fn at_start(&self) -> Weather {
        let (cloud, rain) = self.sky(0.0);
        Weather { cloud, rain, wetness: rain }
    }

    /// Cloud and rain.
    pub fn sky(&self, time_s: f64) -> (f64, f64) {
        match self.forecast {
            Forecast::Dry => (FAIR_CLOUD, 0.0),
            Forecast::Rain => (1.0, STEADY_RAIN),
            Forecast::Changing => {
                let [begins, ends, heaviness] = self.showers[(time_s / self.cycle_s) as usize % self.showers.len()];
                let within_s = time_s % self.cycle_s;
                let inside_s = (within_s - begins * self.cycle_s).min(ends * self.cycle_s - within_s);
                (ramp(-GATHERING_S, 0.0, inside_s).max(FAIR_CLOUD), heaviness * ramp(0.0, SETTING_IN_S, inside_s))
            }
        }
    }
}
