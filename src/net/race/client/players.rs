//! The players at this computer: what they do in each frame, and what the server has yet to hear or carry out.

use std::collections::VecDeque;
use std::time::Duration;

use super::autopilot::Autopilot;
use crate::net::allowance::Allowance;
use crate::net::race::bits::BitWriter;
use crate::net::race::frame::{FrameNumber, ordered_car};
use crate::net::race::input::Input;
use crate::net::race::limits::{INPUTS_PER_DATAGRAM, ORDERS_PER_DATAGRAM, ORDERS_PER_FRAME, ORDERS_SENT};
use crate::net::race::message::{Inputs, Order};
use crate::sim::car::{Assists, DriverInput};
use crate::sim::race::{Race, RaceSetup};
use crate::sim::situation::{CarId, Command};

struct Player {
    car: CarId,
    input: DriverInput,
    /// With every key that has gone down since the last frame, so that the shortest tap counts.
    tapped: DriverInput,
    assists: Assists,
    autopilot: Option<Autopilot>,
}

impl Player {
    fn press(&mut self, input: DriverInput) {
        let DriverInput { left, right, accelerate, brake, handbrake, .. } = self.tapped;
        let before = std::mem::replace(&mut self.input, input);
        self.tapped = DriverInput {
            left: left || input.left && !before.left,
            right: right || input.right && !before.right,
            accelerate: accelerate || input.accelerate && !before.accelerate,
            brake: brake || input.brake && !before.brake,
            handbrake: handbrake || input.handbrake && !before.handbrake,
            ..DriverInput::default()
        };
    }

    fn sample(&mut self) -> DriverInput {
        let tapped = std::mem::take(&mut self.tapped);
        let mut input = self.input;
        input.left |= tapped.left;
        input.right |= tapped.right;
        input.accelerate |= tapped.accelerate;
        input.brake |= tapped.brake;
        input.handbrake |= tapped.handbrake;
        input
    }

    fn assists_command(&self) -> Command {
        Command::Assists(self.car, if self.autopilot.is_some() { Autopilot::ASSISTS } else { self.assists })
    }
}

pub(super) struct Players {
    players: Vec<Player>,
    /// The first frame that has no input yet.
    next_frame: FrameNumber,
    /// The inputs of the frames just before it, each with one for every player.
    recent: VecDeque<Vec<Input>>,
    unsent: VecDeque<Command>,
    unconfirmed: VecDeque<Order>,
    next_order: u32,
    order_allowance: Allowance,
}

impl Players {
    pub fn new(cars: &[CarId], setup: &RaceSetup) -> Self {
        let player = |&car: &CarId| Player {
            car,
            input: DriverInput::default(),
            tapped: DriverInput::default(),
            assists: setup.entrants[car].player.unwrap_or_default(),
            autopilot: None,
        };
        Self {
            players: cars.iter().map(player).collect(),
            next_frame: 0,
            recent: VecDeque::new(),
            unsent: VecDeque::new(),
            unconfirmed: VecDeque::new(),
            next_order: 0,
            order_allowance: Allowance::new(ORDERS_SENT),
        }
    }

    /// Ignores what isn't a local player's to give.
    pub fn command(&mut self, command: Command) {
        let command = match command {
            Command::Setup(car, setup) => Command::Setup(car, setup.limited()),
            other => other,
        };
        let car = match command {
            Command::Input(car, _) | Command::Autopilot(car, _) => Some(car),
            _ => ordered_car(command),
        };
        let Some(player) = self.players.iter_mut().find(|player| Some(player.car) == car) else { return };
        match command {
            Command::Input(_, input) => player.press(input),
            Command::Autopilot(_, is_on) if is_on == player.autopilot.is_some() => {}
            Command::Autopilot(_, is_on) => {
                player.autopilot = is_on.then(Autopilot::default);
                self.unsent.push_back(player.assists_command());
            }
            Command::Assists(_, assists) => {
                player.assists = assists;
                self.unsent.push_back(player.assists_command());
            }
            _ => self.unsent.push_back(command),
        }
    }

    pub fn next_frame(&self) -> FrameNumber {
        self.next_frame
    }

    /// Gives no inputs for the frames before this one.
    pub fn skip_to(&mut self, frame: FrameNumber) {
        if frame > self.next_frame {
            self.next_frame = frame;
            self.recent.clear();
        }
    }

    /// Settles the next frame, which `race` is about to begin. Returns its inputs and its new orders.
    pub fn play_frame(&mut self, race: &mut Race, now: Duration) -> (Vec<(CarId, Input)>, Vec<Order>) {
        let frame = self.next_frame;
        let mut inputs = Vec::new();
        for player in &mut self.players {
            let by_hand = (player.sample(), None);
            let (input, order) =
                player.autopilot.as_mut().map_or(by_hand, |robot| robot.drive(race, player.car, frame));
            inputs.push((player.car, Input::from(input)));
            self.unsent.extend(order);
        }
        if self.recent.len() == INPUTS_PER_DATAGRAM {
            self.recent.pop_front();
        }
        self.recent.push_back(inputs.iter().map(|(_, input)| *input).collect());
        self.next_frame += 1;

        let mut orders = Vec::new();
        while orders.len() < ORDERS_PER_FRAME
            && let Some(command) = self.unsent.pop_front_if(|_| self.order_allowance.take(now))
        {
            orders.push(Order { number: self.next_order, frame, command });
            self.next_order += 1;
        }
        self.unconfirmed.extend(&orders);
        (inputs, orders)
    }

    pub fn datagram(&self, number: u32, heard_frame: Option<FrameNumber>) -> Inputs {
        let first_frame = self.next_frame - self.recent.len() as FrameNumber;
        let mut runs = BitWriter::default();
        for seat in 0..self.players.len() {
            Input::write_run(self.recent.iter().map(|inputs| inputs[seat]), &mut runs);
        }
        let newest = self.unconfirmed.iter().skip(self.unconfirmed.len().saturating_sub(ORDERS_PER_DATAGRAM));
        let orders = newest.filter(|order| order.frame >= first_frame).copied().collect();
        Inputs { number, heard_frame, first_frame, frames: self.recent.len() as u8, runs: runs.finish(), orders }
    }

    pub fn unconfirmed(&self) -> &VecDeque<Order> {
        &self.unconfirmed
    }

    pub fn confirm_orders(&mut self, count: usize) {
        self.unconfirmed.drain(..count.min(self.unconfirmed.len()));
    }
}
