//! Strands as junctions, and the stretches between them.
//!
//! Strands meet wherever they share a vertex. Where they only cross, one is on a bridge.

use std::collections::{BTreeMap, BTreeSet};

use glam::DVec2;

use super::sheet::{Flow, Way};
use super::strand::{Strand, place_key, setting_out};
use crate::content::import::polyline::Vertex;

/// No real junction has more, and the searches take the square of this.
const MAX_ROADS_AT_JUNCTION: usize = 16;

pub(super) struct Graph<'a> {
    pub strands: Vec<Strand<'a>>,
    pub stretches: Vec<Stretch>,
    /// For each junction, the steps that leave it. A dead end is a junction too.
    pub exits: Vec<Vec<Step>>,
}

/// From one junction to the next. Pairs are for driving it forwards, and backwards.
pub(super) struct Stretch {
    starts: [usize; 2],
    headings: [DVec2; 2],
    /// How much of it is one-way in the other direction.
    wrong_way_m: [f64; 2],
    legs: Vec<Leg>,
    pub length_m: f64,
    pub doubt_m: f64,
}

/// From one vertex to the next.
#[derive(Clone, Copy)]
pub(super) struct Leg {
    pub ends: [Vertex; 2],
    pub strand: usize,
    /// Whether it runs as its strand was drawn.
    pub is_along: bool,
}

/// A stretch, driven one way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Step {
    pub stretch: usize,
    pub is_backwards: bool,
}

impl Step {
    pub fn forwards(stretch: usize) -> Self {
        Self { stretch, is_backwards: false }
    }

    pub fn reversed(self) -> Self {
        Self { is_backwards: !self.is_backwards, ..self }
    }

    fn side(self) -> usize {
        usize::from(self.is_backwards)
    }
}

pub(super) fn reverse(steps: &mut [Step]) {
    steps.reverse();
    steps.iter_mut().for_each(|step| *step = step.reversed());
}

impl Leg {
    pub fn length_m(&self) -> f64 {
        self.ends[0].distance_m(&self.ends[1])
    }

    fn reversed_if(self, is_backwards: bool) -> Self {
        if is_backwards { Self { ends: [self.ends[1], self.ends[0]], is_along: !self.is_along, ..self } } else { self }
    }
}

impl<'a> Graph<'a> {
    pub fn of(strands: Vec<Strand<'a>>) -> Self {
        let mesh = Mesh::of(&strands);
        let mut graph = Self { strands, stretches: Vec::new(), exits: Vec::new() };
        let mut is_taken = vec![false; mesh.legs.len()];
        let mut junctions = BTreeMap::new();
        let places = 0..mesh.exits.len();
        // What is left after the forks and dead ends is rings, which may start anywhere.
        for place in places.clone().filter(|place| mesh.exits[*place].len() != 2).chain(places) {
            for &exit in &mesh.exits[place] {
                if !is_taken[exit.stretch] {
                    let (legs, end) = mesh.follow(exit, &mut is_taken);
                    let starts = [place, end].map(|place| {
                        let next = junctions.len();
                        *junctions.entry(place).or_insert(next)
                    });
                    graph.exits.resize(junctions.len(), Vec::new());
                    graph.add(starts, legs);
                }
            }
        }
        graph
    }

    fn add(&mut self, starts: [usize; 2], legs: Vec<Leg>) {
        let step = Step::forwards(self.stretches.len());
        self.exits[starts[0]].push(step);
        self.exits[starts[1]].push(step.reversed());
        let total_m = |weight: &dyn Fn(&Leg, &Strand) -> f64| {
            legs.iter().map(|leg| leg.length_m() * weight(leg, &self.strands[leg.strand])).sum()
        };
        let is_wrong_way = |leg: &Leg, strand: &Strand, is_backwards: bool| {
            strand.flow == if leg.is_along == is_backwards { Flow::Along } else { Flow::Against }
        };
        let vertices = || legs.iter().flat_map(|leg| &leg.ends);
        let stretch = Stretch {
            starts,
            headings: [setting_out(vertices()), setting_out(vertices().rev())],
            wrong_way_m: [false, true].map(|back| total_m(&|leg, strand| is_wrong_way(leg, strand, back).into())),
            length_m: total_m(&|_, _| 1.0),
            doubt_m: total_m(&|_, strand| strand.doubt),
            legs,
        };
        self.stretches.push(stretch);
    }

    pub fn start(&self, step: Step) -> usize {
        self.stretches[step.stretch].starts[step.side()]
    }

