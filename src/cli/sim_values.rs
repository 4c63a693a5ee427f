//! How flags spell the simulation's choices, so that `sim` needs no clap. Released spellings must stay.

use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::sim::physics::PhysicsLevel;
use crate::sim::race::{Forecast, GridOrder};

impl ValueEnum for GridOrder {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::FastestFirst, Self::SlowestFirst, Self::Random]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            Self::FastestFirst => "fastest-first",
            Self::SlowestFirst => "slowest-first",
            Self::Random => "random",
        }))
    }
}

impl ValueEnum for PhysicsLevel {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Standard, Self::Detailed]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Self::Standard => PossibleValue::new("standard").help("Forgiving and cheap"),
            Self::Detailed => PossibleValue::new("detailed")
                .help("Adds wheel spin with differentials, pitch and roll dynamics, and tyre temperature and pressure"),
        })
    }
}

impl ValueEnum for Forecast {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Dry, Self::Rain, Self::Changing]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Self::Dry => PossibleValue::new("dry"),
            Self::Rain => PossibleValue::new("rain"),
            Self::Changing => PossibleValue::new("changing").help("Showers come and go, at times drawn from the seed"),
        })
    }
}
