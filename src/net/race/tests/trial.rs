//! A server and its clients, each with a clock and a connection of its own.

use std::sync::Arc;
use std::time::Duration;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::network::{Pipe, Route};
use crate::content::Catalogue;
use crate::net::race::{Packet, PeerId, RaceClient, RaceServer};
use crate::sim::car::{Assists, CarSpec, DriverInput};
use crate::sim::race::{Lineup, PreparedRace, Race, RaceSetup, Rules, Session};
use crate::sim::situation::{CarId, CarSituation, Command, Event};
use crate::sim::track::TrackSpec;

/// Everyone wakes this often.
pub const STEP: Duration = Duration::from_millis(4);

pub fn setup(track: &str, players: usize, robots: usize) -> RaceSetup {
    let catalogue = Catalogue::shipped();
    let players = vec![Assists::default(); players];
    let lineup = Lineup { players, robots, skill: 90.0, ..Lineup::default() };
    RaceSetup {
        track: catalogue.find::<TrackSpec>(track).unwrap().spec,
        reverse: false,
        cars: vec![catalogue.find::<CarSpec>("gt").unwrap().spec],
        entrants: lineup.entrants(1),
        session: Session::Race { laps: 3 },
        rules: Rules::default(),
        seed: 1,
    }
}

pub fn prepared(players: usize, robots: usize) -> Arc<PreparedRace> {
    PreparedRace::prepare(setup("kestrel", players, robots)).unwrap()
}

/// What drives a computer's cars.
#[derive(Clone, Copy, PartialEq)]
pub enum Hands {
    /// Only what the test commands.
    Off,
    Autopilot,
    /// A stick and pedals that wander.
    Unsteady,
    /// Every axis anywhere in every frame, which packs worst.
    Noise,
}

pub struct Computer {
    pub id: PeerId,
    pub client: RaceClient,
    pub cars: Vec<CarId>,
    pub hands: Hands,
    pub up: Pipe,
    pub down: Pipe,
    /// Its clock began this long before the server's, and runs this many times as fast.
    clock_offset: Duration,
    pub clock_rate: f64,
    /// Like a stopped process, it does nothing until then.
    pub frozen_until: Duration,
    pub events: Vec<Event>,
    /// If present, all that the client is given, so that it can be run again alone.
    pub log: Option<Vec<Call>>,
    steer: f32,
}

#[derive(Clone)]
pub enum Call {
    Command(Command),
    Receive(Duration, Packet),
    Advance(Duration),
}

impl Call {
    pub fn make(self, client: &mut RaceClient) {
        match self {
            Self::Command(command) => client.command(command),
            Self::Receive(at, packet) => client.receive(at, packet).unwrap(),
            Self::Advance(now) => client.advance(now).unwrap(),
        }
    }
}

impl Computer {
    pub fn call(&mut self, call: Call) {
        self.log.iter_mut().for_each(|log| log.push(call.clone()));
        call.make(&mut self.client);
    }

    /// Races its history from the grid, as its replay is, and returns the commands and the last hash.
    pub fn race_history(&mut self, prepared: &Arc<PreparedRace>) -> (Vec<Command>, u64) {
        let mut race = Race::new(Arc::clone(prepared));
        let mut all = Vec::new();
        while let Some(commands) = self.client.take_past_frame().unwrap() {
            commands.iter().for_each(|command| race.apply(*command));
            (0..10).for_each(|_| race.step(&mut Vec::new()));
            all.extend(commands);
        }
        (all, race.state().hash())
    }

    fn clock(&self, now: Duration) -> Duration {
        self.clock_offset + now.mul_f64(self.clock_rate)
    }

    fn wake(&mut self, now: Duration, random: &mut Pcg64Mcg) {
        while let Some((arrival, packet)) = self.down.receive(now) {
            self.call(Call::Receive(self.clock(arrival.max(self.frozen_until)), packet));
        }
        for seat in 0..self.cars.len() {
            let input = self.move_hands(random);
            input.into_iter().for_each(|input| self.call(Call::Command(Command::Input(self.cars[seat], input))));
        }
        self.call(Call::Advance(self.clock(now)));
        self.up.send(now, self.client.take_packets());
        self.events.extend(self.client.take_events());
    }

