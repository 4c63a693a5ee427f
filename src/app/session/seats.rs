//! The window shared out between players: each one's viewport, camera and HUD.

use macroquad::math::Rect;

use crate::app::stage::RaceScene;
use crate::app::{App, Failure};
use crate::base::math::ring;
use crate::engine::SPEEDS;
use crate::hud::{Dashboard, Hud, Keys, draw_minimap, draw_name_tags};
use crate::language::Text;
use crate::render::{FrameInput, View};
use crate::sim::situation::{CarId, Command, Event, Situation};
use crate::store::{Action, Camera, Settings};
use crate::ui::{Canvas, Layout, Tone, Ui, style};

const DIVIDER: f32 = 4.0;

pub(in crate::app) struct Seat {
    /// Whose seat it is. The view may be on another car.
    pub car: CarId,
    pub hud: Hud,
    pub mirror: bool,
    /// Absent where nobody drives.
    pub keys: Option<Keys>,
    pub delta_s: Option<f64>,
    pub targets: Vec<(Text, f64)>,
    /// A line about the session, in split screen.
    pub notice: Option<String>,
}

pub(in crate::app) struct Seats {
    pub seats: Vec<Seat>,
    pub views: Vec<View>,
}

impl Seats {
    pub fn new(cars: &[CarId], settings: &Settings) -> Self {
        let seat = |car: &CarId| Seat {
            car: *car,
            hud: Hud::default(),
            mirror: settings.graphics.mirror,
            keys: None,
            delta_s: None,
            targets: Vec::new(),
            notice: None,
        };
        let views = cars.iter().map(|car| View::new(settings.graphics.camera, *car)).collect();
        Self { seats: cars.iter().map(seat).collect(), views }
    }

    /// Looks up the keys that the HUD mentions, which a rebinding or a new pad may have changed.
    pub fn name_keys(&mut self, app: &App) {
        let players = self.seats.len();
        for (player, seat) in self.seats.iter_mut().enumerate() {
            let name = |action| app.input.short_prompt(player, players, action);
            let [reset, panel, less, more] =
                [Action::Reset, Action::PitPanel, Action::PitLess, Action::PitMore].map(name);
            seat.keys = Some(Keys { reset, panel, less, more });
        }
    }

    /// Answers a key that concerns one seat, and gives the command that it means for the race, if any.
    pub fn press(
        &mut self,
        player: usize,
        action: Action,
        app: &App,
        stage: &RaceScene,
        situation: &Situation,
    ) -> Option<Command> {
        let (seat, view) = (self.seats.get_mut(player)?, &mut self.views[player]);
        let own = Dashboard { car: seat.car, ..dashboard(app, stage, situation, view) };
        match action {
            Action::Camera => {
                view.camera = view.camera.next();
                seat.hud.announce(Tone::Plain, Text::verbatim("camera", "Camera"), view.camera.label());
            }
            Action::Mirror => seat.mirror ^= true,
            Action::NextCar | Action::PreviousCar => {
                let (order, step) = (&situation.standings, if action == Action::NextCar { 1 } else { -1 });
                view.car = order[ring(order.iter().position(|car| *car == view.car)?, step, order.len())];
            }
            Action::PitPanel if seat.keys.is_some() => seat.hud.pit_panel.advance(&own),
            Action::PitLess => return seat.hud.pit_panel.adjust(&own, -1),
            Action::PitMore => return seat.hud.pit_panel.adjust(&own, 1),
            _ => {}
        }
        None
    }

    pub fn observe(&mut self, app: &App, stage: &RaceScene, situation: &Situation, events: &[Event]) {
        for (seat, view) in self.seats.iter_mut().zip(&self.views) {
            // A driver's own news matters even while another car is watched.
            let car = if seat.keys.is_some() { seat.car } else { view.car };
            seat.hud.observe(&Dashboard { car, ..dashboard(app, stage, situation, view) }, events, app.elapsed_s);
        }
    }

    pub fn draw_scene(
        &mut self,
        app: &App,
        ui: &mut Ui,
        stage: &mut RaceScene,
        frame: &FrameInput,
        with_hud: bool,
    ) -> Result<(), Failure> {
        let count = self.seats.len();
        for (player, (seat, view)) in self.seats.iter().zip(&mut self.views).enumerate() {
            let (rect, zoom) = viewport(ui.area(), player, count);
            let is_driving = with_hud && seat.keys.is_some() && view.car == seat.car;
            view.viewport = ui.to_screen(rect);
            view.mirror = (seat.mirror && with_hud)
                .then(|| ui.within(rect, zoom, |it| it.to_screen(Hud::mirror_rect(it.area()))));
            view.marked = with_hud && view.camera != Camera::Tv;
            view.braking_guide = is_driving && app.active.braking_guide;
        }
        stage.draw(app, frame, &mut self.views)?;
        self.draw_dividers(app, ui, stage, frame.situation);
        Ok(())
    }

    /// `area` is the whole window, or less where something else takes its edge.
    pub fn draw_huds(&mut self, app: &App, ui: &mut Ui, area: Rect, stage: &RaceScene, situation: &Situation) {
        ui.keep_toasts_above(Hud::instruments_top(area));
        let count = self.seats.len();
        for (player, (seat, view)) in self.seats.iter_mut().zip(&self.views).enumerate() {
            let (mirror, notice) = (seat.mirror, seat.notice.as_deref());
            let mut dashboard = Dashboard { mirror, notice, ..dashboard(app, stage, situation, view) };
            if view.car == seat.car {
                (dashboard.keys, dashboard.delta_s, dashboard.targets) =
                    (seat.keys.as_ref(), seat.delta_s, &seat.targets);
            }
            let (rect, zoom) = viewport(area, player, count);
            ui.within(rect, zoom, |canvas| {
                draw_name_tags(canvas, &dashboard, |at, height_m| view.project(at, height_m));
                seat.hud.draw(canvas, &dashboard);
            });
        }
    }

    fn draw_dividers(&self, app: &App, canvas: &mut Canvas, stage: &RaceScene, situation: &Situation) {
        let (area, count) = (canvas.area(), self.seats.len());
        if count == 3 {
            let (spare, _) = viewport(area, 3, count);
            canvas.fill(spare, style::SLATE);
            let dashboard = dashboard(app, stage, situation, &self.views[0]);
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
pub(in crate::app) fn step_speed(speed: f64, action: Action) -> f64 {
    let doublings = f64::from(action == Action::Faster) - f64::from(action == Action::Slower);
    if doublings == 0.0 {
        speed
    } else {
        (speed.log2().round() + doublings).exp2().clamp(*SPEEDS.start(), *SPEEDS.end())
    }
}

fn dashboard<'a>(app: &App, stage: &'a RaceScene, situation: &'a Situation, view: &View) -> Dashboard<'a> {
    let (prepared, map, units) = (&stage.prepared, &stage.map, app.active.units);
    Dashboard {
        prepared,
        situation,
        map,
        car: view.car,
        units,
        mirror: false,
        keys: None,
        delta_s: None,
        targets: &[],
        notice: None,
    }
}

/// With the size of its HUD. Two players sit side by side, which leaves each the whole road ahead.
fn viewport(area: Rect, player: usize, players: usize) -> (Rect, f32) {
    let column = area.column(player % 2, 2, 0.0);
    match players {
        1 => (area, 1.0),
        2 => (column, 0.84),
        _ => (Rect { y: area.y + area.h / 2.0 * (player / 2) as f32, h: area.h / 2.0, ..column }, 0.7),
    }
}
