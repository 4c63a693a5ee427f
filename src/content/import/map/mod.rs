//! Finds circuits and stages in a map.
//!
//! `read` gives a `Map` of tagged lines, and `sheet` lays them flat as ways, each with its `purpose`. Ways of one kind
//! become a `graph`, once `gaps` has bridged them, and `loops` and `roads` find routes through it. `racing`, `drawn`
//! and `streets` each turn one kind of way into courses, and `choose` ranks those and gives them their names and pits.

mod choose;
mod course;
mod drawn;
mod features;
mod gaps;
mod graph;
mod loops;
mod naming;
mod pits;
mod purpose;
mod racing;
mod read;
mod roads;
mod sheet;
mod strand;
mod streets;
mod way_home;

pub(super) use choose::survey;
pub(super) use read::{is_osm, json, kml, osm};
