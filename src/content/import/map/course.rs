//! One circuit or stage that a map offers, before it is ranked and named.

use std::collections::BTreeMap;

use glam::DVec2;

use super::graph::{Graph, Leg, Step, reverse};
use super::loops::{Loop, merit_m};
use super::sheet::Way;
use crate::content::import::polyline::Vertex;
use crate::content::import::recording;
use crate::content::import::trace::Trace;
use crate::language::{Text, text};
use crate::sim::track::Surface;
use crate::sim::track::validate::{STAGE_WIDTH_M, WIDTH_M};

/// A stage must be three times as long as a circuit to be the likelier.
const STAGE_WEIGHT: f64 = 1.0 / 3.0;
/// What each metre between a line's ends counts against joining them.
const JOINING_DOUBT: f64 = 4.0;
/// A shorter gap is a slip of the pen, and not worth a note.
const NOTED_GAP_M: f64 = 3.0;
/// Where this much of a lap was drawn in one direction, that is the direction of the race.
const DRAWN_ONE_WAY_SHARE: f64 = 0.9;

#[derive(Clone)]
pub(super) struct Course<'a> {
    pub trace: Trace,
    /// The line in which the trace was found, if that is not the trace itself.
    line: Option<Trace>,
    /// Each way that it follows, and for how far.
    pub parts: Vec<(&'a Way, f64)>,
    pub paving: Vec<([DVec2; 2], Surface)>,
    /// Its length, less whatever makes it less likely to be what the user wants.
    pub merit_m: f64,
    /// Where the map gives one to this very course.
    pub name: Option<&'a str>,
    pub is_direction_guessed: bool,
}

impl<'a> Course<'a> {
    /// A whole way, as a stage.
    pub fn along(way: &'a Way) -> Self {
        let legs = way.vertices.windows(2).map(|ends| ([ends[0], ends[1]], way));
        Self::of_legs(&legs.collect::<Vec<_>>(), vec![(way, way.length_m)], true, Vec::new())
    }

    pub fn lap(graph: &Graph<'a>, lap: Loop) -> Self {
        Self { merit_m: lap.merit_m, ..Self::through(graph, lap.steps, false) }
    }

    pub fn road(graph: &Graph<'a>, steps: &[Step]) -> Self {
        let course = Self::through(graph, steps.to_vec(), true);
        let doubt_m = steps.iter().map(|step| graph.stretches[step.stretch].doubt_m).sum();
        Self { merit_m: STAGE_WEIGHT * merit_m(course.length_m(), doubt_m), ..course }
    }

    /// It runs as its one-way roads do, or else as most of it was drawn.
    fn through(graph: &Graph<'a>, mut steps: Vec<Step>, open: bool) -> Self {
        let legs_of = |steps: &[Step]| steps.iter().flat_map(|step| graph.legs(*step)).collect::<Vec<Leg>>();
        let against_m: f64 = steps.iter().map(|step| graph.wrong_way_m(*step)).sum();
        let with_m: f64 = steps.iter().map(|step| graph.wrong_way_m(step.reversed())).sum();
        let along_m: f64 = legs_of(&steps).iter().filter(|leg| leg.is_along).map(Leg::length_m).sum();
        let along_share = along_m / graph.route_length_m(&steps);
        let has_one_way = against_m + with_m > 0.0;
        let is_backwards = if has_one_way { against_m > with_m } else { along_share < 0.5 };
        if is_backwards {
            reverse(&mut steps);
        }

        let legs = legs_of(&steps);
        let (gaps, roads): (Vec<Leg>, Vec<Leg>) = legs.iter().partition(|leg| graph.strands[leg.strand].is_gap);
        let mut parts = BTreeMap::new();
        for leg in roads {
            let way = graph.strands[leg.strand].way;
            parts.entry(way.index).or_insert((way, 0.0)).1 += leg.length_m();
        }
        let wrong_way_m = against_m.min(with_m);
        let wrong_way = (wrong_way_m > 0.0).then(|| text!("map-wrong-way", length_m = format!("{wrong_way_m:.0}")));
        let notes = gap_note(&gaps).into_iter().chain(wrong_way).collect();
        let legs: Vec<_> = legs.iter().map(|leg| (leg.ends, graph.strands[leg.strand].way)).collect();
        Self {
            is_direction_guessed: !has_one_way && along_share.max(1.0 - along_share) < DRAWN_ONE_WAY_SHARE,
            ..Self::of_legs(&legs, parts.into_values().collect(), open, notes)
        }
    }

