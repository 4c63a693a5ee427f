//! Times, gaps and places as the player reads them.

use crate::language::{Text, text};
use crate::sim::situation::Gap;
use crate::sim::track::Theme;

/// Stands in for a figure that doesn't exist yet.
pub const NONE: &str = "–";

/// `1:31.877`, with hours where there are any.
pub fn time(seconds: f64) -> String {
    let ms = (seconds.max(0.0) * 1000.0).round() as u64;
    format!("{}.{:03}", clock((ms / 1000) as f64), ms % 1000)
}

pub fn optional_time(seconds: Option<f64>) -> String {
    seconds.map_or(NONE.into(), time)
}

/// Whole seconds, as `1:31`.
pub fn clock(seconds: f64) -> String {
    let whole = seconds as u64;
    match whole / 3600 {
        0 => format!("{}:{:02}", whole / 60, whole % 60),
        hours => format!("{hours}:{:02}:{:02}", whole / 60 % 60, whole % 60),
    }
}

/// `16:05`, from seconds since midnight.
pub fn time_of_day(seconds: f64) -> String {
    let minutes = (seconds / 60.0) as u64;
    format!("{:02}:{:02}", minutes / 60 % 24, minutes % 60)
}

/// A signed difference in seconds.
pub fn delta(seconds: f64, decimals: usize) -> String {
    format!("{}{:.decimals$}", if seconds < 0.0 { '−' } else { '+' }, seconds.abs())
}

pub fn gap(gap: Gap, decimals: usize) -> String {
    match gap {
        Gap::None => String::new(),
        Gap::Seconds(seconds) => delta(seconds, decimals),
        Gap::Laps(laps) => text!("gap-laps", count = laps).into(),
    }
}

/// For a gap that is only an estimate, and so has no decimals.
pub fn rough_gap(gap: Gap) -> String {
    let Gap::Seconds(seconds) = gap else { return self::gap(gap, 0) };
    text!("gap-about", seconds = format!("{:.0}", seconds.max(1.0))).into()
}

/// Two things side by side in a heading.
pub fn pair(first: &str, second: &str) -> String {
    text!("pair", first = first, second = second).into()
}

pub fn theme(theme: Theme) -> Text {
    match theme {
        Theme::Countryside => text!("theme-countryside"),
        Theme::Alpine => text!("theme-alpine"),
        Theme::Desert => text!("theme-desert"),
        Theme::Coast => text!("theme-coast"),
        Theme::City => text!("theme-city"),
    }
}

pub fn ordinal(place: usize) -> String {
    text!("place", place = place).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounding_carries_into_minutes_and_hours() {
        assert_eq!(time(91.8771), "1:31.877");
        assert_eq!(time(59.9996), "1:00.000");
        assert_eq!(time(3599.9999), "1:00:00.000");
    }
}
