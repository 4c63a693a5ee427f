//! The poses of all the cars, each renewed only when the [`Audience`] could tell it from the truth.
//!
//! The cameras are aimed by the cars that they follow, and only then is it known which others they see.
//! So each frame places the cars in two steps.

use std::ops::Index;

use glam::Vec3;

use super::audience::{Audience, MOST_LAG_M};
use super::cars::CarPose;
use super::easing::ease;
use super::frame_input::FrameInput;
use super::poser::Poser;
use super::site::Site;
use crate::base::time::{self, Tick};
use crate::sim::situation::{CarId, CarSituation, CarStatus, PitStatus, Situation, WHEELS};

/// Every car is placed at least once in this many frames, for what changes while it stands.
const TURN_FRAMES: usize = 64;
/// A car that others may pass through fades from this far away from the nearest of them, and by this much.
const FADE_FROM_M: f32 = 9.0;
const MOST_FADE: f32 = 0.45;

/// When and where a car was last placed. These lie close together in memory, as the poses don't.
#[derive(Clone, Copy)]
struct Placing {
    frame: usize,
    tick: Tick,
    centre: Vec3,
    /// A crew may have changed the pose since.
    was_in_pits: bool,
    /// In this frame.
    is_seen: bool,
}

impl Placing {
    fn new(site: &Site, car: &CarSituation, tick: Tick, frame: usize) -> Self {
        Self { frame, tick, centre: centre_of(site, car), was_in_pits: is_pitting(car), is_seen: true }
    }
}

#[derive(Clone, Default)]
pub struct Field {
    /// By `CarId`, and then the ghosts.
    pub poses: Vec<CarPose>,
    /// Those that were placed anew in this frame, each with the race time since it last was.
    pub placed: Vec<(CarId, f32)>,
    /// By `CarId`.
    placings: Vec<Placing>,
    /// In this frame.
    seen: Vec<CarId>,
    frame: usize,
}

impl Index<CarId> for Field {
    type Output = CarPose;

    fn index(&self, id: CarId) -> &CarPose {
        &self.poses[id]
    }
}

impl Field {
    /// The first step of a frame. In the first frame it places every car.
    pub fn place_followed(&mut self, poser: &Poser, situation: &Situation, followed: &[CarId]) {
        self.frame += 1;
        self.placed.clear();
        self.poses.truncate(self.placings.len());
        if self.placings.len() != situation.cars.len() {
            let cars = situation.cars.iter().enumerate();
            self.poses = cars.map(|(id, car)| poser.car(id, car, [0.0; WHEELS], 0.0)).collect();
            let placing = |car: &CarSituation| Placing::new(poser.site, car, situation.tick, self.frame);
            self.placings = situation.cars.iter().map(placing).collect();
        }
        for &id in followed {
            self.place(poser, situation, id);
        }
    }

    /// The second step, which also adds the ghosts.
    pub fn place_others(&mut self, poser: &Poser, frame: &FrameInput, audience: &Audience) {
        let situation = frame.situation;
        self.seen.clear();
        for (id, car) in situation.cars.iter().enumerate() {
            let last = self.placings[id];
            let centre = centre_of(poser.site, car);
            let is_followed = last.frame == self.frame;
            let slack_m = audience.slack_m(centre);
            let has_moved = centre.distance_squared(last.centre) >= slack_m.unwrap_or(MOST_LAG_M).powi(2);
            let has_turn = (id + self.frame).is_multiple_of(TURN_FRAMES);
            if has_moved || has_turn || last.was_in_pits || is_pitting(car) {
                self.place(poser, situation, id);
            }
            let is_seen = is_followed || slack_m.is_some();
            self.placings[id].is_seen = is_seen;
            self.seen.extend(is_seen.then_some(id));
        }
        self.fade_intangible(situation, poser.site.prepared.setup.rules.contact);
        let ghosts = frame.ghosts.iter().filter(|ghost| ghost.car < situation.cars.len());
        self.poses.extend(ghosts.filter_map(|ghost| poser.ghost(ghost)));
    }

    /// Those that a camera follows, or whose body or shadow it could see.
    pub fn in_sight(&self) -> impl Iterator<Item = (CarId, &CarPose)> {
        self.seen.iter().map(|&id| (id, &self.poses[id]))
    }

    /// The cars in the race whose centres are wanted. It reads no other pose.
    pub fn racing_where(&self, is_wanted: impl Fn(Vec3) -> bool) -> impl Iterator<Item = (CarId, &CarPose)> {
        let wanted = self.placings.iter().enumerate().filter(move |(_, placing)| is_wanted(placing.centre));
        wanted.map(|(id, _)| (id, &self.poses[id]))
    }

    /// Each with its index among the poses.
    pub fn ghosts(&self) -> impl Iterator<Item = (usize, &CarPose)> {
        self.poses.iter().enumerate().skip(self.placings.len())
    }

    /// At most once in a frame.
    fn place(&mut self, poser: &Poser, situation: &Situation, id: CarId) {
        let last = self.placings[id];
        if last.frame == self.frame {
            return;
        }
        let car = &situation.cars[id];
        let since_s = time::seconds(situation.tick.saturating_sub(last.tick)) as f32;
        self.poses[id] = poser.car(id, car, self.poses[id].spin_rad, since_s);
        self.placings[id] = Placing::new(poser.site, car, situation.tick, self.frame);
        self.placed.push((id, since_s));
    }

    /// A car that lags or was just put back on the road is always translucent. One in the pits, whose race is over, or
    /// in a race without contact, is solid until another comes close.
    fn fade_intangible(&mut self, situation: &Situation, has_contact: bool) {
        let order = &situation.road_order;
        let placings = &self.placings;
        for (rank, &id) in order.iter().enumerate().filter(|(_, id)| placings[**id].is_seen) {
            let car = &situation.cars[id];
            let solidity = if !car.intangible {
                1.0
            } else if car.lagging || has_contact && car.progress.status == CarStatus::Running && !is_pitting(car) {
                0.0
            } else {
                let steps = [1, 2, 2 * order.len() - 1, 2 * order.len() - 2];
                let neighbours = steps.into_iter().map(|step| order[(rank + step) % order.len()]);
                let range_m = |other: CarId| placings[other].centre.distance(placings[id].centre);
                let nearest_m = neighbours.filter(|other| *other != id).map(range_m).fold(FADE_FROM_M, f32::min);
                ease(FADE_FROM_M / 2.0, FADE_FROM_M, nearest_m)
            };
            self.poses[id].set_opacity(1.0 - (1.0 - solidity) * MOST_FADE);
        }
    }
}

fn centre_of(site: &Site, car: &CarSituation) -> Vec3 {
    site.point(car.motion.position, car.motion.z_m)
}

fn is_pitting(car: &CarSituation) -> bool {
    car.pit.status != PitStatus::OnTrack
}
