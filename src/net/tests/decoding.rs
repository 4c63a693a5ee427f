//! Seeded properties of the lobby's decoder. Those of the race's own are in `race`.

use std::fmt::Debug;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::damage;
use super::impostors::honest;
use super::network::{Network, SERVER, call, options};
use crate::net::lobby::{
    Ballot, ChatLine, Driver, MAX_CHAT_CHARS, MemberId, Notice, Offer, Offers, Plan, RaceResults, Refusal, Release,
    Request, ResultRow, Stage,
};
use crate::net::server::ServerOptions;
use crate::net::transport::{Destination, Frames, Invite};
use crate::net::wire::{Message, ToClient, ToServer, decode_any};
use crate::sim::race::{PreparedRace, Race};
use crate::sim::situation::CarStatus;

const LETTERS: [char; 16] =
    ['a', 'Z', ' ', ' ', '\n', '\0', '\u{1b}', '\u{9b}', '\u{202e}', '\u{200b}', '\u{2028}', '"', '{', 'ë', '李', '🏁'];

fn any_text(random: &mut Pcg64Mcg) -> String {
    let length = random.random_range(0..2 * MAX_CHAT_CHARS);
    LETTERS.choose_iter(random).unwrap().take(length).collect()
}

fn requests() -> Vec<Request> {
    vec![
        Request::Ready(true),
        Request::Drivers(vec![Driver::named("Ada"), Driver::named("李")]),
        Request::Spectate(false),
        Request::Chat("Zoë is away".into()),
        Request::Vote(Ballot { track: Some("second".into()), laps: Some(2), ..Ballot::default() }),
        Request::TakeOver(Some(2)),
        Request::LeaveRace,
        Request::WatchRace,
        Request::Admin("secret".into()),
        Request::SetPlan(Plan { voting: true, qualifying_laps: Some(1), ..options().plan }),
        Request::Start,
        Request::EndRace,
        Request::ResetPoints,
        Request::Kick(MemberId(300)),
        Request::Ban(MemberId(300)),
    ]
}

fn to_server() -> Vec<ToServer> {
    let hello = Network::new(options()).hello("Ada");
    let others =
        [ToServer::Greeting(Release::CURRENT), ToServer::Hello(hello), ToServer::Loaded(3), ToServer::Race(3, vec![1])];
    requests().into_iter().map(ToServer::Request).chain(others).collect()
}

fn to_client() -> Vec<ToClient> {
    let (lobby, setup) = honest();
    let offers = vec![Offer { id: "first".into(), name: "First".into() }];
    let row = ResultRow {
        car: 0,
        name: "Ada".into(),
        is_robot: false,
        status: CarStatus::Finished,
        laps: 3,
        time_s: Some(99.5),
        best_lap_s: None,
        points: 25,
    };
    let results =
        RaceResults { number: 1, track: "First".into(), is_qualifying: false, is_complete: true, rows: vec![row] };
    vec![
        ToClient::Farewell(Refusal::TooManyTries { wait_s: 4 }),
        ToClient::Welcome(MemberId(1), Offers { tracks: offers.clone(), cars: offers }),
        ToClient::Lobby(Box::new(lobby)),
        ToClient::Pings(vec![(MemberId(1), 40)]),
        ToClient::Chat(ChatLine::Said { from: MemberId(1), name: "Ada".into(), text: "Hello".into() }),
        ToClient::Chat(ChatLine::Notice(Notice::Joined("Ada".into()))),
        ToClient::Track(Box::new(setup.track.clone())),
        ToClient::Setup(Box::new(setup)),
        ToClient::Ticket(1, vec![0, 2]),
        ToClient::TicketEnded,
        ToClient::Race(1, vec![1, 2]),
        ToClient::Results(results),
    ]
}

fn comes_back_only_whole_and_survives_damage<M: Message + PartialEq + Debug>(messages: &[M]) {
    let mut random = Pcg64Mcg::seed_from_u64(1);
    for message in messages {
        let sound = message.encode();
        assert_eq!(M::decode(&sound).as_ref(), Ok(message));
        assert!((0..sound.len()).all(|length| M::decode(&sound[..length]).is_err()));
        assert!(M::decode(&[&sound[..], &[0]].concat()).is_err());
        for _ in 0..500 {
            let mut bytes = sound.to_vec();
            damage(&mut bytes, &mut random);
            decode_any(&bytes);
        }
    }
}

#[test]
fn every_kind_of_message_comes_back_only_whole_and_no_damage_panics() {
    comes_back_only_whole_and_survives_damage(&to_server());
    comes_back_only_whole_and_survives_damage(&to_client());
}

