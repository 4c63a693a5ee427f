//! One car's port, and the client that drives it.

use std::io::{self, ErrorKind};
use std::net::{SocketAddr, UdpSocket};
use std::time::{Duration, Instant};

use super::controls;
use super::message::{Greeting, IDENTIFIED, Message, RESTART, Reply, SHUTDOWN};
use super::sensors::Sensors;
use crate::base::tell;
use crate::language::text;
use crate::sim::race::Race;
use crate::sim::situation::{CarId, CarStatus, Command};

const MAX_DATAGRAM_BYTES: usize = 2048;
/// At one go, so that a flood can't hold the race up.
const MOST_DATAGRAMS: usize = 256;
/// After both of these with no reply, a client is taken to have gone. Time alone passes in a pause too.
const LONGEST_SILENCE: Duration = Duration::from_secs(20);
const MOST_MISSED_STEPS: u32 = 500;

#[derive(Debug)]
pub(super) struct Seat {
    car: CarId,
    socket: UdpSocket,
    pub address: SocketAddr,
    sensors: Sensors,
    noise_seed: Option<u64>,
    client: Option<Client>,
    /// Its race is over, and it takes no client until the next.
    is_closed: bool,
}

#[derive(Debug)]
struct Client {
    address: SocketAddr,
    greeting: Greeting,
    reply: Reply,
    missed_steps: u32,
    /// Sensors that it has not answered yet. Waiting for them all lets it catch up after a stall.
    owed: u32,
    heard_at: Instant,
}

impl Client {
    fn has_gone(&self) -> bool {
        self.missed_steps >= MOST_MISSED_STEPS && self.heard_at.elapsed() > LONGEST_SILENCE
    }
}

impl Seat {
    pub fn open(car: CarId, address: SocketAddr, noise_seed: Option<u64>) -> io::Result<Self> {
        let socket = UdpSocket::bind(address)?;
        socket.set_nonblocking(true)?;
        let sensors = Sensors::new(car, noise_seed);
        Ok(Self { car, address: socket.local_addr()?, socket, sensors, noise_seed, client: None, is_closed: false })
    }

    /// A client that is still there drives on.
    pub fn begin_race(&mut self) {
        self.sensors = Sensors::new(self.car, self.noise_seed);
        self.is_closed = false;
    }

    /// Takes in a greeting, if one has come.
    pub fn is_filled(&mut self) -> bool {
        if self.client.is_none() && !self.is_closed {
            self.drain();
        }
        self.client.is_some() || self.is_closed
    }

    pub fn wants_restart(&self) -> bool {
        self.client.as_ref().is_some_and(|client| client.reply.restart)
    }

    /// Whatever came late is read first, so that it isn't taken for the answer to these.
    pub fn send_sensors(&mut self, race: &Race) {
        if self.is_closed {
            return;
        }
        self.drain();
        if let Some(client) = self.client.as_mut().filter(|client| !client.reply.restart) {
            client.missed_steps += 1;
            client.owed += 1;
            send(&self.socket, client.address, &self.sensors.read(race, &client.greeting, client.reply.focus_deg));
        }
    }

    pub fn await_reply(&mut self, began: Instant, timeout: Duration) {
        self.drain();
        while self.client.as_ref().is_some_and(|client| client.owed > 0 && !client.reply.restart) {
            let left = timeout.saturating_sub(began.elapsed());
            // A timeout of zero is refused, which ends the wait.
            if self.socket.set_read_timeout(Some(left)).and_then(|()| self.socket.set_nonblocking(false)).is_err() {
                break;
            }
            self.socket.peek_from(&mut [0; MAX_DATAGRAM_BYTES]).ok();
            self.socket.set_nonblocking(true).ok();
            self.drain();
        }
        // One that answered and then fell quiet has nothing left to answer: the rest were lost or skipped.
        if let Some(client) =
            self.client.as_mut().filter(|client| client.missed_steps == 0 && client.heard_at.elapsed() > timeout / 2)
        {
            client.owed = 0;
        }
    }

    pub fn commands(&mut self, race: &Race) -> Vec<Command> {
        let is_running = race.situation().cars[self.car].progress.status == CarStatus::Running;
        match &self.client {
            Some(client) if is_running && !client.has_gone() => {
                return controls::commands(race, self.car, &client.reply, client.greeting.policy);
            }
            Some(_) if is_running => {
                let warning = text!("scr-silent", address = self.address.to_string());
                tell(warning);
            }
            _ => {}
        }
        self.dismiss();
        Vec::from_iter(is_running.then_some(Command::Retire(self.car)))
    }

    pub fn dismiss(&mut self) {
        self.is_closed = true;
        if let Some(client) = self.client.take() {
            send(&self.socket, client.address, if client.reply.restart { RESTART } else { SHUTDOWN });
        }
    }

    /// Keeps the newest reply. Greetings that have queued up get one answer.
    fn drain(&mut self) {
        let mut buffer = [0; MAX_DATAGRAM_BYTES];
        let mut newcomer = None;
        for _ in 0..MOST_DATAGRAMS {
            let (length, sender) = match self.socket.recv_from(&mut buffer) {
                Ok(received) => received,
                Err(error) if error.kind() == ErrorKind::WouldBlock => break,
                // Windows reports here that an earlier datagram found nobody.
                Err(_) => continue,
            };
            match (Message::parse(&buffer[..length]), &mut self.client) {
                (Some(Message::Hello(greeting)), _) if !self.is_closed => newcomer = Some((sender, greeting)),
                (Some(Message::Reply(reply)), Some(client)) if client.address == sender => {
                    client.reply = Reply { restart: reply.restart || client.reply.restart, ..reply };
                    client.missed_steps = 0;
                    client.owed = client.owed.saturating_sub(1);
                    client.heard_at = Instant::now();
                }
                _ => {}
            }
        }
        if let Some((address, greeting)) = newcomer {
            send(&self.socket, address, IDENTIFIED);
            self.client = Some(Client {
                address,
                greeting,
                reply: Reply::default(),
                missed_steps: 0,
                owed: 0,
                heard_at: Instant::now(),
            });
        }
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        self.dismiss();
    }
}

/// One that is lost counts as a missed step.
fn send(socket: &UdpSocket, address: SocketAddr, text: &str) {
    socket.send_to(&[text.as_bytes(), &[0]].concat(), address).ok();
}
