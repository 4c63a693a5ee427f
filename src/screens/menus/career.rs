//! A career: its tiers, the events of one with what each has won, and how the player stands against its rivals.

use macroquad::math::Rect;

use super::cards::{LIST_WIDTH, empty_page, start_round};
use super::cars::CarCard;
use super::event_card;
use crate::base::math::ring;
use crate::content::Item;
use crate::game::{
    Career, CareerLevel, CareerProgress, Championship, EventId, HeadToHead, Identity, Library, PrizeLivery, Profile,
    Series, find,
};
use crate::language::{Text, text, translate_content};
use crate::screens::level_names::career_level_name;
use crate::screens::medal_card;
use crate::screens::route::{Go, Route};
use crate::sim::car::CarSpec;
use crate::store::Settings;
use crate::ui::style::{self, AMBER, BUTTON, CREAM, GAP, MIST, ROW};
use crate::ui::{Cell, Column, Layout, Scroll, TableRow, Tone, Ui, format};

/// The most of a narrow page that the list takes.
const LIST_SHARE: f32 = 0.34;
const RIVALS_WIDTH: f32 = 290.0;
const STAND_HEIGHT: f32 = 150.0;
/// It comes after the tabs'.
const FIRST_EVENT_FOCUS: usize = 1;

pub struct CareerScreen {
    /// Its id in the catalogue, once one has been chosen.
    id: Option<String>,
    /// A tier and an event of it. Absent until the screen has turned to the next event.
    shown: Option<[usize; 2]>,
    events: Scroll,
    rivals: Scroll,
    car_card: CarCard,
}

impl CareerScreen {
    pub fn new(id: Option<String>, car_card: CarCard) -> Self {
        Self { id, shown: None, events: Scroll::default(), rivals: Scroll::default(), car_card }
    }

    /// For when the screen over it has closed.
    pub fn refresh(&mut self) {
        self.shown = None;
    }

    pub fn frame(&mut self, ui: &mut Ui, profile: &mut Profile, library: &Library, settings: &Settings) -> Go {
        let careers = &library.careers;
        let wanted = self.id.as_ref().or(profile.achievements().latest_career.as_ref());
        let shipped = || careers.items.iter().find(|item| item.path.is_none());
        let Some(item) = wanted.and_then(|id| find(careers, id)).or_else(shipped).or(careers.items.first()) else {
            let room = ui.page(&text!("mode-career"), "");
            empty_page(ui, room, &text!("careers-none"));
            return Go::Stay.or_back(ui.footer(""));
        };
        let career = &item.spec;
        let progress = profile.achievements().career(&item.id);
        let [mut tier_index, mut event_index] = *self.shown.get_or_insert_with(|| turn_to_next(ui, career, &progress));
        tier_index = tier_index.min(career.tiers.len() - 1);
        let mut room = ui.page(&career.name, &standing(career, tier_index, &progress));
        let names: Vec<Text> =
            career.tiers.iter().map(|tier| Text::verbatim("tier", translate_content(&tier.name))).collect();
        let is_on_tabs = ui.focus == ui.next_focus();
        let open_tiers = progress.open_tiers(career);
        if ui.tabs_with_locks(room.cut_top(ROW), &names, open_tiers, &mut tier_index) && !is_on_tabs {
            event_index = 0;
            ui.focus_on(FIRST_EVENT_FOCUS);
        }
        room.cut_top(GAP / 2.0);
        let tier = &career.tiers[tier_index];
        let is_open = tier_index < open_tiers;
        self.shown = Some([tier_index, event_index.min(tier.events.len() - 1)]);

        let mut left = room.cut_left(LIST_WIDTH.min(room.w * LIST_SHARE));
        room.cut_left(GAP);
        let options = left.cut_bottom(ROW * if careers.items.len() > 1 { 3.0 } else { 2.0 });
        let pressed = self.event_rows(ui, left, career, &progress, is_open);
        if self.shown.is_some_and(|[tier, _]| tier != tier_index) {
            ui.focus_on(FIRST_EVENT_FOCUS);
        }
        let mut go = self.option_rows(ui, options, item, profile, library);
        let event = &tier.events[self.shown.map_or(0, |[_, event]| event).min(tier.events.len() - 1)];
        let championship = career.championship(tier_index, event, progress.level.extra_skill());
        let mut right = room.cut_right(RIVALS_WIDTH);
        let car = find(&library.cars, &championship.car).map(|item| &item.spec);
        self.draw_stand(ui, right.cut_top(STAND_HEIGHT), car, event.livery.as_ref(), profile.identity());
        right.cut_top(GAP);
        self.draw_rivals(ui, right, &championship, &progress);
        room.cut_right(GAP);
        event_card::draw(ui, room, (event, &championship), &progress, library, settings.units);

        let series = Series::Event(EventId { career: item.id.clone(), event: event.name.clone() });
        if pressed && !is_open {
            ui.toast(Tone::Warning, standing(career, tier_index, &progress));
        } else if pressed && event.rounds.len() > 1 {
            go = Go::Push(Route::Season(series));
        } else if pressed {
            go = start_round(ui, &series, profile, library, settings).unwrap_or(Go::Stay);
        }
        go.or_back(ui.footer(&ui.focused_help().unwrap_or_else(|| text!("career-help").into())))
    }

