//! The game without its window: the modes, what the player has earned, and the running of a race.
//!
//! `modes` holds each mode's rules. `choices` and `championship` make a [`RaceRequest`] by them, a [`RunningRace`]
//! runs it, and what it earns goes into the [`Profile`]. The [`Library`] has the tracks and cars on offer, and
//! `level` suggests how good the robots should be. [`Online`] hosts and joins servers.

mod championship;
mod choices;
mod ghosts;
mod level;
mod library;
mod memo;
mod modes;
mod online;
mod preparing;
mod profile;
mod race_log;
mod records;
mod request;
mod running;
mod setups;
#[cfg(test)]
mod tests;

pub use championship::{
    Championship, RETIREMENT_S, Repair, SERVICE_MINUTES, Season, Seasons, Service, Standing, next_round,
};
pub use choices::{Choices, RANDOM_SEEDS, Start, TrackChoice, random_seed};
pub use level::Level;
#[cfg(feature = "internals")]
pub use level::{session_pace, suggested_skill};
pub use library::{ImportPreview, Library, LibraryNews, MadeTrack, TrackFacts, find, find_or_stand_in, kind_name};
pub use modes::{Conditions, Length, Mode, Rivals};
pub use online::{
    Alert, Audience, GivenDriver, HostRequest, HostedGame, JoinRequest, LocalDriver, Online, OnlineChoices, PAINTS,
    Visit, livery,
};
pub use preparing::Preparing;
pub use profile::Profile;
#[cfg(feature = "internals")]
pub use race_log::RaceLog;
pub use records::{ListedContent, Medal, MedalJudge, MedalTimes, Record, RecordKey, Records, SetApart};
pub use request::{RaceRequest, fresh_seed, players};
pub use running::{Crossing, RaceNews, RaceResult, RunOptions, RunningRace, SavedProgress, Target, list_saves};
pub use setups::Setups;
