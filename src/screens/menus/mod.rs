//! The screens from which a player chooses what to do.

mod cards;
mod cars;
mod championships;
mod chosen;
mod conditions;
mod difficulty;
mod files;
mod import_preview;
mod online;
mod podium;
mod race_setup;
mod records;
mod replays;
mod season;
mod season_words;
mod service;
mod source_map;
mod title;
mod tracks;
mod workshop;

pub use cars::{CarCard, CarScreen, Figure};
pub use championships::ChampionshipScreen;
pub use files::FileScreen;
pub use import_preview::ImportScreen;
pub use online::{HostScreen, JoinScreen, LobbyScreen};
pub use race_setup::RaceSetupScreen;
pub use records::RecordsScreen;
pub use replays::ReplaysScreen;
pub use season::SeasonScreen;
pub use title::TitleScreen;
pub use tracks::TrackScreen;
pub use workshop::WorkshopScreen;
