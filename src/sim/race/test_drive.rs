//! Proves that a track and a car can be raced, by having a robot drive them.

use super::{GridOrder, Lineup, PreparedRace, Race, RaceSetup, Rules, Session};
use crate::base::Fault;
use crate::language::text;
use crate::sim::car::CarSpec;
use crate::sim::physics::PhysicsLevel;
use crate::sim::situation::CarStatus;
use crate::sim::track::TrackSpec;

/// A standing lap, and a flying one.
const LAPS: u32 = 2;
/// A robot that averages less than this has failed.
const SLOWEST_MPS: f64 = 2.0;

#[derive(Clone, Copy, Debug)]
pub struct TestDrive {
    /// The time of the flying lap, or of a stage.
    pub lap_s: f64,
    pub resets: u32,
    pub contacts: u32,
}

/// The fastest robot drives alone, in the dry, with no wear, fuel, damage or penalties.
pub fn test_drive(track: TrackSpec, car: CarSpec, physics: PhysicsLevel) -> Result<TestDrive, Fault> {
    let lineup = Lineup { robots: 1, grid: GridOrder::FastestFirst, ..Lineup::default() };
    let prepared = PreparedRace::prepare(RaceSetup {
        track,
        reverse: false,
        cars: vec![car],
        entrants: lineup.entrants(0),
        session: Session::Race { laps: LAPS },
        rules: Rules { physics, wear_rate: 0.0, fuel_rate: 0.0, damage: false, penalties: false, ..Rules::default() },
        seed: 0,
    })?;
    let allowed_s = f64::from(LAPS) * prepared.track.length_m / SLOWEST_MPS;
    let mut race = Race::new(prepared);
    let mut events = Vec::new();
    while race.situation().cars[0].progress.status == CarStatus::Running && race.situation().race_s() < allowed_s {
        race.step(&mut events);
        events.clear();
    }
    let car = &race.situation().cars[0];
    match (car.progress.status, car.progress.last_lap) {
        (CarStatus::Finished, Some(lap)) => {
            Ok(TestDrive { lap_s: lap.time_s, resets: car.progress.resets, contacts: car.progress.contacts })
        }
        _ => {
            let point = race.prepared().track.sections[car.place.section].point;
            let distance_m = car.place.distance_m;
            let cause = text!("test-drive-unfinished", distance_m = format!("{distance_m:.0}"), point = point);
            Err(Fault::new(text!("test-drive-field"), cause))
        }
    }
}
