//! What a driver reads while racing, laid out round the edges of one viewport.
//!
//! Nearly all of it is drawn afresh from the situation. A [`Hud`] remembers only its messages, its feed, how its
//! gaps are changing, the pace notes that have been called, and its pit panel.

mod alongside;
mod co_driver;
mod compact;
mod contest;
mod dashboard;
mod driver_names;
mod feed;
mod feed_items;
mod gaps;
mod gauges;
mod messages;
mod minimap;
mod name_tags;
mod news;
mod pace_notes;
mod pit_panel;
pub mod setup_steps;
mod signs;
mod spacing;
mod splits;
mod standings;
mod start_lights;
mod timing;

pub use dashboard::{Dashboard, Keys};
pub use driver_names::driver_name;
pub use gauges::compound_name;
pub use minimap::draw as draw_minimap;
pub use name_tags::draw as draw_name_tags;
pub use pit_panel::PitPanel;

use macroquad::math::{Rect, Vec2, vec2};

use crate::language::Text;
use crate::sim::situation::{CarId, CarStatus, Event};
use crate::sim::track::Call;
use crate::ui::{Canvas, Layout, Tone, map_size_within, style};
use co_driver::CoDriver;
use feed::Feed;
use gaps::Gaps;
use messages::Messages;
use spacing::{GAP, MARGIN};

const COLUMN_WIDTH: f32 = 232.0;
/// How far a line of the feed may reach out of its column, where the viewport is wide.
const FEED_OVERHANG: f32 = 70.0;
const MIRROR_SIZE: (f32, f32) = (380.0, 96.0);
const LARGE_MAP: Vec2 = vec2(204.0, 180.0);
const SMALL_MAP: Vec2 = vec2(140.0, 100.0);
/// With less room than this between the two top corners, messages go under them.
const MIN_MESSAGE_WIDTH: f32 = 220.0;
/// Below this width the standings have fewer rows, which leaves more of the road in sight.
const NARROW_WIDTH: f32 = 840.0;
/// Below this height there is room for fewer rows and a smaller map.
const SHORT_HEIGHT: f32 = 600.0;
/// Pace notes begin this long before a car starts.
const FIRST_CALL_S: f64 = 1.0;

#[derive(Default)]
pub struct Hud {
    messages: Messages,
    feed: Feed,
    gaps: Gaps,
    co_driver: CoDriver,
    call: Option<Call>,
    pub pit_panel: PitPanel,
}

impl Hud {
    /// Where the mirror goes in a viewport.
    pub fn mirror_rect(mut area: Rect) -> Rect {
        let width = (area.w - 2.0 * (COLUMN_WIDTH + MARGIN + GAP)).clamp(80.0, MIRROR_SIZE.0);
        let height = (width / 2.0).min(MIRROR_SIZE.1);
        area.cut_top(height + 2.0 * MARGIN).centred(width, height)
    }

    /// Where the instruments at the foot of `area` begin.
    pub fn instruments_top(area: Rect, scale: f32) -> f32 {
        area.bottom() - (MARGIN + gauges::DIAL_SIDE) * scale
    }

    /// Where the gaps to the cars ahead and behind begin, at the foot of a wide `area`.
    pub fn gaps_top(area: Rect) -> f32 {
        area.bottom() - MARGIN - gaps::HEIGHT
    }

    /// Takes in this frame's events. `elapsed_s` is wall time, so messages can be read at any race speed.
    ///
    /// Give it the `keys` and `notice` that will be drawn, so that the messages leave room for their signs.
    pub fn observe(&mut self, dashboard: &Dashboard, events: &[Event], elapsed_s: f64) {
        self.messages.give_way(signs::list(dashboard, self.pit_panel.is_open()).len());
        self.messages.observe(dashboard, events, elapsed_s);
        self.pit_panel.age(elapsed_s);
    }

    /// Follows the race around the car that is watched, which need not be the driver's own.
    pub fn follow(&mut self, watched: &Dashboard, events: &[Event], elapsed_s: f64) {
        self.feed.observe(watched, events, elapsed_s);
        self.gaps.observe(watched);
        let car = watched.state();
        let is_under_way = car.progress.status == CarStatus::Running && watched.own_start_in_s() < FIRST_CALL_S;
        let notes = if is_under_way { watched.pace_notes } else { &[] };
        self.call = self.co_driver.follow(notes, car.progress.distance_m, car.motion.speed_mps(), elapsed_s);
    }

    /// The pace note that was called in this frame.
    pub fn call(&self) -> Option<Call> {
        self.call
    }

