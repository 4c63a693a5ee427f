//! What a server and its players talk about between races: who is there, what comes next, and how races ended.
//!
//! These are plain values. `server` changes them, `wire` carries them, and the window shows them.

mod ending;
mod member;
mod notice;
mod plan;
mod request;
mod results;
mod state;
mod text;

pub use ending::{Ending, Refusal, Release};
pub use member::{Driver, MAX_DRIVERS, MAX_MEMBERS, MAX_PLAYERS, MAX_SPECTATORS, Member, MemberId};
pub use notice::{ChatLine, Notice};
pub use plan::{Ballot, MAX_CAR_OFFERS, MAX_FIELD, MAX_TRACK_OFFERS, Offer, Offers, Plan, Robots};
pub use request::Request;
pub use results::{RaceResults, ResultRow, Standing};
pub use state::{Lobby, MAX_STANDINGS, Stage};
pub use text::{MAX_CHAT_CHARS, MAX_NAME_CHARS, MAX_PASSWORD_CHARS, MAX_TITLE_CHARS, plain};
pub use text::{require_at_most, require_password, require_plain};
