//! Plays a replay: pause, seek, speed, any car and any camera.

use std::sync::Arc;

use macroquad::math::{Rect, vec2};

use super::flying::Flying;
use super::marks::Marks;
use crate::audio::Audio;
use crate::base::Failure;
use crate::game::{Profile, players};
use crate::hud::driver_name;
use crate::input::Input;
use crate::language::text;
use crate::platform::JobPool;
use crate::render::FrameInput;
use crate::replay::{Clip, Playback, Replay};
use crate::screens::route::Go;
use crate::screens::scene::{self, RaceScene, SceneTools, Seats, step_speed};
use crate::sim::situation::CarId;
use crate::sim::track::Theme;
use crate::store::{Action, Camera, MenuAction, Settings};
use crate::ui::style::{self, GAP, ROW, STRONG};
use crate::ui::{Layout, Ui, format};

const BAR_HEIGHT: f32 = 3.0 * ROW + 12.0;
/// A press seeks by this much, or by a fiftieth of a long replay.
const SEEK_S: f64 = 5.0;
/// The controls get out of the way after this long without a press or a move of the mouse.
const IDLE_S: f64 = 5.0;
/// Of their row, what the four buttons take, and what each needs beside its words.
const TOOLS_SHARE: f32 = 0.62;
const TOOL_PADDING: f32 = 60.0;

pub struct ReplayScreen {
    playback: Playback,
    scene: RaceScene,
    seats: Seats,
    idle_s: f64,
    /// Whom the marks and the highlights are about, unless another car is picked.
    hero: CarId,
    marks: Marks,
    flying: Option<Flying>,
}

impl ReplayScreen {
    /// It opens on the TV camera, which goes where the fight is.
    pub fn new(replay: Replay, scene: RaceScene, settings: &Settings, jobs: &JobPool) -> Self {
        let marks = Marks::search(replay.clone(), jobs);
        let playback = Playback::new(replay, Arc::clone(&scene.prepared));
        let car = players(&scene.prepared.setup).first().copied().unwrap_or(playback.situation().standings[0]);
        let mut seats = Seats::new(&[car], settings);
        seats.set_camera(Camera::Tv);
        seats.seats[0].mirror = false;
        Self { playback, scene, seats, idle_s: 0.0, hero: car, marks, flying: None }
    }

