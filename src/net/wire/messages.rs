//! What goes on the streams, as postcard.

use bytes::Bytes;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::files::FilePart;
use super::setup::{require_fit_setup, require_fit_track};
use crate::base::Fault;
use crate::language::text;
use crate::net::lobby::{
    ChatLine, Driver, Lobby, MAX_DRIVERS, MAX_MEMBERS, MemberId, Offers, RaceResults, Refusal, Release, Request,
    require_at_most, require_password,
};
use crate::net::transport::Secret;
use crate::sim::race::RaceSetup;
use crate::sim::situation::CarId;
use crate::sim::track::TrackSpec;

/// Tells one of a client's seats from the last, so that a late packet of an earlier race does no harm.
pub type TicketNumber = u8;

pub trait Message: Serialize + DeserializeOwned {
    /// Refuses what decodes but is past a limit.
    fn validate(&self) -> Result<(), Fault>;

    fn encode(&self) -> Bytes {
        postcard::to_stdvec(self).expect("plain data serialises").into()
    }

    fn decode(bytes: &[u8]) -> Result<Self, Fault> {
        match postcard::take_from_bytes::<Self>(bytes) {
            Ok((message, [])) => message.validate().map(|()| message),
            _ => Err(Fault::new("message", text!("peer-unknown-message"))),
        }
    }
}

/// `Greeting` must stay first, where every release looks for it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ToServer {
    Greeting(Release),
    Hello(Hello),
    Request(Request),
    Loaded(TicketNumber),
    Race(TicketNumber, Vec<u8>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hello {
    pub secret: Secret,
    pub password: Option<String>,
    pub drivers: Vec<Driver>,
    pub is_spectator: bool,
    /// It counts only with the secret that comes of the server's own key.
    pub is_host: bool,
}

impl Message for ToServer {
    fn validate(&self) -> Result<(), Fault> {
        match self {
            Self::Hello(hello) => {
                hello.password.iter().try_for_each(|password| require_password("password", password))?;
                Driver::validate_all(&hello.drivers)
            }
            Self::Request(request) => request.validate(),
            Self::Greeting(_) | Self::Loaded(_) | Self::Race(..) => Ok(()),
        }
    }
}

/// `Farewell` must stay first, where every release looks for it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ToClient {
    /// It is also the last words of a link that the server closes.
    Farewell(Refusal),
    Welcome(MemberId, Offers),
    Lobby(Box<Lobby>),
    /// In milliseconds.
    Pings(Vec<(MemberId, u16)>),
    Chat(ChatLine),
    /// Of the next race, for its map.
    Track(Box<TrackSpec>),
    /// The race that the following tickets are for.
    Setup(Box<RaceSetup>),
    /// A seat in these cars, or with none among the watchers. The client answers when it has loaded the race.
    Ticket(TicketNumber, Vec<CarId>),
    /// The last ticket is no longer good.
    TicketEnded,
    Race(TicketNumber, Vec<u8>),
    Results(RaceResults),
    /// Part of a file that the next set-up names.
    File(FilePart),
}

impl Message for ToClient {
    fn validate(&self) -> Result<(), Fault> {
        match self {
            Self::Welcome(_, offers) => offers.validate(),
            Self::Lobby(lobby) => lobby.validate(),
            Self::Pings(pings) => require_at_most("pings", pings.len(), MAX_MEMBERS),
            Self::Chat(line) => line.validate(),
            Self::Track(track) => require_fit_track(track),
            Self::Setup(setup) => require_fit_setup(setup),
            Self::Ticket(_, cars) => require_at_most("cars", cars.len(), MAX_DRIVERS),
            Self::Results(results) => results.validate(),
            Self::File(part) => part.validate(),
            Self::Farewell(_) | Self::TicketEnded | Self::Race(..) => Ok(()),
        }
    }
}
