//! The server as the network sees it: packets and time go in, and packets come out.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use super::admission::Door;
use super::contest::Progress;
use super::options::ServerOptions;
use super::parting::Parting;
use super::passwords::Guesses;
use super::points::Points;
use super::record::{Record, ServerStatus};
use super::room::{Phase, Room};
use super::roster::Roster;
use super::{evening, requests};
use crate::base::{Fault, describe};
use crate::net::lobby::{Lobby, Refusal};
use crate::net::transport::{Closure, Endpoint, Identity, LinkEvent, LinkId, Node, UdpPacket};
use crate::net::wire::{FROM_A_CLIENT, Message, ToClient, ToServer, unwrap_datagram};

/// How often timeouts are looked at, and a lobby that has changed is sent.
const CHORES_PERIOD: Duration = Duration::from_millis(100);
/// A race leaves little room for anything else.
const LOBBY_PERIOD_IN_A_RACE: Duration = Duration::from_secs(1);
const PINGS_PERIOD: Duration = Duration::from_secs(2);
/// A robot drives a silent player's car long before this. A game that was only frozen carries on where it was.
const SILENCE_LIMIT: Duration = Duration::from_secs(20);
/// A larger track is sent only with its race, so the lobby shows no map of it.
const MAX_MAP_BYTES: usize = 256_000;

pub struct Server {
    room: Room,
    door: Door,
    chores_at: Instant,
    pings_at: Instant,
    lobby_at: Instant,
    lobby_sent: Option<Lobby>,
}

impl Server {
    pub fn new(now: Instant, identity: &Identity, options: ServerOptions) -> Result<Self, Fault> {
        let options = options.tidied()?;
        let room = Room {
            endpoint: Endpoint::server(identity, FROM_A_CLIENT).map_err(|error| Fault::new("key", describe(&error)))?,
            roster: Roster::default(),
            guesses: Guesses::default(),
            leaving: BTreeMap::new(),
            plan: options.plan.clone(),
            points: Points::default(),
            occupied_at: now,
            races_run: 0,
            phase: Phase::Lobby { start_at: None },
            records: Vec::new(),
            options,
        };
        let door = Door::new(identity.secret_for(identity.fingerprint()).fingerprint());
        Ok(Self { room, door, chores_at: now, pings_at: now, lobby_at: now, lobby_sent: None })
    }

    /// They pile up until they are taken.
    pub fn take_records(&mut self) -> Vec<Record> {
        std::mem::take(&mut self.room.records)
    }

    pub fn status(&self) -> ServerStatus {
        let options = &self.room.options;
        ServerStatus {
            name: options.name.clone(),
            players: self.room.roster.players(),
            max_players: options.max_players,
            has_password: options.password.is_some(),
        }
    }

    /// Gives the results of any race as it stands, and says goodbye to everyone. Go on until [`Self::has_closed`].
    pub fn close(&mut self, now: Instant) {
        if self.room.contest().is_some_and(|contest| !contest.is_over()) {
            evening::publish_results(now, &mut self.room);
        }
        self.room.phase = Phase::Closed;
        self.chores_at = now;
    }

    pub fn has_closed(&self) -> bool {
        matches!(self.room.phase, Phase::Closed) && self.room.endpoint.open_links().next().is_none()
    }

    fn part(&mut self, now: Instant, link: LinkId, parting: Parting) {
        self.door.forget(link);
        self.room.part(now, link, parting);
    }

    fn handle(&mut self, now: Instant, link: LinkId, event: LinkEvent) -> Result<(), Parting> {
        let is_member = self.room.roster.get(link).is_some();
        match event {
            LinkEvent::Message(bytes) if is_member => {
                requests::receive(now, &mut self.room, link, ToServer::decode(&bytes).map_err(Parting::malformed)?)
            }
            LinkEvent::Message(bytes) if self.door.expects(link) => {
                self.door.receive(now, link, ToServer::decode(&bytes).map_err(Parting::malformed)?)
            }
            LinkEvent::Datagram(bytes) if is_member => {
                let (ticket, packet) = unwrap_datagram(&bytes).map_err(Parting::malformed)?;
                requests::receive_race(now, &mut self.room, link, ticket, packet)
            }
            LinkEvent::Ended(closure) => Err(match closure {
                Closure::Said(_) => Parting::Left,
                Closure::Lost | Closure::Refused => Parting::Lost,
                Closure::Malformed(cause) => Parting::malformed(cause),
                Closure::Flooding => Parting::FLOODING,
                Closure::Backlogged => Parting::Overstepped(Refusal::TooSlow),
            }),
            // The rest of what comes from a link that has been given up.
            LinkEvent::Connected | LinkEvent::Message(_) | LinkEvent::Datagram(_) => Ok(()),
        }
    }

