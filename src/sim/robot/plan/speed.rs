//! How fast a measured car can go along a line, and what each bend of that line costs in lap time.

use super::line::Costs;
use super::path::Path;
use crate::base::math::{GRAVITY_MPS2, lerp};
use crate::sim::car::Compound;
use crate::sim::physics::{CarModel, Envelope, EnvelopeRow};
use crate::sim::track::{Surface, Track};

/// The shares of the measured limits that a plan uses, which leaves some for corrections.
const CORNERING_SHARE: f64 = 0.985;
const BRAKING_SHARE: f64 = 0.96;
/// Braking in a turn overworks the front tyres first, so at the limit a plan uses this much less of what is spare.
const TRAIL_BRAKING_LOSS: f64 = 0.4;
/// On loose ground the car is well sideways at its limit, so only part of its grip turns it.
const LOOSE_CORNERING_SHARE: f64 = 0.92;
/// A car is nearly straight below this share of its cornering.
const STRAIGHT_SHARE: f64 = 0.4;
/// Slipstream and hills take a car past its top speed.
const OVERSPEED: f64 = 1.2;
const SLOWEST_MPS: f64 = 3.0;
/// Grip grows less than load does.
const LOAD_YIELD: f64 = 0.81;
/// A dip counts as pressing the car down no harder than this.
const HEAVIEST_G: f64 = 4.0;
/// A line may bend in the air by this share of the grip. The car lands a little beside it, and steers back.
const LEAST_CREST_GRIP: f64 = 0.12;
/// The tyres' mean slip angle at the limit, as a share of the rear ones' peak. It sets what cornering drags.
const SCRUB_SHARE: f64 = 0.7;
const LOOSE_SCRUB_SHARE: f64 = 0.3;
const CORNER_SPEED_HALVINGS: usize = 6;
/// The relative change by which sensitivities are probed. It is large, to step over the kink at the limit.
const PROBE: f64 = 0.04;
/// A change of speed passes on to the next section by at most this factor, so that it can't grow along a chain.
const MOST_CARRIED: f64 = 1.02;
/// Bends gentler than this cost as if they were this sharp.
const GENTLE_PER_M: f64 = 1.0 / 900.0;

/// Works out the speeds of a car on a line, when it uses some share of its grip and power.
#[derive(Clone, Copy)]
pub(super) struct SpeedPlanner<'a> {
    pub track: &'a Track,
    pub model: &'a CarModel,
    pub envelope: &'a Envelope,
    pub path: &'a Path,
    pub grip: f64,
    pub power: f64,
}

/// The grip that is left for speeding up and slowing down, after cornering.
struct SpareGrip {
    row: EnvelopeRow,
    /// The share of the sideways grip that cornering takes.
    used: f64,
    /// The share of the measured lengthwise grip.
    grip: f64,
    /// Air, rolling, slope and tyre scrub.
    drag_mps2: f64,
}

/// Squared speeds at each section.
pub(super) struct Profile {
    corner: Vec<f64>,
    /// The most from which every corner ahead can still be made.
    pub limit: Vec<f64>,
    /// What a flying lap reaches, or a stage from a standing start.
    pub lap: Vec<f64>,
    slowest: usize,
}

/// Plans are made for these. Rain, wear and a harder compound then take only a share of their grip.
pub(super) fn planned_tyres(track: &Track) -> Compound {
    if track.is_loose { Compound::Rally } else { Compound::Soft }
}

/// The share of the traction that a driver dares to use, from its effort and the share of that which cornering takes.
/// A slower driver is later on the throttle, and as quick as any once the car is straight.
pub fn exit_effort(effort: f64, cornering_share: f64) -> f64 {
    lerp(1.0, effort, (cornering_share / STRAIGHT_SHARE).min(1.0))
}

pub(super) fn fastest_mps(envelope: &Envelope) -> f64 {
    envelope.top_speed_mps.max(SLOWEST_MPS) * OVERSPEED
}

