//! `setups.ron`: how the player has set up each car for each track.

use serde::{Deserialize, Serialize};

use crate::base::Fault;
use crate::language::text;
use crate::sim::car::Setup;
use crate::store::{Encoding, Format};

/// They go by the names of the track and the car, so a set-up outlasts an edit to either file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Setups {
    setups: Vec<SavedSetup>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedSetup {
    track: String,
    car: String,
    setup: Setup,
}

impl Setups {
    /// The car's own, where the player has made none.
    pub fn get(&self, track: &str, car: &str) -> Setup {
        let saved = self.setups.iter().find(|saved| saved.track == track && saved.car == car);
        saved.map_or_else(Setup::default, |saved| saved.setup)
    }

    pub fn set(&mut self, track: &str, car: &str, setup: Setup) {
        self.setups.retain(|saved| saved.track != track || saved.car != car);
        if setup != Setup::default() {
            self.setups.push(SavedSetup { track: track.into(), car: car.into(), setup: setup.limited() });
        }
    }

    pub fn count(&self) -> usize {
        self.setups.len()
    }
}

impl Format for Setups {
    const NAME: &str = "car set-ups";
    const VERSION: u32 = 1;
    const ENCODING: Encoding = Encoding::Text;

    fn validate(&self) -> Result<(), Fault> {
        match self.setups.iter().position(|saved| saved.setup != saved.setup.limited()) {
            Some(index) => Err(Fault::new(format!("setups[{index}].setup"), text!("setup-out-of-range"))),
            None => Ok(()),
        }
    }
}
