//! What the game asks of a router, and what it makes of each answer.

use std::collections::BTreeMap;
use std::time::Duration;

use twincam::internals::net::port_map::{PortMap, Reach};

use super::gateway::{Gateway, Router};
use super::namespace::{isolated, wait_for};

/// From the range that is kept for documentation.
const OUTSIDE: &str = "203.0.113.7";
const INSIDE: &str = "192.168.77.2:4000";

fn ask() -> PortMap {
    PortMap::start("[::]:4000".parse().unwrap(), true)
}

fn answer(map: &PortMap) -> Reach {
    wait_for("the router", || Some(map.reach()).filter(|reach| *reach != Reach::Asking))
}

fn mapped(port: u16) -> Reach {
    Reach::Mapped(format!("{OUTSIDE}:{port}").parse().unwrap())
}

#[test]
fn a_port_is_mapped_renewed_and_removed() {
    isolated(|| {
        let gateway = Gateway::start(Router { outside: OUTSIDE, ..Router::default() });
        let map = PortMap::with_lease("0.0.0.0:4000".parse().unwrap(), true, Duration::from_secs(1));
        assert_eq!(answer(&map), mapped(4000));
        let expected = BTreeMap::from([(4000, (INSIDE.to_owned(), 1))]);
        assert_eq!(std::mem::take(&mut gateway.router().ports), expected);
        wait_for("the renewal", || (gateway.router().ports == expected).then_some(()));
        drop(map);
        wait_for("the removal", || gateway.router().ports.is_empty().then_some(()));
    });
}

#[test]
fn another_computer_keeps_its_port_and_an_old_router_gets_a_permanent_lease() {
    isolated(|| {
        let others = BTreeMap::from([(4000, ("192.168.77.9:4000".to_owned(), 0))]);
        let router = Router { outside: OUTSIDE, has_only_permanent_leases: true, ..Router::default() };
        let gateway = Gateway::start(Router { ports: others.clone(), ..router });
        let map = ask();
        assert_eq!(answer(&map), mapped(4001));
        assert_eq!(gateway.router().ports[&4001], (INSIDE.to_owned(), 0));
        drop(map);
        wait_for("the removal", || (gateway.router().ports == others).then_some(()));
    });
}

#[test]
fn each_reason_why_others_cannot_come_is_told_apart() {
    isolated(|| {
        assert_eq!(answer(&ask()), Reach::NoGateway);
        let gateway = Gateway::start(Router { outside: OUTSIDE, refuses: true, ..Router::default() });
        assert_eq!(answer(&ask()), Reach::Refused);
        for (outside, reach) in [
            ("100.72.3.4", Reach::CarrierGrade([100, 72, 3, 4].into())),
            ("10.0.0.8", Reach::SecondRouter([10, 0, 0, 8].into())),
            ("0.0.0.0", Reach::RouterOffline),
        ] {
            *gateway.router() = Router { outside, ..Router::default() };
            assert_eq!(answer(&ask()), reach);
        }
    });
}

#[test]
fn the_router_hears_nothing_unless_the_player_asks_and_nothing_from_loopback() {
    isolated(|| {
        let gateway = Gateway::start(Router { outside: OUTSIDE, ..Router::default() });
        let cases = [
            ("[::]:4000", false, Reach::NotAsked),
            ("127.0.0.1:4000", true, Reach::ThisComputer),
            ("[::1]:4000", true, Reach::ThisComputer),
        ];
        for (bound, is_wanted, reach) in cases {
            assert_eq!(PortMap::start(bound.parse().unwrap(), is_wanted).reach(), reach);
        }
        assert_eq!(gateway.router().searches, 0);
    });
}
