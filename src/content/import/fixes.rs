//! Finds the fixes of a recording that are lost or wild.
//!
//! A drawn line also has long legs among short ones, but it follows on from them. A wild fix leaves the road at an
//! angle, and comes back.

use std::f64::consts::FRAC_PI_2;
use std::ops::Range;

use glam::{DVec2, DVec3};

use super::globe::{Place, in_space, is_on_globe};
use super::polyline::{median, quantile};
use crate::language::{Text, text};
use crate::sim::track::validate::{MIN_LENGTH_M, MIN_POINTS};

/// No road has a leg this long.
pub(super) const FAR_M: f64 = 10_000.0;
/// With fewer fixes than this, nothing can be called usual.
const MIN_FIXES: usize = 12;
/// Legs are compared with this many on each side.
const NEIGHBOURS: usize = 24;
/// A shorter leg is scatter, which smoothing takes care of.
const MIN_JUMP_M: f64 = 8.0;
const MAX_WILD_IN_A_ROW: usize = 300;
/// The way back from a jump is sought among this many more.
const JUMPS_TRIED: usize = 20;
/// A heading is taken over at least this distance.
const HEADING_M: f64 = 3.0;
/// A road turns by less than this in all, onto one long leg and off another.
const SMOOTH_PAIR_DEG: f64 = 100.0;
/// And by less than this off a long first leg.
const SMOOTH_END_DEG: f64 = 20.0;

/// Drops them, and says how many there were.
pub(super) fn drop_bad(places: &mut Vec<Place>) -> Option<Text> {
    let good = good_on_globe(&places.iter().map(|place| place.0).collect::<Vec<_>>());
    keep(places, &good)
}

/// Keeps the items that are good, and says how many weren't.
pub(super) fn keep<Item>(items: &mut Vec<Item>, good: &[bool]) -> Option<Text> {
    let mut verdicts = good.iter();
    items.retain(|_| verdicts.next() == Some(&true));
    let count = good.len() - items.len();
    (count > 0).then(|| text!("import-fixes-dropped", count = count))
}

/// Whether each is good. Where hardly any is on the globe, none is judged: the file isn't in degrees.
pub(super) fn good_on_globe(degrees: &[DVec2]) -> Vec<bool> {
    let is_real = |degrees: DVec2| is_on_globe(degrees) && degrees != DVec2::ZERO;
    if degrees.iter().filter(|degrees| is_real(**degrees)).count() < MIN_POINTS {
        return degrees.iter().map(|degrees| degrees.is_finite()).collect();
    }
    // A receiver without a fix gives zeros, but a made-up road may really begin there.
    let origin = in_space(DVec2::ZERO);
    let from_zero_m = median(degrees.iter().filter(|it| is_real(**it)).map(|it| in_space(*it).distance(origin)));
    let is_fix = |degrees: DVec2| is_real(degrees) || (degrees == DVec2::ZERO && from_zero_m < FAR_M);
    good(degrees.iter().map(|degrees| if is_fix(*degrees) { in_space(*degrees) } else { DVec3::NAN }))
}

/// Whether each of these positions, in metres, is good. One that is lost is NaN.
pub(super) fn good(positions: impl Iterator<Item = DVec3>) -> Vec<bool> {
    let mut fixes: Vec<Fix> = Vec::new();
    let mut good = Vec::new();
    for (index, at) in positions.enumerate() {
        good.push(at.is_finite());
        match fixes.last_mut() {
            _ if !at.is_finite() => {}
            Some(last) if last.at == at => last.rows.end = index + 1,
            _ => fixes.push(Fix { at, rows: index..index + 1 }),
        }
    }
    for find in [far_away, excursions, stray_ends] {
        let positions: Vec<DVec3> = fixes.iter().map(|fix| fix.at).collect();
        if positions.len() >= MIN_FIXES {
            let wild = find(&positions);
            wild.into_iter().flatten().for_each(|index| good[fixes[index].rows.clone()].fill(false));
            fixes.retain(|fix| good[fix.rows.start]);
        }
    }
    good
}

/// A logger that is faster than its receiver repeats a fix over several rows.
struct Fix {
    at: DVec3,
    rows: Range<usize>,
}

fn legs_m(positions: &[DVec3]) -> impl Iterator<Item = f64> {
    positions.windows(2).map(|leg| leg[0].distance(leg[1]))
}

/// Runs that are far from their neighbours, and too slight to be a road of their own.
fn far_away(positions: &[DVec3]) -> Vec<Range<usize>> {
    let mut runs = Vec::new();
    let mut start = 0;
    for run in positions.chunk_by(|a, b| a.distance(*b) < FAR_M) {
        runs.push(start..start + run.len());
        start += run.len();
    }
    let is_road =
        |run: &Range<usize>| run.len() >= MIN_FIXES && legs_m(&positions[run.clone()]).sum::<f64>() > MIN_LENGTH_M;
    let Some(road) = runs.iter().position(is_road) else { return Vec::new() };

    // A slight run between two wild fixes is still good, if it carries on from the last good one.
    let mut wild = Vec::new();
    let mut judge = |outwards: &mut dyn Iterator<Item = &Range<usize>>, mut reached: DVec3| {
        for run in outwards {
            let at = positions[run.start];
            match is_road(run) || at.distance(reached) < FAR_M {
                true => reached = positions[run.end - 1],
                false => wild.push(run.clone()),
            }
        }
    };
    judge(&mut runs[road..].iter(), positions[runs[road].start]);
    judge(&mut runs[..road].iter().rev(), positions[runs[road].start]);
    wild
}

