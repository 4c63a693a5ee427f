//! Work in progress, which is kept in the user's `drafts` folder whether or not it can be raced.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::Sheet;
use crate::base::{Fault, FileError, require_within};
use crate::game::fresh_seed;
use crate::sim::track::{PitLaneSpec, TrackSpec};
use crate::store::{self, Encoding, Format};

/// Nothing farther out than this can be shown.
const FARTHEST_M: f64 = 1e8;

/// What a draft is a draft of.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum DraftSource {
    New,
    /// By its id. It is saved as a copy.
    Shipped(String),
    File(PathBuf),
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

    fn validate(&self) -> Result<(), Fault> {
        if let Some(tracing) = &self.sheet.tracing {
            let numbers =
                [tracing.centre.x, tracing.centre.y, tracing.width_m, tracing.height_per_width, tracing.opacity];
            require_showable("sheet.tracing", numbers)?;
        }
        require_editable(&self.sheet.track)
            .map_err(|fault| Fault::new(format!("sheet.track.{}", fault.field), fault.cause))
    }
}

/// The editor can repair any track whose numbers can be drawn and compared.
pub fn require_editable(track: &TrackSpec) -> Result<(), Fault> {
    let mut fields = vec![
        ("scenery", track.scenery),
        ("width_m", track.width_m),
        ("runoff_m", track.runoff_m),
        ("start_m", track.start_m),
    ];
    if let PitLaneSpec::At { entry_m, exit_m, .. } = track.pit_lane {
        fields.extend([("pit_lane", entry_m), ("pit_lane", exit_m)]);
    }
    fields.into_iter().try_for_each(|(field, value)| require_showable(field, [value]))?;
    track.points.iter().enumerate().try_for_each(|(index, at)| {
        let given = [
            at.radius_m,
            at.width_m,
            at.left_m,
            at.right_m,
            at.height_m,
            at.bank_deg,
            at.runoff_left_m,
            at.runoff_right_m,
        ];
        require_showable(format_args!("points[{index}]"), given.into_iter().flatten().chain([at.x_m, at.y_m]))
    })
}

fn require_showable(field: impl std::fmt::Display, numbers: impl IntoIterator<Item = f64>) -> Result<(), Fault> {
    numbers.into_iter().try_for_each(|number| require_within(&field, number, -FARTHEST_M..=FARTHEST_M))
}

/// The folder as it was when it was read.
pub struct Drafts {
    /// Each with its file, the latest first.
    pub found: Vec<(PathBuf, Draft)>,
    /// These are left as they are.
    pub unreadable: Vec<FileError>,
    folder: PathBuf,
}

impl Drafts {
    pub fn read(home: &Path) -> Self {
        let mut drafts = Self { found: Vec::new(), unreadable: Vec::new(), folder: home.join("drafts") };
        let entries = drafts.folder.read_dir().into_iter().flatten().flatten();
        let mut files: Vec<_> = entries.map(|entry| entry.path()).collect();
        files.retain(|file| file.extension().is_some_and(|extension| extension == "ron"));
        files.sort_by_cached_key(|file| Reverse(file.metadata().and_then(|about| about.modified()).ok()));
        for file in files {
            match store::load(&file) {
                Ok(draft) => drafts.found.push((file, draft)),
                Err(error) => drafts.unreadable.push(error),
            }
        }
        drafts
    }

    /// The name is random, so that two editors at once never share a draft by chance.
    pub fn new_file(&self) -> PathBuf {
        self.folder.join(format!("{:016x}.ron", fresh_seed()))
    }
}
