//! Car choice, and the card that shows a car turning on a stand beside its measured figures.

use macroquad::math::Rect;

use super::race_setup::chosen;
use super::{CARD_PADDING, LIST_WIDTH, titled_card};
use crate::app::{App, Go, Screen};
use crate::base::math::GRAVITY_MPS2;
use crate::render::Showroom;
use crate::sim::car::{Assists, CarSpec, Drive};
use crate::sim::race::{GridOrder, Lineup};
use crate::store::Units;
use crate::ui::style::{self, BUTTON, GAP, HEADING, SMALL, STRONG};
use crate::ui::{Layout, Scroll, Ui, format};

const ROW_HEIGHT: f32 = 55.0;
const TURN_RPS: f64 = 0.45;
/// Grip and braking are quoted at this speed.
const QUOTED_MPS: f64 = 40.0;

/// A label, its value, and how full its bar is.
type Figure = (&'static str, String, f64);

#[derive(Default)]
pub(super) struct CarCard {
    on_stand: Option<(CarSpec, Showroom)>,
}

impl CarCard {
    pub fn draw_small(&mut self, app: &App, ui: &mut Ui, rect: Rect, car: &CarSpec) {
        ui.panel(rect);
        let mut room = rect.inset(CARD_PADDING, 14.0);
        let mut text = room.cut_left((room.w * 0.46).min(300.0));
        ui.text(text.cut_top(36.0), &car.name, HEADING);
        for figure in figures(app, car).into_iter().take(4) {
            draw_figure(ui, text.cut_top(33.0), figure);
        }
        self.draw_stand(app, ui, Rect { y: rect.y, h: rect.h, w: room.w + CARD_PADDING, ..room }, car);
    }

    fn draw_large(&mut self, app: &App, ui: &mut Ui, rect: Rect, car: &CarSpec) {
        let mut room = titled_card(ui, rect, &car.name, drive(car), &car.description);
        let table = room.cut_bottom(3.0 * 40.0);
        for (index, figure) in figures(app, car).into_iter().enumerate() {
            let column = table.column(index / 3, 2, 2.0 * GAP);
            draw_figure(ui, Rect { y: column.y + 40.0 * (index % 3) as f32, ..column }, figure);
        }
        self.draw_stand(app, ui, room, car);
    }

    fn draw_stand(&mut self, app: &App, ui: &mut Ui, rect: Rect, car: &CarSpec) {
        self.on_stand.take_if(|(shown, _)| shown != car);
        let (_, showroom) = self.on_stand.get_or_insert_with(|| {
            let lineup = Lineup {
                players: vec![Assists::default()],
                robots: 0,
                skill: 0.0,
                grid: GridOrder::default(),
                kinds_of_car: 1,
            };
            let player = lineup.entrants(0).remove(0);
            (car.clone(), Showroom::new(&app.gpu, car, player.livery, player.number))
        });
        ui.flush();
        showroom.draw(ui.to_screen(rect), (0.7 + ui.time_s() * TURN_RPS) as _);
    }
}

fn drive(car: &CarSpec) -> &'static str {
    match car.drive {
        Drive::Front => "Front-wheel drive",
        Drive::Rear => "Rear-wheel drive",
        Drive::All => "Four-wheel drive",
    }
}

/// Found by driving the physics, so they are true of any mod. Each bar is full at about the best that a car can do.
fn figures(app: &App, car: &CarSpec) -> Vec<Figure> {
    let Some(envelope) = app.library.envelope(car, app.choices.get().rules.physics) else { return Vec::new() };
    let row = envelope.rows.iter().rfind(|row| row.speed_mps <= QUOTED_MPS).copied().unwrap_or_default();
    let [grip_g, braking_g] = [row.lateral_mps2, row.brake_mps2].map(|mps2| mps2 / GRAVITY_MPS2);
    let ((top_speed, unit), power_kw) = (app.active.units.speed(envelope.top_speed_mps), car.engine.peak_power_kw());
    let sprint = envelope.zero_to_100_s.map_or(format::NONE.into(), |seconds| format!("{seconds:.1} s"));
    let sprint_label = if app.active.units == Units::Metric { "0–100 km/h" } else { "0–62 mph" };
    vec![
        ("Top speed", format!("{top_speed:.0} {unit}"), envelope.top_speed_mps / 100.0),
        (sprint_label, sprint, envelope.zero_to_100_s.map_or(0.0, |seconds| 2.4 / seconds)),
        ("Cornering", format!("{grip_g:.2} g"), grip_g / 2.8),
        ("Braking", format!("{braking_g:.2} g"), braking_g / 3.0),
        ("Power", format!("{power_kw:.0} kW"), power_kw / 600.0),
        ("Weight", format!("{:.0} kg", car.mass_kg), car.mass_kg / 1800.0),
    ]
}

fn draw_figure(ui: &mut Ui, mut rect: Rect, (label, value, share): Figure) {
    let line = rect.cut_top(23.0);
    ui.text(line, label, SMALL);
    ui.text(line, &value, STRONG.size(16.0).right());
    ui.meter(rect.cut_top(5.0), share as f32, style::ORANGE);
}

#[derive(Default)]
pub(super) struct CarScreen {
    scroll: Scroll,
    card: CarCard,
    /// The row with the focus, once the screen has opened on the chosen car.
    shown: Option<usize>,
}

impl Screen for CarScreen {
    fn name(&self) -> &'static str {
        "cars"
    }

    fn frame(&mut self, app: &mut App, ui: &mut Ui) -> Go {
        let (_, current) = chosen(app, ui);
        let cars = &app.library.cars.items;
        if self.shown.is_none() {
            ui.focus_on(cars.iter().position(|item| item.spec == current).unwrap_or(0));
        }
        let mut room = ui.page("Choose a car", "");
        let list = room.cut_left(LIST_WIDTH);
        room.cut_left(GAP);
        let mut picked = None;
        ui.list(list, &mut self.scroll, cars.len(), ROW_HEIGHT, |ui, index, rect| {
            let car = &cars[index].spec;
            let (response, mut inside) = ui.row(rect, &car.name);
            let power = format!("{:.0} kW", car.engine.peak_power_kw());
            ui.text(inside.cut_right(80.0), &power, STRONG.colour(response.accent()).right());
            ui.text(inside, &car.name, BUTTON.colour(response.ink()));
            self.shown = response.focused.then_some(index).or(self.shown);
            picked = response.pressed.then(|| cars[index].id.clone()).or(picked.take());
        });
        let shown = self.shown.and_then(|index| cars.get(index)).map_or(&current, |item| &item.spec);
        self.card.draw_large(app, ui, room, shown);

        let is_left = ui.footer("Every figure is measured by driving the car.");
        if let Some(car) = picked {
            app.choices.change(&app.disk, |choices| choices.car = car);
            return Go::Back;
        }
        if is_left { Go::Back } else { Go::Stay }
    }
}
