//! Work in progress, which is kept in the user's `drafts` folder whether or not it can be raced.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::Sheet;
use super::saving::absolute;
use crate::base::{Fault, MIB};
use crate::store::{Encoding, Format};

/// Release 0.1.0 wrote drafts and tracks of up to 40 times the size of the track file that they began as. The editor
/// opens them all.
pub const MAX_OPENED_BYTES: usize = 384 * MIB;

/// What a draft is a draft of.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum DraftSource {
    New,
    /// By its id. It is saved as a copy.
    Shipped(String),
    File(PathBuf),
}

impl DraftSource {
    /// No two new tracks are. A file that was named before it existed may be spelt differently now.
    pub(super) fn is_same_track(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Shipped(id), Self::Shipped(other_id)) => id == other_id,
            (Self::File(file), Self::File(other_file)) => absolute(file) == absolute(other_file),
            _ => false,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Draft {
    pub origin: DraftSource,
    /// Otherwise the draft is kept only for its picture.
    pub has_changes: bool,
    pub sheet: Sheet,
}

impl Format for Draft {
    const NAME: &str = "track draft";
    const VERSION: u32 = 1;
    const ENCODING: Encoding = Encoding::Text;
    const MAX_BYTES: usize = MAX_OPENED_BYTES;

    fn validate(&self) -> Result<(), Fault> {
        self.sheet.require_editable().map_err(|fault| fault.within("sheet"))
    }
}
