//! A robot at a player's controls, whose inputs cross the network as a person's would.

use crate::net::race::frame::FrameNumber;
use crate::sim::car::{Assists, Controls, DriverInput};
use crate::sim::race::Race;
use crate::sim::situation::{CarId, Command};

/// A robot asks again in every frame until it has its way, so its orders are spaced out.
const FRAMES_BETWEEN_ORDERS: FrameNumber = 25;

#[derive(Default)]
pub(super) struct Autopilot {
    pub input: DriverInput,
    next_order_frame: FrameNumber,
}

impl Autopilot {
    /// A robot's own, less the help that would add to its steering.
    pub const ASSISTS: Assists = Assists { counter_steer: false, ..Assists::all(true) };

    /// Takes up what the car's robot wants in the frame that `race` is about to begin, and returns any order.
    pub fn drive(&mut self, race: &mut Race, car: CarId, frame: FrameNumber) -> Option<Command> {
        let decision = race.robot_decision(car);
        let situation = &race.situation().cars[car];
        let pit_order = decision.pit_order.filter(|order| *order != situation.pit.order);
        let order = decision.reset.then_some(Command::Reset(car));
        let order = order.or(pit_order.map(|order| Command::PitOrder(car, order)));
        let order = order.filter(|_| frame >= self.next_order_frame && race.is_driven_by_player(car));
        if order.is_some() {
            self.next_order_frame = frame + FRAMES_BETWEEN_ORDERS;
        }
        self.input = input_for(decision.controls, situation.controls.reverse);
        order
    }
}

/// A player selects reverse with the brake, and then has the pedals swapped.
fn input_for(wanted: Controls, is_reversing: bool) -> DriverInput {
    let (throttle, brake) = match (wanted.reverse, is_reversing) {
        (false, _) => (wanted.throttle, wanted.brake),
        (true, false) => (0.0, 1.0),
        (true, true) => (wanted.brake, wanted.throttle),
    };
    DriverInput {
        steer_axis: wanted.steer as f32,
        throttle_axis: throttle as f32,
        brake_axis: brake as f32,
        handbrake: wanted.handbrake,
        steer_is_wheel: true,
        never_reverses: !wanted.reverse,
        ..DriverInput::default()
    }
}
