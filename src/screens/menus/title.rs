//! The first screen.

use macroquad::math::{Rect, vec2};

use crate::game::{Library, Mode};
use crate::language::{Text, text};
use crate::screens::route::{Go, Route};
use crate::store::MenuAction;
use crate::ui::style::{self, BODY, CAPTION, SLANT, SMALL, TITLE};
use crate::ui::{Layout, Ui};

/// Of the dark sheet, half-way down.
const SHEET_WIDTH: f32 = 440.0;
const ROW_HEIGHT: f32 = 39.0;
const FIRST_ROW_HEIGHT: f32 = 54.0;
const GROUP_GAP: f32 = 14.0;
const ROW_WIDTH: f32 = 300.0;

#[derive(Default)]
pub struct TitleScreen {
    is_asking_to_quit: bool,
}

fn ways_to_race() -> Vec<(Text, Go)> {
    let mut items: Vec<_> =
        Mode::IN_MENU.into_iter().map(|mode| (mode.title(), Go::Push(Route::RaceSetup(mode)))).collect();
    items.insert(1, (text!("mode-championship"), Go::Push(Route::Championships)));
    items.insert(2, (text!("mode-rally"), Go::Push(Route::Rallies)));
    items.insert(3, (Mode::Online.title(), Go::Push(Route::Online)));
    items
}

fn other_items() -> [(Text, Go); 5] {
    [
        (text!("replays"), Go::Push(Route::Replays)),
        (text!("records"), Go::Push(Route::Records)),
        (text!("workshop"), Go::Push(Route::Workshop)),
        (text!("settings"), Go::Push(Route::Settings)),
        (text!("quit"), Go::Back),
    ]
}

impl TitleScreen {
    /// How much of the robots' race it hides at the left, in units.
    pub fn hides_left(ui: &Ui) -> f32 {
        (SHEET_WIDTH - ui.area().h / 2.0 * SLANT - 2.0).max(0.0)
    }

    pub fn frame(&mut self, ui: &mut Ui, library: &Library) -> Go {
        let area = ui.area();
        // Where the sheet's leaning edge is at any height.
        let edge = |y: f32| SHEET_WIDTH + (area.center().y - y) * SLANT;
        let sheet = [vec2(-2.0, 0.0), vec2(edge(0.0), 0.0), vec2(edge(area.h), area.h), vec2(-2.0, area.h)];
        ui.polygon(&sheet, style::INK);
        ui.stripes(Rect { x: SHEET_WIDTH - 1.0, w: 34.0, ..area });

        let mut column = area.centred(area.w, 680.0);
        let place = |row: Rect, width: f32| Rect { x: edge(row.center().y) - width - 36.0, w: width, ..row };
        let logo = place(column.cut_top(96.0), 400.0);
        let logo_style = TITLE.size(76.0);
        let [twin, cam] = [text!("title-logo-first"), text!("title-logo-second")];
        let first_half = ui.text_width(&twin, logo_style);
        ui.text(logo, &twin, logo_style);
        ui.text(Rect { x: logo.x + first_half, ..logo }, &cam, logo_style.colour(style::ORANGE));
        ui.text(Rect { x: logo.x - 4.0, ..column.cut_top(16.0) }, &text!("title-motto"), CAPTION);
        column.cut_top(30.0);

        let mut go = Go::Stay;
        ui.step_through_in_order();
        let races = ways_to_race();
        let first_other = races.len();
        let plain_rows = races.len() + other_items().len() - 1;
        let row_height = ROW_HEIGHT.min((column.h - FIRST_ROW_HEIGHT - GROUP_GAP) / plain_rows as f32);
        for (index, (label, destination)) in races.into_iter().chain(other_items()).enumerate() {
            column.cut_top(if index == first_other { GROUP_GAP } else { 0.0 });
            let is_pressed = match index {
                0 => ui.primary_button(place(column.cut_top(FIRST_ROW_HEIGHT), ROW_WIDTH), &label),
                _ => ui.button(place(column.cut_top(row_height), ROW_WIDTH), &label),
            };
            if is_pressed {
                go = destination;
            }
        }
        ui.text(
            Rect { x: 12.0, ..area.inset(0.0, 4.0).cut_top(18.0) },
            &text!("title-version", version = env!("CARGO_PKG_VERSION")),
            SMALL.size(13.0),
        );
        draw_help(ui, library);

        self.is_asking_to_quit |= ui.take(MenuAction::Back);
        let is_quitting = ui.ask(&mut self.is_asking_to_quit, &text!("ask-quit"));
        go.or_back(is_quitting)
    }
}

fn draw_help(ui: &mut Ui, library: &Library) {
    let mut room = ui.area().inset(32.0, 24.0);
    let mut note = |ui: &mut Ui, text: &str, colour| {
        let rect = room.cut_bottom(42.0).cut_right(ui.text_width(text, BODY) + 48.0);
        room.cut_bottom(8.0);
        ui.slab(rect, style::PANEL);
        ui.text(rect, text, BODY.colour(colour).centre());
    };
    if let Some(help) = ui.focused_help() {
        note(ui, &help, style::CREAM);
    }
    let broken = library.broken().count();
    if broken > 0 {
        note(ui, &text!("title-broken-mods", count = broken), style::AMBER);
    }
}
