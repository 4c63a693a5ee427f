//! Announces a game on the local network, and finds those of others, by multicast DNS.
//!
//! mdns-sd has a thread of its own, so no call here waits for the network. An announcement proves nothing: it gives
//! an address to try, and words to show.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};
use std::net::{IpAddr, SocketAddr, SocketAddrV6};
use std::time::Duration;

use mdns_sd::{IfKind, Receiver, ResolvedService, ScopedIp, ServiceDaemon, ServiceEvent, ServiceInfo};

use super::lobby::plain;

const SERVICE: &str = "_twincam._udp.local.";
/// More are ignored until some have gone.
const MAX_GAMES: usize = 64;
/// At four bytes each, this many still fit one entry of a TXT record.
const MAX_NAME_LETTERS: usize = 48;
/// For the goodbye to be sent, which takes far less.
const GOODBYE_WAIT: Duration = Duration::from_millis(500);

/// What a game says of itself.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Listing {
    pub name: String,
    pub players: u8,
    pub max_players: u8,
    pub has_password: bool,
    /// The release of Twincam that hosts it.
    pub version: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct FoundGame {
    pub address: SocketAddr,
    pub listing: Listing,
}

/// Dropping it says goodbye.
pub struct Announcement {
    daemon: Daemon,
    bound: SocketAddr,
    /// Random, so that games of one name don't clash and the computer's own name stays private.
    instance: String,
    listing: Listing,
}

pub struct Browser {
    events: Receiver<ServiceEvent>,
    /// By the full name of each one's service.
    games: BTreeMap<String, FoundGame>,
    _daemon: Daemon,
}

struct Daemon(ServiceDaemon);

impl Announcement {
    /// A game that is `bound` to loopback is not announced.
    pub fn start(bound: SocketAddr, listing: &Listing) -> mdns_sd::Result<Option<Self>> {
        let Some(daemon) = Daemon::start(bound.ip())? else { return Ok(None) };
        let instance = format!("twincam-{:016x}", RandomState::new().hash_one(bound));
        let announcement = Self { daemon, bound, instance, listing: listing.clone() };
        announcement.register()?;
        Ok(Some(announcement))
    }

    /// Sends nothing unless it has changed.
    pub fn update(&mut self, listing: &Listing) {
        if *listing != self.listing {
            self.listing.clone_from(listing);
            // If this fails the old listing stands, and still leads to the game.
            self.register().ok();
        }
    }

    fn register(&self) -> mdns_sd::Result<()> {
        let Listing { name, players, max_players, has_password, version } = &self.listing;
        let properties = [
            ("name", plain(name, MAX_NAME_LETTERS)),
            ("players", players.to_string()),
            ("max", max_players.to_string()),
            ("password", has_password.to_string()),
            ("version", plain(version, MAX_NAME_LETTERS)),
        ];
        let host = format!("{}.local.", self.instance);
        let describe = |addresses: &[IpAddr]| {
            ServiceInfo::new(SERVICE, &self.instance, &host, addresses, self.bound.port(), &properties[..])
        };
        let ip = self.bound.ip();
        self.daemon.0.register(if ip.is_unspecified() { describe(&[])?.enable_addr_auto() } else { describe(&[ip])? })
    }
}

impl Drop for Announcement {
    fn drop(&mut self) {
        if let Ok(sent) = self.daemon.0.unregister(&format!("{}.{SERVICE}", self.instance)) {
            sent.recv_timeout(GOODBYE_WAIT).ok();
        }
    }
}

impl Browser {
    /// Looks on the network of the `own` address, or on all if that is unspecified. On loopback there is no browser.
    pub fn start(own: IpAddr) -> mdns_sd::Result<Option<Self>> {
        let Some(daemon) = Daemon::start(own)? else { return Ok(None) };
        Ok(Some(Self { events: daemon.0.browse(SERVICE)?, games: BTreeMap::new(), _daemon: daemon }))
    }

    /// Those that are announced now, in order of name.
    pub fn games(&mut self) -> Vec<FoundGame> {
        for event in self.events.try_iter().take(4 * MAX_GAMES) {
            match event {
                ServiceEvent::ServiceResolved(service) => {
                    self.games.remove(&service.fullname);
                    let game = found_game(&service).filter(|_| self.games.len() < MAX_GAMES);
                    self.games.extend(game.map(|game| (service.fullname, game)));
                }
                ServiceEvent::ServiceRemoved(_, name) => drop(self.games.remove(&name)),
                _ => {}
            }
        }
        let mut games: Vec<_> = self.games.values().cloned().collect();
        games.sort_by(|a, b| a.listing.name.cmp(&b.listing.name));
        games
    }
}

impl Daemon {
    fn start(own: IpAddr) -> mdns_sd::Result<Option<Self>> {
        if own.to_canonical().is_loopback() {
            return Ok(None);
        }
        let daemon = Self(ServiceDaemon::new()?);
        if !own.is_unspecified() {
            daemon.0.disable_interface(IfKind::All)?;
            daemon.0.enable_interface(IfKind::Addr(own))?;
        } else if own.is_ipv4() {
            daemon.0.disable_interface(IfKind::IPv6)?;
        }
        daemon.0.disable_interface(vec![IfKind::LoopbackV4, IfKind::LoopbackV6])?;
        Ok(Some(daemon))
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        self.0.shutdown().ok();
    }
}

/// Nothing, for an announcement that no copy of the game would make.
fn found_game(service: &ResolvedService) -> Option<FoundGame> {
    let property = |key| service.get_property_val_str(key);
    let listing = Listing {
        name: plain(property("name")?, MAX_NAME_LETTERS),
        players: property("players")?.parse().ok()?,
        max_players: property("max")?.parse().ok()?,
        has_password: property("password")?.parse().ok()?,
        version: plain(property("version")?, MAX_NAME_LETTERS),
    };
    let addresses = service.get_addresses().iter().map(|ip| match ip {
        ScopedIp::V6(ip) if ip.addr().is_unicast_link_local() => {
            SocketAddrV6::new(*ip.addr(), service.port, 0, ip.scope_id().index).into()
        }
        _ => SocketAddr::new(ip.to_ip_addr(), service.port),
    });
    let is_a_peer = |ip: IpAddr| !(ip.is_loopback() || ip.is_unspecified() || ip.is_multicast());
    // IPv4 sorts first, and link-local IPv6 last.
    let address = addresses.filter(|address| is_a_peer(address.ip().to_canonical())).min()?;
    Some(FoundGame { address, listing })
}
