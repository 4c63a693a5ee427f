//! The lines of a GeoJSON file.

use glam::DVec2;
use serde_json::Value;

use super::Imported;
use super::globe::{self, Piece};
use crate::base::{FileError, Source};
use crate::language::{Text, text};

pub(super) fn import(source: &Source) -> Result<Imported, FileError> {
    let root: Value = serde_json::from_str(&source.text).map_err(|error| {
        let message = error.to_string();
        let cause = text!("geojson-invalid", cause = message.split(" at line ").next().unwrap_or_default());
        FileError { place: Some((error.line(), error.column().max(1))), ..source.error(cause) }
    })?;
    let mut found = Shapes::default();
    found.visit(&root, &Value::Null).map_err(|cause| source.error(cause))?;
    // Single points are the track only in a file without lines. Otherwise they mark things beside it.
    let lines = if found.lines.is_empty() { vec![found.points] } else { found.lines };
    globe::import(lines).map_err(|cause| source.error(cause))
}

#[derive(Default)]
struct Shapes {
    lines: Vec<Piece>,
    points: Piece,
}

impl Shapes {
    fn visit(&mut self, object: &Value, properties: &Value) -> Result<(), Text> {
        let coordinates = &object["coordinates"];
        let lines: Vec<&Value> = match object["type"].as_str() {
            Some("FeatureCollection") => {
                return items(&object["features"]).try_for_each(|it| self.visit(it, properties));
            }
            Some("GeometryCollection") => {
                return items(&object["geometries"]).try_for_each(|it| self.visit(it, properties));
            }
            Some("Feature") if object["geometry"].is_null() => return Ok(()),
            Some("Feature") => return self.visit(&object["geometry"], &object["properties"]),
            Some("Point") => return place(coordinates).map(|place| self.points.places.push(place)),
            Some("LineString" | "MultiPoint") => vec![coordinates],
            Some("MultiLineString") => items(coordinates).collect(),
            // A polygon's first ring is its outline, and the rest are holes.
            Some("Polygon") => vec![&coordinates[0]],
            Some("MultiPolygon") => items(coordinates).map(|rings| &rings[0]).collect(),
            Some(other) => return Err(text!("geojson-unknown-type", found = format!("{other:.40}"))),
            None => return Err(text!("geojson-no-type")),
        };
        let name = ["name", "Name", "NAME", "title"].iter().find_map(|key| properties[key].as_str()).unwrap_or("");
        let width = &properties["width"];
        // OpenStreetMap's values are text, such as "12" or "12 m".
        let width_m = width.as_f64().or_else(|| width.as_str()?.trim_end_matches('m').trim().parse().ok());
        for line in lines {
            let places = items(line).map(place).collect::<Result<_, _>>()?;
            self.lines.push(Piece { name: name.chars().take(200).collect(), width_m, places });
        }
        Ok(())
    }
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn place(position: &Value) -> Result<(DVec2, Option<f64>), Text> {
    match (position[0].as_f64(), position[1].as_f64()) {
        (Some(longitude), Some(latitude)) => Ok((DVec2::new(longitude, latitude), position[2].as_f64())),
        _ => Err(text!("geojson-not-a-position", found = format!("{:.60}", position.to_string()))),
    }
}
