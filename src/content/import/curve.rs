//! A line of evenly spaced vertices, which goes round or has two ends.

use glam::DVec2;

use super::polyline::{Polyline, Vertex};
use crate::base::math::Topology;

/// A corner between long legs is rounded to within this of its tip, so that streets stay straight.
const CORNER_DEPTH_M: f64 = 3.0;
const CORNER_DEPTH_SHARE_OF_LEG: f64 = 0.05;
const MIN_STEPS: f64 = 8.0;

#[derive(Clone)]
pub(super) struct Curve {
    pub vertices: Vec<Vertex>,
    pub is_open: bool,
    /// The spacing that is aimed at. The true one divides the length evenly.
    pub step_m: f64,
}

impl Curve {
    /// From the first of these vertices, of which there are two or more, with their corners rounded.
    pub fn through(vertices: &[Vertex], is_open: bool, step_m: f64) -> Self {
        Self { vertices: rounded_corners(vertices, is_open), is_open, step_m }.respaced()
    }

    pub fn topology(&self) -> Topology {
        Topology { count: self.vertices.len(), is_open: self.is_open }
    }

    /// Of the vertex `steps` after `index`.
    pub fn position(&self, index: usize, steps: isize) -> DVec2 {
        self.vertices[self.topology().step(index, steps)].flat()
    }

    pub fn forward(&self, index: usize) -> DVec2 {
        (self.position(index, 1) - self.position(index, -1)).normalize_or_zero()
    }

    /// How many steps make up a distance.
    pub fn steps(&self, distance_m: f64) -> usize {
        (distance_m / self.step_m).ceil() as usize
    }

    pub fn respaced(mut self) -> Self {
        self.vertices.extend((!self.is_open).then_some(self.vertices[0]));
        let line = Polyline::new(&self.vertices);
        let steps = (line.length_m() / self.step_m).round().max(MIN_STEPS);
        let indices = 0..steps as usize + usize::from(self.is_open);
        Self { vertices: indices.map(|index| line.at(line.length_m() * index as f64 / steps)).collect(), ..self }
    }

    /// A Gaussian blur. It leaves the ends of an open curve where they are.
    pub fn blurred(&self, deviation_m: f64) -> Self {
        let reach = self.steps(3.0 * deviation_m) as isize;
        let bell = |step: isize| libm::exp(-0.5 * (step as f64 * self.step_m / deviation_m).powi(2));
        let total: f64 = (-reach..=reach).map(bell).sum();
        let weights: Vec<f64> = (-reach..=reach).map(|step| bell(step) / total).collect();
        let padded: Vec<Vertex> = (-reach..self.vertices.len() as isize + reach).map(|at| self.continued(at)).collect();
        let mean = |near: &[Vertex]| near.iter().zip(&weights).fold(Vertex::default(), |sum, (it, by)| sum + *it * *by);
        Self { vertices: padded.windows(weights.len()).map(mean).collect(), ..*self }
    }

    /// A blur shrinks corners. Adding back the blur of what it took keeps their size.
    pub fn smoothed(&self, deviation_m: f64) -> Self {
        let mut once = self.blurred(deviation_m);
        let twice = once.blurred(deviation_m);
        once.vertices.iter_mut().zip(twice.vertices).for_each(|(once, twice)| once.at = once.at * 2.0 - twice.at);
        once
    }

    /// The vertex at any index: on another lap, or mirrored through an end.
    fn continued(&self, index: isize) -> Vertex {
        let within = self.topology().step(0, index);
        let vertex = self.vertices[within];
        if !self.is_open {
            return vertex;
        }
        let mirrored = self.vertices[self.topology().step(within, within as isize - index)];
        Vertex { at: vertex.at * 2.0 - mirrored.at, ..vertex }
    }
}

/// Replaces each vertex by a parabola that passes through it, or nearly so.
fn rounded_corners(line: &[Vertex], is_open: bool) -> Vec<Vertex> {
    const MAX_PIECES_A_SIDE: f64 = 6.0;
    const PIECE_M: f64 = 1.0;
    let topology = Topology { count: line.len(), is_open };
    let shoulders = |vertices: &[Vertex], index: usize| {
        let tip = vertices[index];
        let ends = [-1, 1].map(|step| if topology.is_end(index) { tip } else { vertices[topology.step(index, step)] });
        let legs_m = ends.map(|end| tip.distance_m(&end).max(1e-6));
        let sharpness =
            ((ends[0].flat() - tip.flat()) / legs_m[0] + (ends[1].flat() - tip.flat()) / legs_m[1]).length();
        let shorter_m = legs_m[0].min(legs_m[1]);
        let reach_m = 4.0 * CORNER_DEPTH_M.max(CORNER_DEPTH_SHARE_OF_LEG * shorter_m) / sharpness.max(1e-6);
        [0, 1].map(|end| tip.lerp(ends[end], (reach_m.min(shorter_m) / legs_m[end]).min(0.5)))
    };
    let pushed_out = |index: usize| {
        let [before, after] = shoulders(line, index);
        line[index] + Vertex::new((line[index].at * 2.0 - before.at - after.at) / 4.0)
    };
    let tips: Vec<Vertex> = (0..line.len()).map(pushed_out).collect();
    let parabola = |index: usize| {
        let [before, after] = shoulders(&tips, index);
        let tip = tips[index];
        let pieces = 2 * (tip.distance_m(&after) / PIECE_M).ceil().clamp(1.0, MAX_PIECES_A_SIDE) as usize;
        let shares = (0..=pieces).map(move |piece| piece as f64 / pieces as f64);
        shares.map(move |share| before.lerp(tip, share).lerp(tip.lerp(after, share), share))
    };
    let mut vertices: Vec<Vertex> = (0..line.len()).flat_map(parabola).collect();
    if !is_open {
        vertices.rotate_left(parabola(0).count() / 2);
    }
    vertices
}
