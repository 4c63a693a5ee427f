//! The driving school, and the daily challenge.

use std::collections::BTreeSet;

use twincam::internals::game::{Daily, Lesson, Medal, Mode, RaceRequest};
use twincam::internals::sim::car::Assists;
use twincam::internals::sim::race::PreparedRace;

use super::rig::{Driver, Player};

const LESSON_S: std::ops::Range<f64> = 35.0..90.0;

#[test]
fn each_demonstration_wins_gold_and_a_player_on_keys_passes_each_lesson_in_about_a_minute() {
    let mut failed = Vec::new();
    for lesson in Lesson::all() {
        let [(shown, _), (driven, driven_s)] = [Driver::Autopilot, Driver::Keys].map(|driver| {
            let mut player = Player::new();
            let award = player.race(RaceRequest::new(Mode::Lesson(lesson), lesson.setup(Assists::default())), driver);
            assert_eq!(player.profile.achievements().lessons.get(&lesson).and_then(|best| best.medal), award.medal);
            (award, player.driven_s)
        });
        println!(
            "{lesson:?}: shown {:.1?}, and on keys {:.1?} ({:?}) in {driven_s:.0} s",
            shown.figure, driven.figure, driven.medal
        );
        if shown.medal != Some(Medal::Gold) || driven.medal.is_none() || !LESSON_S.contains(&driven_s) {
            failed.push(lesson);
        }
    }
    assert_eq!(failed, []);
}

#[test]
fn the_daily_challenge_follows_from_the_date_alone_and_changes_with_it() {
    let first = time::Date::from_ordinal_date(2027, 1).unwrap();
    let days: Vec<Daily> = std::iter::successors(Some(first), |date| date.next_day()).take(30).map(Daily::on).collect();
    assert_eq!(days[0].request(Assists::default()), Daily::on(first).request(Assists::default()));
    let pairs: BTreeSet<_> = days.iter().map(|day| (&day.track.name, &day.car.name)).collect();
    assert!(pairs.len() >= 24, "{pairs:?}");
    assert!(days.iter().any(|day| day.is_wet) && days.iter().any(|day| day.reverse));
    let wet = days.iter().find(|day| day.is_wet).unwrap().request(Assists::default());
    let prepared = PreparedRace::prepare(wet.setup).unwrap();
    assert!(twincam::internals::game::RecordKey::of(&prepared.setup, 0, 2).wet);
}
