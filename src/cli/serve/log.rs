//! The lines of a server's log. Other people's words are quoted and escaped, so that none can pass for the server's.

use crate::net::port_map::Reach;
use crate::net::{Ban, Parting, RaceResults, Record, Refusal};

pub(super) fn line(record: &Record) -> String {
    match record {
        Record::Joined { names, address, player, is_spectator, is_back } => {
            let names = names.iter().map(|name| format!("{name:?}")).collect::<Vec<_>>().join(" and ");
            let again = if *is_back { " again" } else { "" };
            let role = if *is_spectator { "spectator" } else { "player" };
            format!("{names} joined{again} from {address} as {role} {player}")
        }
        Record::Left { name, why } => format!("{name:?} left: {}", reason(why)),
        Record::Refused { address, why } => format!("refused {address}: {}", reason(why)),
        Record::Said { name, text } => format!("{name:?} said {text:?}"),
        Record::BecameAdmin { name } => format!("{name:?} is an admin"),
        Record::TookOver { name } => format!("{name:?} took over a robot's car"),
        Record::Banned { name, bans } => {
            format!("{name:?} is banned, as {}", bans.iter().map(Ban::to_string).collect::<Vec<_>>().join(" and "))
        }
        Record::Started { track, players, robots, is_qualifying } => {
            format!("{} started at {track:?}; players {players}, robots {robots}", session(*is_qualifying))
        }
        Record::CannotRace(cause) => format!("the race can't start: {cause}"),
        Record::Finished(finish) => {
            let RaceResults { number, track, is_qualifying, is_complete, rows } = &finish.results;
            let state = if *is_complete { "results" } else { "unfinished results" };
            let places: String = rows.iter().zip(1..).map(|(row, place)| format!(" {place}. {:?}", row.name)).collect();
            format!("{state} of {} {number} at {track:?}:{places}", session(*is_qualifying))
        }
    }
}

pub(super) fn session(is_qualifying: bool) -> &'static str {
    if is_qualifying { "qualifying" } else { "race" }
}

fn reason(parting: &Parting) -> String {
    let refusal = match parting {
        Parting::Left => return "said goodbye".into(),
        Parting::Lost => return "the connection was lost".into(),
        Parting::Malformed(cause) => return format!("dropped for a malformed message: {cause}"),
        Parting::Refused(refusal) | Parting::Overstepped(refusal) => refusal,
    };
    String::from(match refusal {
        Refusal::WrongVersion { .. } => "another version of the game",
        Refusal::NeedsPassword => "no password",
        Refusal::WrongPassword => "wrong password",
        Refusal::TooManyTries { .. } => "too many wrong passwords",
        Refusal::Full => "the server is full",
        Refusal::Banned => "banned",
        Refusal::Kicked => "kicked",
        Refusal::HostQuit => "the server is closing",
        Refusal::Flooding => "dropped for sending too much, too fast",
        Refusal::Malformed => "dropped for a malformed message",
        Refusal::TooSlow => "dropped for not taking what it was sent",
        Refusal::Replaced => "joined again",
    })
}

/// Who can come, and what to do about it.
pub(super) fn reach(reach: Reach, port: u16) -> String {
    let forward = format!("players on the internet can't join until UDP port {port} is forwarded to this computer");
    match reach {
        Reach::ThisComputer => "only this computer can join".into(),
        Reach::NoNetwork => "there is no network, so only this computer can join".into(),
        Reach::Direct(address) => format!("players on the internet can join {address}, if no firewall blocks it"),
        Reach::Mapped(address) => format!("the router has opened the port; players on the internet can join {address}"),
        Reach::Asking => "asking the router to open the port".into(),
        Reach::NotAsked => format!("this computer is behind a router: {forward}, which --map-port asks for"),
        Reach::NoGateway => format!("no router answered by UPnP: {forward}"),
        Reach::Refused => format!("the router refused to open the port: {forward}"),
        Reach::SecondRouter(ip) => format!("the router is behind another, at {ip}: {forward} on both"),
        Reach::CarrierGrade(_) => {
            "the provider shares one IPv4 address among its customers, so players on the internet need IPv6".into()
        }
        Reach::RouterOffline => "the router is not on the internet, so only the local network can join".into(),
    }
}
