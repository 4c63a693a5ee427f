//! Chooses which threads the robots think on.

use std::sync::Arc;

use super::PreparedRace;
use crate::sim::robot::Robot;
use crate::sim::situation::Situation;

/// Nothing reads the robots between `begin` and `finish`, so an executor may run them beside physics.
pub trait RobotExecutor: Send {
    /// Each robot must be given to [`PreparedRace::think`] once, with this situation or a copy of it.
    /// The executor may take the robots away to do so.
    fn begin(&mut self, robots: &mut Vec<Robot>, prepared: &Arc<PreparedRace>, situation: &Situation);

    /// Waits until every robot has thought, and puts them back in their order.
    fn finish(&mut self, robots: &mut Vec<Robot>);
}

/// Runs the robots at once, on the caller's thread.
pub(super) struct InlineExecutor;

impl RobotExecutor for InlineExecutor {
    fn begin(&mut self, robots: &mut Vec<Robot>, prepared: &Arc<PreparedRace>, situation: &Situation) {
        robots.iter_mut().for_each(|robot| prepared.think(robot, situation));
    }

    fn finish(&mut self, _: &mut Vec<Robot>) {}
}
