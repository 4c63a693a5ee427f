//! Moves a server from its lobby through loading, qualifying and the race, and back.

use std::time::{Duration, Instant};

use super::contest::{Contest, Progress, Running};
use super::grid;
use super::options::require_sendable;
use super::parting::Parting;
use super::points::{Points, Scorer};
use super::record::{Finish, Record};
use super::room::{Phase, Room};
use super::roster::Seat;
use crate::base::{Fault, time};
use crate::net::lobby::{Ballot, MAX_CHAT_CHARS, Plan, plain};
use crate::net::race::RaceServer;
use crate::net::transport::LinkId;
use crate::net::wire::{FilePart, Message, ToClient, Wrapped};
use crate::sim::race::{Preparation, Race, Session};
use crate::sim::situation::Command;

const WHEN_ALL_ARE_READY: Duration = Duration::from_secs(3);
const WHEN_MOST_ARE_READY: Duration = Duration::from_secs(30);
/// How long the lights wait for the rest once one player has loaded, and how long in all.
const WAIT_FOR_SLOW_LOADERS: Duration = Duration::from_secs(15);
const WAIT_FOR_ANY_LOADER: Duration = Duration::from_secs(60);
/// For every client to have the whole race, which takes a late joiner a while. A silent one is given up sooner.
const WAIT_AFTER_THE_END: Duration = Duration::from_secs(20);
const SILENCE_AFTER_THE_END: Duration = Duration::from_secs(3);
const AFTER_QUALIFYING: Duration = Duration::from_secs(8);
/// A race goes on this long with nobody driving or watching, in case they come back.
const UNATTENDED: Duration = Duration::from_secs(60);
/// An evening is over, and its points with it, once the server has stood empty for this long.
const EVENING_OVER_AFTER: Duration = Duration::from_secs(3_600);

pub(super) fn advance(now: Instant, room: &mut Room) {
    if !room.roster.present.is_empty() {
        room.occupied_at = now;
    } else if now >= room.occupied_at + EVENING_OVER_AFTER {
        room.points = Points::default();
    }
    match &mut room.phase {
        Phase::Lobby { start_at } => {
            let earlier = *start_at;
            let start_at = countdown(room).map(|wait| earlier.map_or(now + wait, |earlier| earlier.min(now + wait)));
            room.phase = Phase::Lobby { start_at };
            if start_at.is_some_and(|start_at| start_at <= now) {
                start(now, room);
            }
        }
        Phase::Interval { until, plan, order } if *until <= now => {
            let plan = plan.clone();
            let order = std::mem::take(order);
            open(now, room, plan, Some(order));
        }
        Phase::OnTrack(_) => advance_contest(now, room),
        Phase::Interval { .. } | Phase::Closed => {}
    }
}

fn countdown(room: &Room) -> Option<Duration> {
    if let Some(wanted) = room.options.once_with {
        return (room.roster.players() >= wanted).then_some(Duration::ZERO);
    }
    let players = room.roster.members().filter(|member| !member.is_spectator);
    let ready = players.clone().filter(|member| member.is_ready).count();
    // With no admin to start the race, one idle player must not keep another waiting for ever.
    let has_admin = room.roster.members().any(|member| member.is_admin);
    match players.count() - ready {
        0 => (ready > 0).then_some(WHEN_ALL_ARE_READY),
        waiting => (ready > waiting || ready == waiting && !has_admin).then_some(WHEN_MOST_ARE_READY),
    }
}

/// From the lobby, or cutting short the interval after qualifying.
pub(super) fn start(now: Instant, room: &mut Room) {
    match &mut room.phase {
        Phase::Lobby { .. } => open(now, room, room.current_plan(), None),
        Phase::Interval { until, .. } => *until = now,
        Phase::OnTrack(_) | Phase::Closed => {}
    }
}

/// `order` is how qualifying ended, if it has been held.
fn open(now: Instant, room: &mut Room, plan: Plan, order: Option<Vec<Scorer>>) {
    let contest = match new_contest(now, room, plan, order) {
        Ok(contest) => contest,
        Err(fault) => return call_off(room, &fault),
    };
    for member in room.roster.everyone_mut() {
        let is_its = |car: &usize| matches!(contest.holders[*car].0, Scorer::Player(id, _) if id == member.id);
        member.cars = (0..contest.holders.len()).filter(is_its).collect();
    }
    room.phase = Phase::OnTrack(Box::new(contest));
    for link in room.roster.links() {
        room.give_ticket(link);
    }
}

