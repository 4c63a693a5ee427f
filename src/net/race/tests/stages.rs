//! Stages over a network, from a mass start and at intervals.

use super::network::Route;
use super::trial::{Hands, Trial, setup};
use crate::sim::race::{PreparedRace, RaceSetup};
use crate::sim::situation::{CarStatus, Event, EventKind};
use crate::sim::track::{PointSpec, TrackSpec};

fn stage(start_interval_s: Option<f64>) -> RaceSetup {
    let points = vec![PointSpec::at(0.0, 0.0), PointSpec::corner(150.0, 0.0, 40.0), PointSpec::at(150.0, 150.0)];
    let mut setup =
        RaceSetup { track: TrackSpec { open: true, points, ..TrackSpec::default() }, ..setup("thimble", 2, 1) };
    setup.rules.start_interval_s = start_interval_s;
    setup
}

fn countdowns(events: &[Event]) -> Vec<Event> {
    events.iter().filter(|event| matches!(event.kind, EventKind::Countdown { .. })).copied().collect()
}

#[test]
fn everyone_drives_a_stage_to_the_server_s_result() {
    for (interval_s, counts) in [(None, 0), (Some(5.0), 8)] {
        let prepared = PreparedRace::prepare(stage(interval_s)).unwrap();
        let mut trial = Trial::of_players(&prepared, 1, Route::POOR, Hands::Autopilot);
        trial.run(8.0);
        // A spectator's snapshot has cars on the stage and in the queue.
        trial.join(&[], Route::POOR, Hands::Off);
        assert!(trial.run_until(60.0, |trial| trial.server.is_over()));
        trial.finish();
        for progress in (0..3).map(|car| trial.car(car).progress) {
            assert_eq!((progress.status, progress.laps, progress.resets), (CarStatus::Finished, 1, 0));
            assert!(progress.total_s.unwrap() < 16.0);
        }
        assert_eq!(countdowns(&trial.events).len(), counts);
        for computer in &trial.computers[..2] {
            assert_eq!(countdowns(&computer.events), countdowns(&trial.events));
            assert_eq!(computer.client.figures().resyncs, 0);
        }
    }
}
