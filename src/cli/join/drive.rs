//! One race with no window, in which robots drive the local cars.

use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::base::time::ROBOT_PERIOD_TICKS;
use crate::net::RaceTicket;
use crate::net::race::{Figures, PeerFault, RaceClient, RaceWire};
use crate::replay::{Recorder, Replay, apply_and_record};
use crate::sim::race::Race;
use crate::sim::situation::{CarId, Command};

pub(super) struct Drive {
    ticket: RaceTicket,
    client: RaceClient,
    began_at: Instant,
}

impl Drive {
    pub fn start(ticket: RaceTicket) -> Self {
        let mut client = RaceClient::new(Arc::clone(&ticket.prepared), &ticket.cars);
        ticket.cars.iter().for_each(|car| client.command(Command::Autopilot(*car, true)));
        ticket.link.loaded();
        Self { ticket, client, began_at: Instant::now() }
    }

    pub fn car(&self) -> Option<CarId> {
        self.ticket.cars.first().copied()
    }

    pub fn figures(&self) -> Figures {
        self.client.figures()
    }

    pub fn is_over(&self) -> bool {
        self.client.is_over()
    }

    /// Returns how long it can be left.
    pub fn advance(&mut self) -> Result<Duration, PeerFault> {
        while let Some((packet, arrived_at)) = self.ticket.link.receive() {
            self.client.receive(arrived_at - self.began_at, packet)?;
        }
        let now = self.began_at.elapsed();
        self.client.advance(now)?;
        self.client.take_events();
        self.client.take_packets().into_iter().for_each(|packet| self.ticket.link.send(packet));
        Ok(self.client.next_due(now).saturating_sub(self.began_at.elapsed()))
    }

    /// Races all that has come, for when no more will.
    pub fn settle(&mut self) -> Result<(), PeerFault> {
        loop {
            let tick = self.figures().confirmed_tick;
            self.advance()?;
            if self.figures().confirmed_tick == tick {
                return Ok(());
            }
        }
    }

    /// It is raced again from the grid, so call it once nobody is waiting. `None` if none of the race has come.
    pub fn replay(&mut self) -> Result<Option<Replay>, PeerFault> {
        let mut race = Race::new(Arc::clone(&self.ticket.prepared));
        let mut recorder = Recorder::new(&race).expect("the race is on its grid");
        while let Some(commands) = self.client.take_past_frame()? {
            for command in commands {
                apply_and_record(&mut race, Some(&mut recorder), command);
            }
            for _ in 0..ROBOT_PERIOD_TICKS {
                let mut events = Vec::new();
                race.step(&mut events);
                recorder.note_step(&mut race, &events);
            }
        }
        Ok((race.situation().tick > 0).then(|| recorder.replay(&mut race)))
    }
}
