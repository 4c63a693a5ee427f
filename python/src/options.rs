//! What an environment is asked for. `twincam/options.py` has the defaults and the meanings.

use pyo3::prelude::*;
use twincam::internals::agents::DrivingStyle;
use twincam::internals::sim::physics::PhysicsLevel;
use twincam::internals::sim::race::{Forecast, Rules};

use crate::Outcome;

#[derive(Clone, Debug, FromPyObject)]
pub struct Options {
    pub tracks: Vec<String>,
    #[pyo3(attribute("car_name"))]
    pub car: String,
    pub robots: usize,
    pub skill: f64,
    pub laps: u32,
    pub reverse: bool,
    pub weather: String,
    pub physics: String,
    pub steering: String,
    pub assists: bool,
    pub repeat: u64,
    pub max_s: f64,
    pub stall_s: f64,
    pub off_road_m: f64,
}

impl Options {
    pub fn style(&self) -> Outcome<DrivingStyle> {
        let is_wheel = choose("steering", &self.steering, [("stick", false), ("wheel", true)])?;
        Ok(DrivingStyle { is_wheel, has_assists: self.assists })
    }

    /// An agent can't stop in the pits, so nothing calls for that.
    pub fn rules(&self) -> Outcome<Rules> {
        let forecasts = [("dry", Forecast::Dry), ("rain", Forecast::Rain), ("changing", Forecast::Changing)];
        let levels = [("standard", PhysicsLevel::Standard), ("detailed", PhysicsLevel::Detailed)];
        Ok(Rules {
            weather: choose("weather", &self.weather, forecasts)?,
            physics: choose("physics", &self.physics, levels)?,
            wear_rate: 0.0,
            fuel_rate: 0.0,
            penalties: false,
            ..Rules::default()
        })
    }
}

fn choose<T: Copy, const N: usize>(option: &str, given: &str, choices: [(&str, T); N]) -> Outcome<T> {
    let chosen = choices.iter().find(|(name, _)| *name == given).map(|(_, value)| *value);
    chosen.ok_or_else(|| format!("{option} is {given:?}; use one of {:?}", choices.map(|(name, _)| name)))
}
