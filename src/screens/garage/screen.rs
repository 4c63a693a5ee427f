//! The garage's tabs, beside the car and what its set-up comes to.

use super::{rows, summary};
use crate::game::Profile;
use crate::language::text;
use crate::screens::menus::CarCard;
use crate::screens::route::{GarageVisit, Go};
use crate::sim::car::Setup;
use crate::ui::style::{self, BODY, GAP, ROW};
use crate::ui::{Layout, Ui, format};

const ROWS_WIDTH: f32 = 520.0;
const HELP_HEIGHT: f32 = 84.0;

pub struct GarageScreen {
    visit: GarageVisit,
    tab: usize,
    card: CarCard,
    is_asking_to_reset: bool,
}

impl GarageScreen {
    pub fn new(visit: GarageVisit, card: CarCard) -> Self {
        Self { visit, tab: 0, card, is_asking_to_reset: false }
    }

    pub fn frame(&mut self, ui: &mut Ui, profile: &mut Profile) -> Go {
        let GarageVisit { track_name, car, level } = &self.visit;
        let mut setup = profile.car_setup(track_name, &car.name);
        let mut room = ui.page(&text!("garage"), &format::pair(track_name, &car.name));
        let mut column = room.cut_left(ROWS_WIDTH);
        room.cut_left(GAP);

        let mut tabs = vec![text!("garage-tyres-and-brakes"), text!("garage-wings-and-gears")];
        if rows::has_suspension(car) {
            tabs.push(text!("garage-suspension"));
        }
        ui.tabs(column.cut_top(ROW), &tabs, &mut self.tab);
        let mut rows = rows::Rows { ui, column: &mut column, car, setup: &mut setup };
        match self.tab {
            0 => rows.wheels(*level),
            1 => rows.wings_and_gears(),
            _ => rows.suspension(),
        }
        column.cut_top(GAP);
        let reset = text!("garage-reset");
        self.is_asking_to_reset |= ui.button(column.cut_top(ROW), &reset) && setup != Setup::default();

        let help = room.cut_bottom(HELP_HEIGHT);
        room.cut_bottom(GAP);
        ui.panel(help);
        let words = ui.focused_help().unwrap_or_else(|| text!("settings-how-to").into());
        ui.paragraph(help.inset(22.0, 16.0), &words, BODY.colour(style::CREAM));
        self.card.draw_large(ui, room, car, summary::figures(car, &setup));

        let is_left = ui.footer(&text!("garage-scope"));
        if ui.ask(&mut self.is_asking_to_reset, &text!("ask-reset-setup")) {
            setup = Setup::default();
        }
        profile.set_car_setup(track_name, &car.name, setup);
        Go::Stay.or_back(is_left)
    }
}
