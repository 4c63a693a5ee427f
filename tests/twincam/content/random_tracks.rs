//! The random track generator.

use twincam::internals::content::{Racing, random_track};
use twincam::internals::sim::track::{Side, Track};

use super::rig::{assert_sound, built, race_to_finish, setup, shipped};

fn longest_straight_m(track: &Track) -> f64 {
    let twice_round = [&track.sections[..], &track.sections[..]].concat();
    let straights = twice_round.split(|section| section.curvature_per_m.abs() > 1e-3);
    straights.map(<[_]>::len).max().unwrap() as f64 * track.spacing_m
}

#[test]
fn two_hundred_are_varied_circuits_that_a_robot_laps_without_a_reset() {
    let mut hashes = std::collections::BTreeSet::new();
    for seed in 0..200 {
        let spec = random_track(seed);
        let track = built(&spec);
        assert!(hashes.insert(spec.content_hash()) && track.warnings.is_empty(), "seed {seed}");
        for side in Side::BOTH {
            let radii_m = || track.corners.iter().filter(|corner| corner.inside == side).map(|corner| corner.radius_m);
            assert!(
                radii_m().any(|radius_m| radius_m < 40.0) && radii_m().any(|radius_m| radius_m > 100.0),
                "seed {seed}"
            );
        }
        assert!(longest_straight_m(&track) > 400.0, "seed {seed}");
        assert_eq!(race_to_finish(setup(spec, shipped("gt"), 1, 1))[0].resets, 0, "seed {seed}");
    }
}

#[test]
fn a_seed_always_gives_the_same_sound_track() {
    for seed in [0, 7, u64::MAX] {
        assert_eq!(random_track(seed), random_track(seed));
        assert_sound(&random_track(seed));
    }
}
