//! Finds where a recording covers the same road twice: lap after lap, or there and back.

use std::collections::{HashMap, VecDeque};
use std::ops::Range;

use glam::DVec2;

use super::curve::Curve;
use super::polyline::{Polyline, Vertex};
use crate::sim::track::validate::MIN_LENGTH_M;

const STEP_M: f64 = 4.0;
/// A longer drive is looked at in longer steps.
const MAX_STEPS: f64 = 500_000.0;
/// Two passes this close, going the same way, are the same road.
pub(super) const SAME_ROAD_M: f64 = 15.0;
/// A circuit may well run back beside itself, so passes that go opposite ways must be closer.
const RETRACED_M: f64 = 10.0;
/// The cosine of the angle within which two passes go the same way.
pub(super) const SAME_WAY: f64 = 0.8;
/// Less road than this in common is chance.
const MIN_REPEAT_M: f64 = 90.0;
/// Laps of one layout differ in length by up to this share.
const LAP_SPREAD: f64 = 0.04;
const MAX_LAYOUTS: usize = 4;
/// A stretch with this share of it driven both ways is a road there and back.
const MOSTLY: f64 = 0.8;

/// A recording, smoothed and in even steps.
pub(super) struct Drive {
    pub curve: Curve,
    /// For each step, the last one that passed there the same way.
    repeats: Vec<Option<usize>>,
    /// And the other way.
    retraces: Vec<Option<usize>>,
    /// Whether the drive passes there the other way, earlier or later.
    is_two_way: Vec<bool>,
}

/// One layout that the drive went round.
pub(super) struct Laps {
    /// The steps of its most typical lap.
    pub typical: Range<usize>,
    /// How many steps repeat the lap before them.
    pub repeated: usize,
}

impl Laps {
    /// Whether so much is repeated that it can't be a loop in a stage.
    pub fn are_certain(&self) -> bool {
        2 * self.repeated >= self.typical.len()
    }
}

impl Drive {
    pub fn of(vertices: &[Vertex], blur_m: f64) -> Self {
        let step_m = STEP_M.max(Polyline::new(vertices).length_m() / MAX_STEPS);
        let curve = Curve::through(vertices, true, step_m).smoothed(blur_m).respaced();
        let repeats = earlier_passes(&curve, 1.0, SAME_ROAD_M, 0.9 * MIN_LENGTH_M);
        let retraces = earlier_passes(&curve, -1.0, RETRACED_M, 2.0 * RETRACED_M);
        let is_two_way =
            paired(retraces.iter().enumerate().filter_map(|(at, was)| Some((at, (*was)?))), retraces.len());
        Self { curve, repeats, retraces, is_two_way }
    }

    /// How many steps aren't on the way there and home.
    pub fn one_way_steps(&self) -> usize {
        self.is_two_way.iter().filter(|is_two_way| !**is_two_way).count()
    }

    /// The layout that was driven most comes first.
    pub fn laps(&self) -> Vec<Laps> {
        let periods = self.repeats.iter().enumerate().filter_map(|(at, was)| Some((at - (*was)?, at)));
        let mut periods: Vec<(usize, usize)> = periods.collect();
        periods.sort_unstable();
        let mut found: Vec<Laps> = Vec::new();
        for _ in 0..MAX_LAYOUTS {
            let alike = |first: usize| {
                let longest = periods[first].0 as f64 * (1.0 + LAP_SPREAD) + 3.0;
                first..periods.partition_point(|(period, _)| *period as f64 <= longest)
            };
            let Some(commonest) = (0..periods.len()).map(alike).max_by_key(Range::len) else { break };
            if commonest.len() < self.curve.steps(MIN_REPEAT_M) {
                break;
            }
            let passes: Vec<(usize, usize)> = periods.drain(commonest).map(|(period, at)| (at, at - period)).collect();
            let laps = Laps { typical: self.typical_lap(&passes), repeated: passes.len() };
            let is_like = |other: &Laps| {
                other.typical.len().abs_diff(laps.typical.len()) as f64 <= 2.0 * LAP_SPREAD * laps.typical.len() as f64
            };
            if self.is_one_lap(&laps.typical) && (found.is_empty() || laps.are_certain()) && !found.iter().any(is_like)
            {
                found.push(laps);
            }
        }
        found
    }

