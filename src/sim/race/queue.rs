//! Starts at intervals: the cars wait in file, roll up to the line, and are counted down.

use super::{PreparedRace, RaceState, placing};
use crate::base::math::smoothstep;
use crate::base::time::{TICK_S, TICKS_PER_SECOND, Tick, ticks};
use crate::sim::situation::{CarId, EventKind, WHEELS};

/// The queue moves up this long after a car has left, and takes this long over it.
const PAUSE_TICKS: Tick = ticks(1.0);
const ROLL_TICKS: Tick = ticks(3.0);
const COUNTDOWN_S: Tick = 3;

/// Whether a car's turn is still to come.
#[inline]
pub(super) fn holds(state: &RaceState, prepared: &PreparedRace, id: CarId) -> bool {
    prepared.interval_ticks.is_some_and(|interval| state.situation.tick < start_tick(state, prepared, id, interval))
}

fn start_tick(state: &RaceState, prepared: &PreparedRace, id: CarId, interval: Tick) -> Tick {
    state.situation.green_tick + prepared.setup.entrants[id].grid_slot as Tick * interval
}

pub(super) fn advance(state: &mut RaceState, prepared: &PreparedRace) {
    let Some(interval) = prepared.interval_ticks else { return };
    let tick = state.situation.tick;
    // The first car goes by the lights.
    if tick <= state.situation.green_tick {
        return;
    }
    for id in state.car_ids() {
        let Some(left_ticks) = start_tick(state, prepared, id, interval).checked_sub(tick) else { continue };
        if left_ticks <= COUNTDOWN_S * TICKS_PER_SECOND && left_ticks.is_multiple_of(TICKS_PER_SECOND) {
            state.announce(EventKind::Countdown { car: id, left_s: (left_ticks / TICKS_PER_SECOND) as u8 });
        }
        let since_last_left = interval - left_ticks % interval;
        if let Some(rolled_ticks) = since_last_left.checked_sub(PAUSE_TICKS).filter(|rolled| *rolled <= ROLL_TICKS) {
            roll_up(state, prepared, id, left_ticks / interval, rolled_ticks);
        }
    }
}

/// The car is carried, so that a player needn't drive it and every run starts from the same spot.
fn roll_up(state: &mut RaceState, prepared: &PreparedRace, id: CarId, cars_ahead: Tick, rolled_ticks: Tick) {
    let slot_after = |ticks: Tick| {
        let rolled = smoothstep(0.0, ROLL_TICKS as f64, ticks as f64);
        placing::queue_slot(&prepared.track, cars_ahead as f64 + 1.0 - rolled)
    };
    let here = slot_after(rolled_ticks);
    let speed_mps = (slot_after(rolled_ticks + 1).distance_m - here.distance_m) / TICK_S;
    let car = &mut state.situation.cars[id];
    placing::place_on_road(car, prepared.model_of(id), &prepared.track, here.distance_m, here.offset_m);
    car.motion.velocity = car.motion.forward * speed_mps;
    car.wheels.tread_mps = [speed_mps as f32; WHEELS];
}