#[test]
fn random_bytes_never_panic() {
    let mut random = Pcg64Mcg::seed_from_u64(2);
    for _ in 0..20_000 {
        let mut bytes = vec![0; random.random_range(1..60)];
        random.fill(&mut bytes[..]);
        bytes[0] %= 12;
        decode_any(&bytes);
    }
}

#[test]
fn whatever_a_player_types_is_sent_in_a_form_that_a_server_accepts_and_that_is_one_line() {
    let mut random = Pcg64Mcg::seed_from_u64(3);
    for _ in 0..500 {
        let text = format!("a{}", any_text(&mut random));
        let driver = Driver { car: any_text(&mut random), ..Driver::named(&any_text(&mut random)) };
        for request in [Request::Chat(text.clone()), Request::Admin(text), Request::Drivers(vec![driver])] {
            let shown = match ToServer::decode(&ToServer::Request(request.tidied()).encode()).unwrap() {
                ToServer::Request(Request::Chat(text)) => text,
                ToServer::Request(Request::Drivers(drivers)) => drivers[0].name.clone(),
                _ => continue,
            };
            assert!(shown.chars().all(|letter| "aZ \"{ë李🏁Player".contains(letter)), "{shown:?}");
        }
    }
}

#[test]
fn a_stream_gives_the_same_messages_wherever_it_is_cut() {
    let mut random = Pcg64Mcg::seed_from_u64(4);
    let messages: Vec<_> = to_server().iter().map(Message::encode).collect();
    let stream: Vec<u8> =
        messages.iter().flat_map(|message| [Frames::heading(message), message.clone()]).flatten().collect();
    for _ in 0..200 {
        let mut frames = Frames::new(1_000);
        let mut read = Vec::new();
        for piece in stream.chunks(random.random_range(1..100)) {
            frames.push(piece);
            read.extend(std::iter::from_fn(|| frames.pop().unwrap()));
        }
        assert_eq!(read, messages);
    }
}

#[test]
fn a_damaged_invite_never_leads_elsewhere() {
    let mut random = Pcg64Mcg::seed_from_u64(5);
    let fingerprint = "0123456789abcdef0123456789abcdef".parse().unwrap();
    let invite = Invite { fingerprint, addresses: vec![SERVER] };
    for _ in 0..5_000 {
        let mut bytes = invite.to_string().into_bytes();
        damage(&mut bytes, &mut random);
        decode_any(&bytes);
        if let Ok(Destination::Invite(read)) = String::from_utf8_lossy(&bytes).parse() {
            assert_eq!(read, invite);
        }
    }
}

#[test]
fn a_damaged_race_is_refused_or_can_be_run() {
    let mut random = Pcg64Mcg::seed_from_u64(6);
    let sound = ToClient::Setup(Box::new(honest().1)).encode();
    let mut run = 0;
    for _ in 0..200 {
        let mut bytes = sound.to_vec();
        damage(&mut bytes, &mut random);
        let Ok(ToClient::Setup(setup)) = ToClient::decode(&bytes) else { continue };
        let Ok(prepared) = PreparedRace::prepare(*setup) else { continue };
        let mut race = Race::new(prepared);
        (0..20).for_each(|_| race.step(&mut Vec::new()));
        run += 1;
    }
    assert!((20..180).contains(&run), "{run}");
}

#[test]
fn no_order_of_requests_and_comings_and_goings_upsets_a_server_or_its_clients() {
    let mut random = Pcg64Mcg::seed_from_u64(7);
    let requests = requests();
    let mut network =
        Network::new(ServerOptions { admin_password: Some("secret".into()), max_players: 6, ..options() });
    let mut present = ["Ada", "Ben", "Cy"].map(|name| network.join(call(&[name])));
    for _ in 0..600 {
        let guest = &mut present[random.random_range(0..3)];
        if random.random_bool(0.03) {
            network.guests[*guest].client.leave(network.now);
            *guest = network.join(network.guests[*guest].call.clone());
        }
        network.guests[*guest].client.request(requests.choose(&mut random).unwrap().clone());
        network.run(random.random_range(0.0..0.2));
    }
    assert!(network.guests.iter().all(|guest| guest.ending.is_none()));
    let host = network.host();
    assert!(network.guests[host].lobby().races_run > 0);
    network.end_race(host);
    network.end_race(host);
    assert!(!matches!(network.guests[host].lobby().stage, Stage::Racing { .. }));
}
