//! Where chance enters the game.

use std::hash::{BuildHasher, RandomState};

/// Different on every call. The race that it seeds is then as repeatable as any other.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(0)
}