    /// The lap that the others agree with most, which won't be one through the pits.
    fn typical_lap(&self, passes: &[(usize, usize)]) -> Range<usize> {
        let agreed_before = running_counts(paired(passes.iter().copied(), self.repeats.len()));
        let doubt = |&&(at, was): &&(usize, usize)| {
            let doubted_steps = at - was - (agreed_before[at] - agreed_before[was]);
            let gap_m = self.curve.position(at, 0).distance(self.curve.position(was, 0));
            (doubted_steps + self.curve.steps(gap_m), at)
        };
        passes.iter().min_by_key(doubt).map_or(0..0, |&(at, was)| was..at)
    }

    /// It isn't two laps, nor a run up a hill and down again.
    fn is_one_lap(&self, lap: &Range<usize>) -> bool {
        let share = |passes: &[Option<usize>]| {
            passes[lap.clone()].iter().flatten().filter(|was| **was > lap.start).count() as f64 / lap.len() as f64
        };
        share(&self.repeats) < 0.25 && 2.0 * share(&self.retraces) < MOSTLY
    }

    /// Where a drive that comes home the way it went leaves that road, and where it rejoins it.
    pub fn far_end(&self) -> Option<Range<usize>> {
        let count = self.retraces.len();
        let retraced_before = running_counts(self.retraces.iter().map(Option::is_some));
        let two_way_before = running_counts(self.is_two_way.iter().copied());
        let least = self.curve.steps(MIN_REPEAT_M);
        let goes_back = |steps: Range<usize>| {
            (retraced_before[steps.end] - retraced_before[steps.start]) as f64 >= MOSTLY * steps.len() as f64
        };
        let mut rejoinings = (0..count.saturating_sub(least)).filter_map(|at| Some(self.retraces[at]?..at));
        rejoinings.find(|away| {
            goes_back(away.end..away.end + least)
                && goes_back(away.end..count)
                && 2 * two_way_before[away.start] > away.start
        })
    }
}

/// For each step, the nearest on the latest pass within `radius_m`, at least `since_m` ago. `sense` is -1 for passes
/// that go the other way.
fn earlier_passes(curve: &Curve, sense: f64, radius_m: f64, since_m: f64) -> Vec<Option<usize>> {
    /// Forgetting older ones keeps the cost of a step the same, however many laps there are.
    const STEPS_A_CELL: usize = 24;
    let cell_of = |at: DVec2| (at / (2.0 * radius_m)).floor().to_array().map(|cells| cells as i64);
    let forwards: Vec<_> = (0..curve.vertices.len()).map(|step| curve.forward(step)).collect();
    let mut cells: HashMap<[i64; 2], VecDeque<usize>> = HashMap::new();
    let mut near = Vec::new();
    let pass = |step: usize| {
        if let Some(old) = step.checked_sub(curve.steps(since_m)) {
            let cell = cells.entry(cell_of(curve.position(old, 0))).or_default();
            cell.push_front(old);
            cell.truncate(STEPS_A_CELL);
        }
        let here = curve.vertices[step].flat();
        let gap_m = |other: usize| curve.vertices[other].flat().distance(here);
        let [x, y] = cell_of(here - radius_m);
        let around = [[0, 0], [0, 1], [1, 0], [1, 1]].map(|[dx, dy]| [x.saturating_add(dx), y.saturating_add(dy)]);
        let others = around.iter().filter_map(|cell| cells.get(cell)).flatten().copied();
        near.clear();
        near.extend(others.filter(|it| gap_m(*it) < radius_m && sense * forwards[step].dot(forwards[*it]) > SAME_WAY));
        let latest = *near.iter().max()?;
        let same_pass = near.iter().copied().filter(|other| latest - other <= curve.steps(2.0 * radius_m));
        same_pass.min_by(|a, b| gap_m(*a).total_cmp(&gap_m(*b)))
    };
    (0..curve.vertices.len()).map(pass).collect()
}

/// Whether each of `count` steps is one of a pair, or beside the earlier of one: two passes never step alike.
fn paired(pairs: impl Iterator<Item = (usize, usize)>, count: usize) -> Vec<bool> {
    let mut is_paired = vec![false; count];
    for (at, was) in pairs {
        is_paired[at] = true;
        is_paired[was..=was + 1].fill(true);
    }
    is_paired
}

/// How many are true before each index, and in all.
fn running_counts(flags: impl IntoIterator<Item = bool>) -> Vec<usize> {
    let mut counts = vec![0];
    for flag in flags {
        counts.push(counts[counts.len() - 1] + usize::from(flag));
    }
    counts
}
