//! All that a player can ask of a lobby.

use serde::{Deserialize, Serialize};

use super::member::{Driver, MAX_DRIVERS, MemberId};
use super::plan::{Ballot, Plan};
use super::text::{MAX_CHAT_CHARS, MAX_PASSWORD_CHARS, plain, require_password, require_plain};
use crate::base::Fault;
use crate::sim::situation::CarId;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    Ready(bool),
    /// It counts from the next race.
    Drivers(Vec<Driver>),
    Spectate(bool),
    Chat(String),
    Vote(Ballot),
    /// In mid-race, a robot's car for each driver: this one first, and otherwise those furthest back.
    TakeOver(Option<CarId>),
    /// Back to the lobby, while a robot drives on.
    LeaveRace,
    /// Into the race under way again, in the member's own cars if it has any.
    WatchRace,
    /// Claims an admin's rights with their password. The requests below need those rights.
    Admin(String),
    SetPlan(Plan),
    Start,
    /// Classifies the cars as they stand.
    EndRace,
    ResetPoints,
    Kick(MemberId),
    Ban(MemberId),
}

impl Request {
    /// With its text and lists brought within the limits.
    pub fn tidied(self) -> Self {
        match self {
            Self::Drivers(drivers) => {
                Self::Drivers(drivers.into_iter().take(MAX_DRIVERS).map(Driver::tidied).collect())
            }
            Self::Chat(text) => Self::Chat(plain(&text, MAX_CHAT_CHARS)),
            Self::Admin(password) => Self::Admin(password.chars().take(MAX_PASSWORD_CHARS).collect()),
            other => other,
        }
    }

    pub fn needs_admin(&self) -> bool {
        matches!(
            self,
            Self::SetPlan(_) | Self::Start | Self::EndRace | Self::ResetPoints | Self::Kick(_) | Self::Ban(_)
        )
    }

    pub fn validate(&self) -> Result<(), Fault> {
        match self {
            Self::Drivers(drivers) => Driver::validate_all(drivers),
            Self::Chat(text) => require_plain("chat", text, MAX_CHAT_CHARS),
            Self::Vote(ballot) => ballot.validate(),
            Self::Admin(password) => require_password("password", password),
            Self::SetPlan(plan) => plan.validate(),
            _ => Ok(()),
        }
    }
}
