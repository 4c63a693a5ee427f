//! Online chat: its lines, and the field to write one in. The lobby has it in a panel, and a race over the scene.

use macroquad::math::{Rect, vec2};

use crate::game::Visit;
use crate::language::text;
use crate::net::{ChatLine, MAX_CHAT_CHARS, Request};
use crate::ui::style::{self, BODY, ROW, STRONG};
use crate::ui::{Canvas, Field, Layout, TextStyle, Ui};

const WORDS: TextStyle = BODY.size(15.0);
const NAME: TextStyle = STRONG.size(15.0);
const PADDING: f32 = 10.0;
/// A name takes no more than this share of its line.
const NAME_SHARE: f32 = 0.35;

#[derive(Default)]
pub struct ChatBox {
    line: String,
}

impl ChatBox {
    /// Typing anywhere on the page writes in it.
    pub fn panel(&mut self, ui: &mut Ui, mut rect: Rect, visit: &mut Visit) {
        let label = text!("chat-write");
        self.send_when_entered(ui, rect.cut_bottom(ROW), Field::new(&label, MAX_CHAT_CHARS).bare().eager(), visit);
        ui.fill(rect, style::PANEL);
        draw_lines(ui, rect.inset(6.0, 6.0), visit, usize::MAX, 0.0);
    }

    /// Says whether the line has been sent, or given up by entering nothing.
    pub fn field(&mut self, ui: &mut Ui, rect: Rect, visit: &mut Visit) -> bool {
        self.send_when_entered(ui, rect, Field::new(&text!("chat-write-racing"), MAX_CHAT_CHARS).bare(), visit)
    }

    fn send_when_entered(&mut self, ui: &mut Ui, rect: Rect, field: Field, visit: &mut Visit) -> bool {
        let is_entered = ui.field(rect, field, &mut self.line);
        let line = is_entered.then(|| std::mem::take(&mut self.line));
        if let Some(line) = line.filter(|line| !line.trim().is_empty()) {
            visit.request(Request::Chat(line));
        }
        is_entered
    }
}

/// Up to `count` of the last lines, from the foot of `room`, each on a strip of this `opacity`.
///
/// A player's words always stand indented beside their name, so none can pass for another's, or for a notice.
pub fn draw_lines(canvas: &mut Canvas, mut room: Rect, visit: &Visit, count: usize, opacity: f32) {
    let lines: Vec<_> = visit.session().chat().collect();
    for line in lines.into_iter().rev().take(count) {
        let (name, colour, words, style) = match line {
            ChatLine::Said { from, name, text } => {
                let member = visit.session().lobby().and_then(|lobby| lobby.member(*from));
                let paint = member.map(|member| style::legible_paint(member.drivers[0].livery.body_rgb));
                (name.as_str(), paint.unwrap_or(style::MIST), text.clone(), WORDS)
            }
            ChatLine::Notice(notice) => ("", style::MIST, notice.text().into(), WORDS.colour(style::MIST)),
        };
        let name_width = canvas.text_width(name, NAME).min(room.w * NAME_SHARE);
        let indent = if name.is_empty() { 0.0 } else { name_width + 8.0 };
        let width = room.w - indent - 2.0 * PADDING;
        let height = canvas.paragraph_height(width, &words, style);
        if height > room.h && room.h < 3.0 * style.line_height() {
            break;
        }
        let strip = room.cut_bottom(height);
        let used = indent + canvas.text_width(&words, style).min(width) + 2.0 * PADDING;
        canvas.fill(Rect { w: used, ..strip }, style::fade(style::INK, opacity));
        let first_line = Rect { w: name_width + 1.0, h: style.line_height(), ..strip };
        canvas.text(first_line.offset(vec2(PADDING, 0.0)), name, NAME.colour(colour));
        canvas.paragraph(Rect { x: strip.x + PADDING + indent, w: width, ..strip }, &words, style);
    }
}
