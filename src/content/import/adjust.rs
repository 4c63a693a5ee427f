//! Applies the options that hold for every format, to a finished track.

use super::Imported;
use super::options::ImportOptions;
use crate::content::{Spec, landmarks};
use crate::language::Text;
use crate::sim::track::{PitLaneSpec, TrackSpec};

/// Notes on a width that is no longer used.
const WIDTH_NOTES: [&str; 4] = ["import-no-widths", "import-width-left-out", "csv-widths-missing", "import-widened"];

pub(super) fn adjusted(imported: Imported, options: &ImportOptions) -> Result<Imported, Text> {
    let Spec::Track(found) = &imported.spec else { return Ok(imported) };
    let mut track = found.clone();
    let mut notes = imported.notes.clone();
    if options.open == Some(true) && !track.open {
        open_up(&mut track);
    }
    track.open = options.open.unwrap_or(track.open);
    if let Some(width_m) = options.width_m {
        set_width(&mut track, width_m);
        notes.retain(|note| !WIDTH_NOTES.contains(&note.id()));
    }
    if options.reverse {
        landmarks::reverse(&mut track);
    }
    if let Some(moved_m) = options.start_m {
        let start_m = track.start_m + moved_m;
        landmarks::set_start(&mut track, start_m);
    }
    if track == *found { Ok(Imported { notes, ..imported }) } else { Imported::rebuilt(track, notes) }
}

/// The stage runs from the circuit's first point to its last.
fn open_up(track: &mut TrackSpec) {
    landmarks::set_start(track, 0.0);
    track.pit_lane = PitLaneSpec::Auto;
}

fn set_width(track: &mut TrackSpec, width_m: f64) {
    track.width_m = width_m;
    for point in &mut track.points {
        (point.width_m, point.left_m, point.right_m) = (None, None, None);
    }
}
