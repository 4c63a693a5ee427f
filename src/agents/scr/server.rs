//! The seats together: waiting for clients, a step's exchange with them, and restarts.

use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::seat::Seat;
use crate::base::time::{ROBOT_PERIOD_TICKS, TICKS_PER_SECOND, Tick};
use crate::base::{Failure, lock, tell};
use crate::engine::Attendant;
use crate::language::{Text, text};
use crate::sim::race::{Race, RaceSetup};
use crate::sim::situation::Command;

pub const MAX_SCR_CARS: usize = 10;
/// Sensors begin this long before the green light.
const LEAD_TICKS: Tick = TICKS_PER_SECOND;

pub struct ScrOptions {
    pub cars: usize,
    pub address: IpAddr,
    /// With 0, each car takes any that is free.
    pub first_port: u16,
    /// For all of a step's replies together.
    pub timeout: Duration,
    /// Without one, the readings are exact.
    pub noise_seed: Option<u64>,
}

/// Clones share its ports. Its clients are told to shut down when the last one goes.
#[derive(Clone, Debug)]
pub struct ScrServer {
    seats: Arc<Mutex<Vec<Seat>>>,
    /// Apart from the seats, so that a frame never waits for a client.
    news: Arc<Mutex<News>>,
    timeout: Duration,
}

#[derive(Debug, Default)]
struct News {
    awaited: Option<SocketAddr>,
    wants_restart: bool,
}

impl ScrServer {
    /// Opens a port for each of the first entrants, who stop being players at this computer.
    pub fn open(options: &ScrOptions, setup: &mut RaceSetup) -> Result<Self, Failure> {
        let mut seats = Vec::new();
        for (car, entrant) in setup.entrants.iter_mut().take(options.cars).enumerate() {
            let port = if options.first_port == 0 { 0 } else { options.first_port.saturating_add(car as u16) };
            let address = SocketAddr::new(options.address, port);
            let seat = Seat::open(car, address, options.noise_seed).map_err(|cause| {
                text!("scr-cannot-listen", address = address.to_string(), cause = cause.to_string())
            })?;
            seats.push(seat);
            entrant.name = format!("SCR-{}", car + 1);
            entrant.player = None;
            // The protocol has no pit stop.
            entrant.setup.fuel_share = Some(1.0);
        }
        Ok(Self { seats: Arc::new(Mutex::new(seats)), news: Arc::default(), timeout: options.timeout })
    }

    /// Call it before each race, restarts included.
    pub fn begin_race(&self) {
        lock(&self.seats).iter_mut().for_each(Seat::begin_race);
        *lock(&self.news) = News::default();
    }

    /// Until the next race begins, this one takes no more steps.
    pub fn wants_restart(&self) -> bool {
        lock(&self.news).wants_restart
    }

    /// What the race is waiting for, if anything.
    pub fn notice(&self) -> Option<Text> {
        lock(&self.news).awaited.map(waiting_for)
    }
}

impl Attendant for ScrServer {
    fn is_ready(&mut self) -> bool {
        // Every seat is asked, so that clients may come in any order.
        let empty = lock(&self.seats).iter_mut().filter_map(|seat| (!seat.is_filled()).then_some(seat.address)).min();
        let mut news = lock(&self.news);
        if std::mem::replace(&mut news.awaited, empty) != empty {
            empty.map(waiting_for).into_iter().for_each(tell);
        }
        empty.is_none() && !news.wants_restart
    }

    fn commands(&mut self, race: &Race) -> Vec<Command> {
        let situation = race.situation();
        if !situation.tick.is_multiple_of(ROBOT_PERIOD_TICKS) || situation.tick + LEAD_TICKS < situation.green_tick {
            return Vec::new();
        }
        let mut seats = lock(&self.seats);
        seats.iter_mut().for_each(|seat| seat.send_sensors(race));
        let began = Instant::now();
        seats.iter_mut().for_each(|seat| seat.await_reply(began, self.timeout));
        if seats.iter().any(Seat::wants_restart) {
            seats.iter_mut().for_each(Seat::dismiss);
            lock(&self.news).wants_restart = true;
            return Vec::new();
        }
        seats.iter_mut().flat_map(|seat| seat.commands(race)).collect()
    }
}

fn waiting_for(address: SocketAddr) -> Text {
    text!("scr-waiting", address = address.to_string())
}
