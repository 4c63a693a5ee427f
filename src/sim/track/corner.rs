//! A corner of the centre line.

use super::Side;

#[derive(Clone, Copy, Debug)]
pub struct Corner {
    /// Where it begins, past the start line.
    pub entry_m: f64,
    pub length_m: f64,
    pub inside: Side,
    /// The centre line's tightest radius.
    pub radius_m: f64,
    pub turn_rad: f64,
}
