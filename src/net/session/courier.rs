//! The thread that runs a client.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, Sender, bounded, select};

use super::key_file::KeyFile;
use super::known_servers::{KnownServer, KnownServers};
use super::link::{Errand, Errands, Link, RaceTicket};
use super::mailbox::{Letter, Mailbox};
use crate::base::{Failure, tell};
use crate::net::client::{Call, Client, ExpectedKey, Heard, Ticket};
use crate::net::lobby::{Driver, Ending, Refusal, require_password};
use crate::net::race::Packet;
use crate::net::transport::{Destination, Sockets};
use crate::platform::CpuMeter;

/// With the wait for an answer, it stays within ten seconds.
const RESOLVER_WAIT: Duration = Duration::from_millis(2_800);
/// Over two minutes of a race. A game that leaves so much unread has hung.
const MAX_UNREAD_PACKETS: usize = 16_384;
const MAX_UNREAD_BYTES: usize = 32 << 20;

#[derive(Clone, Debug)]
pub struct JoinOptions {
    pub destination: Destination,
    pub password: Option<String>,
    pub drivers: Vec<Driver>,
    pub spectate: bool,
    /// Goes ahead even if a known server's key has changed, and remembers the new one.
    pub trust_new_key: bool,
}

pub(super) struct Courier {
    pub options: JoinOptions,
    pub is_host: bool,
    pub folder: PathBuf,
    pub sockets: Sockets,
    pub errands: Errands,
    pub queue: Receiver<Errand>,
    pub mailbox: Mailbox,
}

/// The sending end of a [`Link`].
struct RaceFeed {
    packets: Sender<(Packet, Instant)>,
    /// Since the queue was last empty.
    unread_bytes: usize,
}

impl RaceFeed {
    /// Returns false if too much is unread. A race that has been dropped needs no more.
    fn pass_on(&mut self, packet: Packet) -> bool {
        self.unread_bytes = packet.bytes.len() + if self.packets.is_empty() { 0 } else { self.unread_bytes };
        let has_room = self.packets.len() < MAX_UNREAD_PACKETS && self.unread_bytes <= MAX_UNREAD_BYTES;
        if self.packets.send((packet, Instant::now())).is_err() {
            self.unread_bytes = 0;
            return true;
        }
        has_room
    }
}

impl Courier {
    pub fn run(mut self, meter: &CpuMeter) -> Result<(), Failure> {
        let Some(addresses) = self.resolve()? else { return Ok(()) };
        self.sockets.open_towards(&addresses)?;
        let mut client = Client::new(Instant::now(), self.call(addresses)?);
        let mut feed = None;
        loop {
            self.queue.try_iter().for_each(|errand| carry_out(&mut client, errand));
            self.sockets.advance(&mut client);
            let has_ended = client.has_ended();
            for heard in client.take_heard() {
                self.deliver(heard, &mut feed);
            }
            meter.update();
            if has_ended {
                return Ok(());
            }
            self.sockets.wait(&mut client)?;
        }
    }

    /// `None` if the player leaves first. The system's resolver can't be interrupted, so its thread is left to end by itself.
    fn resolve(&self) -> Result<Option<Vec<SocketAddr>>, Failure> {
        let destination = self.options.destination.clone();
        if !matches!(destination, Destination::Name { .. }) {
            return Ok(Some(destination.resolve()));
        }
        let (answer, answered) = bounded(1);
        std::thread::Builder::new().name("resolver".into()).spawn(move || answer.send(destination.resolve()))?;
        let deadline = crossbeam_channel::after(RESOLVER_WAIT);
        loop {
            select! {
                recv(answered) -> addresses => return Ok(Some(addresses.unwrap_or_default())),
                recv(deadline) -> _ => return Ok(Some(Vec::new())),
                recv(self.queue) -> errand => if matches!(errand, Ok(Errand::Leave)) {
                    return Ok(None);
                },
            }
        }
    }

    fn call(&self, addresses: Vec<SocketAddr>) -> Result<Call, Failure> {
        let JoinOptions { destination, password, drivers, spectate, trust_new_key } = self.options.clone();
        let password = password.filter(|password| !password.is_empty());
        password.iter().try_for_each(|password| require_password("password", password))?;
        let expected_key = match &destination {
            Destination::Invite(invite) => ExpectedKey::Invited(invite.fingerprint),
            _ if trust_new_key => ExpectedKey::Any,
            _ => {
                let known = KnownServers::read(&self.folder)?.key_of(&destination, &addresses);
                known.map_or(ExpectedKey::Any, ExpectedKey::Known)
            }
        };
        let identity = KeyFile::open(&self.folder)?;
        Ok(Call { addresses, expected_key, identity, password, drivers, is_spectator: spectate, is_host: self.is_host })
    }

    fn deliver(&self, heard: Heard, feed: &mut Option<RaceFeed>) {
        match heard {
            Heard::Race(packet) => {
                if feed.take_if(|feed| !feed.pass_on(packet)).is_some() {
                    self.mailbox.post(Letter::Heard(Heard::Ended(Ending::Refused(Refusal::TooSlow))));
                    self.errands.give(Errand::Leave);
                }
            }
            Heard::Ticket(Ticket { number, prepared, cars }) => {
                let (sender, packets) = crossbeam_channel::unbounded();
                *feed = Some(RaceFeed { packets: sender, unread_bytes: 0 });
                let link = Link { ticket: number, errands: self.errands.clone(), packets };
                self.mailbox.post(Letter::Ticket(RaceTicket { prepared, cars, link }));
            }
            heard => {
                match &heard {
                    Heard::TicketEnded => *feed = None,
                    Heard::Joined { lobby, address, key, .. } if !self.is_host => {
                        let name = lobby.name.clone();
                        let destination = self.options.destination.to_string();
                        let server = KnownServer { name, destination, address: *address, fingerprint: key.to_string() };
                        // A full disk is no reason not to race.
                        KnownServers::remember(&self.folder, server).unwrap_or_else(tell);
                    }
                    _ => {}
                }
                self.mailbox.post(Letter::Heard(heard));
            }
        }
    }
}

fn carry_out(client: &mut Client, errand: Errand) {
    match errand {
        Errand::Request(request) => client.request(request),
        Errand::Loaded(ticket) => client.report_loaded(ticket),
        Errand::Race(ticket, packet) => client.send_race(ticket, packet),
        Errand::Fault(ticket, fault) => client.report_fault(Instant::now(), ticket, fault),
        Errand::Leave => client.leave(Instant::now()),
    }
}
