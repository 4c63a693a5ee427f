//! Who gets in, who is sent away, and what they are told.

use super::network::{Network, SERVER, call, options};
use crate::net::client::{Call, ExpectedKey};
use crate::net::lobby::{Ending, MAX_SPECTATORS, Notice, Refusal, Release, Request};
use crate::net::server::{Record, Server, ServerOptions};
use crate::net::transport::Identity;
use crate::net::wire::ToServer;

const PASSWORD: &str = "sixty-one marmots";

fn locked() -> Network {
    Network::new(ServerOptions { password: Some(PASSWORD.into()), ..options() })
}

fn with_password(password: &str) -> Call {
    Call { password: Some(password.into()), ..call(&["Ada Lovelace"]) }
}

#[test]
fn a_password_is_asked_of_all_but_the_host() {
    let mut network = locked();
    assert_eq!(network.refusal(call(&["Ada"])), Ending::Refused(Refusal::NeedsPassword));
    assert_eq!(network.refusal(with_password("guess")), Ending::Refused(Refusal::WrongPassword));
    let false_host = Call { is_host: true, ..call(&["Host"]) };
    assert_eq!(network.refusal(false_host), Ending::Refused(Refusal::NeedsPassword));
    let guests = [network.join(with_password(PASSWORD)), network.host()];
    assert_eq!(guests.map(|guest| network.guests[guest].me().is_admin), [false, true]);
}

#[test]
fn guesses_are_slowed_however_many_come_at_once_and_only_for_their_address() {
    let mut network = locked();
    for _ in 0..20 {
        // One home has all of a /64.
        for _ in 0..2 {
            network.dial_from(&format!("2001:db8::{}", network.guests.len()), with_password("guess"));
        }
        network.run(1.0);
    }
    let endings = || network.guests.iter().filter_map(|guest| guest.ending.clone());
    let judged = endings().filter(|ending| *ending == Ending::Refused(Refusal::WrongPassword)).count();
    assert_eq!(judged, 7, "at 0, 1, 3, 7, 11, 15 and 19 s");
    assert!(endings().any(|ending| matches!(ending, Ending::Refused(Refusal::TooManyTries { wait_s: 1..=5 }))));
    let neighbour = network.dial_from("2001:db8:0:1::1", with_password(PASSWORD));
    network.within(0.2, |network| network.guests[neighbour].id.is_some());
}

#[test]
fn a_player_who_mistypes_gets_in_with_the_next_try() {
    let mut network = locked();
    let mistyped = network.dial_from("198.51.100.7", with_password("guess"));
    network.ending(mistyped);
    let again = network.dial_from("198.51.100.7", with_password(PASSWORD));
    network.admit(again);
}

#[test]
fn every_driver_takes_a_place_and_spectators_have_their_own() {
    let mut network = Network::new(ServerOptions { max_players: 3, ..options() });
    network.join(call(&["Ada", "Ben"]));
    assert_eq!(network.refusal(call(&["Cy", "Di"])), Ending::Refused(Refusal::Full));
    network.join(call(&["Cy"]));
    let spectator = || Call { is_spectator: true, ..call(&["Di"]) };
    let spectators: Vec<_> = (0..MAX_SPECTATORS).map(|_| network.join(spectator())).collect();
    assert_eq!(network.refusal(spectator()), Ending::Refused(Refusal::Full));
    network.ask(spectators[0], Request::Spectate(false));
    assert!(network.guests[spectators[0]].was_told(Notice::NoRoom));
    assert_eq!(network.server.status().players, 3);
}

#[test]
fn another_version_is_told_so_whatever_it_sends_next() {
    let mut network = Network::new(options());
    for other in [Release { protocol: 99, ..Release::CURRENT }, Release { simulation: 0, ..Release::CURRENT }] {
        let rogue = network.rogue();
        network.rogues[rogue].1.say(&ToServer::Greeting(other));
        network.rogues[rogue].1.send(vec![0xff; 40]);
        network.run(0.1);
        assert_eq!(network.rogues[rogue].1.farewell(), Some(Refusal::WrongVersion { server: Release::CURRENT }));
    }
}

#[test]
fn a_server_that_dies_is_missed_and_then_gives_no_answer() {
    let mut network = Network::new(options());
    let ada = network.join(call(&["Ada"]));
    network.run(30.0);
    assert_eq!(network.guests[ada].ending, None, "a quiet lobby is no silence");
    network.is_server_running = false;
    assert_eq!(network.ending(ada), Ending::Lost);
    assert_eq!(network.refusal(call(&["Ben"])), Ending::NoAnswer);
}

