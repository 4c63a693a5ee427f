//! Tours the game in each language, at the narrowest shape that it lays out for, and finds text that doesn't fit.

use twincam::internals::game::Mode;

use super::harness::{Desk, Game, SETTINGS};
use super::words::says;

/// The game keeps no more than this many presses waiting.
const PRESSES_AT_ONCE: usize = 6;
const SETTINGS_TABS: usize = 7;

fn desk_in(language: &str) -> Desk {
    let desk = Desk::new();
    let settings = SETTINGS.replace("(400, 300)", "(290, 200)").replace("max_fps: 12", "max_fps: 60");
    desk.write("settings.ron", &settings.replacen('(', &format!("(language: {language:?}, "), 1));
    desk
}

fn press(game: &mut Game, desk: &Desk, key: &str, times: usize) {
    for presses in vec![key; times].chunks(PRESSES_AT_ONCE) {
        desk.xdotool(&[&["key", "--delay", "0"], presses].concat());
        game.wait_for_frames(presses.len() + 1);
    }
}

/// Gives the focus to so many rows of each tab, which shows their help.
fn read(game: &mut Game, desk: &Desk, tabs: usize, rows: usize) {
    for _ in 0..tabs {
        press(game, desk, "Down", rows);
        press(game, desk, "Tab", usize::from(tabs > 1));
    }
}

fn leave(game: &mut Game, screen: &str) {
    game.press("Escape");
    game.wait_for_screen(screen);
}

fn tour_menus(game: &mut Game, desk: &Desk) {
    let pages = [
        ("mode-career", "career", 5, 10),
        ("mode-school", "school", 1, 10),
        ("mode-daily", "daily", 1, 3),
        ("mode-online", "online", 1, 5),
        ("profile", "profile", 2, 9),
        ("records", "records", 2, 1),
        ("replays", "replays", 1, 1),
        ("workshop", "workshop", 1, 5),
        ("settings", "settings", SETTINGS_TABS, 12),
    ];
    for (widget, screen, tabs, rows) in pages {
        game.choose(widget, screen);
        read(game, desk, tabs, rows);
        leave(game, "title");
    }
    for widget in ["mode-championship", "mode-rally"] {
        game.choose(widget, "championships");
        read(game, desk, 1, 3);
        leave(game, "modes");
    }
    for mode in Mode::IN_MENU {
        game.choose(mode.title().id(), "set-up");
        let tabs = if mode == Mode::Weekend { 3 } else { 1 };
        read(game, desk, tabs, 4 * tabs);
        leave(game, "modes");
    }
    leave(game, "title");
}

fn tour_race(game: &mut Game, desk: &Desk) {
    game.start("mode-quick-race");
    press(game, desk, "Tab", 1);
    press(game, desk, "Down", 4);
    press(game, desk, "Tab", 1);
    leave(game, "pause");
    read(game, desk, 1, 7);
    leave(game, "race");
    game.drive_until("the results", |frame| frame.screen == "results");
    game.wait("the page to take presses", |frame| !frame.focus.is_empty());
    read(game, desk, 3, 1);
    game.focus("results-watch", "Right");
    game.choose("results-watch", "replay");
    read(game, desk, 1, 3);
}

fn tour(language: &str) {
    let desk = desk_in(language);
    let mut game = desk.launch(&[]);
    tour_menus(&mut game, &desk);
    tour_race(&mut game, &desk);
    let mut spoilt = std::mem::take(&mut game.spoilt);
    game.kill();
    assert!(!desk.read("stderr").contains("warning"), "{}", desk.read("stderr"));
    for editor in [&["edit", "thimble"][..], &["edit", "--car", "gt"]] {
        let mut game = desk.launch(editor);
        read(&mut game, &desk, 4, 6);
        spoilt.append(&mut game.spoilt);
    }
    assert!(spoilt.is_empty(), "these don't fit in {language}: {spoilt:?}");
}

macro_rules! tours {
    ($($test:ident: $code:literal),+) => {
        $(#[test] fn $test() { tour($code) })+

        #[test]
        fn every_shipped_language_is_toured() {
            assert_eq!([$($code),+], twincam::internals::language::SHIPPED.map(|(code, _)| code));
        }
    };
}
tours!(english: "en", german: "de", spanish: "es", french: "fr", portuguese: "pt-BR", russian: "ru", japanese: "ja", chinese: "zh-CN");

#[test]
fn a_player_s_own_language_is_spoken_and_its_overflows_and_boxes_are_found() {
    let desk = desk_in("it");
    let long = "Una carriera lunghissima, che non finisce proprio mai e poi mai";
    desk.write(
        "languages/it.ftl",
        &format!("mode-career = {long}\nquit = \u{10fffd}\nprofile = 山田 سلام 🏁\nbroken\n"),
    );
    let mut game = desk.launch(&[]);
    game.wait_for_frames(1);
    assert_eq!(game.spoilt.iter().map(|(_, text)| text.as_str()).collect::<Vec<_>>(), [long, "\u{10fffd}"]);
    assert!(desk.read("stderr").contains("it.ftl:4:") && says(&desk.read("stderr"), "language-bad-message", &[]));
}

#[test]
fn the_system_s_language_is_followed_until_settings_names_another() {
    let refusal = |desk: &Desk| {
        let race = ["race", "--track", "ring", "--robots", "900"];
        String::from_utf8(desk.command(&race).env("LANGUAGE", "ru_RU.UTF-8").output().unwrap().stderr).unwrap()
    };
    assert!(refusal(&Desk::new()).contains(|letter| ('а'..='я').contains(&letter)));
    assert!(says(&refusal(&desk_in("en")), "loading-failed", &[("track", "Ring")]));
}
