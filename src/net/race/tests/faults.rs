//! What each side refuses from the other.

use std::sync::Arc;
use std::time::Duration;

use super::trial::prepared;
use crate::net::race::frame::{Frame, FramedRace};
use crate::net::race::input::Input;
use crate::net::race::message::{Confirmed, Inputs, Order, ToClient, ToServer};
use crate::net::race::snapshot::Snapshot;
use crate::net::race::{Delivery, Packet, PeerFault, RaceClient, RaceServer, SeatError};
use crate::sim::car::{DriverInput, PitOrder};
use crate::sim::situation::Command;

const NOW: Duration = Duration::ZERO;

fn order(number: u32, command: Command) -> Packet {
    ToServer::Order(Order { number, frame: 0, command }).encode()
}

fn inputs(frames: u8, runs: Vec<u8>) -> Packet {
    ToServer::Inputs(Inputs { number: 0, heard_frame: None, first_frame: 0, frames, runs, orders: Vec::new() }).encode()
}

fn frame(commands: Vec<Command>) -> Packet {
    let held = [Input::default(); 2];
    let frame = Frame { inputs: held.to_vec(), commands }.pack(&held);
    ToClient::Confirmed(Confirmed { frame, hash: None, was_on_time: true, orders_done: 0 }).encode()
}

#[test]
fn a_faulty_client_is_dropped_and_the_race_goes_on() {
    let mut server = RaceServer::new(prepared(2, 0), NOW);
    server.join(1, &[1]).unwrap();
    let no_number = PitOrder { fill_to_share: f64::NAN, ..PitOrder::default() };
    let malformed = [
        order(0, Command::Retire(1)),
        order(0, Command::Conclude),
        order(0, Command::Lagging(0, true)),
        order(0, Command::TakeOver(0)),
        order(0, Command::Input(1, DriverInput::default())),
        order(0, Command::PitOrder(0, no_number)),
        order(5, Command::Reset(0)),
        inputs(200, Vec::new()),
        inputs(1, vec![0xfe; 9]),
        Packet { delivery: Delivery::Unreliable, ..order(0, Command::Reset(0)) },
        Packet { delivery: Delivery::Reliable, bytes: vec![2; 300] },
        Packet { delivery: Delivery::Reliable, bytes: Vec::new() },
    ];
    for packet in malformed {
        server.join(0, &[0]).unwrap();
        assert!(matches!(server.receive(NOW, 0, packet.clone()), Err(PeerFault::Malformed(_))), "{packet:?}");
    }
    let floods: [fn(u32) -> Packet; 2] = [|_| inputs(0, Vec::new()), |number| order(number, Command::ShiftUp(0))];
    for flood in floods {
        server.join(0, &[0]).unwrap();
        assert_eq!((0..3_000).try_for_each(|number| server.receive(NOW, 0, flood(number))), Err(PeerFault::Flooding));
    }
    server.take_packets();
    server.advance(Duration::from_millis(100));
    assert!(server.take_packets().iter().all(|(to, _)| *to == 1));
    assert_eq!(server.race().situation().tick, 60);
    assert_eq!([0, 1].map(|car| server.race().is_driven_by_player(car)), [false, true]);
}

#[test]
fn a_car_has_one_driver() {
    let mut server = RaceServer::new(prepared(2, 4), NOW);
    server.join(0, &[0]).unwrap();
    assert_eq!(server.join(1, &[1, 0]), Err(SeatError::NotFree(0)));
    assert_eq!(server.join(1, &[1, 1]), Err(SeatError::NotFree(1)));
    assert_eq!(server.join(1, &[6]), Err(SeatError::NotFree(6)));
    assert_eq!(server.join(1, &[1, 2, 3, 4, 5]), Err(SeatError::TooMany));
    assert_eq!(server.join(0, &[0, 5]), Ok(()));
}

#[test]
fn asking_for_snapshots_without_end_gets_few() {
    let mut server = RaceServer::new(prepared(2, 0), NOW);
    server.join(0, &[0]).unwrap();
    for frame in 0..200 {
        let now = Duration::from_millis(20) * frame;
        server.receive(now, 0, ToServer::Disagree.encode()).unwrap();
        server.advance(now);
    }
    let is_snapshot = |packet: &Packet| matches!(ToClient::decode(packet), Ok(ToClient::Snapshot(_)));
    assert_eq!(server.take_packets().iter().filter(|(_, packet)| is_snapshot(packet)).count(), 5);
}

#[test]
fn a_client_refuses_a_faulty_server() {
    let race = prepared(2, 0);
    let sound = Snapshot::of(&mut FramedRace::on_grid(Arc::clone(&race)), Some(0));
    let first = ToClient::Snapshot(sound.clone()).encode();
    let of_another_race = Snapshot::of(&mut FramedRace::on_grid(prepared(2, 1)), Some(0));
    let bomb = sound.tampered(|bytes| bytes.resize(100 << 20, 0));
    let position = FramedRace::on_grid(Arc::clone(&race)).race.situation().cars[0].motion.position.x.to_le_bytes();
    let misplaced = |x_m: f64| {
        sound.tampered(|bytes| {
            let at = bytes.windows(8).position(|window| window == position).unwrap();
            bytes[at..at + 8].copy_from_slice(&x_m.to_le_bytes());
        })
    };
    let snapshots = [of_another_race, bomb, misplaced(f64::NAN), misplaced(1e300)];
    let mut faulty = Vec::from(snapshots.map(|snapshot| vec![ToClient::Snapshot(snapshot).encode()]));
    faulty.extend([
        vec![frame(Vec::new())],
        vec![first.clone(), first.clone()],
        vec![first.clone(), frame(vec![Command::Retire(2)])],
        vec![first.clone(), frame(vec![Command::Conclude; 300])],
        vec![first.clone(), ToClient::History(vec![0]).encode()],
        [vec![first], vec![frame(Vec::new()); 4_000]].concat(),
    ]);
    for (case, mut packets) in faulty.into_iter().enumerate() {
        let mut client = RaceClient::new(Arc::clone(&race), &[0]);
        let last = packets.pop().unwrap();
        packets.into_iter().for_each(|packet| client.receive(NOW, packet).unwrap());
        let outcome = client.receive(NOW, last);
        assert!(outcome.is_err(), "case {case}");
        assert_eq!(client.advance(NOW), outcome);
    }
}
