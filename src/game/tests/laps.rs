//! Laps that are shared with a friend.

use std::path::PathBuf;

use super::rig::Player;
use super::running::{on_the_ring, player};
use crate::base::time;
use crate::game::leaderboard::ProvenLap;
use crate::game::*;
use crate::replay::SharedLap;
use crate::sim::car::DriverInput;
use crate::sim::race::Versions;
use crate::sim::situation::Command;
use crate::store;

/// Leans on the wall for two laps, as a person might, and exports the better.
fn exported_lap(player: &mut Player) -> PathBuf {
    player.profile.put_identity(Identity { name: "Åsa / O'Hara".into(), ..Identity::default() });
    let mut race = player.start(on_the_ring(player, Mode::TimeTrial), false);
    for (at_s, steer_axis) in [(0.0, 0.31), (12.0, 0.43)] {
        let input = DriverInput { accelerate: true, steer_axis, ..DriverInput::default() };
        race.engine().remote().at(time::ticks(at_s)).send(Command::Input(0, input));
    }
    player.run_until(&mut race, |race| race.engine().situation().cars[0].progress.laps >= 2);
    race.leave(&mut player.profile, &player.library).unwrap();
    let (path, _) = player.profile.export_lap(&player.profile.leaderboard().laps[0]);
    player.profile.disk().flush();
    path
}

#[test]
fn a_lap_exports_small_joins_a_friends_leaderboard_with_its_ghost_and_is_refused_once_altered() {
    let mut driver = player();
    let path = exported_lap(&mut driver);
    let record_s = driver.profile.records().all().next().unwrap().1.time_s;
    let bytes = std::fs::read(&path).unwrap();
    assert!(bytes.len() < 4000, "{}", bytes.len());

    let mut friend = player();
    friend.profile.take_in_lap(ProvenLap::read(&path).unwrap(), &friend.library);
    let mut friend = friend.launch_again(Versions::CURRENT);
    let posted = &friend.profile.leaderboard().laps[0];
    assert_eq!((posted.driver.as_str(), posted.time_s, posted.profile), ("Åsa / O'Hara", record_s, None));
    assert_eq!(friend.profile.records().all().count(), 0);
    let mut race = friend.start(on_the_ring(&friend, Mode::TimeTrial), true);
    let is_haunted =
        |race: &RunningRace| race.lap_keepers().any(|it| it.ghost_pose(race.engine().situation()).is_some());
    friend.run_until(&mut race, is_haunted);
    assert_eq!(race.lap_keepers().next().unwrap().targets().last(), Some(&(Target::Friend, record_s)));

    let alterations: [fn(&mut SharedLap); 7] = [
        |lap| lap.lap_s -= 0.001,
        |lap| lap.deeds.last_mut().unwrap().0 = u32::MAX,
        |lap| lap.deeds.truncate(1),
        |lap| lap.setup.cars[0].mass_kg -= 1.0,
        |lap| lap.setup.track.points[2].x_m -= 0.5,
        |lap| lap.setup.rules.wear_rate = 1.0,
        |lap| lap.handling_version += 1,
    ];
    let altered = path.with_file_name("altered.lap");
    for (index, alter) in alterations.into_iter().enumerate() {
        let mut lap: SharedLap = store::load(&path).unwrap();
        alter(&mut lap);
        std::fs::write(&altered, store::encode(&lap).unwrap()).unwrap();
        assert!(ProvenLap::read(&altered).is_err(), "alteration {index}");
    }
    for at in 0..bytes.len() {
        let mut damaged = bytes.clone();
        damaged[at] ^= 0x10;
        std::fs::write(&altered, damaged).unwrap();
        assert!(ProvenLap::read(&altered).is_err(), "byte {at}");
    }
}

#[test]
fn the_robots_ghost_is_there_to_race_without_a_record() {
    let mut player = player();
    player.profile.change_choices(|choices| choices.ghost = GhostChoice::Robot);
    let mut race = player.start(on_the_ring(&player, Mode::TimeTrial), true);
    player.run_until(&mut race, |race| race.lap_keepers().any(|it| it.ghost_pose(race.engine().situation()).is_some()));
    assert_eq!(race.lap_keepers().next().unwrap().quarry(), Some(&Quarry::Robot));
}
