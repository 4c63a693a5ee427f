//! Keeps the chunks near the cameras built, so that a long road costs no more to load or to hold than a short one.

use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use glam::Vec3;

use super::chunk::{Chunk, ChunkJob, ChunkMeshes, chunks};
use super::layout::Layout;
use crate::platform::{Jobs, Panic, Priority};
use crate::render::gpu::MeshStore;
use crate::render::site::Site;

/// A road up to this long is built whole, and kept.
const WHOLE_M: f64 = 8_000.0;
/// Of a longer one, a chunk is built within the first distance of a camera, and freed beyond the second.
const BUILD_RANGE_M: f32 = 1_700.0;
const KEEP_RANGE_M: f32 = 2_000.0;
/// Within this, the road is built before the ground beside it.
const URGENT_RANGE_M: f32 = 300.0;

/// By a chunk's place in driving order.
pub type ChunkJobs = Jobs<usize, ChunkMeshes>;

struct Slot {
    sections: Range<usize>,
    middle: Vec3,
    built: Option<Chunk>,
}

pub struct ChunkStream {
    site: Site,
    layout: Arc<Layout>,
    slots: Vec<Slot>,
    jobs: ChunkJobs,
}

impl ChunkStream {
    pub fn new(site: &Site, layout: Arc<Layout>, jobs: ChunkJobs) -> Self {
        let slot = |sections: Range<usize>| {
            let middle = site.section(sections.start.midpoint(sections.end));
            Slot { middle: site.point(middle.centre, middle.height_m), sections, built: None }
        };
        Self { slots: chunks(site).map(slot).collect(), site: site.clone(), layout, jobs }
    }

    /// Takes in finished chunks for up to `budget`, asks for those that `eyes` now need, and returns what to draw.
    pub fn update(&mut self, eyes: &[Vec3], budget: Duration, store: &mut impl MeshStore) -> Result<Vec<Chunk>, Panic> {
        let mut outcome = Ok(());
        self.jobs.collect(budget, |index, built| match built {
            Ok(meshes) => self.slots[index].built = Some(meshes.store(store)),
            Err(panic) => outcome = Err(panic),
        });
        outcome?;
        let is_whole = self.site.track().length_m <= WHOLE_M;
        let range_m = |slot: &Slot| eyes.iter().map(|eye| eye.distance(slot.middle)).fold(f32::MAX, f32::min);
        let is_far = |slot: &Slot| !is_whole && range_m(slot) > KEEP_RANGE_M;
        self.jobs.retain(|index| !is_far(&self.slots[*index]));
        // Freeing takes time too, so one goes in a frame.
        let stale = self.slots.iter_mut().find(|slot| slot.built.is_some() && is_far(slot));
        if let Some(chunk) = stale.and_then(|slot| slot.built.take()) {
            [chunk.ground, chunk.structures, chunk.far].into_iter().for_each(|mesh| store.remove(mesh));
        }
        for (index, slot) in self.slots.iter().enumerate().filter(|(_, slot)| slot.built.is_none()) {
            if (is_whole || range_m(slot) < BUILD_RANGE_M) && !self.jobs.is_waiting(&index) {
                let job = ChunkJob::new(self.site.clone(), Arc::clone(&self.layout), slot.sections.clone());
                let priority = if range_m(slot) < URGENT_RANGE_M { Priority::LOADING } else { Priority::NORMAL };
                self.jobs.submit(index, priority, job);
            }
        }
        Ok(self.slots.iter().filter_map(|slot| slot.built).collect())
    }

    /// How many jobs have yet to deliver.
    pub fn waiting(&self) -> usize {
        self.jobs.waiting()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::Threading;
    use crate::render::mesh::Mesh;
    use crate::render::samples;
    use crate::sim::track::{PointSpec, TrackSpec};
    use crate::store::Quality;

    #[test]
    fn a_long_stage_holds_only_the_road_around_the_camera() {
        let points = vec![PointSpec::at(0.0, 0.0), PointSpec::at(12_000.0, 0.0)];
        let track = TrackSpec { open: true, points, ..TrackSpec::default() };
        let (landscape, layout) = samples::plan(samples::prepared_race(track, false, 1), Quality::Low);
        let pool = samples::pool(Threading::Mono);
        let mut stream = ChunkStream::new(&landscape.site, layout, pool.jobs());
        let mut store = Vec::<Option<Mesh>>::new();
        for distance_m in (0..=12_000).step_by(50) {
            let eye = landscape.site.on_road(distance_m.into(), 0.0);
            stream.update(&[eye], Duration::MAX, &mut store).unwrap();
            pool.finish_all();
            let chunks = stream.update(&[eye], Duration::MAX, &mut store).unwrap();
            assert!(chunks.iter().any(|chunk| chunk.bounds.range_m(eye) < 1.0), "no road at {distance_m} m");
            assert!(chunks.len() < stream.slots.len() / 3);
            assert_eq!(store.iter().flatten().count(), 3 * chunks.len());
        }
    }
}
