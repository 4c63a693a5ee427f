//! The first screen.

use std::path::Path;

use macroquad::math::{Rect, vec2};

use crate::game::{Identity, Library, Mode, Next, Profile, SavedProgress, Series};
use crate::language::{Text, text};
use crate::replay::SavedRace;
use crate::screens::route::{Go, Route, ToLoad};
use crate::store::{self, MenuAction};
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
    /// What "Continue" leads to, once that has been looked up.
    next: Option<Option<Next>>,
}

fn ways_to_race() -> [(Text, Route); 7] {
    [
        (Mode::QuickRace.title(), Route::RaceSetup(Mode::QuickRace)),
        (text!("mode-career"), Route::Career(None)),
        (text!("mode-school"), Route::School),
        (text!("mode-daily"), Route::Daily),
        (text!("modes"), Route::Modes),
        (Mode::SplitScreen.title(), Route::RaceSetup(Mode::SplitScreen)),
        (Mode::Online.title(), Route::Online),
    ]
}

fn other_pages() -> [(Text, Route); 5] {
    [
        (text!("profile"), Route::Profile),
        (text!("records"), Route::Records),
        (text!("replays"), Route::Replays),
        (text!("workshop"), Route::Workshop),
        (text!("settings"), Route::Settings),
    ]
}

impl TitleScreen {
    /// How much of the robots' race it hides at the left, in units.
    pub fn hides_left(ui: &Ui) -> f32 {
        (SHEET_WIDTH - ui.area().h / 2.0 * SLANT - 2.0).max(0.0)
    }

    /// For when the screen over it has closed.
    pub fn refresh(&mut self) {
        self.next = None;
    }

    pub fn frame(&mut self, ui: &mut Ui, profile: &Profile, library: &Library) -> Go {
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
        let next = self.next.get_or_insert_with(|| Next::of(profile, library)).as_ref();
        let plain_rows = ways_to_race().len() + other_pages().len() + usize::from(next.is_some());
        let row_height = ROW_HEIGHT.min((column.h - FIRST_ROW_HEIGHT - GROUP_GAP) / plain_rows as f32);
        let mut is_first = true;
        let mut button = |ui: &mut Ui, label: &Text, gap: f32| {
            column.cut_top(gap);
            match std::mem::take(&mut is_first) {
                true => ui.primary_button(place(column.cut_top(FIRST_ROW_HEIGHT), ROW_WIDTH), label),
                false => ui.button(place(column.cut_top(row_height), ROW_WIDTH), label),
            }
        };
        if let Some(next) = next.filter(|_| button(ui, &text!("title-continue"), 0.0)) {
            go = match next {
                Next::SavedRace(file) => continue_save(ui, &file.path),
                Next::Event(event) => Go::Push(Route::Career(Some(event.career.clone()))),
            };
        }
        let first_other = ways_to_race().len();
        for (index, (label, route)) in ways_to_race().into_iter().chain(other_pages()).enumerate() {
            if button(ui, &label, if index == first_other { GROUP_GAP } else { 0.0 }) {
                go = Go::Push(route);
            }
        }
        if button(ui, &text!("quit"), 0.0) {
            go = Go::Back;
        }
        draw_driver(ui, profile.identity());
        ui.text(
            Rect { x: 12.0, ..area.inset(0.0, 4.0).cut_top(18.0) },
            &text!("title-version", version = env!("CARGO_PKG_VERSION")),
            SMALL.size(13.0),
        );
        draw_help(ui, next, library);

        self.is_asking_to_quit |= ui.take(MenuAction::Back);
        let is_quitting = ui.ask(&mut self.is_asking_to_quit, &text!("ask-quit"));
        go.or_back(is_quitting)
    }
}

/// A race of a series opens over that series' page, so that it ends there.
fn continue_save(ui: &mut Ui, path: &Path) -> Go {
    let loaded: Result<SavedRace, ()> = store::load(path).map_err(|problem| ui.complain(problem));
    let Ok(saved) = loaded else { return Go::Stay };
    let page = SavedProgress::read(&saved.note).ok().and_then(|note| page_of(&note.purpose.mode));
    let race = ToLoad::SavedRace(saved).route();
    match page {
        Some(page) => Go::PushBoth(Box::new([page, race])),
        None => Go::Push(race),
    }
}

fn page_of(mode: &Mode) -> Option<Route> {
    Some(match Series::of(mode)?.0 {
        Series::Event(event) if !mode.is_round() => Route::Career(Some(event.career)),
        series => Route::Season(series),
    })
}

fn draw_driver(ui: &mut Ui, driver: &Identity) {
    let name = driver.title();
    let mut plate = ui.area().inset(32.0, 24.0).cut_top(42.0).cut_right(ui.text_width(&name, style::BUTTON) + 100.0);
    let number = plate.cut_left(56.0);
    ui.slab(number, style::paint(driver.livery.body_rgb));
    ui.disc(number.center(), 15.0, style::CREAM);
    ui.text(number, &driver.number.to_string(), style::STRONG.colour(style::INK).centre());
    ui.slab(plate, style::PANEL);
    ui.text(plate, &name, style::BUTTON.centre());
}

fn draw_help(ui: &mut Ui, next: Option<&Next>, library: &Library) {
    let mut room = ui.area().inset(32.0, 24.0);
    let mut note = |ui: &mut Ui, text: &str, colour| {
        let rect = room.cut_bottom(42.0).cut_right(ui.text_width(text, BODY) + 48.0);
        room.cut_bottom(8.0);
        ui.slab(rect, style::PANEL);
        ui.text(rect, text, BODY.colour(colour).centre());
    };
    let onward = next.filter(|_| ui.focused_id() == text!("title-continue").id()).map(|next| match next {
        Next::SavedRace(file) => text!("title-continue-saved", race = &file.title).into(),
        Next::Event(id) => text!("title-continue-event", event = &id.event).into(),
    });
    if let Some(help) = onward.or(ui.focused_help()) {
        note(ui, &help, style::CREAM);
    }
    let broken = library.broken().count();
    if broken > 0 {
        note(ui, &text!("title-broken-mods", count = broken), style::AMBER);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::EventId;

    #[test]
    fn a_saved_round_ends_on_its_standings_and_a_lone_event_on_its_career() {
        let event = |round| Mode::Career { event: EventId { career: "long".into(), event: "Cup".into() }, round };
        assert!(matches!(page_of(&event(Some(1))), Some(Route::Season(Series::Event(_)))));
        assert!(matches!(page_of(&event(None)), Some(Route::Career(Some(id))) if id == "long"));
        assert!(page_of(&Mode::QuickRace).is_none());
    }
}
