//! What the world is told about one frame.

use glam::DVec2;

use crate::sim::physics::Stance;
use crate::sim::situation::{CarId, Event, Situation, WHEELS};

/// What one frame shows.
pub struct FrameInput<'a> {
    pub situation: &'a Situation,
    /// Those since the last frame.
    pub events: &'a [Event],
    pub ghosts: &'a [Ghost],
    /// Wall time since the last frame.
    pub elapsed_s: f64,
}

/// A translucent car that is not in the race.
#[derive(Clone, Copy, Debug)]
pub struct Ghost {
    /// Whose body it has.
    pub car: CarId,
    /// It is all of this one colour, with no number, so that it is never taken for a car.
    pub rgb: [u8; 3],
    pub position: DVec2,
    pub forward: DVec2,
    /// Of the road, which tells a bridge from the road under it.
    pub height_m: f64,
    pub stance: Stance,
    pub travel_m: [f32; WHEELS],
}
