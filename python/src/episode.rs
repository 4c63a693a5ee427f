//! One race, driven by agents.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use twincam::internals::agents::Action;
use twincam::internals::agents::observation::{Observation, observe};
use twincam::internals::base::time::ROBOT_PERIOD_TICKS;
use twincam::internals::replay::{Recorder, Replay, apply_and_record};
use twincam::internals::sim::physics::KeyRamps;
use twincam::internals::sim::race::{PreparedRace, Race, RaceState};
use twincam::internals::sim::situation::{CarId, Command, Event};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::Outcome;
use crate::facts::Facts;
use crate::venue::{Start, Venue, has_started};

/// Finds the teacher's steering to about a ten-thousandth.
const STEERING_HALVINGS: usize = 14;

pub struct Episode {
    pub race: Race,
    pub memory: Memory,
    /// For each agent.
    pub observations: Vec<Observation>,
    events: Vec<Event>,
    /// Only while a replay is being made.
    recorder: Option<Recorder>,
}

/// All that an episode holds beside the race's own state.
#[derive(Serialize, Deserialize)]
pub struct Memory {
    seed: u64,
    pub facts: Vec<Facts>,
    /// Each step's, for each agent. Racing them again makes the replay, which is far cheaper than recording all along.
    actions: Vec<Action>,
}

impl Episode {
    pub fn new(venue: &Venue, seed: u64) -> Outcome<Self> {
        let Start { prepared, state } = venue.start(seed)?;
        let race = Race::restore(prepared, state).map_err(|fault| fault.to_string())?;
        let facts = (0..venue.agents).map(|agent| Facts::at_start(&race, agent)).collect();
        Ok(Self::of(race, Memory { seed, facts, actions: Vec::new() }))
    }

    fn of(race: Race, memory: Memory) -> Self {
        let observations =
            (0..memory.facts.len()).map(|agent| observe(race.prepared(), race.situation(), agent)).collect();
        Self { race, memory, observations, events: Vec::new(), recorder: None }
    }

    pub fn has_ended(&self) -> bool {
        self.memory.facts.iter().all(Facts::has_ended)
    }

    pub fn step(&mut self, venue: &Venue, actions: &[Action]) {
        self.memory.actions.extend(actions);
        for (agent, action) in actions.iter().enumerate() {
            // The car of an agent that has ended mustn't stay in the others' way.
            let has_ended = self.memory.facts[agent].has_ended();
            let command =
                if has_ended { Command::Retire(agent) } else { Command::Input(agent, venue.style.input(*action)) };
            apply_and_record(&mut self.race, self.recorder.as_mut(), command);
        }
        (0..venue.options.repeat * ROBOT_PERIOD_TICKS).for_each(|_| self.tick());
        for (agent, facts) in self.memory.facts.iter_mut().enumerate().filter(|(_, facts)| !facts.has_ended()) {
            facts.follow(&self.race, agent, &venue.options);
            self.observations[agent] = observe(self.race.prepared(), self.race.situation(), agent);
        }
    }

    /// What the built-in robot would do in the agent's place.
    pub fn teacher(&mut self, venue: &Venue, agent: CarId) -> Action {
        let wanted = self.race.robot_decision(agent).controls;
        let car = &self.race.situation().cars[agent];
        let prepared = self.race.prepared();
        let road = prepared.track.sections[car.place.section].surface;
        let lock_share = |steer: f32| {
            KeyRamps::default()
                .controls(&venue.style.input([steer, 0.0]), car, prepared.model_of(agent), road, false)
                .steer
        };
        let [mut right, mut left] = [-1.0, 1.0];
        for _ in 0..STEERING_HALVINGS {
            let middle = (right + left) / 2.0;
            if lock_share(middle) < wanted.steer { right = middle } else { left = middle }
        }
        [(right + left) / 2.0, (wanted.throttle - wanted.brake) as f32]
    }

    pub fn save(&mut self, venue: &Venue) -> Vec<u8> {
        let bytes = postcard::to_stdvec(&(&self.memory, self.race.state())).expect("plain data serialises");
        [&xxh3_64_with_seed(&bytes, venue.fingerprint).to_le_bytes()[..], &bytes].concat()
    }

    /// The race of `present` is used again if it is the same one.
    pub fn load(venue: &Venue, bytes: &[u8], present: Option<&Self>) -> Outcome<Self> {
        let is_ours =
            |(sum, rest): &(&[u8; 8], &[u8])| u64::from_le_bytes(**sum) == xxh3_64_with_seed(rest, venue.fingerprint);
        let state = bytes.split_first_chunk().filter(is_ours).and_then(|(_, rest)| postcard::from_bytes(rest).ok());
        let (memory, state): (Memory, RaceState) =
            state.ok_or("this state is damaged, or is from other options, another track or car, or another release")?;
        let prepared: Arc<PreparedRace> = match present.filter(|present| present.memory.seed == memory.seed) {
            Some(present) => Arc::clone(present.race.prepared()),
            None => venue.start(memory.seed)?.prepared,
        };
        Ok(Self::of(Race::restore(prepared, state).map_err(|fault| fault.to_string())?, memory))
    }

    pub fn replay(&self, venue: &Venue) -> Replay {
        let race = Race::new(Arc::clone(self.race.prepared()));
        let recorder = Recorder::new(&race);
        let facts = vec![Facts::default(); venue.agents];
        let mut again =
            Self { recorder, ..Self::of(race, Memory { seed: self.memory.seed, facts, actions: Vec::new() }) };
        while !has_started(again.race.situation()) {
            again.tick();
        }
        again.memory.facts = (0..venue.agents).map(|agent| Facts::at_start(&again.race, agent)).collect();
        self.memory.actions.chunks(venue.agents).for_each(|actions| again.step(venue, actions));
        again.recorder.expect("a race can be recorded from its grid").replay(&mut again.race)
    }

    fn tick(&mut self) {
        self.events.clear();
        self.race.step(&mut self.events);
        if let Some(recorder) = &mut self.recorder {
            recorder.note_step(&mut self.race, &self.events);
        }
    }
}
