//! Every integration test, in one binary so that the game is linked once.

#[cfg(feature = "desktop")]
mod career;
mod content;
mod drifting;
mod driving;
#[cfg(feature = "desktop")]
mod engine;
mod golden;
mod jumping;
mod key_driver;
#[cfg(feature = "desktop")]
mod key_racer;
mod language;
mod layers;
#[cfg(all(feature = "online", target_os = "linux"))]
mod local_network;
#[cfg(all(feature = "desktop", unix))]
mod looks;
#[cfg(all(feature = "desktop", unix))]
mod online;
mod racing;
#[cfg(feature = "desktop")]
mod samples;
#[cfg(all(feature = "desktop", unix))]
mod saving;
#[cfg(all(feature = "desktop", unix))]
mod scr;
#[cfg(all(feature = "desktop", target_os = "linux"))]
mod window;
