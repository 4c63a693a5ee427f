//! A map laid flat, in metres, with what its tags mean worked out.

use std::collections::BTreeMap;

use glam::DVec2;

use super::features::{Line, Map, Tags};
use super::purpose::{self, Purpose};
use crate::content::import::fixes;
use crate::content::import::globe::Atlas;
use crate::content::import::polyline::{Polyline, Vertex, median};
use crate::language::Text;
use crate::sim::track::Surface;

pub(super) struct Sheet {
    pub name: String,
    pub ways: Vec<Way>,
    pub circuits: Vec<Circuit>,
    pub venues: Vec<Venue>,
    /// Where the map marks a start line.
    pub starts: Vec<DVec2>,
    /// What the user had in the middle of the screen.
    pub centre: DVec2,
}

pub(super) struct Way {
    /// Its place among the sheet's ways.
    pub index: usize,
    /// Two or more, and not all in one place.
    pub vertices: Vec<Vertex>,
    pub length_m: f64,
    pub purpose: Purpose,
    /// A street without a name goes by its number.
    pub name: String,
    pub flow: Flow,
    pub is_roundabout: bool,
    pub is_side_road: bool,
    pub width_m: Option<f64>,
    pub surface: Surface,
    /// On the fixes that were dropped from it.
    pub note: Option<Text>,
}

/// Which way a line may be driven, as against the order of its vertices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Flow {
    Either,
    Along,
    Against,
}

/// One layout, as the map itself lists it.
#[derive(Default)]
pub(super) struct Circuit {
    pub name: String,
    pub is_for_karts: bool,
    /// By the way's index.
    pub lap: BTreeMap<usize, Flow>,
    pub pit_ways: Vec<usize>,
}

/// The named grounds of a track.
pub(super) struct Venue {
    pub name: String,
    pub is_for_karts: bool,
    pub bounds: Bounds,
}

#[derive(Clone, Copy)]
pub(super) struct Bounds {
    low: DVec2,
    high: DVec2,
}

impl Bounds {
    pub fn of<'a>(vertices: impl IntoIterator<Item = &'a Vertex>) -> Self {
        let empty = Self { low: DVec2::INFINITY, high: DVec2::NEG_INFINITY };
        let grown = |bounds: Self, at: DVec2| Self { low: bounds.low.min(at), high: bounds.high.max(at) };
        vertices.into_iter().map(Vertex::flat).fold(empty, grown)
    }

    pub fn centre(&self) -> DVec2 {
        self.low.midpoint(self.high)
    }

    pub fn holds(&self, other: &Self, margin_m: f64) -> bool {
        self.distance_m(other.low).max(self.distance_m(other.high)) <= margin_m
    }

    /// Zero within them.
    pub fn distance_m(&self, position: DVec2) -> f64 {
        position.max(self.low).min(self.high).distance(position)
    }
}

impl Sheet {
    pub fn of(map: Map, scale: f64) -> Result<Self, Text> {
        let mut atlas = Atlas::new(scale);
        let mut sheet = Self {
            name: map.name,
            ways: Vec::new(),
            circuits: Vec::new(),
            venues: Vec::new(),
            starts: Vec::new(),
            centre: DVec2::ZERO,
        };
        let mut circuit_indices = BTreeMap::new();
        for mut line in map.lines {
            let purpose = purpose::purpose(&line);
            let note = if purpose == Purpose::Drawn { fixes::drop_bad(&mut line.places) } else { None };
            let vertices = atlas.flatten(&line.places)?;
            if vertices.windows(2).any(|leg| leg[0].flat() != leg[1].flat()) {
                sheet.add_venue(&line.about.tags, &vertices);
                let way = Way { note, ..Way::new(sheet.ways.len(), vertices, purpose, &line.about.tags) };
                sheet.add_to_circuits(&line, &way, &mut circuit_indices);
                sheet.ways.push(way);
            }
        }
        for point in &map.points {
            let is_start = purpose::marks_the_start(&point.about);
            if is_start || purpose::is_venue(&point.about.tags) {
                let at = atlas.flatten(&[point.place])?;
                sheet.add_venue(&point.about.tags, &at);
                sheet.starts.extend(is_start.then(|| at[0].flat()));
            }
        }
        let given = map.centre.and_then(|degrees| atlas.flatten(&[(degrees, None)]).ok());
        sheet.centre = given.map_or_else(|| sheet.middle_of_ways(), |centre| centre[0].flat());
        Ok(sheet)
    }

