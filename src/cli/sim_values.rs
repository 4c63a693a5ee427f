//! How flags spell the choices of `sim` and `game`, so that those need no clap. Released spellings must stay.

use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::game::Start;
use crate::sim::car::AssistPreset;
use crate::sim::physics::PhysicsLevel;
use crate::sim::race::{Forecast, GridOrder};

impl ValueEnum for AssistPreset {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(match self {
            Self::Auto => {
                PossibleValue::new("auto").help("`drift` where it suits the car or the road, otherwise `full`")
            }
            Self::Full => PossibleValue::new("full").help("Every aid, and a slide is ended as it begins"),
            Self::Drift => PossibleValue::new("drift").help("Every aid, and a slide is held short of a spin"),
            Self::None => PossibleValue::new("none").help("Only automatic gears"),
        })
    }
}

impl ValueEnum for GridOrder {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Qualifying, Self::FastestFirst, Self::SlowestFirst, Self::Random]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            Self::Qualifying => "qualifying",
            Self::FastestFirst => "fastest-first",
            Self::SlowestFirst => "slowest-first",
            Self::Random => "random",
        }))
    }
}

impl ValueEnum for Start {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Pole, Self::NearTheFront, Self::Midfield, Self::Last]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            Self::Pole => "pole",
            Self::NearTheFront => "near-the-front",
            Self::Midfield => "midfield",
            Self::Last => "last",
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
                .help("Adds bouncing wheels, differentials, camber, tyre heat and pressure, and rolling over"),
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
