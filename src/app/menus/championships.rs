//! The championships on offer, with how far the player has got in each.

use macroquad::math::Rect;

use super::cars::CarCard;
use super::season::{SeasonScreen, season_of, track_name};
use super::{LIST_WIDTH, difficulty, titled_card};
use crate::app::{App, Go, Screen};
use crate::game::{Championship, Season};
use crate::ui::style::{self, BODY, BUTTON, GAP, SMALL};
use crate::ui::{Layout, Scroll, Ui, format};

const ROW_HEIGHT: f32 = 78.0;
const MAPS_ACROSS: usize = 4;

#[derive(Default)]
pub(super) struct ChampionshipList {
    scroll: Scroll,
    shown: usize,
    car_card: CarCard,
}

impl Screen for ChampionshipList {
    fn name(&self) -> &'static str {
        "championships"
    }

    fn frame(&mut self, app: &mut App, ui: &mut Ui) -> Go {
        let mut room = ui.page("Championship", "");
        let list = room.cut_left(LIST_WIDTH);
        room.cut_left(GAP);
        let (items, mut go) = (&app.library.championships.items, Go::Stay);
        ui.list(list, &mut self.scroll, items.len(), ROW_HEIGHT, |ui, index, rect| {
            let (id, championship) = (&items[index].id, &items[index].spec);
            let (response, inside) = ui.row(rect, &championship.name);
            let mut inside = inside.inset(4.0, 10.0);
            ui.text(inside.cut_top(30.0), &championship.name, BUTTON.size(22.0).colour(response.ink()));
            ui.text(inside, &progress(championship, &season_of(app, id)), BODY.size(16.0).colour(response.accent()));
            self.shown = if response.focused { index } else { self.shown };
            if response.pressed {
                go = Go::push(SeasonScreen::new(id));
            }
        });
        if let Some(championship) = items.get(self.shown).map(|item| &item.spec) {
            if let Some(car) = crate::game::find(&app.library.cars, &championship.car).map(|item| &item.spec) {
                self.car_card.draw_small(app, ui, room.cut_bottom(200.0), car);
                room.cut_bottom(GAP);
            }
            draw_card(app, ui, room, championship);
        }
        if ui.footer("A season is saved after each round.") { Go::Back } else { go }
    }
}

fn progress(championship: &Championship, season: &Season) -> String {
    let rounds = championship.rounds.len();
    match (season.rounds_run(), season.best_place) {
        (run @ 1.., _) if run < rounds => {
            format!("{} after round {run} of {rounds}", format::ordinal(season.player_place(championship)))
        }
        (_, Some(1)) => "Champion".into(),
        (_, Some(place)) => format!("Best finish: {}", format::ordinal(place)),
        _ => format!("{}  ·  {}", format::count(rounds, "round"), format::count(championship.rivals.len(), "rival")),
    }
}

fn draw_card(app: &App, ui: &mut Ui, rect: Rect, championship: &Championship) {
    let Championship { name, skill, description, .. } = championship;
    let mut room = titled_card(ui, rect, name, difficulty(*skill), description);
    let rounds = &championship.rounds[..championship.rounds.len().min(2 * MAPS_ACROSS)];
    let lines = rounds.len().div_ceil(MAPS_ACROSS);
    let (height, across) = (room.h / lines as f32, rounds.len().div_ceil(lines));
    for line in rounds.chunks(across) {
        let strip = room.cut_top(height);
        for (index, round) in line.iter().enumerate() {
            let cell = strip.column(index, across, 8.0);
            let mut cell = cell.centred(cell.w, cell.h.min(150.0));
            ui.text(cell.cut_bottom(24.0), &track_name(app, &round.track), SMALL.centre());
            let track = crate::game::find(&app.library.tracks, &round.track).map(|item| &item.spec);
            if let Some(facts) = track.and_then(|track| app.library.facts(track, false)) {
                ui.track_thumbnail(&facts.outline, cell.inset(10.0, 6.0), style::CREAM);
            }
        }
    }
}
