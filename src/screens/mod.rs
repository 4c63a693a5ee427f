//! What the player sees and chooses.
//!
//! A screen's `frame` takes the few things that it needs, and answers with where to [`Go`]. It never makes another
//! screen: it names a [`Route`], and `app` opens that. `menus` choose a race, `loading` prepares it, `race` shows
//! it, and `results` tell how it went. Online, the lobby and the race share the `chat` and the `roster`.

mod backdrop;
mod chat;
mod garage;
mod heading;
pub mod inspection;
mod level_names;
mod loading;
mod medal_card;
pub mod menus;
mod overlay;
mod podium;
mod race;
mod results;
mod roster;
mod route;
mod scene;
pub mod settings;
mod viewer;

pub use backdrop::Backdrop;
pub use garage::GarageScreen;
pub use loading::LoadingScreen;
pub use overlay::Overlay;
pub use race::RaceScreen;
pub use route::{FilePurpose, Go, Route, ToLoad};
pub use scene::{RaceScene, SceneTools};
pub use viewer::ReplayScreen;
