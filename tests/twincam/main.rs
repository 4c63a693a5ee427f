//! Every integration test, in one binary so that the game is linked once.

mod engine;
mod layers;
#[cfg(target_os = "linux")]
mod window;
