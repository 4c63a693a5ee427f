//! Takes a new link from its handshake to a place in the lobby, or turns it away.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use super::parting::Parting;
use super::passwords::Verdict;
use super::record::Record;
use super::room::{Phase, Room};
use super::roster::Person;
use crate::language::text;
use crate::net::lobby::{Ballot, Member, Refusal, Release};
use crate::net::transport::{Fingerprint, LinkId};
use crate::net::wire::{Hello, ToClient, ToServer};

const HELLO_WAIT: Duration = Duration::from_secs(10);
/// A password waits this long at most for its turn to be looked at.
const LONGEST_HOLD: Duration = Duration::from_secs(5);
/// A member whom a newcomer claims to be is taken for dead after this much silence.
const DEAD_AFTER: Duration = Duration::from_secs(2);

pub(super) struct Door {
    newcomers: BTreeMap<LinkId, Newcomer>,
    /// The player whose game the server runs in.
    host: Fingerprint,
}

struct Newcomer {
    since: Instant,
    has_greeted: bool,
    hello: Option<Hello>,
}

impl Door {
    pub fn new(host: Fingerprint) -> Self {
        Self { newcomers: BTreeMap::new(), host }
    }

    pub fn expects(&self, link: LinkId) -> bool {
        self.newcomers.contains_key(&link)
    }

    pub fn expect(&mut self, now: Instant, link: LinkId) {
        self.newcomers.insert(link, Newcomer { since: now, has_greeted: false, hello: None });
    }

    pub fn forget(&mut self, link: LinkId) {
        self.newcomers.remove(&link);
    }

    pub fn links(&self) -> Vec<LinkId> {
        self.newcomers.keys().copied().collect()
    }

    pub fn receive(&mut self, now: Instant, link: LinkId, message: ToServer) -> Result<(), Parting> {
        let Some(newcomer) = self.newcomers.get_mut(&link) else { return Ok(()) };
        match message {
            ToServer::Greeting(Release::CURRENT) if !newcomer.has_greeted => newcomer.has_greeted = true,
            ToServer::Greeting(_) if !newcomer.has_greeted => {
                return Err(Parting::Refused(Refusal::WrongVersion { server: Release::CURRENT }));
            }
            ToServer::Hello(hello) if newcomer.has_greeted && newcomer.hello.is_none() => {
                newcomer.hello = Some(hello);
                newcomer.since = now;
            }
            _ => return Err(Parting::malformed(text!("peer-out-of-turn"))),
        }
        Ok(())
    }

    /// Answers every newcomer that can be answered by now.
    pub fn attend(&mut self, now: Instant, room: &mut Room) {
        let host = self.host;
        self.newcomers.retain(|link, newcomer| {
            let outcome = match &newcomer.hello {
                Some(hello) => consider(now, room, *link, hello, newcomer.since, host),
                None if now < newcomer.since + HELLO_WAIT => Ok(false),
                None => Err(Parting::Lost),
            };
            let is_answered = outcome.unwrap_or_else(|parting| {
                room.part(now, *link, parting);
                true
            });
            !is_answered
        });
    }
}

/// Returns whether the newcomer is in, and false if it must wait.
fn consider(
    now: Instant,
    room: &mut Room,
    link: LinkId,
    hello: &Hello,
    since: Instant,
    host: Fingerprint,
) -> Result<bool, Parting> {
    let address = room.endpoint.link(link).ok_or(Parting::Lost)?.address();
    let player = hello.secret.fingerprint();
    let asked_name = &hello.drivers[0].name;
    if matches!(room.phase, Phase::Closed) {
        return Err(Parting::Refused(Refusal::HostQuit));
    }
    let is_host = host == player && hello.is_host;
    if !is_host {
        if room.options.bans.iter().any(|ban| ban.covers(address.ip(), player)) {
            return Err(Parting::Refused(Refusal::Banned));
        }
        if let Some(password) = &room.options.password {
            let given = hello.password.as_ref().ok_or(Parting::Refused(Refusal::NeedsPassword))?;
            match room.guesses.judge(now, address.ip(), given, password) {
                Verdict::Right => {}
                Verdict::Wrong => return Err(Parting::Refused(Refusal::WrongPassword)),
                Verdict::TooSoon(wait) if now + wait <= since + LONGEST_HOLD => return Ok(false),
                Verdict::TooSoon(wait) => {
                    return Err(Parting::Refused(Refusal::TooManyTries { wait_s: wait.as_secs() as u16 + 1 }));
                }
            }
        }
    }
    // A member with this key and name is either a game that has crashed, or a second game that runs beside this one.
    let twins = room.roster.present.iter().filter(|visitor| visitor.person.is(player, asked_name));
    let heard = twins.filter_map(|twin| Some((room.endpoint.link(twin.link)?.heard_at(), twin.link)));
    match heard.min().filter(|(heard_at, _)| *heard_at <= since) {
        Some((heard_at, _)) if now < heard_at + DEAD_AFTER => return Ok(false),
        Some((_, twin)) => room.part(now, twin, Parting::Refused(Refusal::Replaced)),
        None => {}
    }
    let earlier_id = room.roster.find_absent(player, asked_name);
    let players = if hello.is_spectator { 0 } else { hello.drivers.len() };
    if !room.roster.has_room(earlier_id, players, room.options.max_players) {
        return Err(Parting::Refused(Refusal::Full));
    }
    let earlier = earlier_id.and_then(|id| room.roster.take_absent(id)).map(|person| person.member);
    let is_back = earlier.is_some();
    let id = earlier_id.unwrap_or_else(|| room.roster.new_id());
    let mut cars = earlier.map(|member| member.cars).unwrap_or_default();
    cars.truncate(players);
    let member = Member {
        id,
        drivers: room.roster.with_free_names(id, hello.drivers.clone()),
        is_spectator: hello.is_spectator,
        is_admin: is_host,
        is_ready: false,
        ballot: Ballot::default(),
        cars,
    };
    let names = member.drivers.iter().map(|driver| driver.name.clone()).collect();
    room.roster.add(link, Person { member, player, asked_name: asked_name.clone(), is_host });
    room.send(link, &ToClient::Welcome(id, room.options.offers()));
    room.send(link, &ToClient::Lobby(Box::new(room.lobby(now))));
    room.record(Record::Joined { names, address, player, is_spectator: hello.is_spectator, is_back });
    room.give_ticket(link);
    Ok(true)
}
