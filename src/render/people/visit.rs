//! How far one car's visit to its pit box has got.

use glam::{Affine3A, Vec2, Vec3, vec2};

use super::figure::Figure;
use crate::render::cars::{CarPose, Dimensions};
use crate::render::easing::ease;
use crate::render::mesh::standing;
use crate::render::site::Site;
use crate::sim::race::service::Service;
use crate::sim::situation::{CarId, CarSituation, CarStatus, PitStatus};
use crate::sim::track::PitLane;
use crate::sim::track::pit_lane::BOX_LANE_WIDTH_M;

/// The crew comes out while the car is between these distances before the box, and goes in between those after it.
const COMING_M: [f32; 2] = [110.0, 22.0];
const GOING_M: [f32; 2] = [9.0, 60.0];
/// A car has turned in for the pits when it is this far past the line of the pit wall.
const TURNED_IN_M: f32 = 2.0;
/// The crew moves over to a car that is stopping within these distances of the box, and under these speeds.
const GATHERING_M: [f32; 2] = [9.0, 7.0];
const GATHERING_MPS: [f32; 2] = [5.0, 1.0];
/// Inside the garage's door, from the middle of the box.
const INDOORS_M: f32 = BOX_LANE_WIDTH_M as f32 / 2.0 + 1.1;
const PACE_M: f32 = 1.5;

#[derive(Clone, Copy, Debug)]
pub enum Stage {
    Awaited,
    Serviced { done_s: f32, left_s: f32 },
    Released,
}

/// Positions are in the space of `frame`, which is the car's own once it has stopped.
#[derive(Clone, Copy, Debug)]
pub struct Visit {
    pub stage: Stage,
    pub service: Service,
    pub frame: Affine3A,
    pub size: Dimensions,
    pub is_electric: bool,
    /// 1 if the garage is on the left, and -1 on the right.
    pub garage_side: f32,
    /// From 0 with the crew indoors to 1 with all in their places.
    turnout: f32,
    /// From this space to the car's, as it drives in or out.
    to_car: Affine3A,
    /// How far the garage's inside is to the left.
    pub indoors_m: f32,
}

/// From 0 to 1, how far out a car's crew is.
pub fn turnout(pit: &PitLane, id: CarId, car: &CarSituation) -> f32 {
    let inside_m = (car.place.offset_m * pit.side.sign() - pit.wall_m) as f32;
    if inside_m <= 0.0 || car.progress.status != CarStatus::Running {
        return 0.0;
    }
    let past_m = (pit.along_m(car.place.distance_m) - pit.box_along_m(id)) as f32;
    let share = |[none_m, all_m]: [f32; 2], at_m: f32| ((at_m - none_m) / (all_m - none_m)).clamp(0.0, 1.0);
    let near = share(COMING_M, -past_m).min(1.0 - share(GOING_M, past_m));
    match car.pit.status {
        PitStatus::Serviced { .. } => 1.0,
        PitStatus::Leaving => near,
        _ if car.progress.drive_through_laps.is_some() => near * gathering(car, past_m),
        PitStatus::Arriving => near,
        PitStatus::OnTrack => near * ease(0.0, TURNED_IN_M, inside_m),
    }
}

fn gathering(car: &CarSituation, from_box_m: f32) -> f32 {
    let slowness = ease(GATHERING_MPS[0], GATHERING_MPS[1], car.motion.speed_mps() as f32);
    slowness * ease(GATHERING_M[0], GATHERING_M[1], from_box_m.abs())
}

pub fn box_middle(site: &Site, pit: &PitLane, id: CarId) -> Vec3 {
    site.on_road(pit.entry_m + pit.box_along_m(id), pit.box_offset_m())
}

