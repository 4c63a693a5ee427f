//! Why the other side can't be raced with.

use std::fmt;

use crate::language::text;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PeerFault {
    /// With a code for a bug report, which names the check that failed.
    Malformed(&'static str),
    Flooding,
    BadState(String),
}

impl fmt::Display for PeerFault {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&match self {
            Self::Malformed(code) => text!("peer-malformed", code = *code),
            Self::Flooding => text!("peer-flooding"),
            Self::BadState(cause) => text!("peer-bad-state", cause = cause),
        })
    }
}

/// Refuses what a peer has sent, unless it is sound.
pub(super) fn require(is_sound: bool, code: &'static str) -> Result<(), PeerFault> {
    if is_sound { Ok(()) } else { Err(PeerFault::Malformed(code)) }
}
