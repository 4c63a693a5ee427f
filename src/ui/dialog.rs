//! Questions that stand over a screen until they are answered.

use macroquad::math::Rect;

use super::style::{self, BODY, HEADING, INK, ROW, fade};
use super::{Layout, Ui};
use crate::language::Text;
use crate::store::MenuAction;

const DIALOG_WIDTH: f32 = 620.0;

impl Ui {
    /// Asks a question over the screen, whose other widgets sleep. Call it last, every frame, until it gives
    /// the index of an answer. The first answer has the focus and is also what Back gives, so make it the safe one.
    pub fn dialog(&mut self, title: &str, message: &str, answers: &[Text]) -> Option<usize> {
        self.open_dialog();
        let area = self.area();
        self.fill(area, fade(INK, 0.75));
        let text_height = self.paragraph_height(DIALOG_WIDTH - 64.0, message, BODY).min(area.h - 280.0);
        let card = area.centred(DIALOG_WIDTH, text_height + 160.0);
        self.fill(card, INK);
        self.outline(card, 1.0, style::STEEL);
        self.fill(Rect { h: 5.0, ..card }, style::ORANGE);
        let mut room = card.inset(32.0, 24.0);
        self.text(room.cut_top(44.0), title, HEADING);
        let buttons = room.cut_bottom(ROW).inset(-6.0, 0.0);
        self.paragraph(room, message, BODY.colour(style::MIST));
        let mut answer = self.take(MenuAction::Back).then_some(0);
        for (index, label) in answers.iter().enumerate() {
            if self.button(buttons.column(index, answers.len(), 0.0), label) {
                answer = Some(index);
            }
        }
        answer.inspect(|_| self.close_dialog())
    }

    /// Asks `question`, with its `message` and the answers `no` and `yes`, while `is_asking`. Any answer ends that.
    /// Says whether it was yes.
    pub fn ask(&mut self, is_asking: &mut bool, question: &Text) -> bool {
        if !*is_asking {
            return false;
        }
        let answers = ["no", "yes"].map(|name| question.attribute(name));
        let answer = self.dialog(question, &question.attribute("message"), &answers);
        *is_asking = answer.is_none();
        answer == Some(1)
    }
}
