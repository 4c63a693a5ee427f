//! What robots work out before a race, from the track and the measured car alone.
//!
//! The racing line starts as the one of least curvature. Each further round asks what every bend
//! and every metre costs in lap time, and bends the line again with those weights. A lane on either
//! side of it is for racing side by side.

mod banded;
mod flight;
mod line;
mod path;
mod speed;

pub use path::{Node, Path};
pub(super) use speed::exit_effort;

use self::line::{Bounds, Costs};
use self::path::GRIP_LEVELS;
use self::speed::{SpeedPlanner, fastest_mps, planned_tyres};
use crate::base::math::{lerp, ramp};
use crate::sim::physics::rubber::tread_grip;
use crate::sim::physics::{CarModel, Envelope};
use crate::sim::situation::CarSituation;
use crate::sim::track::{BySide, Side, Surface, Track};

const CURVATURE_ROUNDS: usize = 6;
const LAP_TIME_ROUNDS: usize = 18;
const LANE_ROUNDS: usize = 3;
/// How much of each round's costs is new. More than this and the line swings from side to side.
const COST_UPDATE: f64 = 0.3;
const COST_SMOOTHING_SECTIONS: usize = 3;
/// The least cost of bending, as a share of the mean. It keeps the line smooth where bending costs no time.
const LEAST_BENDING_COST: f64 = 0.06;
/// The mean counts as at least this, for a track that is flat out all the way round.
const LEAST_MEAN_COST: f64 = 10.0;
/// What bending costs more in the air, as a multiple of the mean. It lines the car up before take-off.
const FLYING_BENDING_COST: f64 = 20.0;
/// The gap between two cars in opposite lanes.
const LANE_GAP_M: f64 = 1.3;
/// Lap times are estimated at these efforts.
const EFFORTS: [f64; 8] = [1.0, 0.92, 0.8, 0.65, 0.52, 0.4, 0.3, 0.22];
/// Between these efforts, a driver goes from this share of the throttle to all of it.
const TIMID_EFFORTS: [f64; 2] = [0.2, 0.52];
const TIMID_THROTTLE: f64 = 0.5;

#[derive(Clone, Debug)]
pub struct Plan {
    pub envelope: Envelope,
    pub line: Path,
    pub lanes: BySide<Path>,
    /// The racing line's offset at each of the track's sections.
    pub offsets_m: Vec<f64>,
    /// The speed at each section, at the limit: on a flying lap, or from the start of a stage.
    pub speeds_mps: Vec<f64>,
    /// The least of those speeds over the next few seconds from each section.
    pub slowest_ahead_mps: Vec<f64>,
    /// The estimated time of that lap.
    pub lap_s: f64,
    /// What the engine delivers to the road in that lap.
    pub work_j: f64,
    laps_s: [f64; EFFORTS.len()],
}

impl Plan {
    /// A lap along the middle of the road, which is quick to work out and enough to rank kinds of car.
    pub fn rough_lap_s(track: &Track, model: &CarModel) -> f64 {
        let path = Path::through(track, &vec![0.0; track.sections.len()]);
        let speeds =
            SpeedPlanner { track, model, envelope: &Envelope::measure(model), path: &path, grip: 1.0, power: 1.0 };
        speeds.lap_s(&speeds.profile())
    }

    /// The effort, a share of the car's grip, at which a lap takes longer by the share `slowdown`.
    pub fn effort_for(&self, slowdown: f64) -> f64 {
        let wanted_s = self.lap_s * (1.0 + slowdown);
        let next = self.laps_s.partition_point(|lap_s| *lap_s < wanted_s).clamp(1, EFFORTS.len() - 1);
        lerp(EFFORTS[next - 1], EFFORTS[next], ramp(self.laps_s[next - 1], self.laps_s[next] + 1e-9, wanted_s))
    }

    /// The share of the grip that it was planned for which a car now has. On the wrong tread, that is the least that
    /// the car may find anywhere on the lap.
    pub fn grip_share(track: &Track, car: &CarSituation) -> f64 {
        let share_on =
            |surface| tread_grip(car.condition.compound, surface) / tread_grip(planned_tyres(track), surface);
        car.condition.grip_share * share_on(Surface::Asphalt).min(share_on(Surface::Dirt))
    }

