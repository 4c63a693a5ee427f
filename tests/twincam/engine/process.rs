//! Runs the game without a display, in a folder that is also its user folder.

use std::path::Path;
use std::process::{Command, Output};

use serde_json::Value;

pub const SHORT_RACE: [&str; 7] = ["simulate", "--track", "thimble", "--robots", "3", "--laps", "1"];

pub fn twincam(home: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_twincam"));
    command.args(arguments).current_dir(home).env("TWINCAM_HOME", home).env_remove("DISPLAY");
    command
}

/// The exit code, and all that was printed.
pub fn outcome(command: &mut Command) -> (Option<i32>, String) {
    let Output { status, stdout, stderr } = command.output().unwrap();
    (status.code(), String::from_utf8([stdout, stderr].concat()).unwrap())
}

pub fn simulate(home: &Path, arguments: &[&str]) -> Value {
    let (code, text) = outcome(twincam(home, &SHORT_RACE).arg("--json").args(arguments));
    assert_eq!(code, Some(0), "{text}");
    serde_json::from_str(&text).unwrap()
}
