//! One championship or rally: its calendar, its standings, and the way into its next round.

use macroquad::math::Rect;

use super::cards::{LIST_WIDTH, garage_link, track_name};
use super::difficulty;
use super::podium::{self, Finisher};
use super::season_words::{SeasonWords, time_or_gap, verdict};
use super::service;
use crate::game::{Championship, Library, Profile, Season, find, fresh_seed, next_round};
use crate::hud::driver_name;
use crate::language::text;
use crate::screens::route::{GarageVisit, Go, Route, ToLoad};
use crate::sim::car::Assists;
use crate::sim::race::Forecast;
use crate::store::{Settings, Units};
use crate::ui::style::{AMBER, CREAM, GAP, MIST, ROW};
use crate::ui::{Cell, Column, Layout, Scroll, TableRow, Ui, format};

pub struct SeasonScreen {
    id: String,
    calendar: Scroll,
    standings: Scroll,
    is_asking_to_restart: bool,
}

impl SeasonScreen {
    pub fn new(id: String) -> Self {
        Self { id, calendar: Scroll::default(), standings: Scroll::default(), is_asking_to_restart: false }
    }

    pub fn frame(&mut self, ui: &mut Ui, profile: &mut Profile, library: &Library, settings: &Settings) -> Go {
        let Some(item) = find(&library.championships, &self.id) else { return Go::Back };
        let championship = &item.spec;
        let season = profile.season(&item.id);
        let is_over = season.is_over(championship);
        let suggested_skill = profile.choices().suggested_skill();
        let words = SeasonWords::of(championship, &season);
        let mut room = if is_over {
            let [title, own] = verdict(championship, &season);
            ui.page(&title, &format::pair(&championship.name, &own))
        } else {
            let level = difficulty::name(season.level(championship), suggested_skill);
            ui.page(&championship.name, &format::pair(&words.progress, &level))
        };
        let mut left = room.cut_left(LIST_WIDTH);
        room.cut_left(GAP);

        // The first button has the focus, and takes any press left over from the results, so it must lose nothing.
        let mut go = Go::Stay;
        if ui.primary_button(left.cut_top(56.0), &words.onward) {
            let next = next_round(item, &season, library, settings.assists, suggested_skill, fresh_seed());
            go = next.map_or(Go::Back, |(request, warnings)| {
                warnings.into_iter().for_each(|warning| ui.warn(warning));
                Go::Push(ToLoad::Race(request).route())
            });
        }
        if season.rounds_run() == 0 {
            let mut level = season.level(championship);
            let label = text!("season-difficulty");
            difficulty::row(ui, left.cut_top(ROW), &label, &mut level, suggested_skill, Some(championship.skill));
            if level != season.level(championship) {
                profile.change_season(&item.id, move |latest| latest.choose_level(level));
            }
        }
        if let Some(visit) = garage_visit(championship, &season, library)
            && garage_link(ui, left.cut_top(ROW), profile.car_setup(&visit.track_name, &visit.car.name))
        {
            go = Go::Push(Route::Garage(Box::new(visit)));
        }
        if let Some(service) = season.player_service().filter(|_| !is_over)
            && let Some((repair, is_wanted)) = service::rows(ui, &mut left, service)
        {
            profile.change_season(&item.id, move |latest| latest.order_repair(repair, is_wanted));
        }
        self.is_asking_to_restart |= season.rounds_run() > 0 && ui.button(left.cut_top(ROW), &words.again);
        left.cut_top(GAP);
        self.draw_calendar(ui, left, championship, &season, library, settings.units);
        self.draw_standings(ui, room, championship, &season);

        let is_left = ui.footer(&ui.focused_help().unwrap_or(words.help.into()));
        if ui.ask(&mut self.is_asking_to_restart, &words.question) {
            profile.change_season(&item.id, move |latest| latest.start_again(&season));
        }
        go.or_back(is_left)
    }

