//! Runs the chosen scenes, one after another.

use super::scene::own_track;
use super::window::BenchWindow;
use super::{Figures, Options, Scene, probes, takes};
use crate::base::Failure;
use crate::platform::{Interrupt, usable_cores};
use crate::store::Graphics;
use crate::ui;

/// Opens a window, unless only the headless figures are wanted. `tell` is given a line of progress now and then.
pub fn run(options: Options, tell: fn(String)) -> Result<Figures, Failure> {
    let interrupt = Interrupt::catch()?;
    let mut figures = Figures::new(usable_cores(), &options);
    if options.scenes.iter().any(|scene| *scene != Scene::Headless) {
        let graphics = Graphics { size: options.size, vsync: false, ..Graphics::default() };
        figures = ui::window::open(&graphics, in_window(figures, options.clone(), interrupt.clone(), tell))??;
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
    let mut window = BenchWindow::open(&options, interrupt)?;
    for (index, &scene) in options.scenes.iter().enumerate().filter(|(_, scene)| **scene != Scene::Headless) {
        let tell_of = |what: String| tell(format!("{scene} ({} of {}): {what}", index + 1, options.scenes.len()));
        tell_of("loading".into());
        match scene {
            Scene::Paused => figures.paused_simu_share = Some(probes::paused_share(&mut window, options.take).await?),
            Scene::Crowd => figures.crowd = Some(probes::crowd(&mut window, &options).await?),
            Scene::Terrain => figures.terrain = probes::terrain(&mut window, &own_track()?, options.take).await?,
            Scene::Stage => figures.stage = Some(probes::stage(&mut window, options.take).await?),
            Scene::Loading => figures.loading = probes::loading(&mut window).await?,
            _ => figures.scenes.push(takes::compare(&mut window, scene, &options, tell_of).await?),
        }
    }
    Ok(figures)
}
