//! A championship or an event of a career: its rules, the player's season in it, and the race that it has next.

use super::career::EventId;
use super::championship::{Championship, Season, Service};
use super::choices::Start;
use super::level::Level;
use super::library::{Library, find, find_or_stand_in};
use super::modes::Mode;
use super::profile::Profile;
use super::request::RaceRequest;
use super::short_events;
use crate::language::Text;
use crate::sim::car::Assists;
use crate::sim::race::{RaceSetup, Session};

#[derive(Clone, Debug, PartialEq)]
pub enum Series {
    /// By its id in the catalogue.
    Championship(String),
    Event(EventId),
}

impl Series {
    /// The series and the round, from 0, that a race in this mode counts for.
    pub fn of(mode: &Mode) -> Option<(Self, usize)> {
        match mode {
            Mode::Championship { id, round } | Mode::Rally { id, round } => {
                Some((Self::Championship(id.clone()), *round))
            }
            Mode::Career { event, round } => Some((Self::Event(event.clone()), round.unwrap_or(0))),
            _ => None,
        }
    }

    /// `None` if its file is gone or broken.
    pub fn championship(&self, library: &Library, profile: &Profile) -> Option<Championship> {
        match self {
            Self::Championship(id) => find(&library.championships, id).map(|item| item.spec.clone()),
            Self::Event(id) => {
                let career = &find(&library.careers, &id.career)?.spec;
                let (tier, event) = career.event(&id.event)?;
                let level = profile.achievements().careers.get(&id.career).map(|progress| progress.level);
                Some(career.championship(tier, event, level.unwrap_or_default().extra_skill()))
            }
        }
    }

    pub fn season(&self, profile: &Profile) -> Season {
        match self {
            Self::Championship(id) => profile.season(id),
            Self::Event(id) => {
                let progress = profile.achievements().careers.get(&id.career);
                progress.and_then(|progress| progress.seasons.get(&id.event)).cloned().unwrap_or_default()
            }
        }
    }

    pub fn change_season(&self, profile: &mut Profile, change: impl Fn(&mut Season) + Send + 'static) {
        match self.clone() {
            Self::Championship(id) => profile.change_season(&id, change),
            Self::Event(id) => profile.change_achievements(move |all| {
                change(all.career_mut(&id.career).seasons.entry(id.event.clone()).or_default());
            }),
        }
    }

    /// `None` once the season is over. The warnings name any track or car that another has to stand in for.
    pub fn next_round(
        &self,
        profile: &Profile,
        library: &Library,
        assists: Assists,
        seed: u64,
    ) -> Option<(RaceRequest, Vec<Text>)> {
        let championship = self.championship(library, profile)?;
        self.round_after(
            (&championship, &self.season(profile)),
            library,
            assists,
            profile.choices().suggested_skill(),
            seed,
        )
    }

    pub(super) fn round_after(
        &self,
        (championship, season): (&Championship, &Season),
        library: &Library,
        assists: Assists,
        suggested_skill: f64,
        seed: u64,
    ) -> Option<(RaceRequest, Vec<Text>)> {
        let round = championship.rounds.get(season.rounds_run())?;
        let (track, track_warning) = find_or_stand_in(&library.tracks, &round.track);
        let (car, car_warning) = find_or_stand_in(&library.cars, &championship.car);
        let level = season.level(championship);
        let skill = level.skill(suggested_skill);
        let mut setup = RaceSetup {
            track: track.spec,
            reverse: round.reverse,
            cars: vec![car.spec],
            entrants: championship.entrants(assists, skill),
            session: Session::Race { laps: round.laps },
            rules: championship.rules(round),
            seed,
        };
        setup.hold_qualifying();
        // Last on the road, the player has the whole field's splits to go by.
        let start = if setup.start_interval_s().is_some() { Start::Last } else { Start::Midfield };
        start.arrange_grid(&mut setup);
        for entrant in &mut setup.entrants {
            entrant.damage = season.service(&entrant.name).map(Service::damage_left).unwrap_or_default();
        }
        short_events::reshape(&mut setup, championship.contest, skill);
        let mode = self.mode(championship, season.rounds_run());
        let mut request = RaceRequest::new(mode, setup).with_qualifying(championship.qualifying_laps);
        request.purpose.suggested_skill = (level == Level::Suggested).then_some(skill);
        Some((request, track_warning.into_iter().chain(car_warning).collect()))
    }

    fn mode(&self, championship: &Championship, round: usize) -> Mode {
        match self.clone() {
            Self::Championship(id) if championship.rally => Mode::Rally { id, round },
            Self::Championship(id) => Mode::Championship { id, round },
            Self::Event(event) => Mode::Career { event, round: (championship.rounds.len() > 1).then_some(round) },
        }
    }
}
