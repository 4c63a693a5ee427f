//! Cars that move as a test tells them to, on a long straight.

use super::*;

/// Where scenes begin. The road runs straight along +x for a kilometre from here, clear of the pit lane.
pub(super) const STAGE_M: f64 = 700.0;

/// That many players' cars, just after the green light.
pub(super) fn stage(cars: usize) -> Trial {
    stage_with(setup(cars, 0, 3))
}

pub(super) fn stage_with(setup: RaceSetup) -> Trial {
    let corners = [(2000.0, 0.0), (2000.0, 200.0), (-400.0, 200.0), (-400.0, 0.0)];
    let corners = corners.map(|(x_m, y_m)| PointSpec::corner(x_m, y_m, 80.0));
    let points = [PointSpec::at(0.0, 0.0)].into_iter().chain(corners).collect();
    Trial::started(RaceSetup { track: TrackSpec { points, ..TrackSpec::default() }, ..setup })
}

impl Trial {
    /// Puts the first cars at their distances past [`STAGE_M`] and their offsets, rolling at their speeds.
    pub(super) fn line_up(&mut self, cars: &[[f64; 3]]) {
        for (id, &[distance_m, offset_m, speed_mps]) in cars.iter().enumerate() {
            self.put(id, [STAGE_M + distance_m, offset_m], 0.0, speed_mps);
        }
        // The new order is taken as given, without any pass.
        standings::sort(&mut self.race.state, &self.prepared);
        self.race.state.overtakes.clear();
    }

    /// Holds the first cars to velocities along and across the road. Stops at a hit, and returns whether there was one.
    pub(super) fn act(&mut self, seconds: f64, velocities_mps: &[[f64; 2]]) -> bool {
        let first_event = self.events.len();
        (0..ticks(seconds)).any(|_| {
            for (id, &velocity_mps) in velocities_mps.iter().enumerate() {
                let motion = &mut self.car_mut(id).motion;
                motion.velocity = velocity_mps.into();
                motion.forward = DVec2::X;
                motion.yaw_rate_rps = 0.0;
            }
            self.step();
            self.events[first_event..].iter().any(|event| matches!(event.kind, EventKind::Hit { .. }))
        })
    }
}
