//! Several players at one computer, and what "Continue" offers.

use super::rig::{Player, shipped};
use super::running::{drive_unaided, on_the_ring, player};
use crate::game::*;
use crate::sim::car::{Assists, CarSpec};
use crate::sim::race::Versions;
use crate::store::Settings;

fn add_profile(player: &mut Player, name: &str) -> ProfileId {
    let newcomer =
        Identity { name: name.into(), assists: Some(Assists::all(false)), ..player.profile.identities().newcomer() };
    let id = newcomer.id;
    player.profile.put_identity(newcomer);
    id
}

#[test]
fn each_split_screen_player_races_their_own_car_and_paint_and_keeps_their_own_records() {
    let mut player = player();
    let guest = add_profile(&mut player, "Bo");
    let mut request = on_the_ring(&player, Mode::SplitScreen);
    request.purpose.guests = vec![Some(guest)];
    request.seat_in(1, &shipped::<CarSpec>("hatch"));
    player.profile.fit_out(&mut request);
    let second = request.setup.entrants[request.local_cars[1]].clone();
    assert_eq!((second.name.as_str(), second.livery), ("Bo", player.profile.identities().get(guest).livery));
    let race = drive_unaided(&player, request);
    player.finish(race);

    let mut player = player.launch_again(Versions::CURRENT);
    let cars = |profile: &Profile| profile.records().all().map(|(key, _)| key.car.clone()).collect::<Vec<_>>();
    assert_eq!(cars(&player.profile), ["Corvane GT"]);
    player.profile.switch_to(guest);
    let player = player.launch_again(Versions::CURRENT);
    assert_eq!(cars(&player.profile), ["Pipit RS"]);
    let statistics = player.profile.statistics();
    assert_eq!((statistics.races, statistics.laps, statistics.favourite_car()), (1, 1, Some("Pipit RS")));
    assert_eq!(player.profile.assists(&Settings::default()), Assists::all(false));
}

#[test]
fn assists_from_a_flag_outlast_a_change_of_profile() {
    let mut player = Player::new();
    let other = add_profile(&mut player, "Bo");
    let settings = Settings { assists: Assists::all(true), ..Settings::default() };
    player.profile.give_way_to_assists();
    player.profile.switch_to(other);
    assert_eq!(player.profile.assists(&settings), settings.assists);
}

#[test]
fn a_saved_round_is_offered_by_its_championship_and_by_continue_until_it_has_been_raced() {
    let mut player = player();
    let cup = Series::Championship("cup".into());
    assert!(Next::of(&player.profile, &player.library).is_none());
    let (qualifying, _) = cup.next_round(&player.profile, &player.library, Assists::default(), 1).unwrap();
    let mut race = drive_unaided(&player, qualifying.race_after_qualifying(&[0, 1, 2]).unwrap());
    race.save(&player.profile).unwrap();
    player.profile.disk().flush();
    assert!(saved_round(&cup, &player.profile, &player.library).is_some());
    assert!(matches!(Next::of(&player.profile, &player.library), Some(Next::SavedRace(_))));
    let result = player.finish(race);
    assert!(result.replay.unwrap().0.to_string_lossy().contains("Ring, Championship, Corvane GT, "));
    assert!(saved_round(&cup, &player.profile, &player.library).is_none());
    assert!(Next::of(&player.profile, &player.library).is_none());
}

#[test]
fn a_file_name_keeps_an_apostrophe_and_nothing_that_a_file_system_refuses() {
    let safe = |name| crate::base::file_safe(name, 24);
    assert_eq!(
        ["Lovers' Knot", "../a:b*\\c\n?.", "Nürburg \"Süd\""].map(safe),
        ["Lovers' Knot", "a b c", "Nürburg Süd"]
    );
}
