//! A player at this computer: their laps, their figures for the session, and the profile that these go to.

use std::time::SystemTime;

use super::lap_keeper::LapKeeper;
use super::options::RunOptions;
use crate::game::identity::ProfileId;
use crate::game::profile::Profile;
use crate::game::statistics::Statistics;
use crate::sim::car::Assists;
use crate::sim::race::{PreparedRace, RaceSetup};
use crate::sim::situation::{CarStatus, Event, Situation};

pub(super) struct LocalPlayer {
    pub laps: LapKeeper,
    owner: Owner,
    session: Statistics,
    /// The race time and the distance up to which `session` has counted.
    counted: Option<[f64; 2]>,
}

enum Owner {
    /// The profile that the game is open on.
    Host,
    Guest(Box<Profile>),
    /// A guest who has picked none.
    Nobody,
}

impl LocalPlayer {
    /// `guest` is absent for a player whose driving is the host's.
    pub fn new(laps: LapKeeper, guest: Option<Option<ProfileId>>, host: &Profile) -> Self {
        let owner = match guest {
            Some(Some(id)) if id != host.identity().id => Owner::Guest(Box::new(host.open_other(id))),
            Some(None) => Owner::Nobody,
            _ => Owner::Host,
        };
        Self { laps, owner, session: Statistics::default(), counted: None }
    }

    /// Their lap keeper, with the profile that it keeps laps in.
    pub fn with_profile<'a>(&'a mut self, host: &'a mut Profile) -> Option<(&'a mut LapKeeper, &'a mut Profile)> {
        match &mut self.owner {
            Owner::Host => Some((&mut self.laps, host)),
            Owner::Guest(own) => Some((&mut self.laps, own)),
            Owner::Nobody => None,
        }
    }

    pub fn assists(&self, options: &RunOptions) -> Assists {
        match &self.owner {
            Owner::Guest(own) => own.identity().assists.unwrap_or(options.first_profile_assists),
            Owner::Host | Owner::Nobody => options.assists,
        }
    }

    pub fn observe(&mut self, prepared: &PreparedRace, situation: &Situation, events: &[Event]) {
        let car = self.laps.car;
        let progress = &situation.cars[car].progress;
        self.session.observe(car, events);
        let now = [situation.race_s(), progress.distance_m];
        let [from_s, from_m] = self.counted.replace(now).unwrap_or(now);
        // A rewind turns both back.
        if progress.status == CarStatus::Running && now[0] > from_s {
            self.session.add_driving(&prepared.spec_of(car).name, (now[1] - from_m).max(0.0), now[0] - from_s);
        }
    }

    /// Adds the session to their statistics. `end` is absent for one that was left before its result.
    pub fn keep_statistics(&mut self, host: &mut Profile, setup: &RaceSetup, end: Option<&Situation>) {
        let mut session = std::mem::take(&mut self.session);
        self.counted = None;
        if let Some(end) = end {
            session.finished_at = Some(SystemTime::now());
            let progress = &end.cars[self.laps.car].progress;
            if setup.session.is_race() && setup.entrants.len() > 1 && !setup.rules.contest.is_scored() {
                session.add_race(Some(progress.position).filter(|_| progress.status == CarStatus::Finished));
            }
        }
        if let Some((_, profile)) = self.with_profile(host).filter(|_| session != Statistics::default()) {
            profile.add_statistics(session);
        }
    }
}
