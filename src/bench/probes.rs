//! The measurements that don't compare frame rates: a crowd, pause, terrain, loading and headless speed.

use std::time::{Duration, Instant};

use cpu_time::{ProcessTime, ThreadTime};

use super::figures::{CrowdCost, Headless, LoadTime, StageCost, TerrainCost, median};
use super::scene::{self, Scene};
use super::window::BenchWindow;
use super::{Options, takes};
use crate::base::Failure;
use crate::base::time;
use crate::content::Catalogue;
use crate::engine::{Histogram, run_headless};
use crate::platform::{Interrupt, ThreadPlan, Threading};
use crate::render::View;
use crate::sim::race::{PreparedRace, Race};
use crate::sim::track::TrackSpec;
use crate::store::Camera;

/// These probes run for this many times the length of a take.
const PAUSED_TAKES: u32 = 2;
const TERRAIN_TAKES: u32 = 4;
/// Fast enough to cross several patches in that time.
const TERRAIN_SPEED: f64 = 4.0;
const HEADLESS_FIELDS: [usize; 2] = [40, 400];
/// Race time for each second of a take.
const HEADLESS_SPEED: f64 = 60.0;

pub(super) async fn paused_share(window: &mut BenchWindow, take: Duration) -> Result<f64, Failure> {
    let mut loaded = window.load_scene(Scene::Paused.cars()).await?;
    let mut engine = window.start(&mut loaded, &ThreadPlan::new(Threading::Dual, false), 1.0)?;
    takes::pause(&mut engine)?;
    let started = Instant::now();
    let first_cpu_s = engine.simu_cpu_s();
    while started.elapsed() < take * PAUSED_TAKES {
        window.frame(&mut loaded, &mut engine, Duration::ZERO).await?;
    }
    // The thread reads its own meter, so it must be woken for the figure to be current.
    engine.take_lateness()?;
    window.frame(&mut loaded, &mut engine, Duration::ZERO).await?;
    Ok((engine.simu_cpu_s() - first_cpu_s) / started.elapsed().as_secs_f64())
}

/// The default camera follows a car in mid-field, as it does a player's.
pub(super) async fn crowd(window: &mut BenchWindow, options: &Options) -> Result<CrowdCost, Failure> {
    let cars = [Scene::Medium.cars(), Scene::Crowd.cars()];
    let mut fields = Vec::new();
    for count in cars {
        let view = View::new(Camera::default(), count / 2);
        fields.push((window.load_race(scene::setup(scene::own_track()?, count)?, view).await?, Vec::new()));
    }
    for _ in 0..options.rounds {
        for (loaded, takes_ms) in &mut fields {
            let mut engine = window.start(loaded, &ThreadPlan::new(Threading::Dual, false), 1.0)?;
            let started = Instant::now();
            let cpu = ThreadTime::now();
            let mut last = Duration::ZERO;
            let mut frames = 0;
            while frames == 0 || started.elapsed() < options.take {
                last = window.frame(loaded, &mut engine, last).await?.whole;
                frames += 1;
            }
            takes_ms.push(cpu.elapsed().as_secs_f64() * 1e3 / f64::from(frames));
            window.present().await?;
        }
    }
    let [few_ms, many_ms] = [&fields[0].1, &fields[1].1];
    let ratio = median(many_ms.iter().zip(few_ms).map(|(many, few)| many / few));
    Ok(CrowdCost { cars, graphics_ms: [few_ms, many_ms].map(|takes| median(takes.iter().copied())), ratio })
}

pub(super) async fn terrain(
    window: &mut BenchWindow,
    track: &TrackSpec,
    take: Duration,
) -> Result<Vec<TerrainCost>, Failure> {
    let mut costs = Vec::new();
    for threading in [Threading::Mono, Threading::Dual] {
        let plan = ThreadPlan::new(threading, false);
        let mut loaded =
            window.load_race(scene::setup(track.clone(), Scene::Terrain.cars())?, View::new(Camera::Chase, 0)).await?;
        let mut engine = window.start(&mut loaded, &plan, TERRAIN_SPEED)?;
        let started = Instant::now();
        let mut last = Duration::ZERO;
        let mut streaming = Histogram::default();
        while started.elapsed() < take * TERRAIN_TAKES {
            let cost = window.frame(&mut loaded, &mut engine, last).await?;
            streaming.add(cost.terrain);
            last = cost.whole;
        }
        let [median_ms, p99_ms, worst_ms] = [0.5, 0.99, 1.0].map(|share| streaming.quantile_ms(share));
        costs.push(TerrainCost { threading: plan.mode(), frames: streaming.count(), median_ms, p99_ms, worst_ms });
    }
    Ok(costs)
}

pub(super) async fn stage(window: &mut BenchWindow, take: Duration) -> Result<StageCost, Failure> {
    let track = scene::long_stage();
    let started = Instant::now();
    let loaded = window.load(scene::setup(track.clone(), Scene::Stage.cars())?).await?;
    let load_s = started.elapsed().as_secs_f64();
    drop(loaded);
    Ok(StageCost { load_s, terrain: terrain(window, &track, take).await? })
}

pub(super) async fn loading(window: &mut BenchWindow) -> Result<Vec<LoadTime>, Failure> {
    let catalogue = Catalogue::shipped();
    let mut times = Vec::new();
    for track in catalogue.ids::<TrackSpec>() {
        let started = Instant::now();
        let _loaded = window.load(scene::setup(catalogue.find(&track)?.spec, Scene::Loading.cars())?).await?;
        times.push(LoadTime { track, load_s: started.elapsed().as_secs_f64() });
    }
    Ok(times)
}

pub(super) fn headless(take: Duration, interrupt: &Interrupt) -> Result<Vec<Headless>, Failure> {
    let race_s = take.as_secs_f64() * HEADLESS_SPEED;
    let mut rows = Vec::new();
    for cars in HEADLESS_FIELDS {
        let prepared = PreparedRace::prepare(scene::setup(scene::own_track()?, cars)?)?;
        let start_state = scene::start_state(&prepared);
        for plan in [Threading::Mono, Threading::Multi].map(|threading| ThreadPlan::new(threading, false)) {
            if interrupt.is_raised() {
                return Err("interrupted".into());
            }
            plan.place_graphics();
            let race = Race::restore(prepared.clone(), start_state.clone())?;
            let wall = Instant::now();
            let cpu = ProcessTime::now();
            run_headless(race, &plan, move |race| scene::step_for(race, time::ticks(race_s)))?;
            let [car_s_per_cpu_s, car_s_per_wall_s] =
                [cpu.elapsed(), wall.elapsed()].map(|spent| cars as f64 * race_s / spent.as_secs_f64());
            rows.push(Headless { cars, threading: plan.mode(), race_s, car_s_per_cpu_s, car_s_per_wall_s });
        }
    }
    Ok(rows)
}
