//! `twincam join`: a place on a server, in the window or with no display.

mod command;
mod drive;
mod figures;
mod headless;

pub(super) use command::{Args, run};
