//! The JSON of Overpass and of OpenStreetMap's own interface, with or without `out geom`.

use std::collections::BTreeMap;
use std::rc::Rc;

use glam::DVec2;
use serde::Deserialize;

use super::elements::{Elements, WayNode};
use crate::content::import::map::features::{Map, Membership, Tags};
use crate::language::{Text, text};

#[derive(Deserialize)]
pub(super) struct Answer {
    elements: Vec<Element>,
    /// Why the query failed, if it did.
    remark: Option<String>,
}

/// A node, a way or a relation, or a member of a relation.
#[derive(Deserialize)]
struct Element {
    #[serde(rename = "type")]
    kind: String,
    #[serde(alias = "ref")]
    id: i64,
    lon: Option<f64>,
    lat: Option<f64>,
    #[serde(default)]
    tags: BTreeMap<String, String>,
    #[serde(default)]
    nodes: Vec<i64>,
    /// A node outside the query's area is null.
    #[serde(default)]
    geometry: Vec<Option<Degrees>>,
    #[serde(default)]
    members: Vec<Element>,
    #[serde(default)]
    role: String,
}

#[derive(Clone, Copy, Deserialize)]
struct Degrees {
    lon: f64,
    lat: f64,
}

pub(super) fn map(answer: Answer) -> Result<Map, Text> {
    if let Some(remark) = answer.remark.filter(|_| answer.elements.is_empty()) {
        return Err(text!("map-query-failed", cause = format!("{remark:.200}")));
    }
    let mut elements = Elements::default();
    for element in &answer.elements {
        let tags: Tags = element.tags.iter().collect();
        match element.kind.as_str() {
            "node" => elements.add_node(element.id, element.degrees(), tags),
            "way" => elements.add_way(element.id, element.way_nodes(), tags),
            "relation" => add_members(element, &Rc::new(tags), &mut elements),
            _ => {}
        }
    }
    elements.into_map()
}

fn add_members(relation: &Element, tags: &Rc<Tags>, elements: &mut Elements) {
    for member in &relation.members {
        let membership =
            Membership { relation: relation.id.to_string(), role: member.role.clone(), tags: tags.clone() };
        match member.kind.as_str() {
            "node" => elements.add_member_node(member.id, member.degrees(), membership),
            "way" => elements.add_member_way(member.id, member.way_nodes(), membership),
            _ => {}
        }
    }
}

impl Element {
    fn degrees(&self) -> Option<DVec2> {
        Some(DVec2::new(self.lon?, self.lat?))
    }

    fn way_nodes(&self) -> Vec<WayNode> {
        let node = |index: usize| WayNode {
            id: self.nodes.get(index).copied(),
            degrees: self.geometry.get(index).copied().flatten().map(|at| DVec2::new(at.lon, at.lat)),
        };
        (0..self.nodes.len().max(self.geometry.len())).map(node).collect()
    }
}
