//! A value for each end of a car.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Axles<T: Default> {
    pub front: T,
    pub rear: T,
}

impl<T: Default> Axles<T> {
    pub fn map<U: Default>(self, change: impl Fn(T) -> U) -> Axles<U> {
        Axles { front: change(self.front), rear: change(self.rear) }
    }
}
