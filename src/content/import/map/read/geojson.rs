//! The lines and points of a GeoJSON file.

use std::rc::Rc;

use glam::DVec2;
use serde_json::Value;

use crate::content::import::globe::Place;
use crate::content::import::map::features::{About, Line, Map, Membership, Point, Tags};
use crate::language::{Text, text};

pub(super) fn map(root: &Value) -> Result<Map, Text> {
    let mut map = Map::default();
    visit(&mut map, root, &Rc::default())?;
    Ok(map.or_line_of_points())
}

fn visit(map: &mut Map, object: &Value, about: &Rc<About>) -> Result<(), Text> {
    let coordinates = &object["coordinates"];
    let (lines, is_area): (Vec<&Value>, bool) = match object["type"].as_str() {
        Some("FeatureCollection") => return items(&object["features"]).try_for_each(|it| visit(map, it, about)),
        Some("GeometryCollection") => return items(&object["geometries"]).try_for_each(|it| visit(map, it, about)),
        Some("Feature") if object["geometry"].is_null() => return Ok(()),
        Some("Feature") => return visit(map, &object["geometry"], &Rc::new(described(&object["properties"]))),
        Some("Point") => return place(coordinates).map(|place| map.points.push(Point { place, about: about.clone() })),
        Some("LineString" | "MultiPoint") => (vec![coordinates], false),
        Some("MultiLineString") => (items(coordinates).collect(), false),
        // A polygon's first ring is its outline, and the rest are holes.
        Some("Polygon") => (vec![&coordinates[0]], true),
        Some("MultiPolygon") => (items(coordinates).map(|rings| &rings[0]).collect(), true),
        Some(other) => return Err(text!("geojson-unknown-type", found = format!("{other:.40}"))),
        None => return Err(text!("geojson-no-type")),
    };
    for line in lines {
        let places = items(line).map(place).collect::<Result<_, _>>()?;
        map.lines.push(Line { places, is_area, about: about.clone() });
    }
    Ok(())
}

/// Exports from OpenStreetMap give tags as properties, or under `tags`, and may list the relations too.
fn described(properties: &Value) -> About {
    let membership = |relation: &Value| {
        let tags: Tags = pairs(&relation["reltags"]).collect();
        let role = relation["role"].as_str().unwrap_or("").to_owned();
        Membership { relation: format!("{} {}", relation["rel"], tags.name()), role, tags: Rc::new(tags) }
    };
    let tags = pairs(properties).chain(pairs(&properties["tags"])).chain(other_tags(&properties["other_tags"]));
    let relations = items(&properties["@relations"]).chain(items(&properties["relations"]));
    About { tags: tags.collect(), memberships: relations.map(membership).collect() }
}

fn pairs(object: &Value) -> impl Iterator<Item = (&str, String)> {
    object.as_object().into_iter().flatten().filter_map(|(key, value)| {
        let value = match value {
            Value::String(text) => text.clone(),
            Value::Number(number) => number.to_string(),
            Value::Bool(is_so) => if *is_so { "yes" } else { "no" }.to_owned(),
            _ => return None,
        };
        Some((key.as_str(), value))
    })
}

/// GDAL and QGIS put most tags in one text: `"oneway"=>"yes","sport"=>"motor"`.
fn other_tags(text: &Value) -> impl Iterator<Item = (&str, String)> {
    let pairs = text.as_str().unwrap_or("").trim_matches('"').split("\",\"");
    pairs.filter_map(|pair| pair.split_once("\"=>\"")).map(|(key, value)| (key, value.to_owned()))
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn place(position: &Value) -> Result<Place, Text> {
    match (position[0].as_f64(), position[1].as_f64()) {
        (Some(longitude), Some(latitude)) => Ok((DVec2::new(longitude, latitude), position[2].as_f64())),
        _ => Err(text!("geojson-not-a-position", found = format!("{:.60}", position.to_string()))),
    }
}
