//! The shipped career, from a new profile.

use twincam::internals::content::{Catalogue, Content};
use twincam::internals::game::{Award, Career, CareerEvent, EventId, Medal, Next, Season, Series};
use twincam::internals::sim::car::Assists;

use super::rig::{Driver, Player};

const CAREER: &str = "twincam";
/// A start can go wrong for anyone.
const TRIES: u64 = 4;

fn career() -> Career {
    let career: Career = Catalogue::shipped().find(CAREER).unwrap().spec;
    career.check().unwrap();
    career
}

/// Runs every round, from the first.
fn play(player: &mut Player, event: &CareerEvent, driver: Driver, seed: u64) -> Award {
    let series = Series::Event(EventId { career: CAREER.into(), event: event.name.clone() });
    let shown: Season = series.season(&player.profile);
    series.change_season(&mut player.profile, move |season| season.start_again(&shown));
    let mut race = |round: usize| {
        let seed = 100 * seed + round as u64;
        let (request, warnings) =
            series.next_round(&player.profile, &player.library, Assists::default(), seed).unwrap();
        assert_eq!(warnings, []);
        player.race(request, driver)
    };
    (0..event.rounds.len()).map(&mut race).reduce(|_, last| last).unwrap()
}

/// Goes where "Continue" leads, up to the end of `tiers`, and tries each event until it wins the `wanted` trophy.
/// Returns the time that one try at each took.
fn play_through(player: &mut Player, driver: Driver, wanted: Medal, tiers: usize) -> f64 {
    let career = career();
    let mut once_s = 0.0;
    let mut missed = Vec::new();
    for (tier, event) in career.events().filter(|(tier, _)| *tier < tiers) {
        let progress = player.profile.achievements().career(CAREER);
        assert!(tier < progress.open_tiers(&career), "{} is closed", event.name);
        let is_continued =
            matches!(Next::of(&player.profile, &player.library), Some(Next::Event(id)) if id.event == event.name);
        assert!(is_continued || progress.latest.is_none() || !missed.is_empty(), "Continue skips {}", event.name);
        let mut tries = (0..TRIES).map(|seed| {
            player.driven_s = 0.0;
            let award = play(player, event, driver, seed);
            println!("{}: {:?} {:?} in {:.1} min", event.name, award.medal, award.figure, player.driven_s / 60.0);
            award.medal
        });
        if !tries.any(|medal| medal >= Some(wanted)) {
            missed.push(&event.name);
        }
        once_s += player.driven_s;
    }
    assert!(missed.is_empty(), "{missed:?}");
    once_s
}

#[test]
fn the_autopilot_wins_every_event_from_a_new_profile_to_the_last_trophy() {
    let career = career();
    let mut player = Player::new();
    assert_eq!(player.profile.achievements().career(CAREER).open_tiers(&career), 1);
    let driven_h = play_through(&mut player, Driver::Autopilot, Medal::Gold, career.tiers.len()) / 3600.0;
    println!("{} events in {driven_h:.1} hours", career.events().count());
    assert!(career.events().count() >= 40 && driven_h > 7.5);

    let stored = player.profile.open_other(player.profile.identity().id);
    let progress = stored.achievements().career(CAREER);
    assert!(career.tiers.iter().all(|tier| progress.stars(tier) == tier.most_stars()));
    assert!(progress.next_event(&career).is_none());
    assert_eq!(
        stored.achievements().liveries.len(),
        career.events().filter(|(_, event)| event.livery.is_some()).count()
    );
    let juno = progress.rivals["Juno Flywell"];
    assert!(juno.ahead > 60 && juno.ahead > juno.behind, "{juno:?}");
}

#[test]
fn a_player_on_keys_wins_a_trophy_in_each_event_of_the_first_tier_and_opens_the_second() {
    let mut player = Player::new();
    play_through(&mut player, Driver::Keys, Medal::Bronze, 1);
    assert_eq!(player.profile.achievements().career(CAREER).open_tiers(&career()), 2);
}
