//! Today's challenge, and the last week's.

use macroquad::math::Rect;

use super::cards::{CARD_PADDING, LIST_WIDTH};
use super::cars::CarCard;
use super::conditions::direction_name;
use super::{ghosts, tracks};
use crate::game::{Achievements, Best, Daily, Library, Profile, RecordKey};
use crate::language::text;
use crate::screens::medal_card;
use crate::screens::route::{Go, Route, ToLoad, Trial};
use crate::sim::physics::PhysicsLevel;
use crate::store::Settings;
use crate::ui::style::{CAPTION, GAP, ROW};
use crate::ui::{Canvas, Layout, Ui, car_figures, format, style};

const DAYS_SHOWN: i32 = 7;

pub struct DailyScreen {
    daily: Daily,
    car_card: CarCard,
}

impl DailyScreen {
    pub fn new(car_card: CarCard) -> Self {
        Self { daily: Daily::today(), car_card }
    }

    pub fn frame(&mut self, ui: &mut Ui, profile: &Profile, library: &Library, settings: &Settings) -> Go {
        let daily = &self.daily;
        let level = PhysicsLevel::Standard;
        let key = RecordKey { wet: daily.is_wet, ..profile.record_key(&daily.track, daily.reverse, &daily.car, level) };
        let weather = if daily.is_wet { text!("weather-rain") } else { text!("weather-dry") };
        let direction = direction_name(daily.reverse);
        let hour = format::time_of_day(daily.hour * 3600.0);
        let about =
            text!("daily-about", date = daily.date.to_string(), weather = weather, time = hour, direction = direction);
        let mut room = ui.page(&text!("mode-daily"), &about);
        let mut rows = room.cut_left(LIST_WIDTH);
        room.cut_left(GAP);
        let mut go = Go::Stay;
        if ui.primary_button(rows.cut_top(56.0), &text!("setup-start")) {
            go = Go::Push(ToLoad::Race(daily.request(profile.assists(settings))).route());
        }
        if ghosts::link(ui, rows.cut_top(ROW), profile, &key) {
            go = Go::Push(Route::Ghosts(Box::new(Trial {
                key: key.clone(),
                track: daily.track.clone(),
                car: daily.car.clone(),
            })));
        }
        rows.cut_top(GAP);
        let today = profile.achievements().dailies.get(&daily.day());
        let times = library.medal_times(&key, &daily.track, &daily.car);
        medal_card::draw(ui, rows.cut_top(220.0), times, today.and_then(|best| best.medal));
        rows.cut_top(GAP);
        draw_week(ui, rows.cut_top(200.0), profile.achievements(), daily.day());
        let figures = car_figures::figures(&daily.car, level, library, settings.units);
        self.car_card.draw_small(ui, room.cut_bottom(200.0), &daily.car, figures);
        room.cut_bottom(GAP);
        tracks::draw_card(ui, room, &daily.track, &key, profile, library, settings.units);
        go.or_back(
            ui.footer(
                &ui.focused_help()
                    .filter(|_| ui.focused_id() != "setup-start")
                    .unwrap_or_else(|| text!("daily-help").into()),
            ),
        )
    }
}

fn draw_week(canvas: &mut Canvas, rect: Rect, achievements: &Achievements, today: i32) {
    canvas.panel(rect);
    let mut room = rect.inset(CARD_PADDING, 18.0);
    let [best, streak] = room.cut_top(60.0).columns(GAP);
    let best_s = achievements.dailies.get(&today).map(|best| best.figure);
    canvas.stat(best, &text!("daily-best"), &format::optional_time(best_s), style::FIGURE.size(30.0));
    let days = text!("daily-days", count = achievements.streak(today));
    canvas.stat(streak, &text!("daily-streak"), &days, style::FIGURE.size(30.0).right());
    room.cut_top(GAP);
    canvas.text(room.cut_top(22.0), &text!("daily-week"), CAPTION);
    for (column, day) in (today + 1 - DAYS_SHOWN..=today).enumerate() {
        let centre = room.column(column, DAYS_SHOWN as usize, 0.0).center();
        match achievements.dailies.get(&day) {
            Some(Best { medal: None, .. }) => canvas.disc(centre, 10.0, style::MIST),
            run => medal_card::draw_medal(canvas, centre, 16.0, run.and_then(|run| run.medal)),
        }
    }
}
