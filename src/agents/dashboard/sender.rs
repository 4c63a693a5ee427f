//! Sends the newest packet 60 times a second, whatever the frame rate.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, UdpSocket};
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, RecvTimeoutError, Sender, unbounded};

use super::packet::Packet;
use crate::platform::{Role, Thread, ThreadPlan};
use crate::sim::car::CarSpec;
use crate::sim::situation::{CarId, Situation};

const PERIOD: Duration = Duration::from_nanos(1_000_000_000 / 60);
/// With no news for this long, the packets say that no race is on, so that a rig comes to rest.
const STALE_AFTER: Duration = Duration::from_millis(400);

pub struct Dashboard {
    /// Dropped first, which ends the thread.
    packets: Sender<Packet>,
    _thread: Thread,
}

impl Dashboard {
    pub fn start(address: SocketAddr, plan: &ThreadPlan) -> io::Result<Self> {
        let own: IpAddr = match address.ip() {
            loopback if loopback.is_loopback() => loopback,
            IpAddr::V4(_) => Ipv4Addr::UNSPECIFIED.into(),
            IpAddr::V6(_) => Ipv6Addr::UNSPECIFIED.into(),
        };
        let socket = UdpSocket::bind((own, 0))?;
        let (packets, queue) = unbounded();
        let thread = plan.spawn("telemetry", Role::Helper, move |_| keep_sending(&socket, address, &queue))?;
        Ok(Self { packets, _thread: thread })
    }

    /// Call it on each frame in which the car is being driven.
    pub fn show(&self, situation: &Situation, car: CarId, spec: &CarSpec) {
        self.packets.send(Packet::of(situation, car, spec)).ok();
    }
}

fn keep_sending(socket: &UdpSocket, address: SocketAddr, queue: &Receiver<Packet>) {
    let started = Instant::now();
    let mut due = started;
    let mut heard_at = started;
    let mut packet = Packet::default();
    loop {
        match queue.recv_deadline(due) {
            Ok(newest) => {
                packet = newest;
                heard_at = Instant::now();
            }
            Err(RecvTimeoutError::Timeout) => {
                if heard_at.elapsed() > STALE_AFTER {
                    packet = Packet::default();
                }
                // Nobody need be listening.
                socket.send_to(packet.stamped(started.elapsed().as_millis() as u32), address).ok();
                due = (due + PERIOD).max(Instant::now());
            }
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}
