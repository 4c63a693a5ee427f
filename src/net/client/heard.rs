//! What a client has learned from its server, once it has been checked.

use std::net::SocketAddr;
use std::sync::Arc;

use crate::net::lobby::{ChatLine, Ending, Lobby, MemberId, Offers, RaceResults};
use crate::net::race::Packet;
use crate::net::transport::Fingerprint;
use crate::net::wire::TicketNumber;
use crate::sim::race::PreparedRace;
use crate::sim::situation::CarId;
use crate::sim::track::TrackSpec;

pub enum Heard {
    Joined {
        me: MemberId,
        offers: Offers,
        lobby: Box<Lobby>,
        address: SocketAddr,
        key: Fingerprint,
    },
    Lobby(Box<Lobby>),
    Pings(Vec<(MemberId, u16)>),
    Chat(ChatLine),
    Track(Arc<TrackSpec>),
    Ticket(Ticket),
    TicketEnded,
    /// For the last ticket.
    Race(Packet),
    Results(RaceResults),
    /// Nothing follows it.
    Ended(Ending),
}

/// A seat in a race that has been built.
pub struct Ticket {
    pub number: TicketNumber,
    pub prepared: Arc<PreparedRace>,
    pub cars: Vec<CarId>,
}
