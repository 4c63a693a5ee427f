//! Makes a whole state from the part of one that outlasts an update.

use serde::Deserialize;

use super::car_record::{CarRecord, Conduct, Incidents, PlayerSeat, Streak, Timing};
use super::overtake::Overtake;
use super::trail::Trail;
use super::{PreparedRace, RaceState, inspect, pits, placing};
use crate::base::Fault;
use crate::sim::car::{Assists, DriverInput};
use crate::sim::physics::{self, CarModel, Contacts};
use crate::sim::robot::Robot;
use crate::sim::situation::{CarId, CarSituation, Event, Phase, PitStatus, Situation};
use crate::sim::track::{PitLane, Side, Track};

/// A car's pit status may lag this far behind its passing either end of the pit wall.
const PIT_STATUS_LAG_M: f64 = 3.0;
/// A car that is moved back onto the road stands this far inside its edge.
const INSIDE_EDGE_M: f64 = 1.5;

/// Read from the RON of a [`RaceState`], by any later game. It skips the robots' memory and all that the physics
/// derives, so those are free to change. A field that is added within what it does read needs a default.
#[derive(Deserialize)]
pub struct LastingState {
    pub situation: Situation,
    records: Vec<LastingRecord>,
    flag_s: Option<f64>,
    outbox: Vec<Event>,
    #[serde(default)]
    overtakes: Vec<Overtake>,
}

#[derive(Deserialize)]
struct LastingRecord {
    seat: Option<LastingSeat>,
    timing: Timing,
    conduct: Conduct,
    incidents: Incidents,
    #[serde(default)]
    streak: Streak,
}

#[derive(Deserialize)]
struct LastingSeat {
    input: DriverInput,
    assists: Assists,
    autopilot: bool,
}

impl LastingRecord {
    fn into_whole(self, lap_ratio: f64) -> CarRecord {
        let whole_seat =
            |LastingSeat { input, assists, autopilot }| PlayerSeat { input, assists, autopilot, ..Default::default() };
        CarRecord {
            seat: self.seat.map(whole_seat),
            timing: self.timing,
            // Being carried to another road would count as a cut, and as a swerve.
            conduct: Conduct { excursion: None, ..self.conduct },
            incidents: Incidents {
                stopped_at_m: self.incidents.stopped_at_m * lap_ratio,
                trail: Trail::default(),
                ..self.incidents
            },
            streak: Streak { furthest_m: self.streak.furthest_m * lap_ratio, ..self.streak },
            ..CarRecord::default()
        }
    }
}

pub(super) fn rebuild(lasting: LastingState, prepared: &PreparedRace, lap_ratio: f64) -> Result<RaceState, Fault> {
    let mut state = RaceState {
        robots: (0..lasting.records.len()).map(|car| Robot::new(car, prepared.setup.seed)).collect(),
        situation: lasting.situation,
        records: lasting.records.into_iter().map(|record| record.into_whole(lap_ratio)).collect(),
        contacts: Contacts::default(),
        flag_s: lasting.flag_s,
        outbox: lasting.outbox,
        overtakes: lasting.overtakes,
    };
    inspect::inspect(&state, prepared)?;
    for id in state.car_ids() {
        settle(&mut state.situation.cars[id], prepared.model_of(id), &prepared.track);
        return_to_grid(&mut state, prepared, id);
        leave_moved_pit_lane(&mut state, prepared, id);
    }
    state.refresh_factors(prepared);
    state.contacts.find_neighbours(&state.situation, &prepared.track, |car| prepared.model_of(car));
    for robot in &mut state.robots {
        robot.take_over(&prepared.track, &prepared.field, &state.situation);
    }
    Ok(state)
}

/// Sets a car on today's springs and road, under the loads that its wheels had. Release 0.1.0 saved no height at all.
/// One that is flying or tumbling is left to land.
fn settle(car: &mut CarSituation, model: &CarModel, track: &Track) {
    match car.wheels.down() {
        4 => physics::settle(car, model, track),
        // A car that has just been put on the road shows no loads yet.
        0 if car.wheels.flight_ticks == 0 && !car.wheels.scraping => physics::stand(car, model, track),
        _ => {}
    }
}

/// A car that waits ahead of where its slot now is would be penalised for a jump start.
fn return_to_grid(state: &mut RaceState, prepared: &PreparedRace, id: CarId) {
    if matches!(state.situation.phase, Phase::Lights(_)) && prepared.setup.has_standing_start() {
        let slot = placing::first_slot(prepared, id);
        placing::place_on_road(
            &mut state.situation.cars[id],
            prepared.model_of(id),
            &prepared.track,
            slot.distance_m,
            slot.offset_m,
        );
    }
}

/// Where the pit lane has moved from under a car, or onto it, the car goes on from the road, with its service done.
fn leave_moved_pit_lane(state: &mut RaceState, prepared: &PreparedRace, id: CarId) {
    let car = &state.situation.cars[id];
    let is_in_lane = |margin_m: f64| {
        let wall_m = |lane: PitLane| lane.wall_beside(car.place.distance_m, Side::of(car.place.offset_m), margin_m);
        prepared.track.pit_lane.and_then(wall_m).is_some_and(|wall_m| car.place.offset_m.abs() > wall_m)
    };
    let is_misplaced = match car.pit.status {
        PitStatus::OnTrack => is_in_lane(-PIT_STATUS_LAG_M),
        _ => !is_in_lane(PIT_STATUS_LAG_M),
    };
    if !is_misplaced {
        return;
    }
    let awaits_service = match car.pit.status {
        PitStatus::Arriving => car.progress.drive_through_laps.is_none(),
        PitStatus::Serviced { .. } => true,
        PitStatus::OnTrack | PitStatus::Leaving => false,
    };
    if awaits_service {
        state.situation.cars[id].pit.status = pits::end_service(state, prepared, id);
    }
    move_onto_road(&mut state.situation.cars[id], prepared.model_of(id), &prepared.track);
}

fn move_onto_road(car: &mut CarSituation, model: &CarModel, track: &Track) {
    let side = Side::of(car.place.offset_m);
    let offset_m = (track.sections[car.place.section].edge(side).road_m - INSIDE_EDGE_M) * side.sign();
    let speed_mps = car.motion.speed_mps();
    placing::place_on_road(car, model, track, car.progress.distance_m, offset_m);
    car.motion.velocity = car.motion.forward * speed_mps;
    physics::stand(car, model, track);
    car.intangible = true;
}
