//! Outside programs that drive cars in step with the race.

use crate::sim::race::Race;
use crate::sim::situation::Command;

/// It is asked before every step, on the thread that runs the race.
pub trait Attendant: Send {
    /// The race stands still until it is. It must not wait.
    fn is_ready(&mut self) -> bool;

    fn commands(&mut self, race: &Race) -> Vec<Command>;
}
