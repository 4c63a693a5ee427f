//! The game without its window: the modes, what the player has earned, and the running of a race.
//!
//! `modes` holds each mode's rules. `choices`, a `series` (a `championship` or an event of a `career`), the `school`
//! and the `daily` challenge each make a [`RaceRequest`]. A [`RunningRace`] runs it, and what it earns goes into the
//! [`Profile`]: `records`, `statistics`, the `leaderboard`, and `achievements` for whatever `stakes` it had.
//! The [`Library`] has the tracks and cars on offer, loose or in `packs`, and `level` suggests how good the robots should be.
//! [`Online`] hosts and joins servers.

mod achievements;
mod career;
mod championship;
mod choices;
mod daily;
mod ghosts;
mod goal;
mod identity;
mod leaderboard;
mod level;
mod library;
mod medal;
mod memo;
mod modes;
mod next;
mod online;
mod packs;
mod preparing;
mod profile;
mod race_log;
mod records;
mod request;
mod running;
mod school;
mod seed;
mod series;
mod setups;
mod short_events;
mod stakes;
mod statistics;
#[cfg(test)]
mod tests;

pub use achievements::{Achievements, Best};
pub use career::{Career, CareerEvent, CareerLevel, CareerProgress, Discipline, EventId, HeadToHead, PrizeLivery};
pub use championship::{
    Championship, RETIREMENT_S, Repair, Round, SERVICE_MINUTES, Season, Seasons, Service, Standing,
};
pub use choices::{Choices, GhostChoice, RANDOM_SEEDS, Start, TrackChoice, random_seed};
pub use daily::Daily;
pub use goal::Goal;
pub use identity::{Identities, Identity, MAX_NAME_LETTERS, MAX_PROFILES, NUMBERS, PAINTS, ProfileId};
pub use leaderboard::{LAP_EXTENSION, Leaderboard, ProvenLap};
pub use level::Level;
#[cfg(feature = "internals")]
pub use level::{session_pace, suggested_skill};
pub use library::{ImportPreview, Library, LibraryNews, MadeTrack, TrackFacts, find, find_or_stand_in, kind_name};
pub use medal::Medal;
pub use modes::{Conditions, Length, Mode, ModeRules, Rivals};
pub use next::{Next, saved_round};
pub use online::{
    Alert, Audience, GivenDriver, HostRequest, HostedGame, JoinRequest, LocalDriver, Online, OnlineChoices, Visit,
};
pub use packs::{Bundle, Manifest, PACK_EXTENSION, Pack, install, is_pack};
pub use preparing::Preparing;
pub use profile::Profile;
#[cfg(feature = "internals")]
pub use race_log::RaceLog;
pub use records::{ListedContent, MedalJudge, MedalTimes, Record, RecordKey, Records, SetApart};
pub use request::{RaceRequest, players};
pub use running::{
    Crossing, LapKeeper, Quarry, RaceNews, RaceResult, RunOptions, RunningRace, SaveFile, SavedProgress, Target,
    list_saves,
};
pub use school::Lesson;
pub use seed::fresh_seed;
pub use series::Series;
pub use setups::Setups;
pub use short_events::PASSING;
#[cfg(feature = "internals")]
pub use stakes::{Award, Stakes};
pub use statistics::Statistics;
