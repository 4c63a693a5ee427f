//! Measures a race from its green light, for `--json` and `--quit-after`.

use std::time::{Duration, Instant};

use serde::Serialize;

use crate::engine::{Engine, Histogram};
use crate::game::Crossing;
use crate::platform::ThreadMode;
use crate::sim::situation::Phase;

/// All zeros if the race never started.
#[derive(Clone, Debug, Serialize)]
pub struct Report {
    pub threading: ThreadMode,
    pub frames: u64,
    pub wall_s: f64,
    pub race_s: f64,
    pub frame_p99_ms: f64,
    pub simu_cpu_s: f64,
    /// Of the last online race.
    #[serde(skip)]
    pub crossing: Option<Crossing>,
}

pub(super) struct Stopwatch {
    green_at: Option<Instant>,
    /// The race's clock and the simulation's CPU time, on the last frame. Absent before the first.
    last_s: Option<[f64; 2]>,
    frame_times: Histogram,
    so_far: Report,
}

impl Stopwatch {
    pub fn new(threading: ThreadMode) -> Self {
        let so_far = Report {
            threading,
            frames: 0,
            wall_s: 0.0,
            race_s: 0.0,
            frame_p99_ms: 0.0,
            simu_cpu_s: 0.0,
            crossing: None,
        };
        Self { green_at: None, last_s: None, frame_times: Histogram::default(), so_far }
    }

    /// Call it just after the engine's update, so that both clocks are read together.
    pub fn observe(&mut self, engine: &Engine, frame_s: f64) {
        let situation = engine.situation();
        let now = Instant::now();
        let race_s = situation.race_s();
        let cpu_s = engine.simu_cpu_s();
        // A resumed race has a clock that began before this run.
        let [last_race_s, last_cpu_s] = self.last_s.replace([race_s, cpu_s]).unwrap_or([race_s, 0.0]);
        if self.green_at.is_none() && matches!(situation.phase, Phase::Lights(_)) {
            return;
        }
        // The light went green some time before the frame that shows it.
        let since_green = Duration::from_secs_f64((situation.race_s() / engine.status().speed).min(frame_s));
        self.so_far.wall_s = (now - *self.green_at.get_or_insert(now - since_green)).as_secs_f64();
        self.frame_times.add(Duration::from_secs_f64(frame_s));
        self.so_far.frames += 1;
        // A restart or a rewind turns these back, which takes nothing off what has been run.
        self.so_far.race_s += (race_s - last_race_s).max(0.0);
        self.so_far.simu_cpu_s += (cpu_s - last_cpu_s).max(0.0);
    }

    pub fn has_run_for(&self, wall_s: f64) -> bool {
        self.green_at.is_some() && self.so_far.wall_s >= wall_s
    }

    pub fn report(&self, crossing: Option<Crossing>) -> Report {
        Report { frame_p99_ms: self.frame_times.quantile_ms(0.99), crossing, ..self.so_far }
    }
}
