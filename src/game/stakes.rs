//! What a race is for, besides lap records, and how its result is put in the profile.

use super::achievements::{Achievements, Best};
use super::career::{Career, CareerProgress, EventId, EventResult, PrizeLivery};
use super::championship::{Championship, PLAYER, Season, StageRun, Standing};
use super::goal::Goal;
use super::library::{Library, find};
use super::medal::Medal;
use super::modes::Mode;
use super::profile::Profile;
use super::school::Lesson;
use super::series::Series;
use super::short_events::score_key;
use crate::sim::race::{PreparedRace, RaceSetup};
use crate::sim::situation::{CarId, CarStatus, Situation};

/// It holds its own copy of the rules, so that breaking their file in mid-race loses no points.
#[derive(Clone)]
pub enum Stakes {
    Round {
        id: String,
        round: usize,
        championship: Championship,
    },
    Event {
        id: EventId,
        round: usize,
        career: Career,
        championship: Championship,
    },
    Lesson(Lesson),
    /// A short event on its own.
    BestScore,
}

/// What a result has come to.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Award {
    /// Of this run, or of the season that it ended.
    pub medal: Option<Medal>,
    /// Whether the profile had none so good.
    pub is_new_medal: bool,
    /// Its time or score, and the best before it.
    pub figure: Option<f64>,
    pub earlier_best: Option<f64>,
    pub goal: Option<Goal>,
    /// By car, the points of this round and of the season so far.
    pub points: Vec<[u64; 2]>,
    pub livery: Option<String>,
    pub opened_tier: Option<String>,
}

impl Stakes {
    pub fn of(mode: &Mode, setup: &RaceSetup, library: &Library, profile: &Profile) -> Option<Self> {
        if let Mode::Lesson(lesson) = mode {
            return Some(Self::Lesson(*lesson));
        }
        let Some((series, round)) = Series::of(mode) else {
            return (setup.rules.contest.is_scored() && mode.rules().keeps_results).then_some(Self::BestScore);
        };
        let championship = series.championship(library, profile)?;
        Some(match series {
            Series::Championship(id) => Self::Round { id, round, championship },
            Series::Event(id) => {
                Self::Event { career: find(&library.careers, &id.career)?.spec.clone(), id, round, championship }
            }
        })
    }

    pub fn goal(&self) -> Option<Goal> {
        match self {
            Self::Event { id, career, .. } => career.event(&id.event)?.1.kind.goal(),
            Self::Lesson(lesson) => Some(lesson.goal()),
            Self::Round { .. } | Self::BestScore => None,
        }
    }

    /// The time or the score to beat.
    pub fn best(&self, setup: &RaceSetup, profile: &Profile) -> Option<f64> {
        let achievements = profile.achievements();
        match self {
            Self::Event { id, .. } => achievements.careers.get(&id.career)?.result(&id.event).score,
            Self::Lesson(lesson) => achievements.lessons.get(lesson).map(|best| best.figure),
            Self::BestScore => achievements.scores.get(&score_key(setup)).copied(),
            Self::Round { .. } => None,
        }
    }

    /// Keeps the result of `car`. Cars that are still racing are placed as they stand.
    pub fn settle(&self, profile: &mut Profile, prepared: &PreparedRace, end: &Situation, car: CarId) -> Award {
        let setup = &prepared.setup;
        let goal = self.goal();
        let mut award = Award { goal, earlier_best: self.best(setup, profile), ..Award::default() };
        let finishers = Season::finishers(setup, end);
        match self.clone() {
            Self::Round { id, round, championship } => {
                let runs = StageRun::all(prepared, end);
                let rules = championship.clone();
                profile.change_season(&id, move |season| season.score(&rules, round, &finishers, &runs));
                award.points = points(&championship, &profile.season(&id), round);
            }
            Self::Event { id, round, career, championship } => {
                award.figure = goal.and_then(|goal| goal.measure(&end.cars[car].progress));
                let runs = StageRun::all(prepared, end);
                let race = EventRace { id, round, career, championship, finishers, runs, score: award.figure };
                race.settle(profile, &mut award);
            }
            Self::Lesson(lesson) => {
                award.figure = lesson.measure(&end.cars[car]);
                settle_lesson(lesson, profile, &mut award);
            }
            Self::BestScore => {
                let progress = &end.cars[car].progress;
                award.figure = (progress.status == CarStatus::Finished).then_some(progress.score.banked.into());
                let key = score_key(setup);
                if let Some(score) = award.figure {
                    profile.change_achievements(move |all| {
                        let best = all.scores.entry(key.clone()).or_default();
                        *best = best.max(score);
                    });
                }
            }
        }
        award
    }
}

