//! A few short lines about passes and incidents. Unlike messages they never queue: what finds no room is dropped.

use std::cmp::Reverse;

use macroquad::math::Rect;

use super::dashboard::Dashboard;
use super::feed_items::{Interest, Item};
use crate::base::time::{Tick, ticks};
use crate::sim::situation::Event;
use crate::ui::style::{self, CAPTION, INK, STRONG};
use crate::ui::{Canvas, Layout};

pub(super) const MAX_LINES: usize = 4;
const LIFE_S: f64 = 6.0;
const FADE_S: f64 = 0.25;
/// A line is up this long before another that matters as much may push it out.
const READING_S: f64 = 2.5;
/// News of the rest of the field comes no more often than this.
const FIELD_INTERVAL_S: f64 = 2.0;
/// A jump forward in a replay leaves lines this old behind. Even the fastest race takes a moment to get so far.
const STALE: Tick = ticks(40.0);
const HEIGHT: f32 = 23.0;
const SPACING: f32 = 2.0;
const BADGE_WIDTH: f32 = 46.0;

struct Line {
    item: Item,
    age_s: f64,
    tick: Tick,
}

/// Oldest first.
#[derive(Default)]
pub(super) struct Feed(Vec<Line>);

impl Feed {
    pub fn observe(&mut self, dashboard: &Dashboard, events: &[Event], elapsed_s: f64) {
        let tick = dashboard.situation.tick;
        self.age(tick, elapsed_s);
        if dashboard.is_race() && dashboard.situation.cars.len() > 1 {
            self.offer(events.iter().filter_map(|event| Item::of(dashboard, event.kind)).collect(), tick);
        }
    }

    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|line| line.item.words.id())
    }

    fn age(&mut self, tick: Tick, elapsed_s: f64) {
        self.0.iter_mut().for_each(|line| line.age_s += elapsed_s);
        self.0.retain(|line| line.age_s < LIFE_S && (line.tick..line.tick + STALE).contains(&tick));
    }

    fn offer(&mut self, mut items: Vec<Item>, tick: Tick) {
        items.sort_by_key(|item| Reverse(item.interest));
        for item in items {
            let line = Line { item, age_s: 0.0, tick };
            if let Some(old) = self.0.iter_mut().find(|old| old.item.story == line.item.story) {
                *old = Line { age_s: old.age_s.min(FADE_S), ..line };
            } else if self.make_room(line.item.interest) {
                self.0.push(line);
            }
        }
    }

    /// Says whether there is any.
    fn make_room(&mut self, interest: Interest) -> bool {
        if interest == Interest::Field && self.0.iter().any(|line| line.age_s < FIELD_INTERVAL_S) {
            return false;
        }
        if self.0.len() < MAX_LINES {
            return true;
        }
        let gives_way = |line: &Line| {
            let is_read = line.age_s > READING_S || interest == Interest::Own;
            line.item.interest < interest || (line.item.interest == interest && is_read)
        };
        let dullest = self.0.iter().enumerate().filter(|(_, line)| gives_way(line)).min_by_key(|it| it.1.item.interest);
        dullest.map(|(index, _)| index).map(|index| self.0.remove(index)).is_some()
    }

    /// Down the right of `column`. With fewer `rows` than lines, those that matter least are left out.
    pub fn draw(&self, canvas: &mut Canvas, mut column: Rect, rows: usize) {
        let mut shown: Vec<&Line> = self.0.iter().collect();
        while shown.len() > rows.min((column.h / (HEIGHT + SPACING)) as usize) {
            let dullest = (0..shown.len()).min_by_key(|index| shown[*index].item.interest);
            shown.remove(dullest.unwrap_or(0));
        }
        for Line { item, age_s, .. } in shown {
            let words = STRONG.size(15.0);
            let width = (BADGE_WIDTH + canvas.text_width(&item.words, words) + 18.0).min(column.w);
            let mut rect = column.cut_top(HEIGHT).cut_right(width);
            column.cut_top(SPACING);
            canvas.faded(((age_s + FADE_S / 2.0).min(LIFE_S - age_s) / FADE_S) as f32, |canvas| {
                let badge = rect.cut_right(BADGE_WIDTH);
                canvas.slab(rect, style::fade(INK, 0.8));
                canvas.slab(badge, item.colour);
                canvas.text(badge.inset(2.0, 0.0), &item.badge, CAPTION.colour(INK).centre());
                canvas.text(rect.inset(8.0, 0.0), &item.words, words);
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::hud::feed_items::Story;
    use crate::language::Text;
    use crate::sim::situation::CarId;

    fn item(car: CarId, interest: Interest) -> Item {
        let words = Text::verbatim(car.to_string(), "");
        Item { badge: words.clone(), colour: INK, words, interest, story: Story::Trouble(car) }
    }

    fn ids(feed: &Feed) -> Vec<&str> {
        feed.ids().collect()
    }

    #[test]
    fn a_field_of_200_makes_no_flood() {
        let mut feed = Feed::default();
        let mut shown = std::collections::BTreeSet::new();
        for frame in 0..600 {
            feed.age(frame, 0.1);
            feed.offer((0..200).map(|car| item(200 * frame as usize + car, Interest::Field)).collect(), frame);
            assert!((1..=MAX_LINES).contains(&feed.0.len()));
            shown.extend(feed.ids().map(String::from));
        }
        assert!(shown.len() as f64 <= 60.0 / FIELD_INTERVAL_S + 1.0, "{}", shown.len());
    }

    #[test]
    fn the_watched_car_comes_first_and_then_the_lead() {
        let mut feed = Feed::default();
        feed.offer((0..9).map(|car| item(car, Interest::Exit)).collect(), 0);
        feed.offer(vec![item(10, Interest::Field), item(11, Interest::Lead), item(12, Interest::Own)], 0);
        assert_eq!(ids(&feed), ["2", "3", "12", "11"]);
        feed.offer((20..29).map(|car| item(car, Interest::Lead)).collect(), 0);
        assert_eq!(ids(&feed), ["12", "11", "20", "21"]);
    }

    #[test]
    fn a_story_has_one_line_which_a_rewind_or_a_long_seek_takes_away() {
        for tick in [99, 100 + STALE] {
            let mut feed = Feed::default();
            feed.offer(vec![item(1, Interest::Own), item(1, Interest::Own)], 100);
            feed.age(100, 0.0);
            assert_eq!(ids(&feed), ["1"]);
            feed.age(tick, 0.0);
            assert!(feed.0.is_empty());
        }
    }
}
