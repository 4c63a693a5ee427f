//! When to stop, and what to have done.

use serde::{Deserialize, Serialize};

use super::field::Entry;
use super::intent::Intent;
use super::pitting::{APPROACH_M, PitVisit};
use super::tactics::{Neighbours, Prospects, Tactics};
use super::view::DriverView;
use crate::base::math::{lerp, ramp};
use crate::sim::car::{Compound, PitOrder};
use crate::sim::physics::CarFactors;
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
const TIME_PER_POWER: f64 = 0.15;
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
/// A stop may come early by this share of a full stint, within these numbers of laps.
const WINDOW_SHARE: f64 = 0.3;
const WINDOW_LAPS: [f64; 2] = [1.0, 4.0];
/// With this share of the fuel that it needs, it holds to this speed. It eases up to its usual one as that comes right.
const STARVED_SHARE: f64 = 0.5;
const THRIFTY_MPS: f64 = 14.0;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Strategy {
    visit: Option<PitVisit>,
    /// What was measured at the last review.
    reading: Option<StintReading>,
    fuel_per_lap_l: f64,
    /// The wear in a lap, scaled to a soft tyre.
    wear_per_lap: f64,
    #[serde(default)]
    tactics: Tactics,
    #[serde(default)]
    neighbours: Neighbours,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct StintReading {
    distance_m: f64,
    fuel_l: f64,
    wear: f64,
    stops: u32,
}

/// The laps on which a stop may be made.
struct Window {
    /// How many more it could do first.
    laps_in_hand: f64,
    width_laps: f64,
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
    pub fn new(seed: u64) -> Self {
        Self { tactics: Tactics::new(seed), ..Self::default() }
    }

    /// Slows down when the fuel won't reach the pits or the flag, as after a missed entry.
    pub fn save_fuel(&self, view: &DriverView, intent: &mut Intent) {
        let car = view.car;
        let lap_m = view.track.length_m;
        let lap_l = self.expected_lap_l(view);
        if car.condition.fuel_l >= 2.0 * lap_l || car.pit.status != PitStatus::OnTrack {
            return;
        }
        let to_flag_m = view.laps.map(|laps| f64::from(laps) * lap_m - car.progress.distance_m);
        let to_box_m = view.track.pit_lane.as_ref().map(|lane| {
            let to_wall_m = view.track.wrap_m(lane.walled_m()[0] - lane.along_m(car.place.distance_m));
            to_wall_m + lane.box_along_m(view.id) - lane.walled_m()[0]
        });
        let Some(to_go_m) = to_flag_m.into_iter().chain(to_box_m).reduce(f64::min) else { return };
        let needed_l = lap_l * to_go_m / lap_m;
        if car.condition.fuel_l < needed_l && !car.is_in_pits(view.track) {
            let plenty = ramp(STARVED_SHARE, 1.0, car.condition.fuel_l / needed_l);
            let most_mps = lerp(THRIFTY_MPS, (lap_m / view.plan.lap_s).max(THRIFTY_MPS), plenty);
            // It coasts, as braking would only waste what it has burnt.
            intent.most_throttle = intent.most_throttle.min(ramp(most_mps + 1.0, most_mps - 1.0, view.speed_mps));
        }
    }

    /// The plan's estimate, until it has measured its own.
    fn expected_lap_l(&self, view: &DriverView) -> f64 {
        if self.fuel_per_lap_l > 0.0 { self.fuel_per_lap_l } else { fuel_for_laps_l(view.entry, 1.0) }
    }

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
        self.fuel_per_lap_l = ((before.fuel_l - now.fuel_l) / laps).max(FUEL_MEMORY * self.expected_lap_l(view));
        self.wear_per_lap = (now.wear - before.wear) / laps * compound_life(car.condition.compound);

        let laps_left = view.laps.map_or(OPEN_ENDED_LAPS, |laps| f64::from(laps) - now.distance_m / lap_m);
        let flag_comes_first = laps_left * lap_m < to_entry_m + lane.length_m;
        let order = self.order(view, laps_left);
        let lap_ago = std::mem::replace(&mut self.neighbours, Neighbours::of(view));
        let spare_fuel_l = self.spare_fuel_l(view, laps_left, to_entry_m + lane.length_m);
        self.visit = if flag_comes_first {
            None
        } else if spare_fuel_l < 0.0 {
            Some(PitVisit::Stop)
        } else if car.progress.drive_through_laps.is_some() {
            Some(PitVisit::DriveThrough)
        } else if self.gain_s(view, &order, laps_left, now.wear) > STOP_COST_S {
            Some(PitVisit::Stop)
        } else {
            let takes = |window: &Window| {
                let prospects = Prospects::of(view, lane, lap_ago, self.neighbours);
                self.tactics.stops_early(window.laps_in_hand, window.width_laps, prospects)
            };
            self.window(view, laps_left, spare_fuel_l, now.wear).filter(takes).map(|_| PitVisit::Stop)
        };
        (self.visit == Some(PitVisit::Stop)).then_some(order)
    }

    /// What would be left at the next chance to stop, or at the flag.
    fn spare_fuel_l(&self, view: &DriverView, laps_left: f64, to_pit_exit_m: f64) -> f64 {
        let until_next_chance = laps_left.min(1.0 + to_pit_exit_m / view.track.length_m);
        view.car.condition.fuel_l - self.fuel_per_lap_l * until_next_chance * FUEL_RESERVE
    }

    /// Present when a stop must be made before the flag, and making it now would not add another.
    fn window(&self, view: &DriverView, laps_left: f64, spare_fuel_l: f64, wear: f64) -> Option<Window> {
        // Where no fuel is used, dividing by -0 would give the tank a range of minus infinity.
        let lap_l = self.fuel_per_lap_l + 0.0;
        let needs_fuel = view.car.condition.fuel_l < lap_l * laps_left;
        let tyre_laps = self.laps_to_cliff(view.car.condition.compound, wear) - CLIFF_WARNING_LAPS;
        let worn_s = (laps_left - tyre_laps.ceil()) * view.plan.lap_s * TIME_PER_GRIP * WORN_OUT_GRIP_LOSS;
        let limits = [needs_fuel.then(|| spare_fuel_l / lap_l), (worn_s > STOP_COST_S).then_some(tyre_laps)];
        let laps_in_hand = limits.into_iter().flatten().reduce(f64::min)?.ceil();

        let tank_laps = view.model.spec.capacity_l() / (lap_l * FUEL_RESERVE);
        let range_laps = tank_laps.min(self.laps_to_cliff(self.compound(view, laps_left.min(tank_laps)), 0.0));
        // Only the last stint can use up the part of a lap, as the others end at the pits.
        let stint_laps = range_laps.floor();
        let stints = |laps: f64| ((laps - range_laps).max(0.0) / stint_laps).ceil();
        let width_laps = (WINDOW_SHARE * stint_laps).round().clamp(WINDOW_LAPS[0], WINDOW_LAPS[1]);
        let is_free = stint_laps >= 1.0 && stints(laps_left) <= stints(laps_left - laps_in_hand);
        (view.is_race && is_free).then_some(Window { laps_in_hand, width_laps })
    }

    fn laps_to_cliff(&self, compound: Compound, wear: f64) -> f64 {
        (WEAR_CLIFF - wear) * compound_life(compound) / self.wear_per_lap.max(1e-9)
    }

    fn compound(&self, view: &DriverView, stint_laps: f64) -> Compound {
        let long_stint = self.tactics.prefers_hard_tyres(self.wear_per_lap * stint_laps / WEAR_CLIFF);
        best_compound(view.track, self.tactics.coming_wetness(view), long_stint)
    }

    /// Splits what is left into equal stints, and picks the tyre that lasts one.
    fn order(&self, view: &DriverView, laps_left: f64) -> PitOrder {
        let tank_l = view.model.spec.capacity_l();
        let lap_l = self.fuel_per_lap_l * FUEL_RESERVE;
        let stint_laps = laps_left / (lap_l * laps_left / tank_l).ceil().max(1.0);
        let fuel_l = lap_l * (stint_laps + if stint_laps < laps_left { STINT_SPARE_LAPS } else { FINISH_SPARE_LAPS });
        PitOrder {
            fill_to_share: (fuel_l / tank_l).min(1.0),
            tyres: Some(self.compound(view, stint_laps)),
            repair: view.car.condition.damage > REPAIRED_DAMAGE,
        }
    }

    /// The time that new tyres and repairs would win back before the flag.
    fn gain_s(&self, view: &DriverView, order: &PitOrder, laps_left: f64, wear: f64) -> f64 {
        let condition = &view.car.condition;
        let wetness = self.tactics.coming_wetness(view);
        let new = order.tyres.unwrap_or(condition.compound);
        let better_grip = compound_grip(new, wetness) / compound_grip(condition.compound, wetness) - 1.0;
        let worn_laps = if self.laps_to_cliff(condition.compound, wear) < CLIFF_WARNING_LAPS { laps_left } else { 0.0 };
        let grip_laps =
            better_grip.max(0.0) * laps_left.min(WEATHER_HORIZON_S / view.plan.lap_s) + WORN_OUT_GRIP_LOSS * worn_laps;
        let repaired_laps = damage_slowdown(view) * laps_left.min(REPAIR_HORIZON_LAPS);
        view.plan.lap_s * (TIME_PER_GRIP * grip_laps + repaired_laps)
    }
}

/// The share of a lap's time that the car's damage adds.
fn damage_slowdown(view: &DriverView) -> f64 {
    let mut repaired = *view.car;
    repaired.condition.repair();
    CarFactors::refresh(&mut repaired, view.model, view.weather.wetness);
    let now = &view.car.condition;
    TIME_PER_GRIP * (repaired.condition.grip_share / now.grip_share - 1.0)
        + TIME_PER_POWER * (repaired.condition.power_share / now.power_share - 1.0)
}
