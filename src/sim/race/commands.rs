//! Carries out commands.

use super::car_record::PlayerSeat;
use super::{PreparedRace, RaceState, finish, incidents};
use crate::sim::car::{Assists, PitOrder, Setup};
use crate::sim::physics;
use crate::sim::situation::{CarId, CarStatus, Command, Phase, PitStatus, Retirement};

pub(super) fn apply(state: &mut RaceState, prepared: &PreparedRace, command: Command) {
    let is_running =
        |id: CarId| state.situation.cars.get(id).is_some_and(|car| car.progress.status == CarStatus::Running);
    match command {
        Command::Conclude => finish::conclude(state, prepared),
        Command::Input(id, input) if is_running(id) => change_seat(state, id, |seat| seat.input = input),
        Command::Assists(id, assists) if is_running(id) => change_seat(state, id, |seat| seat.assists = assists),
        Command::Autopilot(id, on) if is_running(id) => change_seat(state, id, |seat| seat.autopilot = on),
        Command::ShiftUp(id) if is_running(id) => shift(state, prepared, id, 1),
        Command::ShiftDown(id) if is_running(id) => shift(state, prepared, id, -1),
        Command::Reset(id) if is_running(id) => incidents::reset(state, prepared, id),
        Command::Setup(id, setup) if is_running(id) => adjust(&mut state.situation.cars[id].setup, setup),
        Command::PitOrder(id, order) if is_running(id) => order_service(state, id, order),
        Command::VoidLap(id) if is_running(id) => state.situation.cars[id].progress.lap_void = true,
        Command::Retire(id) if is_running(id) => finish::retire(state, id, Retirement::Withdrew),
        Command::TakeOver(id) if is_running(id) => take_over(state, id),
        Command::Lagging(id, lagging) if id < state.records.len() => state.situation.cars[id].lagging = lagging,
        _ => {}
    }
}

fn take_over(state: &mut RaceState, id: CarId) {
    let has_started = !matches!(state.situation.phase, Phase::Lights(_));
    state.situation.cars[id].progress.lap_void |= has_started && !state.records[id].is_driven_by_player();
    state.records[id].seat.get_or_insert_default();
    change_seat(state, id, |seat| seat.autopilot = false);
}

fn adjust(setup: &mut Setup, wanted: Setup) {
    *setup = setup.adjusted(wanted);
}

fn change_seat(state: &mut RaceState, id: CarId, change: impl FnOnce(&mut PlayerSeat)) {
    if let Some(seat) = &mut state.records[id].seat {
        change(seat);
        state.situation.cars[id].assists = if seat.autopilot { Assists::default() } else { seat.assists };
    }
}

fn shift(state: &mut RaceState, prepared: &PreparedRace, id: CarId, steps: i8) {
    let car = &mut state.situation.cars[id];
    if !car.assists.automatic_gears {
        physics::shift(car, prepared.model_of(id), steps);
    }
}

/// The order can't be changed once the service has begun.
fn order_service(state: &mut RaceState, id: CarId, order: PitOrder) {
    let pit = &mut state.situation.cars[id].pit;
    if !matches!(pit.status, PitStatus::Serviced { .. }) && order.fill_to_share.is_finite() {
        pit.order = PitOrder { fill_to_share: order.fill_to_share.clamp(0.0, 1.0), ..order };
    }
}
