//! Races on a small track, with cars put where each case needs them.

mod blame;
mod contacts;
mod contests;
mod damage;
mod extremes;
mod flags;
mod gaps;
mod ground;
mod handover;
mod laps;
mod pits;
mod racecraft;
mod robots;
mod rules;
mod stages;
mod staging;
mod state;
mod strategy;

use std::sync::Arc;

use glam::DVec2;

use super::*;
use crate::base::time::{TICK_S, ticks};
use crate::sim::car::{Assists, CarSpec, DriverInput};
use crate::sim::situation::{CarId, CarSituation, Command, Event, EventKind, Offence, Penalty, Phase, Progress};
use crate::sim::track::{PointSpec, TrackSpec};

/// About 1.6 km. The back straight folds back to within 50 m of the start line.
fn circuit() -> TrackSpec {
    let corners = [(300.0, 0.0, 30.0), (300.0, 200.0, 45.0), (130.0, 200.0, 35.0), (100.0, 50.0, 25.0)];
    let back = [(-280.0, 50.0, 24.0), (-280.0, 0.0, 24.0)];
    let corners = corners.into_iter().chain(back).map(|(x_m, y_m, radius_m)| PointSpec::corner(x_m, y_m, radius_m));
    TrackSpec { points: [PointSpec::at(0.0, 0.0)].into_iter().chain(corners).collect(), ..TrackSpec::default() }
}

fn setup(players: usize, robots: usize, laps: u32) -> RaceSetup {
    let players = vec![Assists::default(); players];
    let lineup = Lineup { players, robots, grid: GridOrder::FastestFirst, ..Lineup::default() };
    RaceSetup {
        track: circuit(),
        reverse: false,
        cars: vec![CarSpec::default()],
        entrants: lineup.entrants(1),
        session: Session::Race { laps },
        rules: Rules::default(),
        seed: 1,
    }
}

/// A race, and everything that has happened in it.
struct Trial {
    race: Race,
    prepared: Arc<PreparedRace>,
    events: Vec<Event>,
}

impl Trial {
    fn on_grid(setup: RaceSetup) -> Self {
        Self::of(&PreparedRace::prepare(setup).unwrap())
    }

    fn of(prepared: &Arc<PreparedRace>) -> Self {
        Self { race: Race::new(prepared.clone()), prepared: prepared.clone(), events: Vec::new() }
    }

    fn started(setup: RaceSetup) -> Self {
        Self::on_grid(setup).after_green()
    }

    fn after_green(mut self) -> Self {
        assert!(self.run_until(10.0, |trial| trial.race.situation().phase == Phase::Racing));
        self
    }

    fn step(&mut self) {
        self.race.step(&mut self.events);
    }

    fn run(&mut self, seconds: f64) {
        (0..ticks(seconds)).for_each(|_| self.step());
    }

    /// Returns whether it came true in time.
    fn run_until(&mut self, seconds: f64, mut done: impl FnMut(&Self) -> bool) -> bool {
        (0..ticks(seconds)).any(|_| {
            self.step();
            done(self)
        })
    }

    fn finish(&mut self) {
        assert!(self.run_until(3000.0, |trial| trial.race.situation().phase == Phase::Over), "the race never ended");
    }

    fn car(&self, id: CarId) -> &CarSituation {
        &self.race.situation().cars[id]
    }

    fn car_mut(&mut self, id: CarId) -> &mut CarSituation {
        &mut self.race.state.situation.cars[id]
    }

    fn progress(&self, id: CarId) -> &Progress {
        &self.car(id).progress
    }

    fn lap_m(&self) -> f64 {
        self.prepared.track.length_m
    }

    fn count(&self, matches: impl Fn(&EventKind) -> bool) -> usize {
        self.events.iter().filter(|event| matches(&event.kind)).count()
    }

    fn penalties(&self) -> Vec<(Offence, Penalty)> {
        let penalty = |event: &Event| match event.kind {
            EventKind::Penalty { offence, penalty, .. } => Some((offence, penalty)),
            _ => None,
        };
        self.events.iter().filter_map(penalty).collect()
    }

    fn press(&mut self, id: CarId, input: DriverInput) {
        self.race.apply(Command::Input(id, input));
    }

    /// Stands a car somewhere, turned from the road's direction, with a speed along its nose.
    fn put(&mut self, id: CarId, [distance_m, offset_m]: [f64; 2], turn_rad: f64, speed_mps: f64) {
        let prepared = self.prepared.clone();
        let car = self.car_mut(id);
        placing::place_on_road(car, prepared.model_of(id), &prepared.track, distance_m, offset_m);
        car.motion.forward = DVec2::from_angle(turn_rad).rotate(car.motion.forward);
        car.motion.velocity = car.motion.forward * speed_mps;
        car.drivetrain.gear = prepared.model_of(id).best_gear(speed_mps);
        crate::sim::physics::stand(car, prepared.model_of(id), &prepared.track);
    }

    /// Moves a player's car to a position for one tick. The race must work out its place by itself.
    fn nudge(&mut self, id: CarId, position: DVec2) {
        let forward = self.prepared.track.sections[self.car(id).place.section].forward;
        let motion = &mut self.car_mut(id).motion;
        motion.position = position;
        motion.forward = forward;
        motion.velocity = DVec2::ZERO;
        self.step();
    }

    /// Carries a player's car along the track, forwards or back, at 250 m/s.
    fn carry(&mut self, id: CarId, to_m: f64, offset_m: f64) {
        let mut at_m = self.progress(id).distance_m;
        while (at_m - to_m).abs() > 1e-9 {
            at_m = crate::base::math::approach(at_m, to_m, 250.0 * TICK_S);
            self.nudge(id, self.prepared.track.position_at(at_m, offset_m));
        }
    }

    /// Carries a player's car in a straight line over whatever lies between, at 50 m/s.
    fn carry_across(&mut self, id: CarId, to: DVec2) {
        let from = self.car(id).motion.position;
        let steps = ticks(from.distance(to) / 50.0);
        (1..=steps).for_each(|step| self.nudge(id, from.lerp(to, step as f64 / steps as f64)));
    }
}

const ACCELERATE: DriverInput = DriverInput {
    accelerate: true,
    left: false,
    right: false,
    brake: false,
    handbrake: false,
    steer_axis: 0.0,
    throttle_axis: 0.0,
    brake_axis: 0.0,
    steer_is_wheel: false,
    never_reverses: false,
};
const BRAKE: DriverInput = DriverInput { accelerate: false, brake: true, ..ACCELERATE };