impl Visit {
    pub fn new(site: &Site, pit: &PitLane, id: CarId, car: &CarSituation, pose: &CarPose, size: Dimensions) -> Self {
        let stage = match car.pit.status {
            PitStatus::OnTrack | PitStatus::Arriving => Stage::Awaited,
            PitStatus::Serviced { left_s, total_s } => {
                Stage::Serviced { done_s: (total_s - left_s) as f32, left_s: left_s as f32 }
            }
            PitStatus::Leaving => Stage::Released,
        };
        let middle = box_middle(site, pit, id);
        let lane = site.track().section_at(pit.entry_m + pit.box_along_m(id)).forward.as_vec2();
        let in_box = standing(middle, lane.extend(0.0));
        let is_serviced = matches!(stage, Stage::Serviced { .. });
        let gathered = if is_serviced { 1.0 } else { gathering(car, middle.distance(pose.road_point())) };
        let forward = lane.rotate(Vec2::from_angle(lane.angle_to(car.motion.forward.as_vec2()) * gathered));
        let origin = middle.lerp(pose.road_point(), gathered);
        let frame =
            CarPose::parked(pose.paintwork, origin, forward.extend(0.0), pose.footprint.z_axis.into()).footprint;
        let indoors = in_box.transform_point3(Vec3::Y * INDOORS_M * pit.side.sign() as f32);
        let indoors_m = frame.inverse().transform_point3(indoors).y;
        Self {
            stage,
            service: Service::of(car, &site.prepared, id),
            frame,
            size,
            is_electric: site.prepared.spec_of(id).engine.is_electric(),
            garage_side: indoors_m.signum(),
            turnout: turnout(pit, id, car),
            to_car: pose.footprint.inverse() * frame,
            indoors_m,
        }
    }

    /// From 0 before `from_s` into the stop to 1 after `to_s`.
    pub fn during(&self, from_s: f32, to_s: f32) -> f32 {
        match self.stage {
            Stage::Awaited => 0.0,
            Stage::Serviced { done_s, .. } => ease(from_s, to_s, done_s),
            Stage::Released => 1.0,
        }
    }

    /// As [`Self::during`], between two times before the stop's end.
    pub fn closing(&self, from_s: f32, to_s: f32) -> f32 {
        match self.stage {
            Stage::Awaited => 0.0,
            Stage::Serviced { left_s, .. } => ease(from_s, to_s, left_s),
            Stage::Released => 1.0,
        }
    }

    /// Swings from -1 to 1 while the stop lasts.
    pub fn shake(&self, rate_hz: f32) -> f32 {
        match self.stage {
            Stage::Serviced { done_s, .. } => (std::f32::consts::TAU * rate_hz * done_s).sin(),
            _ => 0.0,
        }
    }

    /// Someone whose place is `mark`: on the way there or back, or in it.
    pub fn member(&self, mark: Vec2, facing: Vec2, crouch: f32) -> Figure {
        let door = vec2(mark.x * 0.7, self.indoors_m + 0.15 * self.garage_side * mark.x.abs());
        let way = if matches!(self.stage, Stage::Released) { door - mark } else { mark - door };
        let settled = ease(0.85, 1.0, self.turnout);
        let foot = self.clear_of_car(door.lerp(mark, self.turnout));
        Figure {
            foot,
            facing: way.normalize_or(facing).rotate_towards(facing, way.angle_to(facing).abs() * settled),
            crouch: crouch * settled,
            stride: (1.0 - settled) * (std::f32::consts::TAU * foot.distance(door) / PACE_M + mark.x).sin(),
            hands: None,
        }
    }

    /// Steps aside from a car that is driving through.
    fn clear_of_car(&self, foot: Vec2) -> Vec2 {
        if matches!(self.stage, Stage::Serviced { .. }) {
            return foot;
        }
        let mut beside = self.to_car.transform_point3(foot.extend(0.0));
        let room_m = (self.size.half_width_m + 0.4) * ease(0.9, 0.1, beside.x.abs() - self.size.half_length_m);
        beside.y = beside.y.abs().max(room_m).copysign(beside.y);
        self.to_car.inverse().transform_point3(beside).truncate()
    }
}
