//! A rally, from the title screen to its result.

use std::collections::BTreeSet;

use twincam::internals::game::Seasons;
use twincam::internals::sim::situation::CarStatus;
use twincam::internals::store;

use super::harness::{Desk, StuckWatch};

/// Walled and gently bent, so that the accelerator alone gets a car through, and not unhurt.
const LANE: &str = r#"(name: "Lane", open: true, barriers: true, scenery: 0, width_m: 9, runoff_m: 1,
    runoff_surface: Asphalt, points: [(x_m: 0, y_m: 0), (x_m: 170, y_m: 0, radius_m: 70), (x_m: 260, y_m: 80)])"#;
const RALLY: &str = r#"(name: "Lane Rally", rally: true, car: "hatch", skill: 0, penalties: false,
    rivals: [(name: "Ola Rund"), (name: "Pia Rett")],
    rounds: [(track: "lane"), (track: "lane", reverse: true), (track: "lane", interval_s: 5)])"#;

#[test]
fn a_rally_of_three_stages_is_driven_with_pace_notes_splits_and_a_service_to_its_result() {
    let desk = Desk::new();
    desk.write("tracks/lane.ron", LANE);
    desk.write("championships/lanes.ron", RALLY);
    let mut game = desk.launch(&[]);
    game.choose("mode-rally", "championships");
    game.choose("championship:lanes", "season");
    for stage in 1..=3 {
        game.choose("rally-start-stage", "loading");
        game.wait_for_green();
        game.hold("Up");
        let mut seen = BTreeSet::new();
        let mut watch = StuckWatch::default();
        game.wait("the stage's results", |frame| {
            let race = frame.race.as_ref().unwrap();
            seen.extend(race.calls.iter().chain(&race.messages).cloned());
            if race.players[0].progress.distance_m > 0.0 {
                watch.free_if_stuck(&desk, frame);
            }
            frame.screen == "results"
        });
        game.release("Up");
        assert_eq!(game.frame.race.as_ref().unwrap().players[0].progress.status, CarStatus::Finished);
        assert!(["note-corner", "note-finish", "hud-split-place"].iter().all(|id| seen.contains(*id)), "{seen:?}");
        game.choose("continue", "season");
        if stage == 1 {
            game.focus("service-bodywork", "Down");
            game.focus("rally-start-stage", "Up");
        }
    }
    game.choose("season-done", "championships");
    assert!(game.interrupt().status.success());
    let season = &store::load::<Seasons>(&desk.path("seasons.ron")).unwrap().seasons["lanes"];
    assert!(season.rounds_run() == 3 && season.best_place.is_some());
}
