//! Who is just ahead and just behind in the race, by how much, and whether that is closing.

use macroquad::math::{Rect, Vec2};

use super::dashboard::Dashboard;
use super::spacing::GAP;
use crate::language::text;
use crate::sim::situation::{CarId, CarStatus, Gap, Situation};
use crate::ui::style::{self, CAPTION, CREAM, FIGURE, GREEN, RED, STRONG};
use crate::ui::{Canvas, Layout, format};

pub(super) const HEIGHT: f32 = 30.0;
const WIDTH: f32 = 246.0;
const MAX_LABEL_WIDTH: f32 = 70.0;
/// A gap is compared with its mean over about this long, so that one corner doesn't turn the trend.
const MEMORY_S: f64 = 4.0;
/// It is closing or opening once it is this far from that mean, and stays so until it is nearly back.
const LEAST_CHANGE_S: f64 = 0.06;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Trend {
    Steady,
    Closing,
    Opening,
}

/// The gap between two cars that are next to each other in the standings.
#[derive(Clone, Copy, Debug)]
struct Duel {
    leader: CarId,
    chaser: CarId,
    gap: Gap,
    mean_s: f64,
    trend: Trend,
}

impl Duel {
    /// Between the car at this index of the standings and the next.
    fn at(situation: &Situation, rank: usize) -> Option<Self> {
        let &[leader, chaser] = situation.standings.get(rank..rank + 2)? else { return None };
        let progress = &situation.cars[chaser].progress;
        let mean_s = match progress.behind_next {
            Gap::None => return None,
            Gap::Seconds(gap_s) => gap_s,
            Gap::Laps(_) => 0.0,
        };
        let duel = Self { leader, chaser, gap: progress.behind_next, mean_s, trend: Trend::Steady };
        (progress.status == CarStatus::Running).then_some(duel)
    }

    /// Carries on from the frame before, if that was of the same two cars.
    fn after(self, before: Option<Self>, elapsed_s: f64) -> Self {
        let before = before.filter(|it| it.leader == self.leader && it.chaser == self.chaser);
        let (Some(before @ Self { gap: Gap::Seconds(_), .. }), Gap::Seconds(gap_s)) = (before, self.gap) else {
            return self;
        };
        let mean_s = gap_s + (before.mean_s - gap_s) * (-elapsed_s / MEMORY_S).exp();
        let change_s = gap_s - mean_s;
        let least_s = |trend| if before.trend == trend { LEAST_CHANGE_S / 4.0 } else { LEAST_CHANGE_S };
        let trend = if change_s < -least_s(Trend::Closing) {
            Trend::Closing
        } else if change_s > least_s(Trend::Opening) {
            Trend::Opening
        } else {
            Trend::Steady
        };
        Self { mean_s, trend, ..self }
    }
}

#[derive(Default)]
pub(super) struct Gaps {
    ahead: Option<Duel>,
    behind: Option<Duel>,
    race_s: f64,
}

impl Gaps {
    pub fn observe(&mut self, dashboard: &Dashboard) {
        let situation = dashboard.situation;
        let elapsed_s = situation.race_s() - self.race_s;
        let progress = &dashboard.state().progress;
        let is_racing = dashboard.is_race() && progress.status == CarStatus::Running && situation.race_s() > 0.0;
        let follow = |before: Option<Duel>, places_up: usize| {
            let duel = Duel::at(situation, progress.position.checked_sub(places_up + 1)?).filter(|_| is_racing)?;
            // A rewind starts the trend afresh.
            Some(duel.after(before.filter(|_| elapsed_s >= 0.0), elapsed_s))
        };
        *self = Self { ahead: follow(self.ahead, 1), behind: follow(self.behind, 0), race_s: situation.race_s() };
    }

    /// The cars that are shown as ahead and behind.
    pub fn rivals(&self) -> [Option<CarId>; 2] {
        [self.ahead.map(|duel| duel.leader), self.behind.map(|duel| duel.chaser)]
    }

