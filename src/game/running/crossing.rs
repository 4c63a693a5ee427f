//! How an online race crossed the network, for `join --json`.

use std::path::PathBuf;

use crate::net::race::Figures;
use crate::sim::situation::CarId;

#[derive(Clone, Debug)]
pub struct Crossing {
    pub figures: Figures,
    /// The first local one. A spectator has none.
    pub car: Option<CarId>,
    /// That car's, from 1, once the race has its results.
    pub position: Option<usize>,
    pub is_complete: bool,
    pub replay: Option<PathBuf>,
}
