//! The subcommands and their output. Results go to standard output, and messages to standard error.
//!
//! `commands` lists them. One that writes a file first passes it through `overwrite`.

mod bench;
mod check;
mod commands;
mod doctor;
mod edit;
mod export;
mod file_kind;
mod import;
mod installed;
mod join;
mod list;
mod outcome;
mod output;
mod overwrite;
mod pack;
mod race;
mod race_flags;
mod replay;
mod scr_flags;
mod serve;
mod sim_values;
mod simulate;
mod thread_flags;

pub use commands::main;
use installed::catalogue;
use outcome::Outcome;
use output::{print, print_json};
use race_flags::RaceFlags;
use thread_flags::ThreadFlags;
