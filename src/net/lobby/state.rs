//! A lobby as all its members see it.

use serde::{Deserialize, Serialize};

use super::member::{MAX_MEMBERS, MAX_PLAYERS, Member, MemberId};
use super::plan::Plan;
use super::results::Standing;
use super::text::{MAX_NAME_CHARS, MAX_TITLE_CHARS, require_at_most, require_plain};
use crate::base::Fault;

pub const MAX_STANDINGS: usize = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lobby {
    pub name: String,
    pub max_players: u8,
    /// In the order in which they first joined.
    pub members: Vec<Member>,
    /// The race under way or else the next, with any votes counted.
    pub plan: Plan,
    pub stage: Stage,
    /// Best first.
    pub standings: Vec<Standing>,
    pub races_run: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    Waiting,
    Starting {
        in_s: u8,
    },
    Loading,
    Racing {
        is_qualifying: bool,
        /// Robots that a player could take over.
        free_cars: u16,
    },
}

impl Lobby {
    pub fn member(&self, id: MemberId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    pub fn players(&self) -> usize {
        self.members.iter().map(Member::players).sum()
    }

    pub fn validate(&self) -> Result<(), Fault> {
        require_plain("name", &self.name, MAX_TITLE_CHARS)?;
        require_at_most("max_players", self.max_players.into(), MAX_PLAYERS)?;
        require_at_most("members", self.members.len(), MAX_MEMBERS)?;
        require_at_most("standings", self.standings.len(), MAX_STANDINGS)?;
        self.members.iter().try_for_each(Member::validate)?;
        self.standings.iter().try_for_each(|standing| require_plain("name", &standing.name, MAX_NAME_CHARS))?;
        self.plan.validate()
    }
}
