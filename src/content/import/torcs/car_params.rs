//! The values of a TORCS car, laid over its category's defaults.

use super::params::Params;

/// The car's own values, and then its category's.
pub(super) struct CarParams<'a>(pub [&'a Params; 2]);

impl CarParams<'_> {
    pub fn get(&self, path: &str) -> Option<f64> {
        self.0.iter().find_map(|params| params.number(path))
    }

    pub fn number(&self, path: &str, default: f64) -> f64 {
        self.get(path).unwrap_or(default)
    }

    pub fn string(&self, path: &str) -> &str {
        self.0.iter().find_map(|params| params.string(path)).unwrap_or("")
    }

    /// The mean of an axle's left and right wheels or brakes.
    pub fn pair(&self, axle: &str, key: &str, default: f64) -> f64 {
        self.sides(axle, key).iter().map(|value| value.unwrap_or(default)).sum::<f64>() / 2.0
    }

    /// The mean of the sides that give a value.
    pub fn given_pair(&self, axle: &str, key: &str) -> Option<f64> {
        let [left, right] = self.sides(axle, key);
        Some((left.or(right)? + right.or(left)?) / 2.0)
    }

    fn sides(&self, axle: &str, key: &str) -> [Option<f64>; 2] {
        ["Left", "Right"].map(|side| self.get(&format!("{axle} {side} {key}")))
    }
}
