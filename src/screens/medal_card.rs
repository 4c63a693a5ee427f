//! A time trial's three medals, with their times and which are won.

use macroquad::color::Color;
use macroquad::math::{Rect, vec2};

use crate::game::{Medal, MedalTimes};
use crate::language::text;
use crate::ui::style::{self, FIGURE};
use crate::ui::{Canvas, Layout, format};

/// `times` is absent while they are being worked out.
pub(super) fn draw(canvas: &mut Canvas, rect: Rect, times: Option<MedalTimes>, won: Option<Medal>) {
    canvas.panel(rect);
    let mut room = rect.inset(22.0, 12.0);
    let line_height = room.h / Medal::BEST_FIRST.len() as f32;
    for medal in Medal::BEST_FIRST {
        let mut line = room.cut_top(line_height);
        let is_won = won >= Some(medal);
        let centre = line.cut_left(40.0).center() - vec2(6.0, 0.0);
        canvas.disc(centre, 13.0, colour(medal));
        canvas.disc(centre, 9.5, style::fade(style::INK, if is_won { 0.15 } else { 1.0 }));
        let name = if is_won { text!("medal-won", medal = medal.name()) } else { medal.name() };
        canvas.text(line, &name, style::BUTTON.colour(colour(medal)));
        canvas.text(line, &format::optional_time(times.map(|times| times.time_s(medal))), FIGURE.size(22.0).right());
    }
}

pub(super) fn colour(medal: Medal) -> Color {
    match medal {
        Medal::Gold => style::AMBER,
        Medal::Silver => Color::from_hex(0xcfd8e6),
        Medal::Bronze => Color::from_hex(0xd98a52),
    }
}
