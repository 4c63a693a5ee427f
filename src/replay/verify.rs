//! Races a recording again from its set-up and commands, and compares what comes out.

use super::chunk::{Chunk, FRAME_TICKS};
use super::{Replay, pose};
use crate::base::time::{self, Tick};
use crate::language::Text;
use crate::sim::race::{Race, Versions};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Unverified {
    #[error("{0}")]
    Unverifiable(Text),
    #[error("the recording is damaged after {:.1} s", time::seconds(*.0))]
    Damaged(Tick),
    #[error("the race differs from the recording at {:.1} s (tick {tick}): {what}", time::seconds(*tick))]
    Differs { tick: Tick, what: &'static str },
    #[error("interrupted")]
    Interrupted,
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
            verify_chunk(chunk, race)?;
        }
        Ok(race.state().hash())
    }
}

fn verify_chunk(chunk: &Chunk, race: &mut Race) -> Result<(), Unverified> {
    let first_tick = race.situation().tick;
    let (footage, commands) = chunk.footage().zip(chunk.commands()).ok_or(Unverified::Damaged(first_tick))?;
    let (mut commands, mut frames, mut events) =
        (commands.into_iter().peekable(), footage.frames.iter().skip(1), Vec::new());
    for tick in first_tick..=chunk.last_tick {
        if tick > first_tick {
            events.clear();
            race.step(&mut events);
            if tick.is_multiple_of(FRAME_TICKS) && frames.next() != Some(&pose::write(race.situation())) {
                return Err(Unverified::Differs { tick, what: "the cars are not as they were" });
            }
        }
        while let Some((_, command)) = commands.next_if(|(given, _)| *given <= tick) {
            race.apply(command);
        }
    }
    if race.state().hash() != chunk.state_hash {
        return Err(Unverified::Differs { tick: chunk.last_tick, what: "the state hash is another" });
    }
    Ok(())
}
