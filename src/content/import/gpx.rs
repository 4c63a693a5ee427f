//! The tracks, routes or waypoints of a GPX file.

use glam::DVec2;

use super::globe::{Atlas, Place};
use super::options::ImportOptions;
use super::recording::{self, Recorded};
use super::survey::Survey;
use super::xml::{self, Element};
use crate::base::{FileError, Source};
use crate::language::text;

/// Each kind of line, and its points. Garmin's routes give the road between their few points as `rpt`.
const LINES: [(&str, &[&str]); 2] = [("trk", &["trkpt"]), ("rte", &["rtept", "rpt"])];
const DEGREES: [(&str, f64); 2] = [("lon", 180.0), ("lat", 90.0)];

pub(super) fn survey(source: &Source, options: &ImportOptions) -> Result<Survey, FileError> {
    let root = xml::parse(source)?;
    if root.name != "gpx" {
        return Err(source.error_at(root.offset, text!("gpx-wrong-root")));
    }
    let mut lines: Vec<(&Element, Vec<&Element>)> = Vec::new();
    for (line_tag, point_tags) in LINES {
        lines.extend(root.children_named(line_tag).map(|line| (line, points(line, point_tags))));
    }
    if lines.iter().all(|(_, points)| points.is_empty()) {
        lines = vec![(&root, points(&root, &["wpt"]))];
    }
    require_degrees(source, &lines.iter().flat_map(|(_, points)| points).copied().collect::<Vec<_>>())?;

    let title = root.child("metadata").unwrap_or(&root).child_text("name").unwrap_or("");
    let mut atlas = Atlas::new(options.scale());
    let recorded = lines.into_iter().map(|(line, points)| {
        let name = line.child_text("name").filter(|name| !name.is_empty()).unwrap_or(title);
        Recorded::on_globe(name, points.into_iter().map(place).collect(), &mut atlas)
    });
    let recorded = recorded.collect::<Result<_, _>>();
    recorded.and_then(|recorded| recording::survey(recorded, options)).map_err(|cause| source.error(cause))
}

fn points<'a>(line: &'a Element, tags: &[&str]) -> Vec<&'a Element> {
    line.descendants().filter(|element| tags.contains(&element.name.as_str())).collect()
}

/// A few points that can't be read are lost fixes. Where most can't, the first is shown.
fn require_degrees(source: &Source, points: &[&Element]) -> Result<(), FileError> {
    let fault = |point: &&Element| Some((point.offset, DEGREES.into_iter().find(|it| degrees(point, *it).is_none())?));
    match points.iter().find_map(fault) {
        Some((offset, (name, most))) if 2 * points.iter().filter_map(fault).count() > points.len() => {
            Err(source.error_at(offset, text!("gpx-bad-degrees", name = name, most = most)))
        }
        _ => Ok(()),
    }
}

/// A lost fix is NaN.
fn place(point: &Element) -> Place {
    let has_fix = point.child_text("fix") != Some("none");
    let position = DEGREES.map(|axis| degrees(point, axis).filter(|_| has_fix).unwrap_or(f64::NAN));
    (DVec2::from_array(position), point.child_text("ele").and_then(number))
}

fn degrees(point: &Element, (name, most): (&str, f64)) -> Option<f64> {
    point.attribute(name).and_then(number).filter(|value| value.abs() <= most)
}

/// Some apps write the decimal comma of the phone's language.
fn number(text: &str) -> Option<f64> {
    text.trim().replace(',', ".").parse().ok()
}
