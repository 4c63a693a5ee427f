//! The client as the network sees it: packets and time go in, and packets come out.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use bytes::Bytes;

use super::dialling::{ANSWER_WAIT, Dialling, ExpectedKey};
use super::heard::Heard;
use super::loading::Loading;
use crate::content::Content;
use crate::language::text;
use crate::net::allowance::{Allowance, Rate};
use crate::net::lobby::{Driver, Ending, MemberId, Offers, Release, Request};
use crate::net::race::{Delivery, Packet};
use crate::net::transport::{Closure, Endpoint, Fingerprint, Identity, LinkEvent, LinkId, Node, UdpPacket};
use crate::net::wire::{
    ArrivedFiles, FROM_A_SERVER, Hello, Message, TicketNumber, ToClient, ToServer, Wrapped, unwrap_datagram,
};

/// A server that is there sends something twice a second.
const SILENCE_LIMIT: Duration = Duration::from_secs(7);
const CHORES_PERIOD: Duration = Duration::from_millis(100);
/// After a gap this long between two advances, the silence was this computer's own.
const FROZEN_AFTER: Duration = Duration::from_secs(2);
/// Of all but the race's own. A full lobby that chats as fast as it may sends half of this.
const MESSAGES: Rate = Rate { per_s: 120.0, burst: 3_000.0 };
/// Each takes a while to check.
const TRACKS: Rate = Rate { per_s: 2.0, burst: 40.0 };

/// Where a player wants to go, and as whom.
#[derive(Clone)]
pub struct Call {
    pub addresses: Vec<SocketAddr>,
    pub expected_key: ExpectedKey,
    pub identity: Identity,
    pub password: Option<String>,
    pub drivers: Vec<Driver>,
    pub is_spectator: bool,
    pub is_host: bool,
}

pub struct Client {
    call: Call,
    endpoint: Endpoint,
    stage: Stage,
    /// The link that dialling has settled on.
    link: Option<LinkId>,
    loading: Option<Loading>,
    files: ArrivedFiles,
    ticket: Option<TicketNumber>,
    messages: Allowance<Instant>,
    tracks: Allowance<Instant>,
    advanced_at: Instant,
    awake_since: Instant,
    heard: Vec<Heard>,
}

enum Stage {
    Dialling(Dialling),
    /// It has said hello. The welcome and then a lobby let it in.
    Knocking {
        key: Fingerprint,
        since: Instant,
        welcome: Option<(MemberId, Offers)>,
    },
    Inside,
    Ended,
}

fn bad_server(cause: impl ToString) -> Ending {
    Ending::BadServer(cause.to_string())
}

fn bad_content(cause: impl ToString) -> Ending {
    Ending::BadContent(cause.to_string())
}

impl Client {
    pub fn new(now: Instant, call: Call) -> Self {
        let mut endpoint = Endpoint::client(FROM_A_SERVER);
        Self {
            stage: Stage::Dialling(Dialling::start(now, &mut endpoint, &call.addresses, call.expected_key)),
            call,
            endpoint,
            link: None,
            loading: None,
            files: ArrivedFiles::default(),
            ticket: None,
            messages: Allowance::new(MESSAGES),
            tracks: Allowance::new(TRACKS),
            advanced_at: now,
            awake_since: now,
            heard: Vec::new(),
        }
    }

    pub fn take_heard(&mut self) -> Vec<Heard> {
        std::mem::take(&mut self.heard)
    }

    /// One that the server would take for a fault, such as an empty line of chat, is not sent.
    pub fn request(&mut self, request: Request) {
        let request = request.tidied();
        if matches!(self.stage, Stage::Inside) && request.validate().is_ok() {
            self.send(&ToServer::Request(request));
        }
    }

    /// The lights wait for this.
    pub fn report_loaded(&mut self, ticket: TicketNumber) {
        self.send(&ToServer::Loaded(ticket));
    }

    pub fn send_race(&mut self, ticket: TicketNumber, packet: Packet) {
        if let Some(link) = self.link.filter(|_| self.ticket == Some(ticket)) {
            Wrapped::new(ticket, packet, ToServer::Race).send(&mut self.endpoint, link);
        }
    }

