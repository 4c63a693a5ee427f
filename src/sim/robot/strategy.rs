//! When to stop, and what to have done.

use serde::{Deserialize, Serialize};

use super::field::Entry;
use super::pitting::{APPROACH_M, PitVisit};
use super::view::DriverView;
use crate::sim::car::{Compound, PitOrder};
use crate::sim::physics::condition::{FUEL_L_PER_J, WEAR_CLIFF};
use crate::sim::physics::rubber::{compound_grip, compound_life};
use crate::sim::situation::{CarSituation, PitStatus};
use crate::sim::track::{PitLane, Track};

/// The engine does this much more work than the plan's, with its losses and with wheelspin.
const FUEL_OVER_PLAN: f64 = 1.2;
const FUEL_RESERVE: f64 = 1.12;
/// One thrifty lap lowers the expected use to no less than this share.
const FUEL_MEMORY: f64 = 0.9;
/// The laps of spare fuel for a stint that ends in another stop, and for the last.
const STINT_SPARE_LAPS: f64 = 1.5;
const FINISH_SPARE_LAPS: f64 = 0.3;
/// It decides between these distances before the pit entry, once it has this much of a lap to judge by.
const REVIEW_M: std::ops::Range<f64> = APPROACH_M / 2.0..APPROACH_M + 40.0;
const LEAST_MEASURED_LAPS: f64 = 0.3;
const STOP_COST_S: f64 = 24.0;
/// The share of a lap's time that losing all grip would add, if the loss stayed in proportion.
const TIME_PER_GRIP: f64 = 0.4;
const TIME_PER_DAMAGE: f64 = 0.14;
/// Damage below this isn't worth repairing, and a repair must pay for itself within this many laps.
const REPAIRED_DAMAGE: f64 = 0.05;
const REPAIR_HORIZON_LAPS: f64 = 20.0;
/// Tyres this many laps from the cliff are expected to lose this much grip.
const CLIFF_WARNING_LAPS: f64 = 0.5;
const WORN_OUT_GRIP_LOSS: f64 = 0.2;
/// The weather is trusted to hold for this long.
const WEATHER_HORIZON_S: f64 = 720.0;
/// A practice is planned as if this many laps were left.
const OPEN_ENDED_LAPS: f64 = 6.0;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Strategy {
    visit: Option<PitVisit>,
    /// What was measured at the last review.
    reading: Option<StintReading>,
    fuel_per_lap_l: f64,
    /// The wear in a lap, scaled to a soft tyre.
    wear_per_lap: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct StintReading {
    distance_m: f64,
    fuel_l: f64,
    wear: f64,
    stops: u32,
}

impl StintReading {
    fn of(car: &CarSituation) -> Self {
        let wear = f64::from(car.condition.tyre_wear.into_iter().fold(0.0, f32::max));
        Self { distance_m: car.progress.distance_m, fuel_l: car.condition.fuel_l, wear, stops: car.pit.stops }
    }
}

/// An estimate from the plan, before any lap has been driven.
pub fn fuel_for_laps_l(entry: &Entry, laps: f64) -> f64 {
    entry.plan.work_j * FUEL_OVER_PLAN * FUEL_L_PER_J * entry.fuel_rate * laps
}

pub fn best_compound(track: &Track, wetness: f64, long_stint: bool) -> Compound {
    if track.is_loose {
        return Compound::Rally;
    }
    let slick = if long_stint { Compound::Hard } else { Compound::Soft };
    if compound_grip(Compound::Wet, wetness) > compound_grip(slick, wetness) { Compound::Wet } else { slick }
}

impl Strategy {
    pub fn visit(&self) -> Option<PitVisit> {
        self.visit
    }

    /// Decides once a lap, just before the pit approach. Returns an order when it has chosen to stop.
    pub fn review(&mut self, view: &DriverView) -> Option<PitOrder> {
        let car = view.car;
        let lap_m = view.track.length_m;
        let lane = view.track.pit_lane.as_ref()?;
        if car.pit.status == PitStatus::Leaving
            || self.visit == Some(PitVisit::DriveThrough) && car.pit.status == PitStatus::Arriving
        {
            self.visit = None;
        }
        let to_entry_m = lap_m - lane.along_m(car.place.distance_m);
        let now = StintReading::of(view.car);
        let before = *self.reading.get_or_insert(now);
        if before.stops != now.stops {
            self.reading = Some(now);
            return None;
        }
        let laps = (now.distance_m - before.distance_m) / lap_m;
        if laps < LEAST_MEASURED_LAPS || !REVIEW_M.contains(&to_entry_m) {
            return None;
        }
        self.decide(view, lane, before, to_entry_m)
    }

    /// Starts in mid-race, as if the last lap had gone to plan. Returns an order when it is on its way to a stop.
    pub fn take_over(&mut self, view: &DriverView) -> Option<PitOrder> {
        let car = view.car;
        let lap_m = view.track.length_m;
        let lane = view.track.pit_lane.as_ref()?;
        let now = StintReading::of(car);
        let stint_laps = (now.distance_m / lap_m / (f64::from(now.stops) + 1.0)).max(1.0);
        let lap_ago = StintReading {
            distance_m: now.distance_m - lap_m,
            fuel_l: now.fuel_l + fuel_for_laps_l(view.entry, 1.0),
            wear: now.wear - now.wear / stint_laps,
            stops: now.stops,
        };
        self.reading = Some(lap_ago);

        let to_entry_m = view.track.gap_m(car.place.distance_m, lane.entry_m);
        let is_past_review = (-lane.walled_m()[0]..REVIEW_M.start).contains(&to_entry_m);
        let has_left_road = car.place.offset_m * lane.side.sign() > view.section.edge(lane.side).road_m;
        if car.pit.status == PitStatus::Arriving || is_past_review && to_entry_m < 0.0 && has_left_road {
            // It is coming in whatever it would now decide, and the crew already has its order.
            self.decide(view, lane, lap_ago, to_entry_m);
            self.visit = self.visit.or(Some(PitVisit::Stop));
            return None;
        }
        if is_past_review && now.distance_m > 0.0 { self.decide(view, lane, lap_ago, to_entry_m) } else { None }
    }

    /// Chooses whether to come in, by what has been used since `before`.
    fn decide(&mut self, view: &DriverView, lane: &PitLane, before: StintReading, to_entry_m: f64) -> Option<PitOrder> {
        let car = view.car;
        let lap_m = view.track.length_m;
        let now = StintReading::of(car);
        let laps = (now.distance_m - before.distance_m) / lap_m;
        self.reading = Some(now);
        self.fuel_per_lap_l = ((before.fuel_l - now.fuel_l) / laps).max(FUEL_MEMORY * self.fuel_per_lap_l);
        self.wear_per_lap = (now.wear - before.wear) / laps * compound_life(car.condition.compound);

        let laps_left = view.laps.map_or(OPEN_ENDED_LAPS, |laps| f64::from(laps) - now.distance_m / lap_m);
        let flag_comes_first = laps_left * lap_m < to_entry_m + lane.length_m;
        let order = self.order(view, laps_left);
        self.visit = if flag_comes_first {
            None
        } else if self.must_refuel(view, laps_left, to_entry_m + lane.length_m) {
            Some(PitVisit::Stop)
        } else if car.progress.drive_through_laps.is_some() {
            Some(PitVisit::DriveThrough)
        } else {
            (self.gain_s(view, &order, laps_left, now.wear) > STOP_COST_S).then_some(PitVisit::Stop)
        };
        (self.visit == Some(PitVisit::Stop)).then_some(order)
    }

    fn must_refuel(&self, view: &DriverView, laps_left: f64, to_pit_exit_m: f64) -> bool {
        let until_next_chance = laps_left.min(1.0 + to_pit_exit_m / view.track.length_m);
        view.car.condition.fuel_l < self.fuel_per_lap_l * until_next_chance * FUEL_RESERVE
    }

    /// Splits what is left into equal stints, and picks the tyre that lasts one.
    fn order(&self, view: &DriverView, laps_left: f64) -> PitOrder {
        let tank_l = view.model.spec.capacity_l();
        let lap_l = self.fuel_per_lap_l * FUEL_RESERVE;
        let stint_laps = laps_left / (lap_l * laps_left / tank_l).ceil().max(1.0);
        let fuel_l = lap_l * (stint_laps + if stint_laps < laps_left { STINT_SPARE_LAPS } else { FINISH_SPARE_LAPS });
        let compound = best_compound(view.track, coming_wetness(view), self.wear_per_lap * stint_laps > WEAR_CLIFF);
        PitOrder {
            fill_to_share: (fuel_l / tank_l).min(1.0),
            tyres: Some(compound),
            repair: view.car.condition.damage > REPAIRED_DAMAGE,
        }
    }

    /// The time that new tyres and repairs would win back before the flag.
    fn gain_s(&self, view: &DriverView, order: &PitOrder, laps_left: f64, wear: f64) -> f64 {
        let condition = &view.car.condition;
        let wetness = coming_wetness(view);
        let new = order.tyres.unwrap_or(condition.compound);
        let better_grip = compound_grip(new, wetness) / compound_grip(condition.compound, wetness) - 1.0;
        let laps_to_cliff = (WEAR_CLIFF - wear) * compound_life(condition.compound) / self.wear_per_lap.max(1e-9);
        let worn_laps = if laps_to_cliff < CLIFF_WARNING_LAPS { laps_left } else { 0.0 };
        let grip_laps =
            better_grip.max(0.0) * laps_left.min(WEATHER_HORIZON_S / view.plan.lap_s) + WORN_OUT_GRIP_LOSS * worn_laps;
        let repaired_laps = TIME_PER_DAMAGE * condition.damage * laps_left.min(REPAIR_HORIZON_LAPS);
        view.plan.lap_s * (TIME_PER_GRIP * grip_laps + repaired_laps)
    }
}

/// The road's wetness follows the rain, so it will soon be halfway to it.
fn coming_wetness(view: &DriverView) -> f64 {
    (view.weather.wetness + view.weather.rain) / 2.0
}
