//! Puts all the courses of a map in order, the likeliest first, and makes candidates of them.

use std::sync::Arc;

use super::course::Course;
use super::drawn::drawn;
use super::features::Map;
use super::naming::name;
use super::pits::pit_roads;
use super::purpose::Purpose;
use super::racing::{kart_tracks, raceways};
use super::sheet::{Bounds, Sheet, Way};
use super::streets::streets;
use crate::content::import::furniture::Furniture;
use crate::content::import::options::ImportOptions;
use crate::content::import::polyline::Vertex;
use crate::content::import::survey::{Candidate, Survey};
use crate::language::{Text, text};
use crate::sim::track::validate::{MAX_STAGE_M, MIN_LENGTH_M};

const ROADS: [Purpose; 2] = [Purpose::Street, Purpose::Lane];
/// The edge of an area is a track only if no line is nearly as long.
const OUTLINE_WEIGHT: f64 = 0.2;
/// A kart track this near the middle of a town's map is what that was exported for.
const CENTRAL_M: f64 = 100.0;
/// Courses whose lengths and bounds differ by less are the same.
const SAME_M: f64 = 1.0;
const MAX_START_MARKS: usize = 100;

pub(in crate::content::import) fn survey(map: Map, options: &ImportOptions) -> Result<Survey, Text> {
    let sheet = Sheet::of(map, options.scale())?;
    let mut notes = Vec::new();
    let mut ranks = ranks(&sheet);
    if ranks.is_empty() {
        let of_any_kind = drawn(&sheet.ways.iter().collect::<Vec<_>>());
        ranks.extend(Some(best_first(of_any_kind)).filter(|courses| !courses.is_empty()));
        notes.push(text!("map-no-road-tags"));
    }
    if ranks.is_empty() {
        let longest_m =
            sheet.ways.iter().map(|way| way.length_m).reduce(f64::max).ok_or_else(|| text!("map-no-lines"))?;
        return Err(text!("map-too-small", length_m = format!("{longest_m:.0}"), least_m = MIN_LENGTH_M));
    }
    let lines = sheet.ways.iter().map(|way| way.vertices.iter().map(Vertex::flat).collect()).collect();
    Ok(Survey { candidates: candidates(&sheet, ranks, options.open), lines, notes })
}

/// Each kind of course that the map has. All of one kind are likelier than any of the next.
fn ranks(sheet: &Sheet) -> Vec<Vec<Course<'_>>> {
    let raceways = best_first(raceways(sheet));
    let karts = best_first(kart_tracks(sheet));
    let lines = best_first(lines_and_outlines(sheet, !raceways.is_empty()));
    let roads = best_first(streets(sheet, &ROADS));
    let total_m = |purposes: &[Purpose]| sheet.ways_for(purposes).map(|way| way.length_m).sum::<f64>();
    // In a map of streets, a line without tags is a stray.
    let is_street_map = total_m(&ROADS) > total_m(&[Purpose::Drawn]);
    let is_central = |course: &Course| Bounds::of(&course.trace.vertices).distance_m(sheet.centre) < CENTRAL_M;
    let is_of_a_track = !raceways.is_empty() || karts.first().is_some_and(is_central);
    let mut ranks = match (is_street_map, is_of_a_track) {
        (false, _) => vec![raceways, lines, karts, roads],
        (true, true) => vec![raceways, karts, roads, lines],
        (true, false) => vec![roads, karts, lines],
    };
    if ranks.iter().all(Vec::is_empty) {
        ranks.push(best_first(streets(sheet, &[Purpose::Path])));
    }
    ranks.retain(|courses| !courses.is_empty());
    ranks
}

fn lines_and_outlines(sheet: &Sheet, has_raceways: bool) -> Vec<Course<'_>> {
    let ways = |purpose: Purpose| sheet.ways_for(&[purpose]).collect::<Vec<&Way>>();
    let mut courses = drawn(&ways(Purpose::Drawn));
    if !has_raceways && courses.iter().all(|course| course.trace.open) {
        courses.extend(drawn(&ways(Purpose::Outline)).into_iter().map(|course| course.weighed(OUTLINE_WEIGHT)));
    }
    courses
}

/// One that is too long comes last, and says so if it is picked.
fn best_first(courses: Vec<Course>) -> Vec<Course> {
    let measured = courses.into_iter().map(|course| (course.length_m(), course));
    let long_enough = measured.filter(|(length_m, _)| *length_m >= MIN_LENGTH_M);
    let mut courses: Vec<Course> =
        long_enough.map(|(length_m, it)| it.weighed(f64::from(length_m <= MAX_STAGE_M))).collect();
    courses.sort_by(|a, b| b.merit_m.total_cmp(&a.merit_m));
    courses
}

/// `open` makes each a stage or a circuit, and leaves their order alone, so that a number always means the same road.
fn candidates(sheet: &Sheet, ranks: Vec<Vec<Course>>, open: Option<bool>) -> Vec<Candidate> {
    let pit_roads: Arc<[_]> = pit_roads(sheet).into();
    let start_marks: Arc<[_]> = sheet.starts.iter().copied().take(MAX_START_MARKS).collect();
    let mut seen: Vec<(bool, f64, Bounds)> = Vec::new();
    let mut candidates = Vec::new();
    for (rank, courses) in ranks.into_iter().enumerate() {
        for course in courses {
            let (is_open, length_m, bounds) =
                (course.trace.open, course.length_m(), Bounds::of(&course.trace.vertices));
            let is_same = |other: &(bool, f64, Bounds)| {
                other.0 == is_open && (other.1 - length_m).abs() < SAME_M && other.2.holds(&bounds, SAME_M)
            };
            if seen.iter().any(is_same) {
                continue;
            }
            seen.push((is_open, length_m, bounds));
            let name = name(sheet, &course);
            let course = course.made_open(open.unwrap_or(is_open));
            let furniture = Furniture {
                is_start_drawn: matches!(course.parts[..], [(way, _)] if way.purpose == Purpose::Drawn),
                is_direction_guessed: course.is_direction_guessed,
                paving: course.paving,
                pit_roads: Arc::clone(&pit_roads),
                start_marks: Arc::clone(&start_marks),
            };
            let suits_options = rank == 0 && open.is_none_or(|open| open == is_open);
            candidates.push(Candidate::mapped(name, course.trace, furniture, suits_options));
        }
    }
    candidates
}
