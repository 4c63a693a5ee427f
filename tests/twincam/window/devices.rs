//! Focus, keyboard layouts, wheels and sound, as the real window meets them.

use std::process::Command;

use super::harness::Desk;
use super::words::says;

const ALONE: [&str; 5] = ["race", "--track", "ring", "--robots", "0"];

fn take_focus_away(desk: &Desk) {
    desk.xdotool(&["search", "--name", "Twincam", "windowfocus", "--sync"]);
    desk.xdotool(&["search", "--maxdepth", "0", "--name", "", "windowfocus"]);
}

#[test]
fn losing_focus_lets_go_of_the_throttle_and_pauses_unless_that_is_turned_off() {
    for pauses in [true, false] {
        let desk = Desk::new();
        desk.write(
            "settings.ron",
            &desk.read("settings.ron").replacen('(', &format!("(pause_on_focus_loss: {pauses}, "), 1),
        );
        let mut game = desk.launch(&ALONE);
        game.wait_for_green();
        game.hold("Up");
        game.wait_for_race("the throttle", |race| race.players[0].controls.throttle > 0.5);
        take_focus_away(&desk);
        if pauses {
            game.wait_for_race("the pause", |race| race.paused);
            game.release("Up");
            game.wait_for_frames(3);
            let frozen = game.wait_for_race("the pause", |_| true).tick;
            game.wait_for_frames(5);
            assert_eq!(game.wait_for_race("the pause", |_| true).tick, frozen);
            desk.xdotool(&["search", "--name", "Twincam", "windowfocus", "--sync"]);
            game.press("Escape");
        }
        game.wait_for_race("no throttle", |race| !race.paused && race.players[0].controls.throttle == 0.0);
        assert_eq!(game.frame.screen, "race");
    }
}

#[test]
fn on_an_azerty_keyboard_zqsd_drives_and_an_accented_key_can_be_bound() {
    let desk = Desk::new();
    let layout = Command::new("setxkbmap").arg("fr").env("DISPLAY", desk.display()).status();
    assert!(layout.expect("it comes with Xvfb").success());
    let mut game = desk.launch(&[]);
    game.rebind("action-handbrake", "ugrave");
    game.interrupt();
    assert!(desk.read("settings.ron").contains("Handbrake: [\"Ù\"]"));

    let mut game = desk.launch(&ALONE);
    game.wait_for_green();
    // X's codes for the places of W and A on a QWERTY keyboard.
    ["25", "38", "ugrave"].into_iter().for_each(|key| game.hold(key));
    game.wait_for_race("all three keys", |race| {
        let controls = race.players[0].controls;
        controls.throttle > 0.0 && controls.steer > 0.0 && controls.handbrake
    });
}

#[test]
fn an_unmapped_wheel_is_set_up_step_by_step_and_drives_after_a_restart() {
    let desk = Desk::new();
    let set_wheel = |steering: i16, pedal: i16| desk.set_pad(&format!("(kind: Wheel, axes: [{steering}, {pedal}])"));
    set_wheel(0, i16::MAX);
    let mut game = desk.launch(&[]);
    game.choose("settings", "settings");
    game.focus("settings-controls", "Right");
    game.choose("controller", "controller");
    game.choose("controller-step-by-step", "controller");
    game.wait("the question", |frame| frame.focus == "cancel");
    for (steering, pedal, binding) in [(-16_000, i16::MAX, "SteerLeft: Axis"), (0, i16::MIN, "Accelerate: Axis")] {
        // The wheel is sampled on its own thread, so a movement is made again if it was missed.
        while !desk.read("settings.ron").contains(binding) {
            assert_eq!(game.frame.focus, "cancel", "the questions ended before {binding}");
            set_wheel(steering, pedal);
            game.wait_for_frames(4);
            set_wheel(0, i16::MAX);
            game.wait_for_frames(8);
        }
    }
    game.interrupt();

    let mut game = desk.launch(&ALONE);
    game.wait_for_green();
    set_wheel(8000, 0);
    game.wait_for_race("half throttle, to the right", |race| {
        let controls = race.players[0].controls;
        (controls.throttle - 0.5).abs() < 0.01 && controls.steer < -0.1
    });
}

#[test]
fn the_race_is_heard_and_without_a_sound_device_there_is_one_warning() {
    let desk = Desk::new();
    let race = || {
        let mut command = desk.command(&ALONE);
        command.args(["--autopilot", "--speed", "4", "--quit-after", "1"]);
        command
    };
    assert!(race().env("SDL_AUDIODRIVER", "disk").env("SDL_DISKAUDIOFILE", "mix").output().unwrap().status.success());
    let mix = std::fs::read(desk.path("mix")).unwrap();
    let loud = mix.chunks_exact(4).filter(|sample| bytemuck::pod_read_unaligned::<f32>(sample).abs() > 0.05);
    assert!(loud.count() > 5000);

    let silent = race().env("SDL_AUDIODRIVER", "none").output().unwrap();
    let stderr = String::from_utf8_lossy(&silent.stderr);
    assert!(
        silent.status.success() && stderr.lines().count() == 1 && says(&stderr, "no-sound-device", &[]),
        "{stderr}"
    );
}
