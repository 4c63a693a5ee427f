//! The championships or the rallies on offer, with how far the player has got in each.

use macroquad::math::Rect;

use super::cards::{LIST_WIDTH, draw_round_maps, titled_card};
use super::cars::CarCard;
use crate::game::{Championship, Library, Profile, Season, Series, find};
use crate::language::{Text, text};
use crate::screens::level_names::difficulty;
use crate::screens::route::{Go, Route};
use crate::store::Units;
use crate::ui::style::{BODY, BUTTON, GAP};
use crate::ui::{Layout, Scroll, Ui, car_figures, format};

const ROW_HEIGHT: f32 = 78.0;

pub struct ChampionshipScreen {
    scroll: Scroll,
    shown: usize,
    lists_rallies: bool,
    car_card: CarCard,
}

impl ChampionshipScreen {
    pub fn new(car_card: CarCard) -> Self {
        Self { scroll: Scroll::default(), shown: 0, lists_rallies: false, car_card }
    }

    pub fn of_rallies(car_card: CarCard) -> Self {
        Self { lists_rallies: true, ..Self::new(car_card) }
    }

    pub fn frame(&mut self, ui: &mut Ui, profile: &Profile, library: &Library, units: Units) -> Go {
        let (title, help) = match self.lists_rallies {
            true => (text!("mode-rally"), text!("rallies-help")),
            false => (text!("mode-championship"), text!("championships-help")),
        };
        let mut room = ui.page(&title, "");
        let list = room.cut_left(LIST_WIDTH);
        room.cut_left(GAP);
        let items = Vec::from_iter(library.championships.items.iter().filter(|it| it.spec.rally == self.lists_rallies));
        let mut go = Go::Stay;
        ui.list(list, &mut self.scroll, items.len(), ROW_HEIGHT, |ui, index, rect| {
            let id = &items[index].id;
            let championship = &items[index].spec;
            let (response, inside) = ui.row(rect, &Text::verbatim(format!("championship:{id}"), &championship.name));
            let mut inside = inside.inset(4.0, 10.0);
            ui.text(inside.cut_top(30.0), &championship.name, BUTTON.size(22.0).colour(response.ink()));
            ui.text(inside, &progress(championship, &profile.season(id)), BODY.size(16.0).colour(response.accent()));
            self.shown = if response.focused { index } else { self.shown };
            if response.pressed {
                go = Go::Push(Route::Season(Series::Championship(id.clone())));
            }
        });
        if let Some(championship) = items.get(self.shown).map(|item| &item.spec) {
            if let Some(car) = find(&library.cars, &championship.car).map(|item| &item.spec) {
                let figures = car_figures::figures(car, profile.choices().rules.physics, library, units);
                self.car_card.draw_small(ui, room.cut_bottom(200.0), car, figures);
                room.cut_bottom(GAP);
            }
            draw_card(ui, room, championship, library);
        }
        go.or_back(ui.footer(&help))
    }
}

fn progress(championship: &Championship, season: &Season) -> String {
    let rounds = championship.rounds.len();
    let length = match championship.rally {
        true => text!("rally-stages", count = rounds),
        false => text!("championship-rounds", count = rounds),
    };
    match (season.rounds_run(), season.best_place) {
        (run @ 1.., _) if run < rounds && championship.rally => {
            text!("rally-under-way", place = season.player_place(championship), stage = run, stages = rounds).into()
        }
        (run @ 1.., _) if run < rounds => {
            text!("championship-under-way", place = season.player_place(championship), round = run, rounds = rounds)
                .into()
        }
        (_, Some(1)) => text!("championship-won").into(),
        (_, Some(place)) => text!("championship-best", place = place).into(),
        _ => format::pair(&length, &text!("championship-rivals", count = championship.rivals.len())),
    }
}

fn draw_card(ui: &mut Ui, rect: Rect, championship: &Championship, library: &Library) {
    let Championship { name, skill, description, .. } = championship;
    let room = titled_card(ui, rect, name, &difficulty(*skill), description);
    draw_round_maps(ui, room, &championship.rounds, library);
}
