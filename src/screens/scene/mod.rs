//! What a race, a replay and the menus' backdrop share: the loaded world, the players' seats at it, and its sound.

mod race_scene;
mod seats;
mod sound;

pub use race_scene::{RaceScene, SceneLoader, SceneTools};
pub use seats::{Seats, step_speed};
pub use sound::{hear, hear_behind_menu};
