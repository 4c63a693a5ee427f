//! A replay's marks on the timeline, the row that steps between them, and its highlights.

use std::collections::VecDeque;

use macroquad::math::{Rect, Vec2, vec2};

use crate::hud::driver_name;
use crate::language::{Text, text};
use crate::platform::{JobPool, Priority, Ticket};
use crate::replay::{Clip, Mark, MarkKind, MarkSearch, Replay, highlights};
use crate::sim::race::RaceSetup;
use crate::sim::situation::CarId;
use crate::ui::style::{self, BUTTON, INK};
use crate::ui::{Canvas, Layout, Ui, format};

/// Stepping to a mark goes this long before it, so that what leads up to it is seen.
const RUN_UP_S: f64 = 3.0;
/// Stepping back passes over a mark that was reached no longer ago than this.
const PATIENCE_S: f64 = 1.5;
const END_S: f64 = 0.01;

pub(super) struct Marks {
    search: Option<Ticket<Vec<Mark>>>,
    all: Vec<Mark>,
    /// Of the highlights, while they play. The first is on show.
    clips: VecDeque<Clip>,
}

impl Marks {
    pub fn search(replay: Replay, jobs: &JobPool) -> Self {
        Self {
            search: Some(jobs.submit(Priority::NORMAL, MarkSearch::new(replay))),
            all: Vec::new(),
            clips: VecDeque::new(),
        }
    }

    /// Gives the clip to cut to, if the last has ended.
    pub fn update(&mut self, time_s: f64) -> Option<Clip> {
        if let Some(found) = self.search.as_ref().and_then(Ticket::take) {
            self.all = found.unwrap_or_default();
            self.search = None;
        }
        self.clips.pop_front_if(|clip| time_s >= clip.times_s.end - END_S)?;
        self.clip().cloned()
    }

    pub fn clip(&self) -> Option<&Clip> {
        self.clips.front()
    }

    /// Gives the first clip.
    pub fn start(&mut self, hero: CarId, duration_s: f64) -> Option<Clip> {
        self.clips = highlights(&self.all, hero, duration_s).into();
        self.clip().cloned()
    }

    pub fn stop(&mut self) {
        self.clips.clear();
    }

    /// Each kind has a shape of its own, as well as a colour.
    pub fn draw(&self, canvas: &mut Canvas, timeline: Rect, car: CarId, duration_s: f64) {
        let mut last = None;
        for mark in self.all.iter().filter(|mark| mark.concerns(car)) {
            let x = timeline.x + timeline.w * (mark.time_s / duration_s.max(END_S)) as f32;
            if last.replace((x as i32, mark.kind)) == Some((x as i32, mark.kind)) {
                continue;
            }
            let at = |below: f32| vec2(x, timeline.center().y + below);
            match mark.kind {
                MarkKind::Start | MarkKind::Lap(_) | MarkKind::Finish => {
                    canvas.line(&[at(-11.0), at(11.0)], 2.5, style::STEEL)
                }
                MarkKind::Pass if mark.car == car => canvas.arrow(at(-11.0), Vec2::NEG_Y, 6.0, style::GREEN),
                MarkKind::Pass => canvas.arrow(at(-11.0), Vec2::Y, 6.0, style::AMBER),
                MarkKind::Jump => canvas.disc(at(-11.0), 4.0, style::BLUE),
                MarkKind::Crash => canvas.star(at(11.0), 7.5, style::RED),
            }
        }
    }

    /// Names the mark that comes next. Gives the time to go to, if it has been stepped.
    pub fn row(&self, ui: &mut Ui, rect: Rect, car: CarId, time_s: f64) -> Option<f64> {
        let mut marks = self.all.iter().filter(|mark| mark.concerns(car));
        let coming = marks.clone().find(|mark| mark.time_s >= time_s);
        let shown =
            coming.map_or(format::NONE.into(), |mark| format::pair(&format::clock(mark.time_s), &kind_name(mark.kind)));
        let found = match ui.stepper(rect, &text!("replay-mark"), &shown) {
            0 => None,
            ..0 => marks.rfind(|mark| mark.time_s - RUN_UP_S < time_s - PATIENCE_S),
            1.. => marks.find(|mark| mark.time_s - RUN_UP_S > time_s + END_S),
        };
        found.map(|mark| mark.time_s - RUN_UP_S)
    }

    pub fn draw_caption(&self, canvas: &mut Canvas, setup: &RaceSetup) {
        let Some(Clip { mark, .. }) = self.clip() else { return };
        let name = |car: CarId| driver_name(&setup.entrants[car]);
        let words = match (mark.kind, mark.other) {
            (MarkKind::Start, _) => setup.track.name.clone(),
            (_, Some(other)) => text!("replay-two-drivers", driver = name(mark.car), other = name(other)).into(),
            (_, None) => name(mark.car),
        };
        let mut strip = canvas.area().inset(48.0, 48.0).cut_bottom(48.0);
        for (words, colour, ink) in
            [(kind_name(mark.kind).into(), style::ORANGE, INK), (words, style::PANEL, style::CREAM)]
        {
            let style = BUTTON.size(22.0).colour(ink).centre();
            let slab = strip.cut_left(canvas.text_width(&words, style) + 56.0);
            canvas.slab(slab, colour);
            canvas.text(slab, &words, style);
        }
    }
}

fn kind_name(kind: MarkKind) -> Text {
    match kind {
        MarkKind::Start => text!("mark-start"),
        MarkKind::Lap(lap) => text!("mark-lap", lap = lap),
        MarkKind::Pass => text!("mark-pass"),
        MarkKind::Crash => text!("mark-crash"),
        MarkKind::Jump => text!("mark-jump"),
        MarkKind::Finish => text!("mark-finish"),
    }
}
