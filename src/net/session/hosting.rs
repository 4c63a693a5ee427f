//! A server on a thread of its own.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Instant;

use super::courier::JoinOptions;
use super::handle::Session;
use super::key_file::KeyFile;
use crate::base::{Failure, describe, lock};
use crate::language::{Text, text};
use crate::net::lobby::Driver;
use crate::net::server::{Record, Server, ServerOptions, ServerStatus};
use crate::net::transport::{Destination, Fingerprint, Invite, Sockets};
use crate::platform::{CpuMeter, Role, Thread, ThreadPlan};

/// Dropping it closes the server, and waits a moment for everyone to have been told.
pub struct Hosting {
    address: SocketAddr,
    fingerprint: Fingerprint,
    shared: Arc<Shared>,
    thread: Option<Thread<io::Result<()>>>,
}

struct Shared {
    status: Mutex<ServerStatus>,
    is_to_close: AtomicBool,
}

impl Hosting {
    /// With no `bind`, it listens on every address of both families. Port 0 takes any that is free.
    pub fn start(
        threads: &ThreadPlan,
        folder: &Path,
        bind: Option<IpAddr>,
        port: u16,
        options: ServerOptions,
    ) -> Result<Self, Text> {
        Self::start_with_log(threads, folder, bind, port, options, drop)
    }

    /// `log` is called on the server's thread, so it must not wait.
    pub fn start_with_log(
        threads: &ThreadPlan,
        folder: &Path,
        bind: Option<IpAddr>,
        port: u16,
        options: ServerOptions,
        log: impl FnMut(Record) + Send + 'static,
    ) -> Result<Self, Text> {
        let identity = KeyFile::open(folder)?;
        let server = Server::new(Instant::now(), &identity, options)?;
        let mut sockets = Sockets::new().map_err(|error| describe(&error))?;
        let address = sockets.listen(bind, port).map_err(|error| cannot_listen(bind, port, &error))?;
        let shared = Arc::new(Shared { status: Mutex::new(server.status()), is_to_close: AtomicBool::new(false) });
        let theirs = Arc::clone(&shared);
        let thread = threads.spawn("server", Role::Helper, move |meter| serve(server, sockets, &theirs, log, meter));
        let thread = Some(thread.map_err(|error| describe(&error))?);
        Ok(Self { address, fingerprint: identity.fingerprint(), shared, thread })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    pub fn port(&self) -> u16 {
        self.address.port()
    }

    /// `outside` is where a router passes packets on to this computer.
    pub fn invite(&self, outside: Option<SocketAddr>) -> Invite {
        Invite::to_here(self.address, outside, self.fingerprint)
    }

    pub fn status(&self) -> ServerStatus {
        lock(&self.shared.status).clone()
    }

    /// As the host, who needs no password and is an admin. `folder` is the one that the server was started with.
    pub fn join(&self, threads: &ThreadPlan, folder: &Path, drivers: Vec<Driver>) -> io::Result<Session> {
        let ip = if self.address.ip().is_unspecified() { Ipv4Addr::LOCALHOST.into() } else { self.address.ip() };
        let addresses = vec![SocketAddr::new(ip, self.port())];
        let destination = Destination::Invite(Invite { fingerprint: self.fingerprint, addresses });
        let options = JoinOptions { destination, password: None, drivers, spectate: false, trust_new_key: false };
        Session::start(threads, folder, options, true)
    }

    /// Begins to close. The results of a race under way are given as it stands.
    pub fn close(&self) {
        self.shared.is_to_close.store(true, Ordering::Relaxed);
    }

    /// Waits until it has closed, and says what went wrong if it did so by itself.
    pub fn wait(mut self) -> Result<(), Failure> {
        self.thread.take().map_or(Ok(()), |thread| Ok(thread.join()??))
    }
}

impl Drop for Hosting {
    fn drop(&mut self) {
        self.close();
    }
}

fn cannot_listen(bind: Option<IpAddr>, port: u16, error: &io::Error) -> Text {
    if error.kind() == io::ErrorKind::AddrInUse {
        return text!("net-port-taken", port = port.to_string());
    }
    let address = SocketAddr::new(bind.unwrap_or(Ipv6Addr::UNSPECIFIED.into()), port);
    text!("net-cannot-listen", address = address.to_string(), cause = error.to_string())
}

fn serve(
    mut server: Server,
    mut sockets: Sockets,
    shared: &Shared,
    mut log: impl FnMut(Record),
    meter: &CpuMeter,
) -> io::Result<()> {
    while !server.has_closed() {
        sockets.wait(&mut server)?;
        if shared.is_to_close.swap(false, Ordering::Relaxed) {
            server.close(Instant::now());
        }
        sockets.advance(&mut server);
        *lock(&shared.status) = server.status();
        server.take_records().into_iter().for_each(&mut log);
        meter.update();
    }
    Ok(())
}
