//! A replay holds all that a pit crew is drawn and heard by.

use super::saves::thirsty_setup;
use super::{Run, prepared};
use crate::base::time::seconds;
use crate::replay::Playback;
use crate::sim::race::service::Service;
use crate::sim::situation::{PitStatus, Situation};

fn stop_left_s(situation: &Situation) -> Option<f64> {
    let PitStatus::Serviced { left_s, .. } = situation.cars[0].pit.status else { return None };
    Some(left_s)
}

#[test]
fn a_replayed_stop_does_the_same_work_at_the_same_time() {
    let prepared = prepared(&thirsty_setup());
    let mut run = Run::start(prepared.clone());
    let live =
        run.until(|race| stop_left_s(race.situation()).is_some_and(|left_s| left_s < 1.0)).race.situation().clone();
    let replay = run.until(|race| stop_left_s(race.situation()).is_none()).replay();
    let mut playback = Playback::new(replay, prepared.clone());
    playback.seek(seconds(live.tick));

    let [done, shown] = [&live, playback.situation()].map(|situation| Service::of(&situation.cars[0], &prepared, 0));
    assert!(done.fuel_l > 1.0 && (shown.fuel_l - done.fuel_l).abs() < 1.0, "{done:?} {shown:?}");
    assert_eq!(shown.tyres, done.tyres);
    assert!((stop_left_s(playback.situation()).unwrap() - stop_left_s(&live).unwrap()).abs() < 0.05);
}
