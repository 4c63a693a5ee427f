//! Checks a state that has come from outside, so that it can't make a step or a frame panic.
//!
//! A stored file's checksum catches damage. This catches a state that is whole, but can't be of this race.

use super::{PreparedRace, RaceState};
use crate::base::{Fault, require_within};
use crate::language::text;
use crate::sim::situation::{CarId, CarSituation, Phase, START_LIGHTS};
use crate::sim::track::SECTORS;

/// Centuries, and far from where a count of ticks would overflow.
const LAST_TICK: u64 = 1 << 44;

pub(super) fn inspect(state: &RaceState, prepared: &PreparedRace) -> Result<(), Fault> {
    let count = prepared.setup.entrants.len();
    let situation = &state.situation;
    if [situation.cars.len(), state.records.len(), state.robots.len()] != [count; 3] {
        return Err(Fault::new("state", text!("state-other-entries")));
    }
    let lists_each_car = |order: &[CarId]| {
        let mut sorted = order.to_vec();
        sorted.sort_unstable();
        sorted.into_iter().eq(0..count)
    };
    let is_sound = lists_each_car(&situation.standings)
        && lists_each_car(&situation.road_order)
        && state.robots.iter().map(|robot| robot.car()).eq(0..count)
        && state.contacts.fits(count)
        && situation.fastest_lap.is_none_or(|(car, _)| car < count)
        && state.outbox.iter().flat_map(|event| event.kind.cars()).all(|car| car < count)
        && state.overtakes.iter().all(|overtake| overtake.car.max(overtake.other) < count)
        && situation.tick < LAST_TICK
        && !matches!(situation.phase, Phase::Lights(lit) if lit > START_LIGHTS);
    if !is_sound {
        return Err(Fault::new("state", text!("state-impossible")));
    }
    require_within("state.weather.wetness", situation.weather.wetness, 0.0..=1.0)?;
    for (id, (car, record)) in situation.cars.iter().zip(&state.records).enumerate() {
        if !is_possible(car, prepared, id) || !record.timing.agrees_with(&car.progress, &prepared.track) {
            return Err(Fault::new(format!("state.cars[{id}]"), text!("state-other-content")));
        }
    }
    Ok(())
}

fn is_possible(car: &CarSituation, prepared: &PreparedRace, id: CarId) -> bool {
    let spec = prepared.spec_of(id);
    let condition = &car.condition;
    // The tank may be a rounding error over full.
    let fuel_share = condition.fuel_l / (spec.capacity_l() + 1.0);
    let fours = [condition.tyre_wear, condition.dents, condition.bent_suspension].into_iter().flatten().map(f64::from);
    let mut shares = fours.chain([condition.damage, condition.engine_damage, fuel_share]);
    car.place.section < prepared.track.sections.len()
        && (-1..=spec.gearbox.ratios.len() as i8).contains(&car.drivetrain.gear)
        && (1..=prepared.setup.entrants.len()).contains(&car.progress.position)
        && car.progress.sector < SECTORS
        && car.setup == car.setup.limited()
        && shares.all(|share| (0.0..=1.0).contains(&share))
}
