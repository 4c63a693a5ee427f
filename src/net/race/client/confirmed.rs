//! The race as far as the server has settled it.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::base::time::Tick;
use crate::net::race::fault::{PeerFault, require};
use crate::net::race::frame::{Frame, FrameNumber, FramedRace};
use crate::net::race::input::Input;
use crate::net::race::limits::MAX_WAITING_FRAMES;
use crate::net::race::message::Confirmed;
use crate::net::race::snapshot::Snapshot;
use crate::sim::race::PreparedRace;
use crate::sim::situation::Event;

enum Waiting {
    Frame(Frame, Confirmed),
    Snapshot(Box<FramedRace>),
}

/// What has just become of the confirmed race.
pub(super) enum Step {
    Raced { number: FrameNumber, frame: Frame, was_on_time: bool, orders_done: u8, has_come_to_disagree: bool },
    Replaced,
}

pub(super) struct ConfirmedRace {
    pub framed: FramedRace,
    waiting: VecDeque<Waiting>,
    /// The number of the next frame to come, and the inputs that it will differ from. Absent before the first snapshot.
    expected: Option<(FrameNumber, Vec<Input>)>,
    awaits_snapshot: bool,
    /// Whether its last hash was the server's.
    agrees: bool,
    /// Whether the server has vouched for a state in which it is over.
    agrees_on_end: bool,
    pub joined_tick: Option<Tick>,
    pub resyncs: u32,
    pub agreed_hash: u64,
}

impl ConfirmedRace {
    pub fn new(prepared: Arc<PreparedRace>) -> Self {
        Self {
            framed: FramedRace::on_grid(prepared),
            waiting: VecDeque::new(),
            expected: None,
            awaits_snapshot: true,
            agrees: false,
            agrees_on_end: false,
            joined_tick: None,
            resyncs: 0,
            agreed_hash: 0,
        }
    }

    /// Returns whether it is the first.
    pub fn receive_snapshot(&mut self, snapshot: &Snapshot) -> Result<bool, PeerFault> {
        require(std::mem::take(&mut self.awaits_snapshot), "snapshot-was-not-asked-for")?;
        let framed = snapshot.restore(self.framed.race.prepared())?;
        let follows = (framed.frame(), framed.held.clone());
        let is_first = self.expected.is_none();
        require(*self.expected.get_or_insert_with(|| follows.clone()) == follows, "snapshot-of-another-frame")?;
        self.waiting.push_back(Waiting::Snapshot(Box::new(framed)));
        Ok(is_first)
    }

    pub fn receive_frame(&mut self, confirmed: Confirmed) -> Result<(), PeerFault> {
        let (number, held) = self.expected.as_mut().ok_or(PeerFault::Malformed("frame-before-snapshot"))?;
        if self.waiting.len() >= MAX_WAITING_FRAMES {
            return Err(PeerFault::Flooding);
        }
        let frame = confirmed.frame.unpack(held)?;
        *number += 1;
        held.clone_from(&frame.inputs);
        self.waiting.push_back(Waiting::Frame(frame, confirmed));
        Ok(())
    }

    /// Whether more has come than has been raced.
    pub fn is_behind(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// Whether it is over, as the server's is.
    pub fn has_ended(&self) -> bool {
        self.agrees_on_end && !self.is_behind()
    }

    pub fn step(&mut self, events: &mut Vec<Event>) -> Option<Step> {
        match self.waiting.pop_front()? {
            Waiting::Snapshot(framed) => {
                self.framed = *framed;
                self.agrees = true;
                self.agrees_on_end = self.framed.is_over();
                self.agreed_hash = self.framed.race.state().hash();
                self.resyncs += u32::from(self.joined_tick.is_some());
                self.joined_tick.get_or_insert(self.framed.tick());
                Some(Step::Replaced)
            }
            Waiting::Frame(frame, Confirmed { hash, was_on_time, orders_done, .. }) => {
                let number = self.framed.frame();
                self.framed.play(&frame, events);
                let agreed_before = self.agrees;
                match hash.filter(|_| self.agrees) {
                    Some(hash) if hash == self.framed.race.state().hash() => self.agreed_hash = hash,
                    Some(_) => self.agrees = false,
                    // The server sends a hash with the last frame, so this race has ended by itself.
                    None => self.agrees &= !self.framed.is_over(),
                }
                self.agrees_on_end = self.agrees && self.framed.is_over();
                let has_come_to_disagree = agreed_before && !self.agrees;
                self.awaits_snapshot |= has_come_to_disagree;
                Some(Step::Raced { number, frame, was_on_time, orders_done, has_come_to_disagree })
            }
        }
    }
}
