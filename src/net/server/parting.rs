//! Why a server gives up a link.

use crate::net::lobby::{Notice, Refusal};

#[derive(Clone, Debug, PartialEq)]
pub enum Parting {
    Left,
    Lost,
    /// It is told so, and has a moment to take what it has been sent.
    Refused(Refusal),
    /// It has overstepped a limit, and is closed at once.
    Overstepped(Refusal),
    /// It has broken the protocol in this way, and is closed at once.
    Malformed(String),
}

impl Parting {
    pub(super) const FLOODING: Self = Self::Overstepped(Refusal::Flooding);

    pub(super) fn malformed(cause: impl ToString) -> Self {
        Self::Malformed(cause.to_string())
    }

    /// What the client is told, in case it is still listening.
    pub(super) fn refusal(&self) -> Refusal {
        match self {
            Self::Left | Self::Lost => Refusal::TooSlow,
            Self::Refused(refusal) | Self::Overstepped(refusal) => *refusal,
            Self::Malformed(_) => Refusal::Malformed,
        }
    }

    /// What the others are told.
    pub(super) fn notice(&self, name: String) -> Option<Notice> {
        match self {
            Self::Left => Some(Notice::Left(name)),
            Self::Refused(Refusal::Kicked) => Some(Notice::Kicked(name)),
            Self::Refused(Refusal::Banned) => Some(Notice::Banned(name)),
            Self::Refused(Refusal::Replaced | Refusal::HostQuit) => None,
            _ => Some(Notice::Dropped(name)),
        }
    }
}
