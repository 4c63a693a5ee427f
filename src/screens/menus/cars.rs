//! Car choice, and the card that shows a car turning on a stand beside its measured figures.

use macroquad::math::Rect;

use super::cards::{CARD_PADDING, LIST_WIDTH, titled_card};
use super::chosen::chosen_content;
use crate::game::{Identity, Library, Profile};
use crate::language::{Text, text};
use crate::platform::JobPool;
use crate::render::{Gpu, Showroom};
use crate::screens::route::Go;
use crate::sim::car::{CarSpec, Livery};
use crate::store::Units;
use crate::ui::car_figures::{Figure, draw_figure, drive_name, figures, power};
use crate::ui::style::{BUTTON, GAP, HEADING, STRONG};
use crate::ui::{Layout, Scroll, Ui};

const ROW_HEIGHT: f32 = 55.0;
const TURN_RPS: f64 = 0.45;
const STILL_TURN_RAD: f64 = -0.65;

pub struct CarCard {
    showroom: Showroom,
}

impl CarCard {
    pub fn new(gpu: &Gpu, jobs: &JobPool, driver: &Identity) -> Self {
        Self { showroom: Showroom::new(gpu, jobs, driver.livery, driver.number) }
    }

    pub fn repaint(&mut self, livery: Livery, number: u16) {
        self.showroom.repaint(livery, number);
    }

    pub fn draw_small(&mut self, ui: &mut Ui, rect: Rect, car: &CarSpec, figures: Vec<Figure>) {
        ui.panel(rect);
        let mut room = rect.inset(CARD_PADDING, 14.0);
        let mut text = room.cut_left((room.w * 0.46).min(300.0));
        ui.text(text.cut_top(36.0), &car.name, HEADING);
        for figure in figures.into_iter().take(4) {
            draw_figure(ui, text.cut_top(33.0), figure);
        }
        self.draw_stand(ui, Rect { y: rect.y, h: rect.h, w: room.w + CARD_PADDING, ..room }, car);
    }

    pub fn draw_large(&mut self, ui: &mut Ui, rect: Rect, car: &CarSpec, figures: Vec<Figure>) {
        let mut room = titled_card(ui, rect, &car.name, &drive_name(car.drive), &car.description);
        let table = room.cut_bottom(3.0 * 40.0);
        for (index, figure) in figures.into_iter().enumerate() {
            let column = table.column(index / 3, 2, 2.0 * GAP);
            draw_figure(ui, Rect { y: column.y + 40.0 * (index % 3) as f32, ..column }, figure);
        }
        self.draw_stand(ui, room, car);
    }

    pub fn draw_stand(&mut self, ui: &mut Ui, rect: Rect, car: &CarSpec) {
        let showroom = &mut self.showroom;
        showroom.show(car);
        showroom.take_problems().into_iter().take(1).for_each(|problem| ui.warn(problem.into()));

        ui.flush();
        showroom
            .draw(ui.to_screen(rect), ui.show_time_s().map_or(STILL_TURN_RAD, |time_s| 0.7 + time_s * TURN_RPS) as f32);
    }
}

pub struct CarScreen {
    scroll: Scroll,
    card: CarCard,
    /// The row with the focus, once the screen has opened on the chosen car.
    shown: Option<usize>,
}

impl CarScreen {
    pub fn new(card: CarCard) -> Self {
        Self { scroll: Scroll::default(), card, shown: None }
    }

    pub fn frame(&mut self, ui: &mut Ui, profile: &mut Profile, library: &Library, units: Units) -> Go {
        let (_, current) = chosen_content(ui, profile, library);
        let cars = &library.cars.items;
        if self.shown.is_none() {
            ui.focus_on(cars.iter().position(|item| item.spec == current).unwrap_or(0));
        }
        let mut room = ui.page(&text!("cars-title"), "");
        let list = room.cut_left(LIST_WIDTH);
        room.cut_left(GAP);
        let mut picked = None;
        ui.list(list, &mut self.scroll, cars.len(), ROW_HEIGHT, |ui, index, rect| {
            let car = &cars[index].spec;
            let (response, mut inside) = ui.row(rect, &Text::verbatim(format!("car:{}", cars[index].id), &car.name));

            ui.text(inside.cut_right(80.0), &power(car), STRONG.colour(response.accent()).right());
            ui.text(inside, &car.name, BUTTON.colour(response.ink()));
            self.shown = response.focused.then_some(index).or(self.shown);
            picked = response.pressed.then(|| cars[index].id.clone()).or(picked.take());
        });
        let shown = self.shown.and_then(|index| cars.get(index)).map_or(&current, |item| &item.spec);
        self.card.draw_large(ui, room, shown, figures(shown, profile.choices().rules.physics, library, units));

        let is_left = ui.footer(&text!("cars-help"));
        if let Some(car) = picked {
            profile.change_choices(|choices| choices.car = car);
            return Go::Back;
        }
        Go::Stay.or_back(is_left)
    }
}
