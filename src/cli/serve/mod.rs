//! `twincam serve`: a server with no display.

mod bans;
mod command;
mod config;
mod flags;
mod log;
mod races;
mod report;

pub(super) use bans::Bans;
pub(super) use command::run;
pub(super) use config::Config;
pub(super) use flags::Args;
