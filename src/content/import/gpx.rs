//! The tracks, routes or waypoints of a GPX file.

use glam::DVec2;
use roxmltree::Node;

use super::globe::{self, Piece};
use super::{Imported, xml};
use crate::base::{FileError, Source};
use crate::language::text;

pub(super) fn import(source: &Source) -> Result<Imported, FileError> {
    globe::import(xml::read(source, |root| pieces(source, root))?).map_err(|cause| source.error(cause))
}

fn pieces(source: &Source, root: Node) -> Result<Vec<Piece>, FileError> {
    if !root.has_tag_name("gpx") {
        return Err(source.error_at(root.range().start, text!("gpx-wrong-root")));
    }
    let mut pieces = Vec::new();
    for (line_tag, point_tag) in [("trk", "trkpt"), ("rte", "rtept")] {
        for line in root.children().filter(|node| node.has_tag_name(line_tag)) {
            pieces.push(piece(source, line, point_tag)?);
        }
    }
    if pieces.is_empty() {
        pieces.push(piece(source, root, "wpt")?);
    }
    Ok(pieces)
}

fn piece(source: &Source, line: Node, point_tag: &str) -> Result<Piece, FileError> {
    let place = |point: Node| {
        let degrees = |name: &str, most: f64| {
            let value = point.attribute(name).and_then(number).filter(|value| value.abs() <= most);
            value
                .ok_or_else(|| source.error_at(point.range().start, text!("gpx-bad-degrees", name = name, most = most)))
        };
        Ok((DVec2::new(degrees("lon", 180.0)?, degrees("lat", 90.0)?), child_text(point, "ele").and_then(number)))
    };
    let places = line.descendants().filter(|node| node.has_tag_name(point_tag)).map(place).collect::<Result<_, _>>()?;
    Ok(Piece { name: child_text(line, "name").unwrap_or("").to_owned(), width_m: None, places })
}

fn child_text<'a>(node: Node<'a, '_>, tag: &str) -> Option<&'a str> {
    node.children().find(|child| child.has_tag_name(tag))?.text()
}

fn number(text: &str) -> Option<f64> {
    text.trim().parse().ok()
}
