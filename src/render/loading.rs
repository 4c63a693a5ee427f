//! Builds a world on the job pool, a little in each frame.
//!
//! One job makes the [`Plan`]. Then the road is built and the terrain refined around the grid.

use std::sync::Arc;
use std::time::Duration;

use glam::{DVec3, Vec3};

use super::gpu::{Gpu, GpuMeshes};
use super::plan::{Plan, PlanJob};
use super::scene::Scene;
use super::site::Site;
use super::terrain::{Terrain, TerrainJobs};
use super::trackside::{ChunkJobs, ChunkStream};
use super::world::World;
use crate::platform::{JobPool, Panic, Priority, Ticket};
use crate::sim::race::PreparedRace;

/// For each of the track and the terrain, in each frame of the loading screen.
const UPLOAD_BUDGET: Duration = Duration::from_millis(8);
/// Roughly how many patches surround one camera.
const USUAL_PATCHES: f64 = 300.0;

/// Dropping it cancels its jobs.
pub struct Loading {
    gpu: Gpu,
    plan: Ticket<Plan>,
    /// Handed to the world when that is made.
    jobs: Option<(TerrainJobs, ChunkJobs)>,
    world: Option<World>,
    progress: f64,
    /// Where the first picture will be taken from, in the track's own space, unless that is the grid.
    pub eye: Option<DVec3>,
}

impl Loading {
    pub fn new(gpu: &Gpu, prepared: Arc<PreparedRace>, pool: &JobPool) -> Self {
        let plan = pool.submit(Priority::LOADING, PlanJob::new(Site::new(prepared, gpu.quality())));
        Self { gpu: gpu.clone(), plan, jobs: Some((pool.jobs(), pool.jobs())), world: None, progress: 0.0, eye: None }
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        self.progress
    }

    /// Call it once a frame. It returns the world once.
    pub fn advance(&mut self) -> Result<Option<World>, Panic> {
        if let Some(plan) = self.plan.take() {
            self.begin(plan?);
        }
        let Some(world) = &mut self.world else { return Ok(None) };
        let scene = Arc::make_mut(&mut world.scene);
        let eyes = [self.eye.map_or_else(|| first_eye(scene.site()), |eye| scene.site().point(eye.truncate(), eye.z))];
        scene.chunks = world.road.update(&eyes, UPLOAD_BUDGET, &mut world.meshes)?;
        scene.tiles = world.terrain.update(&eyes, UPLOAD_BUDGET, &mut world.meshes)?;

        let chunks = scene.chunks.len() as f64 / (scene.chunks.len() + world.road.waiting()) as f64;
        self.progress =
            (0.1 + 0.4 * chunks + 0.5 * (world.terrain.patches() as f64 / USUAL_PATCHES).min(1.0)).max(self.progress);
        let is_whole = world.road.waiting() + world.terrain.waiting() == 0;
        Ok(self.world.take_if(|_| is_whole))
    }

    fn begin(&mut self, mut plan: Plan) {
        let Some((terrain_jobs, chunk_jobs)) = self.jobs.take() else { return };
        let road = ChunkStream::new(&plan.landscape.site, Arc::clone(&plan.layout), chunk_jobs);
        let terrain = Terrain::new(Arc::clone(&plan.landscape), terrain_jobs);
        let problems = std::mem::take(&mut plan.problems);
        let mut meshes = GpuMeshes::new(&self.gpu);
        let scene = Arc::new(Scene::new(plan, &mut meshes));
        self.world.insert(World::new(scene, terrain, road, meshes)).problems = problems;
    }
}

/// Over the first player's car, or else over the first in the entry list.
fn first_eye(site: &Site) -> Vec3 {
    let entrants = &site.prepared.setup.entrants;
    let watched = entrants.iter().find(|entrant| entrant.player.is_some()).unwrap_or(&entrants[0]);
    let slot = site.track().grid_slot(watched.grid_slot);
    site.on_road(slot.distance_m, slot.offset_m) + Vec3::Z * 5.0
}
