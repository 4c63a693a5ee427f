//! Matches TORCS surfaces to ours. The format has no material, only a name and some numbers.

use std::path::Path;

use super::params::Params;
use crate::base::Source;
use crate::language::{Text, text};
use crate::sim::track::Surface;

/// The one file that an entity may bring in, from the track's folder.
const SHARED_TABLE: &str = "../../../data/tracks/surfaces.xml";

/// The first of these words that a name contains decides. Edges such as `tar-grass` are named for both halves.
const WORDS: [(&str, Surface); 14] = [
    ("snow", Surface::Snow),
    ("dirt", Surface::Dirt),
    ("mud", Surface::Dirt),
    ("cobble", Surface::Cobbles),
    ("conc", Surface::Concrete),
    ("grass", Surface::Grass),
    ("gravel", Surface::Gravel),
    ("sand", Surface::Sand),
    ("asphalt", Surface::Asphalt),
    ("road", Surface::Asphalt),
    ("tar", Surface::Asphalt),
    ("pit", Surface::Asphalt),
    ("curb", Surface::Kerb),
    ("kerb", Surface::Kerb),
];
/// TORCS asphalt has 1.2, dirt 0.9 and grass 0.4.
const PAVED_FRICTION: f64 = 1.0;
const DIRT_FRICTION: f64 = 0.7;

pub(super) struct Surfaces<'a> {
    own: Option<&'a Params>,
    shared: Params,
}

impl<'a> Surfaces<'a> {
    pub fn new(source: &Source, track: &'a Params, folder: &Path, notes: &mut Vec<Text>) -> Self {
        let mut shared = Params::default();
        if source.text.contains("&default-surfaces;") {
            match read_shared(folder) {
                Some(table) => shared = table,
                None => notes.push(text!("torcs-surfaces-unread", file = SHARED_TABLE)),
            }
        }
        Self { own: track.section("Surfaces/List").or(track.section("Surfaces")), shared }
    }

    /// A surface for the road itself, which is never grass or sand, whatever its texture is called.
    pub fn road(&self, name: &str) -> Surface {
        match self.verge(name) {
            Surface::Grass | Surface::Gravel | Surface::Sand => Surface::Dirt,
            surface => surface,
        }
    }

    pub fn verge(&self, name: &str) -> Surface {
        let entry = self.own.into_iter().chain([&self.shared]).find_map(|table| table.section(name));
        let lower = name.to_lowercase();
        let named = WORDS.iter().find(|(word, _)| lower.contains(word)).map(|(_, surface)| *surface);
        match (named, entry.and_then(|entry| entry.number("friction"))) {
            (Some(Surface::Grass | Surface::Gravel | Surface::Sand) | None, Some(PAVED_FRICTION..)) => Surface::Asphalt,
            (Some(surface), _) => surface,
            (None, Some(DIRT_FRICTION..)) => Surface::Dirt,
            (None, Some(_)) => Surface::Grass,
            (None, None) => Surface::Asphalt,
        }
    }
}

/// The file is a run of sections with no root, so it is given one.
fn read_shared(folder: &Path) -> Option<Params> {
    let fragment = Source::read(&folder.join(SHARED_TABLE)).ok()?;
    let sections = fragment.text.split_once("?>").map_or(fragment.text.as_str(), |(_, rest)| rest);
    Params::parse(&Source::new(&fragment.name, format!("<params>{sections}</params>"))).ok()
}
