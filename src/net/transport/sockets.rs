//! The real network and the real clock, for a [`Node`].

use std::io::{self, IoSliceMut};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::Arc;
use std::time::{Duration, Instant};

use mio::{Events, Interest, Poll, Token};
use quinn_udp::{RecvMeta, Transmit, UdpSocketState};
use socket2::{Domain, Socket, Type};

use super::node::{Node, UdpPacket};

/// So that a flood can't keep a race from being stepped.
const MOST_READS_IN_A_TURN: usize = 256;
/// The system may hand over many packets as one.
const READ_BYTES: usize = 1 << 16;
/// Asked of the system, so that a moment's delay loses nothing.
const QUEUE_BYTES: usize = 1 << 20;
/// Every socket is read after any wait, so their tokens needn't differ.
const SOCKET: Token = Token(0);
const WAKER: Token = Token(1);

/// One for each family of addresses.
pub struct Sockets {
    poll: Poll,
    events: Events,
    waker: Waker,
    bound: Vec<Bound>,
    buffer: Vec<u8>,
    has_unread: bool,
}

struct Bound {
    address: SocketAddr,
    socket: mio::net::UdpSocket,
    /// Absent where the system refuses the options that it sets, as Wine does.
    state: Option<UdpSocketState>,
}

/// Ends [`Sockets::wait`] from another thread.
#[derive(Clone)]
pub struct Waker(Arc<mio::Waker>);

impl Waker {
    pub fn wake(&self) {
        // The wait ends by itself soon enough.
        self.0.wake().ok();
    }
}

impl Sockets {
    pub fn new() -> io::Result<Self> {
        let poll = Poll::new()?;
        let waker = Waker(Arc::new(mio::Waker::new(poll.registry(), WAKER)?));
        let events = Events::with_capacity(4);
        Ok(Self { poll, events, waker, bound: Vec::new(), buffer: vec![0; READ_BYTES], has_unread: false })
    }

    /// No address, or `::`, stands for all those of both families. Returns what is bound, with the port that 0 became.
    pub fn listen(&mut self, ip: Option<IpAddr>, port: u16) -> io::Result<SocketAddr> {
        if let Some(ip) = ip.filter(|ip| *ip != Ipv6Addr::UNSPECIFIED) {
            return self.bind(SocketAddr::new(ip.to_canonical(), port));
        }
        let ipv4 = self.bind((Ipv4Addr::UNSPECIFIED, port).into())?;
        match self.bind((Ipv6Addr::UNSPECIFIED, ipv4.port()).into()) {
            Err(error) if error.kind() != io::ErrorKind::AddrInUse => Ok(ipv4),
            bound => bound,
        }
    }

    /// Binds a free port for each family among `addresses`. It fails only if none of them can be had.
    pub fn open_towards(&mut self, addresses: &[SocketAddr]) -> io::Result<()> {
        let families: [(IpAddr, IpAddr); 2] = [
            (Ipv4Addr::LOCALHOST.into(), Ipv4Addr::UNSPECIFIED.into()),
            (Ipv6Addr::LOCALHOST.into(), Ipv6Addr::UNSPECIFIED.into()),
        ];
        let mut outcome = Ok(());
        for (loopback, any) in families {
            let mut wanted = addresses.iter().filter(|address| address.is_ipv4() == any.is_ipv4()).peekable();
            if wanted.peek().is_some() {
                let ip = if wanted.all(|address| address.ip().is_loopback()) { loopback } else { any };
                outcome = outcome.and(self.bind(SocketAddr::new(ip, 0)).map(drop));
            }
        }
        if self.bound.is_empty() { outcome } else { Ok(()) }
    }

    fn bind(&mut self, address: SocketAddr) -> io::Result<SocketAddr> {
        let socket = Socket::new(Domain::for_address(address), Type::DGRAM, None)?;
        if address.is_ipv6() {
            socket.set_only_v6(true)?;
        }
        socket.set_recv_buffer_size(QUEUE_BYTES).ok();
        socket.bind(&address.into())?;
        socket.set_nonblocking(true)?;
        let state = UdpSocketState::new((&socket).into()).ok();
        let mut socket = mio::net::UdpSocket::from_std(socket.into());
        self.poll.registry().register(&mut socket, SOCKET, Interest::READABLE)?;
        let address = socket.local_addr()?;
        self.bound.push(Bound { address, socket, state });
        Ok(address)
    }

    pub fn waker(&self) -> Waker {
        self.waker.clone()
    }

    /// Waits until a packet comes, the node is due or a waker is used, and hands the node what has come.
    pub fn wait(&mut self, node: &mut impl Node) -> io::Result<()> {
        let now = Instant::now();
        let patience = if self.has_unread { Duration::ZERO } else { node.next_due(now).saturating_duration_since(now) };
        match self.poll.poll(&mut self.events, Some(patience)) {
            Err(error) if error.kind() != io::ErrorKind::Interrupted => return Err(error),
            _ => self.has_unread = false,
        }
        let now = Instant::now();
        for bound in &self.bound {
            self.has_unread |= bound.read(&mut self.buffer, |packet| node.receive(now, packet));
        }
        Ok(())
    }

    /// Advances the node, and sends what it gives. A packet that the system won't take is lost like any other.
    pub fn advance(&self, node: &mut impl Node) {
        for UdpPacket { remote, local_ip, bytes } in node.advance(Instant::now()) {
            if let Some(bound) = self.bound.iter().find(|bound| bound.address.is_ipv4() == remote.is_ipv4()) {
                let transmit =
                    Transmit { destination: remote, ecn: None, contents: &bytes, segment_size: None, src_ip: local_ip };
                bound.send(&transmit).ok();
            }
        }
    }
}

impl Bound {
    fn send(&self, transmit: &Transmit) -> io::Result<()> {
        match &self.state {
            Some(state) => state.send((&self.socket).into(), transmit),
            None => self.socket.send_to(transmit.contents, transmit.destination).map(drop),
        }
    }

    fn receive(&self, buffer: &mut [u8]) -> io::Result<RecvMeta> {
        let Some(state) = &self.state else {
            let (len, addr) = self.socket.recv_from(buffer)?;
            return Ok(RecvMeta { addr, len, stride: len, ..RecvMeta::default() });
        };
        let mut metas = [RecvMeta::default()];
        self.socket.try_io(|| state.recv((&self.socket).into(), &mut [IoSliceMut::new(buffer)], &mut metas))?;
        Ok(metas[0])
    }

    /// Returns whether there may be more.
    fn read(&self, buffer: &mut [u8], mut deliver: impl FnMut(UdpPacket)) -> bool {
        for _ in 0..MOST_READS_IN_A_TURN {
            match self.receive(buffer) {
                Ok(RecvMeta { addr: remote, len, stride, dst_ip: local_ip, .. }) => {
                    for bytes in buffer[..len].chunks(stride.max(1)) {
                        deliver(UdpPacket { remote, local_ip, bytes: bytes.to_vec() });
                    }
                }
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => return false,
                // Windows reports here that an earlier packet found nobody listening.
                Err(_) => {}
            }
        }
        true
    }
}
