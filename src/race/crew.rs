//! Where robots think.

use std::sync::Arc;

use super::Fixture;
use crate::robot::Robot;
use crate::situation::Situation;

/// Nothing reads the robots between `begin` and `finish`, so a crew may run them beside physics.
pub trait Crew: Send {
    /// Each robot must be given to [`Fixture::think`] once, with this situation or a copy of it.
    /// The crew may take the robots away to do so.
    fn begin(&mut self, robots: &mut Vec<Robot>, fixture: &Arc<Fixture>, situation: &Situation);

    /// Waits for them, and puts them back in their order.
    fn finish(&mut self, robots: &mut Vec<Robot>);
}

pub(super) struct Inline;

impl Crew for Inline {
    fn begin(&mut self, robots: &mut Vec<Robot>, fixture: &Arc<Fixture>, situation: &Situation) {
        robots.iter_mut().for_each(|robot| fixture.think(robot, situation));
    }

    fn finish(&mut self, _: &mut Vec<Robot>) {}
}
