//! Notices when a car leaves the ground, and how it comes down.

use wide::f32x4;

use super::footing::Footing;
use super::suspension::Loads;
use crate::base::time::{TICK_S, ticks};
use crate::sim::situation::Wheels;

/// A shorter hop is no flight.
const SHORTEST_FLIGHT_TICKS: u16 = ticks(0.1) as u16;

/// The end of a flight, or the roof meeting the ground.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Landing {
    /// Into the ground, along its normal.
    pub closing_mps: f64,
    /// From 0 when flat on its wheels, through 0.5 at 30° from that, to 1 on its side or roof.
    pub askew: f64,
    pub flight_s: f64,
}

/// Keeps count of a flight, and reports its end. `roof_mps` is how fast the roof meets the ground, if it does.
#[inline]
pub(super) fn note_contact(
    wheels: &mut Wheels,
    footing: &Footing,
    loads: &Loads,
    flying: bool,
    roof_mps: Option<f32>,
) -> Option<Landing> {
    let flown_ticks = wheels.flight_ticks;
    let was_scraping = wheels.scraping;
    wheels.scraping = roof_mps.is_some() || loads.floor_n.simd_gt(f32x4::ZERO).any();
    wheels.flight_ticks = if flying && roof_mps.is_none() { flown_ticks.saturating_add(1) } else { 0 };
    let flight_ends = wheels.flight_ticks == 0 && flown_ticks >= SHORTEST_FLIGHT_TICKS;
    (flight_ends || roof_mps.is_some() && !was_scraping).then(|| {
        let normal = &footing.wheels.normal;
        let closing_mps = roof_mps.unwrap_or(-normal.along(footing.attitude.velocity).as_array()[0]);
        let upright = normal.z.as_array()[0].clamp(0.0, 1.0);
        Landing {
            closing_mps: f64::from(closing_mps.max(0.0)),
            askew: f64::from((1.0 - upright * upright).sqrt()),
            flight_s: f64::from(flown_ticks) * TICK_S,
        }
    })
}
