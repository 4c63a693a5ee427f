//! The ways to play, and the rules of each. No other file asks which mode it is in: it asks [`Mode::rules`].
//!
//! To add one, give it a variant, rules, a title with its `.help` in `assets/languages/en.ftl`, and a place in
//! [`Mode::IN_MENU`].

use serde::{Deserialize, Serialize};

use super::career::EventId;
use super::school::Lesson;
use super::short_events::PASSING;
use crate::language::{Text, text};
use crate::sim::race::Contest;

/// Saved races store these by name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Mode {
    QuickRace,
    Practice,
    Weekend,
    TimeTrial,
    Endurance,
    SplitScreen,
    /// `round` counts from 0.
    Championship {
        id: String,
        round: usize,
    },
    /// A stage of a championship that is a rally.
    Rally {
        id: String,
        round: usize,
    },
    Elimination,
    Drift,
    Passing,
    /// `round` is absent in an event that has only one.
    Career {
        event: EventId,
        round: Option<usize>,
    },
    Lesson(Lesson),
    /// The best robot drives a lesson.
    Demonstration(Lesson),
    /// `day` is the Julian day.
    Daily {
        day: i32,
    },
    /// A practice alone on the editor's draft.
    TestDrive,
    /// `twincam race`.
    CommandLine,
    /// A server sets it up and runs it.
    Online,
}

/// The first group decides what race set-up offers and the race that it makes. The second decides how that is run.
#[derive(Clone, Copy, Debug)]
pub struct ModeRules {
    pub length: Length,
    pub rivals: Rivals,
    pub conditions: Conditions,
    pub has_qualifying: bool,
    pub is_split_screen: bool,
    pub contest: Contest,

    /// The record's ghost and the medals are there to be chased.
    pub chases_record: bool,
    /// Records, replays and saves are kept.
    pub keeps_results: bool,
    /// The pause key goes straight back there.
    pub returns_to_editor: bool,
    /// Saving the track's or the car's file starts it again with the change.
    pub reloads_mods: bool,
    /// A newcomer is shown the controls first.
    pub shows_controls: bool,
    /// It may open with a fly-by and the grid, and end on the podium.
    pub has_ceremony: bool,
    /// The player only watches.
    pub is_demonstration: bool,
    /// The car has the set-up from the garage.
    pub uses_garage: bool,
    /// Others race in it from elsewhere. It can't be paused, rewound, sped up, skipped, restarted or saved, and it
    /// can be watched without a car.
    pub is_shared: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Length {
    Laps,
    EnduranceLaps,
    /// The contest's clock ends it.
    Timed,
    /// Until the player stops.
    Open,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rivals {
    None,
    /// Company in a practice, whose number is remembered apart.
    Traffic,
    Field,
    /// As many as the contest calls for, at the chosen level.
    Given,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Conditions {
    /// Weather, wear and the rest are the player's choice.
    Chosen,
    /// Every lap is driven in the same car, on the same dry road.
    Equal,
    /// Showers, a night, and wear that calls for the chosen number of stops.
    Endurance,
}

const RACE: ModeRules = ModeRules {
    length: Length::Laps,
    rivals: Rivals::Field,
    conditions: Conditions::Chosen,
    has_qualifying: false,
    is_split_screen: false,
    contest: Contest::Race,
    has_ceremony: true,
    is_demonstration: false,
    uses_garage: true,
    chases_record: false,
    keeps_results: true,
    returns_to_editor: false,
    reloads_mods: false,
    shows_controls: true,
    is_shared: false,
};

const ALONE: ModeRules = ModeRules {
    length: Length::Open,
    rivals: Rivals::None,
    conditions: Conditions::Equal,
    has_ceremony: false,
    ..RACE
};
const LESSON: ModeRules = ModeRules { has_ceremony: false, uses_garage: false, ..RACE };

impl Mode {
    /// Those that the page of modes offers through race set-up, in its order.
    pub const IN_MENU: [Self; 7] = [
        Self::TimeTrial,
        Self::Weekend,
        Self::Endurance,
        Self::Elimination,
        Self::Drift,
        Self::Passing,
        Self::Practice,
    ];

    pub fn rules(&self) -> ModeRules {
        match self {
            Self::QuickRace | Self::Championship { .. } | Self::Rally { .. } | Self::Career { .. } => RACE,
            Self::Elimination => ModeRules { contest: Contest::Elimination, length: Length::Timed, ..RACE },
            Self::Drift => ModeRules { contest: Contest::Drift, rivals: Rivals::None, has_ceremony: false, ..RACE },
            Self::Passing => ModeRules {
                contest: PASSING,
                length: Length::Timed,
                rivals: Rivals::Given,
                has_ceremony: false,
                ..RACE
            },
            Self::Lesson(_) => LESSON,
            Self::Demonstration(_) => {
                ModeRules { is_demonstration: true, keeps_results: false, shows_controls: false, ..LESSON }
            }
            Self::Practice => ModeRules { length: Length::Open, rivals: Rivals::Traffic, reloads_mods: true, ..RACE },
            Self::Weekend => ModeRules { has_qualifying: true, ..RACE },
            Self::TimeTrial | Self::Daily { .. } => ModeRules { chases_record: true, ..ALONE },
            Self::Endurance => ModeRules { length: Length::EnduranceLaps, conditions: Conditions::Endurance, ..RACE },
            Self::SplitScreen => ModeRules { is_split_screen: true, ..RACE },
            Self::TestDrive => {
                ModeRules { keeps_results: false, returns_to_editor: true, shows_controls: false, ..ALONE }
            }
            Self::CommandLine => ModeRules { shows_controls: false, has_ceremony: false, ..RACE },
            Self::Online => ModeRules { is_shared: true, shows_controls: false, ..RACE },
        }
    }

    pub fn title(&self) -> Text {
        match self {
            Self::QuickRace | Self::CommandLine => text!("mode-quick-race"),
            Self::Practice => text!("mode-practice"),
            Self::Weekend => text!("mode-weekend"),
            Self::TimeTrial => text!("mode-time-trial"),
            Self::Endurance => text!("mode-endurance"),
            Self::SplitScreen => text!("mode-split-screen"),
            Self::Championship { .. } => text!("mode-championship"),
            Self::Rally { .. } => text!("mode-rally"),
            Self::Elimination => text!("mode-elimination"),
            Self::Drift => text!("mode-drift"),
            Self::Passing => text!("mode-passing"),
            Self::Career { .. } => text!("mode-career"),
            Self::Lesson(_) => text!("mode-school"),
            Self::Demonstration(_) => text!("mode-demonstration"),
            Self::Daily { .. } => text!("mode-daily"),
            Self::TestDrive => text!("mode-test-drive"),
            Self::Online => text!("mode-online"),
        }
    }

    /// Whether it is one of several rounds. Such a race can't be run again from its results.
    pub fn is_round(&self) -> bool {
        matches!(self, Self::Championship { .. } | Self::Rally { .. } | Self::Career { round: Some(_), .. })
    }

    pub fn lesson(&self) -> Option<Lesson> {
        if let Self::Lesson(lesson) | Self::Demonstration(lesson) = self { Some(*lesson) } else { None }
    }
}

impl ModeRules {
    /// A lesson's road is no track to hold a record on.
    pub fn keeps_records(&self) -> bool {
        self.keeps_results && self.uses_garage
    }

    /// Whether the players choose their places on the grid.
    pub fn has_chosen_grid(&self) -> bool {
        self.length != Length::Open && !self.has_qualifying && self.rivals == Rivals::Field
    }
}
