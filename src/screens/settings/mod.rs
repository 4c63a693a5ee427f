//! The settings screen, and the screens for keys and controllers behind it. Each change is saved at once.

mod capture;
mod device;
mod form;
mod keys;
mod monitor;
mod pages;
mod screen;

pub use device::DeviceScreen;
pub use keys::KeysScreen;
pub(super) use pages::{thread_mode_name, threading_reason};
pub use screen::SettingsScreen;
