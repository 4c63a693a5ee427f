//! Where the road crosses itself.

use glam::DVec2;

use crate::base::math::Topology;

/// A run of sections around a middle one.
#[derive(Clone, Copy, Debug)]
pub struct Stretch {
    pub middle: usize,
    /// How many sections it reaches before and after the middle.
    pub reach: usize,
}

impl Stretch {
    pub fn sections(self, topology: Topology) -> impl Iterator<Item = usize> {
        (-(self.reach as isize)..=self.reach as isize).map(move |step| topology.step(self.middle, step))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Bridge {
    pub position: DVec2,
    pub over: Stretch,
    pub under: Stretch,
}
