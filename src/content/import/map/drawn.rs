//! The courses among lines that someone drew or recorded. Each may be whole, or a piece of a longer one.

use std::collections::{BTreeMap, BTreeSet};

use super::course::Course;
use super::gaps::bridged;
use super::graph::Graph;
use super::loops::laps;
use super::roads::roads;
use super::sheet::Way;
use super::strand::{Strand, place_key};
use crate::language::text;
use crate::sim::track::validate::MIN_LENGTH_M;

/// The most that a line turns where another goes on from it at a fork.
const STRAIGHT_ON_RAD: f64 = 1.2;
/// How many of the longest lines, and of the longest chains of them, are looked at.
const MAX_LINES: usize = 200;
/// An open line this long is a stage in its own right. Stages share roads, so a course takes all of it or none.
const WHOLE_STAGE_M: f64 = 3_000.0;
/// A course that takes this much of a line takes all of it.
const WHOLE_SHARE: f64 = 0.9;
/// Stages that are at least this good, as against the best, keep the file's order.
const PEER_SHARE: f64 = 1.0 / 3.0;

pub(super) fn drawn<'a>(ways: &[&'a Way]) -> Vec<Course<'a>> {
    if let [only] = ways {
        return Course::along(only).readings();
    }
    let mut long: Vec<&Way> = ways.iter().copied().filter(|way| way.length_m >= MIN_LENGTH_M / 2.0).collect();
    long.sort_by(|a, b| b.length_m.total_cmp(&a.length_m));
    long.truncate(MAX_LINES);
    long.sort_by_key(|way| way.index);
    let mut whole: Vec<Course> = long.iter().filter_map(|way| Course::along(way).likeliest_reading()).collect();
    let mut courses = joined(&pieces(ways, &whole));
    let parts =
        courses.iter().flat_map(|course| &course.parts).filter(|(way, on_m)| *on_m >= WHOLE_SHARE * way.length_m);
    let in_joined: BTreeSet<usize> = parts.map(|(way, _)| way.index).collect();
    whole.retain(|course| {
        let (way, _) = course.parts[0];
        way.is_ring() || !in_joined.contains(&way.index) || way.length_m >= WHOLE_STAGE_M && !way.name.is_empty()
    });
    keep_file_order(&mut whole);
    courses.extend(whole);
    courses.retain(|course| course.length_m() >= MIN_LENGTH_M);
    note_lines_left_out(ways, &mut courses);
    courses
}

/// All but the lines that are a circuit by themselves, and whose ends are not meant to meet another.
fn pieces<'a>(ways: &[&'a Way], whole: &[Course]) -> Vec<&'a Way> {
    let circuits: BTreeSet<usize> = whole.iter().filter(|it| !it.trace.open).map(|it| it.parts[0].0.index).collect();
    let mut ends_at: BTreeMap<_, usize> = BTreeMap::new();
    ways.iter().flat_map(|way| way.ends()).for_each(|end| *ends_at.entry(place_key(end)).or_default() += 1);
    let meets = |way: &Way| way.ends().iter().any(|end| ends_at[&place_key(end)] > 1);
    ways.iter().copied().filter(|way| !circuits.contains(&way.index) || meets(way)).collect()
}

/// The laps and the roads that take more than one line.
fn joined<'a>(pieces: &[&'a Way]) -> Vec<Course<'a>> {
    let graph = Graph::of(bridged(pieces.iter().map(|way| Strand::of(way)).collect()));
    let is_sound = |course: &Course| {
        let is_cut_up = |(way, on_m): &(&Way, f64)| {
            way.length_m >= WHOLE_STAGE_M && !way.is_ring() && *on_m < WHOLE_SHARE * way.length_m
        };
        course.parts.len() > 1 && !course.parts.iter().any(is_cut_up)
    };
    let roads = roads(&graph, STRAIGHT_ON_RAD);
    let mut courses: Vec<Course> = laps(&graph, &roads).into_iter().map(|lap| Course::lap(&graph, lap)).collect();
    courses.retain(is_sound);
    let rings = pieces.iter().filter(|way| way.is_ring()).map(|way| way.index);
    let in_laps: BTreeSet<usize> =
        courses.iter().flat_map(|it| &it.parts).map(|(way, _)| way.index).chain(rings).collect();
    let is_new = |road: &Course| road.metres_on(|way| in_laps.contains(&way.index)) < road.length_m() / 2.0;
    let roads = roads.iter().take(MAX_LINES).map(|road| Course::road(&graph, road));
    courses.extend(roads.filter(|road| is_sound(road) && is_new(road)).filter_map(Course::likeliest_reading));
    courses
}

/// So that the third stage of a rally is the third candidate.
fn keep_file_order(courses: &mut [Course]) {
    let best_m = courses.iter().filter(|it| it.trace.open).map(|it| it.merit_m).fold(0.0, f64::max);
    let peers = courses.iter_mut().filter(|it| it.trace.open && it.merit_m >= PEER_SHARE * best_m);
    peers.for_each(|course| course.merit_m = best_m);
}

fn note_lines_left_out(ways: &[&Way], courses: &mut [Course]) {
    let used: BTreeSet<usize> = courses.iter().flat_map(|course| &course.parts).map(|(way, _)| way.index).collect();
    let count = ways.len() - used.len();
    if count > 0 {
        courses.iter_mut().for_each(|course| course.trace.notes.push(text!("import-lines-left-out", count = count)));
    }
}
