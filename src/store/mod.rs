//! What the game keeps in the user's folder: settings, records, and any other versioned file.
//!
//! Every write is atomic, and is done on the `io` thread.

mod action;
mod controls;
mod format;
mod key;
mod records;
mod ron_edit;
mod settings;
mod settings_file;
mod stored;

pub use action::{Action, MenuAction, pad};
pub use controls::{Binding, ControlSettings, DeviceSettings, HatDirection, MAX_PLAYERS};
// Until some format has a second version, nothing outside this folder names it.
#[allow(unused_imports)]
pub use format::Contents;
pub use format::{Encoding, Format, encode};
pub use key::Key;
pub use records::{Record, RecordKey, Records};
pub use settings::{Camera, Graphics, Quality, Settings, Units, Volumes};
pub use settings_file::SettingsFile;
pub use stored::{Stored, load, save};
