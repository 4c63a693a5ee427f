//! Race messages. Each event that concerns the watched car becomes one, and they queue so that none is lost.

use std::collections::VecDeque;

use macroquad::math::Rect;

use super::dashboard::Dashboard;
use super::news::News;
use super::spacing::GAP;
use crate::base::time::Tick;
use crate::language::Text;
use crate::sim::situation::{Event, EventKind};
use crate::ui::style::{self, BUTTON, INK, STRONG};
use crate::ui::{Canvas, Layout, Tone};

/// Signs count towards this, but one message always has room.
const MAX_SHOWN: usize = 3;
const LIFE_S: f64 = 3.5;
const FADE_S: f64 = 0.15;
const HEIGHT: f32 = 34.0;

struct Message {
    news: News,
    /// Absent for an announcement.
    event: Option<EventKind>,
    age_s: f64,
    /// A rewind to before this takes it back.
    tick: Tick,
}

#[derive(Default)]
pub(super) struct Messages {
    queue: VecDeque<Message>,
    /// How many signs are up above the messages.
    signs: usize,
}

impl Messages {
    /// Shows it at once, in place of any other whose title has the same id.
    pub fn announce(&mut self, tone: Tone, title: Text, detail: String) {
        let message = Message { news: News { tone, title, detail }, event: None, age_s: 0.0, tick: 0 };
        match self.queue.iter_mut().find(|old| old.id() == message.id()) {
            Some(old) => *old = Message { age_s: old.age_s.min(FADE_S), ..message },
            None => self.queue.insert(self.queue.len().min(self.rows() - 1), message),
        }
    }

    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.queue.iter().map(Message::id)
    }

    /// Drops news that is already in the queue. With no detail, two events of one kind are the same news.
    fn push(&mut self, news: News, event: EventKind, tick: Tick) {
        let is_same =
            |old: &Message| old.id() == news.title.id() && (news.detail.is_empty() || old.event == Some(event));
        if !self.queue.iter().any(is_same) {
            self.queue.push_back(Message { news, event: Some(event), age_s: 0.0, tick });
        }
    }

    pub fn observe(&mut self, dashboard: &Dashboard, events: &[Event], elapsed_s: f64) {
        let tick = dashboard.situation.tick;
        self.age(tick, elapsed_s);
        for event in events {
            if let Some(news) = News::of(dashboard, event.kind) {
                self.push(news, event.kind, tick);
            }
        }
    }

    fn age(&mut self, tick: Tick, elapsed_s: f64) {
        let rows = self.rows();
        // A long queue moves faster, so that what is shown stays recent.
        let haste = self.queue.len().div_ceil(rows) as f64;
        self.queue.iter_mut().take(rows).for_each(|message| message.age_s += elapsed_s * haste);
        self.queue.retain(|message| message.age_s < LIFE_S && message.tick <= tick);
    }

    /// Shows fewer at a time while signs are up, so that the road stays in sight.
    pub fn give_way(&mut self, signs: usize) {
        self.signs = signs;
    }

    fn rows(&self) -> usize {
        MAX_SHOWN.saturating_sub(self.signs).max(1)
    }

    pub fn draw(&self, canvas: &mut Canvas, mut column: Rect) {
        for message in self.queue.iter().take(self.rows()) {
            let opacity = ((message.age_s + FADE_S / 2.0).min(LIFE_S - message.age_s) / FADE_S).min(1.0) as f32;
            canvas.faded(opacity, |canvas| message.draw(canvas, &mut column));
            column.cut_top(GAP);
        }
    }
}

impl Message {
    fn id(&self) -> &str {
        self.news.title.id()
    }

    /// The detail goes beside the title, or under it where there isn't room.
    fn draw(&self, canvas: &mut Canvas, column: &mut Rect) {
        let News { tone, title, detail } = &self.news;
        let title_style = BUTTON.colour(INK).centre();
        let detail_style = STRONG.centre();
        let width = |text: &str, style| if text.is_empty() { 0.0 } else { canvas.text_width(text, style) + 30.0 };
        let title_width = width(title, title_style);
        let detail_width = width(detail, detail_style);
        let room = column.w;
        let mut line = |width: f32| column.cut_top(HEIGHT).centred(width.min(room), HEIGHT);
        let (badge, rest) = if title_width + detail_width <= room {
            let mut rest = line(title_width + detail_width);
            (rest.cut_left(title_width), rest)
        } else {
            (line(title_width), line(detail_width))
        };
        canvas.slab(rest, style::PANEL);
        canvas.slab(badge, tone.colour());
        canvas.text(badge.inset(6.0, 0.0), title, title_style);
        canvas.text(rest.inset(6.0, 0.0), detail, detail_style);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::text;
    use crate::sim::situation::CarId;

    fn disqualify(messages: &mut Messages, car: CarId, name: &str, tick: Tick) {
        let news = News { tone: Tone::Warning, title: text!("hud-disqualified"), detail: name.into() };
        messages.push(news, EventKind::Disqualified { car }, tick);
    }

    fn about(names: &[&str]) -> Messages {
        let mut messages = Messages::default();
        names.iter().enumerate().for_each(|(car, name)| disqualify(&mut messages, car, name, 0));
        messages
    }

    fn details(messages: &Messages) -> Vec<&str> {
        messages.queue.iter().map(|message| message.news.detail.as_str()).collect()
    }

    #[test]
    fn a_rewind_takes_back_what_has_not_happened_yet() {
        let mut messages = about(&["A"]);
        disqualify(&mut messages, 1, "B", 200);
        messages.age(199, 0.0);
        assert_eq!(details(&messages), ["A"]);
    }

    #[test]
    fn behind_signs_the_messages_take_turns() {
        let mut messages = about(&["A", "B"]);
        messages.give_way(4);
        messages.age(0, LIFE_S);
        assert_eq!(details(&messages), ["B"]);
    }

    #[test]
    fn a_repeat_is_known_by_its_event_and_not_by_its_words() {
        let mut messages = about(&["Twin", "Twin"]);
        disqualify(&mut messages, 0, "Reworded", 0);
        assert_eq!(details(&messages), ["Twin", "Twin"]);
    }

    #[test]
    fn an_announcement_jumps_the_queue_and_replaces_only_one_with_its_id() {
        let mut messages = about(&["A", "B", "C", "D"]);
        for view in ["Top", "Chase"] {
            messages.announce(Tone::Plain, Text::verbatim("camera", view), view.into());
        }
        assert_eq!(details(&messages), ["A", "B", "Chase", "C", "D"]);
        assert_eq!(messages.ids().nth(2), Some("camera"));
    }
}
