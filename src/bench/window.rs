//! The benchmark's window: it loads a race and draws its frames as the game does, without the HUD.

use std::sync::Arc;
use std::time::{Duration, Instant};

use macroquad::input::{is_quit_requested, prevent_quit};
use macroquad::math::Rect;
use macroquad::window::{next_frame, screen_height, screen_width};

use super::{Options, scene};
use crate::base::Failure;
use crate::engine::{Engine, Extras, FrameLimiter};
use crate::game::Preparing;
use crate::hud::Hud;
use crate::platform::{Interrupt, JobPool, Priority, ThreadPlan, Threading};
use crate::platform::{MENU_JOB_SLICE, RACE_JOB_SLICE};
use crate::render::{FrameInput, Gpu, Loading, View, World};
use crate::sim::race::{Preparation, PreparedRace, Race, RaceSetup, RaceState};
use crate::store::Camera;

/// A loading screen is held to the display's rate.
const LOADING_FPS: u32 = 60;
/// The terrain has this many frames in which to refine itself round the camera before anything is measured.
const SETTLING_FRAMES: usize = 12;

pub(super) struct BenchWindow {
    gpu: Gpu,
    skips_drawing: bool,
    jobs: JobPool,
    interrupt: Interrupt,
    last_frame: Instant,
}

/// A race that is loaded and ready for its takes.
pub(super) struct LoadedRace {
    pub prepared: Arc<PreparedRace>,
    pub start_state: RaceState,
    pub view: View,
    world: World,
}

impl LoadedRace {
    pub fn show_mirror(&mut self, shown: bool) {
        self.view.mirror = shown.then(|| Hud::mirror_rect(self.view.viewport));
    }
}

pub(super) struct FrameCost {
    /// Since the frame before ended.
    pub whole: Duration,
    /// What streaming took of it on this thread.
    pub terrain: Duration,
}

impl BenchWindow {
    pub fn open(options: &Options, interrupt: Interrupt) -> Result<Self, Failure> {
        prevent_quit();
        let jobs = JobPool::start(&ThreadPlan::new(Threading::Auto, false))?;
        let gpu = Gpu::new(options.quality)?;
        if options.skips_drawing {
            gpu.skip_drawing();
        }
        Ok(Self { gpu, skips_drawing: options.skips_drawing, jobs, interrupt, last_frame: Instant::now() })
    }

    /// Loads as the game's loading screen does, in the mode that `Auto` picks.
    pub async fn load(&mut self, setup: RaceSetup) -> Result<(Arc<PreparedRace>, World), Failure> {
        self.use_threads(&ThreadPlan::new(Threading::Auto, false))?;
        let mut limiter = FrameLimiter::new(LOADING_FPS);
        let preparing = self.jobs.submit(Priority::LOADING, Preparing(Preparation::new(setup)));
        let prepared = loop {
            match preparing.take() {
                Some(prepared) => break prepared??,
                None => self.loading_frame(&mut limiter).await?,
            }
        };
        let mut loading = Loading::new(&self.gpu, Arc::clone(&prepared), &self.jobs);
        loop {
            match loading.advance()? {
                Some(world) => return Ok((prepared, world)),
                None => self.loading_frame(&mut limiter).await?,
            }
        }
    }

    /// A race on the benchmark's track, seen by a camera that stands over the grid.
    pub async fn load_scene(&mut self, cars: usize) -> Result<LoadedRace, Failure> {
        let mut view = View::new(Camera::Chase, 0);
        view.fixed = true;
        self.load_race(scene::setup(scene::own_track()?, cars)?, view).await
    }

    pub async fn load_race(&mut self, setup: RaceSetup, mut view: View) -> Result<LoadedRace, Failure> {
        let (prepared, mut world) = self.load(setup).await?;
        let start_state = scene::start_state(&prepared);
        view.viewport = Rect::new(0.0, 0.0, screen_width(), screen_height());
        for _ in 0..SETTLING_FRAMES {
            let input = FrameInput { situation: start_state.situation(), events: &[], ghosts: &[], elapsed_s: 0.0 };
            world.draw(&input, std::slice::from_mut(&mut view))?;
            self.jobs.finish_all();
            self.present().await?;
        }
        Ok(LoadedRace { prepared, start_state, view, world })
    }

    /// Sets the race running from its start, on the plan's threads.
    pub fn start(&mut self, loaded: &mut LoadedRace, plan: &ThreadPlan, speed: f64) -> Result<Engine, Failure> {
        self.use_threads(plan)?;
        loaded.world.restart();
        loaded.world.start_mirror_thread(plan)?;
        let race = Race::restore(Arc::clone(&loaded.prepared), loaded.start_state.clone())?;
        let engine = Engine::start(race, plan, Extras::default())?;
        engine.remote().set_speed(speed);
        self.last_frame = Instant::now();
        Ok(engine)
    }

    /// Draws and shows what the engine has, and then updates it for the next frame.
    pub async fn frame(
        &mut self,
        loaded: &mut LoadedRace,
        engine: &mut Engine,
        elapsed: Duration,
    ) -> Result<FrameCost, Failure> {
        let elapsed_s = elapsed.as_secs_f64();
        let input = FrameInput { situation: engine.situation(), events: engine.events(), ghosts: &[], elapsed_s };
        loaded.world.draw(&input, std::slice::from_mut(&mut loaded.view))?;
        engine.set_cars_in_sight(loaded.world.cars_in_sight());
        let slice_began = Instant::now();
        self.jobs.run_slice(RACE_JOB_SLICE);
        let terrain = slice_began.elapsed() + loaded.world.terrain_time();
        // Showing a frame also clears the next, and both are the card's work.
        if !self.skips_drawing {
            self.present().await?;
        }
        engine.update()?;
        let now = Instant::now();
        Ok(FrameCost { whole: now - std::mem::replace(&mut self.last_frame, now), terrain })
    }

    fn use_threads(&mut self, plan: &ThreadPlan) -> Result<(), Failure> {
        plan.place_graphics();
        Ok(self.jobs.replan(plan)?)
    }

    async fn loading_frame(&mut self, limiter: &mut FrameLimiter) -> Result<(), Failure> {
        self.jobs.run_slice(MENU_JOB_SLICE);
        limiter.wait();
        self.present().await
    }

    /// Also lets the window answer the desktop.
    pub async fn present(&self) -> Result<(), Failure> {
        if self.interrupt.is_raised() || is_quit_requested() {
            return Err("interrupted".into());
        }
        next_frame().await;
        Ok(())
    }
}
