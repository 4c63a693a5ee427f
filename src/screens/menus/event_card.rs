//! One event of a career: where it is, what it asks, and what it wins.

use macroquad::math::Rect;

use super::cards::{draw_round_maps, titled_card};
use super::lengths::round_length;
use crate::game::{CareerEvent, CareerProgress, Championship, Discipline, Library, Medal, Mode, PASSING};
use crate::language::{Text, text};
use crate::screens::level_names::difficulty;
use crate::screens::medal_card;
use crate::store::Units;
use crate::ui::style::{self, AMBER, CAPTION, STRONG};
use crate::ui::{Layout, Ui, format};

const CAPTION_WIDTH: f32 = 96.0;
const LINE_GAP: f32 = 4.0;

pub(super) fn draw(
    ui: &mut Ui,
    rect: Rect,
    (event, rules): (&CareerEvent, &Championship),
    progress: &CareerProgress,
    library: &Library,
    units: Units,
) {
    let mut room = titled_card(ui, rect, &event.name, "", &event.description);
    let result = progress.result(&event.name);
    let goal = event.kind.goal();
    let [gold, silver, bronze] =
        Medal::PODIUM.map(|medal| goal.map(|goal| medal_card::figure(None, goal.figure(medal))));
    let asked = match (gold, silver, bronze) {
        (Some(gold), Some(silver), Some(bronze)) => {
            text!("event-scores", gold = gold, silver = silver, bronze = bronze)
        }
        _ => text!("event-top-three", level = difficulty(rules.skill)),
    };
    let under_way = progress.seasons.get(&event.name).filter(|_| progress.is_under_way(event)).map(|season| {
        let place = season.player_place(rules);
        text!("championship-under-way", place = place, round = season.rounds_run(), rounds = event.rounds.len()).into()
    });
    let best = result.place.map(format::ordinal).or(result.score.map(|score| medal_card::figure(None, score)));
    let scoring = matches!(event.kind, Discipline::Passing(_)).then(|| text!("event-passing-points").into());
    let lines = [
        (text!("event-kind"), Some(format::pair(&kind_name(event), &length(event, library, units)))),
        (text!("event-points"), scoring),
        (text!("event-trophies"), Some(asked.into())),
        (text!("event-prize"), event.livery.as_ref().map(|prize| text!("event-livery", name = &prize.name).into())),
        (text!("event-so-far"), under_way),
        (text!("event-best"), best),
    ];
    for (caption, words) in lines.into_iter().rev() {
        let Some(words) = words else { continue };
        let lettering = STRONG.size(16.0).colour(style::CREAM);
        let mut line = room.cut_bottom(ui.paragraph_height(room.w - CAPTION_WIDTH, &words, lettering) + LINE_GAP);
        ui.text(line.cut_left(CAPTION_WIDTH).cut_top(lettering.line_height()), &caption, CAPTION.colour(AMBER));
        ui.paragraph(line, &words, lettering);
    }
    draw_round_maps(ui, room.inset(0.0, 8.0), &event.rounds, library);
}

fn kind_name(event: &CareerEvent) -> Text {
    match event.kind {
        Discipline::Race if event.rounds.len() > 1 => text!("event-cup"),
        Discipline::Race => text!("setup-race"),
        Discipline::Rally => text!("mode-rally"),
        Discipline::Endurance { .. } => Mode::Endurance.title(),
        Discipline::Elimination => Mode::Elimination.title(),
        Discipline::Drift(_) => Mode::Drift.title(),
        Discipline::Passing(_) => Mode::Passing.title(),
    }
}

fn length(event: &CareerEvent, library: &Library, units: Units) -> String {
    match event.kind {
        Discipline::Rally if event.rounds.len() > 1 => text!("rally-stages", count = event.rounds.len()).into(),
        _ if event.rounds.len() > 1 => text!("championship-rounds", count = event.rounds.len()).into(),
        Discipline::Elimination => text!("event-last-one-out").into(),
        Discipline::Passing(_) => format::clock(PASSING.deadline_s(0).unwrap_or_default()),
        _ => round_length(&event.rounds[0], library, units),
    }
}