    fn move_hands(&mut self, random: &mut Pcg64Mcg) -> Option<DriverInput> {
        let [steer_axis, throttle_axis, brake_axis] = match self.hands {
            Hands::Off | Hands::Autopilot => return None,
            Hands::Unsteady => {
                self.steer = (self.steer + random.random_range(-0.03..0.03)).clamp(-0.5, 0.5);
                [self.steer, random.random_range(0.7..1.0), 0.0]
            }
            Hands::Noise => [random.random_range(-1.0..1.0), random.random(), random.random()],
        };
        Some(DriverInput { steer_axis, throttle_axis, brake_axis, ..DriverInput::default() })
    }
}

pub struct Trial {
    pub prepared: Arc<PreparedRace>,
    pub server: RaceServer,
    pub computers: Vec<Computer>,
    pub now: Duration,
    pub random: Pcg64Mcg,
    /// The server's.
    pub events: Vec<Event>,
    next_id: PeerId,
}

impl Trial {
    pub fn new(prepared: &Arc<PreparedRace>, seed: u64) -> Self {
        Self {
            prepared: Arc::clone(prepared),
            server: RaceServer::new(Arc::clone(prepared), Duration::ZERO),
            computers: Vec::new(),
            now: Duration::ZERO,
            random: Pcg64Mcg::seed_from_u64(seed),
            events: Vec::new(),
            next_id: 0,
        }
    }

    /// With a computer for each player's car.
    pub fn of_players(prepared: &Arc<PreparedRace>, seed: u64, route: Route, hands: Hands) -> Self {
        let mut trial = Self::new(prepared, seed);
        for (car, _) in prepared.setup.entrants.iter().enumerate().filter(|(_, entrant)| entrant.player.is_some()) {
            trial.join(&[car], route, hands);
        }
        trial
    }

    pub fn join(&mut self, cars: &[CarId], route: Route, hands: Hands) -> &mut Computer {
        self.next_id += 1;
        self.server.join(self.next_id, cars).unwrap();
        let mut client = RaceClient::new(Arc::clone(&self.prepared), cars);
        cars.iter().for_each(|car| client.command(Command::Autopilot(*car, hands == Hands::Autopilot)));
        self.computers.push_mut(Computer {
            id: self.next_id,
            client,
            cars: cars.to_vec(),
            hands,
            up: Pipe::new(route, self.random.random()),
            down: Pipe::new(route, self.random.random()),
            clock_offset: Duration::from_micros(self.random.random_range(0..1_000_000_000)),
            clock_rate: 1.0,
            frozen_until: Duration::ZERO,
            events: Vec::new(),
            log: None,
            steer: 0.0,
        })
    }

    /// Returns the cars that it had.
    pub fn drop_out(&mut self, index: usize) -> Vec<CarId> {
        let computer = self.computers.remove(index);
        self.server.leave(computer.id);
        computer.cars
    }

    pub fn step(&mut self) {
        let now = self.now;
        for computer in &mut self.computers {
            while let Some((arrival, packet)) = computer.up.receive(now) {
                self.server.receive(arrival, computer.id, packet).unwrap();
            }
        }
        self.server.advance(now);
        self.events.extend(self.server.take_events());
        let mut packets = self.server.take_packets();
        for computer in &mut self.computers {
            let own = packets.extract_if(.., |(to, _)| *to == computer.id);
            computer.down.send(now, own.map(|(_, packet)| packet).collect());
            if now >= computer.frozen_until {
                computer.wake(now, &mut self.random);
            }
        }
        self.now += STEP;
    }

    pub fn run(&mut self, seconds: f64) {
        self.run_until(seconds, |_| false);
    }

    /// Returns whether it came true in time.
    pub fn run_until(&mut self, seconds: f64, mut is_done: impl FnMut(&mut Self) -> bool) -> bool {
        (0..(seconds / STEP.as_secs_f64()).round() as usize).any(|_| {
            self.step();
            is_done(self)
        })
    }

    /// Ends the race, if it hasn't ended, and holds every client to the server's hash. Returns that.
    pub fn finish(&mut self) -> u64 {
        self.server.command(Command::Conclude);
        assert!(self.run_until(20.0, |trial| trial.server.has_told_everyone()), "some never heard of the end");
        let hash = self.server.state_hash();
        for computer in &mut self.computers {
            assert!(computer.client.is_over());
            assert_eq!(computer.client.confirmed_race().state().hash(), hash);
            assert_eq!(computer.client.figures().state_hash, hash);
        }
        hash
    }

    /// As the server has it.
    pub fn car(&self, car: CarId) -> &CarSituation {
        &self.server.race().situation().cars[car]
    }
}
