//! Tells Overpass's JSON from GeoJSON, which share an extension.

use serde::de::IgnoredAny;
use serde::{Deserialize, de::DeserializeOwned};

use super::{geojson, overpass};
use crate::base::{FileError, Source};
use crate::content::import::map::features::Map;
use crate::language::text;

#[derive(Deserialize)]
#[serde(expecting = "an object")]
struct Outline {
    elements: Option<IgnoredAny>,
}

pub(in crate::content::import) fn json(source: &Source) -> Result<Map, FileError> {
    let map = match parse::<Outline>(source)?.elements {
        Some(_) => overpass::map(parse(source)?),
        None => geojson::map(&parse(source)?),
    };
    map.map_err(|cause| source.error(cause))
}

fn parse<T: DeserializeOwned>(source: &Source) -> Result<T, FileError> {
    serde_json::from_str(&source.text).map_err(|error| {
        let message = error.to_string();
        let cause = format!("{:.200}", message.split(" at line ").next().unwrap_or_default());
        let cause = match error.is_data() {
            true => text!("map-json-unexpected", cause = cause),
            false => text!("geojson-invalid", cause = cause),
        };
        FileError { place: Some((error.line(), error.column().max(1))), ..source.error(cause) }
    })
}
