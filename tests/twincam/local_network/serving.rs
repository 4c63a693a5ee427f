//! `twincam serve` on a whole network.

use std::net::Ipv6Addr;

use twincam::internals::net::Destination;
use twincam::internals::net::discovery::Browser;

use super::gateway::{Gateway, Router};
use super::namespace::{OWN_IP, isolated, wait_for};
use crate::online::served::Running;

const OUTSIDE: &str = "203.0.113.7";

#[test]
fn a_server_is_found_mapped_and_joined_by_both_families_on_one_port_and_leaves_nothing_behind() {
    isolated(|| {
        let folder = tempfile::tempdir().unwrap();
        let gateway = Gateway::start(Router { outside: OUTSIDE, ..Router::default() });
        let mut browser = Browser::start(Ipv6Addr::UNSPECIFIED.into()).unwrap().unwrap();
        let mut server = Running::server(folder.path(), "--name Friday --map-port --players 4 --once");
        let outside = format!("{OUTSIDE}:27460");
        assert_eq!(server.word_after("the internet can join "), outside);
        assert_eq!(gateway.router().ports[&27460].0, format!("{OWN_IP}:27460"));
        let invite = wait_for("an invite with the router's address", || {
            let word = server.log().rsplit_once("invite: ")?.1.trim().to_owned();
            let Ok(Destination::Invite(invite)) = word.parse() else { return None };
            (invite.addresses[0].to_string() == outside).then_some(word)
        });

        let found = wait_for("the listing", || browser.games().pop());
        assert_eq!(found.listing.name, "Friday");
        let ways = [("Ada", found.address.to_string()), ("Ben", "::1".into()), ("Cy", invite)];
        let _players = ways.map(|(name, way)| Running::player(folder.path(), name, &way));
        wait_for("the players", || browser.games().pop().filter(|game| game.listing.players == 3));
        assert!(server.log().contains("\"Ben\" joined from [::1]:"));

        server.terminate();
        server.ends_with(0);
        wait_for("the removal", || gateway.router().ports.is_empty().then_some(()));
        wait_for("the goodbye", || browser.games().is_empty().then_some(()));
    });
}

#[test]
fn a_server_on_loopback_announces_nothing_and_maps_no_port() {
    isolated(|| {
        let [hidden_folder, open_folder] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let gateway = Gateway::start(Router { outside: OUTSIDE, ..Router::default() });
        let mut browser = Browser::start(Ipv6Addr::UNSPECIFIED.into()).unwrap().unwrap();
        let _hidden = Running::server(hidden_folder.path(), "--name Hidden --bind 127.0.0.1 --port 4000 --map-port");
        let _open = Running::server(open_folder.path(), "--name Open");
        wait_for("the later server", || browser.games().pop());
        assert_eq!(Vec::from_iter(browser.games().into_iter().map(|game| game.listing.name)), ["Open"]);
        assert_eq!(gateway.router().searches, 0);
    });
}
