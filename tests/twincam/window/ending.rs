//! The ways in which the window closes, or never opens.

use std::process::{Command, Output};

use twincam::internals::base::time::ticks;
use twincam::internals::replay::ReplayShelf;

use super::harness::{Desk, SHORT_RACE};
use super::words::says;

fn assert_refused(output: &Output, id: &str, values: &[(&'static str, &str)]) {
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(1), "{stderr}");
    assert!(says(&stderr, id, values) && !stderr.contains("panicked"), "{stderr}");
}

#[test]
fn without_a_display_it_says_so() {
    assert_refused(&Desk::new().command(&[]).env_remove("DISPLAY").output().unwrap(), "window-no-display", &[]);
}

#[test]
fn a_screenshot_that_cannot_be_saved_is_an_error() {
    let desk = Desk::new();
    let output = desk.command(&SHORT_RACE).args(["--screenshot", "settings.ron/last.png"]).output().unwrap();
    assert_refused(&output, "picture-not-saved", &[("path", "settings.ron/last.png")]);
}

#[test]
fn more_cars_than_the_grid_holds_are_refused() {
    assert_refused(
        &Desk::new().command(&["race", "--track", "ring", "--robots", "900"]).output().unwrap(),
        "loading-failed",
        &[("track", "Ring")],
    );
}

#[test]
fn flags_never_reach_the_settings_file() {
    let desk = Desk::new();
    let before = desk.read("settings.ron");
    let flags = ["--threading", "mono", "--camera", "top", "--size", "320x240", "--json"];
    let output = desk.command(&SHORT_RACE).args(flags).output().unwrap();
    assert!(String::from_utf8(output.stdout).unwrap().starts_with(r#"{"threading":"mono","frames":1,"#));
    assert_eq!(desk.read("settings.ron"), before);
}

#[test]
fn leaving_a_race_asks_first() {
    let desk = Desk::new();
    let mut game = desk.launch(&["race", "--track", "ring", "--robots", "0"]);
    game.wait_for_screen("race");
    game.press("Escape");
    game.wait_for_screen("pause");
    game.focus("pause-leave-race", "Down");
    game.press("Return");
    game.wait("the question", |frame| frame.focus.ends_with(".no"));
    game.focus("ask-leave.yes", "Right");
    game.press("Return");
    assert!(game.wait_for_exit().0.status.success());
}

#[test]
fn a_panic_in_the_simulation_closes_the_window_with_a_message() {
    let desk = Desk::new();
    for (threading, place) in [("mono", "simulation"), ("dual", "simu")] {
        let mut command = desk.command(&["race", "--track", "ring", "--robots", "1", "--threading", threading]);
        let output = command.env("TWINCAM_TEST_PANIC", "1").output().unwrap();
        let stderr = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(1), "{stderr}");
        let last_words = [("place", place), ("cause", "a test asked for it")];
        assert!(says(stderr.lines().last().unwrap(), "internal-error", &last_words), "{stderr}");
    }
}

#[test]
fn an_old_graphics_driver_is_named() {
    let output = Desk::new()
        .command(&SHORT_RACE)
        .envs([
            ("MESA_GL_VERSION_OVERRIDE", "2.1"),
            ("MESA_GLSL_VERSION_OVERRIDE", "120"),
            ("MESA_SHADER_CACHE_DISABLE", "true"),
        ])
        .output()
        .unwrap();
    assert_refused(&output, "opengl-too-old", &[]);
    assert!(String::from_utf8_lossy(&output.stderr).contains("2.1"));
}

#[test]
fn the_restart_key_asks_first_once_there_are_laps_to_lose() {
    let desk = Desk::new();
    let mut game =
        desk.launch(&["race", "--track", "ring", "--robots", "0", "--laps", "99", "--autopilot", "--speed", "16"]);
    game.wait_for_race("a lap", |race| race.players[0].progress.laps > 0);
    game.press("F5");
    game.wait("the question", |frame| frame.focus.ends_with(".no"));
    assert!(game.wait_for_race("the pause", |race| race.paused).players[0].progress.laps > 0);
    game.focus("ask-restart.yes", "Right");
    game.press("Return");
    game.wait_for_race("the first lap", |race| race.players[0].progress.laps == 0);
}

#[test]
fn a_closed_terminal_ends_the_game_and_keeps_its_replay() {
    let desk = Desk::new();
    let mut game = desk.launch(&["race", "--track", "ring", "--robots", "0", "--speed", "8"]);
    let worth_keeping = ticks(25.0);
    game.wait("enough of a race", |frame| frame.race.as_ref().is_some_and(|race| race.tick > worth_keeping));
    assert!(Command::new("kill").args(["-HUP", &game.process_id().to_string()]).status().unwrap().success());
    assert!(game.wait_for_exit().0.status.success());
    assert_eq!(ReplayShelf::new(&desk.path("")).list().len(), 1);
}
