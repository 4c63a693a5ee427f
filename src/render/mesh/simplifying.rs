//! A coarser form of any mesh, for the distance.

use std::collections::{HashMap, HashSet};

use glam::{IVec3, Vec3};

use super::{Mesh, Vertex};

impl Mesh {
    /// Merges the corners in each cube of a grid. It comes out flat-shaded, with at most `most` triangles.
    pub fn simplified(&self, most: usize) -> Self {
        const FINEST_CELLS: f32 = 48.0;
        if self.indices.len() / 3 <= most {
            return self.clone();
        }
        let bounds = self.bounds();
        let mut cell_m = (bounds.high - bounds.low).max_element().max(1e-6) / FINEST_CELLS;
        let mut coarse = self.merged(cell_m);
        while coarse.indices.len() / 3 > most {
            cell_m *= 1.4;
            coarse = coarse.merged(cell_m);
        }
        coarse
    }

    fn merged(&self, cell_m: f32) -> Self {
        let low = self.bounds().low;
        let cell = |vertex: &Vertex| ((Vec3::from(vertex.position) - low) / cell_m).as_ivec3();
        let mut sums: HashMap<IVec3, (Vec3, f32)> = HashMap::new();
        for vertex in &self.vertices {
            let (sum, count) = sums.entry(cell(vertex)).or_default();
            *sum += Vec3::from(vertex.position);
            *count += 1.0;
        }
        let mut made = HashSet::new();
        let mut coarse = Self::default();
        for triangle in self.triangles() {
            let cells = triangle.each_ref().map(cell);
            let [a, b, c] = cells.map(|cell| sums[&cell].0 / sums[&cell].1);
            let mut key = cells.map(|cell| cell.to_array());
            let least = (0..3).min_by_key(|corner| key[*corner]).unwrap_or(0);
            key.rotate_left(least);
            if let Some(normal) = (b - a).cross(c - a).try_normalize().filter(|_| made.insert(key)) {
                let moved = |(vertex, at): (Vertex, Vec3)| Vertex { position: at.into(), ..vertex }.facing(normal);
                coarse.fan(triangle.into_iter().zip([a, b, c]).map(moved));
            }
        }
        coarse
    }
}
