//! One championship or rally: its calendar, its standings, and the way into its next round.

use macroquad::math::Rect;

use super::cards::{LIST_WIDTH, garage_link, open_save, start_round, track_name};
use super::difficulty;
use super::lengths::round_length;
use super::season_words::{SeasonWords, time_or_gap, verdict};
use super::service;
use crate::game::{
    Championship, Library, Medal, Profile, SaveFile, Season, Series, Standing, find, find_or_stand_in, saved_round,
};
use crate::hud::driver_name;
use crate::language::text;
use crate::render::Gpu;
use crate::screens::podium::PodiumView;
use crate::screens::route::{GarageVisit, Go, Route};
use crate::sim::car::Assists;
use crate::sim::race::{Entrant, Forecast};
use crate::store::{Settings, Units};
use crate::ui::style::{AMBER, CREAM, GAP, MIST, ROW};
use crate::ui::{Cell, Column, Layout, Scroll, TableRow, Ui, format};

const PODIUM_HEIGHT: f32 = 330.0;

pub struct SeasonScreen {
    series: Series,
    gpu: Gpu,
    /// The save of the next round, once that has been looked for.
    saved: Option<Option<SaveFile>>,
    podium: Option<PodiumView>,
    /// Whether the player stands on that.
    is_celebrating: bool,
    calendar: Scroll,
    standings: Scroll,
    is_asking_to_restart: bool,
}

impl SeasonScreen {
    pub fn new(series: Series, gpu: &Gpu) -> Self {
        Self {
            series,
            gpu: gpu.clone(),
            saved: None,
            podium: None,
            is_celebrating: false,
            calendar: Scroll::default(),
            standings: Scroll::default(),
            is_asking_to_restart: false,
        }
    }

    /// For when the screen over it has closed.
    pub fn refresh(&mut self) {
        self.saved = None;
    }

    pub fn is_celebrating(&self) -> bool {
        self.is_celebrating
    }

    pub fn frame(&mut self, ui: &mut Ui, profile: &mut Profile, library: &Library, settings: &Settings) -> Go {
        let series = self.series.clone();
        let Some(championship) = &series.championship(library, profile) else { return Go::Back };
        let season = series.season(profile);
        let is_over = season.is_over(championship);
        self.is_celebrating = is_over && Medal::for_place(season.player_place(championship)).is_some();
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
        let saved = self.saved.get_or_insert_with(|| saved_round(&series, profile, library));
        if let Some(file) = saved.as_ref().filter(|_| ui.primary_button(left.cut_top(56.0), &text!("season-resume"))) {
            go = open_save(ui, &file.path);
        }
        let is_started = match saved {
            Some(_) => ui.button(left.cut_top(ROW), &words.onward),
            None => ui.primary_button(left.cut_top(56.0), &words.onward),
        };
        if is_started {
            go = start_round(ui, &series, profile, library, settings).unwrap_or(Go::Back);
        }
        if season.rounds_run() == 0 && matches!(series, Series::Championship(_)) {
            let mut level = season.level(championship);
            let label = text!("season-difficulty");
            difficulty::row(ui, left.cut_top(ROW), &label, &mut level, suggested_skill, Some(championship.skill));
            if level != season.level(championship) {
                series.change_season(profile, move |latest| latest.choose_level(level));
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
            series.change_season(profile, move |latest| latest.order_repair(repair, is_wanted));
        }
        self.is_asking_to_restart |= season.rounds_run() > 0 && ui.button(left.cut_top(ROW), &words.again);
        left.cut_top(GAP);
        self.draw_calendar(ui, left, championship, &season, library, settings.units);
        let mut entrants = championship.entrants(Assists::default(), championship.skill);
        profile.identity().dress(&mut entrants, 0);
        self.podium.take_if(|_| !is_over);
        if is_over {
            let standings = season.standings(championship);
            let podium =
                self.podium.get_or_insert_with(|| podium(&self.gpu, championship, &standings, &entrants, library));
            podium.draw(ui, room.cut_top(PODIUM_HEIGHT));
            room.cut_top(GAP / 2.0);
        }
        self.draw_standings(ui, room, championship, &season, &entrants);

        let is_left = ui.footer(&ui.focused_help().unwrap_or(words.help.into()));
        if ui.ask(&mut self.is_asking_to_restart, &words.question) {
            series.change_season(profile, move |latest| latest.start_again(&season));
            self.saved = None;
            ui.focus_on(0);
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
            let length = round_length(round, library, units);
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

    fn draw_standings(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        championship: &Championship,
        season: &Season,
        entrants: &[Entrant],
    ) {
        let standings = season.standings(championship);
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

fn podium(
    gpu: &Gpu,
    championship: &Championship,
    standings: &[Standing],
    entrants: &[Entrant],
    library: &Library,
) -> PodiumView {
    let finisher = |standing: &Standing| {
        let points = || text!("points", count = standing.points).into();
        (&entrants[standing.driver], time_or_gap(standing, &standings[0]).unwrap_or_else(points))
    };
    let (car, _) = find_or_stand_in(&library.cars, &championship.car);
    PodiumView::new(gpu, &car.spec, &standings.iter().map(finisher).collect::<Vec<_>>())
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
