//! The 3D world.
//!
//! [`Loading`] builds a [`World`] on the job pool. In each frame the world brings its `Stage` up to date
//! from the situation, aims each [`View`]'s camera, streams terrain around the cameras, culls the stage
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
mod lens;
mod listing;
mod loading;
mod mesh;
mod mirror;
mod palette;
mod props;
mod render;
#[cfg(test)]
mod samples;
mod showroom;
mod site;
mod sky;
mod stage;
mod terrain;
#[cfg(test)]
mod tests;
mod trackside;
mod view;

pub use loading::Loading;
pub use render::{Gpu, GpuUsage};
pub use showroom::Showroom;
pub use view::View;

use std::io;
use std::sync::Arc;
use std::time::{Duration, Instant};

use glam::DVec2;

use self::listing::Picture;
use self::mirror::MirrorThread;
use self::render::GpuMeshes;
use self::stage::Stage;
use self::terrain::Terrain;
use crate::platform::{Mode, Panic, ThreadPlan};
use crate::situation::{CarId, Event, Situation};

/// How long a frame may spend taking in finished terrain.
const TERRAIN_BUDGET: Duration = Duration::from_micros(800);

/// What one frame shows.
pub struct Frame<'a> {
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
    stage: Arc<Stage>,
    terrain: Terrain,
    meshes: GpuMeshes,
    mirror_thread: Option<MirrorThread>,
    terrain_time: Duration,
}

impl World {
    fn new(stage: Arc<Stage>, terrain: Terrain, meshes: GpuMeshes) -> Self {
        Self { stage, terrain, meshes, mirror_thread: None, terrain_time: Duration::ZERO }
    }

    /// In `Multi` mode, moves the listing of mirrors to a thread of its own.
    pub fn start_mirror_thread(&mut self, plan: &ThreadPlan) -> io::Result<()> {
        self.mirror_thread = None;
        self.mirror_thread = (plan.mode() == Mode::Multi).then(|| MirrorThread::start(plan)).transpose()?;
        Ok(())
    }

    /// Clears the skid marks and smoke, for a restart or a jump in time.
    pub fn restart(&mut self) {
        Arc::make_mut(&mut self.stage).restart();
    }

    /// Draws each view into the window, over what is there. Fails only if a job or the mirror's thread panicked.
    pub fn draw(&mut self, frame: &Frame, views: &mut [View]) -> Result<(), Panic> {
        if frame.situation.cars.is_empty() {
            return Ok(());
        }
        let stage = Arc::make_mut(&mut self.stage);
        let elapsed_s = stage.update(frame);
        let (ahead, behind): (Vec<Picture>, Vec<_>) =
            views.iter_mut().map(|view| view.aim(stage, frame.situation, elapsed_s)).unzip();
        stage.effects.eyes = ahead.iter().map(|picture| picture.lens.eye).collect();

        let started = Instant::now();
        stage.tiles = self.terrain.update(&stage.effects.eyes, TERRAIN_BUDGET, &mut self.meshes)?;
        self.terrain_time = started.elapsed();

        self.draw_pictures(views, &ahead, behind.into_iter().flatten().collect())
    }

    /// The wall time that the main thread spent on streaming terrain in the last frame.
    pub fn terrain_time(&self) -> Duration {
        self.terrain_time
    }

    fn draw_pictures(&self, views: &[View], ahead: &[Picture], behind: Vec<Picture>) -> Result<(), Panic> {
        let (stage, gpu) = (&self.stage, &self.meshes.gpu);
        let draw_ahead = || {
            for (view, picture) in views.iter().zip(ahead) {
                gpu.draw(&stage.list(picture), &stage.air, view.area());
            }
        };
        let mirrors = match self.mirror_thread.as_ref().filter(|_| !behind.is_empty()) {
            Some(thread) => thread.list(stage, behind, draw_ahead)?,
            None => {
                draw_ahead();
                behind.iter().map(|picture| stage.list(picture)).collect()
            }
        };
        for (glass, list) in views.iter().filter_map(|view| view.mirror).zip(&mirrors) {
            gpu.draw(list, &stage.air, glass);
        }
        Ok(())
    }
}
