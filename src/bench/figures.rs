//! What the benchmark found. These names are the fields of `twincam bench --json`.

use serde::Serialize;

use super::{Options, Scene};
use crate::platform::ThreadMode;

/// Outside these shares of a core, the ideal gain is lost in noise or the race can't keep time in mono.
const JUDGED_SHARES: std::ops::RangeInclusive<f64> = 0.05..=0.8;
/// The ideal holds only for a race that keeps at least this share of its speed.
const KEEPING_TIME: f64 = 0.9;

#[derive(Debug, Serialize)]
pub struct Figures {
    pub cores: usize,
    pub size: (u32, u32),
    pub quality: String,
    pub drawing_skipped: bool,
    pub scenes: Vec<SceneFigures>,
    pub crowd: Option<CrowdCost>,
    /// Of one core.
    pub paused_simu_share: Option<f64>,
    pub terrain: Vec<TerrainCost>,
    pub loading: Vec<LoadTime>,
    pub stage: Option<StageCost>,
    pub headless: Vec<Headless>,
}

impl Figures {
    pub(super) fn new(cores: usize, options: &Options) -> Self {
        Self {
            cores,
            size: options.size,
            quality: format!("{:?}", options.quality).to_lowercase(),
            drawing_skipped: options.skips_drawing,
            scenes: Vec::new(),
            crowd: None,
            paused_simu_share: None,
            terrain: Vec::new(),
            loading: Vec::new(),
            stage: None,
            headless: Vec::new(),
        }
    }
}

#[derive(Debug, Serialize)]
pub struct SceneFigures {
    pub name: Scene,
    pub cars: usize,
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Row {
    pub threading: ThreadMode,
    pub affinity: bool,
    pub mirror: bool,
    pub speed: f64,
    /// One for each round.
    pub takes_fps: Vec<f64>,
    /// The median of the takes.
    pub fps: f64,
    /// From the slowest take to the fastest, as a share of `fps`.
    pub fps_spread: f64,
    /// Over mono without affinity. Each take is compared with that of its own round, and the median counts.
    pub gain: f64,
    pub frame_p99_ms: f64,
    pub step_lateness_p99_ms: f64,
    pub race_over_wall: f64,
    /// The share s of a core that the simu thread used, or in mono its work on the main thread.
    pub simu_share: f64,
    /// 1 / (1 - s), for dual.
    pub ideal_gain: Option<f64>,
    /// Of the extra frames that the ideal promises.
    pub share_of_ideal: Option<f64>,
    /// In the overload scene, `fps` over that of the same mode at normal speed.
    pub fps_kept: Option<f64>,
    /// The longest that a pause took to be answered.
    pub pause_ms: f64,
}

impl SceneFigures {
    /// Fills in what the rows say of each other.
    pub(super) fn new(name: Scene, cars: usize, mut rows: Vec<Row>) -> Self {
        let measured = rows.clone();
        for row in &mut rows {
            let ratio_to = |threading: ThreadMode, speed: f64| {
                let wanted = (threading, false, row.mirror, speed);
                let other = measured.iter().find(|it| (it.threading, it.affinity, it.mirror, it.speed) == wanted)?;
                Some(median(row.takes_fps.iter().zip(&other.takes_fps).map(|(own, other)| own / other)))
            };
            row.gain = ratio_to(ThreadMode::Mono, row.speed).unwrap_or(1.0);
            row.fps_kept = ratio_to(row.threading, 1.0).filter(|_| row.speed != 1.0);
            let keeps_time = row.race_over_wall >= KEEPING_TIME * row.speed;
            if row.threading == ThreadMode::Dual && keeps_time && row.simu_share <= *JUDGED_SHARES.end() {
                let ideal = 1.0 / (1.0 - row.simu_share);
                row.ideal_gain = Some(ideal);
                row.share_of_ideal = JUDGED_SHARES.contains(&row.simu_share).then(|| (row.gain - 1.0) / (ideal - 1.0));
            }
        }
        Self { name, cars, rows }
    }
}

/// Of at least one value.
pub(super) fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2].midpoint(values[(values.len() - 1) / 2])
}

/// The graphics thread's CPU time for a frame of a small field and of the largest, in dual.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct CrowdCost {
    pub cars: [usize; 2],
    pub graphics_ms: [f64; 2],
    /// Each take is compared with that of its own round, and the median counts.
    pub ratio: f64,
}

/// What streaming took of each frame on the main thread.
#[derive(Debug, Serialize)]
pub struct TerrainCost {
    pub threading: ThreadMode,
    pub frames: u64,
    pub median_ms: f64,
    pub p99_ms: f64,
    pub worst_ms: f64,
}

#[derive(Debug, Serialize)]
pub struct StageCost {
    pub load_s: f64,
    pub terrain: Vec<TerrainCost>,
}

#[derive(Debug, Serialize)]
pub struct LoadTime {
    pub track: String,
    pub load_s: f64,
}

#[derive(Debug, Serialize)]
pub struct Headless {
    pub cars: usize,
    pub threading: ThreadMode,
    pub race_s: f64,
    pub car_s_per_cpu_s: f64,
    pub car_s_per_wall_s: f64,
}
