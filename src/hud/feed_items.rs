//! The feed's words for each pass and incident, and how much each matters to whoever is watching.

use macroquad::color::Color;

use super::dashboard::Dashboard;
use super::driver_names::is_called_you;
use super::news::retirement;
use crate::language::{Text, text};
use crate::sim::situation::{CarId, EventKind, Penalty};
use crate::ui::format;
use crate::ui::style::{AMBER, BLUE, CREAM, GREEN, RED};

/// Two cars that close more slowly than this only rub.
const NOTABLE_HIT_MPS: f64 = 4.0;
const WALL_CRASH_MPS: f64 = 10.0;
/// The fight for the lead is among this many cars.
const LEADERS: usize = 3;

/// From least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Interest {
    Field,
    /// A car is out of the race.
    Exit,
    Lead,
    Own,
}

pub(super) struct Item {
    pub badge: Text,
    pub colour: Color,
    pub words: Text,
    pub interest: Interest,
    pub story: Story,
}

/// A later item of the same story takes the place of an earlier one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Story {
    Duel([CarId; 2]),
    Contact([CarId; 2]),
    Trouble(CarId),
    Penalty(CarId),
    Stop(CarId),
}

impl Item {
    pub fn of(dashboard: &Dashboard, kind: EventKind) -> Option<Self> {
        let entrants = &dashboard.prepared.setup.entrants;
        let name = |car: CarId| dashboard.short_name(car);
        let position = |car: CarId| dashboard.situation.cars[car].progress.position;
        let pair = |car: CarId, other: CarId| [car.min(other), car.max(other)];
        let interest = if kind.cars().any(|car| car == dashboard.car) {
            Interest::Own
        } else if kind.cars().any(|car| position(car) <= LEADERS) {
            Interest::Lead
        } else {
            Interest::Field
        };
        let item = |badge, colour, words, story| Self { badge, colour, words, interest, story };
        let exit = |car: CarId, words| Self {
            interest: interest.max(Interest::Exit),
            ..item(text!("feed-out"), RED, words, Story::Trouble(car))
        };
        Some(match kind {
            EventKind::Passed { car, other } => {
                let words = match is_called_you(&entrants[other]) {
                    true => text!("feed-passed-you", driver = name(car)),
                    false => text!("feed-passed", driver = name(car), other = name(other)),
                };
                let colour = match dashboard.car {
                    own if own == car => GREEN,
                    own if own == other => RED,
                    _ => CREAM,
                };
                let badge = Text::verbatim("place", format::ordinal(position(car)));
                item(badge, colour, words, Story::Duel(pair(car, other)))
            }
            EventKind::Blamed { car, victim } => {
                let words = match is_called_you(&entrants[victim]) {
                    true => text!("feed-hit-you", driver = name(car)),
                    false => text!("feed-hit", driver = name(car), other = name(victim)),
                };
                item(text!("feed-contact"), AMBER, words, Story::Contact(pair(car, victim)))
            }
            EventKind::Hit { car, other: Some(other), closing_mps, .. } if closing_mps > NOTABLE_HIT_MPS => {
                let [first, second] = if is_called_you(&entrants[other]) { [other, car] } else { [car, other] };
                let words = text!("feed-collided", driver = name(first), other = name(second));
                item(text!("feed-contact"), AMBER, words, Story::Contact(pair(car, other)))
            }
            EventKind::Hit { car, other: None, closing_mps, .. } if closing_mps > WALL_CRASH_MPS => {
                item(text!("feed-contact"), AMBER, text!("feed-crashed", driver = name(car)), Story::Trouble(car))
            }
            EventKind::PartLost { car, .. } => {
                item(text!("feed-contact"), AMBER, text!("feed-lost-a-part", driver = name(car)), Story::Trouble(car))
            }
            EventKind::Spun { car } => {
                item(text!("feed-spin"), AMBER, text!("feed-spun", driver = name(car)), Story::Trouble(car))
            }
            EventKind::Penalty { car, penalty, .. } => {
                let words = match penalty {
                    Penalty::Warning => return None,
                    Penalty::Seconds(seconds) => text!("feed-seconds", driver = name(car), seconds = seconds.round()),
                    Penalty::DriveThrough => text!("feed-drive-through", driver = name(car)),
                };
                item(text!("feed-penalty"), RED, words, Story::Penalty(car))
            }
            EventKind::PitServiceBegan { car, .. } => {
                item(text!("feed-pit"), BLUE, text!("feed-pitted", driver = name(car)), Story::Stop(car))
            }
            EventKind::Retired { car, cause } => {
                let cause = retirement(cause, dashboard.is_electric(car));
                exit(car, text!("feed-retired", driver = name(car), cause = cause))
            }
            EventKind::Disqualified { car } => exit(car, text!("feed-disqualified", driver = name(car))),
            _ => return None,
        })
    }
}
