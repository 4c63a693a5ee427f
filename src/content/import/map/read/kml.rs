//! The paths, polygons, recorded tracks and pins of a KML file.
//!
//! They are picked out of the tree that `xml` gives. The `kml` crate (0.15) never returns from a file that is cut off
//! within a path, panics on a pin without coordinates, and refuses blanks after commas.

use std::rc::Rc;

use glam::DVec2;

use crate::base::{FileError, Source};
use crate::content::import::globe::Place;
use crate::content::import::map::features::{About, Line, Map, Point};
use crate::content::import::xml::{self, Element};
use crate::language::text;

pub(in crate::content::import) fn kml(source: &Source) -> Result<Map, FileError> {
    let root = xml::parse(source)?;
    if !["kml", "Document", "Folder", "Placemark"].contains(&root.name.as_str()) {
        return Err(source.error_at(root.offset, text!("map-not-kml")));
    }
    let named = |name: &'static str| root.descendants().filter(move |element| element.name == name);
    let name = named("Document").next().and_then(own_name).filter(|name| !is_file_name(name));
    let mut map = Map { name: name.unwrap_or("").to_owned(), ..Map::default() };
    for placemark in named("Placemark") {
        let about = Rc::new(described(placemark));
        placemark.children.iter().try_for_each(|shape| add_shape(&mut map, source, shape, &about))?;
    }
    if map.lines.is_empty() && map.points.is_empty() && named("NetworkLink").next().is_some() {
        return Err(source.error(text!("map-only-a-link")));
    }
    Ok(map.or_line_of_points())
}

fn add_shape(map: &mut Map, source: &Source, shape: &Element, about: &Rc<About>) -> Result<(), FileError> {
    let mut add_line = |places, is_area| map.lines.push(Line { places, is_area, about: about.clone() });
    match shape.name.as_str() {
        "LineString" | "LinearRing" => add_line(coordinates(source, shape)?, false),
        "Track" | "MultiTrack" => add_line(fixes(source, shape)?, false),
        "Polygon" => {
            for ring in shape.children_named("outerBoundaryIs").filter_map(|outer| outer.child("LinearRing")) {
                add_line(coordinates(source, ring)?, true);
            }
        }
        "Point" => {
            let places = coordinates(source, shape)?;
            map.points.extend(places.first().map(|place| Point { place: *place, about: about.clone() }));
        }
        "MultiGeometry" => shape.children.iter().try_for_each(|part| add_shape(map, source, part, about))?,
        _ => {}
    }
    Ok(())
}

/// A placemark's name, and its extended data, which is where exports from OpenStreetMap put the tags.
fn described(placemark: &Element) -> About {
    let data = placemark.children_named("ExtendedData").flat_map(Element::descendants);
    let pairs = data.filter_map(|item| match item.name.as_str() {
        "Data" => item.attribute("name").zip(item.child_text("value")),
        "SimpleData" => item.attribute("name").zip(Some(item.text.as_str())),
        _ => None,
    });
    About { tags: pairs.chain(own_name(placemark).map(|name| ("name", name))).collect(), memberships: Vec::new() }
}

/// Not the one that Google's programs give to whatever the user leaves unnamed.
fn own_name(element: &Element) -> Option<&str> {
    element.child_text("name").filter(|name| !name.is_empty() && !name.starts_with("Untitled"))
}

fn is_file_name(name: &str) -> bool {
    name.rsplit_once('.').is_some_and(|(_, ending)| ["kml", "kmz"].contains(&ending.to_lowercase().as_str()))
}

/// Blanks part the places, and commas their numbers. Files that are typed or scripted have blanks after commas too.
fn coordinates(source: &Source, shape: &Element) -> Result<Vec<Place>, FileError> {
    let Some(list) = shape.child("coordinates") else { return Ok(Vec::new()) };
    let text = list.text.split(',').map(str::trim).collect::<Vec<_>>().join(",");
    let places = text.split_whitespace().map(|numbers| place(source, list, numbers, numbers.split_terminator(',')));
    let above_ground = shape.child_text("altitudeMode") == Some("relativeToGround");
    places.map(|place| place.map(|(degrees, height_m)| (degrees, height_m.filter(|_| !above_ground)))).collect()
}

/// A recording has an element for each fix, which is empty where the fix was lost.
fn fixes(source: &Source, track: &Element) -> Result<Vec<Place>, FileError> {
    let fixes = track.descendants().filter(|element| element.name == "coord" && !element.text.is_empty());
    fixes.map(|fix| place(source, fix, &fix.text, fix.text.split([' ', ',']).filter(|it| !it.is_empty()))).collect()
}

fn place<'a>(
    source: &Source,
    within: &Element,
    written: &str,
    numbers: impl Iterator<Item = &'a str>,
) -> Result<Place, FileError> {
    let numbers: Result<Vec<f64>, _> = numbers.map(str::parse).collect();
    match numbers.as_deref() {
        Ok(&[lon, lat]) => Ok((DVec2::new(lon, lat), None)),
        Ok(&[lon, lat, height_m]) => Ok((DVec2::new(lon, lat), Some(height_m).filter(|it| it.is_finite()))),
        _ => Err(source.error_at(within.offset, text!("map-bad-coordinates", found = format!("{written:.60}")))),
    }
}
