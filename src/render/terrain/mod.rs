//! The ground out to the horizon: a quadtree of patches that split and merge as the cameras move.
//!
//! A root is one job, and a split is one job that makes four children. A patch is drawn until its
//! children arrive. Memory is bounded, as only patches near a camera have children.

mod grid;
mod landscape;
mod patch;
mod relief;
mod scatter;
mod skirt;
#[cfg(test)]
mod tests;

pub use landscape::Landscape;
pub use scatter::Scenery;

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use glam::{IVec2, Vec3};
use rustc_hash::FxHashMap;

use self::grid::{PatchKey, ROOT_LEVEL, Samples, grid};
use self::patch::Patch;
use super::gpu::{MeshId, MeshStore};
use super::mesh::{Bounds, Mesh};
use crate::platform::{Job, Jobs, Panic, Priority};
use crate::store::Quality;

/// The terrain reaches at least this far beyond the track, by when the haze has hidden it.
const HORIZON_M: f32 = 6000.0;
/// A patch merges only when this many times further away than where it split, so that it doesn't flicker.
const MERGE_MARGIN: f32 = 1.3;
/// Freeing buffers takes time too, so a camera's jump is cleared up over several frames. Each frame frees this many
/// more than it took in, so that however slow the frames are, the backlog shrinks.
const EXTRA_FREED_A_FRAME: usize = 12;

/// A patch as it is drawn.
#[derive(Debug)]
pub struct Tile {
    pub mesh: MeshId,
    pub bounds: Bounds,
    pub scenery: Vec<Scenery>,
    key: PatchKey,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Root(PatchKey),
    Split(PatchKey),
}

pub type TerrainJobs = Jobs<Request, Vec<Patch>>;

/// Builds each patch in three short steps: samples, mesh and scenery.
struct PatchJob {
    landscape: Arc<Landscape>,
    keys: Vec<PatchKey>,
    begun: Option<(Samples, Option<Patch>)>,
    built: Vec<Patch>,
}

impl PatchJob {
    fn new(landscape: &Arc<Landscape>, request: Request) -> Self {
        let keys = match request {
            Request::Root(key) => vec![key],
            Request::Split(key) => key.children().into(),
        };
        Self { landscape: Arc::clone(landscape), keys, begun: None, built: Vec::new() }
    }
}

impl Job for PatchJob {
    type Output = Vec<Patch>;

    fn step(&mut self) -> Option<Vec<Patch>> {
        match self.begun.take() {
            None => self.begun = self.keys.pop().map(|key| (Samples::take(&self.landscape, key), None)),
            Some((samples, None)) => {
                let patch = Patch::bare(&self.landscape, &samples);
                self.begun = Some((samples, Some(patch)));
            }
            Some((samples, Some(mut patch))) => {
                patch.add_scenery(&self.landscape, &samples);
                self.built.push(patch);
            }
        }
        (self.keys.is_empty() && self.begun.is_none()).then(|| std::mem::take(&mut self.built))
    }
}

pub struct Terrain {
    pub landscape: Arc<Landscape>,
    roots: Vec<PatchKey>,
    tiles: FxHashMap<PatchKey, Arc<Tile>>,
    jobs: TerrainJobs,
    unused: Vec<MeshId>,
    /// A patch splits when a camera is nearer than this many times its size.
    split_range: f32,
}

/// The finest ground along the whole track, with its scenery built in.
#[cfg(test)]
pub fn patches_along(landscape: &Landscape) -> Vec<Mesh> {
    let site = &landscape.site;
    let sections = 0..site.track().sections.len();
    let verges = sections.flat_map(|index| {
        crate::sim::track::Side::BOTH.map(|side| site.barrier(index, side) + site.outward(index, side) * 8.0)
    });
    let indices: std::collections::HashSet<_> =
        verges.map(|point| (point.truncate() / grid::SMALLEST_M).floor().as_ivec2()).collect();
    let build = |index| {
        let samples = Samples::take(landscape, PatchKey { level: 0, index });
        let mut mesh = Patch::bare(landscape, &samples).mesh;
        for item in scatter::place(landscape, &samples) {
            let prop = item.prop.mesh(&site.palette, super::detail::Detail::Near);
            mesh.placed(item.instance.placement(), |mesh| mesh.append(&prop));
        }
        mesh
    };
    indices.into_iter().map(build).collect()
}