    pub fn id(&self) -> &'static str {
        match &self.flying {
            Some(flying) if flying.is_photo_mode => "photo",
            Some(_) => "free-camera",
            None if self.marks.clip().is_some() => "highlights",
            None => "replay",
        }
    }

    pub fn theme(&self) -> Theme {
        self.scene.prepared.setup.track.theme
    }

    pub fn update(&mut self, tools: SceneTools, audio: &mut Audio, elapsed_s: f64) -> Result<(), Failure> {
        self.playback.advance(elapsed_s);
        self.idle_s += elapsed_s;
        if let Some(clip) = self.marks.update(self.playback.time_s()) {
            self.play_clip(&clip);
        }
        self.flying.iter_mut().for_each(|flying| flying.elapsed_s = elapsed_s);
        let situation = self.playback.situation();
        self.seats.observe(&self.scene, situation, self.playback.events(), elapsed_s);
        if self.is_playing() {
            scene::hear(audio, &self.scene.prepared, situation, self.playback.events(), &self.seats.views);
        }
        self.scene.follow_quality(tools)
    }

    pub fn draw_scene(&mut self, ui: &mut Ui, elapsed_s: f64) -> Result<(), Failure> {
        let frame =
            FrameInput { situation: self.playback.situation(), events: self.playback.events(), ghosts: &[], elapsed_s };
        self.seats.draw_scene(ui, &mut self.scene, &frame, self.flying.is_none())
    }

    pub fn frame(&mut self, ui: &mut Ui, input: &Input, profile: &Profile) -> Go {
        if let Some(flying) = &mut self.flying {
            let track = &self.scene.prepared.setup.track.name;
            if !flying.frame(ui, input, &mut self.seats.views[0], &mut self.playback, (profile, track)) {
                self.flying = None;
                self.idle_s = 0.0;
            }
            return Go::Stay;
        }
        if self.marks.clip().is_some() {
            self.marks.draw_caption(ui, &self.scene.prepared.setup);
            if ui.take(MenuAction::Back) || ui.take(MenuAction::Accept) {
                self.marks.stop();
            }
            self.idle_s = 0.0;
            return Go::Stay;
        }

        for (_, action) in input.presses() {
            self.playback.speed = step_speed(self.playback.speed, *action);
            // A pad's mirror button is also its Up.
            if *action != Action::Mirror || input.menu().is_empty() {
                self.seats.press(0, *action, &self.scene, self.playback.situation());
            }
        }
        self.seats.look_back(|_| input.held(Action::LookBack));
        if ui.is_in_use() || !self.is_playing() {
            self.idle_s = 0.0;
        }
        let mut area = ui.area();
        let bar = area.cut_bottom(if self.idle_s < IDLE_S { BAR_HEIGHT } else { 0.0 });
        self.seats.draw_huds(ui, area, &self.scene, self.playback.situation());
        if self.idle_s >= IDLE_S {
            return Go::Stay;
        }
        ui.fill(bar, style::INK);
        let mut room = bar.inset(GAP, 6.0);
        ui.step_through_in_order();
        self.timeline(ui, room.cut_top(ROW));
        self.options(ui, room.cut_top(ROW));
        Go::Stay.or_back(self.tools(ui, room) || ui.take(MenuAction::Back))
    }

    fn play_clip(&mut self, clip: &Clip) {
        self.seek(clip.times_s.start);
        self.playback.paused = false;
        self.playback.speed = 1.0;
        self.seats.seats[0].has_picked_car = true;
        self.seats.views[0].car = clip.mark.car;
        self.seats.set_camera(Camera::Tv);
    }

    /// Whose marks are shown.
    fn followed(&self) -> CarId {
        if self.seats.seats[0].has_picked_car { self.seats.views[0].car } else { self.hero }
    }

    /// Says whether the player has asked to leave.
    fn tools(&mut self, ui: &mut Ui, mut row: Rect) -> bool {
        let labels = [text!("replay-highlights"), text!("replay-free-camera"), text!("replay-photo"), text!("leave")];
        let needs = labels.each_ref().map(|label| ui.text_width(label, style::BUTTON) + TOOL_PADDING);
        let mut strip = row.cut_right(row.w * TOOLS_SHARE);
        let stretch = strip.w / needs.iter().sum::<f32>();
        let [highlights, free, photo, leave] = needs.map(|width| strip.cut_left(width * stretch));
        let [highlights_label, free_label, photo_label, leave_label] = labels;
        if let Some(time_s) = self.marks.row(ui, row, self.followed(), self.playback.time_s()) {
            self.seek(time_s);
        }
        if ui.button(highlights, &highlights_label)
            && let Some(clip) = self.marks.start(self.hero, self.playback.duration_s())
        {
            self.play_clip(&clip);
        }
        for (rect, label, is_photo_mode) in [(free, free_label, false), (photo, photo_label, true)] {
            if ui.button(rect, &label) {
                self.flying = Some(Flying::begin(&mut self.seats.views[0], &mut self.playback, is_photo_mode));
            }
        }
        ui.button(leave, &leave_label)
    }

    pub fn is_playing(&self) -> bool {
        !self.playback.paused && self.playback.time_s() < self.playback.duration_s()
    }

    fn seek(&mut self, time_s: f64) {
        self.playback.seek(time_s.clamp(0.0, self.playback.duration_s()));
        self.scene.world.restart();
    }

    fn timeline(&mut self, ui: &mut Ui, rect: Rect) {
        let time_s = self.playback.time_s();
        let duration_s = self.playback.duration_s();
        let (response, mut room) = ui.row(rect, &text!("replay-timeline"));
        let icon = room.cut_left(34.0).centred(14.0, 16.0).offset(vec2(-8.0, 0.0));
        if self.playback.paused {
            ui.arrow(icon.center(), vec2(1.0, 0.0), 10.0, response.ink());
        } else {
            icon.columns::<2>(4.0).into_iter().for_each(|bar| ui.fill(bar, response.ink()));
        }
        let times = format!("{} / {}", format::clock(time_s), format::clock(duration_s));
        ui.text(room.cut_right(150.0), &times, STRONG.colour(response.ink()).right());
        ui.meter(room.centred(room.w, 8.0), (time_s / duration_s.max(1e-3)) as f32, style::ORANGE);

        self.marks.draw(ui, room, self.followed(), duration_s);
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
    fn options(&mut self, ui: &mut Ui, mut row: Rect) {
        let [speed, camera] = row.cut_left(row.w * 0.56).columns(0.0);
        let view = &mut self.seats.views[0];
        let entrants = &self.scene.prepared.setup.entrants;
        let speeds = [0.125, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0];
        ui.amount(speed, &text!("replay-speed"), &mut self.playback.speed, &speeds, |speed| format!("× {speed}"));
        ui.choice(camera, &text!("replay-view"), &mut view.camera, &Camera::ALL, |camera| camera.label());
        let seat = &mut self.seats.seats[0];
        let mut picked = (seat.has_picked_car || view.camera != Camera::Tv).then_some(view.car);
        let standings = self.playback.situation().standings.iter().copied().map(Some);
        let cars: Vec<_> = std::iter::once(None).chain(standings).collect();
        let name = |car: &Option<CarId>| match car {
            Some(car) => driver_name(&entrants[*car]),
            None => text!("replay-best-fight").into(),
        };
        if ui.choice(row, &text!("car"), &mut picked, &cars, name) {
            seat.has_picked_car = picked.is_some();
            match picked {
                Some(car) => view.car = car,
                None => view.camera = Camera::Tv,
            }
        }
    }
}
