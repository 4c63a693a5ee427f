//! The lines of the chat: what players say, and what the server tells them.

use serde::{Deserialize, Serialize};

use super::member::MemberId;
use super::text::{MAX_CHAT_CHARS, MAX_NAME_CHARS, require_plain};
use crate::base::Fault;
use crate::language::{Text, text};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ChatLine {
    Said { from: MemberId, name: String, text: String },
    Notice(Notice),
}

/// Those with a name go to everyone, and the rest only to whoever asked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Notice {
    Joined(String),
    Returned(String),
    Left(String),
    Dropped(String),
    Kicked(String),
    Banned(String),
    TookOver(String),
    /// The track and cars make no race, and this is the cause.
    CannotRace(String),
    NowAdmin,
    WrongAdminPassword,
    AdminsOnly,
    NoRoom,
    NoFreeCar,
    NotOnOffer,
    ChatTooFast,
    TooOften,
}

impl ChatLine {
    pub fn validate(&self) -> Result<(), Fault> {
        match self {
            Self::Said { name, text, .. } => {
                require_plain("name", name, MAX_NAME_CHARS)?;
                require_plain("chat", text, MAX_CHAT_CHARS)
            }
            Self::Notice(notice) => notice.validate(),
        }
    }
}

impl Notice {
    pub fn text(&self) -> Text {
        match self {
            Self::Joined(name) => text!("net-joined", name = name),
            Self::Returned(name) => text!("net-returned", name = name),
            Self::Left(name) => text!("net-left", name = name),
            Self::Dropped(name) => text!("net-dropped", name = name),
            Self::Kicked(name) => text!("net-was-kicked", name = name),
            Self::Banned(name) => text!("net-was-banned", name = name),
            Self::TookOver(name) => text!("net-took-over", name = name),
            Self::CannotRace(cause) => text!("net-cannot-race", cause = cause),
            Self::NowAdmin => text!("net-now-admin"),
            Self::WrongAdminPassword => text!("net-wrong-admin-password"),
            Self::AdminsOnly => text!("net-admins-only"),
            Self::NoRoom => text!("net-no-room"),
            Self::NoFreeCar => text!("net-no-free-car"),
            Self::NotOnOffer => text!("net-not-on-offer"),
            Self::ChatTooFast => text!("net-chat-too-fast"),
            Self::TooOften => text!("net-too-often"),
        }
    }

    fn validate(&self) -> Result<(), Fault> {
        match self {
            Self::Joined(name)
            | Self::Returned(name)
            | Self::Left(name)
            | Self::Dropped(name)
            | Self::Kicked(name)
            | Self::Banned(name)
            | Self::TookOver(name) => require_plain("name", name, MAX_NAME_CHARS),
            Self::CannotRace(cause) => require_plain("cause", cause, MAX_CHAT_CHARS),
            Self::NowAdmin
            | Self::WrongAdminPassword
            | Self::AdminsOnly
            | Self::NoRoom
            | Self::NoFreeCar
            | Self::NotOnOffer
            | Self::ChatTooFast
            | Self::TooOften => Ok(()),
        }
    }
}
