//! Compares the threading modes on one scene.
//!
//! Every take runs the same seconds of the same race. The modes take turns in short takes, so that whatever else
//! slows the machine slows them alike, and each is judged by its median.

use std::ops::Range;
use std::time::{Duration, Instant};

use cpu_time::ThreadTime;

use super::figures::median;
use super::scene::{self, Scene};
use super::window::{BenchWindow, LoadedRace};
use super::{Options, Row, SceneFigures};
use crate::base::Failure;
use crate::base::time::{self, Tick};
use crate::engine::{Engine, Histogram, SPEEDS};
use crate::platform::{ThreadPlan, Threading};
use crate::sim::race::Race;

const MODES: [Threading; 3] = [Threading::Mono, Threading::Dual, Threading::Multi];
/// Mono needs a few frames to settle into its rhythm of stepping and drawing.
const WARM_UP_FRAMES: usize = 4;
/// With the drawing skipped, that many frames are over before the threads have started.
const MIN_WARM_UP: Duration = Duration::from_millis(150);
const MIN_FAST_SPEED: f64 = 4.0;
/// The share of a core that the fast scene aims to give simu.
const FAST_SHARE: f64 = 0.5;
const SHARES: [f64; 3] = [0.2, 0.4, 0.6];
const CALIBRATION_TICKS: Tick = time::ticks(15.0);

#[derive(Clone, Copy)]
struct Variant {
    threading: Threading,
    affinity: bool,
    mirror: bool,
    speed: f64,
}

/// All the takes of one variant.
#[derive(Default)]
struct Totals {
    rates_fps: Vec<f64>,
    frames: Histogram,
    lateness: Histogram,
    wall_s: f64,
    race_s: f64,
    simu_cpu_s: f64,
    slowest_pause: Duration,
}

pub(super) async fn compare(
    window: &mut BenchWindow,
    scene: Scene,
    options: &Options,
    tell: impl Fn(String),
) -> Result<SceneFigures, Failure> {
    let mut loaded = window.load_scene(scene.cars()).await?;
    let mut variants: Vec<_> =
        variants(scene, &loaded)?.into_iter().map(|variant| (variant, Totals::default())).collect();
    let warm_up = warm_up_time(window, &mut loaded, variants[0].0).await?;
    for round in 0..options.rounds {
        tell(format!("round {} of {}", round + 1, options.rounds));
        let count = variants.len();
        for turn in 0..count {
            let (variant, totals) = &mut variants[if round % 2 == 0 { turn } else { count - 1 - turn }];
            measure_take(window, &mut loaded, *variant, warm_up..warm_up + options.take, totals).await?;
        }
    }
    let rows = variants.iter().map(|(variant, totals)| row(*variant, totals)).collect();
    Ok(SceneFigures::new(scene, scene.cars(), rows))
}

/// Each mode, without and with the one thing that the scene varies.
fn variants(scene: Scene, loaded: &LoadedRace) -> Result<Vec<Variant>, Failure> {
    let plain = |threading, speed| Variant { threading, affinity: false, mirror: false, speed };
    let speed = match scene {
        Scene::Shares => {
            let share = normal_share(loaded)?;
            let speeds = SHARES.map(|wanted| (wanted / share).round().clamp(1.0, *SPEEDS.end()));
            let pair = |speed| [Threading::Mono, Threading::Dual].map(|threading| plain(threading, speed));
            return Ok(speeds.into_iter().flat_map(pair).collect());
        }
        Scene::Fast => (FAST_SHARE / normal_share(loaded)?).round().clamp(MIN_FAST_SPEED, *SPEEDS.end()),
        _ => 1.0,
    };
    let varied = |plain: Variant| match scene {
        Scene::Mirror => Variant { mirror: true, ..plain },
        Scene::Overload => Variant { speed: *SPEEDS.end(), ..plain },
        _ => Variant { affinity: true, ..plain },
    };
    let plain = MODES.map(|threading| plain(threading, speed));
    Ok([plain, plain.map(varied)].concat())
}

