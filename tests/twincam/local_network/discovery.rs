//! Games find each other, and what they say of themselves stays one short line.

use std::net::{Ipv6Addr, SocketAddr};

use mdns_sd::{ServiceDaemon, ServiceInfo};
use twincam::internals::net::discovery::{Announcement, Browser, FoundGame, Listing};

use super::namespace::{OWN_IP, isolated, wait_for};

fn browser() -> Browser {
    Browser::start(Ipv6Addr::UNSPECIFIED.into()).unwrap().unwrap()
}

#[test]
fn a_game_is_found_followed_and_forgotten() {
    isolated(|| {
        let address = SocketAddr::from((OWN_IP, 4000));
        let mut browser = browser();
        for bound in ["[::]:4000".parse().unwrap(), address] {
            let name = "Zoë's evening. \\o/".to_owned();
            let mut listing = Listing { name, players: 1, max_players: 8, has_password: true, version: "9.9".into() };
            let mut announcement = Announcement::start(bound, &listing).unwrap().unwrap();
            for players in [1, 2] {
                listing.players = players;
                announcement.update(&listing);
                let expected = [FoundGame { address, listing: listing.clone() }];
                wait_for("the listing", || (browser.games() == expected).then_some(()));
            }
            drop(announcement);
            wait_for("the goodbye", || browser.games().is_empty().then_some(()));
        }
    });
}

#[test]
fn an_odd_name_is_cut_to_one_line_and_a_listing_that_makes_no_sense_is_left_out() {
    isolated(|| {
        let mut browser = browser();
        let daemon = ServiceDaemon::new().unwrap();
        let name = format!("a\n\u{1b}[2J\u{202e}{}", "b".repeat(200));
        for (instance, players) in [("senseless", "-1"), ("odd", "3")] {
            let says = [("name", &*name), ("players", players), ("max", "8"), ("password", "false"), ("version", "1")];
            let host = format!("{instance}.local.");
            let service = ServiceInfo::new("_twincam._udp.local.", instance, &host, OWN_IP.to_string(), 9, &says[..]);
            daemon.register(service.unwrap()).unwrap();
        }
        wait_for("the odd one", || browser.games().pop());
        let names: Vec<_> = browser.games().into_iter().map(|game| game.listing.name).collect();
        assert_eq!(names, [format!("a [2J{}", "b".repeat(43))]);
    });
}

#[test]
fn loopback_neither_announces_nor_looks() {
    isolated(|| {
        for bound in ["127.0.0.1:4000", "[::1]:4000", "[::ffff:127.0.0.1]:4000"] {
            let bound: SocketAddr = bound.parse().unwrap();
            assert!(Announcement::start(bound, &Listing::default()).unwrap().is_none());
            assert!(Browser::start(bound.ip()).unwrap().is_none());
        }
    });
}
