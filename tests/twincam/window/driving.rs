//! Driving with real keys and a virtual pad.

use std::collections::HashSet;

use twincam::internals::sim::situation::{EventKind, Phase};

use super::harness::{Desk, Race};

const ROLLING_MPS: f64 = 8.0;
/// SDL's axes for a pad: the stick, the other stick, and the two triggers.
const PAD_FULL_RIGHT_AND_THROTTLE: &str = "(axes: [32767, 0, 0, 0, 0, 32767])";

/// Positive to the left.
fn turned(from: &Race, to: &Race, player: usize) -> f64 {
    from.players[player].motion.forward.perp_dot(to.players[player].motion.forward)
}

#[test]
fn keys_drive_and_steer_the_car_and_the_frame_shows_it_on_the_road() {
    let desk = Desk::new();
    let flags = ["race", "--track", "thimble", "--robots", "3", "--size", "640x360", "--screenshot", "last.png"];
    let mut game = desk.launch(&flags);
    game.wait_for_green();
    let grid = game.wait_for_race("the grid", |_| true);
    assert!(grid.players[0].motion.speed_mps() < 0.1);

    game.hold("Up");
    let rolling = game.wait_for_race("the car to move", |race| race.players[0].motion.speed_mps() > ROLLING_MPS);
    assert!(rolling.players[0].progress.distance_m > grid.players[0].progress.distance_m + 2.0);
    game.hold("Left");
    let left = game.wait_for_race("a left turn", |race| turned(&rolling, race, 0) > 0.1);
    assert!(left.players[0].controls.steer > 0.0);
    game.release("Left");
    game.release("Up");
    game.press("F5");
    game.wait_for_race("the grid again", |race| matches!(race.phase, Phase::Lights(3..)));
    assert!(game.interrupt().status.success());

    let picture = image::open(desk.path("last.png")).unwrap().into_rgb8();
    assert_eq!(picture.dimensions(), (640, 360));
    // The HUD keeps to the edges, so all that lies in the middle is the scene.
    let rows = picture.as_chunks::<3>().0.chunks(640).take(300).skip(80);
    let middle: Vec<[i32; 3]> = rows.flat_map(|row| &row[140..500]).map(|pixel| pixel.map(i32::from)).collect();
    let count = |is: fn([i32; 3]) -> bool| middle.iter().filter(|pixel| is(**pixel)).count();
    assert!(count(|[red, green, blue]| red > 120 && red > 2 * green && red > 2 * blue) > 40, "no red car");
    assert!(count(|[red, green, blue]| red < 150 && (red - green).abs() + (green - blue).abs() < 45) > 4000, "no road");
    assert!(middle.iter().collect::<HashSet<_>>().len() > 100, "the scene is blank");
}

#[test]
fn two_players_on_one_keyboard_steer_their_own_cars() {
    let desk = Desk::new();
    let mut game = desk.launch(&[]);
    game.start("mode-split-screen");
    game.hold("Up");
    let first = game.wait_for_race("the first car to move", |race| race.players[0].controls.throttle > 0.0);
    assert_eq!(first.players[1].controls.throttle, 0.0);
    ["w", "Left", "d"].into_iter().for_each(|key| game.hold(key));
    game.wait_for_race("the cars to turn apart", |race| {
        let yaw_rps = |player: usize| race.players[player].motion.yaw_rate_rps;
        let steer = |player: usize| race.players[player].controls.steer;
        yaw_rps(0) > 0.1 && yaw_rps(1) < -0.1 && steer(0) > 0.0 && steer(1) < 0.0
    });
}

#[test]
fn a_pad_works_the_menus_and_drives_and_unplugging_it_pauses() {
    let desk = Desk::new();
    desk.set_pad("()");
    let mut game = desk.launch(&[]);
    for screen in ["title", "set-up", "briefing"] {
        game.wait_for_screen(screen);
        // The pad is sampled on its own thread, so a tap is made again if it was missed.
        while game.frame.screen == screen {
            for state in ["(buttons: [0])", "()"] {
                desk.set_pad(state);
                game.wait_for_frames(3);
            }
        }
    }
    game.wait_for_green();
    let grid = game.wait_for_race("the grid", |_| true);
    desk.set_pad(PAD_FULL_RIGHT_AND_THROTTLE);
    game.wait_for_race("a right turn", |race| race.players[0].controls.throttle > 0.0 && turned(&grid, race, 0) < -0.1);

    std::fs::remove_file(desk.path("pad")).unwrap();
    game.wait_for_screen("pause");
    game.wait_for_race("the race to stop", |race| race.paused);
}

