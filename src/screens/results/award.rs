//! What a lesson, a short event or an event of a career came to.

use macroquad::math::Rect;

use crate::game::{Mode, RaceResult};
use crate::language::{Text, text, translate_content};
use crate::screens::medal_card;
use crate::sim::race::Contest;
use crate::sim::situation::CarStatus;
use crate::ui::style::{AMBER, FIGURE, GAP};
use crate::ui::{Canvas, Layout, format};

const WIDTH: f32 = 440.0;
const FIGURES_HEIGHT: f32 = 120.0;

fn is_measured(result: &RaceResult) -> bool {
    result.purpose.mode.lesson().is_some() || result.prepared.setup.rules.contest.is_scored()
}

/// Absent where the place is what counts.
pub(super) fn headline(result: &RaceResult) -> Option<Text> {
    let award = result.award.as_ref().filter(|_| is_measured(result))?;
    let car = &result.end.cars[result.first_local_car()];
    let has_finished = car.progress.status == CarStatus::Finished;
    let is_dry = result.prepared.setup.rules.fuel_rate > 0.0 && car.condition.fuel_l <= 0.0;
    let is_for_trophy = matches!(result.purpose.mode, Mode::Career { .. });
    Some(match (award.medal, award.figure) {
        (Some(medal), _) if is_for_trophy => text!("award-trophy", medal = medal.name()),
        (Some(medal), _) => text!("race-medal", medal = medal.name()),
        (None, None) if has_finished => text!("award-no-stop"),
        (None, None) if is_dry => text!("hud-retired.out-of-fuel"),
        (None, None) => text!("results-retired"),
        (None, Some(_)) if award.goal.is_some() => text!("award-no-medal"),
        (None, Some(score)) if Some(score) > award.earlier_best => text!("award-best-score"),
        (None, Some(score)) => text!("outcome-score", score = score as u32),
    })
}

/// What the score for passing is made of, where collisions have cost some of it.
pub(super) fn passing_sum(result: &RaceResult) -> Option<Text> {
    let setup = &result.prepared.setup;
    let car = *result.local_cars.first()?;
    let progress = &result.end.cars[car].progress;
    let places = (setup.entrants[car].grid_slot + 1).saturating_sub(progress.position);
    (matches!(setup.rules.contest, Contest::Passing { .. }) && progress.contacts_at_fault > 0)
        .then(|| text!("award-passing-sum", places = places, hits = progress.contacts_at_fault))
}

/// The stars, the livery and the tier that are new, and the trophy unless the headline has it.
pub(super) fn words(result: &RaceResult) -> Option<String> {
    let award = result.award.as_ref().filter(|_| result.purpose.mode.lesson().is_none())?;
    let trophy = award.medal.filter(|_| award.is_new_medal && !is_measured(result));
    let news = [
        trophy.map(|medal| text!("award-trophy", medal = medal.name())),
        award.medal.filter(|_| award.is_new_medal).map(|medal| text!("award-stars", count = medal.stars())),
        award.livery.as_ref().map(|name| text!("award-livery", name = name)),
        award.opened_tier.as_ref().map(|tier| text!("award-tier", tier = translate_content(tier))),
    ];
    news.into_iter().flatten().map(String::from).reduce(|first, second| format::pair(&first, &second))
}

/// Takes its column off the left of `room`, for a run that has a time or a score.
pub(super) fn draw(canvas: &mut Canvas, room: &mut Rect, result: &RaceResult) {
    let Some(award) = result.award.as_ref().filter(|_| is_measured(result)) else { return };
    let mut column = room.cut_left(WIDTH);
    room.cut_left(GAP);
    let card = column.cut_top(FIGURES_HEIGHT);
    column.cut_top(GAP);
    canvas.panel(card);
    let [left, right] = card.inset(22.0, 22.0).columns(GAP);
    let shown = |figure: Option<f64>| figure.map_or(format::NONE.into(), |it| medal_card::figure(award.goal, it));
    canvas.stat(left, &text!("award-this-run"), &shown(award.figure), FIGURE.size(38.0));
    canvas.stat(
        right,
        &text!("award-best-before"),
        &shown(award.earlier_best),
        FIGURE.size(38.0).colour(AMBER).right(),
    );
    if let Some(goal) = award.goal {
        medal_card::draw_goal(canvas, column.cut_top(200.0), goal, award.medal);
    }
}