/// A leg that is much longer than those around it.
struct Jump {
    from: usize,
    /// The longest leg that is usual there.
    usual_m: f64,
}

fn jumps(positions: &[DVec3]) -> Vec<Jump> {
    const DEVIATIONS: f64 = 6.0;
    let legs_m: Vec<f64> = legs_m(positions).collect();
    let mut jumps = Vec::new();
    for first in (0..legs_m.len()).step_by(NEIGHBOURS / 2) {
        let last = legs_m.len().min(first + NEIGHBOURS / 2);
        let around_m = &legs_m[first.saturating_sub(NEIGHBOURS)..legs_m.len().min(last + NEIGHBOURS)];
        let middle_m = median(around_m.iter().copied());
        let deviation_m = median(around_m.iter().map(|leg_m| (leg_m - middle_m).abs()));
        let usual_m = (middle_m + DEVIATIONS * deviation_m).max(2.0 * middle_m).max(MIN_JUMP_M);
        jumps.extend((first..last).filter(|from| legs_m[*from] > usual_m).map(|from| Jump { from, usual_m }));
    }
    jumps
}

/// Runs that jump away from the road and back to it.
fn excursions(positions: &[DVec3]) -> Vec<Range<usize>> {
    let jumps = jumps(positions);
    let most = MAX_WILD_IN_A_ROW.min(positions.len() / 4);
    let mut wild: Vec<Range<usize>> = Vec::new();
    for (index, out) in jumps.iter().enumerate() {
        if wild.last().is_none_or(|last| last.end <= out.from) {
            let runs = jumps[index + 1..].iter().take(JUMPS_TRIED).map(|back| out.from + 1..back.from + 1);
            wild.extend(runs.take_while(|run| run.len() <= most).find(|run| is_excursion(positions, run, out.usual_m)));
        }
    }
    wild
}

fn is_excursion(positions: &[DVec3], run: &Range<usize>, usual_m: f64) -> bool {
    let (before, rest) = positions.split_at(run.start);
    let (away, after) = rest.split_at(run.len());
    let left_at = before[before.len() - 1];
    let out = away[0] - left_at;
    let back = after[0] - away[away.len() - 1];
    let shorter_m = out.length().min(back.length());
    let skipped_m = left_at.distance(after[0]);
    let is_spike = skipped_m < 0.9 * shorter_m;
    // Reflections off a building move a whole run aside.
    let is_shifted = (out + back).length() < 0.7 * shorter_m;
    let follows_on = |turn_deg: f64| turn_deg < SMOOTH_PAIR_DEG;
    (is_spike || is_shifted)
        && skipped_m < usual_m * (run.len() + 1) as f64
        && !follows_on(turn_deg(-out, before.iter().rev()) + turn_deg(back, after.iter()))
        && !follows_on(turn_deg(out, away.iter()) + turn_deg(-back, away.iter().rev()))
}

/// How far a line turns away from `heading` as it sets out. One that stands still counts as a right angle.
fn turn_deg<'a>(heading: DVec3, mut line: impl Iterator<Item = &'a DVec3>) -> f64 {
    let first = line.next().copied().unwrap_or_default();
    let onwards = line.take(MAX_WILD_IN_A_ROW).find(|at| at.distance(first) > HEADING_M);
    onwards.map_or(FRAC_PI_2, |at| heading.angle_between(*at - first)).to_degrees()
}

/// The first fixes, from before the receiver had found itself, and likewise the last.
fn stray_ends(positions: &[DVec3]) -> Vec<Range<usize>> {
    let count = positions.len();
    if positions[0].distance(positions[count - 1]) < MIN_JUMP_M {
        return Vec::new();
    }
    let backwards: Vec<DVec3> = positions.iter().rev().copied().collect();
    vec![0..stray_at_start(positions), count - stray_at_start(&backwards)..count]
}

fn stray_at_start(positions: &[DVec3]) -> usize {
    const TIMES_USUAL: f64 = 4.0;
    /// Beyond this, it is no road even if it happens to lie straight ahead.
    const STRAIGHT_AHEAD_M: f64 = 2_500.0;
    let is_first_good = |first: &usize| {
        let jump = positions[*first] - positions[first - 1];
        let road = &positions[*first..positions.len().min(first + NEIGHBOURS)];
        let usual_m = quantile(legs_m(road), 0.9);
        let is_recording = usual_m < 3.0 * median(legs_m(road));
        is_recording
            && jump.length() > TIMES_USUAL * usual_m.max(MIN_JUMP_M)
            && (jump.length() > STRAIGHT_AHEAD_M || turn_deg(jump, road.iter()) > SMOOTH_END_DEG)
    };
    // They stand still or scatter. A run that travels is a road, with a gap after it.
    let is_adrift = |first: &usize| {
        let jump_m = positions[*first].distance(positions[first - 1]);
        let legs_m = || legs_m(&positions[..*first]);
        legs_m().sum::<f64>() < jump_m / 2.0 || median(legs_m()) > jump_m / 8.0
    };
    (1..=NEIGHBOURS.min(positions.len() / 4)).rev().filter(is_first_good).find(is_adrift).unwrap_or(0)
}
