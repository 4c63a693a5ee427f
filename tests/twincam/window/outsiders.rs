//! An SCR client and a dashboard, beside a player.

use std::net::UdpSocket;
use std::time::Duration;

use forza_dataout_parse::dash_parser::{Datagram, parse};

use super::harness::Desk;
use crate::scr::client::{Client, FLAGS};

#[test]
fn the_race_waits_for_a_client_which_restarts_it_and_then_finishes() {
    let desk = Desk::new();
    let race = ["race", "--track", "ring", "--robots", "1", "--laps", "1", "--autopilot", "--speed", "8", "--scr", "1"];
    let mut game = desk.launch(&[&race[..], &FLAGS].concat());
    game.wait("the notice", |_| desk.read("stderr").ends_with('\n') && desk.read("stderr").contains("127.0.0.1"));
    game.wait_for_frames(3);
    let waiting = game.wait_for_race("the grid", |_| true);
    game.wait_for_frames(5);
    let later = game.wait_for_race("the grid", |_| true);
    assert_eq!((later.tick, later.players.len()), (waiting.tick, 1));

    let client = Client::greet(desk.read("stderr").lines().find(|line| line.contains("127.0.0.1")).unwrap());
    client.drive_until(|sensors| sensors.one("distRaced") > 20.0).unwrap();
    client.send("(meta 1)");
    assert_eq!(client.receive().unwrap_err(), "***restart***");
    client.greet_again();
    let grid = client.drive_until(|sensors| sensors.one("curLapTime") < 0.0).unwrap();
    client.send(grid.answer());
    let flag = client.drive_until(|sensors| sensors.one("lastLapTime") > 0.0).unwrap();
    client.send(flag.answer());
    assert_eq!(client.receive().unwrap_err(), "***shutdown***");
    game.wait_for_screen("results");
}

#[test]
fn a_dashboard_hears_of_the_player_s_car_until_the_race_is_paused() {
    let desk = Desk::new();
    let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
    socket.set_read_timeout(Some(Duration::from_secs(120))).unwrap();
    let telemetry = format!("(telemetry: (enabled: true, address: \"{}\"), ", socket.local_addr().unwrap());
    desk.write("settings.ron", &desk.read("settings.ron").replacen('(', &telemetry, 1));
    let first_that = |holds: &dyn Fn(&Datagram) -> bool| {
        let packets = std::iter::repeat_with(|| {
            let mut buffer = [0; 400];
            assert_eq!(socket.recv(&mut buffer).unwrap(), 331);
            parse(&buffer)
        });
        packets.take(60 * 120).find(holds).unwrap()
    };
    let mut game = desk.launch(&["race", "--track", "ring", "--robots", "0", "--laps", "99", "--autopilot"]);
    // The ring turns left.
    let cornering = first_that(&|packet| packet.speed > 18.0 && packet.acceleration_x < -5.0);
    assert!(cornering.gear > 0 && cornering.current_engine_rpm > cornering.engine_idle_rpm);
    assert!(cornering.angular_velocity_y < 0.0 && cornering.velocity_z > 17.0);
    game.press("Escape");
    game.wait_for_screen("pause");
    assert_eq!(first_that(&|packet| packet.is_race_on == 0).speed, 0.0);
}
