//! Drives car 0 from a script of inputs.

use std::path::Path;

use crate::base::{FileError, Source};
use crate::content::InputScript;
use crate::replay::Recorder;
use crate::sim::race::{Race, RaceSetup};
use crate::sim::situation::{CarId, CarStatus, Command, Situation};

const SCRIPTED: CarId = 0;

pub(super) struct Script(InputScript);

impl Script {
    pub fn read(path: &Path) -> Result<Self, FileError> {
        InputScript::parse(&Source::read(path)?).map(Self)
    }

    /// Names the player's car, and moves it from the back of the grid to the front.
    pub fn take_seat(setup: &mut RaceSetup) {
        setup.entrants.iter_mut().for_each(|entrant| entrant.grid_slot += 1);
        setup.entrants[SCRIPTED].grid_slot = 0;
        setup.entrants[SCRIPTED].name = "Script".into();
    }

    /// Call it before each step.
    pub fn drive(&self, race: &mut Race, recorder: Option<&mut Recorder>) {
        let Situation { tick, green_tick, .. } = *race.situation();
        if let Some(input) = tick.checked_sub(green_tick).and_then(|ticks| self.0.change_at(ticks)) {
            let command = Command::Input(SCRIPTED, input);
            race.apply(command);
            if let Some(recorder) = recorder {
                recorder.note_command(tick, command);
            }
        }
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
