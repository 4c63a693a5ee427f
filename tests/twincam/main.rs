//! Every integration test, in one binary so that the game is linked once.

mod engine;
mod killed_saves;
mod layers;
#[cfg(target_os = "linux")]
mod window;
