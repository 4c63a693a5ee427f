//! What it takes to make sense of a chunk's rows: the channels that they hold, and the road that they were driven on.

use serde::{Deserialize, Serialize};

use super::chunk::PosesAndEvents;
use super::pose::{ChannelList, Poses};
use super::road::{CentreLine, RoadChange};
use crate::base::Fault;
use crate::base::time::Tick;
use crate::language::text;
use crate::sim::race::PreparedRace;
use crate::sim::situation::{CarId, CarSituation, Event, EventKind, Situation};
use crate::sim::track::Track;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Layout {
    pub channels: ChannelList,
    pub road: CentreLine,
}

/// A chunk as it is shown.
pub struct UnpackedChunk {
    /// One for each row.
    pub situations: Vec<Situation>,
    pub events: Vec<(Tick, Event)>,
}

impl Layout {
    /// The layout that a race on `track` is recorded in.
    pub fn current(track: &Track) -> Self {
        Self { channels: ChannelList::current(), road: CentreLine::of(track) }
    }

    pub fn is_same_as(&self, other: &Self) -> bool {
        self.channels == other.channels && self.road.is_same_as(&other.road)
    }

    pub fn validate(&self) -> Result<(), Fault> {
        match self.channels.columns(1).find(|channel| !(channel.step.is_finite() && channel.step > 0.0)) {
            Some(channel) => {
                Err(Fault::new("channels", text!("replay-channel-step", channel = format!("{:?}", channel.name))))
            }
            None => self.road.validate(),
        }
    }

    /// Shows a chunk of this layout on the road of `prepared`.
    pub fn unpack(&self, stored: &PosesAndEvents, prepared: &PreparedRace) -> UnpackedChunk {
        let cars = prepared.setup.entrants.len();
        let change = RoadChange::between(&self.road, &prepared.track);
        let rows = self.channels.read(&stored.rows, cars);
        let mut events: Vec<_> = stored.events().filter(|(_, it)| it.kind.cars().all(|car| car < cars)).collect();
        for (tick, event) in &mut events {
            let row = rows.partition_point(|row| row.situation.tick < *tick).min(rows.len() - 1);
            carry_event(&mut event.kind, &rows[row].situation, &change, &prepared.track);
        }
        let on_road = |Poses { mut situation, stances }| {
            for (id, (car, stance)) in situation.cars.iter_mut().zip(stances).enumerate() {
                change.carry(car, &prepared.track);
                stance.give_to(car, prepared.model_of(id), &prepared.track);
            }
            situation.standings = in_order_of(&situation.cars, |car| car.progress.position as f64);
            situation.road_order = in_order_of(&situation.cars, |car| car.place.distance_m);
            situation
        };
        UnpackedChunk { situations: rows.into_iter().map(on_road).collect(), events }
    }
}

/// Moves an event that has a position along with its car, which is still on the recorded road in `nearest`.
fn carry_event(event: &mut EventKind, nearest: &Situation, change: &RoadChange, track: &Track) {
    if let EventKind::Hit { car, position, height_m, .. }
    | EventKind::Scrape { car, position, height_m }
    | EventKind::Landed { car, position, height_m, .. } = event
    {
        let mut car = nearest.cars[*car];
        *position = change.move_at(car.progress.distance_m).point(*position);
        change.carry(&mut car, track);
        *height_m = track.height_at(&track.locate(*position, car.place.section));
    }
}

fn in_order_of(cars: &[CarSituation], measure: fn(&CarSituation) -> f64) -> Vec<CarId> {
    let mut order: Vec<CarId> = (0..cars.len()).collect();
    order.sort_by(|a, b| measure(&cars[*a]).total_cmp(&measure(&cars[*b])));
    order
}