/// The ground beside the road, in patches, each with its scenery.
pub fn ground_along(landscape: &Landscape) -> impl Iterator<Item = (Mesh, Vec<Scenery>)> {
    const LEVEL: u8 = 1;
    let size_m = PatchKey { level: LEVEL, index: IVec2::ZERO }.size_m();
    let site = &landscape.site;
    let under = site
        .track()
        .sections
        .iter()
        .map(|section| (site.point(section.centre, 0.0).truncate() / size_m).floor().as_ivec2());
    let around: BTreeSet<[i32; 2]> = under.flat_map(|index| grid(index - 1, index + 2)).map(Into::into).collect();
    around.into_iter().map(|index| {
        let samples = Samples::take(landscape, PatchKey { level: LEVEL, index: index.into() });
        (Patch::bare(landscape, &samples).mesh, scatter::place(landscape, &samples))
    })
}

/// What one walk over the tree finds.
#[derive(Default)]
struct Walk {
    leaves: Vec<Arc<Tile>>,
    wanted: Vec<(Request, Priority)>,
}

impl Terrain {
    pub fn new(landscape: Arc<Landscape>, jobs: TerrainJobs) -> Self {
        let site = &landscape.site;
        let root_m = PatchKey { level: ROOT_LEVEL, index: IVec2::ZERO }.size_m();
        let reach_m = site.point(site.track().bounds()[1], 0.0).truncate() + HORIZON_M;
        let reach = (reach_m / root_m).ceil().as_ivec2();
        Self {
            roots: grid(-reach, reach).map(|index| PatchKey { level: ROOT_LEVEL, index }).collect(),
            split_range: if site.quality == Quality::High { 1.4 } else { 0.6 },
            tiles: FxHashMap::default(),
            unused: Vec::new(),
            landscape,
            jobs,
        }
    }

    /// Takes in finished patches for up to `budget`, asks for those that `eyes` now need, and returns what to draw.
    pub fn update(
        &mut self,
        eyes: &[Vec3],
        budget: Duration,
        store: &mut impl MeshStore,
    ) -> Result<Vec<Arc<Tile>>, Panic> {
        let held = self.tiles.len();
        self.receive(budget, store)?;
        let to_free = self.tiles.len() - held + EXTRA_FREED_A_FRAME;
        let mut walk = Walk::default();
        for index in 0..self.roots.len() {
            match self.tiles.get(&self.roots[index]) {
                Some(root) => self.visit(Arc::clone(root), eyes, &mut walk),
                None => walk.wanted.push((Request::Root(self.roots[index]), Priority::LOADING)),
            }
        }
        // Cancelling what is no longer wanted means that every result has a parent to join.
        self.jobs.retain(|request| walk.wanted.iter().any(|(wanted, _)| wanted == request));
        for (request, priority) in walk.wanted {
            self.jobs.submit(request, priority, PatchJob::new(&self.landscape, request));
        }
        self.unused.drain(self.unused.len().saturating_sub(to_free)..).for_each(|mesh| store.remove(mesh));
        Ok(walk.leaves)
    }

    pub fn patches(&self) -> usize {
        self.tiles.len()
    }

    /// How many jobs have yet to deliver.
    pub fn waiting(&self) -> usize {
        self.jobs.waiting()
    }

    fn receive(&mut self, budget: Duration, store: &mut impl MeshStore) -> Result<(), Panic> {
        let mut outcome = Ok(());
        self.jobs.collect(budget, |_, result| match result {
            Ok(patches) => self.tiles.extend(patches.into_iter().map(|Patch { key, mesh, bounds, scenery }| {
                (key, Arc::new(Tile { mesh: store.add(&mesh), bounds, scenery, key }))
            })),
            Err(panic) => outcome = Err(panic),
        });
        outcome
    }

    fn visit(&mut self, tile: Arc<Tile>, eyes: &[Vec3], walk: &mut Walk) {
        let key = tile.key;
        if key.level == 0 {
            return walk.leaves.push(tile);
        }
        let range_m = eyes.iter().map(|eye| tile.bounds.range_m(*eye)).fold(f32::MAX, f32::min);
        let need = self.split_range * key.size_m() / range_m.max(1.0);
        match key.children().map(|child| self.tiles.get(&child).cloned()) {
            [Some(a), Some(b), Some(c), Some(d)] if need * MERGE_MARGIN > 1.0 => {
                [a, b, c, d].into_iter().for_each(|child| self.visit(child, eyes, walk));
            }
            _ => {
                self.merge(key);
                walk.wanted.extend((need > 1.0).then_some((Request::Split(key), Priority(need as i32))));
                walk.leaves.push(tile);
            }
        }
    }

    /// Forgets all of a patch's descendants.
    fn merge(&mut self, key: PatchKey) {
        for child in key.children() {
            if let Some(tile) = self.tiles.remove(&child) {
                self.unused.push(tile.mesh);
                if child.level > 0 {
                    self.merge(child);
                }
            }
        }
    }
}
