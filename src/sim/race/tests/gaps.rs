//! Gaps while the race is on.

use super::*;
use crate::sim::situation::Gap;

fn seconds_of(gap: Gap) -> f64 {
    let Gap::Seconds(gap_s) = gap else { panic!("{gap:?} is not a time") };
    gap_s
}

#[test]
fn a_stopped_cars_gaps_count_up_until_it_is_lapped() {
    for driven_s in [0.0, 20.0] {
        let mut setup = setup(1, 2, 5);
        // So that the two that race on never change places.
        setup.entrants[2].character.skill = 60.0;
        let mut trial = Trial::started(setup);
        trial.race.apply(Command::Autopilot(0, driven_s > 0.0));
        trial.run(driven_s);
        trial.race.apply(Command::Autopilot(0, false));
        let distance_m = trial.progress(0).distance_m;
        trial.put(0, [distance_m, 7.5], 0.0, 0.0);
        trial.run(10.0);
        let gaps_s = |trial: &Trial| [trial.progress(0).behind_leader, trial.progress(0).behind_next].map(seconds_of);
        let before_s = gaps_s(&trial);
        trial.run(15.0);
        for (before_s, after_s) in before_s.into_iter().zip(gaps_s(&trial)) {
            assert!(before_s > 5.0 && (after_s - before_s - 15.0).abs() < 0.1, "{before_s} and then {after_s}");
        }
        let leader = trial.race.situation().standings[0];
        assert!(trial.run_until(60.0, |trial| trial.progress(leader).distance_m > distance_m + trial.lap_m() + 10.0));
        assert_eq!(trial.progress(0).behind_leader, Gap::Laps(1));
    }
}

#[test]
fn every_gap_is_the_time_since_the_other_car_was_at_that_spot() {
    let mut setup = setup(0, 4, 3);
    setup.entrants[0].character.skill = 30.0;
    let mut trial = Trial::started(setup);
    let mut history: Vec<(f64, [f64; 4])> = Vec::new();
    let mut worst_s: f64 = 0.0;
    while trial.race.situation().race_s() < 90.0 {
        trial.run(0.02);
        let situation = trial.race.situation();
        history.push((situation.race_s(), std::array::from_fn(|id| trial.progress(id).distance_m)));
        for (rank, &id) in situation.standings.iter().enumerate().skip(1) {
            let progress = trial.progress(id);
            let pairs = [(progress.behind_leader, 0), (progress.behind_next, rank - 1)];
            for (gap, other) in pairs.into_iter().filter(|_| progress.distance_m > 100.0) {
                let other = situation.standings[other];
                let then = history.partition_point(|(_, distances_m)| distances_m[other] < progress.distance_m);
                let true_s = situation.race_s() - history[then.min(history.len() - 1)].0;
                worst_s = worst_s.max((seconds_of(gap) - true_s).abs());
            }
        }
    }
    assert!(worst_s > 0.0 && worst_s < 0.15, "{worst_s}");
}
