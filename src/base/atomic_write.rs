//! Saves that a crash can't leave half done.

use std::io::{self, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

/// Replaces a file whole or not at all, making its folder if need be. A link is followed, and a pipe or a device is
/// written to, as a rename would replace those.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if path.exists() && !path.is_file() {
        return std::fs::write(path, bytes);
    }
    path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
    let mut file = AtomicWriteFile::open(path.canonicalize().as_deref().unwrap_or(path))?;
    file.write_all(bytes)?;
    file.commit()
}
