//! The ghosts that a race shows.

use crate::game::{LapKeeper, Quarry, RunningRace, Target};
use crate::language::{Text, text};
use crate::render;
use crate::sim::situation::Phase;

/// Pale, and unlike any paint.
const OWN_RGB: [u8; 3] = [170, 235, 255];
const ROBOT_RGB: [u8; 3] = [215, 170, 255];
const FRIEND_RGB: [u8; 3] = [255, 235, 160];

pub(super) fn of(race: &RunningRace) -> Vec<render::Ghost> {
    let situation = race.engine().situation();
    let ghost = |keeper: &LapKeeper| {
        let pose = keeper.ghost_pose(situation)?;
        Some(render::Ghost {
            car: keeper.car,
            rgb: match keeper.quarry()? {
                Quarry::Own => OWN_RGB,
                Quarry::Robot => ROBOT_RGB,
                Quarry::Friend(_) => FRIEND_RGB,
            },
            position: pose.position,
            forward: pose.forward,
            height_m: pose.height_m,
            stance: pose.stance,
            travel_m: pose.travel_m.map(|travel_m| travel_m as f32),
        })
    };
    race.lap_keepers().filter(|_| situation.phase != Phase::Over).filter_map(ghost).collect()
}

/// The times or scores to beat, with their names.
pub(super) fn targets(keeper: &LapKeeper) -> Vec<(Text, f64)> {
    let name = |target: Target| match (target, keeper.quarry()) {
        (Target::Medal(medal), _) => medal.name(),
        (Target::Friend, Some(Quarry::Friend(name))) => Text::verbatim("friend", name),
        (Target::Record | Target::Friend, _) => text!("record"),
        (Target::EarlierRecord, _) => text!("race-earlier-record"),
    };
    keeper.targets().iter().map(|(target, figure)| (name(*target), *figure)).collect()
}
