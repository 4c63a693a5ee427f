//! Why a player isn't, or is no longer, on a server.

use serde::{Deserialize, Serialize};

use crate::language::{Text, text};
use crate::sim::race::Versions;

/// What two games must share to race each other. Its layout never changes, so that any two can tell that they differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Release {
    pub protocol: u32,
    pub simulation: u32,
}

impl Release {
    /// Raise `protocol` with any change to a message.
    pub const CURRENT: Self = Self { protocol: 1, simulation: Versions::CURRENT.simulation };

    fn numbers(self) -> String {
        format!("{}.{}", self.protocol, self.simulation)
    }
}

/// The server's last word to a client. `WrongVersion` must stay first, where every release looks for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    WrongVersion {
        server: Release,
    },
    NeedsPassword,
    WrongPassword,
    /// Too many wrong passwords have come from this address.
    TooManyTries {
        wait_s: u16,
    },
    Full,
    Banned,
    Kicked,
    HostQuit,
    Flooding,
    Malformed,
    /// The client fell silent, or didn't take what it was sent.
    TooSlow,
    /// The same player has joined again.
    Replaced,
}

impl Refusal {
    pub fn text(self) -> Text {
        match self {
            Self::WrongVersion { server } => {
                let ours = Release::CURRENT;
                if (server.protocol, server.simulation) > (ours.protocol, ours.simulation) {
                    text!("net-server-newer", server = server.numbers(), ours = ours.numbers())
                } else {
                    text!("net-server-older", server = server.numbers(), ours = ours.numbers())
                }
            }
            Self::NeedsPassword => text!("net-needs-password"),
            Self::WrongPassword => text!("net-wrong-password"),
            Self::TooManyTries { wait_s } => text!("net-too-many-tries", seconds = u32::from(wait_s)),
            Self::Full => text!("net-full"),
            Self::Banned => text!("net-banned"),
            Self::Kicked => text!("net-kicked"),
            Self::HostQuit => text!("net-host-quit"),
            Self::Flooding => text!("net-flooding"),
            Self::Malformed => text!("net-malformed"),
            Self::TooSlow => text!("net-too-slow"),
            Self::Replaced => text!("net-replaced"),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    Refused(Refusal),
    NoAnswer,
    UnknownHost,
    /// The server fell silent.
    Lost,
    /// A server that was joined before now has another key. Both are fingerprints. Nothing has been sent to it.
    KeyChanged {
        known: String,
        found: String,
    },
    /// Whoever answered is not the server of the invite.
    WrongKey,
    /// The server broke the protocol in this way.
    BadServer(String),
    /// The server's track or car has this fault.
    BadContent(String),
    /// Something went wrong on this computer.
    Failed(String),
}

impl Ending {
    pub fn text(&self) -> Text {
        match self {
            Self::Refused(refusal) => refusal.text(),
            Self::NoAnswer => text!("net-no-answer"),
            Self::UnknownHost => text!("net-unknown-host"),
            Self::Lost => text!("net-lost"),
            Self::KeyChanged { known, found } => text!("net-key-changed", known = known, found = found),
            Self::WrongKey => text!("net-wrong-key"),
            Self::BadServer(cause) => text!("net-bad-server", cause = cause),
            Self::BadContent(cause) => text!("net-bad-content", cause = cause),
            Self::Failed(cause) => text!("net-failed", cause = cause),
        }
    }
}
