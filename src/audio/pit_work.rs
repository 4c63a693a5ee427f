//! The sounds of a pit stop, which follow its clock.

use super::soundscape::Cue;
use crate::sim::race::service::{self, DROP_S, HAMMER_HZ, JACK_S, LIFT_S, LOOSENING_S, TIGHTENING_S};
use crate::sim::situation::{CarSituation, PitStatus};

/// A longer step is a seek, and what it passed over is not heard.
const LONGEST_STEP_S: f64 = 0.6;

/// How long a car has been worked on, or zero.
pub(super) fn done_s(car: &CarSituation) -> f64 {
    match car.pit.status {
        PitStatus::Serviced { left_s, total_s } => total_s - left_s,
        _ => 0.0,
    }
}

/// What the crew has done since `from_s` into the stop.
pub(super) fn cues_since(from_s: f64, car: &CarSituation) -> Vec<Cue> {
    let PitStatus::Serviced { total_s, .. } = car.pit.status else { return Vec::new() };
    let to_s = done_s(car);
    let jacks = [(LIFT_S, Cue::JackUp), (total_s - DROP_S, Cue::JackDown)];
    let guns = [LOOSENING_S, TIGHTENING_S].map(|at_s| (at_s, Cue::WheelGun));
    let guns = guns.into_iter().filter(|_| car.pit.order.tyres.is_some());
    let repairs_s = total_s - JACK_S - service::repair_s(car)..total_s - JACK_S;
    let last_blow_s = (to_s * HAMMER_HZ).floor() / HAMMER_HZ;
    let blow = repairs_s.contains(&last_blow_s).then_some((last_blow_s, Cue::Hammer));
    let is_due = |at_s: f64| from_s < at_s && at_s <= to_s && to_s - from_s < LONGEST_STEP_S;
    jacks.into_iter().chain(guns).chain(blow).filter(|(at_s, _)| is_due(*at_s)).map(|(_, cue)| cue).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::car::Compound;

    fn heard(tyres: Option<Compound>, damage: f64, total_s: f64) -> Vec<Cue> {
        let mut car = CarSituation::default();
        car.pit.order.tyres = tyres;
        car.condition.damage = damage;
        let frames = (0..(total_s * 60.0) as u32).flat_map(|frame| {
            let before_s = done_s(&car);
            car.pit.status = PitStatus::Serviced { left_s: total_s - f64::from(frame) / 60.0, total_s };
            cues_since(before_s, &car)
        });
        frames.collect()
    }

    #[test]
    fn a_stop_sounds_each_step_that_was_ordered_once() {
        use Cue::*;
        assert_eq!(heard(Some(Compound::Hard), 0.0, 5.0), [JackUp, WheelGun, WheelGun, JackDown]);
        assert_eq!(heard(None, 0.04, 2.5), [JackUp, Hammer, Hammer, Hammer, JackDown]);
    }
}
