//! Which threads run, why, and on which cores.

use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;
use std::{fmt, io};

use serde::{Deserialize, Serialize};

use super::{CpuMeter, Thread, cores};
use crate::base::lock;

pub const MAX_ROBOT_THREADS: usize = 64;
/// Beyond these, more threads cost more in waking than they save.
const MAX_AUTO_ROBOT_THREADS: usize = 8;
const MAX_JOB_THREADS: usize = 4;
/// Graphics and simu each want a core to themselves.
const MAIN_THREADS: usize = 2;

/// The threading that the player asks for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "desktop", derive(clap::ValueEnum))]
pub enum Threading {
    #[default]
    Auto,
    Mono,
    Dual,
    Multi,
}

impl Threading {
    pub const ALL: [Self; 4] = [Self::Auto, Self::Mono, Self::Dual, Self::Multi];
}

/// The threading in use, once `Auto` has been settled from the cores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ThreadMode {
    /// Everything on the main thread.
    Mono,
    /// Graphics, `simu` and one job worker.
    Dual,
    /// As dual, with robot groups, the mirror and more job workers.
    Multi,
}

impl fmt::Display for ThreadMode {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(match self {
            Self::Mono => "mono",
            Self::Dual => "dual",
            Self::Multi => "multi",
        })
    }
}

/// Decides a thread's cores and priority.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// With affinity, it has a core that graphics doesn't use.
    Simu,
    /// A thread that another waits for: robots, the mirror or input.
    Helper,
    /// Below the others in priority, as jobs and saves are.
    Background,
}

/// The mode in force, through which every thread is started. Clones share one list of threads.
#[derive(Clone, Debug)]
pub struct ThreadPlan {
    asked: Threading,
    cores: usize,
    affinity: bool,
    robot_threads: Option<usize>,
    meters: Arc<Mutex<Vec<Weak<CpuMeter>>>>,
}

impl ThreadPlan {
    pub fn new(threading: Threading, affinity: bool) -> Self {
        Self::for_cores(threading, affinity, cores::usable_cores())
    }

    /// The plan for a machine with `cores` usable cores.
    pub fn for_cores(asked: Threading, affinity: bool, cores: usize) -> Self {
        Self { asked, cores, affinity, robot_threads: None, meters: Arc::default() }
    }

    /// Sets how many robot threads `Multi` uses. With `None`, the cores decide.
    pub fn with_robot_threads(self, count: Option<usize>) -> Self {
        Self { robot_threads: count, ..self }
    }

    pub fn mode(&self) -> ThreadMode {
        match (self.asked, self.cores) {
            (Threading::Mono, _) | (Threading::Auto, ..=1) => ThreadMode::Mono,
            (Threading::Dual, _) | (Threading::Auto, 2) => ThreadMode::Dual,
            (Threading::Multi | Threading::Auto, _) => ThreadMode::Multi,
        }
    }

    /// Whether the mode was settled from the cores, and not chosen by the player.
    pub fn is_automatic(&self) -> bool {
        self.asked == Threading::Auto
    }

    pub fn cores(&self) -> usize {
        self.cores
    }

    pub fn robot_threads(&self) -> usize {
        match self.mode() {
            ThreadMode::Mono | ThreadMode::Dual => 0,
            ThreadMode::Multi => {
                let count = self.robot_threads.unwrap_or(self.spare_cores().min(MAX_AUTO_ROBOT_THREADS));
                count.clamp(1, MAX_ROBOT_THREADS)
            }
        }
    }

    /// Whether the count of robot threads was given, and not left to the cores.
    pub fn has_set_robot_threads(&self) -> bool {
        self.robot_threads.is_some()
    }

    pub fn job_threads(&self) -> usize {
        match self.mode() {
            ThreadMode::Mono => 0,
            ThreadMode::Dual => 1,
            ThreadMode::Multi => self.spare_cores().clamp(1, MAX_JOB_THREADS),
        }
    }

    /// Whether affinity was asked for and can be had.
    pub fn is_pinned(&self) -> bool {
        self.affinity && cores::allowed().len() >= MAIN_THREADS
    }

