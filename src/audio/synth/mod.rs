//! Every sound of the game, made sample by sample. Nothing here allocates or waits.

mod air;
mod cue;
mod dsp;
mod engine;
mod mixer;
mod motor;
mod turbo;
mod tyres;

pub(super) use mixer::Mixer;
