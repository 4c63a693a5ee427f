//! The race run ahead of the server on guessed inputs, and run again from the first guess that proves wrong.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use super::heard::Heard;
use crate::base::time::Tick;
use crate::net::race::frame::{FRAME_TICKS, Frame, FrameNumber, FramedRace, first_tick};
use crate::net::race::input::Input;
use crate::net::race::limits::MAX_LEAD_FRAMES;
use crate::net::race::message::Order;
use crate::sim::race::{PreparedRace, RaceState};
use crate::sim::situation::{CarId, CarSituation};

/// A frame that the prediction has begun, and the state that it began from.
struct Guess {
    before: RaceState,
    held_before: Vec<Input>,
    frame: Frame,
}

/// The cars as they were predicted before a rollback, and how far back it went.
pub(super) struct Rollback {
    pub before: Vec<CarSituation>,
    pub ticks: Tick,
}

pub(super) struct Prediction {
    pub framed: FramedRace,
    /// The first frame that isn't confirmed.
    first: FrameNumber,
    /// One for each frame from `first` that has been begun.
    guesses: VecDeque<Guess>,
    /// Inputs that are known before their frame is confirmed. A car without one keeps its last.
    known: BTreeMap<(FrameNumber, CarId), Input>,
    /// Whether a confirmed frame wasn't as guessed, so that only the confirmed race will do to start from.
    is_astray: bool,
    has_news: bool,
}

impl Prediction {
    pub fn new(prepared: Arc<PreparedRace>) -> Self {
        Self {
            framed: FramedRace::on_grid(prepared),
            first: 0,
            guesses: VecDeque::new(),
            known: BTreeMap::new(),
            is_astray: false,
            has_news: false,
        }
    }

    pub fn learn(&mut self, frame: FrameNumber, car: CarId, input: Input) {
        if (self.first..self.first + 2 * MAX_LEAD_FRAMES).contains(&frame) {
            let is_new = self.known.insert((frame, car), input).is_none();
            self.has_news |= is_new && first_tick(frame) < self.framed.tick();
        }
    }

    /// Takes what the local players now do in the newest frame. If it has been begun otherwise, it is raced again.
    pub fn revise(
        &mut self,
        number: FrameNumber,
        inputs: impl Iterator<Item = (CarId, Input)>,
        orders: &VecDeque<Order>,
        heard: &mut Heard,
    ) {
        self.known.extend(inputs.map(|(car, input)| ((number, car), input)));
        let present = self.framed.tick();
        let begun = self.guesses.back().filter(|_| present > first_tick(number));
        if begun.is_some_and(|guess| guess.frame != self.guess(number, &guess.held_before, orders)) {
            self.return_to_guess(self.guesses.len() - 1);
            heard.roll_back_to(self.framed.tick());
            self.run_to(present, orders, heard);
        }
    }

    pub fn knows(&self, frame: FrameNumber, car: CarId) -> bool {
        self.known.contains_key(&(frame, car))
    }

    /// The first unconfirmed frame has been settled. Returns whether the prediction has raced it just so.
    pub fn confirm(&mut self, frame: &Frame) -> bool {
        let guess = self.guesses.pop_front();
        self.move_first_to(self.first + 1);
        self.is_astray |= guess.is_none_or(|guess| guess.frame != *frame) || self.is_overtaken();
        !self.is_astray
    }

    /// The confirmed race has been replaced by one that is about to begin `frame`.
    pub fn start_over_at(&mut self, frame: FrameNumber) {
        self.move_first_to(frame);
        self.is_astray = true;
    }

    fn move_first_to(&mut self, frame: FrameNumber) {
        self.first = frame;
        self.known = self.known.split_off(&(frame, 0));
    }

    /// Whether the confirmed race is further on.
    pub fn is_overtaken(&self) -> bool {
        self.framed.tick() < first_tick(self.first)
    }

    /// If a guess was wrong, goes back to it and returns to the same tick, or else goes on to the confirmed one.
    pub fn correct(
        &mut self,
        confirmed: &mut FramedRace,
        orders: &VecDeque<Order>,
        heard: &mut Heard,
    ) -> Option<Rollback> {
        let has_news = std::mem::take(&mut self.has_news);
        let is_astray = std::mem::take(&mut self.is_astray);
        let wrong = if is_astray { 0 } else { has_news.then(|| self.first_wrong_guess(orders))?? };
        let present = self.framed.tick();
        let before = self.framed.race.situation().cars.clone();
        if is_astray {
            self.framed.race.return_to(confirmed.race.state());
            self.framed.held.clone_from(&confirmed.held);
            self.guesses.clear();
        } else {
            self.return_to_guess(wrong);
        }
        let from = self.framed.tick();
        heard.roll_back_to(from);
        self.run_to(present, orders, heard);
        Some(Rollback { before, ticks: present.checked_sub(from)? })
    }

    fn return_to_guess(&mut self, index: usize) {
        self.framed.race.return_to(&self.guesses[index].before);
        self.framed.held.clone_from(&self.guesses[index].held_before);
        self.guesses.truncate(index);
    }

    fn first_wrong_guess(&self, orders: &VecDeque<Order>) -> Option<usize> {
        let mut numbered = (self.first..).zip(&self.guesses);
        numbered.position(|(number, guess)| self.guess(number, &guess.held_before, orders) != guess.frame)
    }

    fn guess(&self, number: FrameNumber, held: &[Input], orders: &VecDeque<Order>) -> Frame {
        let mut inputs = held.to_vec();
        self.known.range((number, 0)..(number + 1, 0)).for_each(|((_, car), input)| inputs[*car] = *input);
        // An order that has missed its frame is expected in the next.
        let due = orders.iter().filter(|order| order.frame.max(self.first) == number);
        Frame { inputs, commands: due.map(|order| order.command).collect() }
    }

    pub fn run_to(&mut self, tick: Tick, orders: &VecDeque<Order>, heard: &mut Heard) {
        while self.framed.tick() < tick {
            if self.framed.tick().is_multiple_of(FRAME_TICKS) {
                let frame = self.guess(self.framed.frame(), &self.framed.held, orders);
                let before = self.framed.race.state().clone();
                let held_before = self.framed.held.clone();
                self.framed.begin(&frame);
                self.guesses.push_back(Guess { before, held_before, frame });
            }
            self.step(heard);
        }
    }

    /// After the end, when robots drive every car and there is nothing to guess.
    pub fn cool_down_to(&mut self, tick: Tick, heard: &mut Heard) {
        while self.framed.tick() < tick {
            self.step(heard);
        }
    }

    fn step(&mut self, heard: &mut Heard) {
        let mut events = Vec::new();
        self.framed.race.step(&mut events);
        events.into_iter().for_each(|event| heard.offer(event, self.framed.tick()));
    }
}
