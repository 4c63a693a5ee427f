//! The courses on public roads: each road as a stage, and round trips on the longest.

use super::course::Course;
use super::gaps::bridged;
use super::graph::{Graph, Step};
use super::loops::{laps, round_trips};
use super::purpose::Purpose;
use super::roads::roads;
use super::sheet::{Sheet, Way};
use super::strand::Strand;
use crate::sim::track::validate::MIN_LENGTH_M;

/// The most that a road turns at a junction where its name changes.
const STRAIGHT_ON_RAD: f64 = 0.6;
const MAX_ROADS: usize = 100;
/// With no more forks than this, someone has picked the ways of one route, and a dead end is a gap in it.
const MAX_ROUTE_FORKS: usize = 24;
/// A course on this much of a route's ways is that route.
const ROUTE_SHARE: f64 = 0.6;
/// What each metre of a farm track or a service road counts against a course.
const LANE_DOUBT: f64 = 1.0;
/// A round trip that nobody asked for comes after the road that it is made from.
const ROUND_TRIP_WEIGHT: f64 = 0.1;
/// A road this far from the middle of the map is half as likely to be the one that it was exported for.
const OFF_CENTRE_M: f64 = 300.0;

pub(super) fn streets<'a>(sheet: &'a Sheet, purposes: &[Purpose]) -> Vec<Course<'a>> {
    let graph = Graph::of(sheet.ways_for(purposes).map(strand).collect());
    let forks = graph.exits.iter().filter(|exits| exits.len() > 2).count();
    let route = (forks <= MAX_ROUTE_FORKS).then(|| of_one_route(&graph.strands)).flatten();
    route.unwrap_or_else(|| in_town(sheet, &graph))
}

fn strand(way: &Way) -> Strand<'_> {
    Strand { doubt: if way.purpose == Purpose::Lane { LANE_DOUBT } else { 0.0 }, ..Strand::of(way) }
}

/// `None`, unless one course takes most of the ways.
fn of_one_route<'a>(strands: &[Strand<'a>]) -> Option<Vec<Course<'a>>> {
    let graph = Graph::of(bridged(strands.to_vec()));
    let most_m = ROUTE_SHARE * graph.stretches.iter().map(|stretch| stretch.length_m).sum::<f64>();
    let roads = roads(&graph, STRAIGHT_ON_RAD);
    let mut courses: Vec<Course> = laps(&graph, &roads).into_iter().map(|lap| Course::lap(&graph, lap)).collect();
    let stages = roads.iter().take(MAX_ROADS).filter(|road| is_a_stage(&graph, road));
    courses.extend(stages.filter_map(|road| Course::road(&graph, road).likeliest_reading()));
    courses.iter().any(|course| course.length_m() >= most_m).then_some(courses)
}

fn in_town<'a>(sheet: &Sheet, graph: &Graph<'a>) -> Vec<Course<'a>> {
    let nearness = |road: &[Step]| {
        let places = road.iter().flat_map(|step| graph.legs(*step)).flat_map(|leg| leg.ends);
        let off_m = places.map(|vertex| vertex.flat().distance(sheet.centre)).fold(f64::INFINITY, f64::min);
        OFF_CENTRE_M / (OFF_CENTRE_M + off_m)
    };
    let weighed = |road: Vec<Step>| (graph.route_length_m(&road) * nearness(&road), road);
    let mut likeliest: Vec<(f64, Vec<Step>)> = roads(graph, STRAIGHT_ON_RAD).into_iter().map(weighed).collect();
    likeliest.sort_by(|a, b| b.0.total_cmp(&a.0));
    let roads: Vec<Vec<Step>> = likeliest.into_iter().map(|(_, road)| road).collect();
    let stages = roads.iter().filter(|road| is_a_stage(graph, road)).take(MAX_ROADS);
    let stages = stages.map(|road| Course::road(graph, road).weighed(nearness(road)));
    let trips = round_trips(graph, &roads).into_iter().map(|lap| {
        let weight = ROUND_TRIP_WEIGHT * nearness(&lap.steps);
        Course::lap(graph, lap).weighed(weight)
    });
    stages.chain(trips).collect()
}

fn is_a_stage(graph: &Graph, road: &[Step]) -> bool {
    graph.route_length_m(road) >= MIN_LENGTH_M && !graph.is_loop(road)
}
