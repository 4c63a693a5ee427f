//! What rollback costs one client while 32 cars crash, at 200 ms.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::network::Route;
use super::trial::{Call, Hands, STEP, Trial, prepared};
use crate::base::time;
use crate::net::race::RaceClient;
use crate::sim::car::DriverInput;
use crate::sim::situation::{Command, EventKind};

const CARS: usize = 32;
/// Each call counts with its quickest run, which leaves out what other programs took.
const RUNS: usize = 5;
const SECONDS: usize = 16;

#[test]
#[ignore = "a benchmark: scripts/online-figures runs it"]
fn rollback_in_a_pile_up() {
    let prepared = prepared(CARS, 0);
    let mut trial = Trial::of_players(&prepared, 1, Route { delay_ms: 100.0, ..Route::POOR }, Hands::Off);
    trial.computers.iter_mut().skip(1).for_each(|computer| computer.client.predicts = false);
    trial.computers[0].log = Some(Vec::new());
    // The first rows stop across the road, and the rest drive into them flat out. Every stick moves in every frame.
    trial.run_until(SECONDS as f64, |trial| {
        let now_s = trial.now.as_secs_f64();
        for car in 0..CARS {
            let blocks = car < 4 && now_s > 5.5;
            let weave = 0.1 * libm::sin(3.0 * now_s + car as f64);
            let inwards = -0.05 * trial.car(car).place.offset_m;
            let input = DriverInput {
                steer_axis: (weave + inwards) as f32,
                accelerate: !blocks,
                brake: blocks,
                never_reverses: true,
                ..DriverInput::default()
            };
            trial.computers[car].call(Call::Command(Command::Input(car, input)));
        }
        false
    });
    let log = trial.computers[0].log.take().unwrap();
    let mut costs = vec![Duration::MAX; log.len()];
    for _ in 0..RUNS {
        let mut client = RaceClient::new(Arc::clone(&prepared), &[0]);
        for (call, cost) in log.iter().cloned().zip(&mut costs) {
            let started = Instant::now();
            call.make(&mut client);
            *cost = started.elapsed().min(*cost);
        }
    }
    let mut shares = [0.0; SECONDS];
    let mut now = Duration::ZERO;
    for (call, cost) in log.iter().zip(&costs) {
        shares[(now.as_secs() as usize).min(SECONDS - 1)] += cost.as_secs_f64();
        now += if matches!(call, Call::Advance(_)) { STEP } else { Duration::ZERO };
    }
    for (second, share) in shares.iter().enumerate() {
        let in_it = trial.events.iter().filter(|event| time::seconds(event.tick) as usize == second);
        let hits = in_it.filter(|event| matches!(event.kind, EventKind::Hit { .. })).count();
        println!("second {second:2}: {hits:3} hits, {:4.1}% of a core", share * 100.0);
    }
    let crashed = (0..CARS).filter(|car| trial.car(*car).progress.contacts > 0).count();
    let worst = shares.into_iter().fold(0.0, f64::max);
    let longest = costs.iter().max().unwrap();
    println!("{crashed} cars crashed; worst second {:.1}% of a core; longest call {longest:.1?}", worst * 100.0);
}