    pub fn ways_for<'a>(&'a self, purposes: &[Purpose]) -> impl Iterator<Item = &'a Way> {
        self.ways.iter().filter(|way| purposes.contains(&way.purpose))
    }

    /// The median, as a few ways run far out of any export.
    fn middle_of_ways(&self) -> DVec2 {
        let centres = || self.ways.iter().map(|way| Bounds::of(&way.vertices).centre());
        DVec2::new(median(centres().map(|centre| centre.x)), median(centres().map(|centre| centre.y)))
    }

    fn add_venue(&mut self, tags: &Tags, vertices: &[Vertex]) {
        if purpose::is_venue(tags) {
            let is_for_karts = purpose::is_for_karts(tags);
            self.venues.push(Venue { name: tags.name().to_owned(), is_for_karts, bounds: Bounds::of(vertices) });
        }
    }

    fn add_to_circuits(&mut self, line: &Line, way: &Way, indices: &mut BTreeMap<String, usize>) {
        for membership in line.about.memberships.iter().filter(|membership| purpose::is_circuit(&membership.tags)) {
            let index = *indices.entry(membership.relation.clone()).or_insert_with(|| {
                let name = membership.tags.name().to_owned();
                let is_for_karts = purpose::is_for_karts(&membership.tags);
                self.circuits.push(Circuit { name, is_for_karts, ..Circuit::default() });
                self.circuits.len() - 1
            });
            let circuit = &mut self.circuits[index];
            let flow = match (membership.role.as_str(), way.purpose) {
                ("forward", _) => Flow::Along,
                ("backward", _) => Flow::Against,
                // A race through a town takes no notice of its one-way streets.
                (_, Purpose::Street | Purpose::Lane) => Flow::Either,
                _ => way.flow,
            };
            match way.purpose {
                Purpose::Pit => circuit.pit_ways.push(way.index),
                Purpose::Other | Purpose::Outline => {}
                _ => circuit.lap.extend(purpose::is_road_role(&membership.role).then_some((way.index, flow))),
            }
        }
    }
}

impl Way {
    pub fn ends(&self) -> [&Vertex; 2] {
        [&self.vertices[0], &self.vertices[self.vertices.len() - 1]]
    }

    pub fn is_ring(&self) -> bool {
        let [first, last] = self.ends();
        first.flat() == last.flat()
    }

    fn new(index: usize, vertices: Vec<Vertex>, purpose: Purpose, tags: &Tags) -> Self {
        let is_roundabout = ["roundabout", "circular"].contains(&tags.get("junction"));
        let flow = match tags.get("oneway") {
            "yes" | "true" | "1" => Flow::Along,
            "-1" | "reverse" => Flow::Against,
            "" if is_roundabout || tags.get("highway") == "motorway" => Flow::Along,
            _ => Flow::Either,
        };
        let is_public = matches!(purpose, Purpose::Street | Purpose::Lane);
        let name = if is_public && tags.name().is_empty() { tags.get("ref") } else { tags.name() };
        Self {
            index,
            length_m: Polyline::new(&vertices).length_m(),
            vertices,
            purpose,
            name: name.to_owned(),
            flow,
            is_roundabout,
            is_side_road: !is_public && purpose::is_side_road(tags),
            width_m: purpose::width_m(tags),
            surface: purpose::surface(tags),
            note: None,
        }
    }
}
