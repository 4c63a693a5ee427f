//! Calls all of a server's addresses at once, and keeps the first that answers with the right key.

use std::net::SocketAddr;
use std::time::{Duration, Instant};

use bytes::Bytes;

use crate::net::lobby::{Ending, Refusal};
use crate::net::transport::{Closure, Endpoint, Fingerprint, LinkEvent, LinkId};

pub(super) const ANSWER_WAIT: Duration = Duration::from_secs(7);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ExpectedKey {
    Any,
    Invited(Fingerprint),
    /// From an earlier visit.
    Known(Fingerprint),
}

pub(super) struct Dialling {
    links: Vec<LinkId>,
    expected: ExpectedKey,
    deadline: Instant,
    /// What to say if no address will do.
    failure: Ending,
}

impl Dialling {
    pub fn start(now: Instant, endpoint: &mut Endpoint, addresses: &[SocketAddr], expected: ExpectedKey) -> Self {
        let links = addresses.iter().filter_map(|address| endpoint.connect(now, *address)).collect();
        let failure = if addresses.is_empty() { Ending::UnknownHost } else { Ending::NoAnswer };
        Self { links, expected, deadline: now + ANSWER_WAIT, failure }
    }

    /// Returns the server's key once this link is the one to keep. All others are then closed.
    pub fn hear(&mut self, now: Instant, endpoint: &mut Endpoint, id: LinkId, event: LinkEvent) -> Option<Fingerprint> {
        let outcome = match event {
            _ if !self.links.contains(&id) => return None,
            LinkEvent::Connected => self.judge(endpoint.link(id)?.fingerprint()?),
            LinkEvent::Ended(Closure::Refused) => Err(Ending::Refused(Refusal::Full)),
            LinkEvent::Ended(Closure::Malformed(cause)) => Err(Ending::BadServer(cause.into())),
            LinkEvent::Ended(_) => Err(self.failure.clone()),
            LinkEvent::Message(_) | LinkEvent::Datagram(_) => return None,
        };
        for unwanted in self.links.extract_if(.., |link| (*link == id) != outcome.is_ok()) {
            if let Some(link) = endpoint.link_mut(unwanted) {
                link.close(now, Bytes::new());
            }
        }
        outcome.map_err(|failure| self.failure = failure).ok()
    }

    fn judge(&self, found: Fingerprint) -> Result<Fingerprint, Ending> {
        match self.expected {
            ExpectedKey::Invited(invited) if invited != found => Err(Ending::WrongKey),
            ExpectedKey::Known(known) if known != found => {
                Err(Ending::KeyChanged { known: known.to_string(), found: found.to_string() })
            }
            _ => Ok(found),
        }
    }

    pub fn require_hope(&self, now: Instant) -> Result<(), Ending> {
        if self.links.is_empty() || now >= self.deadline { Err(self.failure.clone()) } else { Ok(()) }
    }
}
