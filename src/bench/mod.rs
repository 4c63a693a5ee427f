//! The benchmark: fixed, seeded scenes in every threading mode, and what the threads cost and gain.
//!
//! `scene` says what is raced, `studio` draws it, `takes` compares the modes on it, `probes` makes the single
//! measurements, and `figures` holds what comes out.

mod figures;
mod probes;
mod scene;
mod studio;
mod takes;

pub use figures::{Figures, Row, SceneFigures};
pub use scene::Scene;

use std::time::Duration;

use crate::base::Failure;
use crate::platform::{Interrupt, usable_cores};
use crate::store::{Graphics, Quality};
use crate::ui::window;
use studio::Studio;

#[derive(Clone, Debug)]
pub struct Options {
    pub scenes: Vec<Scene>,
    /// How many takes each mode gets of each scene. The modes take turns, and the median counts.
    pub rounds: usize,
    pub take: Duration,
    pub size: (u32, u32),
    pub quality: Quality,
}

/// Opens a window, unless only the headless figures are wanted. `tell` is given a line of progress now and then.
pub fn run(options: Options, tell: fn(String)) -> Result<Figures, Failure> {
    let interrupt = Interrupt::catch()?;
    let mut figures = Figures::new(usable_cores(), &options);
    if options.scenes.iter().any(|scene| *scene != Scene::Headless) {
        let graphics = Graphics { size: options.size, vsync: false, ..Graphics::default() };
        figures = window::open(&graphics, in_window(figures, options.clone(), interrupt.clone(), tell))??;
    }
    if options.scenes.contains(&Scene::Headless) {
        tell("headless".into());
        figures.headless = probes::headless(options.take, &interrupt)?;
    }
    Ok(figures)
}

async fn in_window(
    mut figures: Figures,
    options: Options,
    interrupt: Interrupt,
    tell: fn(String),
) -> Result<Figures, Failure> {
    let mut studio = Studio::open(options.quality, interrupt)?;
    for (index, &scene) in options.scenes.iter().enumerate().filter(|(_, scene)| **scene != Scene::Headless) {
        let tell_of = |what: String| tell(format!("{scene} ({} of {}): {what}", index + 1, options.scenes.len()));
        tell_of("loading".into());
        match scene {
            Scene::Paused => figures.paused_simu_share = Some(probes::paused_share(&mut studio, options.take).await?),
            Scene::Terrain => figures.terrain = probes::terrain(&mut studio, options.take).await?,
            Scene::Loading => figures.loading = probes::loading(&mut studio).await?,
            _ => figures.scenes.push(takes::compare(&mut studio, scene, &options, tell_of).await?),
        }
    }
    Ok(figures)
}
