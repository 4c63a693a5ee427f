//! `records.ron`: the best lap under each key, and the medal that it won.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{MedalTimes, RecordKey, first_release};
use crate::base::{Fault, FileError, require_within};
use crate::game::medal::Medal;
use crate::sim::track::SECTORS;
use crate::store::{Contents, Encoding, Format};

const LAP_S: RangeInclusive<f64> = 0.001..=1e7;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    pub time_s: f64,
    pub sectors_s: [f64; SECTORS],
    pub driver: String,
    /// The best that this lap, or one that it replaced, has won. It is never taken back.
    #[serde(default)]
    pub medal: Option<Medal>,
    /// Whether the lap has been compared with the medal times, which take a moment to work out.
    #[serde(default)]
    pub is_judged: bool,
    /// Whether its track came with the release that it was set in.
    #[serde(default, rename = "was_shipped")]
    pub track_was_shipped: bool,
    #[serde(default)]
    pub car_was_shipped: bool,
}

impl Record {
    pub fn new(time_s: f64, sectors_s: [f64; SECTORS], driver: &str) -> Self {
        Self {
            time_s,
            sectors_s,
            driver: driver.into(),
            medal: None,
            is_judged: false,
            track_was_shipped: false,
            car_was_shipped: false,
        }
    }

    fn judge(&mut self, times: MedalTimes) {
        self.medal = self.medal.max(times.earned(self.time_s));
        self.is_judged = true;
    }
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

    /// The latest record on the same road, in the same car, from before the handling changed.
    pub fn earlier(&self, key: &RecordKey) -> Option<(&RecordKey, &Record)> {
        let earlier = self.all().filter(|(held, _)| held.has_same_content(key) && held.handling < key.handling);
        earlier.max_by_key(|(held, _)| held.handling)
    }

    /// The best that has ever been won in this time trial. Where an update has reshaped a shipped track or car, the
    /// medal follows its name. A mod's name could be any track's, so its medal stays with the very road and car.
    pub fn medal(&self, key: &RecordKey) -> Option<Medal> {
        let counts = |(held, record): &(&RecordKey, &Record)| {
            let is_reshaped_track = record.track_was_shipped && held.track == key.track && key.has_shipped_track();
            let is_reshaped_car = record.car_was_shipped && held.car == key.car && key.has_shipped_car();
            let is_same_track = held.track_hash == key.track_hash || is_reshaped_track;
            let is_same_car = held.car_hash == key.car_hash || is_reshaped_car;
            is_same_track && is_same_car && held.is_same_event(key)
        };
        self.all().filter(counts).filter_map(|(_, record)| record.medal).max()
    }

    pub fn beats(&self, key: &RecordKey, time_s: f64) -> bool {
        LAP_S.contains(&time_s) && self.best(key).is_none_or(|best| time_s < best.time_s)
    }

    /// Keeps the lap if it is the best so far.
    pub fn offer(&mut self, key: &RecordKey, record: &Record) {
        if self.beats(key, record.time_s) {
            let medal = record.medal.max(self.best(key).and_then(|beaten| beaten.medal));
            self.laps.retain(|(held, _)| held != key);
            let track_was_shipped = key.has_shipped_track();
            let car_was_shipped = key.has_shipped_car();
            self.laps.push((key.clone(), Record { medal, track_was_shipped, car_was_shipped, ..record.clone() }));
        }
    }

    /// Whether [`Self::award`] would change anything.
    pub fn is_owed(&self, key: &RecordKey, times: MedalTimes) -> bool {
        self.all().any(|(held, record)| is_owed(held, record, key, times))
    }

    /// Gives laps the medals that `times`, which were worked out under `key`, say that they have won.
    pub fn award(&mut self, key: &RecordKey, times: MedalTimes) {
        let owed = self.laps.iter_mut().filter(|(held, record)| is_owed(held, record, key, times));
        for (held, record) in owed {
            let is_earlier = held.handling < key.handling;
            record.judge(if is_earlier { first_release::with_allowance(held, times) } else { times });
        }
    }
}

/// A lap from earlier handling is judged by today's times only if it never was by those of its own day.
fn is_owed(held: &RecordKey, record: &Record, key: &RecordKey, times: MedalTimes) -> bool {
    let earns_more = held.handling == key.handling && times.earned(record.time_s) > record.medal;
    held.has_same_content(key) && (!record.is_judged || earns_more)
}

impl Format for Records {
    const NAME: &'static str = "records";
    const VERSION: u32 = 2;
    const ENCODING: Encoding = Encoding::Text;

    /// Version 1 stored no medals, but worked them out afresh from each record.
    fn upgrade(older: &Contents) -> Result<Self, FileError> {
        let mut records: Self = older.read()?;
        for (key, record) in &mut records.laps {
            record.track_was_shipped = first_release::shipped_the_track(key);
            record.car_was_shipped = first_release::shipped_the_car(key);
            if let Some(times) = first_release::medal_times(key) {
                record.judge(times);
            }
        }
        Ok(records)
    }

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
    use crate::content::{Catalogue, Racing};
    use crate::sim::car::CarSpec;
    use crate::sim::physics::PhysicsLevel;