    /// The id of that call's words.
    pub fn call_id(&self) -> Option<String> {
        self.call.map(|call| pace_notes::title(call).id().to_owned())
    }

    /// The ids of the feed's lines, oldest first.
    pub fn feed_ids(&self) -> impl Iterator<Item = &str> {
        self.feed.ids()
    }

    /// The cars whose gaps are shown, as ahead and as behind.
    pub fn rivals(&self) -> [Option<CarId>; 2] {
        self.gaps.rivals()
    }

    /// For what the race itself doesn't report. It replaces any message whose title has the same id.
    pub fn announce(&mut self, tone: Tone, title: Text, detail: &str) {
        self.messages.announce(tone, title, detail.into());
    }

    /// The ids of the titles of the messages on show and waiting, in order.
    pub fn message_ids(&self) -> impl Iterator<Item = &str> {
        self.messages.ids()
    }

    /// Fills the canvas's area.
    pub fn draw(&self, canvas: &mut Canvas, dashboard: &Dashboard) {
        let middle = if dashboard.is_compact {
            self.draw_compact(canvas, dashboard)
        } else {
            self.draw_columns(canvas, dashboard)
        };
        let mut middle = middle.centred((middle.w - 2.0 * GAP).min(460.0), middle.h);
        start_lights::draw(canvas, &mut middle, dashboard);
        pace_notes::draw(canvas, &mut middle, self.co_driver.shown(dashboard.pace_notes));
        contest::draw_streak(canvas, &mut middle, dashboard);
        for sign in signs::list(dashboard, self.pit_panel.is_open()) {
            sign.draw(canvas, &mut middle);
        }
        self.messages.draw(canvas, middle);
    }

    /// Returns the room for what comes and goes.
    fn draw_compact(&self, canvas: &mut Canvas, dashboard: &Dashboard) -> Rect {
        let mut room = canvas.area().inset(MARGIN, MARGIN);
        compact::draw(canvas, &mut room, dashboard);
        self.pit_panel.draw(canvas, &mut { room }.cut_right(COLUMN_WIDTH), dashboard);
        alongside::draw(canvas, room.inset(room.w / 8.0, 0.0), dashboard);
        if dashboard.mirror {
            let mirror = Self::mirror_rect(canvas.area());
            canvas.outline(mirror.inset(-3.0, -3.0), 4.0, style::INK);
            room.cut_top(mirror.bottom() + GAP - room.y);
        }
        room
    }

    /// Returns the room between them.
    fn draw_columns(&self, canvas: &mut Canvas, dashboard: &Dashboard) -> Rect {
        let area = canvas.area();
        let is_short = area.h < SHORT_HEIGHT;
        let is_narrow = area.w < NARROW_WIDTH;
        let mut middle = area.inset(MARGIN, MARGIN);
        let mut left = middle.cut_left(COLUMN_WIDTH);
        let mut right = middle.cut_right(COLUMN_WIDTH);

        standings::draw_position(canvas, &mut left, dashboard);
        let map_size = map_size_within(dashboard.map, if is_short { SMALL_MAP } else { LARGE_MAP }) + 2.0 * MARGIN;
        let map = left.cut_bottom(map_size.y).cut_left(map_size.x);
        minimap::draw(canvas, map, dashboard);
        let rows = if is_short {
            3
        } else if is_narrow {
            5
        } else {
            8
        };
        standings::draw_tower(canvas, &mut left, dashboard, rows);

        if dashboard.contest().is_scored() {
            contest::draw_score(canvas, &mut right, dashboard);
        } else {
            timing::draw(canvas, &mut right, dashboard);
        }
        gauges::draw(canvas, &mut right, dashboard);
        let mut over_map = Rect { h: map.y - left.y, ..left };
        self.pit_panel.draw(canvas, if is_short { &mut over_map } else { &mut right }, dashboard);

        let overhang = if is_narrow || is_short { 0.0 } else { FEED_OVERHANG };
        let feed = Rect { x: right.x - overhang, w: right.w + overhang, ..right };
        self.feed.draw(canvas, feed, if is_narrow || is_short { feed::MAX_LINES - 1 } else { feed::MAX_LINES });
        self.gaps.draw(canvas, middle, dashboard);
        alongside::draw(canvas, middle, dashboard);

        if dashboard.mirror {
            let mirror = Self::mirror_rect(area);
            canvas.outline(mirror.inset(-3.0, -3.0), 4.0, style::INK);
            middle.cut_top(mirror.h + MARGIN);
        }
        if middle.w < MIN_MESSAGE_WIDTH {
            middle = Rect { y: left.y + GAP, ..area.inset(MARGIN, MARGIN) };
        }
        middle
    }
}
