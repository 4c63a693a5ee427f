//! Races from one end of an open track to the other.

use super::*;
use crate::sim::robot::Character;
use crate::sim::situation::{CarStatus, Damage, Gap};
use crate::sim::track::validate::STAGE_RUNOFF_M;

const INTERVAL_S: f64 = 6.0;

/// About 600 m, climbing through two hairpins that are stacked 22 m apart.
fn hill() -> TrackSpec {
    let bends = [(180.0, 0.0), (180.0, 22.0), (40.0, 22.0), (40.0, 44.0)];
    let mut points = vec![PointSpec::at(0.0, 0.0)];
    points.extend(bends.map(|(x_m, y_m)| PointSpec::corner(x_m, y_m, 10.0)));
    points.push(PointSpec::at(300.0, 44.0));
    for (point, height_m) in points.iter_mut().zip([0.0, 12.0, 13.0, 23.0, 24.0, 40.0]) {
        point.height_m = Some(height_m);
    }
    TrackSpec { open: true, width_m: 7.0, runoff_m: STAGE_RUNOFF_M, points, ..TrackSpec::default() }
}

fn sprint(players: usize, robots: usize) -> RaceSetup {
    RaceSetup { track: hill(), ..setup(players, robots, 3) }
}

fn rally(players: usize, robots: usize) -> RaceSetup {
    RaceSetup { rules: Rules { start_interval_s: Some(INTERVAL_S), ..Rules::default() }, ..sprint(players, robots) }
}

#[test]
fn a_sprint_is_driven_once_either_way_and_the_cars_park_after_it() {
    for reverse in [false, true] {
        let mut trial = Trial::on_grid(RaceSetup { reverse, ..sprint(0, 3) });
        assert_eq!(trial.prepared.setup.session, Session::Race { laps: 1 });
        trial.finish();
        trial.run(25.0);
        for (arrival, &id) in trial.race.situation().standings.iter().enumerate() {
            let progress = trial.progress(id);
            assert_eq!((progress.status, progress.laps, progress.resets), (CarStatus::Finished, 1, 0));
            assert!((progress.split_s(2).unwrap() - progress.total_s.unwrap()).abs() < 1e-9);
            assert_eq!(trial.car(id).motion.speed_mps(), 0.0);
            assert!((progress.distance_m - trial.prepared.track.parking_slot(arrival).distance_m).abs() < 2.0);
        }
        assert_eq!(trial.count(|kind| matches!(kind, EventKind::Sector { .. })), 9);
        assert_eq!(trial.count(|kind| matches!(kind, EventKind::FinalLap | EventKind::BlueFlag { .. })), 0);
    }
}

#[test]
fn at_intervals_equal_drivers_set_equal_times() {
    let mut setup = rally(0, 3);
    setup.entrants.iter_mut().for_each(|entrant| entrant.character = Character::default());
    let mut trial = Trial::on_grid(setup);
    trial.finish();
    let totals_s = [0, 1, 2].map(|id| trial.progress(id).total_s.unwrap());
    assert!(totals_s.iter().all(|total_s| (total_s - totals_s[0]).abs() < 0.2), "{totals_s:?}");
    assert!(trial.race.situation().race_s() > totals_s[2] + 2.0 * INTERVAL_S - 0.1);
}

#[test]
fn a_player_is_held_in_the_queue_and_counted_down_at_the_line() {
    let mut trial = Trial::started(rally(1, 2));
    trial.press(0, ACCELERATE);
    trial.race.apply(Command::Reset(0));
    trial.run(2.0 * INTERVAL_S - 0.01);
    assert_eq!(trial.car(0).motion.speed_mps(), 0.0);
    assert!((trial.progress(0).distance_m + 3.5).abs() < 0.05);
    assert_eq!((trial.progress(0).lap_started_s, trial.progress(0).resets), (2.0 * INTERVAL_S, 0));
    trial.run(3.0);
    let counted = trial.events.iter().filter_map(|event| match event.kind {
        EventKind::Countdown { car: 0, left_s } => Some(left_s),
        _ => None,
    });
    assert_eq!(counted.collect::<Vec<_>>(), [3, 2, 1, 0]);
    assert!(trial.progress(0).distance_m > 5.0);
    assert_eq!(trial.penalties(), []);
}

