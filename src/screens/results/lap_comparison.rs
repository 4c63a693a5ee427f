//! Two laps' speed over distance, one drawn over the other.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::table;
use crate::base::math::ring;
use crate::game::RaceResult;
use crate::language::text;
use crate::replay::Playback;
use crate::sim::situation::CarId;
use crate::store::Units;
use crate::ui::style::{self, BODY, CAPTION, GAP, ROW};
use crate::ui::{Axis, Layout, Series, Ui, format};

const COLOURS: [Color; 2] = [style::ORANGE, style::BLUE];
const POINTS_PER_LAP: usize = 400;

struct Pick {
    car: CarId,
    lap: Option<u32>,
    /// Metres into the lap and m/s, read from the replay when first drawn.
    trace: Option<Vec<(f64, f64)>>,
}

pub(super) struct LapComparison {
    playback: Option<Playback>,
    picks: [Pick; 2],
}

impl Pick {
    fn best_of(result: &RaceResult, car: CarId) -> Self {
        Self { car, lap: result.log.best_of(car).map(|lap| lap.lap), trace: None }
    }
}

impl LapComparison {
    /// Starts with the player's best lap against the best by anyone else, or else against the player's next best.
    pub fn new(result: &RaceResult) -> Self {
        let own = Pick::best_of(result, result.first_local_car());
        let others = result.log.laps().iter().filter(|lap| (lap.car, Some(lap.lap)) != (own.car, own.lap));
        let rival = others.min_by_key(|lap| (lap.car == own.car, !lap.valid, lap.time_s.to_bits()));
        let rival = rival.map_or(Pick::best_of(result, result.first_local_car()), |lap| Pick {
            car: lap.car,
            lap: Some(lap.lap),
            trace: None,
        });
        let playback = result.replay.as_ref().map(|(_, replay)| Playback::new(replay.clone(), result.prepared.clone()));
        Self { playback, picks: [own, rival] }
    }

    pub fn frame(&mut self, ui: &mut Ui, mut room: Rect, result: &RaceResult, units: Units) {
        ui.step_through_in_order();
        let columns: [Rect; 2] = room.cut_top(2.0 * ROW).columns(GAP);
        for ((pick, mut column), colour) in self.picks.iter_mut().zip(columns).zip(COLOURS) {
            ui.fill(column.cut_left(8.0).inset(0.0, 3.0), colour);
            column.cut_left(4.0);
            choose(ui, column, result, pick);
            pick.trace.get_or_insert_with(|| trace(self.playback.as_ref(), pick.car, pick.lap).unwrap_or_default());
        }
        room.cut_top(GAP / 2.0);
        ui.panel(room);
        let in_units = |(distance_m, speed_mps): &(f64, f64)| {
            vec2(units.distance(*distance_m).0 as f32, units.speed(*speed_mps).0 as f32)
        };
        let lines = self.picks.each_ref().map(|pick| pick.trace.iter().flatten().map(in_units).collect::<Vec<Vec2>>());
        let Some(top_speed) = lines.iter().flatten().map(|point| point.y).reduce(f32::max) else {
            return ui.text(room, &text!("compare-nothing"), BODY.centre());
        };
        let mut room = room.inset(20.0, 10.0);
        let (length, distance_unit) = units.distance(result.prepared.track.length_m);
        ui.text(
            room.cut_top(26.0),
            &text!("compare-axes", speed = units.speed(0.0).1, distance = distance_unit),
            CAPTION,
        );
        let plot = ui.plot(room, Axis::ruled(0.0, length as f32, 10, 0.1), Axis::ruled(0.0, top_speed * 1.08, 6, 1.0));
        for (points, colour) in lines.iter().zip(COLOURS).rev() {
            plot.draw(ui, Series { points, colour, width: 2.5 });
        }
    }
}

fn choose(ui: &mut Ui, mut column: Rect, result: &RaceResult, pick: &mut Pick) {
    let mut car = pick.car;
    if ui
        .choice(column.cut_top(ROW), &text!("driver"), &mut car, &result.end.standings, |car| table::name(result, *car))
    {
        *pick = Pick::best_of(result, car);
    }
    let laps: Vec<_> = result.log.laps_of(pick.car).collect();
    let index = laps.iter().position(|lap| Some(lap.lap) == pick.lap);
    let shown = index.map_or(text!("compare-no-lap"), |index| {
        text!("compare-lap", lap = laps[index].lap, time = format::time(laps[index].time_s))
    });
    let step = ui.stepper(column.cut_top(ROW), &text!("lap"), &shown);
    if let Some(index) = index.filter(|_| step != 0) {
        pick.lap = Some(laps[ring(index, step as isize, laps.len())].lap);
        pick.trace = None;
    }
}

fn trace(playback: Option<&Playback>, car: CarId, lap: Option<u32>) -> Option<Vec<(f64, f64)>> {
    let ghost = playback?.lap(car, lap?)?;
    let poses = ghost.poses().iter().step_by((ghost.poses().len() / POINTS_PER_LAP).max(1));
    Some(poses.map(|pose| (pose.distance_m, pose.speed_mps)).collect())
}
