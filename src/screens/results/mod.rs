//! How a session went: the classification, the positions lap by lap, and two laps' speeds compared.

mod award;
mod lap_comparison;
mod page;
mod positions;
mod table;
mod trial;

pub use page::{Results, ResultsChoice};
pub use table::finishing_time;
