//! The driving school: each lesson with its medal and its demonstration.

use macroquad::math::Rect;

use super::cards::{CARD_PADDING, LIST_WIDTH};
use crate::game::{Lesson, Library, Mode, Profile, RaceRequest};
use crate::language::text;
use crate::screens::medal_card;
use crate::screens::route::{Go, Route, ToLoad};
use crate::store::Settings;
use crate::ui::style::{self, BODY, BUTTON, GAP, HEADING};
use crate::ui::{Layout, Ui};

const ROW_HEIGHT: f32 = 50.0;
const WATCH_WIDTH: f32 = 130.0;
const GOAL_HEIGHT: f32 = 160.0;

#[derive(Default)]
pub struct SchoolScreen {
    shown: Option<Lesson>,
    /// How many lessons had a medal when the screen last turned to the first without one.
    passed: Option<usize>,
}

impl SchoolScreen {
    pub fn frame(&mut self, ui: &mut Ui, profile: &Profile, library: &Library, settings: &Settings) -> Go {
        let results = &profile.achievements().lessons;
        let medal = |lesson: &Lesson| results.get(lesson).and_then(|best| best.medal);
        let passed = Lesson::all().filter_map(|lesson| medal(&lesson)).count();
        let lessons = Lesson::all().count();
        let standing = match passed == lessons {
            true => text!("school-all-passed"),
            false => text!("school-passed", passed = passed, lessons = lessons),
        };
        let mut room = ui.page(&text!("mode-school"), &standing);
        let mut rows = room.cut_left(LIST_WIDTH + 60.0);
        room.cut_left(GAP);
        if self.passed.replace(passed) != Some(passed) {
            // Each lesson has two widgets, and the way to the career comes after them all.
            ui.focus_on(2 * Lesson::all().position(|lesson| medal(&lesson).is_none()).unwrap_or(lessons));
        }
        let mut go = Go::Stay;
        for lesson in Lesson::all() {
            let mut row = rows.cut_top(ROW_HEIGHT);
            let watch = row.cut_right(WATCH_WIDTH);
            let (response, mut inside) = ui.row(row, &lesson.title());
            medal_card::draw_medal(ui, inside.cut_right(28.0).center(), 13.0, medal(&lesson));
            ui.text(inside, &lesson.title(), BUTTON.colour(response.ink()));
            let is_watch_focused = ui.focus == ui.next_focus();
            let mode = match ui.button(watch, &text!("school-watch")) {
                true => Some(Mode::Demonstration(lesson)),
                false => response.pressed.then_some(Mode::Lesson(lesson)),
            };
            if let Some(mode) = mode {
                go = Go::Push(ToLoad::Race(RaceRequest::new(mode, lesson.setup(profile.assists(settings)))).route());
            }
            self.shown = (response.focused || is_watch_focused).then_some(lesson).or(self.shown);
        }
        if passed == lessons && ui.primary_button(rows.cut_top(ROW_HEIGHT), &text!("mode-career")) {
            go = Go::Replace(Route::Career(None));
        }
        if let Some(lesson) = self.shown.or(Lesson::all().next()) {
            medal_card::draw_goal(ui, room.cut_bottom(GOAL_HEIGHT), lesson.goal(), medal(&lesson));
            room.cut_bottom(GAP);
            draw_card(ui, room, lesson, results.get(&lesson).map(|best| best.figure), library);
        }
        go.or_back(ui.footer(&ui.focused_help().unwrap_or_default()))
    }
}

fn draw_card(ui: &mut Ui, rect: Rect, lesson: Lesson, best: Option<f64>, library: &Library) {
    ui.panel(rect);
    let mut room = rect.inset(CARD_PADDING, 16.0);
    let heading = room.cut_top(40.0);
    ui.text(heading, &lesson.title(), HEADING);
    if let Some(best) = best {
        let words = text!("school-best", figure = medal_card::figure(Some(lesson.goal()), best));
        ui.text(heading, &words, style::STRONG.colour(style::AMBER).right());
    }
    let used = ui.paragraph(room, &lesson.title().attribute("advice"), BODY);
    room.cut_top(used + GAP);
    if let Some(facts) = library.facts(lesson.track(), false) {
        ui.track_map(&facts.outline, room, 4.0);
    }
}
