//! The 3D world.
//!
//! [`Loading`] builds a [`World`] on the job pool. In each frame the world brings its `Scene` up to date
//! from the situation, aims each [`View`]'s camera, streams terrain around the cameras, culls the scene
//! into a draw list for each picture, and hands the lists to the [`Gpu`].
//!
//! Every mesh is generated here: `trackside` builds the road and what stands along it, `terrain` the
//! land with its `props`, `cars` the cars, and `effects` whatever is translucent.

mod atmosphere;
mod camera;
mod cars;
mod dice;
mod easing;
mod effects;
mod gpu;
mod lens;
mod listing;
mod loading;
mod mesh;
mod mirror;
mod palette;
mod props;
#[cfg(test)]
mod samples;
mod scene;
mod showroom;
mod site;
mod sky;
mod terrain;
#[cfg(test)]
mod tests;
mod trackside;
mod view;

pub use gpu::{Gpu, GpuUsage};
pub use loading::Loading;
pub use showroom::Showroom;
pub use view::View;

use std::io;
use std::sync::Arc;
use std::time::{Duration, Instant};

use glam::DVec2;

use self::gpu::GpuMeshes;
use self::listing::Picture;
use self::mirror::MirrorThread;
use self::scene::Scene;
use self::terrain::Terrain;
use crate::platform::{Mode, Panic, ThreadPlan};
use crate::sim::situation::{CarId, Event, Situation};

/// How long a frame may spend taking in finished terrain.
const TERRAIN_BUDGET: Duration = Duration::from_micros(800);

/// What one frame shows.
pub struct FrameInput<'a> {
    pub situation: &'a Situation,
    /// Those since the last frame.
    pub events: &'a [Event],
    pub ghosts: &'a [Ghost],
    /// Wall time since the last frame.
    pub elapsed_s: f64,
}

/// A translucent car that is not in the race.
#[derive(Clone, Copy, Debug)]
pub struct Ghost {
    /// Whose body and paint it has.
    pub car: CarId,
    pub position: DVec2,
    pub forward: DVec2,
    pub height_m: f64,
}

/// One race's scene. Dropping it frees its GPU buffers, cancels its jobs and ends its thread.
pub struct World {
    scene: Arc<Scene>,
    terrain: Terrain,
    meshes: GpuMeshes,
    mirror_thread: Option<MirrorThread>,
    terrain_time: Duration,
}

impl World {
    fn new(scene: Arc<Scene>, terrain: Terrain, meshes: GpuMeshes) -> Self {
        Self { scene, terrain, meshes, mirror_thread: None, terrain_time: Duration::ZERO }
    }

    /// In `Multi` mode, moves the listing of mirrors to a thread of its own.
    pub fn start_mirror_thread(&mut self, plan: &ThreadPlan) -> io::Result<()> {
        self.mirror_thread = None;
        self.mirror_thread = (plan.mode() == Mode::Multi).then(|| MirrorThread::start(plan)).transpose()?;
        Ok(())
    }

    /// Clears the skid marks and smoke, for a restart or a jump in time.
    pub fn restart(&mut self) {
        Arc::make_mut(&mut self.scene).restart();
    }

    /// Draws each view into the window, over what is there. Fails only if a job or the mirror's thread panicked.
    pub fn draw(&mut self, frame: &FrameInput, views: &mut [View]) -> Result<(), Panic> {
        if frame.situation.cars.is_empty() {
            return Ok(());
        }
        let scene = Arc::make_mut(&mut self.scene);
        let elapsed_s = scene.update(frame);
        let (ahead, behind): (Vec<Picture>, Vec<_>) =
            views.iter_mut().map(|view| view.aim(scene, frame.situation, elapsed_s)).unzip();
        scene.effects.eyes = ahead.iter().map(|picture| picture.lens.eye).collect();

        let started = Instant::now();
        scene.tiles = self.terrain.update(&scene.effects.eyes, TERRAIN_BUDGET, &mut self.meshes)?;
        self.terrain_time = started.elapsed();

        self.draw_pictures(views, &ahead, behind.into_iter().flatten().collect())
    }

    /// The wall time that the main thread spent on streaming terrain in the last frame.
    pub fn terrain_time(&self) -> Duration {
        self.terrain_time
    }

    fn draw_pictures(&self, views: &[View], ahead: &[Picture], behind: Vec<Picture>) -> Result<(), Panic> {
        let (scene, gpu) = (&self.scene, &self.meshes.gpu);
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
