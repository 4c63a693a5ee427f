//! What is asked of a track, car or race from the network, beyond what is asked of any mod as it is built.

use crate::base::{Fault, require_within};
use crate::language::text;
use crate::net::lobby::{MAX_FIELD, MAX_NAME_CHARS, MAX_TITLE_CHARS, plain, require_at_most, require_plain};
use crate::sim::car::{CAR_FORMAT_VERSION, CarSpec};
use crate::sim::race::RaceSetup;
use crate::sim::track::{TRACK_FORMAT_VERSION, TrackSpec};

const MAX_DESCRIPTION_CHARS: usize = 400;
const UNNAMED: &str = "?";

/// Makes its words fit to send.
pub fn tidy_track(track: &mut TrackSpec) {
    tidy_words(&mut track.name, &mut track.description);
}

pub fn tidy_car(car: &mut CarSpec) {
    tidy_words(&mut car.name, &mut car.description);
}

fn tidy_words(name: &mut String, description: &mut String) {
    *name = Some(plain(name, MAX_TITLE_CHARS)).filter(|name| !name.is_empty()).unwrap_or_else(|| UNNAMED.into());
    *description = plain(description, MAX_DESCRIPTION_CHARS);
}

fn require_fit_words(name: &str, description: &str) -> Result<(), Fault> {
    require_plain("name", name, MAX_TITLE_CHARS)?;
    if description.is_empty() { Ok(()) } else { require_plain("description", description, MAX_DESCRIPTION_CHARS) }
}

fn require_version(version: u32, current: u32) -> Result<(), Fault> {
    require_within("version", version.into(), 1.0..=current.into())
}

pub(super) fn require_fit_track(track: &TrackSpec) -> Result<(), Fault> {
    require_version(track.version, TRACK_FORMAT_VERSION)?;
    require_fit_words(&track.name, &track.description)
}

pub(super) fn require_fit_setup(setup: &RaceSetup) -> Result<(), Fault> {
    require_at_most("entrants", setup.entrants.len(), MAX_FIELD)?;
    require_at_most("cars", setup.cars.len(), MAX_FIELD)?;
    if setup.session.laps().is_none() {
        return Err(Fault::new("session", text!("peer-endless-race")));
    }
    for car in &setup.cars {
        require_version(car.version, CAR_FORMAT_VERSION)?;
        require_fit_words(&car.name, &car.description)?;
    }
    setup.entrants.iter().try_for_each(|entrant| require_plain("name", &entrant.name, MAX_NAME_CHARS))?;
    require_fit_track(&setup.track)
}
