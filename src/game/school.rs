//! The driving school. `assets/school.ron` has each lesson's road, car and medals, and `en.ftl` its advice.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::goal::Goal;
use crate::base::Source;
use crate::content::Catalogue;
use crate::language::{Text, text};
use crate::sim::car::Assists;
use crate::sim::race::{Contest, Forecast, GridOrder, Lineup, RaceSetup, Rules, Session};
use crate::sim::robot::Character;
use crate::sim::situation::{CarId, CarSituation, CarStatus, Situation};
use crate::sim::track::TrackSpec;

static COURSES: LazyLock<BTreeMap<Lesson, Course>> = LazyLock::new(|| {
    Source::new("school.ron", include_str!("../../assets/school.ron")).parse_ron().expect("the embedded lessons parse")
});
/// Every try at a lesson meets the same robots.
const SEED: u64 = 7;
/// The last pass is done once that car is this far behind.
const CLEAR_M: f64 = 25.0;

/// Stored files know these by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Lesson {
    Steering,
    Braking,
    Line,
    Tow,
    Pass,
    Rain,
    Slide,
    Jump,
    PaceNotes,
    PitStop,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Course {
    car: String,
    track: TrackSpec,
    goal: Goal,
    /// They start ahead.
    #[serde(default)]
    robots: usize,
    #[serde(default)]
    skill: f64,
    #[serde(default)]
    contest: Contest,
    #[serde(default)]
    weather: Forecast,
    #[serde(default)]
    hour: Option<f64>,
    #[serde(default)]
    laps: Option<u32>,
    /// Of the tank, which is too little for the distance. The run then counts only with a pit stop.
    #[serde(default)]
    fuel_share: Option<f64>,
}

impl Lesson {
    /// In the order in which they are taught.
    pub fn all() -> impl Iterator<Item = Self> {
        COURSES.keys().copied()
    }

    /// It has a line of `help`, its `advice` in full, and a `tip` for while it is driven.
    pub fn title(self) -> Text {
        match self {
            Self::Steering => text!("lesson-steering"),
            Self::Braking => text!("lesson-braking"),
            Self::Line => text!("lesson-line"),
            Self::Tow => text!("lesson-tow"),
            Self::Pass => text!("lesson-pass"),
            Self::Rain => text!("lesson-rain"),
            Self::Slide => text!("lesson-slide"),
            Self::Jump => text!("lesson-jump"),
            Self::PaceNotes => text!("lesson-pace-notes"),
            Self::PitStop => text!("lesson-pit-stop"),
        }
    }

    pub fn next(self) -> Option<Self> {
        Self::all().find(|other| *other > self)
    }

    pub fn goal(self) -> Goal {
        COURSES[&self].goal
    }

    pub fn track(self) -> &'static TrackSpec {
        &COURSES[&self].track
    }

    /// They aren't called until the lesson that explains them.
    pub fn has_pace_notes(self) -> bool {
        self >= Self::PaceNotes
    }

    /// Absent once the pit stop that it asks for has been made.
    pub fn tip(self, car: &CarSituation) -> Option<Text> {
        let is_done = COURSES[&self].fuel_share.is_some() && car.pit.stops > 0;
        (!is_done).then(|| self.title().attribute("tip"))
    }

    /// Whether it is about passing, and the `pupil` drives on with nobody left to pass.
    pub(super) fn is_exhausted(self, situation: &Situation, pupil: CarId) -> bool {
        let [leader, second, ..] = situation.standings[..] else { return false };
        let [own, next] = [leader, second].map(|car| &situation.cars[car].progress);
        matches!(COURSES[&self].contest, Contest::Passing { .. })
            && leader == pupil
            && own.status == CarStatus::Running
            && own.distance_m - next.distance_m > CLEAR_M
    }

    /// The time or the score of a run that counts.
    pub fn measure(self, car: &CarSituation) -> Option<f64> {
        let has_stopped_if_asked = COURSES[&self].fuel_share.is_none() || car.pit.stops > 0;
        self.goal().measure(&car.progress).filter(|_| has_stopped_if_asked)
    }

    /// In a shipped car, whatever mods there are. The autopilot is the best robot, which gives the demonstration.
    pub fn setup(self, assists: Assists) -> RaceSetup {
        let course = &COURSES[&self];
        let lineup = Lineup {
            players: vec![assists],
            robots: course.robots,
            skill: course.skill,
            grid: GridOrder::FastestFirst,
            ..Lineup::default()
        };
        let usual = Rules::default();
        let mut setup = RaceSetup {
            track: course.track.clone(),
            reverse: false,
            cars: vec![Catalogue::shipped().find(&course.car).expect("lessons use shipped cars").spec],
            entrants: lineup.entrants(SEED),
            session: Session::Race { laps: course.laps.unwrap_or(1) },
            rules: Rules {
                contest: course.contest,
                weather: course.weather,
                time_of_day_s: course.hour.map_or(usual.time_of_day_s, |hour| hour * 3600.0),
                wear_rate: 0.0,
                fuel_rate: if course.fuel_share.is_some() { Rules::MAX_RATE } else { 0.0 },
                damage: false,
                penalties: false,
                ..usual
            },
            seed: SEED,
        };

        for pupil in setup.entrants.iter_mut().filter(|entrant| entrant.player.is_some()) {
            pupil.character = Character::default();
            pupil.setup.fuel_share = course.fuel_share;
        }
        setup
    }
}
