//! OpenStreetMap's nodes, ways and relations, which its XML and Overpass's JSON both hold.

use std::collections::BTreeMap;
use std::rc::Rc;

use glam::DVec2;

use crate::content::import::map::features::{About, Line, Map, Membership, Point, Tags};
use crate::language::{Text, text};

/// An element may come more than once, in parts, and after those that name it.
#[derive(Default)]
pub(super) struct Elements {
    places: BTreeMap<i64, DVec2>,
    /// Only of the nodes that have tags or roles.
    points: BTreeMap<i64, About>,
    ways: BTreeMap<i64, Way>,
    pub centre: Option<DVec2>,
}

#[derive(Default)]
struct Way {
    nodes: Vec<WayNode>,
    about: About,
}

/// A way names its nodes, or gives their places, or both.
#[derive(Clone, Copy)]
pub(super) struct WayNode {
    pub id: Option<i64>,
    pub degrees: Option<DVec2>,
}

impl Elements {
    pub fn add_node(&mut self, id: i64, degrees: Option<DVec2>, tags: Tags) {
        self.places.extend(degrees.map(|degrees| (id, degrees)));
        if !tags.is_empty() {
            self.points.entry(id).or_default().tags = tags;
        }
    }

    pub fn add_way(&mut self, id: i64, nodes: Vec<WayNode>, tags: Tags) {
        let way = self.ways.entry(id).or_default();
        if way.nodes.is_empty() || nodes.iter().any(|node| node.degrees.is_some()) {
            way.nodes = nodes;
        }
        if !tags.is_empty() {
            way.about.tags = tags;
        }
    }

    pub fn add_member_node(&mut self, id: i64, degrees: Option<DVec2>, membership: Membership) {
        self.add_node(id, degrees, Tags::default());
        self.points.entry(id).or_default().memberships.push(membership);
    }

    pub fn add_member_way(&mut self, id: i64, nodes: Vec<WayNode>, membership: Membership) {
        self.add_way(id, nodes, Tags::default());
        self.ways.entry(id).or_default().about.memberships.push(membership);
    }

    pub fn into_map(self) -> Result<Map, Text> {
        let has_ways = !self.ways.is_empty();
        let mut map = Map { centre: self.centre, ..Map::default() };
        for way in self.ways.into_values() {
            let about = Rc::new(way.about);
            let degrees = |node: &WayNode| node.degrees.or_else(|| self.places.get(&node.id?).copied());
            let places: Vec<Option<DVec2>> = way.nodes.iter().map(degrees).collect();
            // An export that is clipped to its area lacks the nodes outside it.
            for run in places.split(Option::is_none).filter(|run| run.len() >= 2) {
                let places = run.iter().flatten().map(|degrees| (*degrees, None)).collect();
                map.lines.push(Line { places, is_area: false, about: about.clone() });
            }
        }
        if has_ways && map.lines.is_empty() {
            return Err(text!("map-ways-without-nodes"));
        }
        let point = |(id, about)| Some(Point { place: (*self.places.get(&id)?, None), about: Rc::new(about) });
        map.points = self.points.into_iter().filter_map(point).collect();
        Ok(map)
    }
}
