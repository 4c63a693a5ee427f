//! Why the other side can't be raced with.

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PeerFault {
    #[error("it sent {0}")]
    Malformed(&'static str),
    #[error("it sent too much, too fast")]
    Flooding,
    #[error("it sent a race that can't be run: {0}")]
    BadState(String),
}

/// Refuses what a peer has sent, unless it is sound.
pub(super) fn require(is_sound: bool, what: &'static str) -> Result<(), PeerFault> {
    if is_sound { Ok(()) } else { Err(PeerFault::Malformed(what)) }
}
