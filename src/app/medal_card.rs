//! A time trial's three medals, with their times and which are won.

use macroquad::math::{Rect, vec2};

use crate::game::{Medal, Medals};
use crate::ui::style::{self, FIGURE};
use crate::ui::{Canvas, Layout, format};

/// `medals` is absent while their times are being worked out.
pub(super) fn draw(canvas: &mut Canvas, rect: Rect, medals: Option<Medals>, record_s: Option<f64>) {
    canvas.panel(rect);
    let mut room = rect.inset(22.0, 12.0);
    let line_height = room.h / Medal::ALL.len() as f32;
    for medal in Medal::ALL {
        let mut line = room.cut_top(line_height);
        let time_s = medals.map(|medals| medals.time_s(medal));
        let is_won = time_s.zip(record_s).is_some_and(|(time_s, record_s)| record_s <= time_s);
        let centre = line.cut_left(40.0).center() - vec2(6.0, 0.0);
        canvas.disc(centre, 13.0, medal.colour());
        canvas.disc(centre, 9.5, style::fade(style::INK, if is_won { 0.15 } else { 1.0 }));
        let name = format!("{}{}", medal.name(), if is_won { ": won" } else { "" });
        canvas.text(line, &name, style::BUTTON.colour(medal.colour()));
        canvas.text(line, &format::optional_time(time_s), FIGURE.size(22.0).right());
    }
}

impl Medal {
    pub fn colour(self) -> macroquad::color::Color {
        [style::AMBER, macroquad::color::Color::from_hex(0xcfd8e6), macroquad::color::Color::from_hex(0xd98a52)]
            [self as usize]
    }
}