    /// At the foot of `middle`: side by side, or one over the other where that is narrow.
    pub fn draw(&self, canvas: &mut Canvas, mut middle: Rect, dashboard: &Dashboard) {
        let [ahead, behind] = if middle.w >= 2.0 * WIDTH + 3.0 * GAP {
            middle.cut_bottom(HEIGHT).centred(2.0 * WIDTH + GAP, HEIGHT).columns(GAP)
        } else {
            let width = (middle.w - 3.0 * GAP).clamp(0.6 * WIDTH, WIDTH);
            let lower = middle.cut_bottom(HEIGHT).centred(width, HEIGHT);
            [Rect { y: lower.y - HEIGHT - GAP / 2.0, ..lower }, lower]
        };
        if let Some(duel) = self.ahead {
            draw_duel(canvas, ahead, dashboard, duel, true);
        }
        if let Some(duel) = self.behind {
            draw_duel(canvas, behind, dashboard, duel, false);
        }
    }
}

/// Green is in the watched car's favour. The two marks point at each other while the gap closes.
fn draw_duel(canvas: &mut Canvas, rect: Rect, dashboard: &Dashboard, duel: Duel, is_ahead: bool) {
    let rival = if is_ahead { duel.leader } else { duel.chaser };
    let paint = dashboard.prepared.setup.entrants[rival].livery.body_rgb;
    let colour = match (duel.trend, is_ahead) {
        (Trend::Steady, _) => CREAM,
        (Trend::Closing, true) | (Trend::Opening, false) => GREEN,
        (Trend::Closing, false) | (Trend::Opening, true) => RED,
    };
    canvas.slab(rect, style::PANEL);
    let mut room = rect.inset(10.0, 0.0);
    let label = if is_ahead { text!("hud-ahead") } else { text!("hud-behind") };
    canvas.text(room.cut_left(canvas.text_width(&label, CAPTION).min(MAX_LABEL_WIDTH)), &label, CAPTION);
    room.cut_left(6.0);
    canvas.slab(room.cut_left(5.0).inset(0.0, 6.0), style::legible_paint(paint));
    let figure_style = FIGURE.size(19.0).colour(colour).right();
    let Gap::Seconds(gap_s) = duel.gap else {
        // Laps take a word, which leaves no room for a name. The stripe says who it is.
        return canvas.text(room.inset(6.0, 0.0), &format::gap(duel.gap, 0), figure_style);
    };
    let marks = room.cut_right(22.0).center();
    if duel.trend != Trend::Steady {
        let outward = if duel.trend == Trend::Opening { 1.0 } else { -1.0 };
        for way in [Vec2::NEG_X, Vec2::X] {
            canvas.arrow(marks + Vec2::X * 3.0 + way * 5.0, way * outward, 5.5, colour);
        }
    }
    let figure = format!("{:.1}", gap_s.max(0.0));
    let figure_width = canvas.text_width(&figure, figure_style).min(60.0);
    canvas.text(room.cut_right(figure_width), &figure, figure_style);
    canvas.text(room.inset(6.0, 0.0), &dashboard.short_name(rival), STRONG.size(16.0));
}

#[cfg(test)]
mod tests {
    use super::*;

    fn duel(leader: CarId, gap_s: f64) -> Duel {
        Duel { leader, chaser: 0, gap: Gap::Seconds(gap_s), mean_s: gap_s, trend: Trend::Steady }
    }

    /// Ten seconds of a gap that is a function of time.
    fn after(gap_s: impl Fn(f64) -> f64) -> Duel {
        (1..100)
            .fold(duel(1, gap_s(0.0)), |before, step| duel(1, gap_s(f64::from(step) * 0.1)).after(Some(before), 0.1))
    }

    #[test]
    fn a_trend_follows_a_real_gain_and_not_a_wobble() {
        assert_eq!(after(|time_s| 2.0 - 0.03 * time_s).trend, Trend::Closing);
        assert_eq!(after(|time_s| 2.0 + 0.03 * time_s).trend, Trend::Opening);
        assert_eq!(after(|time_s| 2.0 + 0.04 * (3.0 * time_s).sin()).trend, Trend::Steady);
    }

    #[test]
    fn a_new_rival_has_no_trend() {
        let closing = after(|time_s| 1.0 - 0.1 * time_s);
        assert_eq!(duel(2, 5.0).after(Some(closing), 0.1).trend, Trend::Steady);
    }
}
