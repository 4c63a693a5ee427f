//! Walls that hang from a patch's edges, and close the cracks against neighbours of other sizes.
//!
//! Hidden pixels still cost time, so a skirt reaches only a little below where such a neighbour's edge would lie.

use glam::{FloatExt, IVec2};

use super::grid::{CELLS, Samples};
use super::landscape::Landscape;

/// As a share of the distance between samples, for detail finer than is looked at here.
const MARGIN_SHARE: f32 = 0.35;
/// The first sample of each edge, and the step along it.
const EDGES: [(IVec2, IVec2); 4] = [
    (IVec2::ZERO, IVec2::X),
    (IVec2::ZERO, IVec2::Y),
    (IVec2::new(0, CELLS), IVec2::X),
    (IVec2::new(CELLS, 0), IVec2::Y),
];

/// The height of the hem under each sample of each edge.
pub struct Skirt([[f32; CELLS as usize + 1]; 4]);

impl Skirt {
    pub fn new(landscape: &Landscape, samples: &Samples) -> Self {
        let key = samples.key;
        let coarser = [2, 4].map(|cells| (cells, key.survey(landscape, key.spacing_m() * cells as f32)));
        Self(EDGES.map(|(first, along)| {
            let position = |step: i32| key.position(first + along * step);
            let own_m = |step: i32| samples.ground(first + along * step).height_m;
            let mut hem_m: [f32; CELLS as usize + 1] = std::array::from_fn(|step| own_m(step as i32));
            // A smaller neighbour dips between our samples.
            for step in 0..CELLS {
                let midway_m = samples.survey.ground(landscape, position(step).midpoint(position(step + 1))).height_m;
                let dip_m = own_m(step).midpoint(own_m(step + 1)) - midway_m;
                for end in [step, step + 1] {
                    hem_m[end as usize] = hem_m[end as usize].min(own_m(end) - dip_m);
                }
            }
            // A larger one cuts across our crests, and lies lower near the road.
            for (cells, survey) in &coarser {
                let heights_m: Vec<f32> =
                    (0..=CELLS / cells).map(|at| survey.ground(landscape, position(at * cells)).height_m).collect();
                for (step, hem_m) in (0..).zip(&mut hem_m) {
                    let [from_m, to_m] = [step / cells, (step + cells - 1) / cells].map(|at| heights_m[at as usize]);
                    *hem_m = hem_m.min(from_m.lerp(to_m, (step % cells) as f32 / *cells as f32));
                }
            }
            hem_m.map(|height_m| height_m - MARGIN_SHARE * key.spacing_m())
        }))
    }

    /// The hem under two samples, if they lie along one edge.
    pub fn hem_m(&self, ends: [IVec2; 2]) -> Option<[f32; 2]> {
        let edge =
            EDGES.iter().position(|(first, along)| ends.iter().all(|end| (end - first).perp_dot(*along) == 0))?;
        Some(ends.map(|end| self.0[edge][end.dot(EDGES[edge].1) as usize]))
    }
}
