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

    fn sample(&self) -> Input {
        if let Some(autopilot) = &self.autopilot {
            return autopilot.input.into();
        }
        let tapped = self.tapped;
        let mut input = self.input;
        input.left |= tapped.left;
        input.right |= tapped.right;
        input.accelerate |= tapped.accelerate;
        input.brake |= tapped.brake;
        input.handbrake |= tapped.handbrake;
        input.into()
    }

    fn assists_command(&self) -> Command {
        Command::Assists(self.car, if self.autopilot.is_some() { Autopilot::ASSISTS } else { self.assists })
    }
}

pub(super) struct Players {
    players: Vec<Player>,
    /// The first frame whose inputs aren't settled.
    next_frame: FrameNumber,
    /// Whether that frame has begun. Until it is settled, a new input still counts from its start.
    is_open: bool,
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
            is_open: false,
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

    pub fn is_open(&self) -> bool {
        self.is_open
    }

    /// Gives no inputs for the frames before this one.
    pub fn skip_to(&mut self, frame: FrameNumber) {
        if frame > self.next_frame {
            self.next_frame = frame;
            self.is_open = false;
            self.recent.clear();
        }
    }

    /// `race` is about to begin the next frame.
    pub fn open_frame(&mut self, race: &mut Race) {
        self.is_open = true;
        for player in &mut self.players {
            let order = player.autopilot.as_mut().and_then(|robot| robot.drive(race, player.car, self.next_frame));
            self.unsent.extend(order);
        }
    }

    /// Of the open frame, as they now stand.
    pub fn inputs(&self) -> impl Iterator<Item = (CarId, Input)> {
        self.players.iter().map(|player| (player.car, player.sample()))
    }

    /// Puts waiting orders in the open frame, and returns them.
    pub fn take_orders(&mut self, now: Duration) -> Vec<Order> {
        let frame = self.next_frame;
        let given = self.unconfirmed.iter().rev().take_while(|order| order.frame == frame).count();
        let mut orders = Vec::new();
        while given + orders.len() < ORDERS_PER_FRAME
            && let Some(command) = self.unsent.pop_front_if(|_| self.order_allowance.take(now))
        {
            orders.push(Order { number: self.next_order, frame, command });
            self.next_order += 1;
        }
        self.unconfirmed.extend(&orders);
        orders
    }

    pub fn settle_frame(&mut self) {
        if self.recent.len() == INPUTS_PER_DATAGRAM {
            self.recent.pop_front();
        }
        self.recent.push_back(self.players.iter().map(Player::sample).collect());
        self.players.iter_mut().for_each(|player| player.tapped = DriverInput::default());
        self.next_frame += 1;
        self.is_open = false;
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
