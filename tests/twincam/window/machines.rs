//! Small desktops, odd drivers, and the facts that a bug report needs.

use std::fs;
use std::process::Command;

use serde_json::Value;

use super::harness::{Desk, SHORT_RACE};
use super::words::says;

#[test]
fn the_window_fits_a_small_desktop_unless_a_flag_gives_its_size() {
    let desk = Desk::new();
    desk.write("settings.ron", "(graphics: (size: (4096, 800), quality: Low))");
    let size_px = |flags: &[&str]| {
        assert!(desk.command(&SHORT_RACE).args(flags).args(["--screenshot", "last.png"]).status().unwrap().success());
        image::image_dimensions(desk.path("last.png")).unwrap()
    };
    assert_eq!(size_px(&[]), (1024, 200));
    assert_eq!(size_px(&["--size", "1100x200"]), (1100, 200));
}

#[test]
fn the_editor_s_flag_gives_its_size_too() {
    let desk = Desk::new();
    let _game = desk.launch(&["edit", "--size", "1100x200"]);
    let mut measure = Command::new("xdotool");
    measure.args(["search", "--name", "^Twincam$", "getwindowgeometry"]).env("DISPLAY", desk.display());
    let geometry = String::from_utf8(measure.output().unwrap().stdout).unwrap();
    assert!(geometry.contains("1100x200"), "{geometry}");
}

#[test]
fn a_driver_that_reports_less_than_it_can_do_is_used() {
    let desk = Desk::new();
    assert!(desk.command(&SHORT_RACE).env("MESA_GL_VERSION_OVERRIDE", "2.1").status().unwrap().success());
    assert!(desk.read("log.txt").contains(r#""version":"2.1"#));
}

/// Mesa can write out the shaders that it is given, and read others in their place.
#[test]
fn a_driver_that_fails_at_high_quality_races_at_low_and_says_so() {
    let desk = Desk::new();
    let shaders = desk.path("shaders");
    fs::create_dir(&shaders).unwrap();
    let race = |variable: &str| {
        let output = desk.command(&SHORT_RACE).args(["--quality", "high"]).env(variable, &shaders).output().unwrap();
        assert!(output.status.success());
        says(&desk.read("log.txt"), "launch-high-failed", &[])
    };
    assert!(!race("MESA_SHADER_DUMP_PATH"));
    for file in shaders.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        if fs::read_to_string(&file).unwrap().contains("#define SHADOWS") {
            fs::write(file, "#version 330\n#error no shadows").unwrap();
        }
    }
    assert!(race("MESA_SHADER_READ_PATH"));
}

#[test]
fn the_log_has_the_driver_and_the_last_words_and_the_one_before_is_kept() {
    let desk = Desk::new();
    assert!(!desk.command(&SHORT_RACE).env("TWINCAM_TEST_PANIC", "1").output().unwrap().status.success());
    assert!(desk.command(&SHORT_RACE).status().unwrap().success());
    let earlier = desk.read("log-previous.txt");
    assert!(earlier.contains(r#""renderer":"#) && says(&earlier, "internal-error", &[]), "{earlier}");
    assert!(!says(&desk.read("log.txt"), "internal-error", &[]));
}

#[test]
fn the_doctor_reports_each_part_even_when_another_fails() {
    let desk = Desk::new();
    let facts = |display: Option<&str>| {
        let mut command = desk.command(&["doctor", "--json"]);
        let output = command.envs(display.map(|display| ("DISPLAY", display))).output().unwrap();
        assert!(output.status.success());
        serde_json::from_slice::<Value>(&output.stdout).unwrap()
    };
    let whole = facts(None);
    assert_eq!(
        (&whole["graphics"]["high_quality"], &whole["graphics"]["largest_window"]),
        (&"ok".into(), &"1024x768".into())
    );
    let blind = facts(Some(""));
    assert!(says(blind["graphics"]["error"].as_str().unwrap(), "window-no-display", &[]));
    assert!(blind["sound"]["driver"] == "dummy" && blind["controllers"].is_array());
}
