//! A client holds a server to the rules as strictly as a server holds it.

use bytes::Bytes;

use super::bare::Bare;
use super::network::{Network, call, options};
use crate::net::lobby::{ChatLine, Ending, Lobby, MAX_MEMBERS, MemberId, Notice, Offers, Refusal, Release};
use crate::net::wire::{MAX_CONTENT_BYTES, Message, ToClient};
use crate::sim::race::{RaceSetup, Session};

/// What an honest server would send.
pub fn honest() -> (Lobby, RaceSetup) {
    let mut network = Network::new(options());
    let host = network.host();
    network.start_race(host);
    (network.guests[host].lobby().clone(), network.guests[host].setup().clone())
}

fn ending_after(messages: impl IntoIterator<Item = Bytes>) -> Ending {
    let mut network = Network::around(|_, identity| Bare::server(identity));
    let guest = network.dial(call(&["Ada"]));
    network.within(1.0, |network| network.server.is_connected());
    messages.into_iter().for_each(|message| network.server.send(message));
    network.ending(guest)
}

/// The id of the message that the player gets.
fn verdict_inside(lobby: &Lobby, messages: &[ToClient]) -> String {
    let welcome = [ToClient::Welcome(MemberId(1), Offers::default()), ToClient::Lobby(Box::new(lobby.clone()))];
    ending_after(welcome.iter().chain(messages).map(Message::encode)).text().id().to_owned()
}

#[test]
fn another_version_is_named_as_newer_or_older() {
    for (protocol, id) in [(Release::CURRENT.protocol + 1, "net-server-newer"), (0, "net-server-older")] {
        let farewell = ToClient::Farewell(Refusal::WrongVersion { server: Release { protocol, ..Release::CURRENT } });
        assert_eq!(ending_after([farewell.encode()]).text().id(), id);
    }
}

#[test]
fn a_server_that_says_nothing_or_nonsense_is_left() {
    assert_eq!(ending_after([]), Ending::NoAnswer);
    for bytes in [vec![0xff; 9], vec![0; MAX_CONTENT_BYTES + 1], ToClient::TicketEnded.encode().into()] {
        assert_eq!(ending_after([bytes.into()]).text().id(), "net-bad-server");
    }
}

#[test]
fn a_server_that_oversteps_a_limit_or_speaks_out_of_turn_is_left() {
    let (lobby, setup) = honest();
    let other_lobby = |change: fn(&mut Lobby)| {
        let mut lobby = lobby.clone();
        change(&mut lobby);
        vec![ToClient::Lobby(Box::new(lobby))]
    };
    let race = |setup: &RaceSetup, cars| vec![ToClient::Setup(Box::new(setup.clone())), ToClient::Ticket(1, cars)];
    let misdeeds = [
        other_lobby(|lobby| lobby.name = "\u{1b}]0;title\u{7}".into()),
        other_lobby(|lobby| lobby.members[0].drivers.clear()),
        other_lobby(|lobby| lobby.members = vec![lobby.members[0].clone(); MAX_MEMBERS + 1]),
        other_lobby(|lobby| lobby.plan.laps = 0),
        vec![ToClient::Chat(ChatLine::Said { from: MemberId(1), name: "Ada".into(), text: "one\ntwo".into() })],
        vec![ToClient::Chat(ChatLine::Notice(Notice::NoRoom)); 4_000],
        vec![ToClient::Welcome(MemberId(2), Offers::default())],
        vec![ToClient::Ticket(1, vec![0])],
        race(&setup, vec![setup.entrants.len()]),
        race(&setup, vec![0, 0]),
        race(&RaceSetup { session: Session::Practice, ..setup.clone() }, vec![0]),
    ];
    for messages in misdeeds {
        assert_eq!(verdict_inside(&lobby, &messages), "net-bad-server", "{:?}", messages[0]);
    }
}

#[test]
fn a_track_or_car_is_checked_like_any_mod() {
    let (lobby, sound) = honest();
    let spoilers: [fn(&mut RaceSetup); 6] = [
        |setup| setup.track.width_m = f64::NAN,
        |setup| setup.track.points.truncate(2),
        |setup| setup.track.points[0].x_m = 1e12,
        |setup| setup.cars[0].mass_kg = -1.0,
        |setup| setup.cars.clear(),
        |setup| setup.entrants[1].grid_slot = setup.entrants[0].grid_slot,
    ];
    for (index, spoil) in spoilers.iter().enumerate() {
        let mut setup = sound.clone();
        spoil(&mut setup);
        if setup.track != sound.track {
            assert_eq!(verdict_inside(&lobby, &[ToClient::Track(Box::new(setup.track.clone()))]), "net-bad-content");
        }
        let race = [ToClient::Setup(Box::new(setup)), ToClient::Ticket(1, vec![0])];
        assert_eq!(verdict_inside(&lobby, &race), "net-bad-content", "{index}");
    }
}
