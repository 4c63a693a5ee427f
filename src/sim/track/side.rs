//! Left and right, as seen in the direction of travel.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Side {
    Left,
    Right,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    /// Offsets from the centre line are positive to the left.
    #[inline]
    pub fn sign(self) -> f64 {
        match self {
            Self::Left => 1.0,
            Self::Right => -1.0,
        }
    }

    #[inline]
    pub fn of(offset_m: f64) -> Self {
        if offset_m >= 0.0 { Self::Left } else { Self::Right }
    }

    pub fn opposite(self) -> Self {
        Self::of(-self.sign())
    }
}

/// One value for each side.
#[derive(Clone, Copy, Debug, Default)]
pub struct BySide<T> {
    pub left: T,
    pub right: T,
}

impl<T> BySide<T> {
    pub fn from_fn(mut value: impl FnMut(Side) -> T) -> Self {
        Self { left: value(Side::Left), right: value(Side::Right) }
    }

    /// Left, then right.
    #[inline]
    pub fn both(&self) -> [&T; 2] {
        [&self.left, &self.right]
    }

    pub fn both_mut(&mut self) -> [&mut T; 2] {
        [&mut self.left, &mut self.right]
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    #[inline]
    fn index(&self, side: Side) -> &T {
        match side {
            Side::Left => &self.left,
            Side::Right => &self.right,
        }
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    #[inline]
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::Left => &mut self.left,
            Side::Right => &mut self.right,
        }
    }
}
