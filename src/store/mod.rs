//! What the game keeps in the user's folder: settings, records, and any other versioned file.

mod action;
mod controls;
mod key;
mod settings;

pub use action::{Action, pad};
pub use controls::{Binding, ControlSettings, DeviceSettings, HatDirection, MAX_PLAYERS};
pub use key::Key;
pub use settings::{Camera, Graphics, Quality, Settings, Units, Volumes};
