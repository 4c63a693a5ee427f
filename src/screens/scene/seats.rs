//! The window shared out between players: each one's viewport, camera and HUD.

use macroquad::math::Rect;

use super::RaceScene;
use crate::base::Failure;
use crate::base::math::ring;
use crate::engine::SPEEDS;
use crate::hud::{Dashboard, Hud, Keys, draw_minimap, draw_name_tags};
use crate::input::Input;
use crate::language::{Text, text};
use crate::render::{FrameInput, Taste, View};
use crate::sim::situation::{CarId, Command, Event, Situation};
use crate::sim::track::Side;
use crate::store::{Action, Camera, Settings};
use crate::ui::{Canvas, Layout, Tone, Ui, style};

const DIVIDER: f32 = 4.0;

pub struct Seat {
    /// Whose seat it is. The view may be on another car.
    pub car: CarId,
    pub hud: Hud,
    pub mirror: bool,
    /// Until a car is picked, the TV camera of a seat where nobody drives goes where the fight is.
    pub has_picked_car: bool,
    /// Absent where nobody drives.
    pub keys: Option<Keys>,
    pub delta_s: Option<f64>,
    pub targets: Vec<(Text, f64)>,
    /// A line about the session, in split screen.
    pub notice: Option<String>,
}

pub struct Seats {
    pub seats: Vec<Seat>,
    /// One for each seat.
    pub views: Vec<View>,
    /// Online, the cars that people drive, with their names.
    pub people: Vec<(CarId, String)>,
    /// As they were last followed.
    settings: Settings,
}

impl Seats {
    pub fn new(cars: &[CarId], settings: &Settings) -> Self {
        let seat = |car: &CarId| Seat {
            car: *car,
            hud: Hud::default(),
            mirror: settings.graphics.mirror,
            has_picked_car: false,
            keys: None,
            delta_s: None,
            targets: Vec::new(),
            notice: None,
        };
        let views = cars.iter().map(|car| View::new(settings.graphics.camera, *car)).collect();
        Self { seats: cars.iter().map(seat).collect(), views, people: Vec::new(), settings: settings.clone() }
    }

    /// Carries changes made in the settings screen into the race.
    pub fn follow_settings(&mut self, new: &Settings) {
        if *new == self.settings {
            return;
        }
        let old = std::mem::replace(&mut self.settings, new.clone()).graphics;
        if new.graphics.camera != old.camera {
            self.set_camera(new.graphics.camera);
        }
        if new.graphics.mirror != old.mirror {
            self.seats.iter_mut().for_each(|seat| seat.mirror = new.graphics.mirror);
        }
    }

    pub fn set_camera(&mut self, camera: Camera) {
        self.views.iter_mut().for_each(|view| view.camera = camera);
    }

    /// For a restart: each looks at its own car again, with no messages.
    pub fn clear(&mut self) {
        for (seat, view) in self.seats.iter_mut().zip(&mut self.views) {
            seat.hud = Hud::default();
            seat.has_picked_car = false;
            view.car = seat.car;
        }
    }

    /// Looks up the keys that the HUD mentions, which a rebinding or a new pad may have changed.
    pub fn name_keys(&mut self, input: &Input) {
        let players = self.seats.len();
        for (player, seat) in self.seats.iter_mut().enumerate() {
            let name = |action| input.short_prompt(player, players, action);
            let [reset, panel, less, more] =
                [Action::Reset, Action::PitPanel, Action::PitLess, Action::PitMore].map(name);
            seat.keys = Some(Keys { reset, panel, less, more });
        }
    }

    pub fn announce(&mut self, car: CarId, title: Text, detail: &str) {
        if let Some(seat) = self.seats.iter_mut().find(|seat| seat.car == car) {
            seat.hud.announce(Tone::Good, title, detail);
        }
    }

    /// Answers a key that concerns one seat, and gives the command that it means for the race, if any.
    pub fn press(
        &mut self,
        player: usize,
        action: Action,
        scene: &RaceScene,
        situation: &Situation,
    ) -> Option<Command> {
        let seat = self.seats.get_mut(player)?;
        let view = &mut self.views[player];
        let own = dashboard(scene, situation, seat.car, &self.settings);
        match action {
            Action::Camera => {
                view.camera = view.camera.next();
                seat.hud.announce(Tone::Plain, text!("race-camera"), &view.camera.label());
            }
            Action::Mirror => seat.mirror ^= true,
            Action::NextCar | Action::PreviousCar => {
                seat.has_picked_car = true;
                let order = &situation.standings;
                let step = if action == Action::NextCar { 1 } else { -1 };
                view.car = order[ring(order.iter().position(|car| *car == view.car)?, step, order.len())];
            }
            Action::PitPanel if seat.keys.is_some() => seat.hud.pit_panel.advance(&own),
            Action::PitLess => return seat.hud.pit_panel.adjust(&own, -1),
            Action::PitMore => return seat.hud.pit_panel.adjust(&own, 1),
            _ => {}
        }
        None
    }

    /// Turns round the view of each player who holds the key.
    pub fn look_back(&mut self, is_held_by: impl Fn(usize) -> bool) {
        self.views.iter_mut().enumerate().for_each(|(player, view)| view.looks_back = is_held_by(player));
    }

