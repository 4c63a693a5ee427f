//! Says what a recorded or drawn line holds: laps of a circuit, one lap, or a stage.

use super::average::{Average, average};
use super::drive::{Drive, Laps, SAME_ROAD_M, SAME_WAY};
use super::fixes::{self, FAR_M};
use super::globe::{Atlas, Place};
use super::joining::joined;
use super::options::ImportOptions;
use super::polyline::{Polyline, Vertex, median, nearest_share};
use super::scatter::{MIN_BLUR_M, MIN_SPACING_M};
use super::survey::{Candidate, Survey};
use super::trace::Trace;
use crate::language::{Text, text};
use crate::sim::track::validate::{MAX_STAGE_M, MIN_LENGTH_M, MIN_POINTS};

const MAX_LINES: usize = 2_000;
/// Ends that are further apart than this share of the length don't make a circuit.
const MAX_GAP_SHARE: f64 = 0.15;
/// Ends that are further apart than this make one only if they point at each other.
const SHORT_GAP_M: f64 = 300.0;
/// A lap that is hardly repeated is the likeliest only with this share of the drive, less the way there and home.
const MAIN_LAP_SHARE: f64 = 0.35;
/// A shorter loop at the far end of a drive is only a place to turn round.
const MIN_FAR_LOOP_M: f64 = 500.0;
/// Of a file's lines, a circuit is likelier than a stage up to this many times as long.
const CIRCUIT_PREFERENCE: f64 = 5.0;

/// One line of a file.
pub(super) struct Recorded {
    pub name: String,
    pub trace: Trace,
}

impl Recorded {
    /// Without its bad fixes.
    pub fn on_globe(name: &str, mut places: Vec<Place>, atlas: &mut Atlas) -> Result<Self, Text> {
        let notes = fixes::drop_bad(&mut places).into_iter().collect();
        Ok(Self { name: name.to_owned(), trace: Trace::new(atlas.flatten(&places)?, notes) })
    }
}

/// Joins the lines that continue each other, and lists what each road holds.
pub(super) fn survey(recorded: Vec<Recorded>, options: &ImportOptions) -> Result<Survey, Text> {
    let (owners, lines): (Vec<&Recorded>, Vec<Vec<Vertex>>) =
        recorded.iter().flat_map(|line| outings(&line.trace.vertices).map(move |part| (line, part.to_vec()))).unzip();
    if !(1..=MAX_LINES).contains(&lines.len()) {
        return Err(text!("import-line-count", count = lines.len(), most = MAX_LINES));
    }
    let drawn = lines.iter().map(|line| line.iter().map(Vertex::flat).collect()).collect();
    let mut ranked = Vec::new();
    for (index, vertices) in joined(lines) {
        let Recorded { name, trace } = owners[index];
        let driven_m = Polyline::new(&vertices).length_m();
        let road = Trace { has_widths: trace.has_widths, ..Trace::new(vertices, trace.notes.clone()) };
        for (choice, trace) in traces(road, options.open).into_iter().enumerate() {
            let fits = (MIN_LENGTH_M..=MAX_STAGE_M).contains(&trace.length_m());
            let weight = if trace.open { driven_m } else { driven_m * CIRCUIT_PREFERENCE };
            ranked.push((!fits, choice, weight, Candidate::traced(name.clone(), trace)));
        }
    }
    ranked.sort_by(|a, b| (a.0, a.1).cmp(&(b.0, b.1)).then(b.2.total_cmp(&a.2)));
    // One that doesn't fit is kept only for its error.
    ranked.truncate(ranked.iter().filter(|(is_unfit, ..)| !is_unfit).count().max(1));
    Ok(Survey { candidates: ranked.into_iter().map(|(.., it)| it).collect(), lines: drawn, notes: Vec::new() })
}

/// A logger that was switched off and carried elsewhere has recorded two lines.
fn outings(vertices: &[Vertex]) -> impl Iterator<Item = &[Vertex]> {
    let usual_m = median(vertices.windows(2).map(|leg| leg[0].distance_m(&leg[1])));
    vertices.chunk_by(move |a, b| a.distance_m(b) < FAR_M.max(10.0 * usual_m)).filter(|outing| outing.len() >= 2)
}

/// The circuits and stages in one line, the likeliest first. `open` asks for one kind only. There is at least one.
pub(super) fn traces(mut line: Trace, open: Option<bool>) -> Vec<Trace> {
    let blur_m = line.settle();
    if line.vertices.len() < MIN_POINTS {
        return vec![Trace { open: open.unwrap_or(true), ..line }];
    }
    let drive = Drive::of(&line.vertices, blur_m);
    let laps = drive.laps();
    let mut found: Vec<Trace> = laps.iter().map(|laps| averaged(&line, &drive, laps)).collect();
    if !laps.first().is_some_and(Laps::are_certain) {
        let is_main = |laps: &Laps| laps.typical.len() as f64 >= MAIN_LAP_SHARE * drive.one_way_steps() as f64;
        let before_the_laps = if laps.first().is_some_and(is_main) { found.len() } else { 0 };
        found.splice(before_the_laps..before_the_laps, driven_once(&line, &drive, laps.is_empty()));
    }
    let Some(open) = open else { return found };
    let other_kind = if open { Trace { open, ..found[0].clone() } } else { closed(line) };
    found.retain(|trace| trace.open == open);
    if found.is_empty() { vec![other_kind] } else { found }
}

/// Of vertices that are taken from the drive, and so are smooth already.
fn part_of(line: &Trace, vertices: Vec<Vertex>, open: bool, note: Text) -> Trace {
    let notes = line.notes.iter().cloned().chain([note]).collect();
    Trace { open, vertices, notes, blur_m: Some(MIN_BLUR_M), has_widths: line.has_widths }
}

