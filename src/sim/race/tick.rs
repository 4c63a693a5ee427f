//! The order in which things happen in a tick.

use super::{
    PreparedRace, RaceState, blame, conduct, finish, hazards, incidents, passes, pedal_help, pits, queue, scoring,
    standings, start, timing, weather,
};
use crate::base::time::ROBOT_PERIOD_S;
use crate::sim::car::Controls;
use crate::sim::physics::{self, Footing, PhysicsLevel, condition};
use crate::sim::situation::{CarId, CarStatus, Phase, PitStatus};

/// A car that is out of the race rolls to a stop on this much brake.
const PARKING_BRAKE: f64 = 0.4;

/// 500 times a second.
pub(super) fn tick(state: &mut RaceState, prepared: &PreparedRace) {
    state.situation.tick += 1;
    start::run_lights(state);
    state.car_ids().for_each(|id| drive_car(state, prepared, id));
    queue::advance(state, prepared);
    incidents::resolve_contacts(state, prepared);
    timing::follow_cars(state, prepared);
}

/// 50 times a second, just before the robots read the situation.
pub(super) fn slow_tick(state: &mut RaceState, prepared: &PreparedRace) {
    weather::advance(state, prepared);
    pits::update(state, prepared);
    incidents::update(state, prepared);
    standings::sort(state, prepared);
    hazards::update(state, prepared);
    passes::judge(state, prepared);
    blame::watch(state, prepared);
    conduct::judge(state, prepared);
    scoring::update(state, prepared);
    finish::update(state, prepared);
    state.contacts.find_neighbours(&state.situation, &prepared.track, |car| prepared.model_of(car));
    if prepared.setup.rules.slipstream {
        physics::update_slipstream(&mut state.situation, &prepared.track);
    }
    wear_cars(state, prepared);
    state.refresh_factors(prepared);
}

/// Carries out what the robots decided ten ticks ago.
pub(super) fn apply_robot_decisions(state: &mut RaceState, prepared: &PreparedRace) {
    for id in state.car_ids() {
        let car = &mut state.situation.cars[id];
        let decision = *state.robots[id].decision();
        if state.records[id].is_driven_by_player() {
            continue;
        }
        if matches!(car.progress.status, CarStatus::Retired | CarStatus::Disqualified) {
            car.controls = Controls { steer: decision.controls.steer, brake: PARKING_BRAKE, ..Controls::default() };
            continue;
        }
        car.controls = decision.controls;
        car.assists = decision.assists;
        car.pit.order = decision.pit_order.unwrap_or(car.pit.order);
        if decision.reset {
            incidents::reset(state, prepared, id);
        }
    }
}

#[inline]
fn drive_car(state: &mut RaceState, prepared: &PreparedRace, id: CarId) {
    let on_grid = matches!(state.situation.phase, Phase::Lights(_));
    let is_queuing = queue::holds(state, prepared, id);
    let track = &prepared.track;
    let entry = &prepared.field.entries[id];
    let car = &mut state.situation.cars[id];
    let record = &mut state.records[id];
    // Only a driver who works the gears can jump the start.
    let held = on_grid && (car.assists.automatic_gears || !prepared.setup.rules.penalties)
        || is_queuing
        || matches!(car.pit.status, PitStatus::Serviced { .. });
    if let Some(seat) = record.seat.as_mut().filter(|seat| !seat.autopilot) {
        let road = track.sections[car.place.section].surface;
        let input = if on_grid { seat.input } else { pedal_help::work(seat.input, car, id, &entry.plan, track) };
        car.controls = seat.ramps.controls(&input, car, &entry.model, road, !held);
        pits::limit_speed(car, track);
    }
    if entry.fuel_rate > 0.0 && car.condition.fuel_l <= 0.0 && car.progress.status == CarStatus::Running {
        car.controls.throttle = 0.0;
    }
    let footing = Footing::of(car, &entry.model, track);
    if let Some(landing) = physics::step(car, &entry.model, &record.factors, (track, &footing), held) {
        incidents::land(state, prepared, id, landing);
    }
}

fn wear_cars(state: &mut RaceState, prepared: &PreparedRace) {
    let rules = &prepared.setup.rules;
    let wetness = state.situation.weather.wetness;
    if matches!(state.situation.phase, Phase::Lights(_)) {
        return;
    }
    let race_s = state.situation.race_s();
    let cars = state.situation.cars.iter_mut().zip(&prepared.field.entries);
    for (car, entry) in cars.filter(|(car, entry)| car.progress.status == CarStatus::Running && race_s >= entry.start_s)
    {
        condition::burn_fuel(car, &entry.model, ROBOT_PERIOD_S * entry.fuel_rate);
        condition::recover_charge(car, &entry.model, ROBOT_PERIOD_S * entry.fuel_rate);
        condition::wear_tyres(car, wetness, ROBOT_PERIOD_S * rules.wear_rate);
        if rules.physics == PhysicsLevel::Detailed {
            condition::heat_tyres(car, wetness, ROBOT_PERIOD_S);
        }
    }
}
