//! The results' headline, tabs and buttons.

use macroquad::math::Rect;

use super::lap_comparison::LapComparison;
use super::{award, positions, table, trial};
use crate::game::{Lesson, Library, Profile, RaceRequest, RaceResult};
use crate::language::{Text, text};
use crate::platform::Receipt;
use crate::replay::Replay;
use crate::screens::heading::race_title;
use crate::screens::level_names::{career_level_name, level_name};
use crate::sim::race::{Contest, Session};
use crate::sim::situation::CarStatus;
use crate::store::Units;
use crate::ui::style::{self, GAP, ROW, STRONG};
use crate::ui::{Layout, Scroll, Tone, Ui, format};

/// The results open by themselves, so a press this soon was meant for the race and would close them unseen.
const SETTLING_S: f64 = 1.0;

pub enum ResultsChoice {
    Leave,
    Again,
    Watch(Box<Replay>),
    /// After qualifying, or again at another level.
    Race(Box<RaceRequest>),
}

/// Whether the replay has been moved out of reach of newer ones.
enum Keeping {
    No,
    UnderWay(Receipt),
    Done,
}

pub struct Results {
    /// Wall time since they opened.
    pub age_s: f64,
    result: RaceResult,
    keeping: Keeping,
    comparison: LapComparison,
    tab: usize,
    scroll: Scroll,
    is_asking_to_leave: bool,
}

impl Results {
    pub fn new(result: RaceResult) -> Self {
        let mut scroll = Scroll::default();
        scroll.pinned_row = result.end.standings.iter().position(|car| *car == result.first_local_car());
        let comparison = LapComparison::new(&result);
        Self { age_s: 0.0, result, keeping: Keeping::No, comparison, tab: 0, scroll, is_asking_to_leave: false }
    }

    pub fn heading(&self) -> [String; 2] {
        [headline(&self.result).into(), subtitle(&self.result)]
    }

    /// What has been won that is new.
    pub fn award_words(&self) -> Option<String> {
        award::words(&self.result)
    }

    pub fn frame(&mut self, ui: &mut Ui, profile: &Profile, library: &Library, units: Units) -> Option<ResultsChoice> {
        if self.age_s < SETTLING_S {
            ui.ignore_input();
        }
        let [headline, subtitle] = self.heading();
        let mut room = ui.page(&headline, &subtitle);
        let choice = self.buttons(ui, room.cut_bottom(52.0), profile);
        room.cut_bottom(GAP / 2.0);
        let advice = failed_lesson(&self.result).map(|lesson| lesson.title().attribute("tip"));
        let news = self.award_words().or(advice.or(level_news(&self.result)).map(String::from));
        let remark = level_advice(&self.result, profile).or(award::passing_sum(&self.result));
        for words in remark.map(String::from).into_iter().chain(news) {
            let strip = room.cut_bottom(32.0);
            room.cut_bottom(GAP / 2.0);
            ui.fill(strip, style::PANEL);
            ui.text(strip, &words, STRONG.colour(style::AMBER).centre());
        }
        ui.keep_toasts_above(room.bottom());

        let result = &self.result;
        let mut tabs = vec![text!("results-table"), text!("results-compare")];
        if result.prepared.setup.session.is_race()
            && result.end.cars.len() > 1
            && !result.prepared.track.is_open
            && !result.prepared.setup.rules.contest.is_timed()
        {
            tabs.push(text!("results-positions"));
        }
        ui.tabs(room.cut_top(ROW), &tabs, &mut self.tab);
        room.cut_top(GAP / 2.0);
        if self.tab == 0 && result.purpose.mode.rules().chases_record {
            trial::draw(ui, &mut room, result, profile, library);
        }
        if self.tab == 0 {
            award::draw(ui, &mut room, result);
        }
        match self.tab {
            0 => table::draw(ui, room, result, &mut self.scroll),
            1 => self.comparison.frame(ui, room, result, units),
            _ => positions::draw(ui, room, result),
        }

        let has_estimates = result.end.standings.iter().any(|car| result.is_estimated(*car));
        let note = has_estimates.then(|| text!("results-estimates"));
        let wants_out = ui.footer(note.as_deref().unwrap_or(""));
        choice.or(self.may_leave(ui, wants_out).then_some(ResultsChoice::Leave))
    }

    /// Leaving after qualifying throws the grid away, so that asks first.
    fn may_leave(&mut self, ui: &mut Ui, wants_out: bool) -> bool {
        if !self.result.purpose.is_qualifying() {
            return wants_out;
        }
        self.is_asking_to_leave |= wants_out;
        ui.ask(&mut self.is_asking_to_leave, &text!("ask-leave-grid"))
    }