    pub fn observe(&mut self, scene: &RaceScene, situation: &Situation, events: &[Event], elapsed_s: f64) {
        for (seat, view) in self.seats.iter_mut().zip(&self.views) {
            let watched = Dashboard { people: &self.people, ..dashboard(scene, situation, view.car, &self.settings) };
            seat.hud.follow(&watched, events, elapsed_s);
            // A driver's own news matters even while another car is watched.
            let car = if seat.keys.is_some() { seat.car } else { view.car };
            let mut dashboard = dashboard(scene, situation, car, &self.settings);
            dashboard.people = &self.people;
            dashboard.keys = seat.keys.as_ref();
            dashboard.notice = seat.notice.as_deref();
            seat.hud.observe(&dashboard, events, elapsed_s);
        }
    }

    pub fn draw_scene(
        &mut self,
        ui: &mut Ui,
        scene: &mut RaceScene,
        frame: &FrameInput,
        with_hud: bool,
    ) -> Result<(), Failure> {
        let count = self.seats.len();
        for (player, (seat, view)) in self.seats.iter().zip(&mut self.views).enumerate() {
            let (rect, zoom) = viewport(ui.area(), player, count);
            let zoom = zoom * ui.hud_scale;
            view.taste = Taste::of(&self.settings);
            let is_driving = with_hud && seat.keys.is_some() && view.car == seat.car;
            view.viewport = ui.to_screen(rect);
            view.mirror = (seat.mirror && with_hud)
                .then(|| ui.within(rect, zoom, |it| it.to_screen(Hud::mirror_rect(it.area()))));
            view.directed =
                view.camera == Camera::Tv && view.staging.is_none() && seat.keys.is_none() && !seat.has_picked_car;
            view.marked = with_hud && view.camera != Camera::Tv && view.staging.is_none();
            view.braking_guide = is_driving && view.staging.is_none() && self.settings.braking_guide;
        }
        scene.world.draw(frame, &mut self.views)?;
        self.draw_dividers(ui, scene, frame.situation);
        Ok(())
    }

    /// `area` is the whole window, or less where something else takes its edge.
    pub fn draw_huds(&mut self, ui: &mut Ui, area: Rect, scene: &RaceScene, situation: &Situation) {
        ui.keep_toasts_above(Hud::instruments_top(area, ui.hud_scale));
        let count = self.seats.len();
        for (player, (seat, view)) in self.seats.iter_mut().zip(&self.views).enumerate() {
            let mut dashboard = dashboard(scene, situation, view.car, &self.settings);
            dashboard.people = &self.people;
            dashboard.mirror = seat.mirror;
            dashboard.is_compact = count > 1;
            dashboard.left_in_picture = match view.camera {
                Camera::Tv => None,
                _ if view.staging.is_some() => None,
                _ if view.looks_back => Some(Side::Right),
                _ => Some(Side::Left),
            };
            dashboard.notice = seat.notice.as_deref();
            if view.car == seat.car {
                dashboard.keys = seat.keys.as_ref();
                dashboard.delta_s = seat.delta_s;
                dashboard.targets = &seat.targets;
            }
            let (rect, zoom) = viewport(area, player, count);
            let zoom = zoom * ui.hud_scale;
            ui.within(rect, zoom, |canvas| {
                draw_name_tags(canvas, &dashboard, |position, height_m| view.project(position, height_m));
                seat.hud.draw(canvas, &dashboard);
            });
        }
    }

    fn draw_dividers(&self, canvas: &mut Canvas, scene: &RaceScene, situation: &Situation) {
        let area = canvas.area();
        let count = self.seats.len();
        if count == 3 {
            let (spare, _) = viewport(area, 3, count);
            canvas.fill(spare, style::SLATE);
            let dashboard = dashboard(scene, situation, self.views[0].car, &self.settings);
            canvas.within(spare, 1.5, |canvas| draw_minimap(canvas, canvas.area().inset(12.0, 12.0), &dashboard));
        }
        if count > 1 {
            canvas.fill(area.centred(DIVIDER, area.h), style::INK);
        }
        if count > 2 {
            canvas.fill(area.centred(area.w, DIVIDER), style::INK);
        }
    }
}

/// Doubles or halves how fast time runs, for the keys that ask.
pub fn step_speed(speed: f64, action: Action) -> f64 {
    let doublings = match action {
        Action::Faster => 1.0,
        Action::Slower => -1.0,
        _ => return speed,
    };
    (speed.log2().round() + doublings).exp2().clamp(*SPEEDS.start(), *SPEEDS.end())
}

fn dashboard<'a>(scene: &'a RaceScene, situation: &'a Situation, car: CarId, settings: &Settings) -> Dashboard<'a> {
    Dashboard {
        prepared: &scene.prepared,
        situation,
        map: &scene.map,
        pace_notes: if settings.pace_notes { &scene.pace_notes } else { &[] },
        car,
        units: settings.units,
        mirror: false,
        is_compact: false,
        left_in_picture: None,
        keys: None,
        delta_s: None,
        targets: &[],
        people: &[],
        notice: None,
    }
}

/// With the size of its HUD. Two players sit side by side, which leaves each the whole road ahead.
fn viewport(area: Rect, player: usize, players: usize) -> (Rect, f32) {
    let column = area.column(player % 2, 2, 0.0);
    match players {
        1 => (area, 1.0),
        2 => (column, 1.0),
        _ => (Rect { y: area.y + area.h / 2.0 * (player / 2) as f32, h: area.h / 2.0, ..column }, 0.8),
    }
}