fn averaged(line: &Trace, drive: &Drive, laps: &Laps) -> Trace {
    let Average { lap, laps: count } = average(&drive.curve, laps.typical.clone());
    let spare_m =
        drive.curve.vertices.len().saturating_sub(laps.typical.len() + laps.repeated) as f64 * drive.curve.step_m;
    let mut trace = part_of(line, lap, false, text!("import-laps", count = count));
    trace
        .notes
        .extend((spare_m > MIN_LENGTH_M).then(|| text!("import-drive-left-out", spare_m = format!("{spare_m:.0}"))));
    trace
}

/// What the line is, if it isn't laps.
fn driven_once(line: &Trace, drive: &Drive, has_no_laps: bool) -> Vec<Trace> {
    let mut found = Vec::new();
    let vertices = &drive.curve.vertices;
    if let Some(far_end) = drive.far_end() {
        if has_no_laps && far_end.len() >= drive.curve.steps(MIN_FAR_LOOP_M) {
            let spare_m = format!("{:.0}", (vertices.len() - far_end.len()) as f64 * drive.curve.step_m);
            let note = text!("import-drive-left-out", spare_m = spare_m);
            found.push(part_of(line, vertices[far_end.clone()].to_vec(), false, note));
        }
        let turn = far_end.start.midpoint(far_end.end);
        found.push(part_of(line, vertices[..=turn].to_vec(), true, text!("import-way-back-left-out")));
    }
    let stage = Trace { open: true, ..line.clone() };
    let lap = closed(line.clone());
    found.extend(match Ends::of(&lap) {
        Ends::Meet => vec![lap],
        Ends::NearlyMeet => vec![lap, stage],
        Ends::LieNear => vec![stage, lap],
        Ends::LieApart => vec![stage],
    });
    found
}

enum Ends {
    Meet,
    NearlyMeet,
    LieNear,
    LieApart,
}

impl Ends {
    fn of(line: &Trace) -> Self {
        /// A barometer may drift by this much in a lap, and the missing road may have this slope.
        const DRIFT_M: f64 = 30.0;
        const SLOPE: f64 = 0.15;
        let vertices = &line.vertices;
        let path = Polyline::new(vertices);
        let [first, last] = [vertices[0], vertices[vertices.len() - 1]];
        let gap_m = line.gap_m();
        let across = (first.flat() - last.flat()).normalize_or_zero();
        let legs = [[first, path.at(SAME_ROAD_M)], [path.at(path.length_m() - SAME_ROAD_M), last]];
        let face_each_other =
            legs.iter().all(|[from, to]| (to.flat() - from.flat()).normalize_or_zero().dot(across) > 0.5);
        let is_level = (first.at.z - last.at.z).abs() < DRIFT_M + SLOPE * gap_m;
        // The third side of a triangle is half as long as the other two.
        let is_one_more_leg = gap_m <= usual_gap_m(vertices) && (gap_m < 0.55 * path.length_m() || face_each_other);
        match () {
            () if gap_m < SAME_ROAD_M || (is_one_more_leg && is_level) => Self::Meet,
            () if gap_m > MAX_GAP_SHARE * path.length_m() => Self::LieApart,
            () if is_level && (gap_m < SHORT_GAP_M || face_each_other) => Self::NearlyMeet,
            () => Self::LieNear,
        }
    }
}

/// Up to this, the gap between a line's ends is like its other legs.
pub(super) fn usual_gap_m(vertices: &[Vertex]) -> f64 {
    1.5 * vertices.windows(2).map(|leg| leg[0].distance_m(&leg[1])).fold(0.0, f64::max)
}

/// The whole line as one lap, less any that runs on past its start.
fn closed(mut line: Trace) -> Trace {
    let path = Polyline::new(&line.vertices);
    if let Some(end_m) = passes_its_start_m(&path) {
        // A recording comes back beside its start, and higher or lower. Spreading that over the lap leaves no step.
        let drift = line.vertices[0].at - path.at(end_m).at;
        let lap =
            line.vertices.iter().zip(&path.distances_m).take_while(|(_, at_m)| **at_m < end_m - MIN_SPACING_M / 2.0);
        line.vertices = lap.map(|(vertex, at_m)| *vertex + Vertex::new(drift * at_m / end_m)).collect();
    } else if line.gap_m() > usual_gap_m(&line.vertices) {
        line.notes.push(text!("import-ends-joined", gap_m = format!("{:.0}", line.gap_m())));
    }
    Trace { open: false, ..line }
}

/// How far along it the line goes by its first vertex again, near its end and going the same way.
fn passes_its_start_m(path: &Polyline) -> Option<f64> {
    const NEAR_END_M: f64 = 120.0;
    let home = path.vertices[0].flat();
    let outwards = (path.at(SAME_ROAD_M).flat() - home).normalize_or_zero();
    let last_legs =
        (1..path.vertices.len()).filter(|to| path.distances_m[*to] > MIN_LENGTH_M.max(path.length_m() - NEAR_END_M));
    let passes = last_legs.filter_map(|to| {
        let leg = [path.vertices[to - 1].flat(), path.vertices[to].flat()];
        let share = nearest_share(leg, home);
        let off_m = leg[0].lerp(leg[1], share).distance(home);
        let is_past = share < 1.0 && (leg[1] - leg[0]).normalize_or_zero().dot(outwards) > SAME_WAY;
        (is_past && off_m < SAME_ROAD_M).then(|| (off_m, path.distances_m[to - 1] + share * leg[0].distance(leg[1])))
    });
    passes.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, at_m)| at_m)
}