    fn buttons(&mut self, ui: &mut Ui, strip: Rect, profile: &Profile) -> Option<ResultsChoice> {
        let is_qualifying = self.result.purpose.is_qualifying();
        let mode = &self.result.purpose.mode;
        let has_failed = failed_lesson(&self.result).is_some();
        let may_repeat = is_qualifying || (!mode.is_round() && !mode.rules().is_shared && !has_failed);
        let count = 1 + 2 * usize::from(self.result.replay.is_some()) + usize::from(may_repeat);
        let cell = |index| strip.column(index, count, 0.0);
        let mut choice = None;
        let onward = match mode.lesson() {
            _ if is_qualifying => text!("results-to-the-race"),
            _ if has_failed => text!("results-try-again"),
            Some(lesson) if lesson.next().is_some() => text!("results-next-lesson"),
            _ => text!("continue"),
        };
        if ui.primary_button(cell(0), &onward) {
            choice = Some(match self.result.next_session() {
                _ if has_failed => ResultsChoice::Again,
                Some(race) => ResultsChoice::Race(Box::new(race)),
                None => ResultsChoice::Leave,
            });
        }
        if let Some((path, replay)) = &self.result.replay {
            if ui.button(cell(1), &text!("results-watch")) {
                choice = Some(ResultsChoice::Watch(Box::new(replay.clone())));
            }
            self.keeping.update(ui);
            let label =
                if matches!(self.keeping, Keeping::Done) { text!("results-kept") } else { text!("results-keep") };
            if ui.button(cell(2), &label) && matches!(self.keeping, Keeping::No) {
                self.keeping = Keeping::UnderWay(profile.replays().keep(profile.disk(), path));
            }
        }
        if may_repeat && ui.button(cell(count - 1), &text!("results-again")) {
            let changed = self.result.at_new_level();
            choice = Some(changed.map_or(ResultsChoice::Again, |race| ResultsChoice::Race(Box::new(race))));
        }
        choice
    }
}

impl Keeping {
    fn update(&mut self, ui: &mut Ui) {
        let Self::UnderWay(receipt) = self else { return };
        match receipt.take() {
            Some(true) => {
                ui.toast(Tone::Good, text!("results-replay-safe"));
                *self = Self::Done;
            }
            Some(false) => *self = Self::No,
            None => {}
        }
    }
}

fn failed_lesson(result: &RaceResult) -> Option<Lesson> {
    result.purpose.mode.lesson().filter(|_| result.award.as_ref().is_none_or(|award| award.medal.is_none()))
}

fn headline(result: &RaceResult) -> Text {
    let setup = &result.prepared.setup;
    let own = &result.end.cars[result.first_local_car()].progress;
    let place = format::ordinal(own.position);
    if let Some(words) = award::headline(result) {
        return words;
    }
    match (setup.session, own.status) {
        (Session::Qualifying { .. }, _) if result.local_cars.is_empty() => {
            text!("results-on-pole", driver = table::name(result, result.end.standings[0]))
        }
        (Session::Practice, _) => match own.best_lap {
            Some(lap) if setup.track.open => text!("results-stage-time", time = format::time(lap.time_s)),
            Some(lap) => text!("results-best-lap", time = format::time(lap.time_s)),
            None => text!("results-no-time"),
        },
        (Session::Qualifying { .. }, _) if own.position == 1 => text!("pole-position"),
        (Session::Qualifying { .. }, _) => text!("results-you-start", place = place),
        _ if result.local_cars.len() != 1 => {
            text!("results-winner", driver = table::name(result, result.end.standings[0]))
        }
        (_, CarStatus::Retired) if setup.rules.contest != Contest::Elimination => text!("results-retired"),
        (_, CarStatus::Disqualified) => text!("results-disqualified"),
        _ if own.position == 1 => text!("results-you-win"),
        _ => text!("results-you-finish", place = place),
    }
}

fn level_news(result: &RaceResult) -> Option<Text> {
    let before = result.outgrown_skill()?;
    let [from, to] = [before, result.suggested_skill].map(level_name);
    Some(match result.suggested_skill > before {
        true => text!("results-level-up", from = from, to = to),
        false => text!("results-level-down", from = from, to = to),
    })
}

fn level_advice(result: &RaceResult, profile: &Profile) -> Option<Text> {
    let harder =
        result.harder_career_level(profile).map(|it| text!("results-too-easy", level = career_level_name(&it)));
    let easier =
        result.easier_career_level(profile).map(|it| text!("results-too-hard", level = career_level_name(&it)));
    harder.or(easier)
}

fn subtitle(result: &RaceResult) -> String {
    let car = result.prepared.spec_of(result.first_local_car());
    format::pair(&race_title(&result.purpose.mode), &format::pair(&result.prepared.setup.track.name, &car.name))
}
