//! What a cell of a header says that its column holds.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Column {
    Place(Line, Axis),
    /// From the centre line to the right edge.
    Right,
    Left,
    Width,
    Bank,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Line {
    Centre,
    LeftEdge,
    RightEdge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Axis {
    X,
    Y,
    /// The height, unless `Y` turns out to be.
    Z,
    Longitude,
    Latitude,
    Height,
}

const AXES: [(Axis, &[&str]); 6] = [
    (Axis::Longitude, &["lon", "lng", "long", "longitude"]),
    (Axis::Latitude, &["lat", "latitude"]),
    (Axis::X, &["x", "xm", "east", "easting"]),
    (Axis::Y, &["y", "ym", "north", "northing"]),
    (Axis::Z, &["z", "zm"]),
    (Axis::Height, &["height", "ele", "elevation", "alt", "altitude"]),
];
const RIGHT: &[&str] = &["right", "wr"];
const LEFT: &[&str] = &["left", "wl"];
/// Which side each is on is told from its points.
const EDGES: [(Line, &[&str]); 2] =
    [(Line::LeftEdge, &["left", "inner", "inside"]), (Line::RightEdge, &["right", "outer", "outside"])];
const OTHERS: [(Column, &[&str]); 2] =
    [(Column::Width, &["width", "w"]), (Column::Bank, &["bank", "banking", "superelevation", "crossfall", "camber"])];
const METRES_PER_UNIT: [(&str, f64); 6] =
    [("km", 1e3), ("cm", 1e-2), ("mm", 1e-3), ("ft", 0.3048), ("feet", 0.3048), ("yd", 0.9144)];
/// Words that say nothing about what a column holds.
const FILLER: [&str; 8] = ["m", "metres", "meters", "deg", "degrees", "gps", "pos", "position"];
/// A data logger's channels, which are about the car and not the road.
const OF_THE_CAR: [&str; 22] = [
    "acc",
    "accel",
    "acceleration",
    "brake",
    "damper",
    "fl",
    "fr",
    "front",
    "g",
    "gyro",
    "quat",
    "rear",
    "ride",
    "rl",
    "rr",
    "speed",
    "susp",
    "tire",
    "tyre",
    "vel",
    "velocity",
    "wheel",
];

pub(super) struct Named {
    pub column: Column,
    pub index: usize,
    /// As errors show it.
    pub name: String,
    pub metres_per_unit: f64,
    /// How many other words its name has. They make `x_normal` a worse match than `x`.
    pub extra_words: usize,
}

impl Named {
    pub fn of(index: usize, name: &str) -> Option<Self> {
        let words = words(name);
        let has_any = |known: &[&str]| words.iter().any(|word| known.contains(&word.as_str()));
        if has_any(&OF_THE_CAR) {
            return None;
        }
        let axis = AXES.iter().find(|(_, known)| has_any(known));
        let edge = EDGES.iter().find(|(_, known)| has_any(known));
        let (column, known) = match (axis, edge) {
            (Some((axis, known)), _) => (Column::Place(edge.map_or(Line::Centre, |edge| edge.0), *axis), *known),
            _ if has_any(RIGHT) => (Column::Right, RIGHT),
            _ if has_any(LEFT) => (Column::Left, LEFT),
            _ => *OTHERS.iter().find(|(_, known)| has_any(known))?,
        };
        let unit = METRES_PER_UNIT.iter().find(|(unit, _)| has_any(&[unit]));
        let is_expected =
            |word: &str| known.contains(&word) || FILLER.contains(&word) || unit.is_some_and(|unit| unit.0 == word);
        Some(Self {
            column,
            index,
            name: quoted(name),
            metres_per_unit: unit.map_or(1.0, |unit| unit.1),
            extra_words: words.iter().filter(|word| !is_expected(word)).count(),
        })
    }
}

pub(super) fn quoted(name: &str) -> String {
    format!("`{:.40}`", name.trim_start_matches(['#', ' ']))
}

/// A name's words, in lower case. `pos_x`, `Pos X` and `posX` all give `pos` and `x`.
pub(super) fn words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut after_lower_case = false;
    for letter in name.chars() {
        spaced.extend((after_lower_case && letter.is_uppercase()).then_some(' '));
        spaced.extend(letter.to_lowercase());
        after_lower_case = letter.is_lowercase();
    }
    spaced.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}
