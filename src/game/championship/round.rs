//! The race that a season has next.

use super::file::Championship;
use super::season::Season;
use super::service::Service;
use crate::content::Item;
use crate::game::choices::Start;
use crate::game::level::Level;
use crate::game::library::{Library, find_or_stand_in};
use crate::game::modes::Mode;
use crate::game::request::RaceRequest;
use crate::language::Text;
use crate::sim::car::Assists;
use crate::sim::race::{RaceSetup, Session};

/// `None` once the season is over. The warnings name any track or car that another has to stand in for.
pub fn next_round(
    championship: &Item<Championship>,
    season: &Season,
    library: &Library,
    assists: Assists,
    suggested_skill: f64,
    seed: u64,
) -> Option<(RaceRequest, Vec<Text>)> {
    let Item { id, spec, .. } = championship;
    let round = spec.rounds.get(season.rounds_run())?;
    let (track, track_warning) = find_or_stand_in(&library.tracks, &round.track);
    let (car, car_warning) = find_or_stand_in(&library.cars, &spec.car);
    let level = season.level(spec);
    let mut setup = RaceSetup {
        track: track.spec,
        reverse: round.reverse,
        cars: vec![car.spec],
        entrants: spec.entrants(assists, level.skill(suggested_skill)),
        session: Session::Race { laps: round.laps },
        rules: spec.rules(round),
        seed,
    };
    setup.hold_qualifying();
    // Last on the road, the player has the whole field's splits to go by.
    let start = if setup.start_interval_s().is_some() { Start::Last } else { Start::Midfield };
    start.arrange_grid(&mut setup);
    for entrant in &mut setup.entrants {
        entrant.damage = season.service(&entrant.name).map(Service::damage_left).unwrap_or_default();
    }
    let mode = match spec.rally {
        true => Mode::Rally { id: id.clone(), round: season.rounds_run() },
        false => Mode::Championship { id: id.clone(), round: season.rounds_run() },
    };
    let mut request = RaceRequest::new(mode, setup).with_qualifying(spec.qualifying_laps);
    request.purpose.suggested_skill = (level == Level::Suggested).then_some(suggested_skill);
    Some((request, track_warning.into_iter().chain(car_warning).collect()))
}
