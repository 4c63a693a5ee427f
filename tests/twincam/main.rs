//! Every integration test, in one binary so that the game is linked once.

mod content;
mod driving;
mod engine;
mod key_driver;
mod layers;
#[cfg(unix)]
mod saving;
#[cfg(target_os = "linux")]
mod window;
