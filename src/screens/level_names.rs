//! Robots' skill as a player would put it.

use crate::game::CareerLevel;
use crate::language::{Text, text};

pub(super) fn difficulty(skill: f64) -> Text {
    match skill {
        ..-65.0 => text!("difficulty-first-drive"),
        ..-15.0 => text!("difficulty-learner"),
        ..15.0 => text!("difficulty-newcomer"),
        ..35.0 => text!("difficulty-easy"),
        ..55.0 => text!("difficulty-club"),
        ..75.0 => text!("difficulty-skilled"),
        ..95.0 => text!("difficulty-expert"),
        _ => text!("difficulty-limit"),
    }
}

/// With its number.
pub(super) fn level_name(skill: f64) -> Text {
    text!("level-name", name = difficulty(skill), skill = format!("{skill:.0}").replace('-', "−"))
}

pub(super) fn career_level_name(level: &CareerLevel) -> Text {
    match level {
        CareerLevel::Gentle => text!("career-gentle"),
        CareerLevel::Relaxed => text!("career-relaxed"),
        CareerLevel::Usual => text!("career-usual"),
        CareerLevel::Tough => text!("career-tough"),
    }
}
