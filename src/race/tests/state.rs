//! The race as one value: restarting, saving and restoring it.

use super::*;
use crate::physics::PhysicsLevel;

/// A player who drives flat out into the field, and then into the walls.
fn rough_race(fixture: &Arc<Fixture>) -> Trial {
    let mut trial = Trial::of(fixture);
    trial.press(0, ACCELERATE);
    trial
}

#[test]
fn a_restored_race_reaches_the_same_hash_from_any_tick() {
    for physics in [PhysicsLevel::Standard, PhysicsLevel::Detailed] {
        let setup = RaceSetup { rules: Rules { physics, ..Rules::default() }, ..setup(1, 5, 3) };
        let mut original = rough_race(&Fixture::prepare(setup.clone()).unwrap());
        let saves = [0.014, 6.0, 8.006].map(|seconds| {
            original.run(seconds);
            postcard::to_stdvec(original.race.state()).unwrap()
        });
        original.run(8.0);
        assert!(original.progress(0).contacts > 0);
        let fixture = Fixture::prepare(setup).unwrap();
        for save in saves {
            let mut race = Race::restore(fixture.clone(), postcard::from_bytes(&save).unwrap()).unwrap();
            while race.situation().tick < original.race.situation().tick {
                race.step(&mut Vec::new());
            }
            assert_eq!(race.state().hash(), original.race.state().hash());
        }
    }
}

#[test]
fn a_restart_leaks_nothing_and_another_seed_differs() {
    let final_hash = |fixture: &Arc<Fixture>| {
        let mut trial = Trial::of(fixture);
        trial.finish();
        trial.race.state().hash()
    };
    let fixture = Fixture::prepare(setup(0, 3, 1)).unwrap();
    let first = final_hash(&fixture);
    assert_eq!(final_hash(&fixture), first);
    assert_eq!(final_hash(&Fixture::prepare(setup(0, 3, 1)).unwrap()), first);
    assert_ne!(final_hash(&Fixture::prepare(RaceSetup { seed: 2, ..setup(0, 3, 1) }).unwrap()), first);
}

#[test]
fn a_robots_answer_takes_effect_ten_ticks_later() {
    let mut trial = Trial::started(setup(0, 1, 1));
    assert!(trial.run_until(1.0, |trial| trial.race.state.robots[0].decision().controls.throttle > 0.0));
    let decided = trial.race.situation().tick;
    assert!(trial.run_until(1.0, |trial| trial.car(0).controls.throttle > 0.0));
    assert_eq!(trial.race.situation().tick - decided, 10);
}

#[test]
fn a_state_from_another_race_is_refused_and_stray_commands_are_ignored() {
    let mut trial = Trial::started(setup(0, 3, 1));
    let state = trial.race.state().clone();
    assert!(Race::restore(Fixture::prepare(setup(0, 2, 1)).unwrap(), state.clone()).is_err());
    trial.race.apply(Command::Reset(99));
    trial.press(1, ACCELERATE);
    assert_eq!(*trial.race.state(), state);
}
