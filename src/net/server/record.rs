//! What a server tells whoever runs it.

use std::net::SocketAddr;
use std::time::Duration;

use super::options::Ban;
use super::parting::Parting;
use crate::net::discovery::Listing;
use crate::net::lobby::{Notice, RaceResults, Standing};
use crate::net::transport::Fingerprint;
use crate::sim::race::Race;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ServerStatus {
    pub name: String,
    pub players: usize,
    pub max_players: usize,
    pub has_password: bool,
}

impl ServerStatus {
    /// What the local network is told.
    pub fn listing(&self) -> Listing {
        Listing {
            name: self.name.clone(),
            players: self.players as u8,
            max_players: self.max_players as u8,
            has_password: self.has_password,
            version: env!("CARGO_PKG_VERSION").into(),
        }
    }
}

pub enum Record {
    Joined { names: Vec<String>, address: SocketAddr, player: Fingerprint, is_spectator: bool, is_back: bool },
    Left { name: String, why: Parting },
    Refused { address: SocketAddr, why: Parting },
    Said { name: String, text: String },
    BecameAdmin { name: String },
    TookOver { name: String },
    Banned { name: String, bans: Vec<Ban> },
    Started { track: String, players: usize, robots: usize, is_qualifying: bool },
    CannotRace(String),
    Finished(Box<Finish>),
}

pub struct Finish {
    pub results: RaceResults,
    pub standings: Vec<Standing>,
    /// As it ended.
    pub race: Race,
    pub since_green: Duration,
}

impl Record {
    /// What the lobby hears of it.
    pub(super) fn notice(&self) -> Option<Notice> {
        match self {
            Self::Joined { names, is_back: true, .. } => Some(Notice::Returned(names[0].clone())),
            Self::Joined { names, .. } => Some(Notice::Joined(names[0].clone())),
            Self::Left { name, why } => why.notice(name.clone()),
            Self::TookOver { name } => Some(Notice::TookOver(name.clone())),
            Self::CannotRace(cause) => Some(Notice::CannotRace(cause.clone())),
            _ => None,
        }
    }
}