    fn of_legs(legs: &[([Vertex; 2], &Way)], parts: Vec<(&'a Way, f64)>, open: bool, mut notes: Vec<Text>) -> Self {
        notes.extend(parts.iter().find_map(|(way, _)| way.note.clone()));
        let widths_m = if open { STAGE_WIDTH_M } else { WIDTH_M };
        let width_of = |way: &Way| way.width_m.filter(|width_m| widths_m.contains(width_m));
        let usual_m = usual_width_m(&parts, width_of);
        if let Some(width_m) = usual_width_m(&parts, |way| way.width_m).filter(|_| usual_m.is_none()) {
            notes.push(text!("import-width-left-out", width_m = format!("{width_m:?}")));
        }
        let ends =
            legs.iter().take(1).map(|(ends, way)| (ends[0], way)).chain(legs.iter().map(|(ends, way)| (ends[1], way)));
        let vertices = ends.map(|(vertex, way)| {
            let width_m = usual_m.map_or(0.0, |usual_m| width_of(way).unwrap_or(usual_m));
            Vertex { sides_m: DVec2::splat(width_m / 2.0), ..vertex }
        });
        let trace = Trace { open, has_widths: usual_m.is_some(), ..Trace::new(vertices.collect(), notes) };
        let paving = legs.iter().map(|(ends, way)| (ends.map(|end| end.flat()), way.surface)).collect();
        let merit_m = STAGE_WEIGHT * trace.length_m();
        Self { trace, line: None, parts, paving, merit_m, name: None, is_direction_guessed: false }
    }

    pub fn length_m(&self) -> f64 {
        self.trace.length_m()
    }

    /// How far it follows the ways for which `holds`.
    pub fn metres_on(&self, holds: impl Fn(&Way) -> bool) -> f64 {
        self.parts.iter().filter(|(way, _)| holds(way)).map(|(_, length_m)| length_m).sum()
    }

    /// Whether the map's own ways come round to their start.
    pub fn is_mapped_lap(&self) -> bool {
        !self.trace.open && self.line.is_none()
    }

    pub fn named(self, name: &'a str) -> Self {
        Self { name: Some(name).filter(|name| !name.is_empty()), ..self }
    }

    pub fn weighed(self, weight: f64) -> Self {
        Self { merit_m: self.merit_m * weight, ..self }
    }

    /// What a stage turns out to be when it is read as a recording is: perhaps laps, or a circuit with a gap in it.
    /// The likeliest is first.
    pub fn readings(self) -> Vec<Self> {
        let line_m = self.length_m();
        let gap_m = self.trace.gap_m();
        let mut best_m = f64::INFINITY;
        let read = |trace: Trace| {
            let found_m = trace.length_m();
            let is_joined = found_m > line_m;
            let as_lap_m = merit_m(found_m, if is_joined { JOINING_DOUBT * gap_m } else { 0.0 });
            best_m = best_m.min(self.merit_m / line_m * if trace.open { found_m } else { as_lap_m / STAGE_WEIGHT });
            Self { trace, line: Some(self.trace.clone()), merit_m: best_m, ..self.clone() }
        };
        recording::traces(self.trace.clone(), None).into_iter().map(read).collect()
    }

    pub fn likeliest_reading(self) -> Option<Self> {
        self.readings().into_iter().next()
    }

    /// As a stage or as a circuit, whichever it was.
    pub fn made_open(mut self, open: bool) -> Self {
        if self.trace.open != open {
            let line = self.line.take().unwrap_or_else(|| self.trace.clone());
            self.trace = recording::traces(line, Some(open)).into_iter().next().unwrap_or(self.trace);
        }
        self
    }
}

fn gap_note(gaps: &[Leg]) -> Option<Text> {
    let gaps_m: Vec<f64> = gaps.iter().map(Leg::length_m).filter(|gap_m| *gap_m >= NOTED_GAP_M).collect();
    let widest_m = gaps_m.iter().copied().reduce(f64::max)?;
    Some(text!("map-gaps-joined", count = gaps_m.len(), gap_m = format!("{widest_m:.0}")))
}

/// The width of the longest part that has one, if at least half of the course has.
fn usual_width_m(parts: &[(&Way, f64)], width_of: impl Fn(&Way) -> Option<f64>) -> Option<f64> {
    let (known, unknown): (Vec<&(&Way, f64)>, Vec<_>) = parts.iter().partition(|(way, _)| width_of(way).is_some());
    let total_m = |parts: &[&(&Way, f64)]| parts.iter().map(|(_, length_m)| length_m).sum::<f64>();
    let longest = known.iter().max_by(|a, b| a.1.total_cmp(&b.1))?;
    width_of(longest.0).filter(|_| total_m(&known) >= total_m(&unknown))
}
