//! Why a record is no longer one to beat.

use std::cmp::Ordering;

use super::RecordKey;
use crate::content::Racing;
use crate::game::library::Library;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetApart {
    /// An update has changed how the cars drive.
    EarlierHandling,
    /// A later release than this one set it.
    LaterHandling,
    TrackChanged,
    /// As a random track never is.
    TrackUnlisted,
    CarChanged,
    CarUnlisted,
    /// Its track or its car now has another name.
    Renamed,
}

/// The names and content hashes of a library's tracks and cars.
#[derive(Default)]
pub struct ListedContent {
    tracks: Vec<(String, u64)>,
    cars: Vec<(String, u64)>,
}

impl ListedContent {
    pub fn of(library: &Library) -> Self {
        Self {
            tracks: library
                .tracks
                .items
                .iter()
                .map(|item| (item.spec.name.clone(), item.spec.content_hash()))
                .collect(),
            cars: library.cars.items.iter().map(|item| (item.spec.name.clone(), item.spec.content_hash())).collect(),
        }
    }
}

impl SetApart {
    /// `None` for a record that still stands. `handling` is today's version.
    pub fn of(key: &RecordKey, listed: &ListedContent, handling: u32) -> Option<Self> {
        let find = |listed: &[(String, u64)], name: &str, hash: u64, [changed, unlisted]: [Self; 2]| {
            let has_name = |(listed, _): &(String, u64)| listed == name;
            let has_hash = |(_, listed): &(String, u64)| *listed == hash;
            if listed.iter().any(|item| has_name(item) && has_hash(item)) {
                None
            } else if listed.iter().any(has_name) {
                Some(changed)
            } else if listed.iter().any(has_hash) {
                Some(Self::Renamed)
            } else {
                Some(unlisted)
            }
        };
        match key.handling.cmp(&handling) {
            Ordering::Less => Some(Self::EarlierHandling),
            Ordering::Greater => Some(Self::LaterHandling),
            Ordering::Equal => {
                find(&listed.tracks, &key.track, key.track_hash, [Self::TrackChanged, Self::TrackUnlisted])
                    .or_else(|| find(&listed.cars, &key.car, key.car_hash, [Self::CarChanged, Self::CarUnlisted]))
            }
        }
    }
}
