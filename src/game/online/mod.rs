//! The player's side of online play, with no window.
//!
//! [`Online`] lives as long as the game, and holds the one [`Visit`] to a server. A visit to the player's own
//! [`HostedGame`] owns that too. `choices` is what is remembered from one evening to the next.

mod choices;
mod hosted;
mod service;
mod visit;
mod wish;

pub use choices::{GivenDriver, LocalDriver, OnlineChoices};
pub use hosted::{Audience, HostRequest, HostedGame};
pub use service::Online;
pub use visit::{Alert, JoinRequest, Visit};
