//! Clients that break the rules are dropped, and the race goes on.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::bare::Bare;
use super::network::{Network, SERVER, call, options};
use crate::net::lobby::{Driver, Ending, MAX_CHAT_CHARS, MAX_DRIVERS, Plan, Refusal, Release, Request};
use crate::net::server::ServerOptions;
use crate::net::transport::{Node, UdpPacket};
use crate::net::wire::{FROM_A_CLIENT, Hello, Message, ToServer};
use crate::sim::situation::{CarStatus, Command};

/// The host races while the test does its worst, and must notice nothing.
fn during_a_race(mischief: impl FnOnce(&mut Network)) {
    let mut network = Network::new(ServerOptions { plan: Plan { laps: 50, ..options().plan }, ..options() });
    let host = network.host();
    network.start_race(host);
    mischief(&mut network);
    network.end_race(host);
    network.assert_agree(&[host]);
    assert_eq!(network.guests[host].seat().race.figures().late_input_share, 0.0);
    assert_eq!(network.guests[host].lobby().members.len(), 1);
}

#[track_caller]
fn farewell_after(network: &mut Network, rogue: usize, mut misdeed: impl FnMut(&mut Bare)) -> Option<Refusal> {
    misdeed(&mut network.rogues[rogue].1);
    network.run(0.2);
    network.rogues[rogue].1.farewell()
}

#[test]
fn a_member_who_sends_what_no_game_would_is_dropped() {
    during_a_race(|network| {
        let requests = [
            Request::Chat("one\ntwo".into()),
            Request::Chat("\u{1b}[2J".into()),
            Request::Chat("a".repeat(MAX_CHAT_CHARS + 1)),
            Request::Drivers(Vec::new()),
            Request::Drivers(vec![Driver::named("Ada"); MAX_DRIVERS + 1]),
            Request::Drivers(vec![Driver::named("\u{202e}adA")]),
            Request::SetPlan(Plan { skill: f64::NAN, ..options().plan }),
        ];
        let out_of_turn = [ToServer::Greeting(Release::CURRENT), ToServer::Hello(network.hello("Again"))];
        let messages = requests.map(ToServer::Request).into_iter().chain(out_of_turn);
        let too_long = ToServer::Race(0, vec![0; FROM_A_CLIENT.message_bytes]);
        let encoded = messages.chain([too_long]).map(|message| message.encode().to_vec());
        for bytes in encoded.chain([Vec::new(), vec![0xff; 9]]) {
            let rogue = network.rogue_member();
            let farewell = farewell_after(network, rogue, |rogue| rogue.send(bytes.clone()));
            assert_eq!(farewell, Some(Refusal::Malformed), "{bytes:?}");
        }
        let rogue = network.rogue_member();
        let nonsense_in_the_race = |rogue: &mut Bare| rogue.send_datagram(vec![1, 0xff, 0xff]);
        assert_eq!(farewell_after(network, rogue, |rogue| rogue.say(&ToServer::Loaded(1))), None);
        assert_eq!(farewell_after(network, rogue, nonsense_in_the_race), Some(Refusal::Malformed));
    });
}

#[test]
fn a_newcomer_is_heard_only_in_turn_and_not_waited_for_long() {
    during_a_race(|network| {
        let greeting = ToServer::Greeting(Release::CURRENT);
        let nobody = ToServer::Hello(Hello { drivers: Vec::new(), ..network.hello("Ada") });
        let openings = [
            vec![ToServer::Hello(network.hello("Ada"))],
            vec![greeting.clone(), ToServer::Request(Request::EndRace)],
            vec![greeting.clone(), ToServer::Hello(network.hello("Ada\njoined"))],
            vec![greeting, nobody],
        ];
        for opening in openings {
            let rogue = network.rogue();
            let farewell = farewell_after(network, rogue, |rogue| opening.iter().for_each(|it| rogue.say(it)));
            assert_eq!(farewell, Some(Refusal::Malformed), "{opening:?}");
        }
        let silent = network.rogue();
        network.within(11.0, |network| network.rogues[silent].1.farewell().is_some());
    });
}

#[test]
fn a_flood_of_requests_or_of_bytes_is_cut_off() {
    during_a_race(|network| {
        let rogue = network.rogue_member();
        let requests = |rogue: &mut Bare| (0..101).for_each(|_| rogue.say(&ToServer::Request(Request::WatchRace)));
        assert_eq!(farewell_after(network, rogue, requests), Some(Refusal::Flooding));

        let rogue = network.rogue_member();
        network.within(5.0, |network| {
            (0..3).for_each(|_| network.rogues[rogue].1.send_datagram(vec![0; 1_000]));
            network.rogues[rogue].1.farewell() == Some(Refusal::Flooding)
        });
    });
}

#[test]
fn packets_of_noise_do_nothing_even_from_a_player_s_address() {
    during_a_race(|network| {
        let mut random = Pcg64Mcg::seed_from_u64(1);
        for _ in 0..100 {
            for _ in 0..20 {
                let mut bytes = vec![0; random.random_range(0..1_500)];
                random.fill(&mut bytes[..]);
                let remote = network.guests[0].address;
                network.server.receive(network.now, UdpPacket { remote, local_ip: None, bytes });
            }
            network.step();
        }
    });
}

#[test]
fn one_address_can_hold_only_so_many_connections() {
    let mut network = Network::new(options());
    network.rogues.extend((1..=80).map(|port| (([203, 0, 113, 1], port).into(), Bare::client(network.now, SERVER))));
    network.run(0.2);
    assert_eq!(network.rogues.iter().filter(|(_, rogue)| rogue.is_connected()).count(), 64);
    network.join(call(&["Ada"]));
}

#[test]
fn a_player_who_gives_an_order_for_another_s_car_is_dropped() {
    during_a_race(|network| {
        let cheat = network.join(call(&["Cheat"]));
        network.guests[cheat].claims = Some(vec![0]);
        network.ask(cheat, Request::TakeOver(None));
        network.within(5.0, |network| network.guests[cheat].is_racing());
        network.guests[cheat].seat.as_mut().unwrap().race.command(Command::Retire(0));
        assert_eq!(network.ending(cheat), Ending::Refused(Refusal::Malformed));
        let situation = network.guests[0].seat.as_mut().unwrap().race.show();
        assert_eq!(situation.cars[0].progress.status, CarStatus::Running);
    });
}
