//! What an importer gives back.

use crate::base::Fault;
use crate::content::Spec;
use crate::language::{Text, text};
use crate::sim::track::{Track, TrackSpec};

/// A track or car that has passed its checks.
#[derive(Clone, Debug)]
pub struct Imported {
    pub spec: Spec,
    /// What was left out, guessed or changed.
    pub notes: Vec<Text>,
}

impl Imported {
    /// Builds the track, and adds its warnings to the notes. A fault is given by its distance into the lap,
    /// because the track's points are not numbered as in the user's file.
    pub(super) fn track(spec: TrackSpec, mut notes: Vec<Text>) -> Result<Self, Text> {
        let track = Track::build(&spec, false).map_err(|fault| place_on_lap(&spec, &fault))?;
        notes.extend(track.warnings.into_iter().map(Text::from));
        Ok(Self { spec: Spec::Track(spec), notes })
    }

    /// As [`Self::track`], for one that has changed since `notes` took in its warnings.
    pub(super) fn rebuilt(spec: TrackSpec, mut notes: Vec<Text>) -> Result<Self, Text> {
        notes.retain(|note| !note.id().starts_with("track-"));
        Self::track(spec, notes)
    }
}

fn place_on_lap(spec: &TrackSpec, fault: &Fault) -> Text {
    let Some(index) = fault.index() else { return fault.cause.clone() };
    let legs = spec.points.windows(2).take(index);
    let distance_m = legs.fold(0.0, |sum_m, leg| sum_m + leg[0].position().distance(leg[1].position()));
    text!("import-fault-on-lap", distance_m = format!("{distance_m:.0}"), cause = &fault.cause)
}
