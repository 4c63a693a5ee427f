//! The race as one value: restarting, saving and restoring it.

use rand::{RngExt, SeedableRng};

use super::*;
use crate::sim::physics::PhysicsLevel;
use crate::sim::situation::Motion;

/// A player who drives flat out into the field, and then into the walls.
fn rough_race(prepared: &Arc<PreparedRace>) -> Trial {
    let mut trial = Trial::of(prepared);
    trial.press(0, ACCELERATE);
    trial
}

#[test]
fn a_restored_race_reaches_the_same_hash_from_any_tick() {
    for physics in [PhysicsLevel::Standard, PhysicsLevel::Detailed] {
        let setup = RaceSetup { rules: Rules { physics, ..Rules::default() }, ..setup(1, 5, 3) };
        let mut original = rough_race(&PreparedRace::prepare(setup.clone()).unwrap());
        let saves = [0.014, 6.0, 8.006].map(|seconds| {
            original.run(seconds);
            postcard::to_stdvec(original.race.state()).unwrap()
        });
        original.run(8.0);
        assert!(original.progress(0).contacts > 0);
        let prepared = PreparedRace::prepare(setup).unwrap();
        for save in saves {
            let mut race = Race::restore(prepared.clone(), postcard::from_bytes(&save).unwrap()).unwrap();
            while race.situation().tick < original.race.situation().tick {
                race.step(&mut Vec::new());
            }
            assert_eq!(race.state().hash(), original.race.state().hash());
        }
    }
}

#[test]
fn a_restart_leaks_nothing_and_another_seed_differs() {
    let final_hash = |prepared: &Arc<PreparedRace>| {
        let mut trial = Trial::of(prepared);
        trial.finish();
        trial.race.state().hash()
    };
    let prepared = PreparedRace::prepare(setup(0, 3, 1)).unwrap();
    let first = final_hash(&prepared);
    assert_eq!(final_hash(&prepared), first);
    assert_eq!(final_hash(&PreparedRace::prepare(setup(0, 3, 1)).unwrap()), first);
    assert_ne!(final_hash(&PreparedRace::prepare(RaceSetup { seed: 2, ..setup(0, 3, 1) }).unwrap()), first);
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
    assert!(Race::restore(PreparedRace::prepare(setup(0, 2, 1)).unwrap(), state.clone()).is_err());
    trial.race.apply(Command::Reset(99));
    trial.press(1, ACCELERATE);
    assert_eq!(*trial.race.state(), state);
}

#[test]
fn a_state_with_any_byte_changed_is_refused_or_runs() {
    let rules = Rules { physics: PhysicsLevel::Detailed, ..Rules::default() };
    let mut random = rand_pcg::Pcg64Mcg::seed_from_u64(1);
    for session in [Session::Race { laps: 3 }, Session::Practice] {
        let prepared = PreparedRace::prepare(RaceSetup { rules, session, ..setup(1, 1, 3) }).unwrap();
        let mut trial = rough_race(&prepared);
        trial.run(9.006);
        let save = postcard::to_stdvec(trial.race.state()).unwrap();
        let mut refused = 0;
        for index in 0..save.len() {
            // The last two make the top byte of a float huge.
            for byte in [random.random(), 0x7f, 0xff] {
                let mut changed = save.clone();
                changed[index] = byte;
                let Ok(state) = postcard::from_bytes(&changed) else { continue };
                match Race::restore(prepared.clone(), state) {
                    Ok(mut race) => (0..40).for_each(|_| race.step(&mut Vec::new())),
                    Err(_) => refused += 1,
                }
            }
        }
        assert!(refused > 0);
    }
}

#[test]
fn every_state_of_a_race_can_be_restored() {
    let rules = Rules { wear_rate: 20.0, fuel_rate: 20.0, weather: Forecast::Changing, ..Rules::default() };
    let mut trial = rough_race(&PreparedRace::prepare(RaceSetup { rules, ..setup(1, 2, 10) }).unwrap());
    while trial.race.situation().phase != Phase::Over {
        trial.run(0.046);
        inspect::inspect(trial.race.state(), &trial.prepared).unwrap();
    }
    assert!(trial.car(1).pit.stops > 0);
}

#[test]
fn two_cars_in_one_grid_slot_are_refused() {
    let mut setup = setup(0, 2, 1);
    setup.entrants[1].grid_slot = 0;
    assert_eq!(PreparedRace::prepare(setup).unwrap_err().field, "entrants[1]");
}

#[test]
fn a_rebuilt_race_does_not_score_its_road_again() {
    let rules = Rules { contest: Contest::Tow, ..Rules::default() };
    let mut trial = Trial::started(RaceSetup { rules, ..setup(0, 2, 3) });
    trial.run(8.0);
    let lasting = ron::from_str(&ron::to_string(trial.race.state()).unwrap()).unwrap();
    let rebuilt = Race::rebuild(trial.prepared.clone(), lasting, 1.0).unwrap();
    let streak = &rebuilt.state.records[1].streak;
    assert!(streak.furthest_m > 20.0);
    assert_eq!(*streak, trial.race.state.records[1].streak);
}

fn with_zeros_negated(state: &RaceState) -> RaceState {
    const MARKS: [char; 6] = [':', ',', '(', ')', '[', ']'];
    let text = ron::to_string(state).unwrap();
    let mut negated = String::new();
    for piece in text.split_inclusive(MARKS) {
        match piece.trim_end_matches(MARKS) {
            "0.0" => negated.extend(["-", piece]),
            "-0.0" => negated.push_str(&piece[1..]),
            _ => negated.push_str(piece),
        }
    }
    assert_ne!(negated, text);
    ron::from_str(&negated).unwrap()
}

#[test]
fn the_sign_of_a_zero_changes_neither_the_hash_nor_the_race() {
    let no_fuel = Rules { physics: PhysicsLevel::Detailed, fuel_rate: 0.0, wear_rate: 10.0, ..Rules::default() };
    for rules in [Rules::default(), no_fuel] {
        let prepared = PreparedRace::prepare(RaceSetup { rules, ..setup(1, 3, 9) }).unwrap();
        let mut plain = rough_race(&prepared);
        let mut negated = rough_race(&prepared);
        for round in 0..200 {
            let state = with_zeros_negated(negated.race.state());
            assert_eq!(state.hash(), plain.race.state().hash(), "round {round} of {rules:?}");
            negated.race.return_to(&state);
            plain.run(0.3);
            negated.run(0.3);
        }
        assert!(plain.progress(0).contacts > 0);
    }
}

#[test]
fn a_car_at_rest_has_no_slip_whichever_way_it_faces() {
    for forward in [DVec2::new(0.6, 0.8), DVec2::new(-0.6, -0.8)] {
        let motion = Motion { forward, ..Motion::default() };
        assert_eq!(motion.slip_rad(), 0.0);
    }
}
