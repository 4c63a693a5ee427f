//! `twincam check`: finds what is wrong with a track, a car, or any other file that the game stores.

mod championship;
mod command;
mod errors;
mod media;
mod racing;
mod report;
mod stored;

pub(super) use command::{Args, run};
use report::Report;
