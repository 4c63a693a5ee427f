//! Seeded properties of the decoder: what is packed comes back, and no bytes make either side panic.

use std::sync::Arc;
use std::time::Duration;

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::network::Route;
use super::trial::{Call, Hands, Trial, prepared};
use crate::net::race::early::{self, LONGEST_RUN, Run};
use crate::net::race::frame::Frame;
use crate::net::race::input::Input;
use crate::net::race::limits::MAX_LEAD_FRAMES;
use crate::net::race::message::{Echo, ToClient, Update};
use crate::net::race::{MAX_DATAGRAM_BYTES, MAX_DRIVEN_CARS, PeerFault, RaceClient, RaceServer, decode_any};
use crate::net::tests::damage;
use crate::sim::car::DriverInput;
use crate::sim::situation::Command;

fn any_input(random: &mut Pcg64Mcg) -> Input {
    let reach = [0.0, 0.01, 0.1, 1.5, f32::INFINITY][random.random_range(0..5)];
    let [steer_axis, throttle_axis, brake_axis] = [(); 3].map(|()| random.random_range(-1.0..1.0) * reach);
    let [left, right, accelerate, brake, handbrake, steer_is_wheel, never_reverses] =
        [(); 7].map(|()| random.random_bool(0.2));
    Input::from(DriverInput {
        left,
        right,
        accelerate,
        brake,
        handbrake,
        steer_axis,
        throttle_axis,
        brake_axis,
        steer_is_wheel,
        never_reverses,
    })
}

fn any_inputs(count: usize, random: &mut Pcg64Mcg) -> Vec<Input> {
    (0..count).map(|_| any_input(random)).collect()
}

#[test]
fn quantising_is_close_and_done_once() {
    let mut random = Pcg64Mcg::seed_from_u64(1);
    for _ in 0..5_000 {
        let input = any_input(&mut random);
        assert_eq!(Input::from(DriverInput::from(input)), input);
        let steer_axis = random.random_range(-1.0..=1.0);
        let given = DriverInput { steer_axis, brake_axis: random.random(), ..input.into() };
        let used = DriverInput::from(Input::from(given));
        assert!((used.steer_axis - given.steer_axis).abs() < 0.000_25);
        assert!((used.brake_axis - given.brake_axis).abs() < 0.004);
    }
}

#[test]
fn frames_and_early_inputs_come_back_as_they_were_and_fit_a_datagram() {
    let mut random = Pcg64Mcg::seed_from_u64(2);
    for _ in 0..1_000 {
        let cars = random.random_range(1..=64);
        let before = any_inputs(cars, &mut random);
        let inputs = before.iter().map(|held| if random.random() { *held } else { any_input(&mut random) }).collect();
        let frame = Frame { inputs, commands: vec![Command::ShiftUp(cars - 1)] };
        assert_eq!(frame.pack(&before).unpack(&before), Ok(frame));

        let now = random.random_range(0..1_000_000);
        let moving: Vec<_> = (0..cars).filter(|_| random.random_bool(0.8)).take(MAX_DRIVEN_CARS).collect();
        let run = |car| Run {
            car,
            first: now + random.random_range(0..=MAX_LEAD_FRAMES),
            inputs: any_inputs(random.random_range(1..=LONGEST_RUN), &mut random),
        };
        let runs: Vec<_> = moving.into_iter().map(run).collect();
        let early = early::pack(&runs, now);
        assert_eq!(early::unpack(&early, now, cars), Ok(runs));
        let echo = Some(Echo { number: u32::MAX, arrived_ms: u32::MAX, held_ms: u32::MAX });
        let update = ToClient::Update(Update { number: u32::MAX, frame: now, echo, early });
        assert!(update.encode().bytes.len() <= MAX_DATAGRAM_BYTES);
        assert_eq!(ToClient::decode(&update.encode()), Ok(update));
    }
}

#[test]
fn random_bytes_never_panic() {
    let mut random = Pcg64Mcg::seed_from_u64(3);
    for _ in 0..50_000 {
        let most = [3, 20, 255][random.random_range(0..3)];
        let bytes: Vec<u8> = (0..random.random_range(0..40)).map(|_| random.random_range(0..=most)).collect();
        decode_any(&bytes);
    }
}

/// All that a client is given in its first second, when it joins a race under way.
fn late_joiner_s_calls(trial: &mut Trial) -> Vec<Call> {
    trial.run(4.5);
    trial.join(&[2], Route::clean(40.0), Hands::Unsteady).log = Some(Vec::new());
    trial.run(0.6);
    trial.computers.last_mut().unwrap().log.take().unwrap()
}

/// Makes the calls until one is refused, and takes the history as a replay would.
fn first_fault(client: &mut RaceClient, calls: Vec<Call>) -> Option<PeerFault> {
    calls.into_iter().find_map(|call| {
        let outcome = match call {
            Call::Command(_) => Ok(()),
            Call::Receive(at, packet) => client.receive(at, packet),
            Call::Advance(now) => client.advance(now).and_then(|()| client.take_past_frame().map(drop)),
        };
        client.show();
        client.next_due(Duration::ZERO);
        client.figures();
        outcome.err()
    })
}

#[test]
fn a_client_survives_damaged_messages_and_snapshots() {
    let prepared = prepared(2, 1);
    let mut trial = Trial::of_players(&prepared, 4, Route::POOR, Hands::Unsteady);
    let sound = late_joiner_s_calls(&mut trial);
    let random = &mut trial.random;
    let mut refused = 0;
    for round in 0..600 {
        let mut calls = sound.clone();
        let mut packets: Vec<_> = calls
            .iter_mut()
            .filter_map(|call| if let Call::Receive(_, packet) = call { Some(packet) } else { None })
            .collect();
        if round % 2 == 0 {
            let index = random.random_range(0..packets.len());
            damage(&mut packets[index].bytes, random);
        } else {
            let Ok(ToClient::Snapshot(snapshot)) = ToClient::decode(packets[0]) else { panic!("it comes first") };
            *packets[0] = ToClient::Snapshot(snapshot.tampered(|bytes| damage(bytes, random))).encode();
        }
        let fault = first_fault(&mut RaceClient::new(Arc::clone(&prepared), &[2]), calls);
        let has_tripped = fault.as_ref().is_some_and(|fault| fault.to_string().contains("the simulation failed"));
        assert!(round % 2 == 1 || !has_tripped, "only a snapshot may get as far as that");
        refused += usize::from(fault.is_some());
    }
    assert!(refused > 200, "{refused}");
}

#[test]
fn a_server_survives_damaged_messages() {
    let prepared = prepared(2, 1);
    let mut trial = Trial::of_players(&prepared, 5, Route::POOR, Hands::Unsteady);
    let mut client = RaceClient::new(Arc::clone(&prepared), &[2]);
    for call in late_joiner_s_calls(&mut trial) {
        client.command(Command::Reset(2));
        call.make(&mut client);
    }
    let sound = client.take_packets();
    let mut server = RaceServer::new(prepared, Duration::ZERO);
    server.join(0, &[2]).unwrap();
    let mut refused = 0;
    for round in 0..3_000 {
        let now = Duration::from_millis(3) * round;
        let mut packet = sound[trial.random.random_range(0..sound.len())].clone();
        damage(&mut packet.bytes, &mut trial.random);
        if server.receive(now, 0, packet).is_err() {
            refused += 1;
            server.join(0, &[2]).unwrap();
        }
        server.advance(now);
        for (_, packet) in server.take_packets() {
            ToClient::decode(&packet).unwrap();
        }
    }
    assert!((1_000..3_000).contains(&refused), "{refused}");
}
