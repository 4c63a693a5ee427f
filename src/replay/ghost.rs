//! One lap as a list of poses, which needs no physics to be shown and so outlives changes to it.

use serde::{Deserialize, Serialize};

use super::ghost_pose::{GhostPose, GhostPoses};
use super::road::{CentreLine, RoadChange};
use super::version_1;
use crate::base::{Fault, FileError};
use crate::language::text;
use crate::sim::race::PreparedRace;
use crate::sim::situation::LapTime;
use crate::sim::track::{SECTORS, Track};
use crate::store::{Contents, Encoding, Format};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ghost {
    pub lap_s: f64,
    pub sectors_s: [f64; SECTORS],
    /// At least two.
    poses: GhostPoses,
    /// The one that it was driven on. Release 0.1.0 stored none.
    road: Option<CentreLine>,
}

impl Format for Ghost {
    const NAME: &str = "ghost";
    const VERSION: u32 = 2;
    const ENCODING: Encoding = Encoding::Packed;

    fn upgrade(older: &Contents) -> Result<Self, FileError> {
        let version_1::Ghost { lap_s, sectors_s, poses } = older.read()?;
        Ok(Self { lap_s, sectors_s, poses: poses.into(), road: None })
    }

    fn validate(&self) -> Result<(), Fault> {
        self.road.iter().try_for_each(CentreLine::validate)?;
        let is_sound = self.poses().len() >= 2 && self.poses().is_sorted_by_key(|pose| pose.time_s);
        if is_sound { Ok(()) } else { Err(Fault::new("poses", text!("ghost-poses-unsound"))) }
    }
}

impl Ghost {
    /// Cuts a lap out of a car's `trace` that ends just past the line, which it crossed at `ended_s`.
    pub(super) fn from_trace(trace: &[GhostPose], time: LapTime, ended_s: f64, track: &Track) -> Option<Self> {
        let lap_m = track.length_m;
        let began_s = ended_s - time.time_s;
        let began_m = ((trace.last()?.distance_m / lap_m).round() - 1.0) * lap_m;
        let first = trace.partition_point(|pose| pose.time_s <= began_s).saturating_sub(1);
        let within_lap = |pose: &GhostPose| GhostPose {
            time_s: pose.time_s - began_s,
            distance_m: pose.distance_m - began_m,
            ..*pose
        };
        let poses = GhostPoses(trace[first..].iter().map(within_lap).collect());
        let road = Some(CentreLine::of(track));
        Some(Self { lap_s: time.time_s, sectors_s: time.sectors_s, poses, road })
            .filter(|ghost| ghost.validate().is_ok())
    }

    /// The same lap on the road that today's builder has made of its track, as a replay's cars are carried there.
    pub fn carried_onto(mut self, prepared: &PreparedRace) -> Self {
        let track = &prepared.track;
        let driven_on = self.road.unwrap_or_else(|| version_1::centre_line(&prepared.setup));
        if driven_on.validate().is_err() {
            return Self { road: None, ..self };
        }
        let change = RoadChange::between(&driven_on, track);
        for pose in self.poses.0.iter_mut().filter(|pose| pose.position.is_finite() && pose.distance_m.is_finite()) {
            let moved = change.move_at(pose.distance_m);
            pose.position = moved.point(pose.position);
            pose.forward = moved.direction(pose.forward);
            pose.distance_m *= change.lap_ratio;
            let place = change.settle(&mut pose.position, pose.distance_m, track);
            pose.height_m = track.height_at(&place);
        }
        Self { road: Some(CentreLine::of(track)), ..self }
    }

    pub fn poses(&self) -> &[GhostPose] {
        &self.poses.0
    }

    /// `None` before the lap and after it.
    pub fn pose_at(&self, lap_time_s: f64) -> Option<GhostPose> {
        let reached = self.poses().partition_point(|pose| pose.time_s < lap_time_s);
        (0.0..=self.lap_s).contains(&lap_time_s).then(|| self.pose_before(reached, lap_time_s, |pose| pose.time_s))
    }

    /// When the ghost first got `distance_m` into its lap.
    pub fn time_at(&self, distance_m: f64) -> f64 {
        let reached = self.poses().iter().position(|pose| pose.distance_m >= distance_m).unwrap_or(self.poses().len());
        self.pose_before(reached, distance_m, |pose| pose.distance_m).time_s
    }

    /// The pose at which `measure` is `value`, on the way to the pose at `index`.
    fn pose_before(&self, index: usize, value: f64, measure: fn(&GhostPose) -> f64) -> GhostPose {
        let index = index.clamp(1, self.poses().len() - 1);
        let from = &self.poses()[index - 1];
        let to = &self.poses()[index];
        let span = (measure(to) - measure(from)).max(f64::MIN_POSITIVE);
        from.towards(*to, ((value - measure(from)) / span).clamp(0.0, 1.0))
    }
}
