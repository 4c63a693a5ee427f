//! The medal times of release 0.1.0, which stored no medals. Its robot and its physics can't be asked any more.

use std::sync::LazyLock;

use super::{MedalTimes, RecordKey};

/// A track's hash, a car's hash, whether reversed, the physics level, and the robot's lap in seconds.
type RobotLap = (u64, u64, bool, String, f64);

static ROBOT_LAPS: LazyLock<Vec<RobotLap>> = LazyLock::new(|| {
    ron::from_str(include_str!("../../../assets/medal-laps-0.1.0.ron")).expect("the embedded laps parse")
});

/// Known for every track and car that the release shipped.
pub(super) fn medal_times(key: &RecordKey) -> Option<MedalTimes> {
    let wanted = (key.track_hash, key.car_hash, key.reverse, &key.physics);
    let (.., lap_s) =
        ROBOT_LAPS.iter().find(|(track, car, reverse, level, _)| (*track, *car, *reverse, level) == wanted)?;
    Some(MedalTimes::from_robot_lap(*lap_s))
}