    /// Gives up a server that has done wrong in this ticket's race.
    pub fn report_fault(&mut self, now: Instant, ticket: TicketNumber, cause: impl ToString) {
        if self.ticket == Some(ticket) {
            self.end(now, bad_server(cause));
        }
    }

    /// The next advance says goodbye.
    pub fn leave(&mut self, now: Instant) {
        for id in Vec::from_iter(self.endpoint.open_links()) {
            if let Some(link) = self.endpoint.link_mut(id) {
                link.close(now, Bytes::new());
            }
        }
        self.stage = Stage::Ended;
        self.link = None;
        self.ticket = None;
        self.loading = None;
    }

    pub fn has_ended(&self) -> bool {
        matches!(self.stage, Stage::Ended)
    }

    fn end(&mut self, now: Instant, ending: Ending) {
        self.leave(now);
        self.heard.push(Heard::Ended(ending));
    }

    fn send(&mut self, message: &ToServer) {
        if let Some(link) = self.link.and_then(|link| self.endpoint.link_mut(link)) {
            link.send(message.encode());
        }
    }

    fn act(&mut self, now: Instant) -> Result<(), Ending> {
        if now > std::mem::replace(&mut self.advanced_at, now) + FROZEN_AFTER {
            self.awake_since = now;
        }
        for (link, event) in self.endpoint.take_events(now) {
            if let Stage::Dialling(dialling) = &mut self.stage {
                if let Some(key) = dialling.hear(now, &mut self.endpoint, link, event) {
                    self.knock(now, link, key);
                }
            } else if self.link == Some(link) {
                self.handle(now, event)?;
            }
        }
        if let Some(loading) = &mut self.loading {
            self.heard.extend(loading.advance().map_err(bad_content)?.map(Heard::Ticket));
        }
        self.require_life(now)
    }

    fn require_life(&self, now: Instant) -> Result<(), Ending> {
        match &self.stage {
            Stage::Dialling(dialling) => dialling.require_hope(now),
            Stage::Knocking { since, .. } if now >= *since + ANSWER_WAIT => Err(Ending::NoAnswer),
            Stage::Inside => {
                let link = self.link.and_then(|link| self.endpoint.link(link)).ok_or(Ending::Lost)?;
                if now < link.heard_at().max(self.awake_since) + SILENCE_LIMIT { Ok(()) } else { Err(Ending::Lost) }
            }
            Stage::Knocking { .. } | Stage::Ended => Ok(()),
        }
    }

    fn knock(&mut self, now: Instant, link: LinkId, key: Fingerprint) {
        self.link = Some(link);
        self.stage = Stage::Knocking { key, since: now, welcome: None };
        let Call { identity, password, drivers, is_spectator, is_host, .. } = self.call.clone();
        let drivers = drivers.into_iter().map(Driver::tidied).collect();
        self.send(&ToServer::Greeting(Release::CURRENT));
        self.send(&ToServer::Hello(Hello {
            secret: identity.secret_for(key),
            password,
            drivers,
            is_spectator,
            is_host,
        }));
    }

    fn handle(&mut self, now: Instant, event: LinkEvent) -> Result<(), Ending> {
        match event {
            LinkEvent::Connected => {}
            LinkEvent::Message(bytes) => self.read(now, ToClient::decode(&bytes).map_err(bad_server)?)?,
            LinkEvent::Datagram(bytes) => {
                let (ticket, packet) = unwrap_datagram(&bytes).map_err(bad_server)?;
                self.pass_on(ticket, packet);
            }
            LinkEvent::Ended(Closure::Said(last_words)) => {
                let Ok(ToClient::Farewell(refusal)) = ToClient::decode(&last_words) else { return Err(Ending::Lost) };
                return Err(Ending::Refused(refusal));
            }
            LinkEvent::Ended(Closure::Malformed(cause)) => return Err(bad_server(cause)),
            LinkEvent::Ended(Closure::Flooding) => return Err(bad_server(text!("peer-too-fast"))),
            LinkEvent::Ended(Closure::Lost | Closure::Refused | Closure::Backlogged) => return Err(Ending::Lost),
        }
        Ok(())
    }

