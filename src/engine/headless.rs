//! Runs a race without a clock or a window, on the threads that a plan calls for.

use super::error::EngineError;
use super::robot_threads;
use crate::platform::{Panic, Role, ThreadMode, ThreadPlan};
use crate::sim::race::Race;

/// Lends the race to `work` on the simu thread, or on this one in `Mono`, and waits for its answer.
pub fn run_headless<T: Send + 'static>(
    mut race: Race,
    plan: &ThreadPlan,
    work: impl FnOnce(&mut Race) -> T + Send + 'static,
) -> Result<T, EngineError> {
    robot_threads::attach(&mut race, plan)?;
    let outcome = match plan.mode() {
        ThreadMode::Mono => Panic::catch("simulation", || work(&mut race)),
        ThreadMode::Dual | ThreadMode::Multi => plan.spawn("simu", Role::Simu, move |_| work(&mut race))?.join(),
    };
    Ok(outcome?)
}
