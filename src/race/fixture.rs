//! What stays fixed through a race, and the work of deriving it.

use std::sync::Arc;

use super::RaceSetup;
use crate::base::Fault;
use crate::car::CarSpec;
use crate::situation::CarId;
use crate::track::Track;

/// Derived from the set-up alone, and shared between threads.
#[derive(Debug)]
pub struct Fixture {
    pub setup: RaceSetup,
    pub track: Track,
}

impl Fixture {
    /// Runs a whole [`Preparation`] at once.
    pub fn prepare(setup: RaceSetup) -> Result<Arc<Self>, Fault> {
        let mut preparation = Preparation::new(setup);
        loop {
            if let Some(fixture) = preparation.advance()? {
                return Ok(fixture);
            }
        }
    }

    pub fn spec_of(&self, car: CarId) -> &CarSpec {
        &self.setup.cars[self.setup.entrants[car].car]
    }
}

/// Builds a [`Fixture`] in short steps, so that a loading screen can draw between them.
pub struct Preparation {
    setup: RaceSetup,
}

impl Preparation {
    pub fn new(setup: RaceSetup) -> Self {
        Self { setup }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        0.0
    }

    /// Does a few milliseconds of work, and returns the fixture once it is whole.
    pub fn advance(&mut self) -> Result<Option<Arc<Fixture>>, Fault> {
        self.setup.validate()?;
        let track = Track::build(&self.setup.track, self.setup.reverse)?;
        Ok(Some(Arc::new(Fixture { setup: self.setup.clone(), track })))
    }
}
