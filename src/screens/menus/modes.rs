//! The ways to race that the title screen has no room for.

use crate::game::Mode;
use crate::language::{Text, text};
use crate::screens::route::{Go, Route};
use crate::ui::style::{BODY, BUTTON};
use crate::ui::{Layout, Ui};

const ROW_HEIGHT: f32 = 60.0;
const WIDTH: f32 = 900.0;

pub fn frame(ui: &mut Ui) -> Go {
    let mut rows = ui.page(&text!("modes"), "").cut_left(WIDTH);
    let seasons = [(text!("mode-championship"), Route::Championships), (text!("mode-rally"), Route::Rallies)];
    let races = Mode::IN_MENU.map(|mode| (mode.title(), Route::RaceSetup(mode)));
    let mut go = Go::Stay;
    ui.step_through_in_order();
    for (title, route) in seasons.into_iter().chain(races) {
        let (response, mut inside) = ui.row(rows.cut_top(ROW_HEIGHT), &title);
        ui.text(inside.cut_left(250.0), &title, BUTTON.size(22.0).colour(response.ink()));
        ui.text(inside, &Text::help_for(title.id()).unwrap_or_default(), BODY.colour(response.accent()));
        if response.pressed {
            go = Go::Push(route);
        }
    }
    go.or_back(ui.footer(""))
}
