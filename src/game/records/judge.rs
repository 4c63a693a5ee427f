//! Awards, in the background, the medals of laps that were set while no medal times were to hand: as a race ended, just before
//! the game was closed, or on a mod or a random track under release 0.1.0.

use super::medals::RobotLap;
use super::{MedalLap, Record, RecordKey};
use crate::content::{Catalogue, Racing};
use crate::game::choices::TrackChoice;
use crate::game::library::Library;
use crate::game::medal::Medal;
use crate::game::profile::Profile;
use crate::platform::{JobPool, Priority, Ticket};
use crate::sim::car::CarSpec;
use crate::sim::track::TrackSpec;

/// Whatever the player is looking at comes first.
const PRIORITY: Priority = Priority(-1_000_000);

#[derive(Default)]
pub struct MedalJudge {
    lap: Option<(RecordKey, Ticket<Option<RobotLap>>)>,
    /// Records whose track or car is gone, or that no robot can lap, wait for the library or the chosen track to change.
    tried: Vec<(RecordKey, Record)>,
    library_revision: u64,
    chosen_track: Option<TrackChoice>,
    /// Each with its track's name, until the player has been told.
    pub won: Vec<(String, Medal)>,
}

impl MedalJudge {
    /// Call it once a frame. It judges one record at a time, and says whether it is still at work.
    pub fn update(&mut self, profile: &mut Profile, library: &Library, jobs: &JobPool) -> bool {
        let chosen = profile.choices().track.clone();
        if library.revision() != self.library_revision || self.chosen_track.as_ref() != Some(&chosen) {
            self.tried.clear();
        }
        self.library_revision = library.revision();
        self.chosen_track = Some(chosen.clone());
        if let Some((key, ticket)) = &self.lap {
            let Some(lap) = ticket.take() else { return true };
            if let Ok(Some(lap)) = lap {
                let before = profile.records().medal(key);
                profile.award(key, lap.times);
                let better = profile.records().medal(key).filter(|medal| Some(*medal) > before);
                self.won.extend(better.map(|medal| (key.track.clone(), medal)));
            }
        }
        self.lap = None;
        let was_tried =
            |key: &RecordKey, record: &Record| self.tried.iter().any(|tried| (&tried.0, &tried.1) == (key, record));
        let owed = profile.records().all().find(|(key, record)| !record.is_judged && !was_tried(key, record));
        let Some((key, record)) = owed else { return false };
        self.tried.push((key.clone(), record.clone()));
        let today = RecordKey { handling: profile.versions().handling, ..key.clone() };
        self.lap = robot_lap(key, record, &chosen, library).map(|lap| (today, jobs.submit(PRIORITY, lap)));
        true
    }
}

fn robot_lap(key: &RecordKey, record: &Record, chosen: &TrackChoice, library: &Library) -> Option<MedalLap> {
    let (_, chosen, _) = library.chosen_track(chosen);
    let tracks = library.tracks.items.iter().map(|item| &item.spec).chain([&chosen]);
    let track = with_hash(tracks, key.track_hash)
        .or_else(|| record.track_was_shipped.then(|| shipped(|track: &TrackSpec| track.name == key.track))?)?;
    let cars = library.cars.items.iter().map(|item| &item.spec);
    let car = with_hash(cars, key.car_hash)
        .or_else(|| record.car_was_shipped.then(|| shipped(|car: &CarSpec| car.name == key.car))?)?;
    key.level().map(|_| MedalLap::new(key, &track, &car))
}

fn with_hash<'a, T: Racing + Clone + 'a>(mut specs: impl Iterator<Item = &'a T>, hash: u64) -> Option<T> {
    specs.find(|spec| spec.content_hash() == hash).cloned()
}

/// Stands in for a track or car that an update has reshaped.
fn shipped<T: Racing>(is_wanted: impl Fn(&T) -> bool) -> Option<T> {
    Catalogue::shipped().list().items.into_iter().map(|item| item.spec).find(is_wanted)
}
