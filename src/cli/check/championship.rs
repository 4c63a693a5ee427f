//! Finds what would stop the rounds of a championship or a career from being raced as they are written.

use std::path::PathBuf;

use serde_json::json;

use super::Report;
use crate::base::{Fault, FileError, Source, suggest};
use crate::cli::file_kind::FileKind;
use crate::content::{Catalogue, Content, is_same_id, is_short_for};
use crate::game::{Career, Championship};
use crate::language::Text;
use crate::sim::car::CarSpec;
use crate::sim::track::{Track, TrackSpec};

pub(super) fn check(catalogue: &Catalogue, named: &[PathBuf], source: &Source) -> Result<Report, FileError> {
    let championship = Championship::from_source(source)?;
    check_rounds(catalogue, named, &championship).map_err(|fault| source.blame(&fault))?;
    let rounds = championship.rounds.len();
    let cars = championship.drivers().count();
    Ok(Report {
        text: format!("a championship\n  rounds {rounds}, cars {cars}"),
        json: json!({"kind": Championship::KIND, "title": championship.name, "rounds": rounds, "cars": cars}),
        warnings: Vec::new(),
    })
}

pub(super) fn check_career(catalogue: &Catalogue, named: &[PathBuf], source: &Source) -> Result<Report, FileError> {
    let career = Career::from_source(source)?;
    for (index, tier) in career.tiers.iter().enumerate() {
        for (at, event) in tier.events.iter().enumerate() {
            check_rounds(catalogue, named, &career.championship(index, event, 0.0)).map_err(|fault| {
                let is_tiers = fault.field == "car" && event.car.is_none();
                let fault = if is_tiers { fault } else { fault.within(format_args!("events[{at}]")) };
                source.blame(&fault.within(format_args!("tiers[{index}]")))
            })?;
        }
    }
    let [tiers, events] = [career.tiers.len(), career.events().count()];
    Ok(Report {
        text: format!("a career\n  tiers {tiers}, events {events}"),
        json: json!({"kind": Career::KIND, "title": career.name, "tiers": tiers, "events": events}),
        warnings: Vec::new(),
    })
}

fn check_rounds(catalogue: &Catalogue, named: &[PathBuf], championship: &Championship) -> Result<(), Fault> {
    let blame = |field: &str, cause: String| Fault::new(field, Text::verbatim("cli", cause));
    find::<CarSpec>(catalogue, named, &championship.car).map_err(|cause| blame("car", cause))?;
    let cars = championship.drivers().count();
    for (index, round) in championship.rounds.iter().enumerate() {
        let blame = |cause| blame(&format!("rounds[{index}].track"), cause);
        let spec: TrackSpec = find(catalogue, named, &round.track).map_err(blame)?;
        let slots = Track::build(&spec, round.reverse).map_err(|fault| blame(fault.cause.into()))?.grid_capacity();
        if cars > slots {
            return Err(blame(format!("the limit on this track is {slots} cars, and the championship has {cars}")));
        }
    }
    Ok(())
}

/// The game finds a championship's tracks and car by name only. A file in `named` counts as it would once installed.
fn find<T: Content>(catalogue: &Catalogue, named: &[PathBuf], id: &str) -> Result<T, String> {
    let is_its_id = |known: &str| is_same_id(known, id);
    let is_its_file = |path: &&PathBuf| {
        path.file_stem().is_some_and(|stem| is_its_id(&stem.to_string_lossy()))
            && FileKind::of(path).is_some_and(|kind| kind.name() == T::KIND)
    };
    let ids = catalogue.ids::<T>();
    let found = match named.iter().find(is_its_file) {
        Some(path) => Source::read(path).and_then(|source| T::from_source(&source)),
        None if ids.iter().any(|known| is_its_id(known) || is_short_for(id, known)) => {
            catalogue.find(id).map(|item| item.spec)
        }
        None => return Err(format!("there is no {} named {id:?}; {}", T::KIND, suggest(id, &ids))),
    };
    found.map_err(|error| format!("the {} is broken: {error}", T::KIND))
}
