//! The grid and the lights.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::car_record::{CarRecord, PlayerSeat};
use super::placing::{first_slot, place_on_road};
use super::{MAX_LAPS, PreparedRace, RaceState, standings};
use crate::base::time::{Tick, ticks};
use crate::sim::physics::Contacts;
use crate::sim::physics::condition::{FUEL_L_PER_J, fit_tyres};
use crate::sim::robot::{Robot, best_compound};
use crate::sim::situation::{CarId, CarSituation, EventKind, Phase, START_LIGHTS, Situation};

const FIRST_LIGHT_TICK: Tick = ticks(0.8);
const LIGHT_STEP_TICKS: Tick = ticks(0.5);
/// All five lights stay on for a time that can't be learnt.
const HOLD_TICKS: std::ops::Range<Tick> = ticks(0.5)..ticks(1.1);
/// Cars carry fuel for the distance times this, and one lap more.
const FUEL_MARGIN: f64 = 1.12;
/// The plan knows nothing of a launch or a spin, which in a very short race burn more than the laps do.
/// So every car carries enough for this long at full power.
const LEAST_FUEL_S: f64 = 60.0;
/// A player may spend a while flat out on the grass or along a wall, and must not run dry for it.
const PLAYER_FUEL_MARGIN: f64 = 1.6;
const PLAYER_RESERVE_TANK_SHARE: f64 = 0.12;
/// Past this much racing at the rate of wear, cars start on hard tyres.
const SOFT_STINT_M: f64 = 90_000.0;

/// The race before its first tick.
pub(super) fn first_state(prepared: &PreparedRace) -> RaceState {
    let entrants = &prepared.setup.entrants;
    let seat = |assists| PlayerSeat { assists, ..PlayerSeat::default() };
    let records = entrants.iter().map(|entrant| CarRecord { seat: entrant.player.map(seat), ..CarRecord::default() });
    let mut state = RaceState {
        situation: grid(prepared),
        records: records.collect(),
        robots: (0..entrants.len()).map(|car| Robot::new(car, prepared.setup.seed)).collect(),
        contacts: Contacts::default(),
        flag_s: None,
        outbox: Vec::new(),
        overtakes: Vec::new(),
    };
    standings::sort(&mut state, prepared);
    state.refresh_factors(prepared);
    state
}

fn grid(prepared: &PreparedRace) -> Situation {
    let setup = &prepared.setup;
    let count = prepared.setup.entrants.len();
    let last_light_tick = FIRST_LIGHT_TICK + LIGHT_STEP_TICKS * Tick::from(START_LIGHTS - 1);
    let hold_ticks = Pcg64Mcg::seed_from_u64(setup.seed).random_range(HOLD_TICKS);
    let weather = prepared.showers.at_start();
    Situation {
        green_tick: if setup.has_standing_start() { last_light_tick + hold_ticks } else { 1 },
        weather,
        time_of_day_s: setup.rules.time_of_day_s,
        cars: (0..count).map(|id| starting_car(prepared, id, weather.wetness)).collect(),
        standings: (0..count).collect(),
        road_order: (0..count).collect(),
        ..Situation::default()
    }
}

fn starting_car(prepared: &PreparedRace, id: CarId, wetness: f64) -> CarSituation {
    let setup = &prepared.setup;
    let track = &prepared.track;
    let entrant = &prepared.setup.entrants[id];
    let slot = first_slot(prepared, id);
    let mut car =
        CarSituation { assists: entrant.player.unwrap_or_default(), setup: entrant.setup, ..CarSituation::default() };
    car.drivetrain.gear = i8::from(car.assists.automatic_gears || !setup.is_mass_start());
    car.progress.lap_started_s = prepared.start_s(id);
    entrant.damage.deal_to(&mut car.condition);
    car.drivetrain.rpm = prepared.spec_of(id).engine.idle_rpm;

    let laps = f64::from(setup.session.laps().unwrap_or(MAX_LAPS)) - slot.distance_m / track.length_m;
    car.condition.fuel_l = starting_fuel_l(prepared, id, laps);
    let long_stint = setup.session.is_race() && laps * track.length_m * setup.rules.wear_rate > SOFT_STINT_M;
    fit_tyres(&mut car, entrant.setup.tyres.unwrap_or(best_compound(track, wetness, long_stint)));
    car.pit.order.tyres = Some(car.condition.compound);
    place_on_road(&mut car, prepared.model_of(id), track, slot.distance_m, slot.offset_m);
    car
}

fn starting_fuel_l(prepared: &PreparedRace, id: CarId, laps: f64) -> f64 {
    let entry = &prepared.field.entries[id];
    let spec = prepared.spec_of(id);
    let chosen_share = prepared.setup.entrants[id].setup.fuel_share;
    // A battery weighs the same when it is full.
    if let Some(share) = chosen_share.or(spec.engine.is_electric().then_some(1.0)).filter(|_| entry.fuel_rate > 0.0) {
        return share * spec.capacity_l();
    }
    let (margin, reserve_l) = match prepared.setup.entrants[id].player.is_some() && entry.fuel_rate > 0.0 {
        true => (PLAYER_FUEL_MARGIN, spec.capacity_l() * PLAYER_RESERVE_TANK_SHARE),
        false => (FUEL_MARGIN, 0.0),
    };
    let planned_l = prepared.fuel_per_lap_l(id) * (laps * margin + 1.0) + reserve_l;
    let least_l = spec.engine.peak_power_kw() * 1e3 * LEAST_FUEL_S * FUEL_L_PER_J * entry.fuel_rate;
    planned_l.max(least_l).min(spec.capacity_l())
}

pub(super) fn run_lights(state: &mut RaceState) {
    let (tick, Phase::Lights(lit)) = (state.situation.tick, state.situation.phase) else { return };
    if tick >= state.situation.green_tick {
        state.situation.phase = Phase::Racing;
        state.announce(EventKind::Green);
    } else if lit < START_LIGHTS && tick >= FIRST_LIGHT_TICK + LIGHT_STEP_TICKS * Tick::from(lit) {
        state.situation.phase = Phase::Lights(lit + 1);
        state.announce(EventKind::Light(lit + 1));
    }
}
