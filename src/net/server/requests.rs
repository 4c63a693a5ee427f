//! Acts on what a member sends.

use std::time::Instant;

use super::contest::Contest;
use super::evening;
use super::options::Ban;
use super::parting::Parting;
use super::passwords::Verdict;
use super::points::{Points, Scorer};
use super::record::Record;
use super::room::{Phase, Room};
use super::roster::{Seat, Visitor};
use crate::language::text;
use crate::net::lobby::{ChatLine, Driver, MemberId, Notice, Refusal, Request};
use crate::net::race::{Delivery, Packet, PeerFault};
use crate::net::transport::LinkId;
use crate::net::wire::{TicketNumber, ToClient, ToServer};
use crate::sim::situation::{CarId, Command};

const IS_A_MEMBER: &str = "only members' messages come here";

pub(super) fn receive(now: Instant, room: &mut Room, link: LinkId, message: ToServer) -> Result<(), Parting> {
    match message {
        ToServer::Race(ticket, bytes) => {
            return receive_race(now, room, link, ticket, Packet { delivery: Delivery::Reliable, bytes });
        }
        ToServer::Loaded(ticket) => {
            let visitor = charge(now, room, link)?;
            if visitor.ticket == ticket && visitor.seat == Seat::Loading {
                visitor.seat = Seat::Loaded;
            }
        }
        ToServer::Request(request) => {
            charge(now, room, link)?;
            if let Err(notice) = grant(now, room, link, request) {
                room.tell(link, notice);
            }
        }
        ToServer::Greeting(_) | ToServer::Hello(_) => return Err(Parting::malformed(text!("peer-out-of-turn"))),
    }
    Ok(())
}

pub(super) fn receive_race(
    now: Instant,
    room: &mut Room,
    link: LinkId,
    ticket: TicketNumber,
    packet: Packet,
) -> Result<(), Parting> {
    let is_current =
        room.roster.get(link).is_some_and(|visitor| visitor.ticket == ticket && visitor.seat == Seat::Racing);
    let Some(running) = room.contest_mut().and_then(Contest::running_mut).filter(|_| is_current) else { return Ok(()) };
    running.race.receive(now - running.started_at, link, packet).map_err(|fault| match fault {
        PeerFault::Flooding => Parting::FLOODING,
        other => Parting::malformed(other),
    })
}

fn charge(now: Instant, room: &mut Room, link: LinkId) -> Result<&mut Visitor, Parting> {
    let visitor = room.roster.get_mut(link).expect(IS_A_MEMBER);
    if visitor.requests.take(now) { Ok(visitor) } else { Err(Parting::FLOODING) }
}

fn grant(now: Instant, room: &mut Room, link: LinkId, request: Request) -> Result<(), Notice> {
    let visitor = room.roster.get_mut(link).expect(IS_A_MEMBER);
    let member = &mut visitor.person.member;
    if request.needs_admin() && !member.is_admin {
        return Err(Notice::AdminsOnly);
    }
    let is_heavy = matches!(request, Request::TakeOver(_) | Request::WatchRace | Request::Start);
    if is_heavy && !visitor.heavy_requests.take(now) {
        return Err(Notice::TooOften);
    }
    match request {
        Request::Ready(is_ready) => member.is_ready = is_ready,
        Request::Drivers(drivers) => {
            let is_spectator = member.is_spectator;
            change_seats(room, link, drivers, is_spectator)?;
        }
        Request::Spectate(is_spectator) => {
            let drivers = member.drivers.clone();
            change_seats(room, link, drivers, is_spectator)?;
        }
        Request::Chat(text) => say(now, room, link, text)?,
        Request::Vote(ballot) if ballot.track.iter().all(|track| room.options.track(track).is_some()) => {
            member.ballot = ballot;
        }
        Request::Vote(_) => return Err(Notice::NotOnOffer),
        Request::TakeOver(car) => take_over(room, link, car)?,
        Request::LeaveRace => room.end_ticket(link),
        Request::WatchRace => room.give_ticket(link),
        Request::Admin(password) => claim_admin(now, room, link, &password)?,
        Request::SetPlan(plan) => {
            room.options.require_on_offer(&plan).map_err(|_| Notice::NotOnOffer)?;
            room.plan = plan;
        }
        Request::Start => evening::start(now, room),
        Request::EndRace => match room.contest_mut().and_then(Contest::running_mut) {
            Some(running) => running.race.command(Command::Conclude),
            None => evening::return_to_lobby(room),
        },
        Request::ResetPoints => room.points = Points::default(),
        Request::Kick(id) => expel(now, room, id, Refusal::Kicked)?,
        Request::Ban(id) => expel(now, room, id, Refusal::Banned)?,
    }
    Ok(())
}

