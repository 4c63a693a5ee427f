//! Finds what would stop a championship's rounds from being raced as they are written.

use serde_json::json;

use super::Report;
use crate::base::{Fault, FileError, Source, suggest};
use crate::content::{Catalogue, Content};
use crate::game::Championship;
use crate::sim::car::CarSpec;
use crate::sim::track::{Track, TrackSpec};

pub(super) fn check(catalogue: &Catalogue, source: &Source) -> Result<Report, FileError> {
    let championship = Championship::from_source(source)?;
    let blame = |field: &str, cause: String| source.blame(&Fault::new(field, cause));
    installed::<CarSpec>(catalogue, &championship.car).map_err(|cause| blame("car", cause))?;
    let (rounds, cars) = (championship.rounds.len(), championship.drivers().count());
    for (index, round) in championship.rounds.iter().enumerate() {
        let blame = |cause| blame(&format!("rounds[{index}].track"), cause);
        let spec: TrackSpec = installed(catalogue, &round.track).map_err(blame)?;
        let slots = Track::build(&spec, round.reverse).map_err(|fault| blame(fault.cause))?.grid_capacity();
        if cars > slots {
            return Err(blame(format!("the limit on this track is {slots} cars, and the championship has {cars}")));
        }
    }
    Ok(Report {
        text: format!("a championship\n  rounds {rounds}, cars {cars}"),
        json: json!({"kind": Championship::KIND, "title": championship.name, "rounds": rounds, "cars": cars}),
        warnings: Vec::new(),
    })
}

/// The game finds a championship's tracks and car by name only, and never by path.
fn installed<T: Content>(catalogue: &Catalogue, id: &str) -> Result<T, String> {
    let ids = catalogue.ids::<T>();
    if !ids.iter().any(|known| known.to_lowercase() == id.to_lowercase()) {
        return Err(format!("there is no {} named {id:?}; {}", T::KIND, suggest(id, &ids)));
    }
    catalogue.find(id).map(|item| item.spec).map_err(|error| format!("the {} is broken: {error}", T::KIND))
}
