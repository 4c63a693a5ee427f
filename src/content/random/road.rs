//! Lays a road from its start, one straight or bend at a time.

use glam::DVec2;

use crate::base::math::rounded;
use crate::sim::track::{JumpSpec, PointSpec};

/// Lies between any two bends, so that they still fit once their points are rounded.
const LEAST_STRAIGHT_M: f64 = 1.0;

pub(super) struct Road {
    points: Vec<PointSpec>,
    pub jumps: Vec<JumpSpec>,
    end: DVec2,
    height_m: f64,
    pub length_m: f64,
    /// To the left of east, where it starts out.
    pub heading_rad: f64,
    /// The rise per metre of what is laid next.
    pub slope: f64,
}

impl Road {
    pub fn new() -> Self {
        let start = PointSpec { height_m: Some(0.0), ..PointSpec::at(0.0, 0.0) };
        let points = vec![start];
        Self { points, jumps: Vec::new(), end: DVec2::ZERO, height_m: 0.0, length_m: 0.0, heading_rad: 0.0, slope: 0.0 }
    }

    pub fn straight(&mut self, length_m: f64) {
        self.go(length_m, length_m);
    }

    /// Positive turns left, by well under half a turn.
    pub fn bend(&mut self, turn_rad: f64, radius_m: f64) {
        let radius_m = radius_m.round();
        let setback_m = radius_m * libm::tan(turn_rad.abs() / 2.0);
        let half_arc_m = radius_m * turn_rad.abs() / 2.0;
        self.straight(LEAST_STRAIGHT_M);
        self.go(setback_m, half_arc_m);
        self.points.push(PointSpec { radius_m: Some(radius_m), ..self.end_point() });
        self.heading_rad += turn_rad;
        self.go(setback_m, half_arc_m);
    }

    /// A straight over a hump, each side of which is `ramp_m` long.
    pub fn hump(&mut self, height_m: f64, ramp_m: f64) {
        let at_m = (self.length_m + ramp_m).round();
        self.jumps.push(JumpSpec { at_m, height_m: rounded(height_m, 1), ramp_m: ramp_m.round(), landing_m: None });
        self.straight(2.0 * ramp_m);
    }

    pub fn points(&self) -> Vec<PointSpec> {
        self.points.iter().copied().chain([self.end_point()]).collect()
    }

    /// Moves the end on by one distance, for a road of another.
    fn go(&mut self, straight_m: f64, road_m: f64) {
        let (sin, cos) = libm::sincos(self.heading_rad);
        self.end += DVec2::new(cos, sin) * straight_m;
        self.height_m += self.slope * road_m;
        self.length_m += road_m;
    }

    fn end_point(&self) -> PointSpec {
        let [x_m, y_m, height_m] = [self.end.x, self.end.y, self.height_m].map(|value| rounded(value, 1));
        PointSpec { height_m: Some(height_m), ..PointSpec::at(x_m, y_m) }
    }
}
