//! The performance overlay: the mode and why, frame and step times, what each thread is doing, and the connection.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use cpu_time::ThreadTime;
use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::settings::{thread_mode_name, threading_reason};
use crate::base::time::seconds;
use crate::engine::{Effort, Engine};
use crate::game::RunningRace;
use crate::language::{Text, text};
use crate::net::race::Figures;
use crate::platform::{JobPool, ThreadPlan};
use crate::render::GpuUsage;
use crate::ui::style::{self, CAPTION, SMALL, STRONG};
use crate::ui::{Axis, Canvas, Layout, Series, TextStyle, format};

const GRAPHED_FRAMES: usize = 120;
/// Figures change no faster than they can be read.
const READING_PERIOD: Duration = Duration::from_millis(500);
const MAX_THREAD_ROWS: usize = 16;

/// Below the HUD's lap times.
const TOP: f32 = 146.0;
const WIDTH: f32 = 340.0;
const PADDING: f32 = 14.0;
const LINE: f32 = 20.0;
const GRAPH_HEIGHT: f32 = 38.0;
const GRAPH_GAP: f32 = 10.0;
const NAME_WIDTH: f32 = 84.0;
const PERCENT_WIDTH: f32 = 46.0;
const FIGURE: TextStyle = SMALL.colour(style::CREAM).right();

#[derive(Default)]
pub struct Overlay {
    shown: bool,
    frames_ms: Trace,
    steps_us: Trace,
    effort: Effort,
    reading: Option<Reading>,
}

#[derive(Default)]
struct Trace(VecDeque<f32>);

struct Reading {
    at: Instant,
    /// Each thread's name, CPU time, and share of a core since the reading before.
    threads: Vec<(String, Duration, f32)>,
    facts: Vec<(Text, String)>,
}

impl Overlay {
    pub fn toggle(&mut self) {
        self.shown ^= true;
    }

    /// Call it once a frame, shown or not.
    pub fn measure(
        &mut self,
        plan: &ThreadPlan,
        jobs: &JobPool,
        race: Option<&RunningRace>,
        gpu: GpuUsage,
        elapsed_s: f64,
    ) {
        let engine = race.map(RunningRace::engine);
        self.frames_ms.push(elapsed_s * 1e3);
        let before = std::mem::replace(&mut self.effort, engine.map(Engine::effort).unwrap_or_default());
        if self.effort.steps > before.steps {
            let spent = self.effort.stepping.saturating_sub(before.stepping);
            self.steps_us.push(spent.as_secs_f64() * 1e6 / (self.effort.steps - before.steps) as f64);
        }
        if self.reading.as_ref().is_none_or(|reading| reading.at.elapsed() >= READING_PERIOD) {
            let mut reading = Reading::take(plan, jobs, engine, gpu, self.reading.as_ref());
            reading.facts.extend(race.and_then(RunningRace::network_figures).into_iter().flat_map(network_facts));
            self.reading = Some(reading);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, plan: &ThreadPlan) {
        let Some(reading) = self.reading.as_ref().filter(|_| self.shown) else { return };
        let lines = 4 + reading.threads.len() + reading.facts.len();
        let height = lines as f32 * LINE + 2.0 * (GRAPH_HEIGHT + GRAPH_GAP + PADDING) + GRAPH_GAP;
        let area = canvas.area();
        let panel = Rect::new(area.right() - style::GAP - WIDTH, area.y + TOP.min(area.h - height), WIDTH, height);
        canvas.fill(panel, style::INK);
        let mut room = panel.inset(PADDING, PADDING);

        let mode = thread_mode_name(plan);
        let threading = if plan.is_pinned() {
            text!("overlay-threading-pinned", mode = mode)
        } else {
            text!("overlay-threading", mode = mode)
        };
        canvas.text(room.cut_top(LINE), &threading, STRONG);
        canvas.text(room.cut_top(LINE), &threading_reason(plan), SMALL);
        room.cut_top(GRAPH_GAP);
        let frame_ms = self.frames_ms.recent_mean();
        let frame_figure = text!(
            "overlay-frame-time",
            fps = format!("{:.0}", 1e3 / frame_ms.max(0.01)),
            ms = format!("{frame_ms:.1}")
        );
        self.frames_ms.draw(canvas, &mut room, [&text!("overlay-frame"), &frame_figure], style::AMBER);
        let step_figure = text!("overlay-step-time", us = format!("{:.0}", self.steps_us.recent_mean()));
        self.steps_us.draw(canvas, &mut room, [&text!("overlay-step"), &step_figure], style::BLUE);
        for (name, _, load) in &reading.threads {
            let mut line = room.cut_top(LINE);
            canvas.text(line.cut_left(NAME_WIDTH), name, SMALL);
            canvas.text(line.cut_right(PERCENT_WIDTH), &format!("{:.0}%", load * 100.0), FIGURE);
            canvas.meter(line.inset(0.0, 6.0), *load, if *load > 0.9 { style::ORANGE } else { style::GREEN });
        }
        for (name, figure) in &reading.facts {
            let line = room.cut_top(LINE);
            canvas.text(line, name, SMALL);
            canvas.text(line, figure, FIGURE);
        }
    }
}

fn network_facts(figures: Figures) -> [(Text, String); 3] {
    let rollback_ms = seconds(figures.rollback_ticks) * 1e3;
    let rollback = text!("overlay-rollback-depth", ticks = figures.rollback_ticks, ms = format!("{rollback_ms:.0}"));
    [
        (text!("overlay-ping"), text!("overlay-age-ms", ms = format!("{:.0}", figures.ping_ms)).into()),
        (text!("overlay-loss"), format!("{:.1}%", figures.loss_share * 100.0)),
        (text!("overlay-rollback"), rollback.into()),
    ]
}

impl Trace {
    fn push(&mut self, value: f64) {
        self.0.truncate(GRAPHED_FRAMES - 1);
        self.0.push_front(value as f32);
    }

