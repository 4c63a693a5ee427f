//! Whole modes, from the title screen to their results and what they keep.

use twincam::internals::base::Source;
use twincam::internals::content::Content;
use twincam::internals::game::{Choices, Records, Seasons, list_saves};
use twincam::internals::replay::{ReplayShelf, SavedRace};
use twincam::internals::sim::race::{PreparedRace, Race, RaceSetup};
use twincam::internals::sim::robot::Temperament;
use twincam::internals::sim::situation::{CarStatus, Phase};
use twincam::internals::sim::track::{Track, TrackSpec};
use twincam::internals::store;

use super::harness::{Desk, Frame, RING};

const CUP: &str = r#"(name: "Ring Cup", skill: 0, damage: false, penalties: false, rivals: [(name: "Ola Rund")],
    rounds: [(track: "ring", laps: 1), (track: "ring", laps: 1, reverse: true)])"#;

/// The id of the newest save's row. Its file is named in the window's words.
fn row_of_the_save(desk: &Desk) -> String {
    format!("file:{}", list_saves(&desk.path(""))[0].title)
}

fn shows_results(frame: &Frame) -> bool {
    frame.screen == "results"
}

#[test]
fn two_presses_lead_to_a_race_and_on_to_its_results_and_replay() {
    let desk = Desk::new();
    let mut game = desk.launch(&[]);
    game.press("Return");
    game.wait_for_screen("set-up");
    game.press("Return");
    game.wait_for_screen("briefing");
    game.wait_for_green();
    game.drive_until("the results", shows_results);
    assert_eq!(game.frame.focus, "", "a press that was meant for the race must find nothing to press");
    let end = game.wait_for_race("the end", |_| true).players[0].progress;
    assert_eq!((end.status, end.laps), (CarStatus::Finished, 1));

    game.focus("results-watch", "Right");
    game.choose("results-watch", "replay");
    game.press("Escape");
    game.wait_for_screen("results");
    game.focus("continue", "Left");
    game.choose("continue", "set-up");
    assert!(game.interrupt().status.success());
    assert_eq!(ReplayShelf::new(&desk.path("")).list().len(), 1);
}

#[test]
fn a_championship_round_counts_from_the_flag_and_the_season_resumes_after_a_restart() {
    let desk = Desk::new();
    desk.write("championships/cup.ron", CUP);
    let open = || {
        let mut game = desk.launch(&[]);
        game.choose("mode-championship", "championships");
        game.choose("championship:cup", "season");
        game
    };
    let mut game = open();
    game.choose("season-start-round", "loading");
    game.wait_for_green();
    game.drive_until("the flag", |frame| {
        frame.race.as_ref().unwrap().players[0].progress.status == CarStatus::Finished
    });
    game.interrupt();

    let mut game = open();
    game.choose("season-start-round", "race");
    assert!(desk.read("seasons.ron").contains("Ola Rund"));
    game.press("Escape");
    game.wait_for_screen("pause");
    game.choose("pause-retire", "pause");
    game.wait("the question", |frame| frame.focus.ends_with(".no"));
    game.focus("ask-retire.yes", "Right");
    game.choose("ask-retire.yes", "results");
    game.choose("continue", "season");

    // Presses that are left over from the results lose nothing, and clearing the standings asks first.
    game.choose("season-done", "championships");
    game.choose("championship:cup", "season");
    game.choose("season-new", "season");
    game.wait("the question", |frame| frame.focus == "ask-new-season.no");
    game.press("Return");
    game.wait("the answer", |frame| frame.focus == "season-new");
    game.interrupt();
    let rounds_run = || store::load::<Seasons>(&desk.path("seasons.ron")).unwrap().seasons["cup"].rounds_run();
    assert_eq!(rounds_run(), 2);

    let mut game = open();
    game.choose("season-new", "season");
    game.wait("the question", |frame| frame.focus == "ask-new-season.no");
    game.focus("ask-new-season.yes", "Right");
    game.press("Return");
    game.wait("the new season", |_| rounds_run() == 0);
}

