//! The replay viewer: pause, seek, speed, any car and any camera.

use macroquad::math::{Rect, vec2};

use super::session::{Seats, step_speed};
use super::stage::RaceScene;
use super::{App, Failure, Go, Screen};
use crate::render::FrameInput;
use crate::replay::{Playback, Replay};
use crate::store::{Action, Camera, MenuAction};
use crate::ui::style::{self, GAP, ROW, STRONG};
use crate::ui::{Layout, Tone, Ui, format};

const BAR_HEIGHT: f32 = 2.0 * ROW + 12.0;
/// A press seeks by this much, or by a fiftieth of a long replay.
const SEEK_S: f64 = 5.0;
/// The controls get out of the way after this long without a press or a move of the mouse.
const IDLE_S: f64 = 5.0;

pub(super) struct Viewer {
    playback: Playback,
    stage: RaceScene,
    seats: Seats,
    idle_s: f64,
}

impl Viewer {
    pub fn new(app: &App, ui: &mut Ui, stage: RaceScene, replay: Replay) -> Self {
        let caveats = replay
            .caveat(crate::sim::race::Versions::CURRENT)
            .into_iter()
            .chain(replay.edited_content(&app.library.tracks, &app.library.cars));
        caveats.for_each(|caveat| ui.toast(Tone::Warning, caveat.to_string()));
        let mut seats = Seats::new(&[0], &app.active);
        (seats.views[0].camera, seats.seats[0].mirror) = (Camera::Tv, false);
        Self { playback: Playback::new(replay, std::sync::Arc::clone(&stage.prepared)), stage, seats, idle_s: 0.0 }
    }

    fn seek(&mut self, time_s: f64) {
        self.playback.seek(time_s.clamp(0.0, self.playback.duration_s()));
        self.stage.world.restart();
    }

    fn timeline(&mut self, ui: &mut Ui, rect: Rect) {
        let (time_s, duration_s) = (self.playback.time_s(), self.playback.duration_s());
        let (response, mut room) = ui.row(rect, "Timeline");
        let icon = room.cut_left(34.0).centred(14.0, 16.0).offset(vec2(-8.0, 0.0));
        if self.playback.paused {
            ui.arrow(icon.center(), vec2(1.0, 0.0), 10.0, response.ink());
        } else {
            icon.columns::<2>(4.0).into_iter().for_each(|bar| ui.fill(bar, response.ink()));
        }
        let times = format!("{} / {}", format::clock(time_s), format::clock(duration_s));
        ui.text(room.cut_right(150.0), &times, STRONG.colour(response.ink()).right());
        ui.meter(room.centred(room.w, 8.0), (time_s / duration_s.max(1e-3)) as f32, style::ORANGE);

        let step = ui.sideways(response);
        if let Some(at) = ui.drag_from(room) {
            self.seek(f64::from((at.x - room.x) / room.w) * duration_s);
        } else if step != 0 {
            self.seek(time_s + f64::from(step) * SEEK_S.max(duration_s / 50.0));
        } else if response.pressed && time_s >= duration_s {
            self.seek(0.0);
            self.playback.paused = false;
        } else if response.pressed {
            self.playback.paused ^= true;
        }
    }

    /// Each of these takes Left and Right, so Up and Down step through them.
    fn options(&mut self, ui: &mut Ui, mut row: Rect) -> bool {
        let leave = row.cut_right(130.0);
        let [speed, camera] = row.cut_left(row.w * 0.56).columns(0.0);
        let (view, entrants) = (&mut self.seats.views[0], &self.stage.prepared.setup.entrants);
        let speeds = [0.125, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
        ui.amount(speed, "Speed", &mut self.playback.speed, &speeds, |speed| format!("× {speed}"));
        ui.choice(camera, "View", &mut view.camera, &Camera::ALL, |camera| camera.label());
        ui.choice(row, "Car", &mut view.car, &self.playback.situation().standings, |car| &entrants[*car].name);
        ui.button(leave, "Leave")
    }
}

impl Screen for Viewer {
    fn name(&self) -> &'static str {
        "replay"
    }

    fn scene(&mut self, app: &mut App, ui: &mut Ui) -> Result<bool, Failure> {
        self.playback.advance(app.elapsed_s);
        let (situation, events) = (self.playback.situation(), self.playback.events());
        self.seats.observe(app, &self.stage, situation, events);
        if !self.playback.paused && self.playback.time_s() < self.playback.duration_s() {
            super::sound::hear(app, &self.stage, situation, events, &self.seats.views);
        }
        self.seats.draw_scene(
            app,
            ui,
            &mut self.stage,
            &FrameInput { situation, events, ghosts: &[], elapsed_s: app.elapsed_s },
            true,
        )?;
        Ok(true)
    }

    fn frame(&mut self, app: &mut App, ui: &mut Ui) -> Go {
        for (_, action) in app.input.presses() {
            self.playback.speed = step_speed(self.playback.speed, *action);
            // A pad's mirror button is also its Up.
            if *action != Action::Mirror || app.input.menu().is_empty() {
                self.seats.press(0, *action, app, &self.stage, self.playback.situation());
            }
        }
        let is_used = ui.is_in_use() || self.playback.paused || self.playback.time_s() >= self.playback.duration_s();
        self.idle_s = if is_used { 0.0 } else { self.idle_s + app.elapsed_s };
        let mut area = ui.area();
        let bar = area.cut_bottom(if self.idle_s < IDLE_S { BAR_HEIGHT } else { 0.0 });
        self.seats.draw_huds(app, ui, area, &self.stage, self.playback.situation());
        if self.idle_s >= IDLE_S {
            return Go::Stay;
        }
        ui.fill(bar, style::INK);
        let mut room = bar.inset(GAP, 6.0);
        ui.step_through_in_order();
        self.timeline(ui, room.cut_top(ROW));
        if self.options(ui, room) || ui.take(MenuAction::Back) { Go::Back } else { Go::Stay }
    }
}
