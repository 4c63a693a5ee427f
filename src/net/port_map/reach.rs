//! Who can reach a host, as far as it can tell without asking anyone outside.

use std::net::{IpAddr, SocketAddr};

use super::addresses::OwnAddresses;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reach {
    /// It is bound to loopback.
    ThisComputer,
    NoNetwork,
    /// The computer has this address on the internet itself.
    Direct(SocketAddr),
    /// It is behind a router, which has not been asked.
    NotAsked,
    Asking,
    /// The router passes on what comes to this address.
    Mapped(SocketAddr),
    NoGateway,
    Refused,
    /// The router's own outside address is this private one.
    SecondRouter(IpAddr),
    /// The provider shares one address among its customers, and gave the router this one.
    CarrierGrade(IpAddr),
    /// The router has no outside address.
    RouterOffline,
}

impl Reach {
    /// What is known before a router is asked.
    pub(super) fn of(bound: SocketAddr, own: &OwnAddresses) -> Self {
        let direct = |ip| Self::Direct(SocketAddr::new(ip, bound.port()));
        match *own {
            _ if bound.ip().to_canonical().is_loopback() => Self::ThisComputer,
            OwnAddresses { public_v4: Some(ip), .. } => direct(ip),
            OwnAddresses { local: Some(_), .. } => Self::NotAsked,
            OwnAddresses { public_v6: Some(ip), .. } => direct(ip),
            _ => Self::NoNetwork,
        }
    }

    /// Where friends on the internet are to be sent, if they can come.
    pub fn outside(self) -> Option<SocketAddr> {
        if let Self::Direct(address) | Self::Mapped(address) = self { Some(address) } else { None }
    }
}
