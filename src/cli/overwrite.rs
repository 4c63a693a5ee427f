//! Keeps a command's output from replacing anything but an earlier output. Call it before the work begins.

use std::path::{Path, PathBuf};

use soft_canonicalize::soft_canonicalize;

use super::Outcome;
use super::file_kind::FileKind;

/// A file that a command is to write.
pub(super) struct Output<'a> {
    /// The flag that names it.
    pub flag: &'static str,
    pub path: &'a Path,
    pub kind: FileKind,
}

/// Refuses an output that is one of the `inputs`, or another output, or a known file of another kind.
pub(super) fn guard(outputs: &[Output], inputs: &[PathBuf]) -> Outcome {
    for (index, Output { flag, path, kind }) in outputs.iter().enumerate() {
        let refuse = |cause: String| Err(format!("{}: {cause}; give {flag} another file", path.display()).into());
        let written = written_file(path);
        if written.exists() && !written.is_file() {
            // Writing to a pipe or a device replaces nothing.
            continue;
        }
        if let Some(input) = inputs.iter().find(|input| is_same_file(&written, input)) {
            return refuse(format!("writing this would destroy {}, which the command reads", input.display()));
        }
        if let Some(other) = outputs[..index].iter().find(|other| is_same_file(&written, &written_file(other.path))) {
            return refuse(format!("{} writes this too", other.flag));
        }
        if let Some(held) = FileKind::of(&written).filter(|held| held != kind) {
            return refuse(format!("this is a {} file, which a {} file would replace", held.name(), kind.name()));
        }
    }
    Ok(())
}

/// [`guard`], for a command whose only output is a PNG picture.
pub(super) fn guard_picture(flag: &'static str, path: &Path, inputs: &[PathBuf]) -> Outcome {
    guard(&[Output { flag, path, kind: FileKind::Picture }], inputs)
}

/// [`guard`], for an `--output` that replaces even a file of its own kind only with `--force`.
pub(super) fn guard_output(path: &Path, kind: FileKind, input: &Path, is_forced: bool) -> Outcome {
    guard(&[Output { flag: "--output", path, kind }], &[input.to_owned()])?;
    if written_file(path).is_file() && !is_forced {
        return Err(format!("{} already exists; add --force to replace it", path.display()).into());
    }
    Ok(())
}

/// Whether writing to `path` would lose anything.
pub(super) fn holds_earlier_output(path: &Path) -> bool {
    written_file(path).metadata().is_ok_and(|file| file.is_file() && file.len() > 0)
}

/// Where a path leads through its links, once its missing folders have been made.
fn written_file(path: &Path) -> PathBuf {
    if path.exists() && !path.is_file() { path.to_owned() } else { soft_canonicalize(path).unwrap_or(path.to_owned()) }
}

fn is_same_file(first: &Path, second: &Path) -> bool {
    first == second || first.is_file() && second.is_file() && same_file::is_same_file(first, second).unwrap_or(false)
}