    pub fn end(&self, step: Step) -> usize {
        self.start(step.reversed())
    }

    pub fn leaving(&self, step: Step) -> DVec2 {
        self.stretches[step.stretch].headings[step.side()]
    }

    pub fn arriving(&self, step: Step) -> DVec2 {
        -self.leaving(step.reversed())
    }

    pub fn length_m(&self, step: Step) -> f64 {
        self.stretches[step.stretch].length_m
    }

    pub fn route_length_m(&self, steps: &[Step]) -> f64 {
        steps.iter().map(|step| self.length_m(*step)).sum()
    }

    pub fn wrong_way_m(&self, step: Step) -> f64 {
        self.stretches[step.stretch].wrong_way_m[step.side()]
    }

    pub fn is_loop(&self, steps: &[Step]) -> bool {
        steps.first().zip(steps.last()).is_some_and(|(first, last)| self.start(*first) == self.end(*last))
    }

    /// The one that a step sets out on.
    pub fn way(&self, step: Step) -> &'a Way {
        let legs = &self.stretches[step.stretch].legs;
        self.strands[legs[if step.is_backwards { legs.len() - 1 } else { 0 }].strand].way
    }

    /// In driving order.
    pub fn legs(&self, step: Step) -> impl Iterator<Item = Leg> {
        let legs = &self.stretches[step.stretch].legs;
        let leg = move |index: usize| legs[if step.is_backwards { legs.len() - 1 - index } else { index }];
        (0..legs.len()).map(move |index| leg(index).reversed_if(step.is_backwards))
    }

    /// The stretches' numbers.
    pub fn longest_first(&self) -> Vec<usize> {
        let mut order: Vec<usize> = (0..self.stretches.len()).collect();
        order.sort_by(|a, b| self.stretches[*b].length_m.total_cmp(&self.stretches[*a].length_m));
        order
    }

    /// For each stretch, whether it leads only to dead ends, and so is in no loop.
    pub fn spurs(&self) -> Vec<bool> {
        let mut is_spur = vec![false; self.stretches.len()];
        let mut waiting: Vec<usize> = (0..self.exits.len()).collect();
        while let Some(junction) = waiting.pop() {
            let mut exits = self.exits[junction].iter().filter(|exit| !is_spur[exit.stretch]);
            if let (Some(&only), None) = (exits.next(), exits.next()) {
                is_spur[only.stretch] = true;
                waiting.push(self.end(only));
            }
        }
        is_spur
    }
}

/// The graph with every vertex as a junction, and every leg as a stretch.
#[derive(Default)]
struct Mesh {
    legs: Vec<(Leg, [usize; 2])>,
    exits: Vec<Vec<Step>>,
}

impl Mesh {
    /// A leg that several strands have is the first one's.
    fn of(strands: &[Strand]) -> Self {
        let mut mesh = Self::default();
        let mut numbers = BTreeMap::new();
        let mut joined = BTreeSet::new();
        for (strand, Strand { vertices, .. }) in strands.iter().enumerate() {
            let number = |vertex: &Vertex| {
                let next = numbers.len();
                *numbers.entry(place_key(vertex)).or_insert(next)
            };
            let places: Vec<usize> = vertices.iter().map(number).collect();
            mesh.exits.resize(numbers.len(), Vec::new());
            for (ends, places) in vertices.windows(2).zip(places.windows(2)) {
                let [from, to] = [places[0], places[1]];
                let has_room = places.iter().all(|place| mesh.exits[*place].len() < MAX_ROADS_AT_JUNCTION);
                if from != to && has_room && joined.insert([from.min(to), from.max(to)]) {
                    let step = Step::forwards(mesh.legs.len());
                    mesh.exits[from].push(step);
                    mesh.exits[to].push(step.reversed());
                    mesh.legs.push((Leg { ends: [ends[0], ends[1]], strand, is_along: true }, [from, to]));
                }
            }
        }
        mesh
    }

    /// The legs up to the next fork or dead end, and that place.
    fn follow(&self, mut step: Step, is_taken: &mut [bool]) -> (Vec<Leg>, usize) {
        let mut legs = Vec::new();
        loop {
            let (leg, places) = self.legs[step.stretch];
            is_taken[step.stretch] = true;
            legs.push(leg.reversed_if(step.is_backwards));
            let end = places[step.reversed().side()];
            match self.exits[end].iter().find(|exit| !is_taken[exit.stretch]) {
                Some(next) if self.exits[end].len() == 2 => step = *next,
                _ => return (legs, end),
            }
        }
    }
}