#[test]
fn a_season_offers_a_difficulty_and_a_race_s_pace_is_kept() {
    let desk = Desk::new();
    desk.write("championships/cup.ron", CUP);
    let choices = "(track: Named(\"ring\"), laps: 1, robots: 3, recent_paces: [0.9])";
    desk.write("choices.ron", &format!("(format: \"race set-up\", version: 2, data: {choices})"));
    let mut game = desk.launch(&[]);
    game.choose("mode-championship", "championships");
    game.choose("championship:cup", "season");
    game.focus("season-difficulty", "Down");
    game.press("Left");
    game.wait("the level", |_| desk.read("seasons.ron").contains("Skill(-20.0)"));
    game.interrupt();

    let mut game = desk.launch(&[]);
    game.start("mode-quick-race");
    game.drive_until("the results", shows_results);
    game.wait("the pace", |_| {
        let paces = store::load::<Choices>(&desk.path("choices.ron")).unwrap().recent_paces;
        ron::from_str::<Vec<f64>>(&ron::to_string(&paces).unwrap()).unwrap().len() == 2
    });
}

#[test]
fn a_record_and_its_ghost_survive_quitting_at_once() {
    let desk = Desk::new();
    let mut game = desk.launch(&[]);
    game.start("mode-time-trial");
    game.drive_until("a lap", |frame| frame.race.as_ref().unwrap().players[0].progress.best_lap.is_some());
    game.interrupt();
    let records = store::load::<Records>(&desk.path("records.ron")).unwrap();
    let (key, record) = records.all().next().unwrap();
    let ghost =
        store::load::<twincam::internals::replay::Ghost>(&desk.path(&format!("ghosts/{}.ghost", key.file_stem())))
            .unwrap();
    assert_eq!((key.track.as_str(), ghost.lap_s), ("Ring", record.time_s));
}

#[test]
fn a_saved_race_resumes_where_it_was_even_if_its_track_is_gone() {
    let desk = Desk::new();
    let mut game = desk.launch(&[]);
    game.start("mode-quick-race");
    game.hold("Up");
    game.wait_for_race("the car to move", |race| race.players[0].motion.speed_mps() > 5.0);
    game.release("Up");
    game.press("Escape");
    game.wait_for_screen("pause");
    game.choose("pause-save", "pause");
    game.focus("pause-resume", "Up");
    let saved = game.wait_for_race("a frame", |_| true);
    game.interrupt();

    std::fs::remove_file(desk.path("tracks/ring.ron")).unwrap();
    let mut game = desk.launch(&[]);
    game.choose("replays", "replays");
    assert_eq!(game.frame.focus, row_of_the_save(&desk));
    game.choose(&row_of_the_save(&desk), "pause");
    let resumed = game.wait_for_race("a frame", |_| true);
    assert_eq!((resumed.tick, resumed.players[0].progress), (saved.tick, saved.players[0].progress));
}

#[test]
fn a_race_is_called_saved_only_once_it_is_and_the_command_line_carries_it_on() {
    let desk = Desk::new();
    desk.write("saves", "a file where the folder should be");
    let mut game = desk.launch(&["race", "--track", "ring", "--robots", "1", "--laps", "1", "--autopilot"]);
    game.wait_for_race("the car to move", |race| race.players[0].motion.speed_mps() > 5.0);
    game.press("Escape");
    game.wait_for_screen("pause");
    game.choose("pause-save", "pause");
    let says_saved = |frame: &Frame| frame.toasts.iter().any(|id| id == "race-saved");
    game.wait("the failure", |frame| {
        assert!(!says_saved(frame));
        frame.toasts.iter().any(|id| id == "cannot-save") && desk.read("stderr").contains("saves")
    });
    std::fs::remove_file(desk.path("saves")).unwrap();
    game.press("Return");
    game.wait("the save", says_saved);
    let saved_tick = game.wait_for_race("a frame", |_| true).tick;
    let save = list_saves(&desk.path("")).remove(0).path;
    game.interrupt();

    let resume = ["race", "--resume", save.to_str().unwrap()];
    let mut game = desk.launch(&resume);
    game.wait_for_screen("pause");
    assert_eq!(game.wait_for_race("a frame", |_| true).tick, saved_tick);
    game.interrupt();
    let mut game = desk.launch(&[&resume[..], &["--autopilot", "--speed", "8"]].concat());
    game.wait("the results", shows_results);
    assert_eq!(desk.command(&resume).args(["--laps", "5"]).output().unwrap().status.code(), Some(2));
}

