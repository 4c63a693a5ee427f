//! Race messages. Each event that concerns the watched car becomes one, and they queue so that none is lost.

use std::collections::VecDeque;

use macroquad::math::Rect;

use super::{Dashboard, GAP};
use crate::base::time::Tick;
use crate::sim::situation::{CarId, Event, EventKind, Offence, Penalty, Retirement};
use crate::ui::style::{self, BUTTON, INK, STRONG};
use crate::ui::{Canvas, Layout, Tone, format};

/// With the signs above them. One message always has room.
const MAX_SHOWN: usize = 3;
const LIFE_S: f64 = 3.5;
const FADE_S: f64 = 0.15;
const HEIGHT: f32 = 34.0;
/// A hit faster than this is worth a word about the damage.
const HEAVY_HIT_MPS: f64 = 10.0;

#[derive(Debug, PartialEq)]
struct Message {
    tone: Tone,
    title: String,
    detail: String,
    age_s: f64,
    /// A rewind to before this takes it back.
    tick: Tick,
}

#[derive(Default)]
pub(super) struct Messages {
    queue: VecDeque<Message>,
    /// How many of their rows the signs took on the last frame.
    rows_taken: usize,
}

impl Messages {
    /// Shows it at once, in place of any other with its title.
    pub fn announce(&mut self, tone: Tone, title: String, detail: String) {
        let message = Message { tone, title, detail, age_s: 0.0, tick: 0 };
        match self.queue.iter_mut().find(|old| old.title == message.title) {
            Some(old) => *old = Message { age_s: old.age_s.min(FADE_S), ..message },
            None => self.queue.insert(self.queue.len().min(self.rows() - 1), message),
        }
    }

    fn push(&mut self, (tone, title, detail): News, tick: Tick) {
        if !self.queue.iter().any(|message| message.title == title && message.detail == detail) {
            self.queue.push_back(Message { tone, title, detail, age_s: 0.0, tick });
        }
    }

    pub fn observe(&mut self, dashboard: &Dashboard, events: &[Event], elapsed_s: f64) {
        let tick = dashboard.situation.tick;
        self.age(tick, elapsed_s);
        for event in events {
            if let Some(news) = own_news(dashboard, event.kind).or_else(|| news(dashboard, event.kind)) {
                self.push(news, tick);
            }
        }
    }

    fn age(&mut self, tick: Tick, elapsed_s: f64) {
        // A long queue moves faster, so that what is shown stays recent.
        let (rows, haste) = (self.rows(), self.queue.len().div_ceil(self.rows()) as f64);
        self.queue.iter_mut().take(rows).for_each(|message| message.age_s += elapsed_s * haste);
        self.queue.retain(|message| message.age_s < LIFE_S && message.tick <= tick);
    }

    /// Shows fewer at a time while signs of this height are up, so that the road stays in sight.
    pub fn give_way(&mut self, signs_height: f32) {
        self.rows_taken = (signs_height / (HEIGHT + GAP)).round() as usize;
    }

