//! The sound of a pace note. A corner comes from the side that it turns to.

use super::soundscape::{Cue, Placement};
use crate::sim::track::{Call, Grade};

const PAN: f32 = 0.8;

pub(super) fn cue(call: Call) -> (Cue, Placement) {
    match call {
        Call::Corner(corner) => {
            let cue = match corner.grade {
                Grade::Numbered(5..) => Cue::FastCorner,
                Grade::Numbered(3..) => Cue::Corner,
                _ => Cue::SlowCorner,
            };
            (cue, Placement { pan: -PAN * corner.side.sign() as f32, ..Placement::CENTRE })
        }
        Call::Crest => (Cue::Crest, Placement::CENTRE),
        Call::Jump => (Cue::Jump, Placement::CENTRE),
        Call::Finish => (Cue::Lap, Placement::CENTRE),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::track::{CornerCall, Side};

    #[test]
    fn a_left_hairpin_is_a_slow_corner_in_the_left_ear() {
        let corner = CornerCall { side: Side::Left, grade: Grade::Hairpin, change: None, is_long: false };
        let (cue, place) = cue(Call::Corner(corner));
        let [left, right] = place.gains();
        assert!(cue == Cue::SlowCorner && left > 2.0 * right);
    }
}
