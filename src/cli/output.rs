//! Where results go: standard output, and the files that flags name.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use serde::Serialize;
use serde_json::{Value, json};

use super::Outcome;
use crate::base::{FileError, write_atomically};

/// Prints a line of the result. A reader that has had enough, such as `head`, is not an error.
pub(super) fn print(line: impl Display) -> Outcome {
    match writeln!(io::stdout(), "{line}") {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("can't print the result: {error}").into())
        }
        _ => Ok(()),
    }
}

pub(super) fn print_json(value: &impl Serialize) -> Outcome {
    print(serde_json::to_string(value)?)
}

pub(super) fn error_json(error: &FileError) -> Value {
    let (line, column) = error.place.unzip();
    json!({"file": error.file, "line": line, "column": column, "error": &*error.cause})
}

pub(super) fn write_file(path: &Path, bytes: &[u8]) -> Outcome {
    let written = write_atomically(path, bytes);
    Ok(written.map_err(|cause| format!("{}: can't be written: {cause}", path.display()))?)
}
