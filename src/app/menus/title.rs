//! The first screen.

use macroquad::math::{Rect, vec2};

use super::championships::ChampionshipList;
use super::mods::ModsScreen;
use super::race_setup::RaceSetupScreen;
use super::records::RecordsScreen;
use super::replays::ReplaysScreen;
use crate::app::settings::SettingsScreen;
use crate::app::{App, Go, Screen};
use crate::game::Mode;
use crate::store::MenuAction;
use crate::ui::style::{self, BODY, CAPTION, SLANT, SMALL, TITLE};
use crate::ui::{Layout, Ui, format};

/// Of the dark sheet, half-way down.
const SHEET_WIDTH: f32 = 440.0;
const ROW_HEIGHT: f32 = 39.0;
const ROW_WIDTH: f32 = 300.0;

struct Item {
    label: &'static str,
    help: &'static str,
    open: fn() -> Go,
}

fn set_up(mode: Mode) -> Go {
    Go::push(RaceSetupScreen::new(mode))
}

const ITEMS: [Item; 12] = [
    Item {
        label: "Quick race",
        help: "Any track and any car, against a grid of robots.",
        open: || set_up(Mode::QuickRace),
    },
    Item {
        label: "Championship",
        help: "A season of rounds against named rivals.",
        open: || Go::push(ChampionshipList::default()),
    },
    Item { label: "Time trial", help: "Chase your own ghost, and three medals.", open: || set_up(Mode::TimeTrial) },
    Item {
        label: "Race weekend",
        help: "Qualify for your place on the grid, then race.",
        open: || set_up(Mode::Weekend),
    },
    Item { label: "Endurance", help: "Pit stops, showers and nightfall.", open: || set_up(Mode::Endurance) },
    Item { label: "Practice", help: "As many laps as you like.", open: || set_up(Mode::Practice) },
    Item {
        label: "Split screen",
        help: "Two to four players. Two can share the keyboard.",
        open: || set_up(Mode::SplitScreen),
    },
    Item {
        label: "Replays and saves",
        help: "Watch a race again, or resume one.",
        open: || Go::push(ReplaysScreen::default()),
    },
    Item {
        label: "Records",
        help: "Your best lap on each track, in each car.",
        open: || Go::push(RecordsScreen::default()),
    },
    Item {
        label: "Workshop",
        help: "Add tracks, cars and championships of your own.",
        open: || Go::push(ModsScreen::default()),
    },
    Item {
        label: "Settings",
        help: "Graphics, sound, assists, controls and threads.",
        open: || Go::push(SettingsScreen::default()),
    },
    Item { label: "Quit", help: "", open: || Go::Back },
];
/// The ways to race come first, and stand apart from the rest.
const MODES: usize = 7;

#[derive(Default)]
pub(in crate::app) struct Title {
    is_asking_to_quit: bool,
}

impl Screen for Title {
    fn name(&self) -> &'static str {
        "title"
    }

    fn hides_left(&self, ui: &Ui) -> f32 {
        (SHEET_WIDTH - ui.area().h / 2.0 * SLANT - 2.0).max(0.0)
    }

    fn frame(&mut self, app: &mut App, ui: &mut Ui) -> Go {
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
        let first_half = ui.text_width("Twin", logo_style);
        ui.text(logo, "Twin", logo_style);
        ui.text(Rect { x: logo.x + first_half, ..logo }, "cam", logo_style.colour(style::ORANGE));
        ui.text(
            Rect { x: logo.x - 4.0, ..column.cut_top(16.0) },
            "Two threads  ·  Four wheels  ·  One racing line",
            CAPTION,
        );
        column.cut_top(30.0);

        let mut go = Go::Stay;
        ui.step_through_in_order();
        for (index, item) in ITEMS.iter().enumerate() {
            column.cut_top(if index == MODES { 14.0 } else { 0.0 });
            let is_pressed = match index {
                0 => ui.primary_button(place(column.cut_top(54.0), ROW_WIDTH), item.label),
                _ => ui.button(place(column.cut_top(ROW_HEIGHT), ROW_WIDTH), item.label),
            };
            if is_pressed {
                go = (item.open)();
            }
        }
        ui.text(
            area.inset(24.0, 10.0).cut_bottom(20.0),
            concat!("Version ", env!("CARGO_PKG_VERSION")),
            SMALL.size(13.0),
        );
        draw_help(app, ui);

        self.is_asking_to_quit |= ui.take(MenuAction::Back);
        let is_quitting =
            ui.confirm(&mut self.is_asking_to_quit, "Quit Twincam?", "Your progress is saved.", ["Stay", "Quit"]);
        if is_quitting { Go::Back } else { go }
    }
}

fn draw_help(app: &App, ui: &mut Ui) {
    let mut room = ui.area().inset(32.0, 24.0);
    let mut note = |ui: &mut Ui, text: &str, colour| {
        let rect = room.cut_bottom(42.0).cut_right(ui.text_width(text, BODY) + 48.0);
        room.cut_bottom(8.0);
        ui.slab(rect, style::PANEL);
        ui.text(rect, text, BODY.colour(colour).centre());
    };
    if let Some(item) = ITEMS.iter().find(|item| item.label == ui.focused_id() && !item.help.is_empty()) {
        note(ui, item.help, style::CREAM);
    }
    let broken = app.library.broken().count();
    if broken > 0 {
        note(ui, &format!("{} can't be used: the Workshop says why.", format::count(broken, "mod")), style::AMBER);
    }
}
