//! The courses on ways that are meant for racing: a circuit's own list of ways, raceways, and kart tracks.

use std::collections::BTreeSet;

use super::course::Course;
use super::gaps::bridged;
use super::graph::{Graph, Step};
use super::loops::{laps, round_trips};
use super::purpose::Purpose;
use super::roads::roads;
use super::sheet::{Circuit, Flow, Sheet, Way};
use super::strand::Strand;

/// The most that a raceway turns at a junction where its name changes.
const STRAIGHT_ON_RAD: f64 = 1.2;
/// A shorter raceway that is in no lap is an escape road or a link.
const MIN_STAGE_M: f64 = 400.0;
const MAX_STAGES: usize = 30;
const MAX_LISTED_CIRCUITS: usize = 40;
/// A lap that the map itself lists wins over any that is less than twice as long.
const LISTED_WEIGHT: f64 = 2.0;
/// A lap of less of a circuit's ways is a loop within it, and the circuit has a gap.
const LISTED_SHARE: f64 = 0.6;
/// What each metre counts against a lap that borrows a street or the pit road to get round.
const BORROWED_DOUBT: f64 = 1.0;
/// A raceway without pits that must borrow more than this to get round is a hill climb.
const MAX_BORROWED_SHARE: f64 = 0.3;
const HILL_CLIMB_LAP_WEIGHT: f64 = 0.1;

/// For cars.
pub(super) fn raceways(sheet: &Sheet) -> Vec<Course<'_>> {
    let mut courses = on_ways(sheet, Purpose::Raceway);
    let longest_m = |is_lap: bool| {
        let of_kind = courses.iter().filter(|course| course.is_mapped_lap() == is_lap);
        of_kind.map(Course::length_m).fold(0.0, f64::max)
    };
    if longest_m(false) > longest_m(true) {
        courses.extend(completed(sheet));
    }
    courses
}

pub(super) fn kart_tracks(sheet: &Sheet) -> Vec<Course<'_>> {
    let mut courses = on_ways(sheet, Purpose::Kart);
    courses.retain(|course| !course.trace.open);
    courses
}

fn on_ways(sheet: &Sheet, purpose: Purpose) -> Vec<Course<'_>> {
    let circuits = sheet.circuits.iter().filter(|circuit| circuit.is_for_karts == (purpose == Purpose::Kart));
    let mut courses: Vec<Course> = circuits.take(MAX_LISTED_CIRCUITS).filter_map(|it| listed(sheet, it)).collect();
    let graph = Graph::of(bridged(sheet.ways_for(&[purpose]).map(Strand::of).collect()));
    let roads = roads(&graph, STRAIGHT_ON_RAD);
    let laps = laps(&graph, &roads);
    let in_laps: BTreeSet<usize> = laps.iter().flat_map(|lap| &lap.steps).map(|step| step.stretch).collect();
    let is_a_stage = |road: &&Vec<Step>| {
        let own_m: f64 = road.iter().filter(|it| !in_laps.contains(&it.stretch)).map(|it| graph.length_m(*it)).sum();
        own_m >= MIN_STAGE_M.max(graph.route_length_m(road) / 2.0)
    };
    let stages = roads.iter().filter(is_a_stage).take(MAX_STAGES);
    courses.extend(stages.filter_map(|road| Course::road(&graph, road).likeliest_reading()));
    courses.extend(laps.into_iter().map(|lap| Course::lap(&graph, lap)));
    courses
}

/// The course that the members of a circuit make, whatever kind of road each is.
fn listed<'a>(sheet: &'a Sheet, circuit: &'a Circuit) -> Option<Course<'a>> {
    let strand = |(index, flow): (&usize, &Flow)| Strand { flow: *flow, ..Strand::of(&sheet.ways[*index]) };
    let graph = Graph::of(bridged(circuit.lap.iter().map(strand).collect()));
    let listed_m: f64 = graph.stretches.iter().map(|stretch| stretch.length_m).sum();
    let roads = roads(&graph, STRAIGHT_ON_RAD);
    let lap = laps(&graph, &roads).into_iter().next();
    let course = match lap.filter(|lap| graph.route_length_m(&lap.steps) >= LISTED_SHARE * listed_m) {
        Some(lap) => Course::lap(&graph, lap).weighed(LISTED_WEIGHT),
        None => Course::road(&graph, roads.first()?).likeliest_reading()?,
    };
    Some(course.named(&circuit.name))
}

/// Laps of a raceway that is partly public road, or partly mistaken for its own pit road.
fn completed(sheet: &Sheet) -> Vec<Course<'_>> {
    let is_raceway = |way: &Way| way.purpose == Purpose::Raceway;
    let mut strands = bridged(sheet.ways_for(&[Purpose::Raceway]).map(Strand::of).collect());
    let borrowed = sheet.ways_for(&[Purpose::Pit, Purpose::Street, Purpose::Lane]);
    strands.extend(borrowed.map(|way| Strand { flow: Flow::Either, doubt: BORROWED_DOUBT, ..Strand::of(way) }));
    let graph = Graph::of(strands);
    let raceway_m = |road: &[Step]| -> f64 {
        let legs = road.iter().flat_map(|step| graph.legs(*step));
        legs.filter(|leg| is_raceway(graph.strands[leg.strand].way)).map(|leg| leg.length_m()).sum()
    };
    let mut roads = roads(&graph, STRAIGHT_ON_RAD);
    roads.retain(|road| raceway_m(road) >= MIN_STAGE_M);
    let has_pits = sheet.ways_for(&[Purpose::Pit]).next().is_some();
    let laps = round_trips(&graph, &roads).into_iter().map(|lap| Course::lap(&graph, lap));
    let weighed = laps.filter(|course| course.metres_on(is_raceway) >= MIN_STAGE_M).map(|course| {
        let is_hill_climb =
            !has_pits && course.metres_on(|way| !is_raceway(way)) > MAX_BORROWED_SHARE * course.length_m();
        course.weighed(if is_hill_climb { HILL_CLIMB_LAP_WEIGHT } else { 1.0 })
    });
    weighed.collect()
}
