//! Chooses, from a dense line of points, the few that a file needs.

use crate::base::math::{Topology, curvature_per_m, rounded};
use crate::sim::track::PointSpec;

const TURN_PER_POINT_RAD: f64 = 0.16;
const SHORTEST_STEP_M: f64 = 2.0;
const LONGEST_STEP_M: f64 = 14.0;
/// The spline ripples where a long step follows a short one, so steps grow by only this much a metre.
const STEP_GROWTH: f64 = 0.12;

/// Keeps the first point, a stage's last, and more in corners than on straights. `dense` is evenly spaced.
pub(super) fn thin(dense: &[PointSpec], is_open: bool) -> Vec<PointSpec> {
    let count = dense.len();
    let topology = Topology { count, is_open };
    let position = |index: usize, step: isize| dense[topology.step(index, step)].position();
    let spacing_m =
        (0..count).map(|index| position(index, 0).distance(position(index, 1))).sum::<f64>() / topology.links() as f64;
    let wanted_step_m = |index: usize| {
        let bend = curvature_per_m(position(index, -2), position(index, 0), position(index, 2)).abs();
        (TURN_PER_POINT_RAD / bend).clamp(SHORTEST_STEP_M, LONGEST_STEP_M)
    };
    let mut steps_m: Vec<f64> = (0..count).map(wanted_step_m).collect();
    topology.limit_slope(&mut steps_m, STEP_GROWTH * spacing_m);
    steps_m.truncate(topology.links());

    // Stretching the steps to a whole number of them leaves no short one before the start line.
    let steps: f64 = steps_m.iter().map(|step_m| spacing_m / step_m).sum();
    let scale = steps.floor() / steps;
    let mut taken = 0.0;
    let mut points = Vec::new();
    for (index, step_m) in steps_m.iter().enumerate() {
        let here = (spacing_m / step_m * scale).max(1e-9);
        let share = (points.len() as f64 - taken) / here;
        if share < 1.0 && (points.len() as f64) < steps.floor() {
            let [x_m, y_m] = position(index, 0).lerp(position(index, 1), share.max(0.0)).to_array();
            let height_m = dense[index].height_m.zip(dense[topology.next(index)].height_m);
            let height_m = height_m.map(|(from_m, to_m)| from_m + (to_m - from_m) * share);
            points.push(rounded_for_the_file(PointSpec { x_m, y_m, height_m, ..dense[index] }));
        }
        taken += here;
    }
    points.extend(is_open.then(|| rounded_for_the_file(dense[count - 1])));
    points
}

fn rounded_for_the_file(point: PointSpec) -> PointSpec {
    let to = |decimals: u32, value: Option<f64>| value.map(|value| rounded(value, decimals));
    PointSpec {
        x_m: rounded(point.x_m, 3),
        y_m: rounded(point.y_m, 3),
        left_m: to(2, point.left_m),
        right_m: to(2, point.right_m),
        height_m: to(2, point.height_m),
        bank_deg: to(1, point.bank_deg).filter(|bank_deg| *bank_deg != 0.0),
        runoff_left_m: to(1, point.runoff_left_m),
        runoff_right_m: to(1, point.runoff_right_m),
        ..point
    }
}
