//! What a race is, in one line.

use crate::game::Mode;
use crate::language::text;
use crate::sim::race::{RaceSetup, Session};
use crate::ui::format;

/// With the event's own name, in a career.
pub fn race_title(mode: &Mode) -> String {
    if let Mode::Career { event, .. } = mode { event.event.clone() } else { mode.title().into() }
}

pub fn race_heading(mode: &Mode, setup: &RaceSetup) -> String {
    session_heading(&race_title(mode), setup)
}

pub fn session_heading(title: &str, setup: &RaceSetup) -> String {
    match setup.session {
        Session::Race { laps } if !setup.track.open && !setup.rules.contest.is_timed() => {
            format::pair(title, &text!("laps", count = laps))
        }
        Session::Qualifying { laps } => {
            format::pair(&text!("loading-qualifying"), &text!("loading-flying-laps", count = laps))
        }
        Session::Race { .. } | Session::Practice => title.into(),
    }
}
