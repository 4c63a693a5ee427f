//! What the benchmark races.

use std::fmt;
use std::sync::Arc;

use glam::DVec2;
use serde::Serialize;

use crate::base::Failure;
use crate::base::Source;
use crate::base::time::{Tick, ticks};
use crate::content::{Catalogue, Content};
use crate::sim::car::CarSpec;
use crate::sim::race::{GridOrder, Lineup, PreparedRace, Race, RaceSetup, RaceState, Rules, Session};
use crate::sim::track::{MAX_CARS, PointSpec, Theme, TrackSpec};

const SEED: u64 = 1;
/// More than any take drives.
const LAPS: u32 = 20;
/// Every take begins this long after the green light, with the field still passing the camera.
const LEAD_IN_TICKS: Tick = ticks(2.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Scene {
    /// 5 cars
    Light,
    /// 20 cars
    Medium,
    /// 35 cars
    Heavy,
    /// 256 cars
    Huge,
    /// 256 cars at 4 times speed, or at as much more as keeps half a core busy
    Fast,
    /// 256 cars, at the speeds that give simu 0.2, 0.4 and 0.6 of a core
    Shares,
    /// What a frame costs the graphics thread with 20 cars, and with 1,000
    Crowd,
    /// 20 cars, with the mirror off and on
    Mirror,
    /// 1,000 cars, at normal speed and at 16 times
    Overload,
    /// What a paused race costs the simu thread
    Paused,
    /// What terrain streaming adds to a frame
    Terrain,
    /// How long each shipped track takes to load
    Loading,
    /// Loading and streaming on a stage of 50 km
    Stage,
    /// Car-seconds per CPU-second, without a window
    Headless,
}

impl Scene {
    pub(super) fn cars(self) -> usize {
        match self {
            Self::Light => 5,
            Self::Heavy => 35,
            Self::Huge | Self::Fast | Self::Shares => 256,
            Self::Overload | Self::Crowd => MAX_CARS,
            Self::Medium
            | Self::Mirror
            | Self::Paused
            | Self::Terrain
            | Self::Loading
            | Self::Stage
            | Self::Headless => 20,
        }
    }
}

impl fmt::Display for Scene {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&format!("{self:?}").to_lowercase())
    }
}

pub(super) fn own_track() -> Result<TrackSpec, Failure> {
    Ok(TrackSpec::from_source(&Source::new("the benchmark's track", include_str!("../../assets/benchmark-track.ron")))?)
}

/// 50 km that climb 2,000 m in a wave of hairpins, with a point every 10 m as an import has.
pub(super) fn long_stage() -> TrackSpec {
    const STEP_M: f64 = 10.0;
    const SLOPE: f64 = 0.04;
    let mut position = DVec2::ZERO;
    let point = |step: u32| {
        let along_m = f64::from(step) * STEP_M;
        let heading_rad = 1.4 * (4.0 * (along_m / 70.0).sin()).tanh() + 0.5 * (along_m / 900.0).sin();
        position += DVec2::from_angle(heading_rad) * STEP_M;
        PointSpec { height_m: Some(along_m * SLOPE), ..PointSpec::at(position.x, position.y) }
    };
    let points = (0..=5_000).map(point).collect();
    TrackSpec { open: true, theme: Theme::Alpine, width_m: 7.0, runoff_m: 4.0, points, ..TrackSpec::default() }
}

pub(super) fn setup(track: TrackSpec, cars: usize) -> Result<RaceSetup, Failure> {
    let lineup = Lineup { robots: cars, grid: GridOrder::FastestFirst, ..Lineup::default() };
    Ok(RaceSetup {
        track,
        reverse: false,
        cars: vec![Catalogue::shipped().find::<CarSpec>("gt")?.spec],
        entrants: lineup.entrants(SEED),
        session: Session::Race { laps: LAPS },
        rules: Rules::default(),
        seed: SEED,
    })
}

/// Steps a race on, without a clock.
pub(super) fn step_for(race: &mut Race, ticks: Tick) {
    let mut events = Vec::new();
    for _ in 0..ticks {
        events.clear();
        race.step(&mut events);
    }
}

/// The moment from which every take of a scene starts.
pub(super) fn start_state(prepared: &Arc<PreparedRace>) -> RaceState {
    let mut race = Race::new(Arc::clone(prepared));
    let green_tick = race.situation().green_tick;
    step_for(&mut race, green_tick + LEAD_IN_TICKS);
    race.state().clone()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::track::Track;

    #[test]
    fn the_track_grids_the_largest_scene() {
        assert_eq!(Track::build(&own_track().unwrap(), false).unwrap().grid_capacity(), Scene::Overload.cars());
    }
}
