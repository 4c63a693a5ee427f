//! The player's best laps.

use serde::{Deserialize, Serialize};

use super::{Encoding, Format};
use crate::base::{Fault, require_within};
use crate::sim::track::SECTORS;

const LAP_S: std::ops::RangeInclusive<f64> = 0.001..=1e7;

/// Laps are compared only when all of this is equal. So after a track, a car or the physics has changed,
/// the old records stay in the file, and count again if the change is undone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RecordKey {
    pub track: String,
    /// Of what the track's file says, as is `car_hash`.
    pub track_hash: u64,
    pub reverse: bool,
    pub car: String,
    pub car_hash: u64,
    /// The name of the physics level.
    pub physics: String,
    pub physics_version: u32,
}

impl RecordKey {
    /// Names the record's ghost. It is safe on any file system, whatever the track and the car are called.
    pub fn file_stem(&self) -> String {
        const MAX_NAME_CHARS: usize = 24;
        let plain = |name: &str| -> String {
            name.chars()
                .take(MAX_NAME_CHARS)
                .map(|letter| if letter.is_alphanumeric() { letter } else { '_' })
                .collect()
        };
        // The physics version is left out, because a ghost's poses outlive it.
        let identity = format!("{} {} {} {}", self.track_hash, self.reverse, self.car_hash, self.physics);
        format!("{}-{}-{:016x}", plain(&self.track), plain(&self.car), xxhash_rust::xxh3::xxh3_64(identity.as_bytes()))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    pub time_s: f64,
    pub sectors_s: [f64; SECTORS],
    pub driver: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Records {
    laps: Vec<(RecordKey, Record)>,
}

impl Records {
    /// Its name in the user's folder.
    pub const FILE: &str = "records.ron";

    pub fn all(&self) -> impl Iterator<Item = (&RecordKey, &Record)> {
        self.laps.iter().map(|(key, record)| (key, record))
    }

    pub fn best(&self, key: &RecordKey) -> Option<&Record> {
        self.all().find(|(held, _)| *held == key).map(|(_, record)| record)
    }

    pub fn beats(&self, key: &RecordKey, time_s: f64) -> bool {
        LAP_S.contains(&time_s) && self.best(key).is_none_or(|best| time_s < best.time_s)
    }

    /// Keeps the lap if it is the best so far, and says whether it was.
    pub fn offer(&mut self, key: RecordKey, record: Record) -> bool {
        let is_best = self.beats(&key, record.time_s);
        if is_best {
            self.laps.retain(|(held, _)| *held != key);
            self.laps.push((key, record));
        }
        is_best
    }
}

impl Format for Records {
    const NAME: &'static str = "records";
    const VERSION: u32 = 1;
    const ENCODING: Encoding = Encoding::Text;

    fn validate(&self) -> Result<(), Fault> {
        let mut laps = self.laps.iter().enumerate();
        laps.try_for_each(|(index, (_, record))| {
            require_within(format!("laps[{index}][1].time_s"), record.time_s, LAP_S)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::{IoThread, ThreadPlan, Threading};
    use crate::store::Stored;

    fn key() -> RecordKey {
        let (track, car, physics) = ("../Côte \"1\"".into(), "gt".into(), "Standard".into());
        RecordKey { track, track_hash: u64::MAX, reverse: false, car, car_hash: 2, physics, physics_version: 1 }
    }

    fn lap(time_s: f64) -> Record {
        Record { time_s, sectors_s: [time_s / 3.0; SECTORS], driver: "Player".into() }
    }

    #[test]
    fn a_record_set_just_before_quitting_is_there_at_the_next_start() {
        let home = tempfile::tempdir().unwrap();
        let open = || Stored::<Records>::open(home.path().join(Records::FILE));
        let io = IoThread::start(&ThreadPlan::new(Threading::Mono, false)).unwrap();
        assert!(open().change(&io.disk(), |records| records.offer(key(), lap(61.1))));
        drop(io);
        assert_eq!(open().get().best(&key()), Some(&lap(61.1)));
    }

    #[test]
    fn only_a_quicker_lap_replaces_a_record() {
        let mut records = Records::default();
        let kept = [f64::NAN, 60.0, 60.0, 61.0, 0.0, 59.0].map(|time_s| records.offer(key(), lap(time_s)));
        assert_eq!(kept, [false, true, false, false, false, true]);
        assert_eq!(records.laps, [(key(), lap(59.0))]);
    }

    #[test]
    fn records_of_another_direction_geometry_car_or_physics_are_kept_but_not_compared() {
        let mut records = Records::default();
        records.offer(key(), lap(60.0));
        let others = [
            RecordKey { reverse: true, ..key() },
            RecordKey { track_hash: 7, ..key() },
            RecordKey { car_hash: 7, ..key() },
            RecordKey { physics: "Detailed".into(), ..key() },
            RecordKey { physics_version: 2, ..key() },
        ];
        assert!(others.into_iter().all(|other| records.offer(other, lap(70.0))));
        assert_eq!(records.best(&key()), Some(&lap(60.0)));
    }

    #[test]
    fn a_ghost_is_named_safely_whatever_the_track_is_called() {
        assert!(key().file_stem().starts_with("___Côte__1_-gt-"));
        assert_ne!(key().file_stem(), RecordKey { reverse: true, ..key() }.file_stem());
    }
}
