//! Two windows, each with its own display and user's folder, play each other on loopback.

use twincam::internals::net::{Lobby, Robots};
use twincam::internals::sim::situation::{CarStatus, Phase};

use super::harness::{Desk, Game, StuckWatch};

const PASSWORD: &str = "Pit lane!";

fn type_in(desk: &Desk, text: &str) {
    desk.xdotool(&["type", "--", text]);
}

fn wait_for_lobby(game: &mut Game, what: &str, holds: impl Fn(&Lobby) -> bool) {
    game.wait(what, |frame| frame.online.as_ref().and_then(|visit| visit.lobby.as_ref()).is_some_and(&holds));
}

fn wait_to_hear(game: &mut Game, line: [&str; 2]) {
    game.wait(line[1], |frame| frame.online.as_ref().is_some_and(|visit| visit.said.iter().any(|said| *said == line)));
}

fn wait_for_ending(game: &mut Game, id: &str, focus: &str) {
    game.wait(id, |frame| {
        frame.focus == focus && frame.online.as_ref().and_then(|it| it.ending.as_deref()) == Some(id)
    });
}

fn go_online<'a>(desk: &'a Desk, name: &str) -> Game<'a> {
    let mut game = desk.launch(&[]);
    game.choose("mode-online", "online");
    game.focus("online-name", "Down");
    type_in(desk, name);
    // Letters go to whichever field has the focus when their frame comes.
    game.wait("the name to be remembered", |_| desk.read("online.ron").contains(&format!("{name:?}")));
    game
}

/// Gives the invite, once it has been through the clipboard and the chat.
fn open_lobby(host: &mut Game, desk: &Desk) -> String {
    host.focus("online-host", "Up");
    host.choose("online-host", "host");
    host.focus("host-password", "Down");
    type_in(desk, PASSWORD);
    host.wait_for_frames(2);
    host.focus("host-start", "Up");
    host.choose("host-start", "lobby");
    host.choose("invite-copy", "lobby");
    host.wait("the copy", |frame| frame.toasts.iter().any(|toast| toast == "invite-copied"));
    let invite = host.frame.online.clone().unwrap().invite.unwrap();
    type_in(desk, "at ");
    host.wait("the chat to take the keys", |frame| frame.focus == "chat-write");
    host.press("ctrl+v");
    // While X11's clipboard is being read, other keys are lost.
    host.wait_for_frames(2);
    host.press("Return");
    wait_to_hear(host, ["Ada", &format!("at {invite}")]);
    invite
}

/// From the chat. The robots go, so that nothing but the two windows decides the race.
fn race_without_robots(host: &mut Game) {
    host.press("Left");
    host.wait("the focus to leave the chat", |frame| frame.focus != "chat-write");
    host.press("Tab");
    host.wait_for_frames(2);
    host.focus("setup-robots", "Down");
    for _ in 0..4 {
        host.press("Left");
        host.wait_for_frames(2);
    }
    wait_for_lobby(host, "no robots", |lobby| lobby.plan.robots == Robots::FillTo(0));
}

fn drive_to_the_flag(mut games: [(&mut Game, &Desk); 2]) {
    games.iter().for_each(|(game, _)| game.hold("Up"));
    let mut watches = [StuckWatch::default(), StuckWatch::default()];
    let [(host, host_desk), (guest, guest_desk)] = &mut games;
    host.wait("the results", |frame| {
        guest.catch_up();
        watches[0].free_if_stuck(host_desk, frame);
        watches[1].free_if_stuck(guest_desk, &guest.frame);
        frame.screen == "results"
    });
    guest.wait_for_screen("results");
    games.iter().for_each(|(game, _)| game.release("Up"));
}

/// Gives what `replay --verify` says of the one replay in the folder.
fn verify_replay(desk: &Desk) -> String {
    let files = desk.path("replays/recent").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let replays: Vec<_> = files.filter(|path| path.extension().is_some_and(|it| it == "replay")).collect();
    assert_eq!(replays.len(), 1, "{replays:?}");
    let output = desk.command(&["replay", replays[0].to_str().unwrap(), "--verify"]).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn two_windows_host_join_chat_and_race_on_a_track_that_only_the_host_has() {
    let [host_desk, guest_desk] = [Desk::new(), Desk::new()];
    std::fs::remove_file(guest_desk.path("tracks/ring.ron")).unwrap();
    let mut host = go_online(&host_desk, "Ada");
    let invite = open_lobby(&mut host, &host_desk);
    race_without_robots(&mut host);

    let mut guest = go_online(&guest_desk, "Bo {$name}");
    guest.focus("online-address", "Down");
    type_in(&guest_desk, &invite);
    guest.press("Return");
    wait_for_ending(&mut guest, "net-needs-password", "door-password");
    type_in(&guest_desk, PASSWORD);
    guest.press("Return");
    guest.wait_for_screen("lobby");
    for game in [&mut guest, &mut host] {
        game.wait_for_frames(2);
        game.focus("lobby-ready", "Up");
        game.press("Return");
        game.wait("the ready mark", |frame| frame.focus != "lobby-ready");
    }
    for game in [&mut guest, &mut host] {
        assert_eq!(game.wait_for_race("the green light", |race| race.phase == Phase::Racing).track, "Ring");
    }

    // W is an accelerator, P would open the menu, and = would speed time up.
    guest.press("Return");
    guest.wait("the chat", |frame| frame.focus == "chat-write-racing");
    type_in(&guest_desk, "wwwwwwww p =");
    guest.press("Return");
    guest.wait("the chat to close", |frame| {
        assert_eq!((frame.screen.as_str(), frame.race.as_ref().unwrap().players[0].controls.throttle), ("race", 0.0));
        frame.focus.is_empty()
    });
    wait_to_hear(&mut host, ["Bo {$name}", "wwwwwwww p ="]);

    ["equal", "F5", "Escape"].into_iter().for_each(|key| host.press(key));
    host.wait_for_screen("pause");
    let opened_at = host.frame.race.as_ref().unwrap().tick;
    let race = host.wait_for_race("the race to go on under the menu", |race| race.tick > opened_at + 100);
    assert_eq!((race.paused, race.speed, race.phase), (false, 1.0, Phase::Racing));
    host.choose("pause-resume", "race");

    drive_to_the_flag([(&mut host, &host_desk), (&mut guest, &guest_desk)]);
    let places = [&host, &guest].map(|game| game.frame.race.as_ref().unwrap().players[0].progress);
    assert_eq!(places.each_ref().map(|progress| progress.status), [CarStatus::Finished; 2]);
    assert_eq!(places[0].position + places[1].position, 3);
    guest.choose("continue", "lobby");
    wait_for_lobby(&mut guest, "the points", |lobby| lobby.standings.len() == 2);

    assert!(host.interrupt().status.success());
    wait_for_ending(&mut guest, "net-host-quit", "continue");
    assert!(guest.interrupt().status.success());
    assert_eq!(guest_desk.path("tracks").read_dir().unwrap().count(), 0);
    assert_eq!(verify_replay(&host_desk), verify_replay(&guest_desk));
}
