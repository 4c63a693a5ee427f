//! Whole modes, from the title screen to their results and what they keep.

use twincam::internals::replay::SavedRace;
use twincam::internals::sim::race::{PreparedRace, Race, RaceSetup};
use twincam::internals::sim::robot::Temperament;
use twincam::internals::sim::situation::{CarStatus, Phase};
use twincam::internals::store;

use super::harness::{Desk, Frame, RING};

const CUP: &str = r#"(name: "Ring Cup", skill: 0, damage: false, penalties: false, rivals: [(name: "Ola Rund")],
    rounds: [(track: "ring", laps: 1), (track: "ring", laps: 1, reverse: true)])"#;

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

    game.focus("Watch the replay", "Right");
    game.choose("Watch the replay", "replay");
    game.press("Escape");
    game.wait_for_screen("results");
    game.focus("Continue", "Left");
    game.choose("Continue", "set-up");
    assert!(game.interrupt().status.success());
    assert_eq!(desk.path("replays/recent").read_dir().unwrap().count(), 1);
}

#[test]
fn a_championship_round_counts_from_the_flag_and_the_season_resumes_after_a_restart() {
    let desk = Desk::new();
    desk.write("championships/cup.ron", CUP);
    let open = || {
        let mut game = desk.launch(&[]);
        game.choose("Championship", "championships");
        game.choose("Ring Cup", "season");
        game
    };
    let mut game = open();
    game.choose("Start round 1", "loading");
    game.wait_for_green();
    game.drive_until("the flag", |frame| {
        frame.race.as_ref().unwrap().players[0].progress.status == CarStatus::Finished
    });
    game.interrupt();

    let mut game = open();
    assert_eq!(game.frame.focus, "Start round 2");
    game.choose("Start round 2", "race");
    assert!(desk.read("seasons.ron").contains("Ola Rund"));
    game.press("Escape");
    game.wait_for_screen("pause");
    game.choose("Retire", "pause");
    game.wait("the question", |frame| frame.focus == "Stay");
    game.focus("Retire", "Right");
    game.choose("Retire", "results");
    game.choose("Continue", "season");
    assert_eq!(game.frame.focus, "New season");
}

#[test]
fn a_record_and_its_ghost_survive_quitting_at_once() {
    let desk = Desk::new();
    let mut game = desk.launch(&[]);
    game.start("Time trial");
    game.drive_until("a lap", |frame| frame.race.as_ref().unwrap().players[0].progress.best_lap.is_some());
    game.interrupt();
    let records = store::load::<twincam::internals::store::Records>(&desk.path("records.ron")).unwrap();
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
    game.start("Quick race");
    game.hold("Up");
    game.wait_for_race("the car to move", |race| race.players[0].motion.speed_mps() > 5.0);
    game.release("Up");
    game.press("Escape");
    game.wait_for_screen("pause");
    game.choose("Save for later", "pause");
    game.focus("Resume", "Up");
    let saved = game.wait_for_race("a frame", |_| true);
    game.interrupt();

    std::fs::remove_file(desk.path("tracks/ring.ron")).unwrap();
    let mut game = desk.launch(&[]);
    game.choose("Replays and saves", "replays");
    assert_eq!(game.frame.focus, "Quick race at Ring, lap 1");
    game.choose("Quick race at Ring, lap 1", "pause");
    let resumed = game.wait_for_race("a frame", |_| true);
    assert_eq!((resumed.tick, resumed.players[0].progress), (saved.tick, saved.players[0].progress));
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
    game.choose("Save for later", "pause");
    game.focus("Resume", "Up");
    game.interrupt();

    let mut game = desk.launch(&[]);
    game.choose("Replays and saves", "replays");
    game.choose("Quick race at Ring, lap 1", "pause");
    game.choose("Resume", "race");
    game.hold("space");
    game.wait_for_race("the handbrake", |race| race.players[0].controls.handbrake);
}

#[test]
fn a_remembered_car_that_is_gone_gets_a_message_and_a_stand_in() {
    let desk = Desk::new();
    desk.write("choices.ron", &desk.read("choices.ron").replace("laps: 1", "car: \"scrapped\""));
    let mut game = desk.launch(&[]);
    game.choose("Quick race", "set-up");
    game.choose("Start", "briefing");
    assert!(desk.read("stderr").contains("\"scrapped\" is missing or broken"));
}

#[test]
fn saving_a_track_reloads_the_practice_and_breaking_it_does_not() {
    let desk = Desk::new();
    let mut game = desk.launch(&[]);
    game.start("Practice");
    desk.write("tracks/ring.ron", &RING.replace("width_m", "widht_m"));
    game.wait("the error", |_| desk.read("stderr").contains("ring.ron:1:"));
    assert_eq!(game.frame.screen, "race");
    desk.write("tracks/ring.ron", &RING.replace("Ring", "Wider ring").replace("12", "16"));
    game.wait_for_race("the new track", |race| race.track == "Wider ring");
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
    game.choose("Workshop", "workshop");
    game.choose("Import a file", "import");
    game.choose("My Oval.CSV", "workshop");
    game.wait("the import", |_| desk.path("tracks/My Oval.ron").exists());
    game.press("Escape");
    game.wait_for_screen("title");
    game.choose("Practice", "set-up");
    game.choose("Track", "tracks");
    game.focus("My Oval", "Up");
    game.choose("My Oval", "set-up");
    game.focus("Start", "Up");
    game.choose("Start", "briefing");
    assert_eq!(game.wait_for_race("the track", |_| true).track, "My Oval");
}

#[test]
fn a_weekend_goes_from_qualifying_to_a_race_on_the_grid_that_it_set() {
    let desk = Desk::new();
    desk.write("choices.ron", &desk.read("choices.ron").replace("laps: 1", "qualifying_laps: 1, start: Pole"));
    let mut game = desk.launch(&[]);
    game.start("Race weekend");
    game.press("Escape");
    game.wait_for_screen("pause");
    game.choose("End the session", "results");
    game.choose("To the race", "loading");
    game.wait_for_green();
    assert_eq!(game.wait_for_race("the grid", |_| true).players[0].progress.position, 3);
}

#[test]
fn a_player_on_keys_can_win_the_first_race() {
    let desk = Desk::new();
    std::fs::remove_file(desk.path("choices.ron")).unwrap();
    let mut game = desk.launch(&[]);
    game.choose("Quick race", "set-up");
    game.choose("Start", "briefing");
    game.choose("To the grid", "race");
    game.press("Escape");
    game.wait_for_screen("pause");
    game.choose("Save for later", "pause");
    game.focus("Resume", "Up");
    game.interrupt();

    let save = desk.path("saves").read_dir().unwrap().next().unwrap().unwrap().path();
    let mut setup = store::load::<SavedRace>(&save).unwrap().setup().clone();
    assert_eq!(setup.entrants.len(), 20);
    // The menus draw these afresh for each race.
    setup.entrants.iter_mut().for_each(|entrant| entrant.character.temperament = Temperament::Steady);
    let race = Race::new(PreparedRace::prepare(RaceSetup { seed: 1, ..setup }).unwrap());
    let outcome = crate::key_driver::drive(race);
    assert_eq!(outcome.position, 1, "{outcome:?}");
}
