//! One connection: a stream of messages each way, and datagrams.

use std::collections::VecDeque;
use std::net::SocketAddr;
use std::time::{Duration, Instant};

use bytes::Bytes;
use quinn_proto::{
    Connection, ConnectionError, ConnectionEvent, ConnectionHandle, Dir, Event, ReadError, StreamId, TransportErrorCode,
};
use rustls::pki_types::CertificateDer;

use super::frames::Frames;
use super::identity::Fingerprint;
use super::node::UdpPacket;
use crate::language::{Text, text};
use crate::net::allowance::{Allowance, Rate};

/// What one end accepts from the other.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub message_bytes: usize,
    pub packets: Rate,
    pub bytes: Rate,
    /// Of our own messages, that the other end has not yet taken.
    pub backlog_bytes: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LinkEvent {
    Connected,
    Message(Bytes),
    Datagram(Bytes),
    /// The other end has overstepped, or is gone. Nothing more comes from it, and the link is to be closed.
    Ended(Closure),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Closure {
    /// The other end closed it, with these last words.
    Said(Bytes),
    /// The server has no room for another connection.
    Refused,
    Lost,
    Malformed(Text),
    Flooding,
    Backlogged,
}

pub struct Link {
    pub(super) handle: ConnectionHandle,
    pub(super) connection: Connection,
    limits: Limits,
    packets: Allowance<Instant>,
    bytes: Allowance<Instant>,
    heard_at: Instant,
    incoming: Option<StreamId>,
    frames: Frames,
    outgoing: Option<StreamId>,
    backlog: VecDeque<Bytes>,
    backlog_bytes: usize,
    /// Found between calls to [`Self::take_events`].
    fault: Option<Closure>,
    has_ended: bool,
    /// Whether anything has happened since it last sent. A server has many links, and most are idle at any moment.
    is_stirred: bool,
    pub(super) due_at: Option<Instant>,
}

impl Link {
    pub(super) fn new(handle: ConnectionHandle, connection: Connection, limits: Limits, now: Instant) -> Self {
        Self {
            handle,
            connection,
            limits,
            packets: Allowance::new(limits.packets),
            bytes: Allowance::new(limits.bytes),
            heard_at: now,
            incoming: None,
            frames: Frames::new(limits.message_bytes),
            outgoing: None,
            backlog: VecDeque::new(),
            backlog_bytes: 0,
            fault: None,
            has_ended: false,
            is_stirred: true,
            due_at: None,
        }
    }

    pub fn address(&self) -> SocketAddr {
        self.connection.remote_address()
    }

    pub fn round_trip(&self) -> Duration {
        self.connection.rtt()
    }

    pub fn heard_at(&self) -> Instant {
        self.heard_at
    }

    pub fn has_backlog(&self) -> bool {
        !self.backlog.is_empty()
    }

    /// Of the key that the server has proved that it holds.
    pub fn fingerprint(&self) -> Option<Fingerprint> {
        let chain = self.connection.crypto_session().peer_identity()?.downcast::<Vec<CertificateDer>>().ok()?;
        Fingerprint::of_certificate(chain.first()?)
    }

    pub fn send(&mut self, message: Bytes) {
        self.is_stirred = true;
        if self.backlog_bytes + message.len() > self.limits.backlog_bytes {
            self.fault.get_or_insert(Closure::Backlogged);
        }
        if self.fault.is_none() && !self.has_ended {
            let heading = Frames::heading(&message);
            self.backlog_bytes += heading.len() + message.len();
            self.backlog.extend([heading, message].into_iter().filter(|part| !part.is_empty()));
        }
    }

    /// It may be lost, so one that can't be sent is no error.
    pub fn send_datagram(&mut self, datagram: Bytes) {
        self.is_stirred = true;
        self.connection.datagrams().send(datagram, true).ok();
    }

    /// Whatever is unsent is dropped.
    pub fn close(&mut self, now: Instant, last_words: Bytes) {
        self.is_stirred = true;
        self.has_ended = true;
        self.backlog.clear();
        self.connection.close(now, 0u32.into(), last_words);
    }

    pub(super) fn receive(&mut self, now: Instant, event: ConnectionEvent, packet_bytes: usize) {
        self.is_stirred = true;
        if self.packets.take(now) && self.bytes.spend(packet_bytes as f64, now) {
            self.heard_at = now;
            self.connection.handle_event(event);
        } else {
            self.fault.get_or_insert(Closure::Flooding);
        }
    }

    pub(super) fn take_events(&mut self, now: Instant, mut report: impl FnMut(LinkEvent)) {
        if self.due_at.is_some_and(|due_at| due_at <= now) {
            self.is_stirred = true;
            self.connection.handle_timeout(now);
        }
        if !self.is_stirred || self.has_ended {
            return;
        }
        if let Err(closure) = self.read(&mut report) {
            self.has_ended = true;
            report(LinkEvent::Ended(closure));
        }
    }

    fn read(&mut self, report: &mut impl FnMut(LinkEvent)) -> Result<(), Closure> {
        let mut loss = None;
        while let Some(event) = self.connection.poll() {
            match event {
                Event::Connected => report(LinkEvent::Connected),
                Event::ConnectionLost { reason } => loss = Some(closure_of(reason)),
                _ => {}
            }
        }
        self.fault.take().map_or(Ok(()), Err)?;
        // Messages that came just before the end still count.
        let read = self.read_messages(report);
        loss.map_or(read, Err)?;
        while let Some(datagram) = self.connection.datagrams().recv() {
            report(LinkEvent::Datagram(datagram));
        }
        Ok(())
    }

    fn read_messages(&mut self, report: &mut impl FnMut(LinkEvent)) -> Result<(), Closure> {
        self.incoming = self.incoming.or_else(|| self.connection.streams().accept(Dir::Uni));
        let Some(id) = self.incoming else { return Ok(()) };
        let stream_ended = || Closure::Malformed(text!("peer-stream-ended"));
        let mut stream = self.connection.recv_stream(id);
        let mut chunks = stream.read(true).map_err(|_| stream_ended())?;
        let is_open = loop {
            match chunks.next(usize::MAX) {
                Ok(Some(chunk)) => self.frames.push(&chunk.bytes),
                Err(ReadError::Blocked) => break true,
                Ok(None) | Err(ReadError::Reset(_)) => break false,
            }
        };
        drop(chunks);
        let max_bytes = self.limits.message_bytes;
        let too_long =
            |bytes: usize| Closure::Malformed(text!("peer-message-too-long", bytes = bytes, limit = max_bytes));
        while let Some(message) = self.frames.pop().map_err(too_long)? {
            report(LinkEvent::Message(message));
        }
        if is_open { Ok(()) } else { Err(stream_ended()) }
    }

    /// Returns whether anything had happened to it.
    pub(super) fn transmit(&mut self, now: Instant, packets: &mut Vec<UdpPacket>) -> bool {
        if !self.is_stirred {
            return false;
        }
        self.is_stirred = self.fault.is_some() && !self.has_ended;
        self.write_backlog();
        let mut bytes = Vec::new();
        while let Some(transmit) = self.connection.poll_transmit(now, 1, &mut bytes) {
            let bytes = std::mem::take(&mut bytes);
            packets.push(UdpPacket { remote: transmit.destination, local_ip: transmit.src_ip, bytes });
        }
        self.due_at = self.connection.poll_timeout();
        true
    }

    fn write_backlog(&mut self) {
        if self.backlog.is_empty() {
            return;
        }
        self.outgoing = self.outgoing.or_else(|| self.connection.streams().open(Dir::Uni));
        let Some(id) = self.outgoing else { return };
        // A stream that is blocked or stopped takes nothing, and the limit on the backlog deals with both.
        if let Ok(written) = self.connection.send_stream(id).write_chunks(self.backlog.make_contiguous()) {
            self.backlog.drain(..written.chunks);
            self.backlog_bytes -= written.bytes;
        }
    }
}

fn closure_of(error: ConnectionError) -> Closure {
    match error {
        ConnectionError::ApplicationClosed(close) => Closure::Said(close.reason),
        ConnectionError::ConnectionClosed(close) if close.error_code == TransportErrorCode::CONNECTION_REFUSED => {
            Closure::Refused
        }
        ConnectionError::TransportError(error) => {
            Closure::Malformed(text!("peer-quic-failed", code = format!("{:?}", error.code)))
        }
        _ => Closure::Lost,
    }
}