    fn pass_on(&mut self, ticket: TicketNumber, packet: Packet) {
        if self.ticket == Some(ticket) {
            self.heard.push(Heard::Race(packet));
        }
    }

    fn read(&mut self, now: Instant, message: ToClient) -> Result<(), Ending> {
        let is_allowed = match message {
            ToClient::Race(..) => true,
            ToClient::Track(_) | ToClient::Setup(_) => self.tracks.take(now),
            _ => self.messages.take(now),
        };
        match (&mut self.stage, message) {
            (_, ToClient::Farewell(refusal)) => return Err(Ending::Refused(refusal)),
            _ if !is_allowed => return Err(bad_server(text!("peer-too-fast"))),
            (Stage::Knocking { welcome: welcome @ None, .. }, ToClient::Welcome(me, offers)) => {
                *welcome = Some((me, offers));
            }
            (Stage::Knocking { key, welcome, .. }, ToClient::Lobby(lobby)) => {
                let (me, offers) = welcome.take().ok_or_else(out_of_turn)?;
                let address = self.link.and_then(|link| self.endpoint.link(link)).ok_or(Ending::Lost)?.address();
                self.heard.push(Heard::Joined { me, offers, lobby, address, key: *key });
                self.stage = Stage::Inside;
            }
            (Stage::Inside, message) => self.read_inside(message)?,
            _ => return Err(out_of_turn()),
        }
        Ok(())
    }

    fn read_inside(&mut self, message: ToClient) -> Result<(), Ending> {
        match message {
            ToClient::Lobby(lobby) => self.heard.push(Heard::Lobby(lobby)),
            ToClient::Pings(pings) => self.heard.push(Heard::Pings(pings)),
            ToClient::Chat(line) => self.heard.push(Heard::Chat(line)),
            ToClient::Results(results) => self.heard.push(Heard::Results(results)),
            ToClient::Track(track) => {
                track.check().map_err(bad_content)?;
                self.heard.push(Heard::Track(Arc::from(track)));
            }
            ToClient::File(part) => self.files.add(part).map_err(bad_server)?,
            ToClient::Setup(mut setup) if self.ticket.is_none() => {
                std::mem::take(&mut self.files).hand_to(&mut setup);
                self.loading = Some(Loading::new(*setup));
            }
            ToClient::Ticket(number, cars) if self.ticket.is_none() => {
                self.loading.as_mut().ok_or_else(out_of_turn)?.take_seat(number, cars).map_err(bad_server)?;
                self.ticket = Some(number);
            }
            ToClient::TicketEnded => {
                self.ticket = None;
                self.loading.iter_mut().for_each(Loading::give_up_seat);
                self.heard.push(Heard::TicketEnded);
            }
            ToClient::Race(ticket, bytes) => self.pass_on(ticket, Packet { delivery: Delivery::Reliable, bytes }),
            ToClient::Farewell(_) | ToClient::Welcome(..) | ToClient::Setup(_) | ToClient::Ticket(..) => {
                return Err(out_of_turn());
            }
        }
        Ok(())
    }
}

fn out_of_turn() -> Ending {
    bad_server(text!("peer-out-of-turn"))
}

impl Node for Client {
    fn receive(&mut self, now: Instant, packet: UdpPacket) {
        self.endpoint.receive(now, packet);
    }

    fn advance(&mut self, now: Instant) -> Vec<UdpPacket> {
        if let Err(ending) = self.act(now) {
            self.end(now, ending);
        }
        self.endpoint.take_packets(now)
    }

    fn next_due(&self, now: Instant) -> Instant {
        let loading = self.loading.as_ref().filter(|loading| loading.is_busy()).map(|_| now);
        loading.into_iter().chain(self.endpoint.next_due()).fold(self.advanced_at + CHORES_PERIOD, Instant::min)
    }
}
