//! Runs a client in an [`Engine`], so that a window can race online in every threading mode.

use std::io;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use super::client::{Figures, RaceClient};
use super::fault::PeerFault;
use super::message::Packet;
use crate::base::lock;
use crate::base::time::Tick;
use crate::engine::{Clock, Engine, Extras, SharedRace, Timeline, system_clock};
use crate::platform::ThreadPlan;
use crate::sim::race::PreparedRace;
use crate::sim::situation::{CarId, Command, Event, Situation};

/// What has piled up in a stall is read over several turns.
const MOST_PACKETS_AT_ONCE: usize = 200;

/// The way to the server. None of it may block.
pub trait RaceWire: Send {
    fn send(&mut self, packet: Packet);
    /// The next packet, and when it arrived.
    fn receive(&mut self) -> Option<(Packet, Instant)>;
    /// The server is faulty, and the race has stopped.
    fn report(&mut self, fault: PeerFault);
}

/// The client's newest figures, for any thread.
#[derive(Clone, Debug, Default)]
pub struct Gauge(Arc<Mutex<Figures>>);

impl Gauge {
    pub fn figures(&self) -> Figures {
        *lock(&self.0)
    }
}

/// `cars` are the local ones, as the server has given them. A spectator has none.
pub fn start_engine(
    prepared: Arc<PreparedRace>,
    cars: &[CarId],
    wire: impl RaceWire + 'static,
    plan: &ThreadPlan,
    extras: Extras,
) -> io::Result<(Engine, Gauge)> {
    start_engine_with_clock(prepared, cars, wire, plan, extras, system_clock())
}

pub fn start_engine_with_clock(
    prepared: Arc<PreparedRace>,
    cars: &[CarId],
    wire: impl RaceWire + 'static,
    plan: &ThreadPlan,
    extras: Extras,
    clock: Arc<dyn Clock>,
) -> io::Result<(Engine, Gauge)> {
    let gauge = Gauge::default();
    let client = RaceClient::new(Arc::clone(&prepared), cars);
    let shared = WiredClient { client, wire, gauge: gauge.clone(), has_failed: false };
    Ok((Engine::share(Box::new(shared), prepared, cars, plan, extras, clock)?, gauge))
}

struct WiredClient<W> {
    client: RaceClient,
    wire: W,
    gauge: Gauge,
    has_failed: bool,
}

impl<W: RaceWire> WiredClient<W> {
    fn trade_packets(&mut self, now: Duration) -> Result<(), PeerFault> {
        for (packet, arrived) in std::iter::from_fn(|| self.wire.receive()).take(MOST_PACKETS_AT_ONCE) {
            self.client.receive(now.saturating_sub(arrived.elapsed()), packet)?;
        }
        self.client.advance(now)?;
        self.client.take_packets().into_iter().for_each(|packet| self.wire.send(packet));
        Ok(())
    }

    fn fail(&mut self, fault: PeerFault) {
        if !std::mem::replace(&mut self.has_failed, true) {
            self.wire.report(fault);
        }
    }
}

impl<W: RaceWire> SharedRace for WiredClient<W> {
    fn command(&mut self, command: Command) {
        self.client.command(command);
    }

    fn advance(&mut self, now: Duration) -> Vec<Event> {
        self.trade_packets(now).unwrap_or_else(|fault| self.fail(fault));
        let figures = self.client.figures();
        *lock(&self.gauge.0) = figures;
        self.client.take_events()
    }

    fn next_due(&self, now: Duration) -> Duration {
        self.client.next_due(now)
    }

    fn timeline(&self, now: Duration) -> Timeline {
        let (due, ticks_per_s) = self.client.pace().unwrap_or_default();
        Timeline { due, at: now, ticks_per_s }
    }

    fn show(&mut self) -> &Situation {
        self.client.show()
    }

    fn joined_tick(&self) -> Option<Tick> {
        self.client.joined_tick()
    }

    fn take_past_frame(&mut self) -> Option<Vec<Command>> {
        if self.has_failed {
            return None;
        }
        self.client.take_past_frame().map_err(|fault| self.fail(fault)).ok()?
    }
}
