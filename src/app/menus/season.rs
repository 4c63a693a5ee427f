//! One championship: its calendar, its standings, and the way into its next round.

use macroquad::math::Rect;

use super::LIST_WIDTH;
use super::podium::{self, Finisher};
use crate::app::session::LoadingScreen;
use crate::app::{App, Go, Screen};
use crate::game::{Championship, Season, fresh_seed};
use crate::sim::race::Forecast;
use crate::ui::style::{AMBER, CREAM, GAP, MIST, ROW};
use crate::ui::{Cell, Column, Layout, Scroll, TableRow, Ui, format};

const CALENDAR: [Column; 4] =
    [Column::right("", 16.0), Column::left("Round", 156.0), Column::left("", 134.0), Column::right("You", 38.0)];
const STANDINGS: [Column; 5] = [
    Column::right("Pos", 36.0),
    Column::left("Driver", 200.0),
    Column::right("Wins", 50.0),
    Column::right("Last", 50.0),
    Column::right("Points", 64.0),
];

pub(super) struct SeasonScreen {
    id: String,
    scrolls: [Scroll; 2],
    is_asking_to_restart: bool,
}

pub(super) fn season_of(app: &App, id: &str) -> Season {
    app.seasons.get().seasons.get(id).cloned().unwrap_or_default()
}

pub(super) fn track_name(app: &App, id: &str) -> String {
    crate::game::find(&app.library.tracks, id).map_or(format!("{id} (missing)"), |item| item.spec.name.clone())
}

/// The title and subtitle of a season that is over.
fn verdict(championship: &Championship, season: &Season) -> (String, String) {
    let (standings, place) = (season.standings(championship), season.player_place(championship));
    let points = format::count(standings[place - 1].points as usize, "point");
    if place == 1 {
        return (
            "You are the champion!".into(),
            format!("{}  ·  The title is yours, with {points}", championship.name),
        );
    }
    let champion = championship.drivers().nth(standings[0].driver).unwrap_or_default();
    let own = format!("You finish the season {}, with {points}", format::ordinal(place));
    (format!("{champion} is the champion"), format!("{}  ·  {own}", championship.name))
}

impl SeasonScreen {
    pub fn new(id: &str) -> Self {
        Self { id: id.into(), scrolls: Default::default(), is_asking_to_restart: false }
    }

    fn next_round(&self, app: &App, ui: &mut Ui, championship: &Championship, season: &Season) -> Go {
        let track =
            crate::app::context::stand_in(&app.library.tracks, &championship.rounds[season.rounds_run()].track, ui);
        let car = crate::app::context::stand_in(&app.library.cars, &championship.car, ui);
        let request = championship.request(&self.id, season, track.spec, car.spec, app.active.assists, fresh_seed());
        Go::push(LoadingScreen::race(app, request))
    }

    fn start_again(&self, app: &mut App) {
        app.seasons.change(&app.disk, |all| all.seasons.entry(self.id.clone()).or_default().start_again());
    }

