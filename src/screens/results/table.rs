//! The classification, or for a car that ran alone, its laps.

use macroquad::math::Rect;

use crate::game::RaceResult;
use crate::hud::driver_name;
use crate::language::text;
use crate::sim::situation::{CarId, CarStatus};
use crate::ui::style::{self, AMBER, CREAM, MIST, PURPLE};
use crate::ui::{Cell, Column, Scroll, TableRow, Ui, format};

const CAR_COLUMN: usize = 2;

fn race_columns() -> [Column; 8] {
    [
        Column::right(&text!("column-position"), 40.0),
        Column::left(&text!("driver"), 220.0),
        Column::left(&text!("car"), 170.0),
        Column::right(&text!("column-grid"), 60.0),
        Column::right(&text!("column-time"), 120.0),
        Column::right(&text!("best-lap"), 110.0),
        Column::right(&text!("column-stops"), 64.0),
        Column::right(&text!("column-penalty"), 84.0),
    ]
}

/// The car is the same for all, and makes way for the points.
fn points_columns() -> Vec<Column> {
    let mut columns = race_columns().to_vec();
    columns.remove(CAR_COLUMN);
    columns.extend([Column::right(&text!("column-points"), 70.0), Column::right(&text!("column-total"), 64.0)]);
    columns
}

fn knockout_columns() -> Vec<Column> {
    let [place, driver, car, grid, _, best_lap, ..] = race_columns();
    vec![place, driver, car, grid, Column::right(&text!("column-out-after"), 120.0), best_lap]
}

fn short_columns() -> Vec<Column> {
    let [place, driver, _, grid, _, best_lap, ..] = race_columns();
    vec![place, driver, grid, best_lap]
}

fn stage_columns() -> [Column; 7] {
    [
        Column::right(&text!("column-position"), 40.0),
        Column::left(&text!("driver"), 220.0),
        Column::left(&text!("car"), 170.0),
        Column::right(&text!("hud-split", number = 1), 110.0),
        Column::right(&text!("hud-split", number = 2), 110.0),
        Column::right(&text!("column-time"), 120.0),
        Column::right(&text!("column-penalty"), 84.0),
    ]
}

fn timed_columns() -> [Column; 6] {
    [
        Column::right(&text!("column-position"), 40.0),
        Column::left(&text!("driver"), 260.0),
        Column::left(&text!("car"), 220.0),
        Column::right(&text!("column-laps"), 70.0),
        Column::right(&text!("best-lap"), 130.0),
        Column::right(&text!("column-gap"), 110.0),
    ]
}

fn lap_columns() -> [Column; 4] {
    [
        Column::right(&text!("lap"), 40.0),
        Column::left("", 200.0),
        Column::right(&text!("column-time"), 140.0),
        Column::right(&text!("column-gap"), 140.0),
    ]
}

pub(super) fn draw(ui: &mut Ui, room: Rect, result: &RaceResult, scroll: &mut Scroll) {
    let order = &result.end.standings;
    let contest = result.prepared.setup.rules.contest;
    let points = result.award.as_ref().map_or(&[][..], |award| &award.points);
    if contest.is_scored() || result.purpose.mode.lesson().is_some() {
        ui.table(room, scroll, &short_columns(), order.len(), |rank| short_row(result, order[rank]));
    } else if contest.is_timed() {
        ui.table(room, scroll, &knockout_columns(), order.len(), |rank| knockout_row(result, order[rank]));
    } else if points.len() == order.len() {
        ui.table(room, scroll, &points_columns(), order.len(), |rank| {
            points_row(result, order[rank], points[order[rank]])
        });
    } else if result.prepared.track.is_open {
        ui.table(room, scroll, &stage_columns(), order.len(), |rank| stage_row(result, order[rank]));
    } else if result.prepared.setup.session.is_race() {
        ui.table(room, scroll, &race_columns(), order.len(), |rank| race_row(result, order[rank]));
    } else if order.len() > 1 {
        ui.table(room, scroll, &timed_columns(), order.len(), |rank| timed_row(result, order[rank]));
    } else if result.log.laps().is_empty() {
        ui.panel(room);
        ui.text(room, &text!("results-no-laps"), style::BODY.centre());
    } else {
        ui.table(room, scroll, &lap_columns(), result.log.laps().len(), |index| lap_row(result, index));
    }
}

/// Online, a person may have taken a robot's car.
pub(super) fn name(result: &RaceResult, car: CarId) -> String {
    let person = result.people.iter().find(|(driven, _)| *driven == car);
    person.map_or_else(|| driver_name(&result.prepared.setup.entrants[car]), |(_, name)| name.clone())
}

fn race_row(result: &RaceResult, car: CarId) -> TableRow {
    let [time, penalty] = time_and_penalty(result, car);
    row(
        result,
        car,
        [grid(result, car), time, best_lap(result, car), Cell::new(result.end.cars[car].pit.stops, MIST), penalty],
    )
}

