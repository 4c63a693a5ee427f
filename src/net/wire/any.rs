//! One way into every decoder, for fuzzing.

use super::limits::FROM_A_CLIENT;
use super::messages::{Message, ToClient, ToServer};
use super::race_packet::unwrap_datagram;
use crate::net::race;
use crate::net::transport::{Destination, Frames};

/// Reads the bytes as each kind of message, the race's too, as a datagram, as a stream and as a pasted address.
///
/// # Panics
/// If what is accepted doesn't come back the same from being written and read again.
pub fn decode_any(bytes: &[u8]) {
    decode_twice::<ToServer>(bytes);
    decode_twice::<ToClient>(bytes);
    unwrap_datagram(bytes).ok();
    race::decode_any(bytes);
    let mut frames = Frames::new(FROM_A_CLIENT.message_bytes);
    frames.push(bytes);
    while let Ok(Some(message)) = frames.pop() {
        decode_twice::<ToServer>(&message);
    }
    if let Ok(destination) = String::from_utf8_lossy(bytes).parse::<Destination>() {
        assert_eq!(destination.to_string().parse(), Ok(destination));
    }
}

fn decode_twice<M: Message>(bytes: &[u8]) {
    if let Ok(written) = M::decode(bytes).map(|message| message.encode()) {
        assert_eq!(M::decode(&written).map(|message| message.encode()), Ok(written));
    }
}
