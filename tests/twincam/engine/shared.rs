//! A race that is shared with a server, in every threading mode.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use twincam::internals::engine::{Clock, Engine, system_clock};
use twincam::internals::net::race::{Gauge, Packet, PeerFault, RaceServer, RaceWire, start_engine_with_clock};
use twincam::internals::platform::Threading;
use twincam::internals::sim::car::DriverInput;
use twincam::internals::sim::race::{PreparedRace, Race, Versions};
use twincam::internals::sim::situation::{Command, EventKind, Phase};

use super::rig::{self, ALL_EXTRAS, FRAME, FakeClock, MODES, PLAYER, wait_until};

/// Each packet with the time at which it arrives.
type Queue = Arc<Mutex<VecDeque<(Duration, Packet)>>>;

/// One end of a connection that delays every packet alike.
struct Wire {
    clock: Arc<dyn Clock>,
    delay: Duration,
    incoming: Queue,
    outgoing: Queue,
}

impl RaceWire for Wire {
    fn send(&mut self, packet: Packet) {
        self.outgoing.lock().unwrap().push_back((self.clock.now() + self.delay, packet));
    }

    fn receive(&mut self) -> Option<(Packet, Instant)> {
        let (_, packet) = self.incoming.lock().unwrap().pop_front_if(|(at, _)| *at <= self.clock.now())?;
        Some((packet, Instant::now()))
    }

    fn report(&mut self, fault: PeerFault) {
        panic!("{fault}");
    }
}

struct Shared {
    server: RaceServer,
    wire: Wire,
    engine: Engine,
    gauge: Gauge,
}

impl Shared {
    fn join(mut server: RaceServer, threading: Threading, clock: Arc<dyn Clock>, round_trip: Duration) -> Self {
        let [up, down] = [(); 2].map(|()| Queue::default());
        let end = |incoming, outgoing| Wire { clock: Arc::clone(&clock), delay: round_trip / 2, incoming, outgoing };
        let wire = end(Arc::clone(&up), Arc::clone(&down));
        let prepared = Arc::clone(server.race().prepared());
        server.join(0, &[PLAYER]).unwrap();
        let plan = rig::plan(threading);
        let (engine, gauge) =
            start_engine_with_clock(prepared, &[PLAYER], end(down, up), &plan, ALL_EXTRAS, clock).unwrap();
        Self { server, wire, engine, gauge }
    }

    fn serve(&mut self) {
        let now = self.wire.clock.now();
        while let Some((packet, _)) = self.wire.receive() {
            self.server.receive(now, 0, packet).unwrap();
        }
        self.server.advance(now);
        self.server.take_packets().into_iter().for_each(|(_, packet)| self.wire.send(packet));
    }

    /// Waits for the engine to reach the clock, and returns what has happened.
    fn draw(&mut self) -> Vec<EventKind> {
        let mut events = Vec::new();
        wait_until(|| {
            self.engine.update().unwrap();
            events.extend(self.engine.events().iter().map(|event| event.kind));
            self.engine.situation_age().is_zero()
        });
        events
    }
}

fn server_at(prepared: &Arc<PreparedRace>, clock: &FakeClock, frames: u32) -> RaceServer {
    let mut server = RaceServer::new(Arc::clone(prepared), clock.peek());
    for _ in 0..frames {
        clock.pass(FRAME);
        server.advance(clock.peek());
    }
    server
}