fn change_seats(room: &mut Room, link: LinkId, drivers: Vec<Driver>, is_spectator: bool) -> Result<(), Notice> {
    let id = room.roster.get(link).expect(IS_A_MEMBER).person.member.id;
    let players = if is_spectator { 0 } else { drivers.len() };
    if !room.roster.has_room(Some(id), players, room.options.max_players) {
        return Err(Notice::NoRoom);
    }
    let asked_name = drivers[0].name.clone();
    let drivers = room.roster.with_free_names(id, drivers);
    let person = &mut room.roster.get_mut(link).expect(IS_A_MEMBER).person;
    if asked_name != person.member.name() {
        person.asked_name = asked_name;
    }
    person.member.drivers = drivers;
    person.member.is_spectator = is_spectator;
    Ok(())
}

fn say(now: Instant, room: &mut Room, link: LinkId, text: String) -> Result<(), Notice> {
    let visitor = room.roster.get_mut(link).expect(IS_A_MEMBER);
    if !visitor.chat_lines.take(now) {
        return Err(Notice::ChatTooFast);
    }
    let from = visitor.person.member.id;
    let name = visitor.person.member.name().to_owned();
    room.broadcast(&ToClient::Chat(ChatLine::Said { from, name: name.clone(), text: text.clone() }));
    room.record(Record::Said { name, text });
    Ok(())
}

fn take_over(room: &mut Room, link: LinkId, wanted: Option<CarId>) -> Result<(), Notice> {
    let member = &room.roster.get(link).expect(IS_A_MEMBER).person.member;
    let mut cars = room.contest().map(Contest::free_cars).unwrap_or_default();
    cars.sort_by_key(|car| Some(*car) != wanted);
    cars.truncate(member.drivers.len());
    if !member.cars.is_empty() || cars.len() < member.drivers.len() || wanted.is_some_and(|car| car != cars[0]) {
        return Err(Notice::NoFreeCar);
    }
    change_seats(room, link, member.drivers.clone(), false)?;
    let member = &mut room.roster.get_mut(link).expect(IS_A_MEMBER).person.member;
    if let Phase::OnTrack(contest) = &mut room.phase {
        for (index, (car, driver)) in cars.iter().zip(&member.drivers).enumerate() {
            contest.holders[*car] = (Scorer::Player(member.id, index), driver.name.clone());
        }
    }
    member.cars = cars;
    let name = member.name().to_owned();
    room.record(Record::TookOver { name });
    room.give_ticket(link);
    Ok(())
}

fn claim_admin(now: Instant, room: &mut Room, link: LinkId, given: &str) -> Result<(), Notice> {
    let password = room.options.admin_password.as_ref().ok_or(Notice::WrongAdminPassword)?;
    let ip = room.endpoint.link(link).ok_or(Notice::WrongAdminPassword)?.address().ip();
    if room.guesses.judge(now, ip, given, password) != Verdict::Right {
        return Err(Notice::WrongAdminPassword);
    }
    let member = &mut room.roster.get_mut(link).expect(IS_A_MEMBER).person.member;
    if !std::mem::replace(&mut member.is_admin, true) {
        let name = member.name().to_owned();
        room.record(Record::BecameAdmin { name });
    }
    room.tell(link, Notice::NowAdmin);
    Ok(())
}

fn expel(now: Instant, room: &mut Room, id: MemberId, refusal: Refusal) -> Result<(), Notice> {
    let Some(visitor) = room.roster.present.iter().find(|visitor| visitor.person.member.id == id) else {
        return Ok(());
    };
    if visitor.person.is_host {
        return Err(Notice::AdminsOnly);
    }
    let link = visitor.link;
    if refusal == Refusal::Banned {
        let address = room.endpoint.link(link).map(|link| Ban::Address(link.address().ip()));
        let bans: Vec<Ban> = [Ban::Player(visitor.person.player)].into_iter().chain(address).collect();
        let name = visitor.person.member.name().to_owned();
        room.options.bans.extend(&bans);
        room.record(Record::Banned { name, bans });
    }
    room.part(now, link, Parting::Refused(refusal));
    Ok(())
}
