//! What one camera is to show.

use super::lens::Lens;
use crate::sim::situation::{CarId, CarSituation};
use crate::store::{Camera, Units};

/// A view ahead, or a mirror.
#[derive(Clone, Copy, Debug)]
pub struct Picture {
    pub lens: Lens,
    pub camera: Camera,
    pub car: CarId,
    pub situation: CarSituation,
    pub marked: bool,
    pub braking_guide: bool,
    pub colour_blind: bool,
    pub units: Units,
}