#[test]
fn a_late_joiner_drives_cannot_pause_and_keeps_a_replay_that_verifies() {
    let prepared = Arc::clone(rig::small_race().prepared());
    for threading in MODES {
        let clock = Arc::new(FakeClock::default());
        let server = server_at(&prepared, &clock, 50);
        let mut shared = Shared::join(server, threading, clock.clone(), Duration::from_millis(120));
        let remote = shared.engine.remote();
        remote.send(Command::Input(PLAYER, DriverInput { accelerate: true, ..DriverInput::default() }));
        remote.set_paused(true);
        remote.set_speed(4.0);
        remote.set_rewinding(true);
        let mut events = Vec::new();
        for frame in 0..400 {
            if frame == 350 {
                assert!(shared.server.race().is_driven_by_player(PLAYER), "{threading:?}");
                let lead = shared.engine.situation().tick - shared.server.race().situation().tick;
                assert!((20..80).contains(&lead), "{lead} in {threading:?}");
                assert!(shared.engine.situation().cars[PLAYER].motion.speed_mps() > 5.0);
                shared.server.command(Command::Conclude);
            }
            clock.pass(FRAME);
            shared.serve();
            events.extend(shared.draw());
        }
        assert_eq!(shared.engine.situation().phase, Phase::Over);
        events.retain(|kind| matches!(kind, EventKind::Green | EventKind::Over));
        assert_eq!(events, [EventKind::Green, EventKind::Over]);
        let hash = shared.server.state_hash();
        let figures = shared.gauge.figures();
        assert_eq!((figures.state_hash, figures.resyncs), (hash, 0));
        let replay = shared.engine.replay().unwrap().unwrap();
        assert_eq!(replay.verify(&mut Race::new(Arc::clone(&prepared)), Versions::CURRENT, || true).unwrap(), hash);
    }
}

#[test]
fn frames_go_on_and_the_car_answers_while_the_server_is_silent() {
    let prepared = Arc::clone(rig::small_race().prepared());
    for threading in MODES {
        let clock = Arc::new(FakeClock::default());
        let server = RaceServer::new(Arc::clone(&prepared), clock.peek());
        let mut shared = Shared::join(server, threading, clock.clone(), Duration::from_millis(120));
        for _ in 0..100 {
            clock.pass(FRAME);
            shared.serve();
            shared.draw();
        }
        for frame in 0..50 {
            let handbrake = frame % 4 < 2;
            let before = shared.engine.situation().tick;
            shared.engine.remote().send(Command::Input(PLAYER, DriverInput { handbrake, ..DriverInput::default() }));
            clock.pass(FRAME);
            shared.draw();
            let situation = shared.engine.situation();
            assert!((9..=11).contains(&(situation.tick - before)), "frame {frame} in {threading:?}");
            assert!(frame % 2 == 0 || situation.cars[PLAYER].controls.handbrake == handbrake, "{threading:?}");
        }
    }
}

#[test]
#[ignore = "prints figures: scripts/online-figures runs it"]
fn figures_of_the_time_from_an_input_to_the_car() {
    const INPUTS: u32 = 200;
    const NAP: Duration = Duration::from_micros(250);
    for round_trip in [20, 150, 1_000].map(Duration::from_millis) {
        let clock = system_clock();
        let server = RaceServer::new(rig::prepared(1, 3, 1), clock.now());
        let mut shared = Shared::join(server, Threading::Dual, Arc::clone(&clock), round_trip);
        let mut run_until = |is_done: &mut dyn FnMut(&Engine) -> bool| {
            while !is_done(&shared.engine) {
                clock.sleep(NAP);
                shared.serve();
                shared.engine.update().unwrap();
            }
        };
        run_until(&mut |engine| engine.situation().phase == Phase::Racing);
        let mut delays = Vec::new();
        for turn in 0..INPUTS {
            // The pauses spread the inputs evenly over a frame.
            let sent_at = clock.now() + FRAME + FRAME * (turn * 37 % 100) / 100;
            let handbrake = turn % 2 == 0;
            let input = Command::Input(PLAYER, DriverInput { handbrake, ..DriverInput::default() });
            run_until(&mut |engine| (clock.now() >= sent_at).then(|| engine.remote().send(input)).is_some());
            run_until(&mut |engine| engine.situation().cars[PLAYER].controls.handbrake == handbrake);
            delays.push(clock.now() - sent_at);
        }
        delays.sort();
        let [median, p99, longest] =
            [delays.len() / 2, delays.len() * 99 / 100 - 1, delays.len() - 1].map(|at| delays[at]);
        println!("round trip {round_trip:?}: median {median:.1?}, p99 {p99:.1?}, longest {longest:.1?}");
    }
}
