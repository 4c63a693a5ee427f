//! OpenStreetMap's XML, as its site, Overpass and JOSM write it.

use std::rc::Rc;

use glam::DVec2;

use super::elements::{Elements, WayNode};
use crate::base::{FileError, Source};
use crate::content::import::map::features::{Map, Membership, Tags};
use crate::content::import::xml::{self, Element};
use crate::language::text;

/// For a file that is named only as XML.
pub(in crate::content::import) fn is_osm(source: &Source) -> bool {
    const OPENING_BYTES: usize = 1_000;
    source.text[..source.text.floor_char_boundary(OPENING_BYTES)].contains("<osm")
}

pub(in crate::content::import) fn osm(source: &Source) -> Result<Map, FileError> {
    let root = xml::parse(source)?;
    if root.name != "osm" {
        return Err(source.error_at(root.offset, text!("map-not-osm")));
    }
    let reader = Reader { source };
    let mut elements = Elements::default();
    for element in root.children.iter().filter(|element| !is_deleted(element)) {
        match element.name.as_str() {
            "bounds" => elements.centre = centre(element),
            "node" => elements.add_node(reader.id(element, "id")?, reader.degrees(element)?, tags(element)),
            "way" => elements.add_way(reader.id(element, "id")?, reader.nodes(element)?, tags(element)),
            "relation" => reader.add_members(element, &mut elements)?,
            _ => {}
        }
    }
    elements.into_map().map_err(|cause| source.error(cause))
}

struct Reader<'a> {
    source: &'a Source,
}

impl Reader<'_> {
    fn add_members(&self, relation: &Element, elements: &mut Elements) -> Result<(), FileError> {
        let relation_id = self.id(relation, "id")?;
        let tags = Rc::new(tags(relation));
        for member in relation.children_named("member") {
            let id = self.id(member, "ref")?;
            let role = member.attribute("role").unwrap_or("").to_owned();
            let membership = Membership { relation: relation_id.to_string(), role, tags: tags.clone() };
            match member.attribute("type") {
                Some("node") => elements.add_member_node(id, self.degrees(member)?, membership),
                Some("way") => elements.add_member_way(id, self.nodes(member)?, membership),
                _ => {}
            }
        }
        Ok(())
    }

    fn nodes(&self, way: &Element) -> Result<Vec<WayNode>, FileError> {
        let node = |node: &Element| {
            let id = node.attribute("ref").map(|_| self.id(node, "ref")).transpose()?;
            Ok(WayNode { id, degrees: self.degrees(node)? })
        };
        way.children_named("nd").map(node).collect()
    }

    fn id(&self, element: &Element, name: &str) -> Result<i64, FileError> {
        let id = element.attribute(name).and_then(|id| id.trim().parse().ok());
        id.ok_or_else(|| self.source.error_at(element.offset, text!("map-bad-id", name = name)))
    }

    fn degrees(&self, element: &Element) -> Result<Option<DVec2>, FileError> {
        if element.attribute("lon").or(element.attribute("lat")).is_none() {
            return Ok(None);
        }
        let within = |name: &str, most: f64| {
            let wrong = || self.source.error_at(element.offset, text!("gpx-bad-degrees", name = name, most = most));
            number(element, name).filter(|value| value.abs() <= most).ok_or_else(wrong)
        };
        Ok(Some(DVec2::new(within("lon", 180.0)?, within("lat", 90.0)?)))
    }
}

/// An editor keeps what was deleted in its file until that is uploaded.
fn is_deleted(element: &Element) -> bool {
    element.attribute("action") == Some("delete") || element.attribute("visible") == Some("false")
}

fn tags(element: &Element) -> Tags {
    element.children_named("tag").filter_map(|tag| tag.attribute("k").zip(tag.attribute("v"))).collect()
}

fn centre(bounds: &Element) -> Option<DVec2> {
    let corner = |lon: &str, lat: &str| Some(DVec2::new(number(bounds, lon)?, number(bounds, lat)?));
    Some(corner("minlon", "minlat")?.midpoint(corner("maxlon", "maxlat")?))
}

fn number(element: &Element, name: &str) -> Option<f64> {
    element.attribute(name)?.trim().parse().ok()
}