#[test]
fn a_race_that_was_saved_on_autopilot_is_the_player_s_again_when_resumed() {
    let desk = Desk::new();
    let mut game = desk.launch(&["race", "--track", "ring", "--robots", "0", "--autopilot"]);
    game.wait_for_race("the car to move", |race| {
        race.players[0].controls.throttle > 0.0 && race.phase == Phase::Racing
    });
    game.press("Escape");
    game.wait_for_screen("pause");
    game.choose("pause-save", "pause");
    game.focus("pause-resume", "Up");
    game.interrupt();

    let mut game = desk.launch(&[]);
    game.choose("replays", "replays");
    game.choose(&row_of_the_save(&desk), "pause");
    game.choose("pause-resume", "race");
    game.hold("space");
    game.wait_for_race("the handbrake", |race| race.players[0].controls.handbrake);
}

#[test]
fn a_remembered_car_that_is_gone_gets_a_message_and_a_stand_in() {
    let desk = Desk::new();
    desk.write("choices.ron", &desk.read("choices.ron").replace("laps: 1", "car: \"scrapped\""));
    let mut game = desk.launch(&[]);
    game.choose("mode-quick-race", "set-up");
    game.wait("the message", |frame| frame.toasts.iter().any(|id| id == "stand-in"));
    game.choose("setup-start", "briefing");
    assert!(desk.read("stderr").contains("scrapped"));
}

#[test]
fn saving_a_track_reloads_the_practice_and_breaking_it_does_not() {
    let desk = Desk::new();
    let mut game = desk.launch(&[]);
    game.start("mode-practice");
    desk.write("tracks/ring.ron", &RING.replace("width_m", "widht_m"));
    game.wait("the error", |frame| frame.toasts.iter().any(|id| id == "ron-unknown-field"));
    assert!(desk.read("stderr").contains("ring.ron:1:"));
    assert_eq!(game.frame.screen, "race");
    desk.write("tracks/ring.ron", &RING.replace("Ring", "Wider ring").replace("12", "16"));
    game.wait_for_race("the new track", |race| race.track == "Wider ring");

    // The second of two saves arrives while the first is loading.
    desk.write("tracks/ring.ron", &RING.replace("Ring", "First"));
    game.wait_for_screen("loading");
    desk.write("tracks/ring.ron", &RING.replace("Ring", "Second"));
    game.wait_for_race("the second save", |race| race.track == "Second");
}

#[test]
fn a_circuit_imported_in_the_workshop_can_be_raced() {
    let desk = Desk::new();
    let angles = (0..60).map(|step| f64::from(step) * std::f64::consts::TAU / 60.0);
    desk.write(
        "My Oval.CSV",
        &angles.map(|at| format!("{},{}\n", 150.0 * at.cos(), 90.0 * at.sin())).collect::<String>(),
    );
    let mut game = desk.launch(&[]);
    game.choose("workshop", "workshop");
    game.choose("workshop-import", "import");
    game.choose("file:My Oval.CSV", "import-preview");
    game.choose("preview-keep", "workshop");
    game.wait("the import", |_| desk.path("tracks/My Oval.ron").exists());
    game.press("Escape");
    game.wait_for_screen("title");
    game.choose("mode-practice", "set-up");
    game.choose("setup-track", "tracks");
    game.focus("track:My Oval", "Up");
    game.choose("track:My Oval", "set-up");
    game.focus("setup-start", "Up");
    game.choose("setup-start", "briefing");
    assert_eq!(game.wait_for_race("the track", |_| true).track, "My Oval");
}

