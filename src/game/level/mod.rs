//! How good the robots are: a level that the player picks, or the `suggestion` that follows from their `pace`.

mod pace;
mod suggestion;

pub use pace::session_pace;
#[cfg(feature = "internals")]
pub use suggestion::suggested_skill;
pub use suggestion::{Level, RecentPaces};
