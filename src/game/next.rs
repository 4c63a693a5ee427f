//! What "Continue" leads to.

use std::time::SystemTime;

use super::career::EventId;
use super::library::{Library, find};
use super::modes::Mode;
use super::profile::Profile;
use super::running::{SaveFile, SavedProgress, list_saves};
use super::series::Series;
use crate::replay::SavedRace;
use crate::store;

pub enum Next {
    SavedRace(SaveFile),
    Event(EventId),
}

impl Next {
    /// A race that has been saved since the last one was finished, or else the career's next event.
    pub fn of(profile: &Profile, library: &Library) -> Option<Self> {
        let finished_at = profile.statistics().finished_at;
        let saved = open_saves(profile, library, finished_at).next().map(|(file, _)| Self::SavedRace(file));
        let event = || {
            let id = profile.achievements().latest_career.clone()?;
            let career = &find(&library.careers, &id)?.spec;
            let (_, event) = profile.achievements().career(&id).next_event(career)?;
            Some(Self::Event(EventId { career: id, event: event.name.clone() }))
        };
        saved.or_else(event)
    }
}

/// The newest save of the round that a series has next.
pub fn saved_round(series: &Series, profile: &Profile, library: &Library) -> Option<SaveFile> {
    let is_of_series = |mode: &Mode| Series::of(mode).is_some_and(|(other, _)| other == *series);
    open_saves(profile, library, None).find(|(_, mode)| is_of_series(mode)).map(|(file, _)| file)
}

/// The latest few since a time, newest first, without those whose round has been raced.
fn open_saves(
    profile: &Profile,
    library: &Library,
    since: Option<SystemTime>,
) -> impl Iterator<Item = (SaveFile, Mode)> {
    /// Each has to be read whole.
    const MOST_READ: usize = 6;
    let with_mode = |file: SaveFile| {
        let saved: SavedRace = store::load(&file.path).ok()?;
        Some((file, SavedProgress::read(&saved.note).ok()?.purpose.mode))
    };
    let is_open = move |(series, round): (Series, usize)| {
        series.championship(library, profile).is_some() && series.season(profile).rounds_run() == round
    };
    let recent = list_saves(&profile.own_folder()).into_iter().take_while(move |file| Some(file.saved_at) > since);
    recent.take(MOST_READ).filter_map(with_mode).filter(move |(_, mode)| Series::of(mode).is_none_or(is_open))
}
