//! A map as its file gives it, whatever the format: lines and points in degrees, with tags.

use std::collections::BTreeMap;
use std::rc::Rc;

use glam::DVec2;

use crate::content::import::globe::Place;

#[derive(Default)]
pub(in crate::content::import) struct Map {
    /// The document's own, if it has one.
    pub(super) name: String,
    pub(super) lines: Vec<Line>,
    pub(super) points: Vec<Point>,
    /// The middle of the area that was exported.
    pub(super) centre: Option<DVec2>,
}

#[derive(Default)]
pub(super) struct Line {
    pub places: Vec<Place>,
    /// Whether the file calls it a polygon.
    pub is_area: bool,
    pub about: Rc<About>,
}

pub(super) struct Point {
    pub place: Place,
    pub about: Rc<About>,
}

/// All that a file says of a line or a point, but for where it lies.
#[derive(Clone, Default)]
pub(super) struct About {
    pub tags: Tags,
    pub memberships: Vec<Membership>,
}

/// A part played in one of OpenStreetMap's relations, such as a circuit or a forest.
#[derive(Clone)]
pub(super) struct Membership {
    /// Tells the relation from the map's others.
    pub relation: String,
    pub role: String,
    pub tags: Rc<Tags>,
}

/// Keys are in lower case.
#[derive(Clone, Default)]
pub(super) struct Tags(BTreeMap<String, String>);

impl Tags {
    /// Empty where there is no such tag.
    pub fn get(&self, key: &str) -> &str {
        self.0.get(key).map_or("", String::as_str)
    }

    pub fn has(&self, key: &str) -> bool {
        !matches!(self.get(key), "" | "no")
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Of the first of these keys that has a value.
    pub fn first_of(&self, keys: &[&str]) -> &str {
        keys.iter().map(|key| self.get(key)).find(|value| !value.is_empty()).unwrap_or("")
    }

    pub fn name(&self) -> &str {
        self.first_of(&["name", "title", "name:en"])
    }
}

impl<Key: AsRef<str>, Value: AsRef<str>> FromIterator<(Key, Value)> for Tags {
    fn from_iter<Pairs: IntoIterator<Item = (Key, Value)>>(pairs: Pairs) -> Self {
        /// OpenStreetMap's own limit. It keeps the work on each name small.
        const MAX_LETTERS: usize = 255;
        let short = |value: &str| value.trim().chars().take(MAX_LETTERS).collect();
        Self(pairs.into_iter().map(|(key, value)| (key.as_ref().to_lowercase(), short(value.as_ref()))).collect())
    }
}

impl Map {
    /// Single points are the road only in a file without lines. Otherwise they mark things beside it.
    pub(super) fn or_line_of_points(mut self) -> Self {
        if self.lines.is_empty() {
            let places = self.points.drain(..).map(|point| point.place).collect();
            self.lines.push(Line { places, ..Line::default() });
        }
        self
    }
}
