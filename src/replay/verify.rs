//! Races a recording again from its set-up and commands, and compares what comes out.

use super::channels::Channel;
use super::chunk::{Chunk, ROW_TICKS};
use super::pose::{self, ChannelList};
use super::replay_file::Replay;
use crate::base::time::{self, Tick};
use crate::language::{Text, text};
use crate::sim::race::{Race, Versions};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Unverified {
    #[error("{0}")]
    Unverifiable(Text),
    #[error("{}", text!("replay-damaged", time_s = seconds(*.0)))]
    Damaged(Tick),
    #[error("{}", text!("replay-differs", time_s = seconds(*tick), tick = tick, cause = what))]
    Differs { tick: Tick, what: Text },
    #[error("{}", text!("replay-check-interrupted"))]
    Interrupted,
}

fn seconds(tick: Tick) -> String {
    format!("{:.1}", time::seconds(tick))
}

impl Replay {
    /// Steps a new `race` of [`Replay::setup`] up to the first difference, or returns the final state hash.
    /// `carry_on` is asked every few seconds of the race.
    pub fn verify(
        &self,
        race: &mut Race,
        versions: Versions,
        mut carry_on: impl FnMut() -> bool,
    ) -> Result<u64, Unverified> {
        if let Some(caveat) = self.caveat(versions) {
            return Err(Unverified::Unverifiable(caveat));
        }
        for chunk in &self.chunks {
            if !carry_on() {
                return Err(Unverified::Interrupted);
            }
            verify_chunk(chunk, &self.layout_of(chunk).channels, race)?;
        }
        Ok(race.state().hash())
    }
}

fn verify_chunk(chunk: &Chunk, channels: &ChannelList, race: &mut Race) -> Result<(), Unverified> {
    let first_tick = race.situation().tick;
    let watched = chunk.poses_and_events().ok_or(Unverified::Damaged(first_tick))?;
    let mut rows = watched.rows.iter().skip(1);
    let mut commands = chunk.commands().ok_or(Unverified::Damaged(first_tick))?.into_iter().peekable();
    let columns = shared_columns(channels, race.situation().cars.len());
    let mut events = Vec::new();
    for tick in first_tick..=chunk.last_tick {
        if tick > first_tick {
            events.clear();
            race.step(&mut events);
            if tick.is_multiple_of(ROW_TICKS) {
                let stored = rows.next().ok_or(Unverified::Damaged(first_tick))?;
                let raced = pose::write(race.situation(), race.prepared());
                if columns.iter().any(|&(in_stored, in_raced)| stored.get(in_stored) != raced.get(in_raced)) {
                    return Err(Unverified::Differs { tick, what: text!("replay-cars-differ") });
                }
            }
        }
        while let Some((_, command)) = commands.next_if(|(given, _)| *given <= tick) {
            race.apply(command);
        }
    }
    if race.state().hash() != chunk.state_hash {
        return Err(Unverified::Differs { tick: chunk.last_tick, what: text!("replay-hash-differs") });
    }
    Ok(())
}

/// Where each channel that both hold alike lies in a stored row, and in one of today's.
fn shared_columns(stored: &ChannelList, cars: usize) -> Vec<(usize, usize)> {
    let current = ChannelList::current();
    let pairs = |stored: &[Channel], current: &[Channel]| -> Vec<(usize, usize)> {
        let find = |(column, channel)| Some((column, current.iter().position(|other| other == channel)?));
        stored.iter().enumerate().filter_map(find).collect()
    };
    let mut columns = pairs(&stored.race, &current.race);
    let within_car = pairs(&stored.car, &current.car);
    for car in 0..cars {
        let start = |list: &ChannelList| list.race.len() + car * list.car.len();
        columns.extend(within_car.iter().map(|(old, new)| (start(stored) + old, start(&current) + new)));
    }
    columns
}