#[test]
fn pause_holds_the_race_and_rewind_takes_it_back() {
    let desk = Desk::new();
    let mut game = desk.launch(&["race", "--track", "ring", "--robots", "1"]);
    game.wait_for_green();
    game.hold("Up");
    game.wait_for_race("the car to move", |race| race.players[0].motion.speed_mps() > ROLLING_MPS);
    game.release("Up");
    game.press("Escape");
    game.wait_for_race("the race to stop", |race| race.paused);
    game.wait_for_frames(2);
    let held = game.wait_for_race("a frame", |_| true);
    game.wait_for_frames(4);
    assert_eq!(game.wait_for_race("a frame", |_| true).tick, held.tick);

    game.choose("pause-resume", "race");
    let later = game.wait_for_race("the race to go on", |race| race.tick > held.tick + 200);
    game.hold("BackSpace");
    game.wait_for_race("time to run back", |race| race.tick < later.tick - 100);
    game.release("BackSpace");
    game.wait_for_race("the lap to go on, void", |race| race.tick > later.tick && race.players[0].progress.lap_void);
}

#[test]
fn at_two_frames_a_second_every_event_arrives_once_and_in_order() {
    let desk = Desk::new();
    let race = ["race", "--track", "ring", "--robots", "3", "--laps", "2", "--autopilot", "--speed", "4"];
    let mut game = desk.launch(&[&race[..], &["--threading", "dual", "--max-fps", "2", "--json"]].concat());
    game.wait_for_race("the end", |race| race.phase == Phase::Over);
    let events = game.events.clone();
    let report: serde_json::Value = serde_json::from_slice(&game.interrupt().stdout).unwrap();

    assert!(events.is_sorted_by_key(|event| event.tick));
    let kinds = || events.iter().map(|event| event.kind);
    let start = kinds().filter(|kind| matches!(kind, EventKind::Light(_) | EventKind::Green));
    assert!(start.eq((1..=5).map(EventKind::Light).chain([EventKind::Green])));
    for own in 0..4 {
        let marks = kinds().filter_map(|kind| match kind {
            EventKind::Sector { car, sector, .. } if car == own && sector < 2 => Some(format!("sector {sector}")),
            EventKind::Lap { car, lap, .. } if car == own => Some(format!("lap {lap}")),
            EventKind::Finished { car } if car == own => Some("flag".into()),
            _ => None,
        });
        assert_eq!(
            marks.collect::<Vec<_>>(),
            ["sector 0", "sector 1", "lap 1", "sector 0", "sector 1", "lap 2", "flag"]
        );
    }
    assert_eq!(report["threading"], "dual");
    for field in ["frames", "wall_s", "race_s", "frame_p99_ms", "simu_cpu_s"] {
        assert!(report[field].as_f64().unwrap() > 0.0, "{report}");
    }
}

#[test]
fn a_rebound_key_still_drives_after_a_restart() {
    let desk = Desk::new();
    let mut game = desk.launch(&[]);
    game.rebind("action-accelerate", "u");
    game.interrupt();

    let mut game = desk.launch(&["race", "--track", "ring", "--robots", "0"]);
    game.wait_for_green();
    game.hold("Up");
    game.hold("Left");
    let old_key = game.wait_for_race("the wheels to turn", |race| race.players[0].controls.steer > 0.1);
    assert_eq!(old_key.players[0].controls.throttle, 0.0);
    game.hold("u");
    game.wait_for_race("the car to move", |race| race.players[0].motion.speed_mps() > 2.0);
}

#[test]
fn split_screen_does_not_start_while_a_player_has_no_key_to_drive_with() {
    let desk = Desk::new();
    // W is also the second player's, who keeps it.
    desk.write(
        "settings.ron",
        &desk.read("settings.ron").replacen('(', "(controls: (keys: {Accelerate: [\"W\"]}), ", 1),
    );
    let mut game = desk.launch(&[]);
    game.choose("mode-split-screen", "set-up");
    game.focus("setup-start", "Down");
    game.press("Return");
    game.focus("setup-track", "Down");
    assert_eq!(game.frame.screen, "set-up");
}
