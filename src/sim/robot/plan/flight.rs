//! Where a car on a line leaves the ground, and how fast it may take off and still land unharmed.
//!
//! A flight is a parabola that starts along the road. Its curvature is gravity over the squared speed, so each point
//! of the road past a crest is the landing place of one speed, and every faster car flies over it.

use super::path::Node;
use crate::base::math::{GRAVITY_MPS2, Topology};
use crate::sim::physics::Envelope;
use crate::sim::physics::damage::felt_landing_share;

/// The wheels follow whatever is shorter than this many sections.
const SHORTEST_FLIGHT_SECTIONS: usize = 3;
const LONGEST_FLIGHT_SECTIONS: usize = 80;
/// The springs need this many sections after a landing before the tyres can be trusted.
const SETTLING_SECTIONS: usize = 2;
/// A plan lands with this share of the jolt that would do damage.
const LANDING_SHARE: f64 = 0.92;
/// A line begins to straighten this long before a take-off.
const LINING_UP_S: f64 = 1.5;
/// Downforce is judged against the grip at this speed, where there is next to none.
const UNPRESSED_MPS: f64 = 15.0;

/// Fills in each node's flight, for speeds up to `fastest_mps`.
pub(super) fn survey(nodes: &mut [Node], topology: Topology, envelope: &Envelope, fastest_mps: f64) {
    let count = nodes.len();
    let downforce_per_m = downforce_per_m(envelope);
    let flattest_per_m = downforce_per_m + GRAVITY_MPS2 / (fastest_mps * fastest_mps);
    let speed_squared_for = |flight_per_m: f64| GRAVITY_MPS2 / (flight_per_m - downforce_per_m);
    for start in 0..count {
        if -nodes[start].dip_per_m < flattest_per_m {
            continue;
        }
        let take_off_slope = slope(nodes, topology, start);
        let mut distance_m = 0.0;
        // Of the slowest flight that has cleared all the ground so far.
        let mut clearing_per_m = -nodes[start].dip_per_m;
        for steps in 1..LONGEST_FLIGHT_SECTIONS.min(count) {
            let index = topology.step(start + steps, 0);
            distance_m += nodes[topology.step(index, -1)].step_m;
            let drop_m = nodes[start].height_m + take_off_slope * distance_m - nodes[index].height_m;
            let landing_per_m = 2.0 * drop_m / (distance_m * distance_m);
            let may_land = steps >= SHORTEST_FLIGHT_SECTIONS && landing_per_m < clearing_per_m;
            let last_squared = speed_squared_for(clearing_per_m);
            if may_land {
                clearing_per_m = landing_per_m;
            }
            if clearing_per_m < flattest_per_m {
                break;
            }
            let speed_squared = speed_squared_for(clearing_per_m);
            for later in 0..=SETTLING_SECTIONS {
                let flight = &mut nodes[topology.step(index + later, 0)].flight;
                flight.airborne = flight.airborne.min(speed_squared);
            }
            let dive = slope(nodes, topology, index) - take_off_slope + landing_per_m * distance_m;
            // The nose holds the slope of the take-off, so the car lands askew by about the angle of its dive.
            if may_land && felt_landing_share(dive * speed_squared.sqrt(), dive) > LANDING_SHARE {
                let flight = &mut nodes[start].flight;
                flight.harmless = flight.harmless.min(last_squared);
            }
        }
    }
}

/// How much it matters at each node that a car at these speeds runs straight, from 0 to 1. It is 1 in the air, and
/// builds up before the take-off, so that the car has stopped turning when it leaves the ground.
pub(super) fn straightness(nodes: &[Node], topology: Topology, speeds_mps: &[f64]) -> Vec<f64> {
    let mut shares: Vec<f64> =
        nodes.iter().zip(speeds_mps).map(|(node, mps)| 1.0 - node.grounded_share(mps * mps)).collect();
    let count = shares.len();
    for index in (0..2 * count).rev().map(|step| step % count) {
        let step_s = nodes[index].step_m / speeds_mps[index];
        shares[index] = shares[index].max(shares[topology.next(index)] - step_s / LINING_UP_S);
    }
    shares
}

fn slope(nodes: &[Node], topology: Topology, index: usize) -> f64 {
    let [before, after] = [-1, 1].map(|steps| &nodes[topology.step(index, steps)]);
    (after.height_m - before.height_m) / (before.step_m + nodes[index].step_m)
}

/// The acceleration that downforce gives for each unit of squared speed, judged by how the grip grows.
fn downforce_per_m(envelope: &Envelope) -> f64 {
    let fast_mps = envelope.top_speed_mps.max(UNPRESSED_MPS);
    let growth = envelope.at(fast_mps).lateral_mps2 / envelope.at(UNPRESSED_MPS).lateral_mps2;
    (growth - 1.0).max(0.0) * GRAVITY_MPS2 / (fast_mps * fast_mps)
}
