//! What a driver reads while racing, laid out round the edges of one viewport.
//!
//! Nearly all of it is drawn afresh from the situation. A [`Hud`] remembers only its messages and its pit panel.

mod flags;
mod gauges;
mod messages;
mod minimap;
mod name_tags;
mod pit_panel;
mod standings;
mod timing;

pub use minimap::draw as draw_minimap;
pub use name_tags::draw as draw_name_tags;
pub use pit_panel::PitPanel;

use macroquad::math::{Rect, Vec2, vec2};

use crate::sim::race::PreparedRace;
use crate::sim::situation::{CarId, CarSituation, Event, Situation};
use crate::sim::track::Outline;
use crate::store::Units;
use crate::ui::{Canvas, Layout, Tone, map_size_within, style};
use messages::Messages;

const MARGIN: f32 = 14.0;
const GAP: f32 = 6.0;
const COLUMN_WIDTH: f32 = 232.0;
const MIRROR_SIZE: (f32, f32) = (380.0, 96.0);
const LARGE_MAP: Vec2 = vec2(204.0, 180.0);
const SMALL_MAP: Vec2 = vec2(140.0, 100.0);
/// With less room than this between the two top corners, messages go under them.
const MIN_MESSAGE_WIDTH: f32 = 220.0;
/// Below this width the standings have fewer rows, which leaves more of the road in sight.
const NARROW_WIDTH: f32 = 840.0;
/// Below this height there is room for fewer rows and a smaller map.
const SHORT_HEIGHT: f32 = 600.0;

const LOW_FUEL_LAPS: f64 = 2.0;

/// What the HUD shows on one frame.
#[derive(Clone, Copy)]
pub struct Dashboard<'a> {
    pub prepared: &'a PreparedRace,
    pub situation: &'a Situation,
    pub map: &'a Outline,
    pub car: CarId,
    pub units: Units,
    pub mirror: bool,
    /// The keys of whoever drives this car, if anyone at this viewport does.
    pub keys: Option<&'a Keys>,
    /// Against the lap being chased, at this point of it.
    pub delta_s: Option<f64>,
    /// Times to beat, with their names.
    pub targets: &'a [(&'static str, f64)],
    /// A line about the session, where the window has no room of its own for one.
    pub notice: Option<&'a str>,
}

/// The names of the keys that the HUD mentions.
#[derive(Clone, Debug, Default)]
pub struct Keys {
    pub reset: String,
    pub panel: String,
    pub less: String,
    pub more: String,
}

impl Dashboard<'_> {
    fn state(&self) -> &CarSituation {
        &self.situation.cars[self.car]
    }

    /// Whether the tank will soon be dry, and before the flag.
    fn is_short_of_fuel(&self) -> bool {
        let (state, prepared) = (self.state(), self.prepared);
        let laps_run = state.progress.distance_m / prepared.track.length_m;
        let laps_to_go = prepared.setup.session.laps().map_or(f64::MAX, |laps| f64::from(laps) - laps_run);
        state.condition.fuel_l < prepared.fuel_per_lap_l(self.car) * laps_to_go.min(LOW_FUEL_LAPS)
    }

    /// On the way to the line, where the first timed lap begins.
    fn is_on_out_lap(&self) -> bool {
        self.state().progress.distance_m < 0.0 && !self.is_race()
    }

    fn is_race(&self) -> bool {
        self.prepared.setup.session.is_race()
    }
}

#[derive(Default)]
pub struct Hud {
    messages: Messages,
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
    pub fn instruments_top(area: Rect) -> f32 {
        area.bottom() - MARGIN - gauges::DIAL_SIDE
    }

    /// Takes in this frame's events. `elapsed_s` is wall time, so messages can be read at any race speed.
    pub fn observe(&mut self, dashboard: &Dashboard, events: &[Event], elapsed_s: f64) {
        self.messages.observe(dashboard, events, elapsed_s);
        self.pit_panel.age(elapsed_s);
    }

    /// For what the race itself doesn't report. It replaces any message with the same title.
    pub fn announce(&mut self, tone: Tone, title: &str, detail: &str) {
        self.messages.announce(tone, title.into(), detail.into());
    }

    /// Fills the canvas's area.
    pub fn draw(&mut self, canvas: &mut Canvas, dashboard: &Dashboard) {
        let area = canvas.area();
        let is_short = area.h < SHORT_HEIGHT;
        let mut middle = area.inset(MARGIN, MARGIN);
        let (mut left, mut right) = (middle.cut_left(COLUMN_WIDTH), middle.cut_right(COLUMN_WIDTH));

        standings::draw_position(canvas, &mut left, dashboard);
        let map_size = map_size_within(dashboard.map, if is_short { SMALL_MAP } else { LARGE_MAP }) + 2.0 * MARGIN;
        let map = left.cut_bottom(map_size.y).cut_left(map_size.x);
        minimap::draw(canvas, map, dashboard);
        let rows = if is_short {
            3
        } else if area.w < NARROW_WIDTH {
            5
        } else {
            8
        };
        standings::draw_tower(canvas, &mut left, dashboard, rows);

        timing::draw(canvas, &mut right, dashboard);
        gauges::draw(canvas, &mut right, dashboard);
        self.pit_panel.draw(
            canvas,
            if is_short { Rect { y: left.y, h: map.y - left.y, ..left } } else { right },
            dashboard,
        );

        if dashboard.mirror {
            let mirror = Self::mirror_rect(area);
            canvas.outline(mirror.inset(-3.0, -3.0), 4.0, style::INK);
            middle.cut_top(mirror.h + MARGIN);
        }
        if middle.w < MIN_MESSAGE_WIDTH {
            middle = Rect { y: left.y + GAP, ..area.inset(MARGIN, MARGIN) };
        }
        let mut middle = middle.centred((middle.w - 2.0 * GAP).min(460.0), middle.h);
        flags::draw_lights(canvas, &mut middle, dashboard);
        let signs_top = middle.y;
        flags::draw(canvas, &mut middle, dashboard, self.pit_panel.is_open());
        self.messages.give_way(middle.y - signs_top);
        self.messages.draw(canvas, middle);
    }
}
