//! The client's side: a confirmed race that follows the server's, and a predicted one that runs ahead of it.

mod autopilot;
mod confirmed;
mod figures;
mod heard;
mod history;
mod lead;
mod players;
mod prediction;
mod race_client;
mod shown;

pub use figures::Figures;
pub use race_client::RaceClient;