#[test]
fn an_import_s_preview_picks_the_loop_its_direction_and_its_start() {
    let desk = Desk::new();
    let path = |name: &str, east_deg: f64, radius_deg: f64| {
        let angles = (0..=40).map(|step| f64::from(step % 40) * std::f64::consts::TAU / 40.0);
        let places = angles.map(|at| format!("{},{} ", east_deg + radius_deg * at.cos(), 1.0 + radius_deg * at.sin()));
        let places: String = places.collect();
        format!(
            "<Placemark><name>{name}</name><LineString><coordinates>{places}</coordinates></LineString></Placemark>"
        )
    };
    desk.write("rings.kml", &format!("<kml>{}{}</kml>", path("Small", 10.0, 0.001), path("Large", 10.01, 0.002)));
    let mut game = desk.launch(&[]);
    game.choose("workshop", "workshop");
    game.choose("workshop-import", "import");
    game.choose("file:rings.kml", "import-preview");
    game.choose("candidate:2", "import-preview");
    for (control, key) in [("preview-direction", "Up"), ("preview-start", "Down")] {
        game.focus(control, key);
        game.press("Right");
    }
    game.focus("preview-keep", "Up");
    assert!(!desk.path("tracks/rings.ron").exists());
    game.choose("preview-keep", "workshop");

    let spec = TrackSpec::from_source(&Source::new("rings", desk.read("tracks/rings.ron"))).unwrap();
    let track = Track::build(&spec, false).unwrap();
    assert_eq!(spec.name, "Small");
    assert!(track.sections[0].curvature_per_m < 0.0, "it was drawn anticlockwise");
    assert!((track.position_at(0.0, 0.0).y + 10.0).abs() < 1.0, "the start moves 10 m clockwise from due east");
}

#[test]
fn a_weekend_goes_from_qualifying_to_a_race_on_the_grid_that_it_set() {
    let desk = Desk::new();
    desk.write("choices.ron", &desk.read("choices.ron").replace("laps: 1", "qualifying_laps: 1, start: Pole"));
    let mut game = desk.launch(&[]);
    game.start("mode-weekend");
    game.press("Escape");
    game.wait_for_screen("pause");
    game.choose("pause-end-session", "results");
    game.choose("results-to-the-race", "loading");
    game.wait_for_green();
    assert_eq!(game.wait_for_race("the grid", |_| true).players[0].progress.position, 3);
}

#[test]
fn a_player_on_keys_can_win_the_first_race() {
    let desk = Desk::new();
    std::fs::remove_file(desk.path("choices.ron")).unwrap();
    let mut game = desk.launch(&[]);
    game.choose("mode-quick-race", "set-up");
    game.choose("setup-start", "briefing");
    game.choose("briefing-start", "race");
    game.press("Escape");
    game.wait_for_screen("pause");
    game.choose("pause-save", "pause");
    game.focus("pause-resume", "Up");
    game.interrupt();

    let save = list_saves(&desk.path("")).remove(0).path;
    let mut setup = store::load::<SavedRace>(&save).unwrap().setup().clone();
    assert_eq!(setup.entrants.len(), 20);
    // The menus draw these afresh for each race.
    setup.entrants.iter_mut().for_each(|entrant| entrant.character.temperament = Temperament::Steady);
    let race = Race::new(PreparedRace::prepare(RaceSetup { seed: 1, ..setup }).unwrap());
    let outcome = crate::key_driver::drive(race);
    assert_eq!(outcome.position, 1, "{outcome:?}");
}

#[test]
fn a_change_in_the_garage_reaches_the_car_after_a_restart() {
    let desk = Desk::new();
    let mut game = desk.launch(&[]);
    game.choose("mode-practice", "set-up");
    game.choose("garage", "garage");
    game.focus("garage-brake-bias", "Down");
    game.press("Left");
    game.wait("the save", |_| desk.read("setups.ron").contains("brake_bias: -0.01"));
    game.interrupt();

    let mut game = desk.launch(&[]);
    game.start("mode-practice");
    assert_eq!(game.wait_for_race("the car", |_| true).players[0].setup.brake_bias, -0.01);
}
