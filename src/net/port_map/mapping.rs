//! A port on the router, which a thread opens, renews and closes.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, UdpSocket};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, TryRecvError};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use igd_next::PortMappingProtocol::UDP;
use igd_next::{AddPortError, Gateway, SearchOptions};

use super::addresses::{OwnAddresses, Scope, scope};
use super::reach::Reach;
use crate::base::lock;

/// A game that is killed leaves its port open no longer than this. It is renewed half-way.
const LEASE: Duration = Duration::from_secs(600);
const SEARCH_TIME: Duration = Duration::from_secs(3);
/// A router that has stopped answering holds up the end of the game no longer than this.
const REMOVAL_WAIT: Duration = Duration::from_secs(2);
/// If another computer has the game's port on the router, the next few are tried.
const PORTS_TRIED: usize = 4;
const DESCRIPTION: &str = "Twincam";

/// Dropping it closes the port, and waits a moment for the router to have done so.
pub struct PortMap {
    own: OwnAddresses,
    reach: Arc<Mutex<Reach>>,
    thread: Option<ThreadLink>,
}

/// Nothing is sent on either. Each end learns that the other has hung up.
struct ThreadLink {
    stop: Sender<()>,
    ended: Receiver<()>,
}

struct Lease {
    gateway: Gateway,
    port: u16,
}

impl PortMap {
    /// It sends nothing unless a mapping `is_wanted` and the game is `bound` behind a router.
    pub fn start(bound: SocketAddr, is_wanted: bool) -> Self {
        Self::with_lease(bound, is_wanted, LEASE)
    }

    pub fn with_lease(bound: SocketAddr, is_wanted: bool, term: Duration) -> Self {
        let own = OwnAddresses::of(bound.ip());
        let known = Reach::of(bound, &own);
        if !is_wanted || known != Reach::NotAsked {
            return Self { own, reach: Arc::new(Mutex::new(known)), thread: None };
        }
        let reach = Arc::new(Mutex::new(Reach::Asking));
        let (stop, stopped) = mpsc::channel();
        let (running, ended) = mpsc::channel();
        let shared = Arc::clone(&reach);
        std::thread::spawn(move || {
            keep_open(bound, term, &shared, &stopped);
            drop::<Sender<()>>(running);
        });
        Self { own, reach, thread: Some(ThreadLink { stop, ended }) }
    }

    pub fn reach(&self) -> Reach {
        *lock(&self.reach)
    }

    pub fn own_addresses(&self) -> OwnAddresses {
        self.own
    }
}

impl Drop for PortMap {
    fn drop(&mut self) {
        if let Some(ThreadLink { stop, ended }) = self.thread.take() {
            drop(stop);
            ended.recv_timeout(REMOVAL_WAIT).ok();
        }
    }
}

/// A failure is tried again at each renewal, since a router may have been restarted or set up since.
fn keep_open(bound: SocketAddr, term: Duration, reach: &Mutex<Reach>, stopped: &Receiver<()>) {
    let mut lease: Option<Lease> = None;
    loop {
        let gateway = search(bound.ip()).or_else(|| lease.as_ref().map(|lease| lease.gateway.clone()));
        if stopped.try_recv() != Err(TryRecvError::Empty) {
            break;
        }
        let outcome = gateway.map_or(Reach::NoGateway, |gateway| open(gateway, bound, term, &mut lease));
        *lock(reach) = outcome;
        if stopped.recv_timeout(term / 2) != Err(RecvTimeoutError::Timeout) {
            break;
        }
    }
    if let Some(Lease { gateway, port }) = lease {
        // If this fails, the lease runs out.
        gateway.remove_port(UDP, port).ok();
    }
}

fn search(bound: IpAddr) -> Option<Gateway> {
    let mut options = SearchOptions::default();
    options.bind_addr = SocketAddr::new(own_v4(bound), 0);
    options.timeout = Some(SEARCH_TIME);
    igd_next::search_gateway(options).ok()
}

fn open(gateway: Gateway, bound: SocketAddr, term: Duration, lease: &mut Option<Lease>) -> Reach {
    let Ok(outside) = gateway.get_external_ip() else { return Reach::Refused };
    match scope(outside) {
        Scope::Nowhere => return Reach::RouterOffline,
        Scope::CarrierGrade => return Reach::CarrierGrade(outside),
        // Behind a second router the port is still of use, once that one forwards it too.
        Scope::Private | Scope::Public => {}
    }
    let Ok(inside) = address_towards(&gateway, bound) else { return Reach::NoGateway };
    // Invites name the port, so a renewal keeps it.
    let first_port = lease.as_ref().map_or(bound.port(), |lease| lease.port);
    for port in (first_port..=u16::MAX).take(PORTS_TRIED) {
        let add = |term_s| gateway.add_port(UDP, port, inside, term_s, DESCRIPTION);
        let added = match add(term.as_secs() as u32) {
            Err(AddPortError::OnlyPermanentLeasesSupported) => add(0),
            other => other,
        };
        match added {
            Ok(()) => {
                *lease = Some(Lease { gateway, port });
                let is_public = scope(outside) == Scope::Public;
                return if is_public { Reach::Mapped((outside, port).into()) } else { Reach::SecondRouter(outside) };
            }
            Err(AddPortError::PortInUse) => {}
            Err(_) => break,
        }
    }
    Reach::Refused
}

/// The game's address as the router sees it. Connecting a UDP socket only looks up the route.
fn address_towards(gateway: &Gateway, bound: SocketAddr) -> std::io::Result<SocketAddr> {
    let socket = UdpSocket::bind((own_v4(bound.ip()), 0))?;
    socket.connect(gateway.addr)?;
    Ok(SocketAddr::new(socket.local_addr()?.ip(), bound.port()))
}

/// Routers map only IPv4.
fn own_v4(bound: IpAddr) -> IpAddr {
    if bound.is_ipv4() { bound } else { Ipv4Addr::UNSPECIFIED.into() }
}