fn settle_lesson(lesson: Lesson, profile: &mut Profile, award: &mut Award) {
    let Some(figure) = award.figure else { return };
    let goal = lesson.goal();
    let run = Best { figure, medal: goal.earned(figure) };
    award.medal = run.medal;
    award.is_new_medal = run.medal > profile.achievements().lessons.get(&lesson).and_then(|best| best.medal);
    profile.change_achievements(move |all| {
        let best = run.merged(all.lessons.get(&lesson), |one, other| goal.better(one, other));
        all.lessons.insert(lesson, best);
    });
}

/// In the order of the entry list. Empty where nobody scores any.
fn points(championship: &Championship, season: &Season, round: usize) -> Vec<[u64; 2]> {
    if championship.rally || championship.rounds.len() == 1 {
        return Vec::new();
    }
    let mut standings = season.standings(championship);
    standings.sort_by_key(|standing| standing.driver);
    let of_round = |standing: &Standing| championship.points.get((*standing.places.get(round)?)? - 1).copied();
    standings.iter().map(|standing| [of_round(standing).unwrap_or(0).into(), standing.points]).collect()
}

/// One finished race of a career.
#[derive(Clone)]
struct EventRace {
    id: EventId,
    round: usize,
    career: Career,
    championship: Championship,
    finishers: Vec<String>,
    runs: Vec<StageRun>,
    score: Option<f64>,
}

impl EventRace {
    fn settle(self, profile: &mut Profile, award: &mut Award) {
        let before = profile.achievements().clone();
        let result = self.add_to(&mut before.clone());
        let race = self.clone();
        profile.change_achievements(move |all| {
            race.add_to(all);
        });

        let after = profile.achievements();
        let [old, new] = [&before, after].map(|all| all.career(&self.id.career));
        award.medal = result.and_then(|result| result.trophy);
        award.is_new_medal = award.medal > old.result(&self.id.event).trophy;
        award.livery = after.liveries.get(before.liveries.len()).map(|livery| livery.name.clone());
        let opened = new.open_tiers(&self.career) > old.open_tiers(&self.career);
        award.opened_tier = opened.then(|| self.career.tiers[old.open_tiers(&self.career)].name.clone());
        if let Some(season) = new.seasons.get(&self.id.event) {
            award.points = points(&self.championship, season, self.round);
        }
    }

    /// Gives the event's result, if this race has ended it.
    fn add_to(&self, all: &mut Achievements) -> Option<EventResult> {
        let (tier, event) = self.career.event(&self.id.event)?;
        all.latest_career = Some(self.id.career.clone());
        let progress = all.career_mut(&self.id.career);
        progress.latest = Some(event.name.clone());
        let mut result = match event.kind.goal() {
            Some(goal) => EventResult { trophy: goal.earned(self.score?), score: self.score, ..EventResult::default() },
            None => {
                let place = self.place(progress)?;
                EventResult { trophy: Medal::for_place(place), place: Some(place), ..EventResult::default() }
            }
        };
        result.is_title = self.career.tiers[tier].events.last() == Some(event);
        progress.offer(&event.name, result);
        let is_new = |prize: &&PrizeLivery| result.trophy.is_some() && !all.liveries.contains(prize);
        let prize = event.livery.as_ref().filter(is_new).cloned();
        all.liveries.extend(prize);
        Some(result)
    }

    /// Counts the race, and gives the player's place once the event is over.
    fn place(&self, progress: &mut CareerProgress) -> Option<usize> {
        let rules = &self.championship;
        if rules.rounds.len() == 1 {
            progress.meet_rivals(&rules.rivals, &self.finishers);
            return Some(self.finishers.iter().position(|name| name == PLAYER)? + 1);
        }
        let season = progress.seasons.entry(self.id.event.clone()).or_default();
        if season.rounds_run() != self.round {
            return None;
        }
        season.score(rules, self.round, &self.finishers, &self.runs);
        let place = season.is_over(rules).then(|| season.player_place(rules));
        progress.meet_rivals(&rules.rivals, &self.finishers);
        place
    }
}