#[test]
fn a_quicker_car_that_starts_later_leads_while_it_is_behind_on_the_road() {
    let mut setup = rally(0, 2);
    setup.entrants[0].character.skill = 60.0;
    let mut trial = Trial::on_grid(setup);
    assert!(trial.run_until(60.0, |trial| trial.progress(1).sector == 2));
    trial.run(0.1);
    assert!(trial.progress(1).distance_m < trial.progress(0).distance_m);
    assert_eq!(trial.race.situation().standings, [1, 0]);
    let at_split_s = trial.progress(0).split_s(1).unwrap() - trial.progress(1).split_s(1).unwrap();
    assert!(matches!(trial.progress(0).behind_leader, Gap::Seconds(gap_s) if (gap_s - at_split_s).abs() < 0.1));
    trial.finish();
    let [slow_s, quick_s] = [0, 1].map(|id| trial.progress(id).total_s.unwrap());
    assert_eq!(trial.progress(0).behind_leader, Gap::Seconds(slow_s - quick_s));
}

#[test]
fn concluding_times_cars_that_have_not_started_from_their_own_starts() {
    let mut trial = Trial::started(rally(0, 4));
    trial.race.apply(Command::Conclude);
    assert_eq!(trial.race.situation().phase, Phase::Over);
    let planned_s = trial.prepared.plan_of(0).lap_s;
    assert!((0..4).all(|id| (planned_s..1.1 * planned_s).contains(&trial.progress(id).total_s.unwrap())));
}

#[test]
fn a_practice_is_one_run_from_the_lights() {
    let mut trial = Trial::on_grid(RaceSetup { session: Session::Practice, ..sprint(0, 1) });
    trial.finish();
    let run = trial.progress(0).best_lap.unwrap();
    assert_eq!(trial.count(|kind| matches!(kind, EventKind::Light(_))), 5);
    assert!((trial.race.situation().race_s() - run.time_s).abs() < 0.05);
}

#[test]
fn leaving_the_road_is_a_crash_unless_there_are_barriers() {
    for barriers in [false, true] {
        let track = TrackSpec { barriers: Some(barriers), ..hill() };
        let mut trial = Trial::started(RaceSetup { track, ..sprint(1, 0) });
        trial.put(0, [60.0, 0.0], 1.0, 25.0);
        trial.run(1.0);
        assert_eq!(trial.progress(0).resets, u32::from(!barriers));
        assert!(trial.car(0).condition.damage > 0.0);
        // It has not got onto the next leg of the hairpins.
        assert!(trial.progress(0).distance_m < 80.0);
    }
}

#[test]
fn a_wall_closes_each_end_of_the_road() {
    let mut trial = Trial::started(sprint(1, 0));
    let road_m = trial.prepared.track.road_m();
    for (end_m, way) in [(*road_m.start(), -1.0), (*road_m.end(), 1.0_f64)] {
        trial.put(0, [end_m - 8.0 * way, 0.0], way.acos(), 15.0);
        trial.run(2.0);
        let end = trial.prepared.track.section_at(end_m);
        assert!((trial.car(0).motion.position - end.centre).dot(end.forward) * way < 0.0);
    }
}

#[test]
fn damage_is_carried_in_and_slows_the_car() {
    let damage = Damage { overall: 0.4, dents: [0.3, 0.0, 0.1, 0.0], bent_suspension: [0.0; 4], engine: 0.8 };
    let mut setup = rally(0, 2);
    setup.entrants[0].damage = damage;
    let mut trial = Trial::on_grid(setup.clone());
    trial.finish();
    assert_eq!(Damage::of(&trial.car(0).condition), damage);
    assert_eq!(trial.race.situation().standings, [1, 0]);
    setup.entrants[0].damage.engine = f64::NAN;
    assert!(PreparedRace::prepare(setup).is_err());
}
