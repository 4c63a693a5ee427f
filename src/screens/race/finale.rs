//! After the flag: the slowing-down lap's camera and banner, and the podium.

use std::f64::consts::PI;

use macroquad::math::Rect;

use crate::game::{Medal, RaceResult};
use crate::input::Input;
use crate::language::text;
use crate::render::{Gpu, Staging};
use crate::screens::podium::PodiumView;
use crate::screens::results::{Results, finishing_time};
use crate::sim::race::Contest;
use crate::sim::situation::{CarId, CarStatus};
use crate::ui::style::{self, CREAM, INK, TITLE};
use crate::ui::{Canvas, Layout, Ui, format};

/// The camera begins behind the car, and goes round it at this rate.
const CIRCLING_RPS: f64 = 0.42;
const SQUARE: f32 = 14.0;
/// The podium makes way for the results by itself after this long. A press this soon was meant for the race.
const PODIUM_S: f64 = 14.0;
const SETTLING_S: f64 = 0.8;

pub(super) fn slowing_down_shot(finished_s: f64) -> Staging {
    Staging::Around { turn_rad: (PI + finished_s * CIRCLING_RPS) as f32, is_close: false }
}

/// The place, between two chequered flags.
pub(super) fn draw_flag(canvas: &mut Canvas, place: usize) {
    let area = canvas.area();
    let mut banner = Rect { y: area.h * 0.7, ..area.centred(16.0 * SQUARE + 170.0, 5.0 * SQUARE) };
    for flag in [banner.cut_left(8.0 * SQUARE), banner.cut_right(8.0 * SQUARE)] {
        for (column, row) in (0..8_u8).flat_map(|column| (0..5_u8).map(move |row| (column, row))) {
            let square =
                Rect::new(flag.x + f32::from(column) * SQUARE, flag.y + f32::from(row) * SQUARE, SQUARE, SQUARE);
            canvas.fill(square, if (column + row) % 2 == 0 { CREAM } else { INK });
        }
    }
    canvas.fill(banner, style::ORANGE);
    canvas.text(banner, &format::ordinal(place), TITLE.size(52.0).colour(INK).centre());
}

pub(super) struct PodiumCeremony {
    pub age_s: f64,
    view: PodiumView,
    /// Shown once it is over.
    pub results: Box<Results>,
}

impl PodiumCeremony {
    /// Whether a player at this computer is on it.
    pub fn is_earned(result: &RaceResult) -> bool {
        let setup = &result.prepared.setup;
        let is_on_it = |car: &CarId| Medal::for_place(result.end.cars[*car].progress.position).is_some();
        let has_finished = |car: &CarId| {
            result.end.cars[*car].progress.status == CarStatus::Finished || setup.rules.contest == Contest::Elimination
        };
        let is_stage_of_rally = !setup.is_mass_start() && result.purpose.mode.is_round();
        setup.session.is_race()
            && setup.entrants.len() > Medal::PODIUM.len()
            && !setup.rules.contest.is_scored()
            && !is_stage_of_rally
            && result.local_cars.iter().any(|car| is_on_it(car) && has_finished(car))
    }

    pub fn new(gpu: &Gpu, result: RaceResult) -> Self {
        let order = &result.end.standings;
        let finisher = |car: &CarId| (&result.prepared.setup.entrants[*car], finishing_time(&result, *car));
        let finishers: Vec<_> = order.iter().take(Medal::PODIUM.len()).map(finisher).collect();
        let view = PodiumView::new(gpu, result.prepared.spec_of(order[0]), &finishers);
        Self { age_s: 0.0, view, results: Box::new(Results::new(result)) }
    }

    /// Says whether it is over.
    pub fn frame(&mut self, ui: &mut Ui, input: &Input) -> bool {
        self.view.draw(ui, ui.area());
        let [headline, subtitle] = self.results.heading();
        let mut room = ui.header(&headline, &subtitle);
        let foot = ui.area().cut_bottom(48.0);
        ui.fill(foot, INK);
        room.y = foot.y;
        room.h = foot.h;
        ui.text(room, &self.results.award_words().unwrap_or_default(), style::STRONG.colour(style::AMBER));
        ui.text(room, &text!("podium-skip"), style::SMALL.right());
        let is_pressed = input.key_pressed().is_some() || !input.menu().is_empty() || ui.click_in(ui.area()).is_some();
        self.age_s > PODIUM_S || is_pressed && self.age_s > SETTLING_S
    }
}