    /// Says whether the event that is shown was pressed.
    fn event_rows(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        career: &Career,
        progress: &CareerProgress,
        is_open: bool,
    ) -> bool {
        let Some([tier, shown]) = &mut self.shown else { return false };
        let events = &career.tiers[*tier].events;
        let mut pressed = false;
        ui.list(rect, &mut self.events, events.len(), ROW, |ui, index, rect| {
            let event = &events[index];
            let (response, mut inside) = ui.row(rect, &Text::verbatim(format!("event:{}", event.name), &event.name));
            let stars = inside.cut_right(64.0).inset(0.0, 6.0);
            if is_open {
                medal_card::draw_stars(ui, stars, progress.result(&event.name).trophy);
            }
            let ink = if is_open || response.focused { response.ink() } else { style::STEEL };
            ui.text(inside, &event.name, BUTTON.size(18.0).colour(ink));
            *shown = if response.focused { index } else { *shown };
            *tier = ring(*tier, ui.sideways(response) as isize, career.tiers.len());
            pressed |= response.pressed;
        });
        pressed
    }

    fn option_rows(
        &mut self,
        ui: &mut Ui,
        mut rows: Rect,
        item: &Item<Career>,
        profile: &mut Profile,
        library: &Library,
    ) -> Go {
        let mut level = profile.achievements().careers.get(&item.id).map(|progress| progress.level).unwrap_or_default();
        if ui.choice(rows.cut_top(ROW), &text!("career-level"), &mut level, &CareerLevel::ALL, career_level_name) {
            let id = item.id.clone();
            profile.change_achievements(move |all| all.career_mut(&id).level = level);
        }
        let go = if ui.button(rows.cut_top(ROW), &text!("trophies")) { Go::Push(Route::Trophies) } else { Go::Stay };
        let careers: Vec<&Item<Career>> = library.careers.items.iter().collect();
        let mut chosen = item;
        if careers.len() > 1
            && ui.choice(rows, &text!("career-choice"), &mut chosen, &careers, |it| it.spec.name.clone())
        {
            self.id = Some(chosen.id.clone());
            self.shown = None;
        }
        go
    }

    /// The car wears the event's `prize`, if it has one.
    fn draw_stand(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        car: Option<&CarSpec>,
        prize: Option<&PrizeLivery>,
        driver: &Identity,
    ) {
        ui.panel(rect);
        let Some(car) = car else { return };
        let mut caption = rect.inset(16.0, 10.0).cut_top(20.0);
        if prize.is_some() {
            let word = text!("event-prize");
            let room = caption.cut_right(ui.text_width(&word, style::CAPTION) + GAP);
            ui.text(room, &word, style::CAPTION.colour(AMBER).right());
        }
        ui.text(caption, &car.name, style::CAPTION);
        self.car_card.repaint(prize.map_or(driver.livery, PrizeLivery::livery), driver.number);
        self.car_card.draw_stand(ui, Rect { y: rect.y + 24.0, h: rect.h - 28.0, ..rect }, car);
    }

    fn draw_rivals(&mut self, ui: &mut Ui, rect: Rect, rules: &Championship, progress: &CareerProgress) {
        let columns = [
            Column::left("", 1.0),
            Column::left(&text!("career-rival"), 130.0),
            Column::right(&text!("career-tally"), 100.0),
        ];
        ui.table(rect, &mut self.rivals, &columns, rules.rivals.len(), |index| {
            let rival = &rules.rivals[index];
            let tally = match progress.rivals.get(&rival.name).copied() {
                Some(HeadToHead { ahead, behind }) => {
                    Cell::new(format!("{ahead} – {behind}"), if ahead > behind { style::GREEN } else { AMBER })
                }
                None => Cell::new(format::NONE, MIST),
            };
            TableRow {
                cells: vec![Cell::new("", MIST), Cell::new(&rival.name, CREAM), tally],
                paint: rival.paint_rgb,
                stands_out: false,
            }
        });
    }
}

/// Gives it the focus.
fn turn_to_next(ui: &mut Ui, career: &Career, progress: &CareerProgress) -> [usize; 2] {
    let (tier, next) = progress.next_event(career).unwrap_or((0, &career.tiers[0].events[0]));
    let event = career.tiers[tier].events.iter().position(|event| event.name == next.name).unwrap_or(0);
    ui.focus_on(FIRST_EVENT_FOCUS + event);
    [tier, event]
}

/// The tier's stars, and what they open or must be for it to open.
fn standing(career: &Career, index: usize, progress: &CareerProgress) -> Text {
    let open_tiers = progress.open_tiers(career);
    let tier = &career.tiers[index];
    let stars = text!("career-stars", stars = progress.stars(tier), most = tier.most_stars());
    match career.tiers.get(index + 1) {
        _ if index >= open_tiers => {
            text!("career-closed", stars = tier.stars_to_open, tier = translate_content(&career.tiers[index - 1].name))
        }
        Some(next) if index + 1 == open_tiers => {
            let more = next.stars_to_open.saturating_sub(progress.stars(tier));
            text!("career-to-open", stars = stars, more = more, tier = translate_content(&next.name))
        }
        _ => stars,
    }
}
