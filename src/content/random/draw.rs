//! What the two generators share.

use rand::seq::IndexedRandom;
use rand_pcg::Pcg64Mcg;

use crate::sim::track::Track;

const NAME_STARTS: [&str; 12] =
    ["Alder", "Briar", "Cinder", "Fallow", "Gorse", "Heron", "Juniper", "Marl", "Otter", "Rook", "Tansy", "Wren"];

pub(super) fn pick<T: Copy>(choices: &[T], random: &mut Pcg64Mcg) -> T {
    *choices.choose(random).expect("there is a choice")
}

pub(super) fn name(ends: &[&str], random: &mut Pcg64Mcg) -> String {
    format!("{} {}", pick(&NAME_STARTS, random), pick(ends, random))
}

/// Whether the centre lines of any two stretches stay this far apart.
pub(super) fn keeps_apart(track: &Track, gap_m: f64) -> bool {
    (0..track.sections.len()).all(|index| {
        let mut near = track.sections_near(track.sections[index].centre, gap_m);
        near.all(|other| track.sections_apart(index, other) as f64 * track.spacing_m < 3.0 * gap_m)
    })
}