/// Of a core, that the race takes at normal speed.
fn normal_share(loaded: &LoadedRace) -> Result<f64, Failure> {
    let mut race = Race::restore(loaded.prepared.clone(), loaded.start_state.clone())?;
    let started = ThreadTime::now();
    scene::step_for(&mut race, CALIBRATION_TICKS);
    Ok(started.elapsed().as_secs_f64() / time::seconds(CALIBRATION_TICKS))
}

fn start(window: &mut BenchWindow, loaded: &mut LoadedRace, variant: Variant) -> Result<Engine, Failure> {
    loaded.show_mirror(variant.mirror);
    window.start(loaded, &ThreadPlan::new(variant.threading, variant.affinity), variant.speed)
}

/// How long mono takes to settle. Every take waits this long, so that all show the same part of the race.
async fn warm_up_time(window: &mut BenchWindow, loaded: &mut LoadedRace, mono: Variant) -> Result<Duration, Failure> {
    let mut engine = start(window, loaded, mono)?;
    let started = Instant::now();
    for _ in 0..WARM_UP_FRAMES {
        window.frame(loaded, &mut engine, Duration::ZERO).await?;
    }
    Ok(started.elapsed().max(MIN_WARM_UP))
}

/// Measures the frames within `span` of the take's start.
async fn measure_take(
    window: &mut BenchWindow,
    loaded: &mut LoadedRace,
    variant: Variant,
    span: Range<Duration>,
    totals: &mut Totals,
) -> Result<(), Failure> {
    let mut engine = start(window, loaded, variant)?;
    let started = Instant::now();
    let mut last = Duration::ZERO;
    while started.elapsed() < span.start {
        last = window.frame(loaded, &mut engine, last).await?.whole;
    }
    engine.take_lateness()?;
    let first_race_s = engine.situation().race_s();
    let first_cpu_s = engine.simu_cpu_s();
    let mut frames = 0;
    let mut wall = Duration::ZERO;
    while frames == 0 || started.elapsed() < span.end {
        last = window.frame(loaded, &mut engine, last).await?.whole;
        totals.frames.add(last);
        frames += 1;
        wall += last;
    }
    totals.rates_fps.push(f64::from(frames) / wall.as_secs_f64());
    totals.wall_s += wall.as_secs_f64();
    totals.race_s += engine.situation().race_s() - first_race_s;
    totals.simu_cpu_s += engine.simu_cpu_s() - first_cpu_s;
    totals.lateness.merge(&engine.take_lateness()?);
    totals.slowest_pause = totals.slowest_pause.max(pause(&mut engine)?);
    window.present().await
}

/// Pauses, and returns how long it was before a frame could have shown that.
pub(super) fn pause(engine: &mut Engine) -> Result<Duration, Failure> {
    let asked = Instant::now();
    engine.remote().set_paused(true);
    while !engine.status().paused {
        std::thread::sleep(Duration::from_micros(200));
        engine.update()?;
    }
    Ok(asked.elapsed())
}

fn row(variant: Variant, totals: &Totals) -> Row {
    let rates = totals.rates_fps.iter().copied();
    let fps = median(rates.clone());
    let threading = ThreadPlan::new(variant.threading, false).mode();
    Row {
        threading,
        affinity: variant.affinity,
        mirror: variant.mirror,
        speed: variant.speed,
        takes_fps: totals.rates_fps.clone(),
        fps,
        fps_spread: (rates.clone().fold(fps, f64::max) - rates.fold(fps, f64::min)) / fps,
        gain: 1.0,
        frame_p99_ms: totals.frames.quantile_ms(0.99),
        step_lateness_p99_ms: totals.lateness.quantile_ms(0.99),
        race_over_wall: totals.race_s / totals.wall_s,
        simu_share: totals.simu_cpu_s / totals.wall_s,
        ideal_gain: None,
        share_of_ideal: None,
        fps_kept: None,
        pause_ms: totals.slowest_pause.as_secs_f64() * 1e3,
    }
}
