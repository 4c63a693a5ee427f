//! All that a server knows, and the ways of telling its members.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use super::contest::Contest;
use super::options::ServerOptions;
use super::parting::Parting;
use super::passwords::Guesses;
use super::points::{Points, Scorer};
use super::record::Record;
use super::roster::{Roster, Seat};
use super::votes;
use crate::net::lobby::{ChatLine, Lobby, Notice, Plan, Refusal, Stage};
use crate::net::transport::{Endpoint, LinkId};
use crate::net::wire::{Message, ToClient};

/// A client that has been told to go closes its link. If it doesn't, the server does after this long.
const FAREWELL_WAIT: Duration = Duration::from_secs(2);

pub(super) struct Room {
    pub options: ServerOptions,
    pub endpoint: Endpoint,
    pub roster: Roster,
    pub guesses: Guesses,
    /// Links that have been told to go, with when to close them.
    pub leaving: BTreeMap<LinkId, (Instant, Refusal)>,
    /// Before the votes are counted.
    pub plan: Plan,
    pub points: Points,
    /// When it last had a member.
    pub occupied_at: Instant,
    pub races_run: u32,
    pub phase: Phase,
    pub records: Vec<Record>,
}

pub(super) enum Phase {
    Lobby {
        start_at: Option<Instant>,
    },
    OnTrack(Box<Contest>),
    /// Between qualifying and its race.
    Interval {
        until: Instant,
        plan: Plan,
        order: Vec<Scorer>,
    },
    Closed,
}

impl Room {
    pub fn contest(&self) -> Option<&Contest> {
        if let Phase::OnTrack(contest) = &self.phase { Some(contest) } else { None }
    }

    pub fn contest_mut(&mut self) -> Option<&mut Contest> {
        if let Phase::OnTrack(contest) = &mut self.phase { Some(contest) } else { None }
    }

    pub fn send(&mut self, link: LinkId, message: &ToClient) {
        if let Some(link) = self.endpoint.link_mut(link) {
            link.send(message.encode());
        }
    }

    pub fn broadcast(&mut self, message: &ToClient) {
        let bytes = message.encode();
        for visitor in &self.roster.present {
            if let Some(link) = self.endpoint.link_mut(visitor.link) {
                link.send(bytes.clone());
            }
        }
    }

    pub fn tell(&mut self, link: LinkId, notice: Notice) {
        self.send(link, &ToClient::Chat(ChatLine::Notice(notice)));
    }

    /// For the log, and for the chat if it concerns the players.
    pub fn record(&mut self, record: Record) {
        if let Some(notice) = record.notice() {
            self.broadcast(&ToClient::Chat(ChatLine::Notice(notice)));
        }
        self.records.push(record);
    }

    /// The race under way, or else the next as the votes stand.
    pub fn current_plan(&self) -> Plan {
        match &self.phase {
            Phase::OnTrack(contest) => contest.plan.clone(),
            Phase::Interval { plan, .. } => plan.clone(),
            Phase::Lobby { .. } | Phase::Closed => {
                let players = self.roster.members().filter(|member| !member.is_spectator);
                votes::count(&self.plan, &players.map(|member| &member.ballot).collect::<Vec<_>>())
            }
        }
    }

    pub fn lobby(&self, now: Instant) -> Lobby {
        let plan = self.current_plan();
        let mut members: Vec<_> = self.roster.members().cloned().collect();
        for driver in members.iter_mut().flat_map(|member| &mut member.drivers) {
            driver.car = self.options.allowed_car(&plan, &driver.car).to_owned();
        }
        Lobby {
            name: self.options.name.clone(),
            max_players: self.options.max_players as u8,
            members,
            plan,
            stage: self.stage(now),
            standings: self.points.standings(),
            races_run: self.races_run,
        }
    }

    fn stage(&self, now: Instant) -> Stage {
        match &self.phase {
            Phase::Lobby { start_at: None } | Phase::Closed => Stage::Waiting,
            Phase::Lobby { start_at: Some(at) } | Phase::Interval { until: at, .. } => {
                Stage::Starting { in_s: at.saturating_duration_since(now).as_secs_f64().ceil() as u8 }
            }
            Phase::OnTrack(contest) if contest.running().is_none() => Stage::Loading,
            Phase::OnTrack(contest) => {
                Stage::Racing { is_qualifying: contest.is_qualifying, free_cars: contest.free_cars().len() as u16 }
            }
        }
    }

    /// Invites a member into the race under way, if there is one, in whatever cars it has.
    pub fn give_ticket(&mut self, link: LinkId) {
        self.end_ticket(link);
        let Phase::OnTrack(contest) = &self.phase else { return };
        let Some((visitor, link)) = self.roster.get_mut(link).zip(self.endpoint.link_mut(link)) else { return };
        if contest.is_over() {
            return;
        }
        if !std::mem::replace(&mut visitor.has_setup, true) {
            contest.setup.iter().for_each(|message| link.send(message.clone()));
        }
        visitor.ticket = visitor.ticket.wrapping_add(1);
        visitor.seat = Seat::Loading;
        link.send(ToClient::Ticket(visitor.ticket, visitor.person.member.cars.clone()).encode());
    }

    /// Robots drive the member's cars until it has another.
    pub fn end_ticket(&mut self, link: LinkId) {
        if let Some(running) = self.contest_mut().and_then(Contest::running_mut) {
            running.race.leave(link);
        }
        if let Some(visitor) = self.roster.get_mut(link).filter(|visitor| visitor.seat != Seat::None) {
            visitor.seat = Seat::None;
            self.send(link, &ToClient::TicketEnded);
        }
    }

    /// Gives up a link, whether or not it is a member's.
    pub fn part(&mut self, now: Instant, id: LinkId, parting: Parting) {
        if let Some(running) = self.contest_mut().and_then(Contest::running_mut) {
            running.race.leave(id);
        }
        let was_leaving = self.leaving.remove(&id).is_some();
        let address = self.endpoint.link(id).map(|link| link.address());
        if let Some(link) = self.endpoint.link_mut(id) {
            let farewell = ToClient::Farewell(parting.refusal()).encode();
            if let Parting::Refused(refusal) = parting {
                link.send(farewell);
                self.leaving.insert(id, (now + FAREWELL_WAIT, refusal));
            } else {
                link.close(now, farewell);
            }
        }
        let Some(person) = self.roster.remove(id) else {
            let is_news = !was_leaving && !matches!(parting, Parting::Left | Parting::Lost);
            self.records.extend(address.filter(|_| is_news).map(|address| Record::Refused { address, why: parting }));
            return;
        };
        let name = person.member.name().to_owned();
        if !matches!(parting, Parting::Refused(Refusal::Kicked | Refusal::Banned)) {
            self.roster.remember(person);
        }
        self.record(Record::Left { name, why: parting });
    }
}
