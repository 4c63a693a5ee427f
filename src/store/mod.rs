//! What the game keeps in the user's folder: the settings, and any other versioned file.
//!
//! Every write is atomic, and is done on the `io` thread.

mod action;
mod binding;
mod controls;
mod files;
mod format;
mod key;
mod languages;
mod ron_edit;
mod settings;
mod settings_file;
mod stored;
#[cfg(test)]
mod tests;

pub use action::{Action, Keystroke, MenuAction, pad};
pub use binding::{Binding, HatDirection};
pub use controls::{ControlSettings, DeviceSettings, MAX_PLAYERS};
pub use files::{load, revise, save, save_if, save_new};
pub use format::{Contents, Encoding, Format, encode, packed_format};
pub use key::Key;
pub use languages::{Languages, SYSTEM_LANGUAGE};
pub use settings::{Accessibility, Camera, Graphics, Network, Quality, Settings, Telemetry, Units, Volumes};
pub use settings_file::SettingsFile;
pub use stored::Stored;
