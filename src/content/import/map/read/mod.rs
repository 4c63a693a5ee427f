//! The formats of maps.

mod elements;
mod geojson;
mod json;
mod kml;
mod osm;
mod overpass;

pub(in crate::content::import) use json::json;
pub(in crate::content::import) use kml::kml;
pub(in crate::content::import) use osm::{is_osm, osm};
