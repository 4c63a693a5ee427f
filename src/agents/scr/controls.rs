//! Turns a client's reply into the race's commands, which a replay records as it does a player's.

use super::message::Reply;
use crate::agents::DrivingStyle;
use crate::sim::car::{Assists, DriverInput};
use crate::sim::race::Race;
use crate::sim::situation::{CarId, Command, Phase};

/// A clutch carries the whole torque until this share of its travel is left.
const CLUTCH_BITE: f32 = 1.0 / 3.0;

pub(super) fn commands(race: &Race, id: CarId, reply: &Reply, policy: Option<DrivingStyle>) -> Vec<Command> {
    let car = &race.situation().cars[id];
    // With automatic gears the race holds a car on the grid.
    let on_grid = matches!(race.situation().phase, Phase::Lights(_));
    let assists = policy.map_or(Assists { automatic_gears: on_grid, ..Assists::all(false) }, DrivingStyle::assists);
    let mut commands = Vec::new();
    let is_seated = race.is_driven_by_player(id);
    commands.extend((!is_seated).then_some(Command::TakeOver(id)));
    commands.extend((!is_seated || car.assists != assists).then_some(Command::Assists(id, assists)));
    commands.push(Command::Input(id, policy.map_or_else(|| input(reply), |style| style.input(reply.action))));
    if !assists.automatic_gears {
        let top_gear = race.prepared().spec_of(id).gearbox.ratios.len() as i8;
        let gear = if reply.clutch < 1.0 { reply.gear.clamp(-1, top_gear) } else { 0 };
        let steps = gear - car.drivetrain.gear;
        let shift = if steps > 0 { Command::ShiftUp(id) } else { Command::ShiftDown(id) };
        commands.extend(std::iter::repeat_n(shift, steps.unsigned_abs().into()));
    }
    commands
}

fn input(reply: &Reply) -> DriverInput {
    DriverInput {
        steer_axis: reply.steer,
        throttle_axis: reply.accel * ((1.0 - reply.clutch) / CLUTCH_BITE).min(1.0),
        brake_axis: reply.brake,
        steer_is_wheel: true,
        never_reverses: true,
        ..DriverInput::default()
    }
}
