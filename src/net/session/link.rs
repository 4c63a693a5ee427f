//! The ways from the game's threads to the one that runs the client.

use std::sync::Arc;
use std::time::Instant;

use crossbeam_channel::{Receiver, Sender};

use crate::net::lobby::Request;
use crate::net::race::{Packet, PeerFault, RaceWire};
use crate::net::transport::Waker;
use crate::net::wire::TicketNumber;
use crate::sim::race::PreparedRace;
use crate::sim::situation::CarId;

pub(super) enum Errand {
    Request(Request),
    Loaded(TicketNumber),
    Race(TicketNumber, Packet),
    Fault(TicketNumber, PeerFault),
    Leave,
}

#[derive(Clone)]
pub(super) struct Errands {
    pub queue: Sender<Errand>,
    pub waker: Waker,
}

impl Errands {
    /// Once the session has ended, nothing comes of it.
    pub fn give(&self, errand: Errand) {
        if self.queue.send(errand).is_ok() {
            self.waker.wake();
        }
    }
}

/// A seat in a race.
pub struct RaceTicket {
    pub prepared: Arc<PreparedRace>,
    /// In the order of the drivers. A spectator has none.
    pub cars: Vec<CarId>,
    pub link: Link,
}

/// Carries one race's packets.
pub struct Link {
    pub(super) ticket: TicketNumber,
    pub(super) errands: Errands,
    pub(super) packets: Receiver<(Packet, Instant)>,
}

impl Link {
    /// The lights wait for this, and the server sends nothing of the race before it.
    pub fn loaded(&self) {
        self.errands.give(Errand::Loaded(self.ticket));
    }
}

impl RaceWire for Link {
    fn send(&mut self, packet: Packet) {
        self.errands.give(Errand::Race(self.ticket, packet));
    }

    fn receive(&mut self) -> Option<(Packet, Instant)> {
        self.packets.try_recv().ok()
    }

    fn report(&mut self, fault: PeerFault) {
        self.errands.give(Errand::Fault(self.ticket, fault));
    }
}
