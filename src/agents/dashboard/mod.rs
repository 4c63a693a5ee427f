//! Live telemetry for dashboards and motion rigs.

mod packet;
mod sender;

pub use sender::Dashboard;
