//! Medals that release 0.1.0 showed on random tracks and in mod cars, where nothing but the lap was stored.

use super::rig::{Player, shipped};
use crate::content::{Racing, random_track};
use crate::game::*;
use crate::sim::car::CarSpec;
use crate::sim::physics::PhysicsLevel;
use crate::sim::race::Versions;

/// Its hash before it had jumps.
const FIRST_DUST_DEVIL: u64 = 10_231_354_593_599_590_077;

/// A lap that the release's robot drove to set the medal times.
struct RobotLap {
    seed: u64,
    reverse: bool,
    car: CarSpec,
    level: PhysicsLevel,
    time_s: f64,
}

fn light_car() -> CarSpec {
    CarSpec { name: "Light".into(), mass_kg: 1000.0, ..shipped("rally") }
}

/// The first two are where today's robot has gained the most, among the random tracks measured in shipped cars.
fn robot_laps() -> [RobotLap; 3] {
    [
        RobotLap { seed: 57, reverse: true, car: shipped("hatch"), level: PhysicsLevel::Standard, time_s: 111.717 },
        RobotLap { seed: 32, reverse: true, car: shipped("rally"), level: PhysicsLevel::Standard, time_s: 94.059 },
        RobotLap { seed: 16, reverse: false, car: light_car(), level: PhysicsLevel::Detailed, time_s: 90.226 },
    ]
}

/// A user's folder in which the release has stored one lap: the slowest that won gold.
fn with_gold_lap(key: &RecordKey, car: &CarSpec, robot_lap_s: f64) -> Player {
    let gold_s = (robot_lap_s * 1.05 * 10.0).ceil() / 10.0;
    let key = ron::to_string(key).unwrap();
    let record = format!(r#"(time_s: {gold_s}, sectors_s: (1, 1, 1), driver: "You")"#);
    let records = format!(r#"(format: "records", version: 1, data: (laps: [({key}, {record})]))"#);
    let files = [("records.ron", records), ("cars/own.ron", car.to_ron())];
    Player::with_files(&files.each_ref().map(|(name, text)| (*name, text.as_bytes())), Versions::CURRENT)
}

#[test]
fn the_slowest_lap_that_won_gold_keeps_it_as_soon_as_its_random_track_is_chosen() {
    for RobotLap { seed, reverse, car, level, time_s } in robot_laps() {
        let key = RecordKey::new(&random_track(seed), reverse, &car, level, 1);
        let mut player = with_gold_lap(&key, &car, time_s);
        player.judge_records();
        assert_eq!(player.profile.records().medal(&key), None);

        player.profile.change_choices(|choices| choices.track = TrackChoice::Random(seed));
        player.judge_records();
        let medal = player.launch_again(Versions::CURRENT).profile.records().medal(&key);
        assert_eq!(medal, Some(Medal::Gold), "on random track {seed}");
    }
}

#[test]
fn a_mod_car_keeps_its_gold_on_a_shipped_track_that_has_been_reshaped_since() {
    let today = RecordKey::new(&shipped("dust-devil"), false, &light_car(), PhysicsLevel::Standard, 2);
    let first = RecordKey { track_hash: FIRST_DUST_DEVIL, handling: 1, ..today.clone() };
    assert_ne!(first.track_hash, today.track_hash);
    let mut player = with_gold_lap(&first, &light_car(), 70.0);
    player.judge_records();
    assert_eq!(player.launch_again(Versions::CURRENT).profile.records().medal(&today), Some(Medal::Gold));
}
