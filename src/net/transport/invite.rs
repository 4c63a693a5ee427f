//! One word that says where a server is, and which key it has.

use std::fmt;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use data_encoding::BASE32_DNSSEC;
use serde::{Deserialize, Serialize};

use super::identity::Fingerprint;

/// The digit is the version of the layout.
const PREFIX: &str = "twincam1";
/// A word that is no longer than this may be a computer's name.
const LONGEST_HOST_CHARS: usize = 20;
const MAX_ADDRESSES: usize = 5;
/// Of each family, so that the word stays short on a computer with many interfaces.
const OWN_ADDRESSES: usize = 2;

/// Written as the prefix, and then its postcard and a checksum in base 32.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Invite {
    pub fingerprint: Fingerprint,
    /// A client tries them all at once.
    pub addresses: Vec<SocketAddr>,
}

impl Invite {
    /// For a server on this computer. `outside` is where a router passes packets on to it.
    pub fn to_here(bound: SocketAddr, outside: Option<SocketAddr>, fingerprint: Fingerprint) -> Self {
        let own = if bound.ip().is_unspecified() { own_addresses(bound.is_ipv6()) } else { vec![bound.ip()] };
        let own = own.into_iter().map(|ip| SocketAddr::new(ip, bound.port())).filter(|own| Some(*own) != outside);
        Self { fingerprint, addresses: outside.into_iter().chain(own).collect() }
    }

    /// Whether the text is meant as an invite, even if it is damaged.
    pub(super) fn is_meant_by(text: &str) -> bool {
        let has_prefix = text.get(..PREFIX.len()).is_some_and(|start| start.eq_ignore_ascii_case(PREFIX));
        has_prefix && text.len() > LONGEST_HOST_CHARS && !text.contains(['.', ':'])
    }

    /// Case doesn't count, nor do the breaks that a mail program puts in a long word.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let letters: String = text.get(PREFIX.len()..)?.split_whitespace().collect();
        let bytes = BASE32_DNSSEC.decode(letters.as_bytes()).ok()?;
        let (body, sum) = bytes.split_last_chunk()?;
        let invite: Self = postcard::from_bytes(body).ok().filter(|_| *sum == checksum(body))?;
        let is_usable =
            (1..=MAX_ADDRESSES).contains(&invite.addresses.len()) && invite.addresses.iter().all(is_one_host);
        is_usable.then_some(invite)
    }
}

impl fmt::Display for Invite {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut bytes = postcard::to_stdvec(self).expect("plain data serialises");
        bytes.extend(checksum(&bytes));
        write!(out, "{PREFIX}{}", BASE32_DNSSEC.encode(&bytes))
    }
}

fn checksum(bytes: &[u8]) -> [u8; 3] {
    let [first, second, third, ..] = xxhash_rust::xxh3::xxh3_64(bytes).to_le_bytes();
    [first, second, third]
}

pub(super) fn is_one_host(address: &SocketAddr) -> bool {
    let ip = address.ip().to_canonical();
    address.port() != 0 && !ip.is_unspecified() && !ip.is_multicast() && ip != Ipv4Addr::BROADCAST
}

fn own_addresses(with_ipv6: bool) -> Vec<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let usable = interfaces.iter().filter(|interface| !interface.is_loopback() && !interface.is_link_local());
    let ips = usable.map(if_addrs::Interface::ip);
    let ipv6 = ips.clone().filter(|ip| with_ipv6 && ip.is_ipv6()).take(OWN_ADDRESSES);
    let found: Vec<IpAddr> = ips.filter(IpAddr::is_ipv4).take(OWN_ADDRESSES).chain(ipv6).collect();
    if found.is_empty() { vec![Ipv4Addr::LOCALHOST.into()] } else { found }
}
