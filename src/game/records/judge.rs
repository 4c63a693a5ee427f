//! Awards, in the background, the medals of laps that were set while no medal times were to hand: just before the game was
//! closed, or on a mod under release 0.1.0.

use super::{MedalLap, MedalTimes, Record, RecordKey};
use crate::content::Racing;
use crate::game::choices::TrackChoice;
use crate::game::library::Library;
use crate::game::profile::Profile;
use crate::platform::{JobPool, Priority, Ticket};

/// Whatever the player is looking at comes first.
const PRIORITY: Priority = Priority(-1_000_000);

#[derive(Default)]
pub struct MedalJudge {
    lap: Option<(RecordKey, Ticket<Option<MedalTimes>>)>,
    /// Records whose track or car is gone, or that no robot can lap, wait until the library changes.
    tried: Vec<(RecordKey, Record)>,
    library_revision: u64,
}

impl MedalJudge {
    /// Call it once a frame. It judges one record at a time, and says whether it is still at work.
    pub fn update(&mut self, profile: &mut Profile, library: &Library, jobs: &JobPool) -> bool {
        if std::mem::replace(&mut self.library_revision, library.revision()) != self.library_revision {
            self.tried.clear();
        }
        if let Some((key, ticket)) = &self.lap {
            let Some(times) = ticket.take() else { return true };
            if let Ok(Some(times)) = times {
                profile.award(key, times);
            }
        }
        self.lap = None;
        let was_tried =
            |key: &RecordKey, record: &Record| self.tried.iter().any(|tried| (&tried.0, &tried.1) == (key, record));
        let owed = profile.records().all().find(|(key, record)| !record.is_judged && !was_tried(key, record));
        let Some((key, record)) = owed else { return false };
        self.tried.push((key.clone(), record.clone()));
        let today = RecordKey { handling: profile.versions().handling, ..key.clone() };
        self.lap = robot_lap(key, profile, library).map(|lap| (today, jobs.submit(PRIORITY, lap)));
        true
    }
}

fn robot_lap(key: &RecordKey, profile: &Profile, library: &Library) -> Option<MedalLap> {
    let random = match profile.choices().track {
        TrackChoice::Random(seed) => Some(library.random_track(seed)),
        TrackChoice::Named(_) => None,
    };
    let listed =
        library.tracks.items.iter().find(|item| item.spec.content_hash() == key.track_hash).map(|item| &item.spec);
    let track = listed.or(random.as_deref().filter(|track| track.content_hash() == key.track_hash))?;
    let car = library.cars.items.iter().find(|item| item.spec.content_hash() == key.car_hash)?;
    Some(MedalLap::new(track, key.reverse, &car.spec, key.level()?))
}