    fn do_chores(&mut self, now: Instant) {
        let room = &mut self.room;
        for (id, (_, refusal)) in room.leaving.extract_if(.., |_, (deadline, _)| *deadline <= now) {
            if let Some(link) = room.endpoint.link_mut(id) {
                link.close(now, ToClient::Farewell(refusal).encode());
            }
        }
        for id in room.roster.links() {
            if room.endpoint.link(id).is_none_or(|link| now >= link.heard_at() + SILENCE_LIMIT) {
                room.part(now, id, Parting::Lost);
            }
        }
        if matches!(room.phase, Phase::Closed) {
            for link in [room.roster.links(), self.door.links()].concat() {
                self.part(now, link, Parting::Refused(Refusal::HostQuit));
            }
            return;
        }
        self.send_lobby(now);
        if now >= self.pings_at {
            self.pings_at = now + PINGS_PERIOD;
            self.send_pings();
        }
    }

    /// Only the newest counts, so a member that is still taking earlier messages is passed over until it has them.
    fn send_lobby(&mut self, now: Instant) {
        let room = &mut self.room;
        let lobby = room.lobby(now);
        let is_racing = room.contest().is_some_and(|contest| contest.running().is_some());
        let has_new_stage = self.lobby_sent.as_ref().is_none_or(|sent| sent.stage != lobby.stage);
        if is_racing && now < self.lobby_at && !has_new_stage {
            return;
        }
        self.lobby_at = now + LOBBY_PERIOD_IN_A_RACE;
        let has_changed = self.lobby_sent.as_ref() != Some(&lobby);
        let mut lobby_message = None;
        let mut track_message = None;
        for visitor in &mut room.roster.present {
            visitor.has_lobby &= !has_changed;
            let Some(link) = room.endpoint.link_mut(visitor.link).filter(|link| !link.has_backlog()) else { continue };
            if !std::mem::replace(&mut visitor.has_lobby, true) {
                link.send(
                    lobby_message.get_or_insert_with(|| ToClient::Lobby(Box::new(lobby.clone())).encode()).clone(),
                );
            }
            if visitor.track_sent.as_ref() != Some(&lobby.plan.track)
                && let Some(track) = room.options.track(&lobby.plan.track)
                && visitor.maps.take(now)
            {
                visitor.track_sent = Some(lobby.plan.track.clone());
                let message = track_message.get_or_insert_with(|| ToClient::Track(Box::new(track.clone())).encode());
                if message.len() <= MAX_MAP_BYTES {
                    link.send(message.clone());
                }
            }
        }
        self.lobby_sent = Some(lobby);
    }

    fn send_pings(&mut self) {
        let pings = self.room.roster.present.iter().filter_map(|visitor| {
            let ping_ms = self.room.endpoint.link(visitor.link)?.round_trip().as_millis();
            Some((visitor.person.member.id, ping_ms.try_into().unwrap_or(u16::MAX)))
        });
        self.room.broadcast(&ToClient::Pings(pings.collect()));
    }
}

impl Node for Server {
    fn receive(&mut self, now: Instant, packet: UdpPacket) {
        if let Some(link) = self.room.endpoint.receive(now, packet) {
            self.door.expect(now, link);
        }
    }

    fn advance(&mut self, now: Instant) -> Vec<UdpPacket> {
        for (link, event) in self.room.endpoint.take_events(now) {
            if let Err(parting) = self.handle(now, link, event) {
                self.part(now, link, parting);
            }
        }
        self.door.attend(now, &mut self.room);
        evening::advance(now, &mut self.room);
        if now >= self.chores_at {
            self.chores_at = now + CHORES_PERIOD;
            self.do_chores(now);
        }
        self.room.endpoint.take_packets(now)
    }

    fn next_due(&self, now: Instant) -> Instant {
        let race = self.room.contest().and_then(|contest| match &contest.progress {
            Progress::Preparing(_) => Some(now),
            Progress::Waiting(_) => None,
            Progress::Running(running) => Some(running.started_at + running.race.next_due()),
        });
        [race, self.room.endpoint.next_due()].into_iter().flatten().fold(self.chores_at, Instant::min)
    }
}