fn new_contest(now: Instant, room: &Room, plan: Plan, order: Option<Vec<Scorer>>) -> Result<Contest, Fault> {
    let qualifying_laps = plan.qualifying_laps.filter(|_| order.is_none());
    let session = qualifying_laps.map_or(Session::Race { laps: plan.laps }, |laps| Session::Qualifying { laps });
    let mut members: Vec<_> = room.roster.members().filter(|member| !member.is_spectator).collect();
    // Whoever leads on points starts last.
    members.sort_by_key(|member| room.points.of(&Scorer::Player(member.id, 0)));
    let drivers: Vec<_> = members.iter().flat_map(|member| &member.drivers).collect();
    let mut players =
        members.iter().flat_map(|member| (0..member.drivers.len()).map(|driver| Scorer::Player(member.id, driver)));
    let seed = room.options.seed.wrapping_add(room.races_run.into());
    let mut setup = grid::setup(&room.options, &plan, session, &drivers, seed)?;
    let holders = setup.entrants.iter().map(|entrant| {
        let player = entrant.player.and_then(|_| players.next());
        (player.unwrap_or_else(|| Scorer::Robot(entrant.name.clone())), entrant.name.clone())
    });
    let holders: Vec<_> = holders.collect();
    if let Some(order) = order {
        let ranks: Vec<_> = holders.iter().map(|(scorer, _)| order.iter().position(|other| other == scorer)).collect();
        grid::reorder(&mut setup, &ranks);
    }
    let message = ToClient::Setup(Box::new(setup.clone())).encode();
    require_sendable(&message)?;
    Ok(Contest {
        plan,
        is_qualifying: qualifying_laps.is_some(),
        setup: FilePart::all_of(&setup)
            .into_iter()
            .map(|part| ToClient::File(part).encode())
            .chain([message])
            .collect(),
        holders,
        opened_at: now,
        first_loaded_at: None,
        attended_at: now,
        progress: Progress::Preparing(Box::new(Preparation::new(setup))),
    })
}

fn call_off(room: &mut Room, fault: &Fault) {
    room.record(Record::CannotRace(plain(&fault.to_string(), MAX_CHAT_CHARS)));
    return_to_lobby(room);
}

fn advance_contest(now: Instant, room: &mut Room) {
    let Phase::OnTrack(contest) = &mut room.phase else { return };
    let seats = || room.roster.present.iter().map(|visitor| (visitor.seat, !visitor.person.member.cars.is_empty()));
    if seats().any(|(seat, _)| seat != Seat::None) || room.options.once_with.is_some() {
        contest.attended_at = now;
    }
    match &mut contest.progress {
        Progress::Preparing(preparation) => match preparation.advance() {
            Ok(Some(prepared)) => contest.progress = Progress::Waiting(prepared),
            Ok(None) => {}
            Err(fault) => call_off(room, &fault),
        },
        Progress::Waiting(prepared) => {
            if seats().any(|(seat, has_cars)| seat == Seat::Loaded && has_cars) {
                contest.first_loaded_at.get_or_insert(now);
            }
            let latest = contest.opened_at + WAIT_FOR_ANY_LOADER;
            let deadline = contest.first_loaded_at.map_or(latest, |first| latest.min(first + WAIT_FOR_SLOW_LOADERS));
            if now >= deadline || !seats().any(|(seat, has_cars)| seat == Seat::Loading && has_cars) {
                let setup = &prepared.setup;
                let players = setup.entrants.iter().filter(|entrant| entrant.player.is_some()).count();
                let robots = setup.entrants.len() - players;
                let track = setup.track.name.clone();
                room.records.push(Record::Started { track, players, robots, is_qualifying: contest.is_qualifying });
                let race = RaceServer::new(prepared.clone(), Duration::ZERO);
                contest.progress = Progress::Running(Box::new(Running { race, started_at: now, ended_at: None }));
                race_on(now, room);
            }
        }
        Progress::Running(_) => race_on(now, room),
    }
}