    /// Pins the calling thread as the graphics thread, or frees it from an earlier plan's pinning.
    pub fn place_graphics(&self) {
        let allowed = cores::allowed();
        cores::confine_to(if self.is_pinned() { &allowed[..1] } else { allowed });
    }

    /// Starts an SDL thread. `work` keeps the meter up to date, so that the overlay can show its load.
    pub fn spawn<T: Send + 'static>(
        &self,
        name: &str,
        role: Role,
        work: impl FnOnce(&CpuMeter) -> T + Send + 'static,
    ) -> io::Result<Thread<T>> {
        let meter = Arc::new(CpuMeter::new(name));
        let mut meters = lock(&self.meters);
        meters.retain(|meter| meter.strong_count() > 0);
        meters.push(Arc::downgrade(&meter));
        let mask = if self.is_pinned() { pinned_mask(role, cores::allowed()) } else { cores::allowed() };
        Thread::spawn(meter, move |meter| {
            cores::confine_to(mask);
            #[cfg(feature = "desktop")]
            if role == Role::Background {
                super::sdl_thread::lower_priority();
            }
            work(meter)
        })
    }

    /// The name and CPU time of each thread that this plan started and that is not yet joined.
    pub fn running(&self) -> Vec<(String, Duration)> {
        let meters = lock(&self.meters);
        meters.iter().filter_map(Weak::upgrade).map(|meter| (meter.name.clone(), meter.used())).collect()
    }

    fn spare_cores(&self) -> usize {
        self.cores.saturating_sub(MAIN_THREADS)
    }
}

/// Graphics has the first core and simu the last, so that they are not two halves of one physical core.
/// The rest share what lies between, or every core if nothing does.
fn pinned_mask(role: Role, allowed: &[usize]) -> &[usize] {
    let last = allowed.len() - 1;
    match role {
        Role::Simu => &allowed[last..],
        Role::Helper | Role::Background if allowed.len() > MAIN_THREADS => &allowed[1..last],
        Role::Helper | Role::Background => allowed,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn auto_follows_the_cores() {
        let plans = [1, 2, 3, 64].map(|cores| ThreadPlan::for_cores(Threading::Auto, false, cores));
        let threads = plans.map(|plan| (plan.mode(), plan.robot_threads(), plan.job_threads()));
        assert_eq!(
            threads,
            [(ThreadMode::Mono, 0, 0), (ThreadMode::Dual, 0, 1), (ThreadMode::Multi, 1, 1), (ThreadMode::Multi, 8, 4)]
        );
    }

    #[test]
    fn a_panic_comes_back_with_the_threads_name() {
        let plan = ThreadPlan::new(Threading::Dual, false);
        let thread = plan.spawn("simu", Role::Simu, |_| panic!("wheel {} fell off", 3)).unwrap();
        let outcome: Result<(), _> = thread.join();
        assert_eq!(outcome.unwrap_err().to_string(), "the simu thread stopped on an internal error: wheel 3 fell off");
        assert!(plan.running().is_empty());
    }

    #[test]
    fn helpers_keep_off_the_pinned_cores_where_there_are_others() {
        assert_eq!(pinned_mask(Role::Simu, &[2, 3, 6, 7]), [7]);
        assert_eq!(pinned_mask(Role::Helper, &[2, 3, 6, 7]), [3, 6]);
        assert_eq!(pinned_mask(Role::Background, &[2, 3]), [2, 3]);
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_second_race_inherits_nothing_from_a_pinned_first() {
        let launch = cores::allowed();
        let usable = cores::usable_cores();
        for affinity in [true, true, false] {
            let plan = ThreadPlan::new(Threading::Auto, affinity);
            plan.place_graphics();
            let graphics = cores::current_mask();
            let simu = plan.spawn("simu", Role::Simu, |_| cores::current_mask()).unwrap().join().unwrap();
            assert_eq!(plan.cores, usable);
            if affinity && launch.len() > 1 {
                assert_eq!((graphics, simu), (vec![launch[0]], vec![launch[launch.len() - 1]]));
            } else {
                assert_eq!((&graphics[..], &simu[..]), (launch, launch));
            }
        }
    }
}