#[test]
fn of_an_invite_s_addresses_one_is_enough() {
    let mut network = Network::new(options());
    let addresses = vec!["[2001:db8::1]:1".parse().unwrap(), "192.0.2.99:1".parse().unwrap(), SERVER];
    let expected_key = ExpectedKey::Invited(network.identity.fingerprint());
    network.join(Call { addresses, expected_key, ..call(&["Ada"]) });
}

#[test]
fn a_server_with_another_key_is_sent_no_password() {
    let mut network = locked();
    let other = Identity::generate().unwrap().fingerprint();
    let changed = Ending::KeyChanged { known: other.to_string(), found: network.identity.fingerprint().to_string() };
    for (expected_key, ending) in
        [(ExpectedKey::Invited(other), Ending::WrongKey), (ExpectedKey::Known(other), changed)]
    {
        assert_eq!(network.refusal(Call { expected_key, ..with_password(PASSWORD) }), ending);
    }
    network.run(1.0);
    assert!(network.records().is_empty());
}

#[test]
fn no_name_password_or_chat_can_be_read_on_the_way() {
    let mut network = locked();
    network.tap = Some(Vec::new());
    let ada = network.join(with_password(PASSWORD));
    network.ask(ada, Request::Chat("see you at the hairpin".into()));
    let tapped = network.tap.take().unwrap();
    assert!(tapped.len() > 2_000);
    for secret in [PASSWORD, "Lovelace", "hairpin"] {
        assert!(!tapped.windows(secret.len()).any(|bytes| bytes == secret.as_bytes()), "{secret}");
    }
}

#[test]
fn only_the_admin_password_gives_an_admin_s_rights() {
    let mut network = Network::new(ServerOptions { admin_password: Some(PASSWORD.into()), ..options() });
    let [ada, ben] = ["Ada", "Ben"].map(|name| network.join(call(&[name])));
    let bens_id = network.guests[ben].id.unwrap();
    let plan = options().plan;
    let orders = [Request::Kick(bens_id), Request::Ban(bens_id), Request::SetPlan(plan), Request::Start];
    for order in orders.into_iter().chain([Request::EndRace, Request::ResetPoints]) {
        network.guests[ada].chat.clear();
        network.ask(ada, order);
        assert!(network.guests[ada].was_told(Notice::AdminsOnly));
    }
    for too_soon in ["guess", PASSWORD] {
        network.ask(ada, Request::Admin(too_soon.into()));
        assert!(!network.guests[ada].me().is_admin);
    }
    network.run(1.0);
    network.ask(ada, Request::Admin(PASSWORD.into()));
    network.ask(ada, Request::Kick(bens_id));
    assert_eq!(network.ending(ben), Ending::Refused(Refusal::Kicked));
    let host = network.host();
    network.ask(ada, Request::Ban(network.guests[host].id.unwrap()));
    assert_eq!(network.guests[host].ending, None);
}

#[test]
fn a_kicked_player_may_return_and_a_banned_one_not_even_under_another_name_key_or_address() {
    let mut network = Network::new(options());
    let host = network.host();
    let ada = call(&["Ada"]);
    let kicked = network.join(ada.clone());
    network.ask(host, Request::Kick(network.guests[kicked].id.unwrap()));
    assert!(network.guests[host].was_told(Notice::Kicked("Ada".into())));
    let banned = network.join(ada.clone());
    network.ask(host, Request::Ban(network.guests[banned].id.unwrap()));
    let same_address = network.dial_from(&network.guests[banned].address.ip().to_string(), call(&["Ben"]));
    let same_key = network.dial(Call { identity: ada.identity.clone(), ..call(&["Cy"]) });
    for guest in [banned, same_address, same_key] {
        assert_eq!(network.ending(guest), Ending::Refused(Refusal::Banned));
    }
    network.join(call(&["Ada"]));

    // What the log gives is what a server's file takes.
    let logged = network.records().iter().find_map(|record| match record {
        Record::Banned { bans, .. } => Some(bans.iter().map(|ban| ban.to_string().parse().unwrap()).collect()),
        _ => None,
    });
    let options = ServerOptions { bans: logged.unwrap(), ..options() };
    network.server = Server::new(network.now, &network.identity, options).unwrap();
    assert_eq!(network.refusal(ada), Ending::Refused(Refusal::Banned));
}