    /// For the braking guide: how the car's speed compares with what the line allows at a distance.
    /// 0 is well below it, 0.5 is on the limit, and 1 is far too fast.
    pub fn braking_urgency(&self, track: &Track, car: &CarSituation, distance_m: f64) -> f64 {
        const GUIDE_GRIP_SHARE: f64 = 0.88;
        const SPEED_SHARES: [f64; 2] = [0.85, 1.15];
        let node = &self.line.nodes[track.place_at(distance_m, 0.0).section];
        let limit_mps = node.limit_squared(Self::grip_share(track, car) * GUIDE_GRIP_SHARE).sqrt();
        ramp(SPEED_SHARES[0], SPEED_SHARES[1], car.motion.speed_mps() / limit_mps)
    }
}

/// The share of the throttle that goes with an effort. Time is lost in the corners, and only a beginner lifts on a straight.
pub(super) fn power_at(effort: f64) -> f64 {
    lerp(TIMID_THROTTLE, 1.0, ramp(TIMID_EFFORTS[0], TIMID_EFFORTS[1], effort))
}

fn slowest_ahead_mps(track: &Track, speeds_mps: &[f64]) -> Vec<f64> {
    const LOOK_S: f64 = 3.5;
    let slowest_from = |(section, speed_mps): (usize, &f64)| {
        let count = (LOOK_S * speed_mps / track.spacing_m) as usize;
        track.topology().onwards(section).take(count).fold(*speed_mps, |least, at| least.min(speeds_mps[at]))
    };
    speeds_mps.iter().enumerate().map(slowest_from).collect()
}

/// Makes a [`Plan`] in steps of a few milliseconds.
pub struct Planner {
    plan: Plan,
    bounds: Bounds,
    /// The line being bent, which is not always the best so far.
    trial_m: Vec<f64>,
    costs: Costs,
    done: usize,
}

enum PlanningStep {
    Curvature,
    LapTime { first: bool },
    Lane { side: Side, first: bool },
    Limits { level: usize },
    Effort { index: usize },
}

fn planning_steps() -> impl Iterator<Item = PlanningStep> {
    let lane = |side| (0..LANE_ROUNDS).map(move |round| PlanningStep::Lane { side, first: round == 0 });
    (0..CURVATURE_ROUNDS)
        .map(|_| PlanningStep::Curvature)
        .chain((0..LAP_TIME_ROUNDS).map(|round| PlanningStep::LapTime { first: round == 0 }))
        .chain(Side::BOTH.into_iter().flat_map(lane))
        .chain((0..GRIP_LEVELS.len()).map(|level| PlanningStep::Limits { level }))
        .chain((0..EFFORTS.len()).map(|index| PlanningStep::Effort { index }))
}

impl Planner {
    pub fn new(track: &Track, model: &CarModel) -> Self {
        let bounds = line::road_bounds(track, model);
        let plan = Plan {
            envelope: Envelope::measure(model),
            line: Path::default(),
            lanes: Default::default(),
            offsets_m: Vec::new(),
            speeds_mps: Vec::new(),
            slowest_ahead_mps: Vec::new(),
            lap_s: f64::MAX,
            work_j: 0.0,
            laps_s: [0.0; EFFORTS.len()],
        };
        let trial_m = bounds.iter().map(|[low_m, high_m]| 0.0_f64.clamp(*low_m, *high_m)).collect();
        Self { plan, trial_m, costs: Costs::curvature_only(bounds.len()), bounds, done: 0 }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        self.done as f64 / planning_steps().count() as f64
    }

    /// The unfinished plan, once it has a line, speeds and a lap time. Its lanes and limits may still be empty.
    pub(crate) fn best_so_far(&self) -> Option<&Plan> {
        (!self.plan.offsets_m.is_empty()).then_some(&self.plan)
    }

