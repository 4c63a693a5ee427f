//! Every sound of the game, made sample by sample. Nothing here allocates or waits.

mod air;
mod band;
mod cue;
mod dsp;
mod engine;
mod instrument;
mod mixer;
mod motor;
mod sampler;
mod turbo;
mod tyres;

pub(super) use mixer::Mixer;
