//! The suggested level, from the laps of a session to the next race.

use std::path::Path;
use std::sync::Arc;

use super::rig::{Player, shipped};
use super::running::{drive_unaided, player};
use crate::game::level::session_pace;
use crate::game::race_log::RaceLog;
use crate::game::*;
use crate::sim::car::Assists;
use crate::sim::race::{Forecast, PreparedRace, Versions};
use crate::sim::situation::{CarId, Event, EventKind, LapTime};
use crate::store;

const PLAYER: CarId = 0;

fn on_the_ring(player: &Player, choices: &Choices, mode: Mode) -> RaceRequest {
    let ring = find(&player.library.tracks, "ring").unwrap().spec.clone();
    choices.request(mode, ring, vec![shipped("gt")], Assists::default(), 1)
}

fn prepared(robots: usize, weather: Forecast) -> Arc<PreparedRace> {
    let mut choices = Choices { robots, ..Choices::default() };
    choices.rules.weather = weather;
    PreparedRace::prepare(on_the_ring(&player(), &choices, Mode::QuickRace).setup).unwrap()
}

/// Each lap has the player's pace on it, and what the conditions multiply everyone's time by. In whole per cent.
fn pace(race: &PreparedRace, laps: &[(f64, f64)], last_aided_lap: u32) -> Option<f64> {
    let mut log = RaceLog::default();
    for (lap, (own, conditions)) in (1..).zip(laps) {
        for (car, entrant) in race.setup.entrants.iter().enumerate() {
            let pace = if car == PLAYER { *own } else { entrant.character.slowdown() };
            let time = LapTime { time_s: race.plan_of(car).lap_s * (1.0 + pace) * conditions, ..LapTime::default() };
            let kind = EventKind::Lap { car, lap, time, position: 1, personal_best: false, fastest: false };
            log.observe(&[Event { tick: 0, kind }]);
        }
    }
    session_pace(race, &log, PLAYER, last_aided_lap).map(|pace| (pace * 100.0).round())
}

#[test]
fn a_pace_leaves_out_the_start_a_crash_the_rain_and_aided_laps() {
    let race = prepared(5, Forecast::Changing);
    assert_eq!(pace(&race, &[(0.5, 1.1), (0.9, 1.0), (0.2, 1.0)], 0), Some(20.0));
    assert_eq!(pace(&race, &[(0.2, 1.1), (0.2, 1.3), (0.2, 1.25)], 0), Some(20.0));
    assert_eq!(pace(&race, &[(0.2, 1.1)], 0), Some(20.0));
    assert_eq!(pace(&race, &[(0.0, 1.1), (0.0, 1.0), (0.2, 1.0)], 2), Some(20.0));
    assert_eq!(pace(&race, &[(0.0, 1.1)], 1), None);
}

#[test]
fn without_robots_to_compare_with_only_a_dry_flying_lap_counts() {
    let dry = prepared(0, Forecast::Dry);
    assert_eq!(pace(&dry, &[(0.2, 1.1), (0.2, 1.0)], 0), Some(20.0));
    assert_eq!(pace(&dry, &[(0.2, 1.1)], 0), None);
    assert_eq!(pace(&prepared(0, Forecast::Rain), &[(0.2, 1.3), (0.2, 1.3)], 0), None);
}

#[test]
fn the_player_s_own_laps_move_the_next_race_s_level_and_the_autopilot_s_do_not() {
    let mut player = player();
    player.profile.change_choices(|choices| *choices = Choices { robots: 1, laps: 2, ..Choices::default() });
    let first_skill = player.profile.choices().skill();
    let next_race = |player: &Player| on_the_ring(player, player.profile.choices(), Mode::QuickRace);
    let mut request = next_race(&player);
    request.setup.entrants[PLAYER].character.skill = 60.0;
    let unmoved = player.finish(player.start(request.clone(), true));
    assert_eq!((unmoved.outgrown_skill(), unmoved.at_new_level()), (None, None));

    let result = player.finish(drive_unaided(&player, request));
    assert_eq!(result.outgrown_skill(), Some(first_skill));
    assert!((40.0..80.0).contains(&result.suggested_skill), "{}", result.suggested_skill);
    for request in [result.at_new_level().unwrap(), next_race(&player.launch_again(Versions::CURRENT))] {
        assert_eq!(request.setup.entrants[1].character.skill, result.suggested_skill);
    }
}

#[test]
fn the_first_release_s_choices_and_seasons_keep_their_levels() {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/0.1.0");
    let text = std::fs::read_to_string(samples.join("choices.ron")).unwrap().replace("skill: 0.0", "skill: 70.0");
    let mut player = Player::with_files(&[("choices.ron", text.as_bytes())], Versions::CURRENT);
    let expected =
        Choices { level: Level::Skill(70.0), laps: 1, robots: 2, start: Start::NearTheFront, ..Choices::default() };
    assert_eq!(*player.profile.choices(), expected);
    player.profile.change_choices(|choices| choices.recent_paces.add(0.4));
    assert_eq!(player.launch_again(Versions::CURRENT).profile.choices().skill(), 70.0);

    let cup: Championship = shipped("pipit-cup");
    let seasons = store::load::<Seasons>(&samples.join("seasons.ron")).unwrap().seasons;
    assert_eq!((seasons["cup"].level(&cup), seasons["cup"].rounds_run()), (Level::Skill(cup.skill), 1));
}

#[test]
fn a_stored_level_or_pace_out_of_range_is_refused_by_name() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("stored.ron");
    let write = |format: &str, data: &str| {
        std::fs::write(&path, format!("(format: \"{format}\", version: 2, data: ({data}))")).unwrap();
    };
    for (data, field) in [("level: Skill(101)", "level"), ("recent_paces: [NaN]", "recent_paces")] {
        write("race set-up", data);
        assert!(store::load::<Choices>(&path).unwrap_err().to_string().contains(field));
    }
    write("championship seasons", "seasons: {\"cup\": (level: Some(Skill(-200)))}");
    assert!(store::load::<Seasons>(&path).unwrap_err().to_string().contains("level"));
}
