//! The tracks, cars, championships and careers that a subcommand can name.

use super::Outcome;
use crate::content::Catalogue;
use crate::platform::user_folder;

pub(super) fn catalogue() -> Outcome<Catalogue> {
    Ok(Catalogue::new(user_folder()?))
}
