//! Builds the server's race, which checks its track and cars as any mod is checked. They are never written to a file.

use std::sync::Arc;

use super::heard::Ticket;
use crate::base::Fault;
use crate::language::text;
use crate::net::wire::TicketNumber;
use crate::sim::race::{Preparation, PreparedRace, RaceSetup};
use crate::sim::situation::CarId;

pub(super) struct Loading {
    cars_in_race: usize,
    progress: Progress,
    /// It waits for the race to be built.
    seat: Option<(TicketNumber, Vec<CarId>)>,
}

enum Progress {
    Preparing(Box<Preparation>),
    Prepared(Arc<PreparedRace>),
}

impl Loading {
    pub fn new(setup: RaceSetup) -> Self {
        let cars_in_race = setup.entrants.len();
        Self { cars_in_race, progress: Progress::Preparing(Box::new(Preparation::new(setup))), seat: None }
    }

    pub fn take_seat(&mut self, number: TicketNumber, cars: Vec<CarId>) -> Result<(), Fault> {
        if cars.iter().enumerate().any(|(index, car)| *car >= self.cars_in_race || cars[..index].contains(car)) {
            return Err(Fault::new("cars", text!("peer-car-not-in-race")));
        }
        self.seat = Some((number, cars));
        Ok(())
    }

    pub fn give_up_seat(&mut self) {
        self.seat = None;
    }

    pub fn is_busy(&self) -> bool {
        self.seat.is_some()
    }

    /// Does a few milliseconds of work, and returns each seat's ticket once.
    pub fn advance(&mut self) -> Result<Option<Ticket>, Fault> {
        match &mut self.progress {
            Progress::Prepared(prepared) => {
                return Ok(self.seat.take().map(|(number, cars)| Ticket { number, prepared: prepared.clone(), cars }));
            }
            Progress::Preparing(preparation) if self.seat.is_some() => {
                if let Some(prepared) = preparation.advance()? {
                    self.progress = Progress::Prepared(prepared);
                }
            }
            Progress::Preparing(_) => {}
        }
        Ok(None)
    }
}
