//! The rows with which an admin sets the next race, and those with which players vote on it.

use macroquad::math::Rect;

use super::next_race::{self, cars_name, on_or_off, qualifying_name, robots_name, track_name};
use crate::game::{Mode, Visit};
use crate::language::{Text, text};
use crate::net::{Ballot, Offers, Plan, Request, Robots, Stage};
use crate::screens::level_names::difficulty;
use crate::screens::menus::conditions::{self, direction_name, forecast_name};
use crate::sim::race::Forecast;
use crate::ui::style::GAP;
use crate::ui::{Layout, Ui};

/// A little less than usual, so that a host who also votes has room for every row.
const ROW: f32 = 41.0;
const LAPS: [u32; 12] = [1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 50];
const QUALIFYING_LAPS: [Option<u32>; 5] = [None, Some(1), Some(2), Some(3), Some(5)];
const FIELDS: [u16; 11] = [0, 4, 6, 8, 10, 12, 16, 20, 24, 32, 40];
const SKILLS: [f64; 6] = [0.0, 25.0, 50.0, 70.0, 90.0, 100.0];

pub(super) fn race(ui: &mut Ui, mut rows: Rect, visit: &mut Visit, mut plan: Plan, stage: Stage) {
    let is_racing = matches!(stage, Stage::Racing { .. });
    if let Stage::Racing { free_cars: 1.., .. } = stage
        && visit.session().me().is_some_and(|me| me.cars.is_empty())
        && ui.button(rows.cut_top(ROW), &text!("lobby-take-over"))
    {
        visit.request(Request::TakeOver(None));
    }
    if visit.is_admin() {
        let (label, request) = if is_racing {
            (text!("lobby-end-race"), Request::EndRace)
        } else {
            (text!("lobby-start"), Request::Start)
        };
        if ui.button(rows.cut_top(ROW), &label) {
            visit.request(request);
        }
    }
    let is_setting = visit.is_admin() && !is_racing;
    let is_voting = plan.voting && !is_racing;
    if is_setting {
        ui.toggle(rows.cut_top(ROW), &text!("plan-voting"), &mut plan.voting);
    }
    if is_voting {
        let ballot = ballot_rows(ui, &mut rows, visit.ballot(), visit.session().offers());
        visit.set_ballot(ballot);
    }
    if is_setting {
        if !is_voting {
            let is_stage = visit.session().track().is_some_and(|track| track.open);
            votable_rows(ui, &mut rows, &mut plan, visit.session().offers(), is_stage);
        }
        field_rows(ui, &mut rows, &mut plan, visit.session().offers());
        visit.set_plan(plan);
    } else {
        rows.cut_top(GAP / 2.0);
        next_race::draw_summary(ui, rows, &plan, visit.session().offers(), is_voting);
    }
}

/// Only an admin has this tab.
pub(super) fn rules(ui: &mut Ui, mut rows: Rect, visit: &mut Visit, mut plan: Plan) {
    conditions::rows(ui, &mut rows, &mut plan.rules, Mode::Online.rules());
    visit.set_plan(plan);
}

fn votable_rows(ui: &mut Ui, rows: &mut Rect, plan: &mut Plan, offers: &Offers, is_stage: bool) {
    let mut row = || rows.cut_top(ROW);
    ui.choice(row(), &text!("setup-track"), &mut plan.track, &track_ids(offers), |id| track_name(offers, id));
    ui.choice(row(), &text!("setup-direction"), &mut plan.reverse, &[false, true], |it| direction_name(*it));
    if is_stage {
        conditions::stage_start_row(ui, row(), &mut plan.rules);
    } else {
        ui.amount(row(), &text!("setup-laps"), &mut plan.laps, &LAPS, u32::to_string);
    }
    let qualifying = text!("plan-qualifying");
    ui.amount(row(), &qualifying, &mut plan.qualifying_laps, &QUALIFYING_LAPS, |laps| qualifying_name(*laps));
    ui.toggle(row(), &text!("plan-contact"), &mut plan.rules.contact);
}

fn field_rows(ui: &mut Ui, rows: &mut Rect, plan: &mut Plan, offers: &Offers) {
    let mut row = || rows.cut_top(ROW);
    let classes: Vec<_> = [Vec::new()].into_iter().chain(offers.cars.iter().map(|car| vec![car.id.clone()])).collect();
    ui.choice(row(), &text!("plan-cars"), &mut plan.cars, &classes, |ids| cars_name(offers, ids));
    let shown = robots_name(plan.robots);
    let (Robots::FillTo(mut field) | Robots::Exactly(mut field)) = plan.robots;
    if ui.amount(row(), &text!("setup-robots"), &mut field, &FIELDS, |_| &shown) {
        plan.robots = Robots::FillTo(field);
    }
    ui.amount(row(), &text!("setup-difficulty"), &mut plan.skill, &SKILLS, |skill| difficulty(*skill));
}

fn ballot_rows(ui: &mut Ui, rows: &mut Rect, mut ballot: Ballot, offers: &Offers) -> Ballot {
    let mut row = || rows.cut_top(ROW);
    let forecasts = [Forecast::Dry, Forecast::Rain, Forecast::Changing];
    vote(ui, row(), &text!("vote-track"), &mut ballot.track, &track_ids(offers), |id| track_name(offers, id));
    vote(ui, row(), &text!("vote-laps"), &mut ballot.laps, &LAPS, u32::to_string);
    vote(ui, row(), &text!("vote-weather"), &mut ballot.weather, &forecasts, forecast_name);
    vote(ui, row(), &text!("vote-contact"), &mut ballot.contact, &[true, false], |on| on_or_off(*on));
    vote(ui, row(), &text!("vote-qualifying"), &mut ballot.qualifying, &[true, false], |on| on_or_off(*on));
    ballot
}

fn vote<T: Clone + PartialEq, Name: Into<String>>(
    ui: &mut Ui,
    rect: Rect,
    label: &Text,
    value: &mut Option<T>,
    options: &[T],
    name: impl Fn(&T) -> Name,
) {
    let options: Vec<_> = [None].into_iter().chain(options.iter().cloned().map(Some)).collect();
    let name = |vote: &Option<T>| vote.as_ref().map_or_else(|| text!("vote-none").into(), |it| name(it).into());
    ui.choice::<_, String>(rect, label, value, &options, name);
}

fn track_ids(offers: &Offers) -> Vec<String> {
    offers.tracks.iter().map(|track| track.id.clone()).collect()
}
