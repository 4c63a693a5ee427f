//! Lets a sound or a spark through once, however often its moment is simulated.

use glam::DVec2;

use crate::base::time::{Tick, ticks};
use crate::sim::situation::{Event, EventKind};

/// A rollback may move an event by this much, and it is still the same one.
const SAME_EVENT_TICKS: Tick = ticks(0.3);
/// One that comes to light later than this isn't worth playing.
const STALE_TICKS: Tick = ticks(1.0);

/// What makes it the same event in another run, for the kinds that can't wait for the server's word.
pub(super) fn likeness(kind: EventKind) -> Option<EventKind> {
    let position = DVec2::ZERO;
    match kind {
        EventKind::Hit { car, other, .. } => Some(EventKind::Hit {
            car: other.map_or(car, |other| car.min(other)),
            other: other.map(|other| car.max(other)),
            position,
            height_m: 0.0,
            closing_mps: 0.0,
        }),
        EventKind::Scrape { car, .. } => Some(EventKind::Scrape { car, position, height_m: 0.0 }),
        EventKind::Landed { car, .. } => {
            Some(EventKind::Landed { car, position, height_m: 0.0, closing_mps: 0.0, askew: 0.0, flight_s: 0.0 })
        }
        EventKind::Light(_)
        | EventKind::Green
        | EventKind::Shift { .. }
        | EventKind::Reset { .. }
        | EventKind::PartLost { .. } => Some(kind),
        _ => None,
    }
}

struct Played {
    likeness: EventKind,
    /// The tick that the race had reached when it last came up.
    tick: Tick,
    /// Whether it has come up since the last rollback over it.
    has_recurred: bool,
}

#[derive(Default)]
pub(super) struct Heard {
    played: Vec<Played>,
    newest_tick: Tick,
    /// For the player, in order.
    pub events: Vec<Event>,
}

impl Heard {
    /// Everything after `tick` is about to be simulated again.
    pub fn roll_back_to(&mut self, tick: Tick) {
        self.played.iter_mut().filter(|played| played.tick > tick).for_each(|played| played.has_recurred = false);
    }

    /// No rollback will go back before `tick`.
    pub fn forget_before(&mut self, tick: Tick) {
        self.played.retain(|played| played.tick + SAME_EVENT_TICKS >= tick);
    }

    /// The present has reached `tick`.
    pub fn note_present(&mut self, tick: Tick) {
        self.newest_tick = self.newest_tick.max(tick);
    }

    /// Takes an event of a race that has reached `tick`, and plays it if it is of the right kind and new.
    pub fn offer(&mut self, event: Event, tick: Tick) {
        let Some(likeness) = likeness(event.kind) else { return };
        let is_same = |played: &&mut Played| {
            !played.has_recurred && played.likeness == likeness && played.tick.abs_diff(tick) <= SAME_EVENT_TICKS
        };
        let recurred = Played { likeness, tick, has_recurred: true };
        if let Some(played) = self.played.iter_mut().find(is_same) {
            *played = recurred;
            return;
        }
        self.played.push(recurred);
        if tick + STALE_TICKS >= self.newest_tick {
            self.events.push(event);
        }
    }
}
