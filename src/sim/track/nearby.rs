//! Finds which of many positions lie near one, without looking at all of them.

use glam::DVec2;

const CELL_M: f64 = 24.0;

/// Indices, sorted by the row and column of a square grid.
#[derive(Clone, Debug)]
pub(crate) struct NearbyIndex(Vec<((i64, i64), usize)>);

fn cell(position: DVec2) -> (i64, i64) {
    ((position.y / CELL_M).floor() as i64, (position.x / CELL_M).floor() as i64)
}

impl NearbyIndex {
    pub fn new(positions: impl Iterator<Item = DVec2>) -> Self {
        let mut cells: Vec<_> = positions.map(cell).zip(0..).collect();
        cells.sort_unstable();
        Self(cells)
    }

    /// Every position within `radius_m`, and some a little further away.
    pub fn around(&self, position: DVec2, radius_m: f64) -> impl Iterator<Item = usize> + '_ {
        let low = cell(position - radius_m);
        let high = cell(position + radius_m);
        (low.0..=high.0).flat_map(move |row| {
            let first = self.0.partition_point(|entry| entry.0 < (row, low.1));
            self.0[first..].iter().take_while(move |entry| entry.0 <= (row, high.1)).map(|entry| entry.1)
        })
    }
}
