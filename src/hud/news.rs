//! The words for each event that a driver should hear of.

use super::dashboard::Dashboard;
use super::splits::Split;
use crate::language::{Text, text};
use crate::sim::situation::{CarId, EventKind, Offence, Penalty, Retirement};
use crate::sim::track::SECTORS;
use crate::ui::{Tone, format};

/// A hit faster than this is worth a word about the damage.
const HEAVY_HIT_MPS: f64 = 10.0;

pub(super) struct News {
    pub tone: Tone,
    pub title: Text,
    /// May be empty.
    pub detail: String,
}

impl News {
    pub fn of(dashboard: &Dashboard, kind: EventKind) -> Option<Self> {
        about_own_car(dashboard, kind).or_else(|| about_the_race(dashboard, kind))
    }
}

fn say(tone: Tone, title: Text, detail: impl Into<String>) -> Option<News> {
    Some(News { tone, title, detail: detail.into() })
}

/// The lights, sectors, flags and the pit lane have signs of their own.
fn about_own_car(dashboard: &Dashboard, kind: EventKind) -> Option<News> {
    if !kind.cars().any(|car| car == dashboard.car) {
        return None;
    }
    match kind {
        EventKind::Sector { sector, .. } if dashboard.is_stage() => at_split(dashboard, sector),
        EventKind::Lap { time, .. } if dashboard.is_stage() && time.valid => None,
        EventKind::Finished { .. } if dashboard.prepared.setup.rules.contest.is_scored() => None,
        EventKind::Finished { .. } if !dashboard.prepared.setup.is_mass_start() && dashboard.is_stage() => None,
        EventKind::Lap { lap, time, personal_best, fastest, .. } => {
            let detail = format::time(time.time_s);
            if !time.valid {
                say(Tone::Warning, text!("hud-lap-void", lap = lap), detail)
            } else if fastest && dashboard.situation.cars.len() > 1 {
                say(Tone::Good, text!("hud-fastest-lap"), detail)
            } else if personal_best && lap > 1 {
                say(Tone::Good, text!("hud-best-lap"), detail)
            } else {
                say(Tone::Plain, text!("hud-lap-done", lap = lap), detail)
            }
        }
        EventKind::Finished { .. } => {
            say(Tone::Good, text!("hud-chequered-flag"), format::ordinal(dashboard.state().progress.position))
        }
        EventKind::Retired { cause: Retirement::Eliminated, .. } => {
            say(Tone::Bad, text!("hud-knocked-out"), format::ordinal(dashboard.state().progress.position))
        }
        EventKind::Retired { cause: Retirement::Withdrew, .. } if !dashboard.is_race() => {
            say(Tone::Plain, text!("hud-session-ended"), text!("hud-session-ended.detail"))
        }
        EventKind::Retired { car, cause } => {
            say(Tone::Bad, text!("hud-retired"), retirement(cause, dashboard.is_electric(car)))
        }
        EventKind::Disqualified { .. } => say(Tone::Bad, text!("hud-disqualified"), text!("hud-disqualified.detail")),
        EventKind::Hit { closing_mps, .. } if closing_mps > HEAVY_HIT_MPS && dashboard.prepared.setup.rules.damage => {
            say(Tone::Bad, text!("hud-damage"), "")
        }
        EventKind::Reset { .. } => say(Tone::Plain, text!("hud-back-on-the-road"), ""),
        EventKind::Cut { .. } => say(Tone::Warning, text!("hud-corner-cut"), text!("hud-corner-cut.detail")),
        EventKind::Penalty { offence, penalty, .. } => match penalty {
            Penalty::Warning => say(Tone::Warning, text!("hud-warning"), reason(offence)),
            Penalty::Seconds(seconds) => {
                say(Tone::Bad, text!("hud-time-penalty", seconds = seconds.round()), reason(offence))
            }
            Penalty::DriveThrough => say(Tone::Bad, text!("hud-drive-through"), reason(offence)),
        },
        EventKind::PenaltyServed { .. } => say(Tone::Good, text!("hud-penalty-served"), ""),
        EventKind::PitServiceEnded { .. } => say(Tone::Good, text!("hud-stop-over"), ""),
        EventKind::PitLeft { .. } => say(Tone::Plain, text!("hud-end-of-limit"), ""),
        EventKind::LowFuel { car } if dashboard.is_electric(car) => {
            say(Tone::Warning, text!("hud-low-battery"), text!("hud-low-fuel.detail"))
        }
        EventKind::LowFuel { .. } => say(Tone::Warning, text!("hud-low-fuel"), text!("hud-low-fuel.detail")),
        _ => None,
    }
}

fn at_split(dashboard: &Dashboard, sector: usize) -> Option<News> {
    let Split { time_s, place, to_best } = Split::of(dashboard.situation, dashboard.car, sector)?;
    let name = if sector + 1 == SECTORS { text!("note-finish") } else { text!("hud-split", number = sector + 1) };
    let Some((best, gap_s)) = to_best else { return say(Tone::Plain, name, format::time(time_s)) };
    let title = text!("hud-split-place", split = name, place = format::ordinal(place));
    let detail = text!("hud-split-place.detail", gap = format::delta(gap_s, 2), driver = dashboard.short_name(best));
    say(if place == 1 { Tone::Good } else { Tone::Plain }, title, detail)
}

/// Passes and rivals' troubles are for the feed.
fn about_the_race(dashboard: &Dashboard, kind: EventKind) -> Option<News> {
    let name = |car: CarId| dashboard.full_name(car);
    match kind {
        EventKind::Lap { car, lap, time, fastest: true, .. } if lap > 1 => {
            let detail = text!("hud-fastest-lap.detail", driver = name(car), time = format::time(time.time_s));
            say(Tone::Plain, text!("hud-fastest-lap"), detail)
        }
        EventKind::FinalLap => say(Tone::Plain, text!("hud-final-lap"), ""),
        EventKind::Finished { car }
            if car != dashboard.car
                && dashboard.prepared.setup.is_mass_start()
                && dashboard.situation.standings[0] == car =>
        {
            say(Tone::Plain, text!("hud-chequered-flag"), text!("hud-chequered-flag.detail", driver = name(car)))
        }
        EventKind::RainBegan => say(Tone::Warning, text!("hud-rain"), text!("hud-rain.detail")),
        EventKind::RainEnded => say(Tone::Plain, text!("hud-rain-over"), text!("hud-rain-over.detail")),
        _ => None,
    }
}

pub(super) fn retirement(cause: Retirement, is_electric: bool) -> Text {
    match cause {
        Retirement::Damage => text!("hud-retired.damage"),
        Retirement::OutOfFuel if is_electric => text!("hud-retired.flat-battery"),
        Retirement::OutOfFuel => text!("hud-retired.out-of-fuel"),
        Retirement::Stranded => text!("hud-retired.stranded"),
        Retirement::Withdrew => text!("hud-retired.withdrew"),
        Retirement::Eliminated => text!("hud-retired.eliminated"),
    }
}

fn reason(offence: Offence) -> Text {
    match offence {
        Offence::JumpStart => text!("hud-offence-jump-start"),
        Offence::PitSpeeding => text!("hud-offence-pit-speeding"),
        Offence::TrackLimits => text!("hud-offence-track-limits"),
        Offence::IgnoredBlueFlags => text!("hud-offence-blue-flags"),
        Offence::UnservedDriveThrough => text!("hud-offence-unserved"),
        Offence::Collision => text!("hud-offence-collision"),
        Offence::PassedUnderYellow => text!("hud-offence-yellow-flags"),
    }
}
