//! Drives car 0 from a script of inputs.

use std::path::Path;
use std::sync::Arc;

use crate::base::{FileError, Source};
use crate::content::InputScript;
use crate::sim::race::RaceSetup;
use crate::sim::situation::{CarId, CarStatus, Command, Situation};

const SCRIPTED: CarId = 0;

#[derive(Clone)]
pub(super) struct Script(Arc<InputScript>);

impl Script {
    pub fn read(path: &Path) -> Result<Self, FileError> {
        InputScript::parse(&Source::read(path)?).map(Arc::new).map(Self)
    }

    /// Names the player's car, and moves it from the back of the grid to the front.
    pub fn take_seat(setup: &mut RaceSetup) {
        setup.entrants.iter_mut().for_each(|entrant| entrant.grid_slot += 1);
        setup.entrants[SCRIPTED].grid_slot = 0;
        setup.entrants[SCRIPTED].name = "Script".into();
    }

    /// For the next step.
    pub fn command(&self, situation: &Situation) -> Option<Command> {
        let input = self.0.change_at(situation.tick.checked_sub(situation.green_tick)?)?;
        Some(Command::Input(SCRIPTED, input))
    }

    pub fn has_ended(&self, situation: &Situation) -> bool {
        situation.tick >= situation.green_tick + self.0.last_tick()
    }

    /// Says so if the script lost its car before its end.
    pub fn warning(situation: &Situation) -> Option<String> {
        let progress = &situation.cars[SCRIPTED].progress;
        let what = match progress.status {
            CarStatus::Running => return None,
            CarStatus::Finished => "finished the race, whose length --laps sets,",
            CarStatus::Retired => "retired",
            CarStatus::Disqualified => "was disqualified",
        };
        let time_s = progress.total_s? - progress.penalty_s;
        Some(format!("car {SCRIPTED} {what} at {time_s:.1} s, and the script drove it no further"))
    }
}
