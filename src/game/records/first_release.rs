//! The medal times of release 0.1.0, which stored no medals. Its robot and its physics can't be asked any more.

use std::sync::LazyLock;

use super::{MedalTimes, RecordKey};

const HANDLING: u32 = 1;
/// The most by which the release's robot was slower than today's, in a car that it shipped and in any other.
/// `scripts/medal-allowance` measures them.
const SHIPPED_CAR_ALLOWANCE: f64 = 1.06;
const MOD_CAR_ALLOWANCE: f64 = 1.12;

/// A track's hash, a car's hash, whether reversed, the physics level, and the robot's lap in seconds.
type RobotLap = (u64, u64, bool, String, f64);

static ROBOT_LAPS: LazyLock<Vec<RobotLap>> = LazyLock::new(|| {
    ron::from_str(include_str!("../../../assets/medal-laps-0.1.0.ron")).expect("the embedded laps parse")
});

/// Known for every track and car that the release shipped.
pub(super) fn medal_times(key: &RecordKey) -> Option<MedalTimes> {
    let wanted = (key.track_hash, key.car_hash, key.reverse, &key.physics);
    let (.., lap_s) = ROBOT_LAPS
        .iter()
        .find(|(track, car, reverse, level, _)| (*track, *car, *reverse, level) == wanted)
        .filter(|_| !key.wet)?;
    Some(MedalTimes::from_robot_lap(*lap_s))
}

pub(super) fn shipped_the_track(key: &RecordKey) -> bool {
    ROBOT_LAPS.iter().any(|(track, ..)| *track == key.track_hash)
}

pub(super) fn shipped_the_car(key: &RecordKey) -> bool {
    ROBOT_LAPS.iter().any(|(_, car, ..)| *car == key.car_hash)
}

/// The times to judge a record by, given `today`'s for its track and car. For one that the release set, they are
/// slow enough that doubt favours the player.
pub(super) fn with_allowance(key: &RecordKey, today: MedalTimes) -> MedalTimes {
    if key.handling != HANDLING {
        return today;
    }
    today.slower(if shipped_the_car(key) { SHIPPED_CAR_ALLOWANCE } else { MOD_CAR_ALLOWANCE })
}
