//! A career in the window: its ceremonies, "Continue", and being killed at any moment. And the replay's tools.

use twincam::internals::game::{Achievements, Medal};
use twincam::internals::sim::situation::Phase;
use twincam::internals::store;

use super::harness::{Desk, Game};

/// It stands in for the shipped one. Its rivals are slow, and in a field of three everyone wins a trophy.
const CAREER: &str = r#"Career(name: "Rings", rivals: [(name: "Ola Rund"), (name: "Pia Rett")], tiers: [
    (name: "Only", car: "gt", skill: -100, damage: false, rivals: ["Ola Rund", "Pia Rett"], events: [
        (name: "One", rounds: [(track: "ring", laps: 1)],
            livery: (name: "Prize", body_rgb: (1, 2, 3), accent_rgb: (4, 5, 6), pattern: Arrow)),
        (name: "Two", rounds: [(track: "ring", laps: 1), (track: "ring", laps: 1)]),
    ]),
])"#;

fn stored(desk: &Desk) -> Achievements {
    store::load(&desk.path("achievements.ron")).unwrap()
}

fn race_to_the_results(game: &mut Game) {
    game.wait_for_green();
    game.drive_until("the results", |frame| frame.screen == "results");
}

#[test]
fn a_career_that_is_killed_at_any_moment_loses_at_most_the_race_under_way() {
    let desk = Desk::new();
    desk.write("careers/twincam.ron", CAREER);
    let mut game = desk.launch(&[]);
    game.choose("mode-career", "career");
    game.choose("event:One", "loading");
    race_to_the_results(&mut game);
    game.wait("the trophy to be kept", |_| desk.read("achievements.ron").contains("Prize"));
    game.kill();
    let after_one = stored(&desk);
    assert!(after_one.career("twincam").result("One").trophy >= Some(Medal::Bronze));

    let continue_to_round = || {
        let mut game = desk.launch(&[]);
        game.wait("Continue", |frame| frame.focus == "title-continue");
        game.choose("title-continue", "career");
        game.wait("the next event", |frame| frame.focus == "event:Two");
        game.choose("event:Two", "season");
        game.choose("season-start-round", "loading");
        game
    };
    continue_to_round().kill();
    let mut game = continue_to_round();
    game.wait_for_race("the race", |race| race.phase == Phase::Racing);
    game.kill();
    assert_eq!(stored(&desk), after_one);

    // On the very frame of the results, while the file may be half written.
    let mut game = continue_to_round();
    race_to_the_results(&mut game);
    game.kill();
    let after_two = stored(&desk);
    assert_eq!(after_two.liveries, after_one.liveries);
    assert_eq!(after_two.career("twincam").results, after_one.career("twincam").results);
    assert!(after_two.career("twincam").seasons.get("Two").is_none_or(|season| season.rounds_run() == 1));
}

#[test]
fn a_race_has_an_introduction_that_a_key_skips_and_its_replay_has_highlights_and_takes_a_photo() {
    let desk = Desk::new();
    desk.write("settings.ron", &desk.read("settings.ron").replace("ceremonies: false", "ceremonies: true"));
    let mut game = desk.launch(&[]);
    game.choose("mode-quick-race", "set-up");
    game.choose("setup-start", "introduction");
    assert!(game.frame.race.as_ref().is_some_and(|race| matches!(race.phase, Phase::Lights(0))));
    game.press("b");
    game.wait_for_screen("briefing");
    race_to_the_results(&mut game);
    game.focus("results-watch", "Right");
    game.press("Return");
    game.wait_for_screen("replay");
    game.choose("replay-highlights", "highlights");
    game.press("Escape");
    game.wait_for_screen("replay");
    game.choose("replay-photo", "photo");
    game.press("Return");
    game.wait("the photo", |frame| frame.toasts.iter().any(|toast| toast == "photo-saved"));
    let photo = desk.path("photos").read_dir().unwrap().next().unwrap().unwrap().path();
    assert_eq!(image::image_dimensions(photo).unwrap(), (400, 300));
    assert!(game.interrupt().status.success());
}

#[test]
fn a_race_resumes_after_a_count_and_is_left_with_no_question_once_it_is_saved() {
    let desk = Desk::new();
    desk.write("settings.ron", &desk.read("settings.ron").replace("ceremonies: false", "ceremonies: true"));
    let mut game = desk.launch(&["race", "--track", "ring", "--robots", "0"]);
    game.wait_for_race("the race", |race| race.phase == Phase::Racing);
    game.press("Escape");
    game.wait_for_screen("pause");
    game.choose("pause-resume", "countdown");
    game.wait_for_screen("race");
    game.press("Escape");
    game.wait_for_screen("pause");
    game.choose("pause-save", "pause");
    game.wait("the save", |frame| frame.toasts.iter().any(|toast| toast == "race-saved"));
    game.focus("pause-leave-race", "Down");
    game.press("Return");
    assert!(game.wait_for_exit().0.status.success());
}
