//! The ways to play, and the rules of each. No other file asks which mode it is in: it asks [`Mode::rules`].
//!
//! To add one, give it a variant, rules, a title with its `.help` in `assets/languages/en.ftl`, and a place in
//! [`Mode::IN_MENU`].

use serde::{Deserialize, Serialize};

use crate::language::{Text, text};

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
    /// Others race in it from elsewhere. It can't be paused, rewound, sped up, skipped, restarted or saved, and it
    /// can be watched without a car.
    pub is_shared: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Length {
    Laps,
    EnduranceLaps,
    /// Until the player stops.
    Open,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rivals {
    None,
    /// Company in a practice, whose number is remembered apart.
    Traffic,
    Field,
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
    chases_record: false,
    keeps_results: true,
    returns_to_editor: false,
    reloads_mods: false,
    shows_controls: true,
    is_shared: false,
};

const ALONE: ModeRules =
    ModeRules { length: Length::Open, rivals: Rivals::None, conditions: Conditions::Equal, ..RACE };

impl Mode {
    /// Those that the title screen offers through race set-up, in its order.
    pub const IN_MENU: [Self; 6] =
        [Self::QuickRace, Self::TimeTrial, Self::Weekend, Self::Endurance, Self::Practice, Self::SplitScreen];

    pub fn rules(&self) -> ModeRules {
        match self {
            Self::QuickRace | Self::Championship { .. } | Self::Rally { .. } => RACE,
            Self::Practice => ModeRules { length: Length::Open, rivals: Rivals::Traffic, reloads_mods: true, ..RACE },
            Self::Weekend => ModeRules { has_qualifying: true, ..RACE },
            Self::TimeTrial => ModeRules { chases_record: true, ..ALONE },
            Self::Endurance => ModeRules { length: Length::EnduranceLaps, conditions: Conditions::Endurance, ..RACE },
            Self::SplitScreen => ModeRules { is_split_screen: true, ..RACE },
            Self::TestDrive => {
                ModeRules { keeps_results: false, returns_to_editor: true, shows_controls: false, ..ALONE }
            }
            Self::CommandLine => ModeRules { shows_controls: false, ..RACE },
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
            Self::TestDrive => text!("mode-test-drive"),
            Self::Online => text!("mode-online"),
        }
    }

    /// The championship's id and the round that this race scores in. Such a race can't be run again from its results.
    pub fn round(&self) -> Option<(&str, usize)> {
        if let Self::Championship { id, round } | Self::Rally { id, round } = self { Some((id, *round)) } else { None }
    }
}

impl ModeRules {
    /// Whether the players choose their places on the grid.
    pub fn has_chosen_grid(&self) -> bool {
        self.length != Length::Open && !self.has_qualifying
    }
}
