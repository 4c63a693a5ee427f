//! The order in which things happen in a tick.

use super::{Fixture, RaceState, conduct, finish, incidents, pits, standings, start, timing, weather};
use crate::base::time::ROBOT_PERIOD_S;
use crate::car::Controls;
use crate::physics::{self, Ground, PhysicsLevel, Trim, condition};
use crate::situation::{Phase, PitStatus, Status};

/// A car that is out of the race rolls to a stop on this much brake.
const PARKING_BRAKE: f64 = 0.4;

/// 500 times a second.
pub(super) fn tick(state: &mut RaceState, fixture: &Fixture) {
    state.situation.tick += 1;
    start::run_lights(state);
    drive_cars(state, fixture);
    incidents::resolve_contacts(state, fixture);
    timing::follow_cars(state, fixture);
}

/// 50 times a second, just before the robots read the situation.
pub(super) fn slow_tick(state: &mut RaceState, fixture: &Fixture) {
    weather::advance(state, fixture);
    pits::attend(state, fixture);
    incidents::watch(state, fixture);
    standings::sort(state, fixture);
    conduct::judge(state, fixture);
    finish::watch(state, fixture);
    state.contacts.find_neighbours(&state.situation, &fixture.track, |car| fixture.model_of(car));
    if fixture.setup.rules.slipstream {
        physics::update_slipstream(&mut state.situation, &fixture.track);
    }
    wear_cars(state, fixture);
    refresh_trims(state, fixture);
}

/// Carries out what the robots decided ten ticks ago.
pub(super) fn obey_robots(state: &mut RaceState, fixture: &Fixture) {
    for id in state.car_ids() {
        let (car, decision) = (&mut state.situation.cars[id], *state.robots[id].decision());
        if state.records[id].is_driven_by_player() {
            continue;
        }
        if matches!(car.progress.status, Status::Retired | Status::Disqualified) {
            car.controls = Controls { steer: decision.controls.steer, brake: PARKING_BRAKE, ..Controls::default() };
            continue;
        }
        car.controls = decision.controls;
        car.pit.order = decision.pit_order.unwrap_or(car.pit.order);
        if decision.reset {
            incidents::reset(state, fixture, id);
        }
    }
}

fn drive_cars(state: &mut RaceState, fixture: &Fixture) {
    let (on_grid, rules) = (matches!(state.situation.phase, Phase::Lights(_)), &fixture.setup.rules);
    for ((car, record), entry) in state.situation.cars.iter_mut().zip(&mut state.records).zip(&fixture.field.entries) {
        // Only a driver who works the gears can jump the start.
        let held = on_grid && (car.assists.automatic_gears || !rules.penalties)
            || matches!(car.pit.status, PitStatus::Serviced { .. });
        if let Some(seat) = record.seat.as_mut().filter(|seat| !seat.autopilot) {
            car.controls = seat.ramps.controls(&seat.input, car, &entry.model, !held);
            pits::limit_speed(car, &fixture.track);
        }
        if entry.fuel_rate > 0.0 && car.condition.fuel_l <= 0.0 && car.progress.status == Status::Running {
            car.controls.throttle = 0.0;
        }
        let ground = Ground::under(car, &entry.model, &fixture.track);
        physics::step(car, &entry.model, &record.trim, &ground, held);
    }
}

fn wear_cars(state: &mut RaceState, fixture: &Fixture) {
    let (rules, wetness) = (&fixture.setup.rules, state.situation.weather.wetness);
    if matches!(state.situation.phase, Phase::Lights(_)) {
        return;
    }
    let running = state.situation.cars.iter_mut().zip(&fixture.field.entries);
    for (car, entry) in running.filter(|(car, _)| car.progress.status == Status::Running) {
        condition::burn_fuel(car, &entry.model, ROBOT_PERIOD_S * entry.fuel_rate);
        condition::wear_tyres(car, wetness, ROBOT_PERIOD_S * rules.wear_rate);
        if rules.physics == PhysicsLevel::Detailed {
            condition::heat_tyres(car, wetness, ROBOT_PERIOD_S);
        }
    }
}

pub(super) fn refresh_trims(state: &mut RaceState, fixture: &Fixture) {
    let (level, wetness) = (fixture.setup.rules.physics, state.situation.weather.wetness);
    for ((car, record), entry) in state.situation.cars.iter_mut().zip(&mut state.records).zip(&fixture.field.entries) {
        record.trim = Trim::refresh(car, &entry.model, level, wetness);
    }
}
