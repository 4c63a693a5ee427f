//! Messages for a terminal, and the log file that keeps them for a player who has none.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::sync::Mutex;

use super::lock::lock;
use super::text::one_line;

pub const LOG_FILE: &str = "log.txt";
const EARLIER_LOG_FILE: &str = "log-previous.txt";
/// A warning that repeats can't fill the disk.
const MAX_LOG_BYTES: u64 = 1 << 20;

static LOG: Mutex<Option<File>> = Mutex::new(None);

/// Starts a log in `folder`, and keeps the last one beside it.
pub fn start_log(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    // There is none on the first run.
    fs::rename(folder.join(LOG_FILE), folder.join(EARLIER_LOG_FILE)).ok();
    *lock(&LOG) = Some(File::create(folder.join(LOG_FILE))?);
    Ok(())
}

/// Adds one line to the log, if one has been started.
pub fn log(line: impl Display) {
    let line = one_line(&line.to_string()) + "\n";
    let has_room = |file: &&mut File| file.metadata().is_ok_and(|about| about.len() < MAX_LOG_BYTES);
    if let Some(file) = lock(&LOG).as_mut().filter(has_room) {
        file.write_all(line.as_bytes()).ok();
    }
}

/// Prints a message or progress to standard error, and logs it. Unlike `eprintln!`, it doesn't panic when that is closed.
pub fn tell(line: impl Display) {
    writeln!(io::stderr(), "{line}").ok();
    log(line);
}
