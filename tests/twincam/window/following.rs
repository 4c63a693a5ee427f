//! What lets a player follow the race: looking back, the gaps and the feed.

use super::harness::Desk;

#[test]
fn each_player_looks_back_only_while_their_own_key_or_button_is_held() {
    let desk = Desk::new();
    let mut game = desk.launch(&[]);
    game.start("mode-split-screen");
    for (key, facing_back) in [("l", [true, false]), ("v", [false, true])] {
        game.hold(key);
        game.wait_for_race("a look back", |race| race.facing_back == facing_back);
        game.release(key);
        game.wait_for_race("the road ahead", |race| race.facing_back == [false, false]);
    }
    desk.set_pad("()");
    game.wait("the pad", |frame| frame.toasts.iter().any(|id| id == "controller-connected"));
    desk.set_pad("(buttons: [1])");
    game.wait_for_race("the pad's look back", |race| race.facing_back == [false, true]);
}

#[test]
fn a_player_in_mid_field_is_shown_the_cars_ahead_and_behind_and_told_of_a_pass() {
    let desk = Desk::new();
    // The player's robot is the quickest, and starts behind slow ones.
    let field = ["--robots", "6", "--spread", "40", "--grid", "slowest-first", "--skill", "100"];
    let mut game = desk.launch(&[&["race", "--track", "thimble", "--autopilot", "--speed", "2"], &field[..]].concat());
    game.wait_for_grid();
    assert_eq!(game.wait_for_race("the grid", |_| true).players[0].progress.position, 4);
    game.wait_for_race("both gaps", |race| matches!(race.rivals[0], [Some(ahead), Some(behind)] if ahead != behind));
    game.wait_for_race("a pass", |race| race.feed.iter().any(|id| id.starts_with("feed-passed")));
}
