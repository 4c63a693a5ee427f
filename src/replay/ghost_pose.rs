//! Where a ghost is at one moment, and how a list of such poses is stored.
//!
//! To give ghosts something more, add its field, and its line to `CHANNELS`. No format version changes, and older
//! ghosts have zero for it.

use std::f64::consts::TAU;

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::version_1;
use crate::base::math::lerp;
use crate::sim::physics::Stance;
use crate::sim::race::PreparedRace;
use crate::sim::situation::{CarId, Situation, WHEELS};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct GhostPose {
    /// Into the lap. The first pose is from just before the line.
    pub time_s: f64,
    pub distance_m: f64,
    pub position: DVec2,
    pub forward: DVec2,
    /// Of the road.
    pub height_m: f64,
    pub speed_mps: f64,
    /// Without its climb.
    pub stance: Stance,
    pub travel_m: [f64; WHEELS],
}

type Field = fn(&mut GhostPose) -> &mut f64;

/// Files go by these names.
const CHANNELS: &[(&str, Field)] = &[
    ("time_s", |pose| &mut pose.time_s),
    ("distance_m", |pose| &mut pose.distance_m),
    ("position.x", |pose| &mut pose.position.x),
    ("position.y", |pose| &mut pose.position.y),
    ("forward.x", |pose| &mut pose.forward.x),
    ("forward.y", |pose| &mut pose.forward.y),
    ("height_m", |pose| &mut pose.height_m),
    ("speed_mps", |pose| &mut pose.speed_mps),
    ("lift_m", |pose| &mut pose.stance.lift_m),
    ("pitch_rad", |pose| &mut pose.stance.pitch_rad),
    ("roll_rad", |pose| &mut pose.stance.roll_rad),
    ("travel_m.0", |pose| &mut pose.travel_m[0]),
    ("travel_m.1", |pose| &mut pose.travel_m[1]),
    ("travel_m.2", |pose| &mut pose.travel_m[2]),
    ("travel_m.3", |pose| &mut pose.travel_m[3]),
];

impl GhostPose {
    /// With its time and distance counted from the start of the race.
    pub(super) fn of(situation: &Situation, id: CarId, prepared: &PreparedRace) -> Self {
        let car = &situation.cars[id];
        Self {
            time_s: situation.race_s(),
            distance_m: car.progress.distance_m,
            position: car.motion.position,
            forward: car.motion.forward,
            height_m: car.motion.height_m,
            speed_mps: car.motion.speed_mps(),
            stance: Stance { climb_mps: 0.0, ..Stance::of(car, prepared.model_of(id), &prepared.track) },
            travel_m: car.wheels.travel_m.map(f64::from),
        }
    }

    pub(super) fn towards(mut self, mut next: Self, share: f64) -> Self {
        // A car that rolls right over goes the short way round.
        next.stance.roll_rad -= TAU * ((next.stance.roll_rad - self.stance.roll_rad) / TAU).round();
        for (_, field) in CHANNELS {
            *field(&mut self) = lerp(*field(&mut self), *field(&mut next), share);
        }
        Self { forward: self.forward.normalize_or(next.forward), ..self }
    }
}

/// In order of time. They are stored as a named column for each channel.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Columns", into = "Columns")]
pub struct GhostPoses(pub Vec<GhostPose>);

type Columns = Vec<(String, Vec<f64>)>;

impl From<GhostPoses> for Columns {
    fn from(mut poses: GhostPoses) -> Self {
        let column =
            |(name, field): &(&str, Field)| (name.to_string(), poses.0.iter_mut().map(|pose| *field(pose)).collect());
        CHANNELS.iter().map(column).collect()
    }
}

impl From<Columns> for GhostPoses {
    fn from(columns: Columns) -> Self {
        let count = columns.iter().map(|(_, values)| values.len()).min().unwrap_or(0);
        let mut poses = vec![GhostPose::default(); count];
        for (name, values) in columns {
            if let Some((_, field)) = CHANNELS.iter().find(|(known, _)| *known == name) {
                poses.iter_mut().zip(values).for_each(|(pose, value)| *field(pose) = value);
            }
        }
        Self(poses)
    }
}

impl From<version_1::Poses> for GhostPoses {
    fn from(old: version_1::Poses) -> Self {
        let column = |(index, name): (usize, &str)| (name.into(), old.0.iter().map(|row| row[index]).collect());
        version_1::Poses::CHANNELS.into_iter().enumerate().map(column).collect::<Columns>().into()
    }
}