    fn recent_mean(&self) -> f32 {
        let recent = self.0.iter().take(GRAPHED_FRAMES / 4);
        recent.clone().fold(0.0, |sum, value| sum + value) / recent.len().max(1) as f32
    }

    /// The newest value is at the right, and the top is the highest one shown.
    fn draw(&self, canvas: &mut Canvas, room: &mut Rect, [name, figure]: [&str; 2], colour: Color) {
        let heading = room.cut_top(LINE);
        let graph = room.cut_top(GRAPH_HEIGHT);
        room.cut_top(GRAPH_GAP);
        let peak = self.0.iter().copied().fold(0.0, f32::max);
        canvas.text(heading, name, CAPTION);
        canvas.text(heading, &text!("overlay-peak", figure = figure, peak = format!("{peak:.0}")), FIGURE);
        canvas.fill(graph, style::SLATE);
        let points: Vec<Vec2> = self.0.iter().enumerate().map(|(age, value)| vec2(age as f32, *value)).collect();
        let plot = canvas.plot(graph.inset(2.0, 2.0), Axis::plain(GRAPHED_FRAMES as f32, 0.0), Axis::plain(0.0, peak));
        plot.draw(canvas, Series { points: &points, colour, width: 1.5 });
    }
}

impl Reading {
    fn take(plan: &ThreadPlan, jobs: &JobPool, engine: Option<&Engine>, gpu: GpuUsage, last: Option<&Self>) -> Self {
        let graphics = ("graphics".to_owned(), ThreadTime::now().as_duration());
        let with_load = |(name, used): (String, Duration)| {
            let load = last.and_then(|last| {
                let (_, before, _) = last.threads.iter().find(|(other, ..)| *other == name)?;
                Some(used.saturating_sub(*before).div_duration_f32(last.at.elapsed()))
            });
            (name, used, load.unwrap_or(0.0).min(1.0))
        };
        let threads = [graphics].into_iter().chain(plan.running()).take(MAX_THREAD_ROWS).map(with_load).collect();
        let racing = engine.filter(|engine| !engine.status().paused);
        let of_race = |figure: fn(&Engine) -> Text| racing.map_or(format::NONE.into(), |engine| figure(engine).into());
        let age = of_race(|engine| {
            text!("overlay-age-ms", ms = format!("{:.1}", engine.situation_age().as_secs_f64() * 1e3))
        });
        let clock = of_race(|engine| {
            if engine.status().overloaded { text!("overlay-running-slow") } else { text!("overlay-keeping-up") }
        });
        let drawn = text!("overlay-calls", calls = gpu.draw_calls, triangles = gpu.triangles);
        let meshes = text!("overlay-buffers", buffers = gpu.buffers, mb = format!("{:.0}", gpu.bytes as f64 / 1e6));
        let facts = vec![
            (text!("overlay-age"), age),
            (text!("overlay-clock"), clock),
            (text!("overlay-jobs"), jobs.waiting().to_string()),
            (text!("overlay-drawn"), drawn.into()),
            (text!("overlay-meshes"), meshes.into()),
        ];
        Self { at: Instant::now(), threads, facts }
    }
}