    fn key() -> RecordKey {
        RecordKey {
            track: "../Côte \"1\"".into(),
            track_hash: u64::MAX,
            reverse: false,
            car: "gt".into(),
            car_hash: 2,
            physics: "Standard".into(),
            handling: 1,
            wet: false,
        }
    }

    fn lap(time_s: f64) -> Record {
        Record::new(time_s, [time_s / 3.0; SECTORS], "Player")
    }

    #[test]
    fn only_a_quicker_lap_replaces_a_record() {
        let mut records = Records::default();
        let best_after = [f64::NAN, 60.0, 61.0, 0.0, 59.0].map(|time_s| {
            records.offer(&key(), &lap(time_s));
            records.best(&key()).map(|best| best.time_s)
        });
        assert_eq!(best_after, [None, Some(60.0), Some(60.0), Some(60.0), Some(59.0)]);
        assert_eq!(records.laps, [(key(), lap(59.0))]);
    }

    #[test]
    fn records_of_another_direction_geometry_car_or_physics_are_kept_apart_with_their_ghosts() {
        let mut records = Records::default();
        records.offer(&key(), &lap(60.0));
        for other in [
            RecordKey { reverse: true, ..key() },
            RecordKey { track_hash: 7, ..key() },
            RecordKey { car_hash: 7, ..key() },
            RecordKey { physics: "Detailed".into(), ..key() },
            RecordKey { handling: 2, ..key() },
        ] {
            records.offer(&other, &lap(70.0));
            assert_eq!(records.best(&other), Some(&lap(70.0)));
            assert_ne!(other.file_stem(), key().file_stem());
        }
        assert_eq!(records.best(&key()), Some(&lap(60.0)));
    }

    #[test]
    fn a_medal_outlasts_quicker_robots_and_new_handling() {
        let mut records = Records::default();
        records.offer(&key(), &lap(60.0));
        records.award(&key(), MedalTimes::from_robot_lap(60.0));
        records.offer(&key(), &lap(59.0));
        records.award(&key(), MedalTimes::from_robot_lap(30.0));
        for later in [key(), RecordKey { handling: 2, ..key() }, RecordKey { track: "Renamed".into(), ..key() }] {
            assert_eq!(records.medal(&later), Some(Medal::Gold));
        }
        assert_eq!(records.medal(&RecordKey { reverse: true, ..key() }), None);
    }

    #[test]
    fn a_medal_follows_a_shipped_track_through_an_update_but_no_mod_lends_one_by_its_name() {
        let track = Catalogue::shipped().find("thimble").unwrap().spec;
        let car = Catalogue::shipped().find("gt").unwrap().spec;
        let today = RecordKey::new(&track, false, &car, PhysicsLevel::Standard, 1);
        let namesake = RecordKey { track_hash: 7, ..today.clone() };
        let with_gold = |key: &RecordKey, track_was_shipped| Records {
            laps: vec![(key.clone(), Record { medal: Some(Medal::Gold), track_was_shipped, ..lap(30.0) })],
        };
        assert_eq!(with_gold(&namesake, true).medal(&today), Some(Medal::Gold));
        assert_eq!(with_gold(&namesake, false).medal(&today), None);
        assert_eq!(with_gold(&today, true).medal(&namesake), None);

        let in_a_mod_car = |key: &RecordKey| RecordKey { car_hash: 7, ..key.clone() };
        assert_eq!(with_gold(&in_a_mod_car(&namesake), true).medal(&in_a_mod_car(&today)), Some(Medal::Gold));
        assert_eq!(with_gold(&in_a_mod_car(&namesake), true).medal(&today), None);
    }

    #[test]
    fn slower_cars_win_an_old_lap_no_new_medal() {
        let mut records = Records::default();
        records.offer(&key(), &lap(60.0));
        records.award(&key(), MedalTimes::from_robot_lap(50.0));
        records.award(&RecordKey { handling: 2, ..key() }, MedalTimes::from_robot_lap(70.0));
        assert_eq!(records.medal(&key()), Some(Medal::Bronze));
    }

    #[test]
    fn only_a_lap_from_the_first_release_gets_an_allowance_and_a_mod_car_gets_more() {
        let gt = Catalogue::shipped().find::<CarSpec>("gt").unwrap().spec.content_hash();
        let medal = |handling, car_hash, lap_s| {
            let held = RecordKey { handling, car_hash, ..key() };
            let mut records = Records::default();
            records.offer(&held, &lap(lap_s));
            records.award(&RecordKey { handling: 3, ..held.clone() }, MedalTimes::from_robot_lap(100.0));
            records.medal(&held)
        };
        assert_eq!([medal(1, gt, 111.0), medal(2, gt, 111.0)], [Some(Medal::Gold), Some(Medal::Silver)]);
        assert_eq!([medal(1, 2, 117.0), medal(1, gt, 117.0)], [Some(Medal::Gold), Some(Medal::Silver)]);
        assert_eq!(medal(1, 2, 140.0), None);
    }

    #[test]
    fn a_ghost_is_named_safely_whatever_the_track_is_called() {
        assert!(key().file_stem().starts_with("___Côte__1_-gt-"));
    }
}