    fn draw_calendar(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        championship: &Championship,
        season: &Season,
        library: &Library,
        units: Units,
    ) {
        let columns = [
            Column::right("", 16.0),
            Column::left(&SeasonWords::of(championship, season).round_column, 156.0),
            Column::left("", 134.0),
            Column::right(&text!("column-you"), 38.0),
        ];
        let own = &season.standings(championship)[season.player_place(championship) - 1];
        self.calendar.pinned_row = Some(season.rounds_run());
        ui.table(rect, &mut self.calendar, &columns, championship.rounds.len(), |index| {
            let round = &championship.rounds[index];
            let stage = find(&library.tracks, &round.track).filter(|track| track.spec.open);
            let length: String = match stage.and_then(|stage| library.facts(&stage.spec, round.reverse)) {
                Some(facts) => {
                    let (length, unit) = units.distance(facts.length_m);
                    format!("{length:.1} {unit}")
                }
                None => text!("laps", count = round.laps).into(),
            };
            let length = match round.weather {
                Forecast::Dry => length,
                Forecast::Rain => text!("season-in-rain", length = length).into(),
                Forecast::Changing => text!("season-in-showers", length = length).into(),
            };
            let cells = vec![
                Cell::new(index + 1, AMBER),
                Cell::new(track_name(library, &round.track), CREAM),
                Cell::new(length, MIST),
                Cell::new(place_name(own.places.get(index)), CREAM),
            ];
            TableRow { cells, paint: None, stands_out: index == season.rounds_run() }
        });
    }

    fn draw_standings(&mut self, ui: &mut Ui, mut rect: Rect, championship: &Championship, season: &Season) {
        let standings = season.standings(championship);
        let entrants = championship.entrants(Assists::default(), championship.skill);
        if season.is_over(championship) {
            let finishers = standings.iter().map(|standing| {
                let entrant = &entrants[standing.driver];
                let points = || text!("points", count = standing.points).into();
                let score = time_or_gap(standing, &standings[0]).unwrap_or_else(points);
                Finisher { name: driver_name(entrant), score, paint: entrant.livery.body_rgb }
            });
            podium::draw(ui, rect.cut_top(podium::HEIGHT), finishers);
            rect.cut_top(GAP);
        }
        let columns = [
            Column::right(&text!("column-position"), 36.0),
            Column::left(&text!("driver"), 200.0),
            Column::right(&text!("column-wins"), 50.0),
            Column::right(&text!("column-last"), 50.0),
            Column::right(&SeasonWords::of(championship, season).score_column, 96.0),
        ];
        self.standings.pinned_row = Some(season.player_place(championship) - 1);
        ui.table(rect, &mut self.standings, &columns, standings.len(), |rank| {
            let standing = &standings[rank];
            let entrant = &entrants[standing.driver];
            let cells = vec![
                Cell::new(rank + 1, if rank < 3 { AMBER } else { CREAM }),
                Cell::new(driver_name(entrant), CREAM),
                Cell::new(standing.places.iter().filter(|place| **place == Some(1)).count(), MIST),
                Cell::new(place_name(standing.places.last()), MIST),
                Cell::new(time_or_gap(standing, &standings[0]).unwrap_or(standing.points.to_string()), CREAM),
            ];
            TableRow { cells, paint: Some(entrant.livery.body_rgb), stands_out: standing.is_player }
        });
    }
}

/// For the next round, if there is one.
fn garage_visit(championship: &Championship, season: &Season, library: &Library) -> Option<GarageVisit> {
    let track = find(&library.tracks, &championship.rounds.get(season.rounds_run())?.track)?;
    let car = find(&library.cars, &championship.car)?;
    Some(GarageVisit { track_name: track.spec.name.clone(), car: car.spec.clone(), level: championship.physics })
}

/// Blank for a round that is still to come.
fn place_name(place: Option<&Option<usize>>) -> String {
    place.map_or(String::new(), |place| place.map_or_else(|| text!("season-out").into(), format::ordinal))
}
