//! A player's computer: a client, all that it has heard, and robots at its controls.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Instant;

use crate::net::client::{Call, Client, Heard, Ticket};
use crate::net::lobby::{ChatLine, Ending, Lobby, Member, MemberId, Notice, RaceResults};
use crate::net::race::RaceClient;
use crate::net::transport::{Node, UdpPacket};
use crate::sim::race::RaceSetup;
use crate::sim::situation::{CarId, Command};
use crate::sim::track::TrackSpec;

pub struct Guest {
    pub address: SocketAddr,
    pub call: Call,
    pub client: Client,
    /// Otherwise it stands still, and all that is sent to it is lost.
    pub is_running: bool,
    /// Otherwise it never says that it has loaded a race.
    pub loads: bool,
    /// The cars that it drives, whichever it is given.
    pub claims: Option<Vec<CarId>>,
    pub id: Option<MemberId>,
    pub lobby: Option<Lobby>,
    pub pings: Vec<(MemberId, u16)>,
    pub chat: Vec<ChatLine>,
    pub map: Option<Arc<TrackSpec>>,
    pub results: Vec<RaceResults>,
    pub ending: Option<Ending>,
    /// In its last race, even if that is over.
    pub seat: Option<Seat>,
}

pub struct Seat {
    pub ticket: Ticket,
    pub race: RaceClient,
    pub is_good: bool,
    began_at: Instant,
}

impl Guest {
    pub fn new(now: Instant, address: SocketAddr, call: Call) -> Self {
        Self {
            address,
            client: Client::new(now, call.clone()),
            call,
            is_running: true,
            loads: true,
            claims: None,
            id: None,
            lobby: None,
            pings: Vec::new(),
            chat: Vec::new(),
            map: None,
            results: Vec::new(),
            ending: None,
            seat: None,
        }
    }

    pub fn lobby(&self) -> &Lobby {
        self.lobby.as_ref().unwrap()
    }

    pub fn me(&self) -> &Member {
        self.lobby().member(self.id.unwrap()).unwrap()
    }

    pub fn was_told(&self, notice: Notice) -> bool {
        self.chat.contains(&ChatLine::Notice(notice))
    }

    pub fn seat(&self) -> &Seat {
        self.seat.as_ref().unwrap()
    }

    pub fn setup(&self) -> &RaceSetup {
        &self.seat().ticket.prepared.setup
    }

    /// Whether frames of a race that is still on have come.
    pub fn is_racing(&self) -> bool {
        self.seat.as_ref().is_some_and(|seat| seat.is_good && seat.race.figures().confirmed_tick > 0)
    }

    fn take_in(&mut self, now: Instant, heard: Heard) {
        match heard {
            Heard::Joined { me, lobby, .. } => {
                self.id = Some(me);
                self.lobby = Some(*lobby);
            }
            Heard::Lobby(lobby) => self.lobby = Some(*lobby),
            Heard::Pings(pings) => self.pings = pings,
            Heard::Chat(line) => self.chat.push(line),
            Heard::Track(track) => self.map = Some(track),
            Heard::Ticket(ticket) if self.loads => self.sit(now, ticket),
            Heard::Ticket(_) => {}
            Heard::TicketEnded => self.seat.iter_mut().for_each(|seat| seat.is_good = false),
            Heard::Race(packet) => {
                let seat = self.seat.as_mut().unwrap();
                seat.race.receive(now - seat.began_at, packet).unwrap();
            }
            Heard::Results(results) => self.results.push(results),
            Heard::Ended(ending) => self.ending = Some(ending),
        }
    }

    fn sit(&mut self, now: Instant, ticket: Ticket) {
        let cars = self.claims.as_ref().unwrap_or(&ticket.cars);
        let mut race = RaceClient::new(Arc::clone(&ticket.prepared), cars);
        cars.iter().for_each(|car| race.command(Command::Autopilot(*car, true)));
        self.client.report_loaded(ticket.number);
        self.seat = Some(Seat { ticket, race, is_good: true, began_at: now });
    }
}

impl Node for Guest {
    fn receive(&mut self, now: Instant, packet: UdpPacket) {
        self.client.receive(now, packet);
    }

    fn advance(&mut self, now: Instant) -> Vec<UdpPacket> {
        if let Some(seat) = self.seat.as_mut().filter(|seat| seat.is_good && self.ending.is_none()) {
            seat.race.advance(now - seat.began_at).unwrap();
            seat.race.take_packets().into_iter().for_each(|packet| self.client.send_race(seat.ticket.number, packet));
        }
        let packets = self.client.advance(now);
        self.client.take_heard().into_iter().for_each(|heard| self.take_in(now, heard));
        packets
    }

    fn next_due(&self, now: Instant) -> Instant {
        now
    }
}
