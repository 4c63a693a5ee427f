//! Robots that think on `robots-N` threads while simu steps the physics.
//!
//! Each round, every group takes its robots and a shared copy of the situation away, and brings the robots back.
//! A robot reads nothing else, so how they are grouped can't change a result, and follows their measured cost.

use std::io;
use std::sync::Arc;
use std::time::Instant;

use crossbeam_channel::{Receiver, Sender, unbounded};

use crate::platform::{CpuMeter, Panic, Role, Thread, ThreadPlan};
use crate::sim::race::{PreparedRace, Race, RobotExecutor};
use crate::sim::robot::Robot;
use crate::sim::situation::Situation;

/// Timing each robot costs a little, so only one round in this many is timed.
const ROUNDS_PER_BALANCE: u64 = 25;
/// The weight of the newest timing. It is low because a thread may be interrupted in the middle of one.
const COST_SMOOTHING: f64 = 0.2;
/// Waking a thread for less work than this costs more than it saves.
const MIN_GROUP_COST_S: f64 = 40e-6;

/// Gives the race its robot threads, where the plan has any. They are joined when the race is dropped.
pub(super) fn attach(race: &mut Race, plan: &ThreadPlan) -> io::Result<()> {
    if plan.robot_threads() > 0 {
        race.set_executor(Box::new(ThreadedExecutor::start(plan)?));
    }
    Ok(())
}

/// What goes to a group and back. Its lists are reused, so a round allocates nothing.
#[derive(Default)]
struct Load {
    robots: Vec<Robot>,
    costs_s: Vec<f64>,
}

struct Round {
    load: Load,
    prepared: Arc<PreparedRace>,
    situation: Arc<Situation>,
    timed: bool,
}

impl Round {
    fn think(self) -> Load {
        let Self { mut load, prepared, situation, timed } = self;
        for robot in &mut load.robots {
            let started = timed.then(Instant::now);
            prepared.think(robot, &situation);
            load.costs_s.extend(started.map(|started| started.elapsed().as_secs_f64()));
        }
        load
    }
}

struct Group {
    rounds: Sender<Round>,
    results: Receiver<Result<Load, Panic>>,
    /// Absent while the thread has it.
    load: Option<Load>,
    _thread: Thread,
}

impl Group {
    fn start(plan: &ThreadPlan, number: usize) -> io::Result<Self> {
        let (rounds, inbox) = unbounded::<Round>();
        let (outbox, results) = unbounded();
        let name = format!("robots-{number}");
        let place = name.clone();
        let work = move |meter: &CpuMeter| {
            for round in inbox {
                let timed = round.timed;
                outbox.send(Panic::catch(&place, || round.think())).ok();
                if timed {
                    meter.update();
                }
            }
        };
        Ok(Self { rounds, results, load: Some(Load::default()), _thread: plan.spawn(&name, Role::Helper, work)? })
    }
}

struct ThreadedExecutor {
    groups: Vec<Group>,
    /// Whether every thread gets a share, however little work there is.
    uses_all: bool,
    situation: Arc<Situation>,
    costs_s: Vec<f64>,
    sizes: Vec<usize>,
    round: u64,
}

impl ThreadedExecutor {
    fn start(plan: &ThreadPlan) -> io::Result<Self> {
        Ok(Self {
            groups: (1..=plan.robot_threads()).map(|number| Group::start(plan, number)).collect::<io::Result<_>>()?,
            uses_all: plan.has_set_robot_threads(),
            situation: Arc::default(),
            costs_s: Vec::new(),
            sizes: Vec::new(),
            round: 0,
        })
    }

    fn balance(&mut self) {
        let worthwhile = (self.costs_s.iter().sum::<f64>() / MIN_GROUP_COST_S) as usize;
        let count = if self.uses_all { self.groups.len() } else { worthwhile.clamp(1, self.groups.len()) };
        self.sizes = split_evenly(&self.costs_s, count);
    }
}

impl RobotExecutor for ThreadedExecutor {
    fn begin(&mut self, robots: &mut Vec<Robot>, prepared: &Arc<PreparedRace>, situation: &Situation) {
        const FIRST_GUESS_S: f64 = 1e-6;
        let timed = self.round.is_multiple_of(ROUNDS_PER_BALANCE);
        self.round += 1;
        if timed || self.costs_s.len() != robots.len() {
            self.costs_s.resize(robots.len(), FIRST_GUESS_S);
            self.balance();
        }
        Arc::make_mut(&mut self.situation).copy_from(situation);
        let mut waiting = robots.drain(..);
        for (group, &size) in self.groups.iter_mut().zip(&self.sizes).filter(|(_, size)| **size > 0) {
            let mut load = group.load.take().unwrap_or_default();
            load.robots.extend(waiting.by_ref().take(size));
            let round = Round { load, prepared: Arc::clone(prepared), situation: Arc::clone(&self.situation), timed };
            group.rounds.send(round).ok();
        }
    }

    fn finish(&mut self, robots: &mut Vec<Robot>) {
        for group in self.groups.iter_mut().filter(|group| group.load.is_none()) {
            let result = group.results.recv().expect("a robot thread outlives its rounds");
            let load = group.load.insert(result.unwrap_or_else(|panic| panic.resume()));
            for (cost_s, measured_s) in self.costs_s[robots.len()..].iter_mut().zip(load.costs_s.drain(..)) {
                *cost_s += (measured_s - *cost_s) * COST_SMOOTHING;
            }
            robots.append(&mut load.robots);
        }
    }
}

/// The lengths of `count` consecutive runs of `costs` with nearly equal sums.
fn split_evenly(costs: &[f64], count: usize) -> Vec<usize> {
    let share = costs.iter().sum::<f64>() / count as f64;
    let mut sizes = vec![0; count];
    let mut before = 0.0;
    for cost in costs {
        sizes[(((before + cost / 2.0) / share) as usize).min(count - 1)] += 1;
        before += cost;
    }
    sizes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn costly_robots_get_smaller_groups_and_nobody_is_left_out() {
        assert_eq!(split_evenly(&[6.0, 3.0, 3.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0], 3), [1, 2, 6]);
        assert_eq!(split_evenly(&[1.0; 3], 8).iter().sum::<usize>(), 3);
        assert_eq!(split_evenly(&[0.0; 5], 2).iter().sum::<usize>(), 5);
    }
}