impl SpeedPlanner<'_> {
    #[inline]
    fn spare(&self, index: usize, speed_squared: f64, bend_scale: f64) -> SpareGrip {
        let section = &self.track.sections[index];
        let node = &self.path.nodes[index];
        let row = self.envelope.at(speed_squared.sqrt());
        let cupping_per_m = node.dip_per_m - section.cross_slope * node.curvature_per_m;
        let tilt = 1.0 / (1.0 + section.cross_slope * section.cross_slope + section.slope * section.slope).sqrt();
        let support_mps2 = (GRAVITY_MPS2 + cupping_per_m * speed_squared).clamp(0.0, HEAVIEST_G * GRAVITY_MPS2) * tilt;
        let friction = self.model.spec.tyres.grip * if support_mps2 > GRAVITY_MPS2 { LOAD_YIELD } else { 1.0 };
        let grounded = node.grounded_share(speed_squared);
        let pressed = (1.0 + friction * (support_mps2 - GRAVITY_MPS2) / row.lateral_mps2).max(0.0);
        let loaded = if grounded < 1.0 { pressed.min(grounded) } else { pressed };
        let level_grip = self.grip * self.model.grip_on(section.surface, planned_tyres(self.track));
        let cornering_grip = level_grip * loaded.max(LEAST_CREST_GRIP);

        let turning_mps2 = node.curvature_per_m * bend_scale * speed_squared;
        let banking_mps2 = section.cross_slope * support_mps2;
        let left_mps2 = turning_mps2 / tilt + banking_mps2;
        let needed_mps2 = left_mps2.abs();
        // Holding the car up a banking takes no effort from the driver, and slowing down would only make it harder.
        let effort_share =
            if left_mps2 * banking_mps2 > 0.0 && left_mps2 * turning_mps2 < 0.0 { self.grip.min(1.0) } else { 1.0 };
        let cornering_share = if section.surface.is_loose() { LOOSE_CORNERING_SHARE } else { CORNERING_SHARE };
        let used = effort_share * needed_mps2 / (row.lateral_mps2 * cornering_grip * cornering_share);
        let curve = self.model.curve_on(section.surface);
        let slip = used.min(1.0) * self.grip * if section.surface.is_loose() { LOOSE_SCRUB_SHARE } else { SCRUB_SHARE };
        let scrub_mps2 = needed_mps2 * curve.peak_slip.rear * slip;
        let rolling_mps2 = (section.surface.rolling_drag() - Surface::Asphalt.rolling_drag()) * GRAVITY_MPS2;
        let drag_mps2 = row.coast_mps2 + scrub_mps2 + rolling_mps2 + section.slope * support_mps2 * tilt;
        SpareGrip { row, used, grip: level_grip * loaded * (1.0 - used * used).max(0.0).sqrt(), drag_mps2 }
    }

    /// The highest squared speed that the bend or the crest at a section allows.
    fn corner(&self, index: usize) -> f64 {
        let used = |speed_mps: f64| (speed_mps, self.spare(index, speed_mps * speed_mps, 1.0).used);
        let harmless_mps = self.path.nodes[index].flight.harmless.sqrt();
        let mut slow = (SLOWEST_MPS, 0.0);
        let mut fast = used(fastest_mps(self.envelope).min(harmless_mps.max(SLOWEST_MPS)));
        if fast.1 <= 1.0 {
            return fast.0 * fast.0;
        }
        for _ in 0..CORNER_SPEED_HALVINGS {
            let middle = used((slow.0 + fast.0) / 2.0);
            *(if middle.1 <= 1.0 { &mut slow } else { &mut fast }) = middle;
        }
        let speed_mps = slow.0 + (fast.0 - slow.0) * (1.0 - slow.1) / (fast.1 - slow.1);
        speed_mps * speed_mps
    }

    /// The squared speed one section before `index`, braking all the way to it.
    fn before(&self, index: usize, speed_squared: f64, bend_scale: f64) -> f64 {
        let SpareGrip { row, grip, drag_mps2, used } = self.spare(index, speed_squared, bend_scale);
        let grip = grip * (1.0 - TRAIL_BRAKING_LOSS * (used * used).min(1.0));
        let braking_mps2 = (row.brake_mps2 - row.coast_mps2) * grip.min(1.0) * BRAKING_SHARE + drag_mps2;
        let step_m = self.path.nodes[self.track.topology().step(index, -1)].step_m;
        (speed_squared + 2.0 * braking_mps2 * step_m).max(SLOWEST_MPS * SLOWEST_MPS)
    }

    /// The squared speed one section after `index`, accelerating all the way.
    fn after(&self, index: usize, speed_squared: f64, bend_scale: f64) -> f64 {
        let SpareGrip { row, grip, drag_mps2, used } = self.spare(index, speed_squared, bend_scale);
        let grip = grip * exit_effort(self.grip, used) / self.grip;
        let has_revs = row.speed_mps < self.envelope.top_speed_mps;
        let engine_mps2 = if has_revs { (row.accel_mps2 + row.coast_mps2) * self.power } else { 0.0 };
        let gain_mps2 = engine_mps2.min(row.traction_mps2 * grip) - drag_mps2;
        (speed_squared + 2.0 * gain_mps2 * self.path.nodes[index].step_m).max(SLOWEST_MPS * SLOWEST_MPS)
    }

    pub fn profile(&self) -> Profile {
        let count = self.path.nodes.len();
        let mut corner: Vec<f64> = (0..count).map(|index| self.corner(index)).collect();
        let slowest = if self.track.is_open {
            corner[count - 1] = SLOWEST_MPS * SLOWEST_MPS;
            count - 1
        } else {
            (0..count).min_by(|a, b| corner[*a].total_cmp(&corner[*b])).unwrap_or(0)
        };
        let mut limit = corner.clone();
        for index in (1..count).rev().map(|step| (slowest + step) % count) {
            let next = self.track.next(index);
            limit[index] = limit[index].min(self.before(next, limit[next], 1.0));
        }
        let mut lap = limit.clone();
        if self.track.is_open {
            lap[..=self.track.start_section].fill(SLOWEST_MPS * SLOWEST_MPS);
        }
        for step in 0..2 * count {
            let index = (slowest + step) % count;
            let next = (slowest + step + 1) % count;
            let reached = self.after(index, lap[index], 1.0);
            // A second lap is needed only until it meets the first.
            if step >= count && reached >= lap[next] {
                break;
            }
            lap[next] = lap[next].min(reached);
        }
        Profile { corner, limit, lap, slowest }
    }

    pub fn lap_s(&self, profile: &Profile) -> f64 {
        self.track.timed_sections().map(|index| self.path.nodes[index].step_m / profile.lap[index].sqrt()).sum()
    }

    /// The work that the engine does at the wheels in a lap.
    pub fn work_j(&self, profile: &Profile) -> f64 {
        let work_per_kg = self.track.timed_sections().map(|index| {
            let gain = (profile.lap[self.track.next(index)] - profile.lap[index]) / 2.0;
            (gain + self.spare(index, profile.lap[index], 1.0).drag_mps2 * self.path.nodes[index].step_m).max(0.0)
        });
        work_per_kg.sum::<f64>() * self.model.spec.mass_kg
    }

    /// Costs whose gradient is that of the lap time. Each section's speed comes from a neighbour or
    /// from its own corner, so the time that it takes is traced back along that chain.
    pub fn costs(&self, profile: &Profile) -> Costs {
        let count = self.path.nodes.len();
        let order = || (0..count).map(|step| (profile.slowest + step) % count);
        let step_m = |index: usize| self.path.nodes[index].step_m;
        // Seconds saved for each unit of squared speed, and lost for each relative unit of curvature.
        let mut worth = vec![0.0; count];
        for at in self.track.timed_sections() {
            worth[at] = step_m(at) / (2.0 * profile.lap[at] * profile.lap[at].sqrt());
        }
        let mut bending = vec![0.0; count];
        let mut length: Vec<f64> = profile.lap.iter().map(|speed_squared| 1.0 / speed_squared.sqrt()).collect();

        let mut pass_on =
            |worth: &mut [f64], [index, source, between]: [usize; 3], from: f64, reach: &dyn Fn(f64, f64) -> f64| {
                let value = std::mem::take(&mut worth[index]);
                let reached = reach(from, 1.0);
                worth[source] +=
                    value * ((reached - reach(from * (1.0 - PROBE), 1.0)) / (from * PROBE)).clamp(0.0, MOST_CARRIED);
                bending[source] += value * ((reach(from, 1.0 - PROBE) - reached) / PROBE).max(0.0);
                length[between] -= value * (reached - from) / step_m(between);
            };
        for index in order().rev().filter(|&index| profile.lap[index] < profile.limit[index]) {
            let source = self.track.topology().step(index, -1);
            pass_on(&mut worth, [index, source, source], profile.lap[source], &|from, bend| {
                self.after(source, from, bend)
            });
        }
        for index in order().filter(|&index| profile.limit[index] < profile.corner[index]) {
            let source = self.track.next(index);
            pass_on(&mut worth, [index, source, index], profile.limit[source], &|from, bend| {
                self.before(source, from, bend)
            });
        }
        for index in 0..count {
            // Nothing about the line changes the speed at a standing start, and the road past the finish isn't timed.
            if self.track.is_open && !self.track.timed_sections().contains(&index.saturating_sub(1)) {
                bending[index] = 0.0;
                length[index] = 0.0;
                continue;
            }
            let bend = self.path.nodes[index].curvature_per_m;
            let at_limit = worth[index] * profile.lap[index];
            bending[index] = (bending[index] + at_limit) / (bend * bend + GENTLE_PER_M * GENTLE_PER_M);
            length[index] = length[index].max(0.0);
        }
        Costs { bending, length }
    }
}
