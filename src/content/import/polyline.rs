//! Points joined by straight legs, as maps and recordings give them.

use std::ops::{Add, Mul};

use glam::{DVec2, DVec3};

/// One point of a line. Arithmetic blends all its values.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Vertex {
    /// East, north and up. A height that is not known is NaN.
    pub at: DVec3,
    /// The distances to the left and right edges.
    pub sides_m: DVec2,
    /// Positive raises the right edge.
    pub bank_deg: f64,
}

impl Vertex {
    pub fn new(at: DVec3) -> Self {
        Self { at, ..Self::default() }
    }

    pub fn flat(&self) -> DVec2 {
        self.at.truncate()
    }

    pub fn distance_m(&self, other: &Self) -> f64 {
        self.flat().distance(other.flat())
    }

    pub fn lerp(self, other: Self, share: f64) -> Self {
        self * (1.0 - share) + other * share
    }
}

impl Add for Vertex {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { at: self.at + other.at, sides_m: self.sides_m + other.sides_m, bank_deg: self.bank_deg + other.bank_deg }
    }
}

impl Mul<f64> for Vertex {
    type Output = Self;

    fn mul(self, weight: f64) -> Self {
        Self { at: self.at * weight, sides_m: self.sides_m * weight, bank_deg: self.bank_deg * weight }
    }
}

/// Vertices joined by straight legs, measured along them.
pub(super) struct Polyline<'a> {
    pub vertices: &'a [Vertex],
    /// How far along the line each one is.
    pub distances_m: Vec<f64>,
}

impl<'a> Polyline<'a> {
    /// There must be two vertices or more.
    pub fn new(vertices: &'a [Vertex]) -> Self {
        let mut distances_m = vec![0.0];
        for leg in vertices.windows(2) {
            distances_m.push(distances_m[distances_m.len() - 1] + leg[0].distance_m(&leg[1]));
        }
        Self { vertices, distances_m }
    }

    pub fn length_m(&self) -> f64 {
        self.distances_m[self.distances_m.len() - 1]
    }

    pub fn at(&self, distance_m: f64) -> Vertex {
        let next = self.distances_m.partition_point(|at_m| *at_m <= distance_m).clamp(1, self.vertices.len() - 1);
        let [from_m, to_m] = [self.distances_m[next - 1], self.distances_m[next]];
        self.vertices[next - 1].lerp(self.vertices[next], (distance_m - from_m) / (to_m - from_m).max(1e-9))
    }
}

/// How far along a leg, from 0 to 1, it comes nearest to a position.
pub(super) fn nearest_share([from, to]: [DVec2; 2], position: DVec2) -> f64 {
    ((position - from).dot(to - from) / from.distance_squared(to).max(1e-9)).clamp(0.0, 1.0)
}

/// The value that this share of them lies below. Zero where there are none.
pub(super) fn quantile(values: impl IntoIterator<Item = f64>, share: f64) -> f64 {
    let mut values: Vec<f64> = values.into_iter().collect();
    let Some(last) = values.len().checked_sub(1) else { return 0.0 };
    let rank = last.min((share * values.len() as f64) as usize);
    *values.select_nth_unstable_by(rank, f64::total_cmp).1
}

pub(super) fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    quantile(values, 0.5)
}