    fn draw_tables(
        &mut self,
        app: &App,
        ui: &mut Ui,
        [left, mut right]: [Rect; 2],
        championship: &Championship,
        season: &Season,
    ) {
        let (standings, entrants) = (season.standings(championship), championship.entrants(app.active.assists));
        if season.is_over(championship) {
            let finishers = standings.iter().map(|standing| {
                let entrant = &entrants[standing.driver];
                Finisher { name: &entrant.name, points: standing.points, paint: entrant.livery.body_rgb }
            });
            podium::draw(ui, right.cut_top(podium::HEIGHT), finishers);
            right.cut_top(GAP);
        }
        let place = |place: Option<&Option<usize>>| {
            place.map_or(String::new(), |place| place.map_or("Out".into(), format::ordinal))
        };
        let own_rank = season.player_place(championship) - 1;
        let own = &standings[own_rank];
        (self.scrolls[0].pinned_row, self.scrolls[1].pinned_row) = (Some(season.rounds_run()), Some(own_rank));
        ui.table(left, &mut self.scrolls[0], &CALENDAR, championship.rounds.len(), |index| {
            let round = &championship.rounds[index];
            let weather = match round.weather {
                Forecast::Dry => "",
                Forecast::Rain => ", rain",
                Forecast::Changing => ", showers",
            };
            let cells = vec![
                Cell::new(index + 1, AMBER),
                Cell::new(track_name(app, &round.track), CREAM),
                Cell::new(format::count(round.laps as usize, "lap") + weather, MIST),
                Cell::new(place(own.places.get(index)), CREAM),
            ];
            TableRow { cells, paint: None, stands_out: index == season.rounds_run() }
        });
        ui.table(right, &mut self.scrolls[1], &STANDINGS, standings.len(), |rank| {
            let (standing, entrant) = (&standings[rank], &entrants[standings[rank].driver]);
            let cells = vec![
                Cell::new(rank + 1, if rank < 3 { AMBER } else { CREAM }),
                Cell::new(&entrant.name, CREAM),
                Cell::new(standing.places.iter().filter(|place| **place == Some(1)).count(), MIST),
                Cell::new(place(standing.places.last()), MIST),
                Cell::new(standing.points, CREAM),
            ];
            TableRow { cells, paint: Some(entrant.livery.body_rgb), stands_out: entrant.player.is_some() }
        });
    }
}

impl Screen for SeasonScreen {
    fn name(&self) -> &'static str {
        "season"
    }

    fn frame(&mut self, app: &mut App, ui: &mut Ui) -> Go {
        let Some(championship) = crate::game::find(&app.library.championships, &self.id).map(|item| item.spec.clone())
        else {
            return Go::Back;
        };
        let season = season_of(app, &self.id);
        let (is_over, round) = (season.is_over(&championship), season.rounds_run() + 1);
        let (title, subtitle) = match is_over {
            true => verdict(&championship, &season),
            false => (championship.name.clone(), format!("Round {round} of {}", championship.rounds.len())),
        };
        let mut room = ui.page(&title, &subtitle);
        let mut left = room.cut_left(LIST_WIDTH);
        room.cut_left(GAP);
        let mut go = Go::Stay;
        if is_over {
            if ui.primary_button(left.cut_top(56.0), "New season") {
                self.start_again(app);
            }
        } else {
            if ui.primary_button(left.cut_top(56.0), &format!("Start round {round}")) {
                go = self.next_round(app, ui, &championship, &season);
            }
            self.is_asking_to_restart |= round > 1 && ui.button(left.cut_top(ROW), "Start the season again");
        }
        left.cut_top(GAP);
        self.draw_tables(app, ui, [left, room], &championship, &season);

        let help = if is_over {
            "A new season clears these points, and keeps your best place."
        } else if championship.qualifying_laps > 0 {
            "Qualifying sets the grid."
        } else {
            "The points leader starts last."
        };
        if ui.footer(help) {
            go = Go::Back;
        }
        let (question, loss) = ("Start again?", "This season's points will be lost.");
        if ui.confirm(&mut self.is_asking_to_restart, question, loss, ["Keep them", "Start again"]) {
            self.start_again(app);
        }
        go
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_verdict_names_the_champion() {
        let cup: Championship = ron::from_str(r#"(name: "Cup", rivals: [(name: "Bo")], rounds: [()])"#).unwrap();
        let after = |order: &str| verdict(&cup, &ron::from_str(&format!("(finishers: [{order}])")).unwrap());
        assert_eq!(after(r#"["You", "Bo"]"#).0, "You are the champion!");
        let (title, subtitle) = after(r#"["Bo", "You"]"#);
        assert_eq!([title, subtitle], ["Bo is the champion", "Cup  ·  You finish the season 2nd, with 8 points"]);
    }
}
