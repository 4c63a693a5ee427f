//! The rows that paint a car.

use macroquad::math::Rect;

use crate::base::math::ring;
use crate::game::PAINTS;
use crate::language::{Text, text};
use crate::sim::car::LiveryPattern;
use crate::ui::style::{self, BODY};
use crate::ui::{Layout, Ui};

/// Gives the paint that has just been picked.
pub fn swatch_row(ui: &mut Ui, rect: Rect, label: &Text, chosen: [u8; 3]) -> Option<[u8; 3]> {
    let (response, mut inside) = ui.row(rect, label);
    ui.text(inside.cut_left(80.0), label, BODY.colour(response.ink()));
    let swatch = |index| inside.column(index, PAINTS.len(), 4.0);
    let likeness = |paint: &[u8; 3]| paint.iter().zip(chosen).map(|(a, b)| u32::from(a.abs_diff(b))).sum::<u32>();
    let nearest = (0..PAINTS.len()).min_by_key(|index| likeness(&PAINTS[*index])).unwrap_or(0);
    let picked = match (response.click, ui.sideways(response) + i32::from(response.pressed)) {
        (Some(click), _) => (0..PAINTS.len()).find(|index| swatch(*index).inset(-2.0, 0.0).contains(click)),
        (None, 0) => None,
        (None, step) => Some(ring(nearest, step as isize, PAINTS.len())),
    };
    for (index, paint) in PAINTS.into_iter().enumerate() {
        let is_chosen = index == nearest;
        let rect = swatch(index).inset(0.0, if is_chosen { 4.0 } else { 9.0 });
        let rim = if is_chosen { 2.5 } else { 1.0 };
        ui.slab(rect.inset(-rim, -rim), if is_chosen { response.ink() } else { style::STEEL });
        ui.slab(rect, style::paint(paint));
    }
    picked.map(|index| PAINTS[index])
}

pub fn pattern_name(pattern: &LiveryPattern) -> Text {
    match pattern {
        LiveryPattern::Stripe => text!("pattern-stripe"),
        LiveryPattern::TwinStripes => text!("pattern-twin-stripes"),
        LiveryPattern::Nose => text!("pattern-nose"),
        LiveryPattern::Roof => text!("pattern-roof"),
        LiveryPattern::Flanks => text!("pattern-flanks"),
        LiveryPattern::Arrow => text!("pattern-arrow"),
        LiveryPattern::Halves => text!("pattern-halves"),
        LiveryPattern::Belt => text!("pattern-belt"),
        LiveryPattern::Saddle => text!("pattern-saddle"),
        LiveryPattern::Rails => text!("pattern-rails"),
        LiveryPattern::Works => text!("pattern-works"),
    }
}
