//! The list of subcommands, and the way into each.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use super::{
    Outcome, bench, check, doctor, edit, export, import, join, list, overwrite, pack, print, race, replay, serve,
    simulate,
};
use crate::base::tell;
use crate::platform::{alert, desktop, user_folder};

/// A low-poly circuit racer. With no command, it opens the menus.
#[derive(Parser)]
#[command(name = "twincam", version, after_help = closing_help())]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// Also show an error that ends the game in a dialog, as a desktop shortcut should
    #[arg(long)]
    error_dialog: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Race against robots in the window, without the menus
    Race(Box<race::Args>),
    /// Race robots without a window, as fast as possible
    Simulate(simulate::Args),
    /// Run a server for online races, without a window
    Serve(Box<serve::Args>),
    /// Join an online game by its address or invite
    Join(join::Args),
    /// Watch a replay, or check that it simulates to the same result
    Replay(replay::Args),
    /// List the tracks, cars, championships and careers, and any that are broken
    List(list::Args),
    /// Find what is wrong with a track, a car or any other file of the game, and measure it
    Check(check::Args),
    /// Convert a map, a recording, a table or a TORCS file to a track or car, or install a pack
    Import(import::Args),
    /// Write a car or a track as a glTF model, or a car's livery template
    Export(export::Args),
    /// Bundle mods and their files into one zip, to share
    Pack(pack::Args),
    /// Open the track editor, or the car editor
    Edit(edit::Args),
    /// Measure each threading mode on fixed scenes
    Bench(bench::Args),
    /// Print the graphics, sound and controller facts that a bug report needs
    Doctor(doctor::Args),
    /// Print a script that completes commands and flags in a shell
    #[command(after_help = "Example:\n  twincam completions bash > ~/.local/share/bash-completion/completions/twincam")]
    Completions {
        /// The shell that the script is for
        shell: clap_complete::Shell,
    },
    /// Save the game's icon as a PNG, for packagers
    #[command(hide = true)]
    Icon { file: PathBuf },
}

pub fn main() -> ExitCode {
    let has_terminal = desktop::join_terminal();
    let Cli { command, error_dialog } = Cli::try_parse().unwrap_or_else(|usage| {
        if usage.use_stderr() && !has_terminal && std::env::args_os().len() == 2 {
            // A file has been dropped on the program's icon.
            alert(&usage.to_string());
        }
        usage.exit()
    });
    // A server or a script must never wait for a click.
    let wants_dialog =
        error_dialog || !has_terminal && matches!(command, None | Some(Command::Race(_) | Command::Edit(_)));
    let outcome = match command {
        None => crate::app::play(),
        Some(Command::Race(args)) => race::run(*args),
        Some(Command::Simulate(args)) => simulate::run(args),
        Some(Command::Serve(args)) => serve::run(*args),
        Some(Command::Join(args)) => join::run(args),
        Some(Command::Replay(args)) => replay::run(args),
        Some(Command::List(args)) => list::run(args),
        Some(Command::Check(args)) => check::run(args),
        Some(Command::Import(args)) => import::run(args),
        Some(Command::Export(args)) => export::run(args),
        Some(Command::Pack(args)) => pack::run(args),
        Some(Command::Edit(args)) => edit::run(args),
        Some(Command::Bench(args)) => bench::run(args),
        Some(Command::Doctor(args)) => doctor::run(args),
        Some(Command::Icon { file }) => save_icon(&file),
        Some(Command::Completions { shell }) => print_completions(shell),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            tell(format_args!("error: {error}"));
            if wants_dialog {
                alert(&error.to_string());
            }
            ExitCode::FAILURE
        }
    }
}

fn closing_help() -> String {
    let folder = user_folder().map_or_else(|cause| cause.to_string(), |folder| folder.display().to_string());
    format!(
        "\
Examples:
  twincam                                       the menus
  twincam race --track thimble --laps 5         straight to the grid
  twincam import circuit.gpx -o circuit.ron     make a track from a recorded lap
  twincam race --help                           a command's own flags

Your folder holds settings.ron, your own tracks and cars, records and replays. TWINCAM_HOME moves it. It is:
  {folder}

The exit code is 0 for success, 1 for bad input or a failed check, and 2 for wrong usage."
    )
}

fn print_completions(shell: clap_complete::Shell) -> Outcome {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "twincam", &mut script);
    print(String::from_utf8(script)?)
}

fn save_icon(file: &Path) -> Outcome {
    overwrite::guard_picture("icon", file, &[])?;
    crate::ui::window::save_icon(file)
}
