//! One championship: its calendar, its standings, and the way into its next round.

use macroquad::math::Rect;

use super::cards::{LIST_WIDTH, garage_link, track_name};
use super::difficulty;
use super::podium::{self, Finisher};
use crate::game::{Championship, Library, Profile, Season, find, fresh_seed, next_round};
use crate::hud::driver_name;
use crate::language::{Text, text};
use crate::screens::route::{GarageVisit, Go, Route, ToLoad};
use crate::sim::car::Assists;
use crate::sim::race::Forecast;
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

    pub fn frame(&mut self, ui: &mut Ui, profile: &mut Profile, library: &Library, assists: Assists) -> Go {
        let Some(item) = find(&library.championships, &self.id) else { return Go::Back };
        let championship = &item.spec;
        let season = profile.season(&item.id);
        let is_over = season.is_over(championship);
        let suggested_skill = profile.choices().suggested_skill();
        let round = season.rounds_run() + 1;
        let mut room = if is_over {
            let [title, own] = verdict(championship, &season);
            ui.page(&title, &format::pair(&championship.name, &own))
        } else {
            let progress = text!("season-round", round = round, rounds = championship.rounds.len());
            let level = difficulty::name(season.level(championship), suggested_skill);
            ui.page(&championship.name, &format::pair(&progress, &level))
        };
        let mut left = room.cut_left(LIST_WIDTH);
        room.cut_left(GAP);

        // The first button has the focus, and takes any press left over from the results, so it must lose nothing.
        let mut go = Go::Stay;
        let onward = if is_over { text!("season-done") } else { text!("season-start-round", round = round) };
        if ui.primary_button(left.cut_top(56.0), &onward) {
            let next = next_round(item, &season, library, assists, suggested_skill, fresh_seed());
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
        let (again, question) = if is_over {
            (text!("season-new"), text!("ask-new-season"))
        } else {
            (text!("season-restart"), text!("ask-restart-season"))
        };
        self.is_asking_to_restart |= round > 1 && ui.button(left.cut_top(ROW), &again);
        left.cut_top(GAP);
        self.draw_calendar(ui, left, championship, &season, library);
        self.draw_standings(ui, room, championship, &season);

        let help = if is_over {
            text!("season-over-help")
        } else if championship.qualifying_laps > 0 {
            text!("season-qualifying-help")
        } else {
            text!("season-midfield-help")
        };
        let is_left = ui.footer(&ui.focused_help().unwrap_or(help.into()));
        if ui.ask(&mut self.is_asking_to_restart, &question) {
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
    ) {
        let columns = [
            Column::right("", 16.0),
            Column::left(&text!("column-round"), 156.0),
            Column::left("", 134.0),
            Column::right(&text!("column-you"), 38.0),
        ];
        let own = &season.standings(championship)[season.player_place(championship) - 1];
        self.calendar.pinned_row = Some(season.rounds_run());
        ui.table(rect, &mut self.calendar, &columns, championship.rounds.len(), |index| {
            let round = &championship.rounds[index];
            let length = match round.weather {
                Forecast::Dry => text!("laps", count = round.laps),
                Forecast::Rain => text!("season-laps-in-rain", count = round.laps),
                Forecast::Changing => text!("season-laps-in-showers", count = round.laps),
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
                Finisher { name: driver_name(entrant), points: standing.points, paint: entrant.livery.body_rgb }
            });
            podium::draw(ui, rect.cut_top(podium::HEIGHT), finishers);
            rect.cut_top(GAP);
        }
        let columns = [
            Column::right(&text!("column-position"), 36.0),
            Column::left(&text!("driver"), 200.0),
            Column::right(&text!("column-wins"), 50.0),
            Column::right(&text!("column-last"), 50.0),
            Column::right(&text!("column-points"), 64.0),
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
                Cell::new(standing.points, CREAM),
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

/// Who won a season that is over, and how the player did.
fn verdict(championship: &Championship, season: &Season) -> [Text; 2] {
    let standings = season.standings(championship);
    let place = season.player_place(championship);
    let count = standings[place - 1].points;
    if place == 1 {
        return [text!("season-you-are-champion"), text!("season-title-won", count = count)];
    }
    let champion = championship.drivers().nth(standings[0].driver).unwrap_or_default();
    [text!("season-champion", driver = champion), text!("season-you-finish", place = place, count = count)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_verdict_names_the_champion() {
        let cup: Championship = ron::from_str(r#"(name: "Cup", rivals: [(name: "Bo")], rounds: [()])"#).unwrap();
        let after = |order: &str| verdict(&cup, &ron::from_str(&format!("(finishers: [{order}])")).unwrap());
        assert_eq!(after(r#"["You", "Bo"]"#)[0], text!("season-you-are-champion"));
        let lost = [text!("season-champion", driver = "Bo"), text!("season-you-finish", place = 2, count = 8)];
        assert_eq!(after(r#"["Bo", "You"]"#), lost);
    }
}