    fn rows(&self) -> usize {
        MAX_SHOWN.saturating_sub(self.rows_taken).max(1)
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
    /// The detail goes beside the title, or under it where there isn't room.
    fn draw(&self, canvas: &mut Canvas, column: &mut Rect) {
        let (title, detail) = (BUTTON.colour(INK).centre(), STRONG.centre());
        let width = |text: &str, style| if text.is_empty() { 0.0 } else { canvas.text_width(text, style) + 30.0 };
        let (title_width, detail_width) = (width(&self.title, title), width(&self.detail, detail));
        let room = column.w;
        let mut line = |width: f32| column.cut_top(HEIGHT).centred(width.min(room), HEIGHT);
        let (badge, rest) = if title_width + detail_width <= room {
            let mut rest = line(title_width + detail_width);
            (rest.cut_left(title_width), rest)
        } else {
            (line(title_width), line(detail_width))
        };
        canvas.slab(rest, style::PANEL);
        canvas.slab(badge, self.tone.colour());
        canvas.text(badge.inset(6.0, 0.0), &self.title, title);
        canvas.text(rest.inset(6.0, 0.0), &self.detail, detail);
    }
}

type News = (Tone, String, String);

fn say(tone: Tone, title: impl Into<String>, detail: impl Into<String>) -> Option<News> {
    Some((tone, title.into(), detail.into()))
}

/// About the watched car. The lights, sectors, flags and the pit lane have signs of their own.
fn own_news(dashboard: &Dashboard, kind: EventKind) -> Option<News> {
    let (own, state) = (dashboard.car, dashboard.state());
    match kind {
        EventKind::Lap { car, lap, time, personal_best, fastest, .. } if car == own => {
            let (tone, title) =
                match (time.valid, fastest && dashboard.situation.cars.len() > 1, personal_best && lap > 1) {
                    (false, ..) => (Tone::Warning, format!("Lap {lap} void")),
                    (_, true, _) => (Tone::Good, "Fastest lap".into()),
                    (_, _, true) => (Tone::Good, "Best lap".into()),
                    _ => (Tone::Plain, format!("Lap {lap}")),
                };
            say(tone, title, format::time(time.time_s))
        }
        EventKind::Finished { car } if car == own => {
            say(Tone::Good, "Chequered flag", format::ordinal(state.progress.position))
        }
        EventKind::Retired { car, cause: Retirement::Withdrew } if car == own && !dashboard.is_race() => {
            say(Tone::Plain, "Session ended", "The others are finishing their laps")
        }
        EventKind::Retired { car, cause } if car == own => say(Tone::Bad, "Retired", retirement(cause)),
        EventKind::Disqualified { car } if car == own => say(Tone::Bad, "Disqualified", "A penalty went unserved"),
        EventKind::Hit { car, other, closing_mps, .. } if car == own || other == Some(own) => {
            let is_heavy = closing_mps > HEAVY_HIT_MPS && dashboard.prepared.setup.rules.damage;
            say(Tone::Bad, "Damage", "").filter(|_| is_heavy)
        }
        EventKind::Reset { car } if car == own => say(Tone::Plain, "Back on the road", ""),
        EventKind::Cut { car } if car == own => say(Tone::Warning, "Corner cut", "This lap sets no time"),
        EventKind::Penalty { car, offence, penalty } if car == own => match penalty {
            Penalty::Warning => say(Tone::Warning, "Warning", reason(offence)),
            Penalty::Seconds(seconds) => say(Tone::Bad, format!("{seconds:.0} s penalty"), reason(offence)),
            Penalty::DriveThrough => say(Tone::Bad, "Drive-through", reason(offence)),
        },
        EventKind::PenaltyServed { car } if car == own => say(Tone::Good, "Penalty served", ""),
        EventKind::PitServiceEnded { car } if car == own => say(Tone::Good, "Go go go", ""),
        EventKind::PitLeft { car } if car == own => say(Tone::Plain, "End of limit", ""),
        EventKind::LowFuel { car } if car == own => say(Tone::Warning, "Low fuel", "Stop within two laps"),
        _ => None,
    }
}

/// About the race as a whole.
fn news(dashboard: &Dashboard, kind: EventKind) -> Option<News> {
    let name = |car: CarId| &dashboard.prepared.setup.entrants[car].name;
    match kind {
        EventKind::Lap { car, lap, time, fastest: true, .. } if lap > 1 => {
            say(Tone::Plain, "Fastest lap", format!("{}  {}", name(car), format::time(time.time_s)))
        }
        EventKind::FinalLap => say(Tone::Plain, "Final lap", ""),
        EventKind::Finished { car } if dashboard.is_race() && dashboard.situation.standings[0] == car => {
            say(Tone::Plain, "Chequered flag", format!("{} is home first", name(car)))
        }
        EventKind::Retired { car, cause } => say(Tone::Warning, "Out", format!("{}: {}", name(car), retirement(cause))),
        EventKind::Disqualified { car } => say(Tone::Warning, "Disqualified", name(car)),
        EventKind::RainBegan => say(Tone::Warning, "Rain", "Wet tyres will grip better"),
        EventKind::RainEnded => say(Tone::Plain, "Rain over", "The road is drying"),
        _ => None,
    }
}

fn retirement(cause: Retirement) -> &'static str {
    match cause {
        Retirement::Damage => "Too much damage",
        Retirement::OutOfFuel => "Out of fuel",
        Retirement::Stranded => "Stranded",
        Retirement::Withdrew => "Withdrew",
    }
}

fn reason(offence: Offence) -> &'static str {
    match offence {
        Offence::JumpStart => "Jump start",
        Offence::PitSpeeding => "Speeding in the pits",
        Offence::TrackLimits => "Track limits",
        Offence::IgnoredBlueFlags => "Ignoring blue flags",
        Offence::UnservedDriveThrough => "Drive-through not served",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn out(car: &str) -> News {
        (Tone::Warning, "Out".into(), car.into())
    }

    fn details(messages: &Messages) -> Vec<&str> {
        messages.queue.iter().map(|message| message.detail.as_str()).collect()
    }

    #[test]
    fn a_rewind_takes_back_what_has_not_happened_yet() {
        let mut messages = Messages::default();
        messages.push(out("A"), 100);
        messages.push(out("B"), 200);
        messages.age(199, 0.0);
        assert_eq!(details(&messages), ["A"]);
    }

    #[test]
    fn behind_signs_the_messages_take_turns() {
        let mut messages = Messages::default();
        ["A", "B"].into_iter().for_each(|car| messages.push(out(car), 0));
        messages.give_way(4.0 * (HEIGHT + GAP));
        messages.age(0, LIFE_S);
        assert_eq!(details(&messages), ["B"]);
    }

    #[test]
    fn an_announcement_replaces_its_like_and_jumps_the_queue_but_news_is_never_lost() {
        let mut messages = Messages::default();
        ["A", "B", "C", "D"].into_iter().for_each(|car| messages.push(out(car), 0));
        ["Top", "Chase"].into_iter().for_each(|view| messages.announce(Tone::Plain, "Camera".into(), view.into()));
        assert_eq!(details(&messages), ["A", "B", "Chase", "C", "D"]);
    }
}
