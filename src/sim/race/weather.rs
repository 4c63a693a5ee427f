//! Moves the rain, the water on the road and the time of day on.

use super::setup::DAY_S;
use super::{PreparedRace, RaceState};
use crate::base::math::approach;
use crate::base::time::{ROBOT_PERIOD_S, seconds};
use crate::sim::situation::{EventKind, Weather};

/// How long the road takes to go from dry to soaked, and back.
const SOAKING_S: f64 = 60.0;
const DRYING_S: f64 = 120.0;

pub(super) fn advance(state: &mut RaceState, prepared: &PreparedRace) {
    let rules = &prepared.setup.rules;
    let situation = &mut state.situation;
    situation.time_of_day_s = (rules.time_of_day_s + seconds(situation.tick) * rules.day_rate) % DAY_S;
    let before = situation.weather;
    let (cloud, rain) = prepared.showers.sky(situation.race_s());
    let step = ROBOT_PERIOD_S / if rain > before.wetness { SOAKING_S } else { DRYING_S };
    situation.weather = Weather { cloud, rain, wetness: approach(before.wetness, rain, step) };
    match (before.rain > 0.0, rain > 0.0) {
        (false, true) => state.announce(EventKind::RainBegan),
        (true, false) => state.announce(EventKind::RainEnded),
        _ => {}
    }
}
