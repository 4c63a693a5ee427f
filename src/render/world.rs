//! A loaded race, drawn into the window frame by frame.

use std::io;
use std::sync::Arc;
use std::time::{Duration, Instant};

use glam::DVec2;

use super::frame_input::FrameInput;
use super::gpu::{Gpu, GpuMeshes};
use super::mirror::MirrorThread;
use super::picture::Picture;
use super::scene::Scene;
use super::terrain::Terrain;
use super::trackside::ChunkStream;
use super::view::{View, compose};
use crate::base::FileError;
use crate::platform::{Panic, ThreadMode, ThreadPlan};
use crate::sim::situation::CarId;
use crate::sim::track::TrackSpec;

/// How long a frame may spend taking in finished terrain, and then finished road.
const TERRAIN_BUDGET: Duration = Duration::from_micros(800);

/// One race's scene. Dropping it frees its GPU buffers, cancels its jobs and ends its thread.
pub struct World {
    pub(super) scene: Arc<Scene>,
    pub(super) terrain: Terrain,
    pub(super) road: ChunkStream,
    pub(super) meshes: GpuMeshes,
    /// With the mods' models and pictures, for the player to be told.
    pub problems: Vec<FileError>,
    mirror_thread: Option<MirrorThread>,
    terrain_time: Duration,
}

impl World {
    pub(super) fn new(scene: Arc<Scene>, terrain: Terrain, road: ChunkStream, meshes: GpuMeshes) -> Self {
        Self { scene, terrain, road, meshes, problems: Vec::new(), mirror_thread: None, terrain_time: Duration::ZERO }
    }

    /// In `Multi` mode, moves the listing of mirrors to a thread of its own.
    pub fn start_mirror_thread(&mut self, plan: &ThreadPlan) -> io::Result<()> {
        self.mirror_thread = None;
        self.mirror_thread = (plan.mode() == ThreadMode::Multi).then(|| MirrorThread::start(plan)).transpose()?;
        Ok(())
    }

    pub fn gpu(&self) -> &Gpu {
        &self.meshes.gpu
    }

    /// Moves the objects at once to where a changed file has them.
    pub fn place_objects(&mut self, spec: &TrackSpec) {
        let scene = Arc::make_mut(&mut self.scene);
        scene.objects.place(spec, &scene.landscape, &scene.layout);
    }

    /// How many of the track's own objects are standing, and how many have been knocked over.
    pub fn object_counts(&self) -> [usize; 2] {
        self.scene.objects.counts()
    }

    /// Of the road, the water or the land, in the track's own space.
    pub fn ground_m(&self, position: DVec2) -> f64 {
        let site = self.scene.site();
        let point = site.point(position, 0.0);
        site.in_track_space(point.with_z(self.scene.landscape.footing_m(point.truncate()))).z
    }

    /// Clears the skid marks, smoke and litter, for a restart or a jump in time.
    pub fn restart(&mut self) {
        Arc::make_mut(&mut self.scene).restart();
    }

    /// Draws each view into the window, over what is there. Fails only if a job or the mirror's thread panicked.
    pub fn draw(&mut self, frame: &FrameInput, views: &mut [View]) -> Result<(), Panic> {
        if frame.situation.cars.is_empty() {
            return Ok(());
        }
        let scene = Arc::make_mut(&mut self.scene);
        let (ahead, behind) = compose(scene, frame, views);

        let started = Instant::now();
        let eyes: Vec<_> = ahead.iter().map(|picture| picture.lens.eye).collect();
        scene.tiles = self.terrain.update(&eyes, TERRAIN_BUDGET, &mut self.meshes)?;
        scene.chunks = self.road.update(&eyes, TERRAIN_BUDGET, &mut self.meshes)?;
        self.terrain_time = started.elapsed();

        self.draw_pictures(views, &ahead, behind)
    }

    /// In the last frame.
    pub fn cars_in_sight(&self) -> impl Iterator<Item = CarId> {
        self.scene.cars.in_sight().map(|(id, _)| id)
    }

    /// The wall time that the main thread spent on streaming terrain and road in the last frame.
    pub fn terrain_time(&self) -> Duration {
        self.terrain_time
    }

    fn draw_pictures(&self, views: &[View], ahead: &[Picture], behind: Vec<Picture>) -> Result<(), Panic> {
        let scene = &self.scene;
        let gpu = &self.meshes.gpu;
        let draw_ahead = || {
            for (view, picture) in views.iter().zip(ahead) {
                gpu.draw(&scene.list(picture), &scene.air, view.area());
            }
        };
        let mirrors = match self.mirror_thread.as_ref().filter(|_| !behind.is_empty()) {
            Some(thread) => thread.list(scene, behind, draw_ahead)?,
            None => {
                draw_ahead();
                behind.iter().map(|picture| scene.list(picture)).collect()
            }
        };
        for (glass, list) in views.iter().filter_map(|view| view.mirror).zip(&mirrors) {
            gpu.draw(list, &scene.air, glass);
        }
        Ok(())
    }
}
