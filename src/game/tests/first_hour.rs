//! What a newcomer is told, and spared, in the school and the career.

use super::rig::Player;
use super::running::{drive_unaided, on_the_ring, player};
use crate::game::*;
use crate::sim::car::Assists;
use crate::sim::race::{PreparedRace, Race};
use crate::sim::situation::CarStatus;

#[test]
fn the_passing_lesson_ends_once_nobody_is_left_to_pass() {
    let mut player = Player::new();
    let setup = Lesson::Pass.setup(Assists::default());
    let allowed_s = setup.rules.contest.deadline_s(0).unwrap();
    let race = drive_unaided(&player, RaceRequest::new(Mode::Lesson(Lesson::Pass), setup));
    let result = player.finish(race);
    let own = result.end.cars[result.first_local_car()].progress;
    assert_eq!((own.status, own.position), (CarStatus::Finished, 1));
    assert!(own.total_s.unwrap() < allowed_s, "{own:?}");
    assert!(result.award.unwrap().medal.is_some());
}

#[test]
fn the_pit_lesson_s_tip_goes_with_the_stop_and_pace_notes_wait_for_their_lesson() {
    let race = Race::new(PreparedRace::prepare(Lesson::PitStop.setup(Assists::default())).unwrap());
    let mut car = race.situation().cars[0];
    assert!(Lesson::PitStop.tip(&car).is_some());
    car.pit.stops = 1;
    assert!(Lesson::PitStop.tip(&car).is_none());
    assert_eq!(Lesson::all().find(|lesson| lesson.has_pace_notes()), Some(Lesson::PaceNotes));
}

#[test]
fn a_wide_win_or_a_defeat_in_a_career_points_to_the_next_level_if_there_is_one() {
    let mut player = player();
    let race = drive_unaided(&player, on_the_ring(&player, Mode::QuickRace));
    let mut result = player.finish(race);
    result.purpose.mode = Mode::Career { event: EventId { career: "long".into(), event: "One".into() }, round: None };
    result.local_cars = vec![result.end.standings[0]];
    for (level, second_s, harder) in [
        (CareerLevel::Usual, 102.0, None),
        (CareerLevel::Usual, 115.0, Some(CareerLevel::Tough)),
        (CareerLevel::Gentle, 115.0, Some(CareerLevel::Relaxed)),
        (CareerLevel::Tough, 115.0, None),
    ] {
        player.profile.change_achievements(move |all| all.career_mut("long").level = level);
        for (place, total_s) in [100.0, second_s].into_iter().enumerate() {
            let car = result.end.standings[place];
            result.end.cars[car].progress.status = CarStatus::Finished;
            result.end.cars[car].progress.total_s = Some(total_s);
        }
        assert_eq!(result.harder_career_level(&player.profile), harder);
    }
    let own = result.first_local_car();
    for (place, easier) in [(3, None), (4, Some(CareerLevel::Usual))] {
        result.end.cars[own].progress.position = place;
        assert_eq!(result.easier_career_level(&player.profile), easier);
    }
}
