//! The count between the pause menu and the race, in which a driver finds the road and the keys again.

use crate::ui::style::{self, INK, TITLE};
use crate::ui::{Canvas, Layout};

const FROM: f64 = 3.0;
const BEAT_S: f64 = 0.6;

#[derive(Default)]
pub(super) struct Countdown {
    pub age_s: f64,
}

impl Countdown {
    /// Absent once it is over.
    fn number(&self) -> Option<u32> {
        let left = FROM - self.age_s / BEAT_S;
        (left > 0.0).then_some(left.ceil() as u32)
    }

    /// Says whether it is over.
    pub fn frame(&self, canvas: &mut Canvas) -> bool {
        let Some(number) = self.number() else { return true };
        let mut area = canvas.area();
        let badge = area.cut_top(area.h * 0.6).centred(110.0, 80.0);
        canvas.slab(badge, style::AMBER);
        canvas.text(badge, &number.to_string(), TITLE.size(60.0).colour(INK).centre());
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_counts_down_from_three_and_never_shows_nought() {
        let numbers = [0.0, 1.5, 2.9, 3.1].map(|beats| Countdown { age_s: beats * BEAT_S }.number());
        assert_eq!(numbers, [Some(3), Some(2), Some(1), None]);
    }
}
