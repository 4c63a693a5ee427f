//! What a map says of a track apart from its line: its surfaces, its pit lane and its start.
//!
//! All are given as places on the ground, as tidying changes every distance along the road.

use std::sync::Arc;

use glam::DVec2;
use rstar::RTree;
use rstar::primitives::{GeomWithData, Line};

use super::Imported;
use super::pit_road::{Beside, PitRoad, longest_run};
use crate::content::{Spec, landmarks};
use crate::language::{Text, text};
use crate::sim::track::{PitLaneSpec, Sketch, Surface, Track, TrackSpec};

/// A mark further from the road is another track's start.
const START_MARK_M: f64 = 30.0;
/// How far along the pits or a straight the line is put, which leaves room for the grid behind it.
const START_SHARE: f64 = 0.6;
const STRAIGHT_RADIUS_M: f64 = 250.0;

#[derive(Clone, Default)]
pub(super) struct Furniture {
    /// Each leg of the road, with what it is made of.
    pub paving: Vec<([DVec2; 2], Surface)>,
    /// All that the map has, whichever track they belong to.
    pub pit_roads: Arc<[PitRoad]>,
    pub start_marks: Arc<[DVec2]>,
    /// Whether the line begins where someone chose to begin it.
    pub is_start_drawn: bool,
    /// Whether nothing but the pit lane tells which way round it goes.
    pub is_direction_guessed: bool,
}

impl Furniture {
    pub fn fitted(&self, imported: Imported) -> Result<Imported, Text> {
        let Imported { spec: Spec::Track(mut track), mut notes } = imported else { return Ok(imported) };
        self.pave(&mut track);
        if !track.open {
            notes.extend(self.place_pits_and_start(&mut track));
        }
        Imported::rebuilt(track, notes)
    }

    fn pave(&self, track: &mut TrackSpec) {
        let legs = self.paving.iter().filter(|([from, to], _)| from != to);
        let legs =
            legs.map(|([from, to], surface)| GeomWithData::new(Line::new(from.to_array(), to.to_array()), *surface));
        let legs = RTree::bulk_load(legs.collect());
        let under = |position: DVec2| legs.nearest_neighbor(position.to_array()).map_or(track.surface, |leg| leg.data);
        let surfaces: Vec<Surface> = track.points.iter().map(|point| under(point.position())).collect();
        let count = |surface: &Surface| surfaces.iter().filter(|other| *other == surface).count();
        track.surface = Surface::ALL.into_iter().max_by_key(count).unwrap_or(track.surface);
        for (point, surface) in track.points.iter_mut().zip(surfaces) {
            point.surface = Some(surface).filter(|surface| *surface != track.surface);
        }
    }

    /// Returns a note if the start is a guess.
    fn place_pits_and_start(&self, track: &mut TrackSpec) -> Option<Text> {
        let mut sketch = Sketch::of(track)?;
        let mut pits = Beside::likeliest(&sketch, &self.pit_roads);
        if self.is_direction_guessed && pits.is_some_and(|pits| pits.runs_backwards) {
            landmarks::reverse(track);
            sketch = Sketch::of(track)?;
            pits = Beside::likeliest(&sketch, &self.pit_roads);
        }
        let lane = pits.and_then(|pits| pits.lanes(sketch.length_m).find(|lane| has_room_for(track, *lane)));
        track.pit_lane = lane.unwrap_or_default();
        let told_m = self.marked_start_m(&sketch).or(pits.map(|pits| pits.from_m + START_SHARE * pits.length_m));
        let guessed_m = (told_m.is_none() && !self.is_start_drawn).then(|| on_longest_straight_m(&sketch));
        landmarks::set_start(track, track.start_m + told_m.or(guessed_m)?);
        guessed_m.map(|_| text!("map-start-guessed"))
    }

    fn marked_start_m(&self, sketch: &Sketch) -> Option<f64> {
        let passes = self.start_marks.iter().map(|mark| {
            let at_m = sketch.distance_to_m(*mark);
            (at_m, sketch.position_at(at_m).distance(*mark))
        });
        passes.filter(|(_, off_m)| *off_m < START_MARK_M).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(at_m, _)| at_m)
    }
}

fn has_room_for(track: &TrackSpec, pit_lane: PitLaneSpec) -> bool {
    let built = Track::build(&TrackSpec { pit_lane, ..track.clone() }, false);
    built.is_ok_and(|built| built.warnings.iter().all(|warning| warning.cause.id() != "track-pit-lane-moved"))
}

fn on_longest_straight_m(sketch: &Sketch) -> f64 {
    let is_straight = |index: usize| sketch.sections[index].curvature_per_m.abs() * STRAIGHT_RADIUS_M < 1.0;
    let (first, count) = longest_run(sketch.sections.len(), is_straight);
    (first as f64 + START_SHARE * count as f64) * sketch.length_m / sketch.sections.len() as f64
}