fn points_row(result: &RaceResult, car: CarId, [points, total]: [u64; 2]) -> TableRow {
    let mut row = race_row(result, car);
    row.cells.remove(CAR_COLUMN);
    row.cells.extend([
        Cell::new(if points > 0 { format!("+{points}") } else { String::new() }, AMBER),
        Cell::new(total, CREAM),
    ]);
    row
}

fn knockout_row(result: &RaceResult, car: CarId) -> TableRow {
    let progress = &result.end.cars[car].progress;
    let out_s = progress.total_s.filter(|_| progress.status != CarStatus::Finished);
    row(
        result,
        car,
        [grid(result, car), Cell::new(out_s.map(format::clock).unwrap_or_default(), CREAM), best_lap(result, car)],
    )
}

fn short_row(result: &RaceResult, car: CarId) -> TableRow {
    let mut row = row(result, car, [grid(result, car), best_lap(result, car)]);
    row.cells.remove(CAR_COLUMN);
    row
}

fn grid(result: &RaceResult, car: CarId) -> Cell {
    Cell::new(result.prepared.setup.entrants[car].grid_slot + 1, MIST)
}

/// The winner's time, or another's gap to that.
pub fn finishing_time(result: &RaceResult, car: CarId) -> String {
    let progress = &result.end.cars[car].progress;
    match progress.position {
        _ if result.prepared.setup.rules.contest.is_timed() => String::new(),
        1 => format::optional_time(progress.total_s),
        _ if result.is_estimated(car) => format::rough_gap(progress.behind_leader),
        _ => format::gap(progress.behind_leader, 3),
    }
}

fn stage_row(result: &RaceResult, car: CarId) -> TableRow {
    let split = |sector: usize| {
        let time_s = result.end.cars[car].progress.split_s(sector);
        let best_s = result.end.cars.iter().filter_map(|other| other.progress.split_s(sector)).reduce(f64::min);
        let is_best = time_s.is_some() && time_s == best_s && result.end.cars.len() > 1;
        Cell::new(format::optional_time(time_s), if is_best { PURPLE } else { MIST })
    };
    row(result, car, [split(0), split(1)].into_iter().chain(time_and_penalty(result, car)))
}

fn time_and_penalty(result: &RaceResult, car: CarId) -> [Cell; 2] {
    let progress = &result.end.cars[car].progress;
    // Red would be lost on the colour of a player's row.
    let bad = if result.is_local(car) { CREAM } else { style::RED };
    let time = match progress.status {
        CarStatus::Retired => Cell::new(text!("results-retired"), bad),
        CarStatus::Disqualified => Cell::new(text!("results-disqualified"), bad),
        _ => Cell::new(finishing_time(result, car), if result.is_estimated(car) { MIST } else { CREAM }),
    };
    let penalty = if progress.penalty_s > 0.0 {
        text!("results-penalty-seconds", seconds = format!("{:.0}", progress.penalty_s)).into()
    } else {
        String::new()
    };
    [time, Cell::new(penalty, bad)]
}

fn timed_row(result: &RaceResult, car: CarId) -> TableRow {
    let progress = &result.end.cars[car].progress;
    row(
        result,
        car,
        [
            Cell::new(progress.laps, MIST),
            best_lap(result, car),
            Cell::new(format::gap(progress.behind_leader, 3), CREAM),
        ],
    )
}

fn lap_row(result: &RaceResult, index: usize) -> TableRow {
    let lap = result.log.laps()[index];
    let best = result.log.best_of(lap.car).filter(|best| best.valid);
    let is_best = best == Some(&lap);
    let note = if is_best {
        Cell::new(text!("results-lap-best"), PURPLE)
    } else if lap.valid {
        Cell::new("", MIST)
    } else {
        Cell::new(text!("results-lap-void"), style::RED)
    };
    let gap = best.filter(|_| !is_best).map_or(String::new(), |best| format::delta(lap.time_s - best.time_s, 3));
    let cells = vec![Cell::new(lap.lap, AMBER), note, Cell::new(format::time(lap.time_s), CREAM), Cell::new(gap, MIST)];
    TableRow { cells, paint: None, stands_out: is_best }
}

fn row(result: &RaceResult, car: CarId, figures: impl IntoIterator<Item = Cell>) -> TableRow {
    let entrant = &result.prepared.setup.entrants[car];
    let position = result.end.cars[car].progress.position;
    let who = [
        Cell::new(position, if position <= 3 { AMBER } else { CREAM }),
        Cell::new(name(result, car), CREAM),
        Cell::new(&result.prepared.spec_of(car).name, MIST),
    ];
    TableRow {
        cells: who.into_iter().chain(figures).collect(),
        paint: Some(entrant.livery.body_rgb),
        stands_out: result.is_local(car),
    }
}

fn best_lap(result: &RaceResult, car: CarId) -> Cell {
    let is_fastest = result.end.fastest_lap.is_some_and(|(holder, _)| holder == car);
    let time = format::optional_time(result.end.cars[car].progress.best_lap.map(|lap| lap.time_s));
    Cell::new(time, if is_fastest { PURPLE } else { CREAM })
}