fn race_on(now: Instant, room: &mut Room) {
    let Phase::OnTrack(contest) = &mut room.phase else { return };
    let Progress::Running(running) = &mut contest.progress else { return };
    let mut unseated: Vec<(LinkId, String)> = Vec::new();
    for visitor in room.roster.present.iter_mut().filter(|visitor| visitor.seat == Seat::Loaded) {
        visitor.seat = Seat::Racing;
        if let Err(error) = running.race.join(visitor.link, &visitor.person.member.cars) {
            unseated.push((visitor.link, format!("{error:?}")));
        }
    }
    if now >= contest.attended_at + UNATTENDED {
        contest.attended_at = now;
        running.race.command(Command::Conclude);
    }
    running.race.advance(now - running.started_at);
    running.race.take_events();
    for (link, packet) in running.race.take_packets() {
        if let Some(visitor) = room.roster.get(link) {
            Wrapped::new(visitor.ticket, packet, ToClient::Race).send(&mut room.endpoint, link);
        }
    }
    let ended_at = running.ended_at;
    for visitor in room.roster.present.iter().filter(|_| ended_at.is_some()) {
        if room.endpoint.link(visitor.link).is_none_or(|link| now >= link.heard_at() + SILENCE_AFTER_THE_END) {
            running.race.leave(visitor.link);
        }
    }
    let has_told_everyone = running.race.has_told_everyone();
    if running.race.is_over() && ended_at.is_none() {
        running.ended_at = Some(now);
        publish_results(now, room);
    }
    for (link, cause) in unseated {
        room.part(now, link, Parting::malformed(cause));
    }
    if ended_at.is_some_and(|ended_at| has_told_everyone || now >= ended_at + WAIT_AFTER_THE_END) {
        close_contest(now, room);
    }
}

/// Of the race as it stands.
pub(super) fn publish_results(now: Instant, room: &mut Room) {
    let Phase::OnTrack(contest) = &mut room.phase else { return };
    let Some(running) = contest.running_mut() else { return };
    let prepared = running.race.race().prepared().clone();
    let green_at =
        running.started_at + Duration::from_secs_f64(time::seconds(running.race.race().situation().green_tick));
    let state = running.race.race_mut().state().clone();
    let situation = running.race.race().situation().clone();
    let results = contest.results(room.races_run + 1, &prepared.setup.track.name, &situation);
    if !contest.is_qualifying {
        room.races_run += 1;
        for row in &results.rows {
            room.points.award(contest.holders[row.car].0.clone(), &row.name, row.points);
        }
        room.points.trim(|scorer| contest.holders.iter().any(|(holder, _)| holder == scorer));
    }
    room.broadcast(&ToClient::Lobby(Box::new(room.lobby(now))));
    room.broadcast(&ToClient::Results(results.clone()));
    match Race::restore(prepared, state) {
        Ok(race) => {
            let since_green = now.saturating_duration_since(green_at);
            let finish = Finish { results, standings: room.points.standings(), race, since_green };
            room.record(Record::Finished(Box::new(finish)));
        }
        Err(fault) => room.records.push(Record::CannotRace(fault.to_string())),
    }
}

fn close_contest(now: Instant, room: &mut Room) {
    let Some(contest) = room.contest() else { return };
    if let Some(running) = contest.running().filter(|_| contest.is_qualifying) {
        let standings = &running.race.race().situation().standings;
        let order = standings.iter().map(|car| contest.holders[*car].0.clone()).collect();
        let plan = contest.plan.clone();
        clear_the_track(room);
        room.phase = Phase::Interval { until: now + AFTER_QUALIFYING, plan, order };
        return;
    }
    return_to_lobby(room);
    room.roster.everyone_mut().for_each(|member| member.ballot = Ballot::default());
    if let Some(turn) = (room.races_run as usize).checked_rem(room.options.rotation.len()) {
        room.plan = room.options.rotation[turn].clone();
    }
}

fn clear_the_track(room: &mut Room) {
    for link in room.roster.links() {
        room.end_ticket(link);
    }
    room.roster.present.iter_mut().for_each(|visitor| visitor.has_setup = false);
    room.roster.everyone_mut().for_each(|member| member.cars.clear());
}

/// A server that is closing goes on closing.
pub(super) fn return_to_lobby(room: &mut Room) {
    clear_the_track(room);
    room.roster.everyone_mut().for_each(|member| member.is_ready = false);
    let is_closing = matches!(room.phase, Phase::Closed) || room.options.once_with.is_some();
    room.phase = if is_closing { Phase::Closed } else { Phase::Lobby { start_at: None } };
}
