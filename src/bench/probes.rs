//! The measurements that are no comparison of frame rates: pause, terrain, loading and headless speed.

use std::time::{Duration, Instant};

use cpu_time::ProcessTime;

use super::figures::{Headless, LoadTime, TerrainCost};
use super::scene::{self, Scene};
use super::studio::Studio;
use super::takes;
use crate::base::Failure;
use crate::base::time;
use crate::content::Catalogue;
use crate::engine::{Histogram, run_headless};
use crate::platform::{Interrupt, ThreadPlan, Threading};
use crate::sim::race::{PreparedRace, Race};
use crate::sim::track::TrackSpec;

/// These probes run for this many times the length of a take.
const PAUSED_TAKES: u32 = 2;
const TERRAIN_TAKES: u32 = 4;
/// Fast enough to cross several patches in that time.
const TERRAIN_SPEED: f64 = 4.0;
const HEADLESS_FIELDS: [usize; 2] = [40, 400];
/// Race time for each second of a take.
const HEADLESS_SPEED: f64 = 60.0;

pub(super) async fn paused_share(studio: &mut Studio, take: Duration) -> Result<f64, Failure> {
    let mut set = studio.build_set(Scene::Paused.cars(), true).await?;
    let mut engine = studio.roll(&mut set, &ThreadPlan::new(Threading::Dual, false), 1.0)?;
    takes::pause(&mut engine)?;
    let (started, first_cpu_s) = (Instant::now(), engine.simu_cpu_s());
    while started.elapsed() < take * PAUSED_TAKES {
        studio.frame(&mut set, &mut engine, Duration::ZERO).await?;
    }
    // The thread reads its own meter, so it must be woken for the figure to be current.
    engine.take_lateness()?;
    studio.frame(&mut set, &mut engine, Duration::ZERO).await?;
    Ok((engine.simu_cpu_s() - first_cpu_s) / started.elapsed().as_secs_f64())
}

pub(super) async fn terrain(studio: &mut Studio, take: Duration) -> Result<Vec<TerrainCost>, Failure> {
    let mut costs = Vec::new();
    for threading in [Threading::Mono, Threading::Dual] {
        let (plan, mut set) =
            (ThreadPlan::new(threading, false), studio.build_set(Scene::Terrain.cars(), false).await?);
        let mut engine = studio.roll(&mut set, &plan, TERRAIN_SPEED)?;
        let (started, mut last, mut streaming) = (Instant::now(), Duration::ZERO, Histogram::default());
        while started.elapsed() < take * TERRAIN_TAKES {
            let cost = studio.frame(&mut set, &mut engine, last).await?;
            streaming.add(cost.terrain);
            last = cost.whole;
        }
        let [p99_ms, worst_ms] = [0.99, 1.0].map(|share| streaming.quantile_ms(share));
        costs.push(TerrainCost { threading: plan.mode(), frames: streaming.count(), p99_ms, worst_ms });
    }
    Ok(costs)
}

pub(super) async fn loading(studio: &mut Studio) -> Result<Vec<LoadTime>, Failure> {
    let (catalogue, mut times) = (Catalogue::shipped(), Vec::new());
    for track in catalogue.ids::<TrackSpec>() {
        let started = Instant::now();
        let _loaded = studio.load(scene::setup(catalogue.find(&track)?.spec, Scene::Loading.cars())?).await?;
        times.push(LoadTime { track, load_s: started.elapsed().as_secs_f64() });
    }
    Ok(times)
}

pub(super) fn headless(take: Duration, interrupt: &Interrupt) -> Result<Vec<Headless>, Failure> {
    let (race_s, mut rows) = (take.as_secs_f64() * HEADLESS_SPEED, Vec::new());
    for cars in HEADLESS_FIELDS {
        let prepared = PreparedRace::prepare(scene::setup(scene::own_track()?, cars)?)?;
        let opening = scene::opening(&prepared);
        for plan in [Threading::Mono, Threading::Multi].map(|threading| ThreadPlan::new(threading, false)) {
            if interrupt.is_raised() {
                return Err("interrupted".into());
            }
            plan.place_graphics();
            let race = Race::restore(prepared.clone(), opening.clone())?;
            let (wall, cpu) = (Instant::now(), ProcessTime::now());
            run_headless(race, &plan, move |race| scene::step_for(race, time::ticks(race_s)))?;
            let [car_s_per_cpu_s, car_s_per_wall_s] =
                [cpu.elapsed(), wall.elapsed()].map(|spent| cars as f64 * race_s / spent.as_secs_f64());
            rows.push(Headless { cars, threading: plan.mode(), race_s, car_s_per_cpu_s, car_s_per_wall_s });
        }
    }
    Ok(rows)
}
