//! What crosses between threads: the race at one tick, the commands that change it, and its events.
//!
//! The simulation works on the [`Situation`] itself, so a copy of it can never miss a field.

mod car;
mod command;
mod damage;
mod event;
mod interpolate;
mod parts;
mod progress;
mod snapshot;

pub use car::{CarId, CarSituation, Condition, Drivetrain, Motion, WHEELS, Wheels};
pub use command::Command;
pub use damage::Damage;
pub use event::{Event, EventKind, Offence, Penalty, Retirement};
pub use interpolate::Destination;
pub use parts::{Part, PartState};
pub use progress::{CarStatus, Gap, LapTime, PitState, PitStatus, Progress, Score};
pub use snapshot::{Phase, START_LIGHTS, Situation, Weather};