    /// Takes the track and model that it was made with. Returns the plan once it is whole.
    pub fn advance(&mut self, track: &Track, model: &CarModel) -> Option<Plan> {
        match planning_steps().nth(self.done) {
            Some(PlanningStep::Curvature) => {
                line::improve(track, &mut self.trial_m, &self.bounds, &self.costs, self.done)
            }
            Some(PlanningStep::LapTime { first }) => self.refine(track, model, first),
            Some(PlanningStep::Lane { side, first }) => self.bend_lane(track, model, side, first),
            Some(PlanningStep::Limits { level }) => self.plan_limits(track, model, level),
            Some(PlanningStep::Effort { index }) => {
                let grip = EFFORTS[index];
                let power = power_at(EFFORTS[index]);
                let speeds =
                    SpeedPlanner { track, model, envelope: &self.plan.envelope, path: &self.plan.line, grip, power };
                self.plan.laps_s[index] = speeds.lap_s(&speeds.profile());
            }
            None => {
                let slowest_ahead_mps = slowest_ahead_mps(track, &self.plan.speeds_mps);
                return Some(Plan { slowest_ahead_mps, ..self.plan.clone() });
            }
        }
        self.done += 1;
        None
    }

    fn trial_path(&self, track: &Track) -> Path {
        let mut path = Path::through(track, &self.trial_m);
        flight::survey(&mut path.nodes, track.topology(), &self.plan.envelope, fastest_mps(&self.plan.envelope));
        path
    }

    fn refine(&mut self, track: &Track, model: &CarModel, first: bool) {
        let path = self.trial_path(track);
        let speeds = SpeedPlanner { track, model, envelope: &self.plan.envelope, path: &path, grip: 1.0, power: 1.0 };
        let profile = speeds.profile();
        let lap_s = speeds.lap_s(&profile);
        let mut costs = speeds.costs(&profile);
        let speeds_mps: Vec<f64> = profile.lap.iter().map(|speed_squared| speed_squared.sqrt()).collect();
        let straightness = flight::straightness(&path.nodes, track.topology(), &speeds_mps);
        if first || lap_s < self.plan.lap_s {
            self.plan.work_j = speeds.work_j(&profile);
            self.plan.speeds_mps = speeds_mps;
            self.plan.lap_s = lap_s;
            self.plan.line = path;
            self.plan.offsets_m = self.trial_m.clone();
        }
        track.topology().smooth(&mut costs.bending, COST_SMOOTHING_SECTIONS);
        track.topology().smooth(&mut costs.length, COST_SMOOTHING_SECTIONS);
        let mean = (costs.bending.iter().sum::<f64>() / costs.bending.len() as f64).max(LEAST_MEAN_COST);
        for (cost, share) in costs.bending.iter_mut().zip(straightness) {
            *cost += FLYING_BENDING_COST * mean * share;
        }
        if first {
            self.costs = Costs { bending: vec![mean; costs.bending.len()], length: costs.length.clone() };
        }
        for (old, new) in self.costs.bending.iter_mut().zip(costs.bending) {
            *old = lerp(*old, new + LEAST_BENDING_COST * mean, COST_UPDATE);
        }
        for (old, new) in self.costs.length.iter_mut().zip(costs.length) {
            *old = lerp(*old, new, COST_UPDATE);
        }
        line::improve(track, &mut self.trial_m, &self.bounds, &self.costs, self.done);
    }

    fn bend_lane(&mut self, track: &Track, model: &CarModel, side: Side, first: bool) {
        let bounds = line::lane_bounds(&self.bounds, &self.plan.offsets_m, side, model.spec.body.width_m + LANE_GAP_M);
        if first {
            self.trial_m = bounds.iter().map(|[low_m, high_m]| (low_m + high_m) / 2.0).collect();
        }
        let mut costs = Costs::curvature_only(bounds.len());
        for (cost, share) in costs.bending.iter_mut().zip(flight::straightness(
            &self.plan.line.nodes,
            track.topology(),
            &self.plan.speeds_mps,
        )) {
            *cost += FLYING_BENDING_COST * share;
        }
        line::improve(track, &mut self.trial_m, &bounds, &costs, self.done);
        self.plan.lanes[side] = self.trial_path(track);
    }

    fn plan_limits(&mut self, track: &Track, model: &CarModel, level: usize) {
        let Plan { envelope, line, lanes, .. } = &mut self.plan;
        for path in [&mut lanes.left, &mut lanes.right, line] {
            let limits =
                SpeedPlanner { track, model, envelope, path, grip: GRIP_LEVELS[level], power: 1.0 }.profile().limit;
            for (node, limit) in path.nodes.iter_mut().zip(limits) {
                node.limits[level] = limit as f32;
            }
        }
    }
}
