//! The lap that a player chases in a time trial.

use crate::base::FileError;
use crate::game::choices::GhostChoice;
use crate::game::profile::Profile;
use crate::game::records::{RecordKey, RobotLap};
use crate::replay::Ghost;
use crate::sim::race::PreparedRace;

/// Whose ghost it is.
#[derive(Clone, Debug, PartialEq)]
pub enum Quarry {
    Own,
    Robot,
    Friend(String),
}

#[derive(Default)]
pub(super) struct Chase {
    /// Absent where nothing is chased.
    pub quarry: Option<Quarry>,
    /// The robot's comes some frames after the start.
    pub ghost: Option<Ghost>,
}

impl Chase {
    /// As the player has chosen.
    pub fn begin(key: &RecordKey, prepared: &PreparedRace, profile: &Profile) -> Result<Self, FileError> {
        let friend = |name: &str| profile.leaderboard().of(key).into_iter().find(|lap| lap.driver == name);
        let (quarry, ghost) = match &profile.choices().ghost {
            GhostChoice::Nobody => return Ok(Self::default()),
            GhostChoice::Robot => (Quarry::Robot, None),
            GhostChoice::Friend(name) if let Some(lap) = friend(name) => {
                (Quarry::Friend(name.clone()), Some(profile.posted_ghost(lap)?))
            }
            GhostChoice::Own | GhostChoice::Friend(_) => {
                let earlier = profile.records().earlier(key).filter(|_| profile.records().best(key).is_none());
                (Quarry::Own, profile.ghost(earlier.map_or(key, |(key, _)| key))?)
            }
        };
        Ok(Self { quarry: Some(quarry), ghost: ghost.map(|ghost| ghost.carried_onto(prepared)) })
    }

    pub fn offer_record(&mut self, lap: &Ghost) {
        if self.quarry == Some(Quarry::Own) {
            self.ghost = Some(lap.clone());
        }
    }

    pub fn offer_robot_lap(&mut self, lap: &RobotLap) {
        if self.quarry == Some(Quarry::Robot) && self.ghost.is_none() {
            self.ghost.clone_from(&lap.ghost);
        }
    }
}
