//! Gathers the ways of each pit road.

use std::collections::{BTreeMap, BTreeSet};

use super::purpose::{Purpose, is_lesser_pit_name};
use super::sheet::{Flow, Sheet, Way};
use super::strand::place_key;
use crate::content::import::pit_road::{PIT_STEP_M, PitRoad};
use crate::content::import::polyline::Polyline;

const MAX_PIT_ROADS: usize = 64;
/// No pit road is longer, and each is walked in short steps.
const MAX_PIT_ROAD_M: f64 = 5_000.0;
/// For one that a circuit lists as its own, and against one that is named as for support races.
const PREFERENCE: f64 = 3.0;

/// Ways that meet are one pit road, unless they meet on the track.
pub(super) fn pit_roads(sheet: &Sheet) -> Vec<PitRoad> {
    let track = sheet.ways_for(&[Purpose::Raceway, Purpose::Drawn]);
    let on_track: BTreeSet<_> = track.flat_map(|way| way.vertices.iter().map(place_key)).collect();
    let mut ways_at: BTreeMap<_, Vec<&Way>> = BTreeMap::new();
    for way in sheet.ways_for(&[Purpose::Pit]) {
        let places = way.vertices.iter().map(place_key).filter(|place| !on_track.contains(place));
        places.for_each(|place| ways_at.entry(place).or_default().push(way));
    }
    let listed: BTreeSet<usize> = sheet.circuits.iter().flat_map(|circuit| circuit.pit_ways.iter().copied()).collect();
    let mut taken = BTreeSet::new();
    let mut groups = Vec::new();
    for first in sheet.ways_for(&[Purpose::Pit]) {
        let mut group = Vec::new();
        let mut waiting = vec![first];
        while let Some(way) = waiting.pop() {
            if taken.insert(way.index) {
                group.push(way);
                waiting.extend(way.vertices.iter().filter_map(|vertex| ways_at.remove(&place_key(vertex))).flatten());
            }
        }
        let length_m: f64 = group.iter().map(|way| way.length_m).sum();
        groups.extend((length_m > 0.0 && length_m < MAX_PIT_ROAD_M).then_some((length_m, group)));
    }
    groups.sort_by(|a, b| b.0.total_cmp(&a.0));
    groups.iter().take(MAX_PIT_ROADS).map(|(_, ways)| pit_road(ways, &listed)).collect()
}

fn pit_road(ways: &[&Way], listed: &BTreeSet<usize>) -> PitRoad {
    let mut points = Vec::new();
    for way in ways {
        let line = Polyline::new(&way.vertices);
        let sign = if way.flow == Flow::Against { -1.0 } else { 1.0 };
        for step in 0..(way.length_m / PIT_STEP_M) as usize {
            let [here, next] = [step, step + 1].map(|step| line.at(step as f64 * PIT_STEP_M).flat());
            points.push((here, (next - here).normalize_or_zero() * sign));
        }
    }
    let weight = match ways {
        _ if ways.iter().all(|way| is_lesser_pit_name(&way.name)) => PREFERENCE.recip(),
        _ if ways.iter().any(|way| listed.contains(&way.index)) => PREFERENCE,
        _ => 1.0,
    };
    PitRoad { points, weight }
}
