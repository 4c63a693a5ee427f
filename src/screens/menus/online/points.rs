//! The evening's points, and the server's word on the last race.

use macroquad::math::Rect;

use crate::game::Visit;
use crate::language::text;
use crate::net::RaceResults;
use crate::ui::style::{AMBER, BODY, CREAM, MIST};
use crate::ui::{Cell, Column, Layout, Scroll, TableRow, Ui, format};

pub(super) fn draw_standings(ui: &mut Ui, rect: Rect, scroll: &mut Scroll, visit: &Visit) {
    let standings = visit.standings();
    if standings.is_empty() {
        ui.panel(rect);
        ui.paragraph(rect.centred(rect.w - 60.0, 60.0), &text!("lobby-no-points"), BODY.colour(MIST).centre());
        return;
    }
    let columns = [
        Column::right(&text!("column-position"), 40.0),
        Column::left(&text!("column-evening"), 220.0),
        Column::right(&text!("column-points"), 70.0),
    ];
    ui.table(rect, scroll, &columns, standings.len(), |rank| {
        let standing = &standings[rank];
        row(visit, rank, &standing.name, standing.is_robot, [Cell::new(standing.points, CREAM)])
    });
}

pub(super) fn draw_results(ui: &mut Ui, rect: Rect, scroll: &mut Scroll, results: &RaceResults, visit: &Visit) {
    let race = if results.is_complete {
        results.track.clone()
    } else {
        text!("column-unfinished", track = &results.track).into()
    };
    let columns = [
        Column::right(&text!("column-position"), 40.0),
        Column::left(&race, 240.0),
        Column::right(&text!("column-laps"), 50.0),
        Column::right(&text!("column-time"), 100.0),
        Column::right(&text!("column-points"), 70.0),
    ];
    ui.table(rect, scroll, &columns, results.rows.len(), |rank| {
        let result = &results.rows[rank];
        let time = format::optional_time(if results.is_qualifying { result.best_lap_s } else { result.time_s });
        let figures = [Cell::new(result.laps, MIST), Cell::new(time, CREAM), Cell::new(result.points, CREAM)];
        row(visit, rank, &result.name, result.is_robot, figures)
    });
}

fn row(visit: &Visit, rank: usize, name: &str, is_robot: bool, figures: impl IntoIterator<Item = Cell>) -> TableRow {
    let who = [
        Cell::new(rank + 1, if rank < 3 { AMBER } else { CREAM }),
        Cell::new(name, if is_robot { MIST } else { CREAM }),
    ];
    let is_local = visit.session().me().is_some_and(|me| me.drivers.iter().any(|driver| driver.name == name));
    TableRow { cells: who.into_iter().chain(figures).collect(), paint: None, stands_out: is_local && !is_robot }
}
