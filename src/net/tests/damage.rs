//! Spoils a sound message in one place.

use rand::RngExt;
use rand_pcg::Pcg64Mcg;

pub fn damage(bytes: &mut Vec<u8>, random: &mut Pcg64Mcg) {
    let at = random.random_range(0..bytes.len());
    match random.random_range(0..6) {
        0 => bytes.truncate(at),
        1 => bytes.insert(at, random.random()),
        2 => drop(bytes.splice(at..=at, [0xff, 0xff, 0xff, 0xff, 0x0f])),
        3 => bytes[at] ^= 1 << random.random_range(0..8),
        _ => bytes[at] = random.random(),
    }
}
