//! Stages: in a rally, in a time trial, and as a sprint.

use super::rig::{Player, next_round, shipped};
use super::running::drive_unaided;
use crate::game::*;
use crate::sim::car::Assists;
use crate::sim::race::Versions;
use crate::sim::situation::{CarStatus, Damage};

const LANE: &str = r#"(name: "Lane", open: true, scenery: 0, width_m: 8, runoff_m: 4,
    points: [(x_m: 0, y_m: 0), (x_m: 200, y_m: 0, radius_m: 40), (x_m: 300, y_m: 150)])"#;
const RALLY: &str = r#"(name: "Lane Rally", rally: true, car: "rally", rivals: [(name: "Åsa"), (name: "Bo")],
    rounds: [(track: "lane"), (track: "lane", reverse: true), (track: "lane", interval_s: 5)])"#;

fn player() -> Player {
    let files = [("tracks/lane.ron", LANE.as_bytes()), ("championships/rally.ron", RALLY.as_bytes())];
    Player::with_files(&files, Versions::CURRENT)
}

fn rally(player: &Player) -> Championship {
    find(&player.library.championships, "rally").unwrap().spec.clone()
}

fn next_stage(player: &Player) -> Option<RaceRequest> {
    let rally = find(&player.library.championships, "rally").unwrap();
    Some(next_round(rally, &player.profile.season("rally"), &player.library, Assists::default(), 0.0, 1)?.0)
}

fn own_time_s(player: &Player) -> f64 {
    let standings = player.profile.season("rally").standings(&rally(player));
    standings.iter().find(|standing| standing.is_player).unwrap().time_s.unwrap()
}

#[test]
fn a_rally_is_won_on_the_sum_of_its_stages_and_is_kept_between_them() {
    let mut player = player();
    let mut totals_s = [0.0; 3];
    while let Some(request) = next_stage(&player) {
        assert!(!request.setup.is_mass_start() && request.setup.entrants[0].grid_slot == 2);
        let result = player.finish(drive_unaided(&player, request));
        for (car, total_s) in totals_s.iter_mut().enumerate() {
            assert!(result.end.cars[car].progress.status == CarStatus::Finished && !result.is_estimated(car));
            *total_s += result.end.cars[car].progress.total_s.unwrap();
        }
        player = player.launch_again(Versions::CURRENT);
    }
    let season = player.profile.season("rally");
    let standings = season.standings(&rally(&player));
    assert!(standings.iter().all(|standing| standing.time_s == Some(totals_s[standing.driver])));
    assert!(standings.is_sorted_by(|a, b| a.time_s <= b.time_s));
    assert_eq!(season.best_place, Some(season.player_place(&rally(&player))));
}

#[test]
fn damage_that_is_not_mended_is_carried_over_and_a_long_service_costs_time() {
    let mut player = player();
    let damage = Damage { overall: 0.4, dents: [1.0, 1.0, 0.0, 0.0], engine: 0.1, ..Damage::default() };
    let mut request = next_stage(&player).unwrap();
    request.setup.entrants[0].damage = damage;
    player.finish(drive_unaided(&player, request));
    let carried = next_stage(&player).unwrap().setup.entrants[0].damage;
    assert_eq!((carried.dents, carried.engine), (damage.dents, 0.0));

    player.profile.change_season("rally", |season| season.order_repair(Repair::Bodywork, true));
    let penalty_s = player.profile.season("rally").player_service().unwrap().penalty_s();
    let before_s = own_time_s(&player);
    let request = next_stage(&player).unwrap();
    assert!(penalty_s > 0.0 && request.setup.entrants[0].damage == Damage::default());
    let stage_s = player.finish(drive_unaided(&player, request)).end.cars[0].progress.total_s.unwrap();
    assert!((own_time_s(&player) - before_s - stage_s - penalty_s).abs() < 1e-9);
}

#[test]
fn after_a_retirement_the_robots_drive_on_and_the_player_rejoins_a_minute_behind_the_slowest() {
    let mut player = player();
    let mut race = player.start(next_stage(&player).unwrap(), false);
    race.cut_short();
    let result = player.finish(race);
    assert!(!result.is_estimated(1) && !result.is_estimated(2));
    let slowest_s = result.end.cars[1..].iter().filter_map(|car| car.progress.total_s).fold(0.0, f64::max);
    assert_eq!(own_time_s(&player), slowest_s + RETIREMENT_S);
    assert!(next_stage(&player).is_some());
}

#[test]
fn a_time_trial_on_a_stage_sets_a_record_wins_a_medal_and_leaves_a_ghost() {
    let mut player = player();
    let lane = find(&player.library.tracks, "lane").unwrap().spec.clone();
    let choices = Choices { level: Level::Skill(100.0), ..Choices::default() };
    let request = choices.request(Mode::TimeTrial, lane, vec![shipped("rally")], Assists::default(), 1);
    let result = player.finish(drive_unaided(&player, request.clone()));
    player.judge_records();
    let setup = &request.setup;
    let key = player.profile.record_key(&setup.track, false, &setup.cars[0], setup.rules.physics);
    let time_s = result.end.cars[0].progress.best_lap.unwrap().time_s;
    assert_eq!(player.profile.records().best(&key).unwrap().time_s, time_s);
    assert!(player.profile.records().medal(&key).is_some());

    let player = player.launch_again(Versions::CURRENT);
    let again = player.start(request, false);
    let on_the_line = again.engine().situation();
    let ghost = again.lap_keepers().next().unwrap().ghost_pose(on_the_line).unwrap();
    assert!(ghost.position.distance(on_the_line.cars[0].motion.position) < 0.5);
}
