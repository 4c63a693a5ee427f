//! Where the player's files live.

use std::io;
use std::path::PathBuf;

use crate::language::text;

/// `TWINCAM_HOME` where it is set, and otherwise the platform's usual place. It may not exist yet.
pub fn user_folder() -> io::Result<PathBuf> {
    let chosen = std::env::var_os("TWINCAM_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
    chosen
        .or_else(|| directories::ProjectDirs::from("", "", "twincam").map(|folders| folders.data_dir().to_owned()))
        .ok_or_else(|| io::Error::other(text!("no-home-folder")))
}
