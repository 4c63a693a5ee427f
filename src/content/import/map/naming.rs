//! Names a course after its circuit, its grounds or its road, and never after one of its corners.

use std::collections::BTreeMap;

use super::course::Course;
use super::purpose::{Purpose, is_name_of_a_part};
use super::sheet::{Bounds, Sheet};

/// A name that this much of a course has is the course's.
const WHOLE_SHARE: f64 = 0.9;
/// So is one that several ways have, which together make this much of it.
const REPEATED_SHARE: f64 = 0.25;
/// A track may stick out of its grounds as they are mapped by this much.
const GROUNDS_MARGIN_M: f64 = 150.0;

/// Empty where the map has none.
pub(super) fn name(sheet: &Sheet, course: &Course) -> String {
    let names = names_of_ways(course);
    let public_m = course.metres_on(|way| matches!(way.purpose, Purpose::Street | Purpose::Lane | Purpose::Path));
    let is_public = public_m > course.length_m() / 2.0;
    let of_all_ways = names.first().filter(|it| it.share >= WHOLE_SHARE).map(|it| it.name);
    if is_public && course.name.is_none() && !names.is_empty() {
        let two_longest = || names.iter().take(2).map(|it| it.name).collect::<Vec<_>>().join(" / ");
        return of_all_ways.map_or_else(two_longest, str::to_owned);
    }
    let repeated = names.iter().find(|it| it.ways > 1 && it.share >= REPEATED_SHARE && !is_name_of_a_part(it.name));
    let name = course.name.or(of_all_ways).or_else(|| of_circuit(sheet, course)).or_else(|| of_grounds(sheet, course));
    name.or(repeated.map(|it| it.name)).unwrap_or(&sheet.name).to_owned()
}

struct WayName<'a> {
    name: &'a str,
    /// Of the length of the course's ways.
    share: f64,
    ways: usize,
}

/// The commonest first.
fn names_of_ways<'a>(course: &Course<'a>) -> Vec<WayName<'a>> {
    let total_m = course.metres_on(|_| true);
    let mut names = BTreeMap::new();
    for (way, length_m) in course.parts.iter().filter(|(way, _)| !way.name.is_empty()) {
        let name = names.entry(&way.name).or_insert(WayName { name: &way.name, share: 0.0, ways: 0 });
        name.share += length_m / total_m;
        name.ways += 1;
    }
    let mut names: Vec<WayName> = names.into_values().collect();
    names.sort_by(|a, b| b.share.total_cmp(&a.share));
    names
}

/// For another layout of a circuit that the map lists.
fn of_circuit<'a>(sheet: &'a Sheet, course: &Course) -> Option<&'a str> {
    let named = sheet.circuits.iter().filter(|circuit| !circuit.name.is_empty());
    let shared = named.map(|circuit| (course.metres_on(|way| circuit.lap.contains_key(&way.index)), circuit));
    let (shared_m, circuit) = shared.max_by(|a, b| a.0.total_cmp(&b.0))?;
    (shared_m > course.length_m() / 2.0).then_some(&circuit.name)
}

/// Grounds that hold the course, or a point that names them within it.
fn of_grounds<'a>(sheet: &'a Sheet, course: &Course) -> Option<&'a str> {
    let bounds = Bounds::of(&course.trace.vertices);
    let is_for_karts = course.parts.iter().all(|(way, _)| way.purpose == Purpose::Kart);
    let mut venues = sheet.venues.iter().filter(|venue| venue.is_for_karts == is_for_karts);
    let around = venues.clone().find(|venue| venue.bounds.holds(&bounds, GROUNDS_MARGIN_M));
    let venue = around.or_else(|| venues.find(|venue| bounds.holds(&venue.bounds, GROUNDS_MARGIN_M)))?;
    Some(&venue.name)
}
