//! The subcommands and their output. Results go to standard output, and messages to standard error.

mod bench;
mod check;
mod edit;
mod import;
mod list;
mod race;
mod race_flags;
mod replay;
mod simulate;
mod thread_flags;

use std::error::Error;
use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use serde::Serialize;

use crate::content::Catalogue;
use crate::platform::user_folder;
pub use race_flags::RaceFlags;
pub use thread_flags::ThreadFlags;

/// An error is printed, and the exit code is 1. Wrong usage has already exited with 2.
type Outcome<T = ()> = Result<T, Box<dyn Error>>;

/// A low-poly circuit racer. With no command, it opens the menus.
#[derive(Parser)]
#[command(name = "twincam", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Race robots without a window, as fast as possible
    Simulate(simulate::Args),
    /// Watch a replay, or check that it simulates to the same result
    Replay(replay::Args),
    /// Race against robots in the window, without the menus
    Race(Box<race::Args>),
    /// List the tracks and cars, and any that are broken
    List(list::Args),
    /// Find what is wrong with tracks and cars, measure them, and have a robot drive each
    Check(check::Args),
    /// Convert a CSV, GeoJSON, GPX, TORCS or Speed Dreams file to a track or car
    Import(import::Args),
    /// Open the track editor
    Edit(edit::Args),
    /// Measure each threading mode on fixed scenes
    Bench(bench::Args),
    /// Print a script that completes commands and flags in a shell
    Completions { shell: clap_complete::Shell },
    /// Save the game's icon as a PNG, for packagers
    #[command(hide = true)]
    Icon { file: std::path::PathBuf },
}

pub fn main() -> ExitCode {
    let outcome = match Cli::parse().command {
        Some(Command::Simulate(args)) => simulate::run(args),
        Some(Command::Replay(args)) => replay::run(args),
        None => crate::app::play(),
        Some(Command::Race(args)) => race::run(*args),
        Some(Command::List(args)) => list::run(args),
        Some(Command::Check(args)) => check::run(args),
        Some(Command::Import(args)) => import::run(args),
        Some(Command::Edit(args)) => edit::run(args),
        Some(Command::Bench(args)) => bench::run(args),
        Some(Command::Icon { file }) => crate::app::save_icon(&file),
        Some(Command::Completions { shell }) => print_completions(shell),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            tell(format_args!("error: {error}"));
            ExitCode::FAILURE
        }
    }
}

fn print_completions(shell: clap_complete::Shell) -> Outcome {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "twincam", &mut script);
    print(String::from_utf8(script)?)
}

fn catalogue() -> Outcome<Catalogue> {
    Ok(Catalogue::new(user_folder()?))
}

/// Prints a line of the result. A reader that has had enough, such as `head`, is not an error.
fn print(line: impl Display) -> Outcome {
    match writeln!(io::stdout(), "{line}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("can't print the result: {error}").into())
        }
        _ => Ok(()),
    }
}

fn print_json(value: &impl Serialize) -> Outcome {
    print(serde_json::to_string(value)?)
}

/// Prints a message or progress.
fn tell(line: impl Display) {
    // With standard error closed, there is nowhere left to complain.
    let _ = writeln!(io::stderr(), "{line}");
}
