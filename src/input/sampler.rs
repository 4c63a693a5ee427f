//! Samples the devices, on a thread of its own wherever SDL allows that.

use std::io;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use crossbeam_channel::{RecvTimeoutError, Sender, bounded};

use super::router::Router;
use crate::base::lock;
use crate::language::text;
use crate::platform::devices::{DeviceState, Devices, VirtualDevice, VirtualState};
use crate::platform::{Role, Thread, ThreadPlan};

/// 500 Hz, so that a late waking still keeps to 250.
const SAMPLE_PERIOD: Duration = Duration::from_millis(2);
/// With nothing plugged in, there is only plugging to watch for.
const IDLE_PERIOD: Duration = Duration::from_millis(100);

/// The router, and the clock that both of its threads use.
#[derive(Clone)]
pub(super) struct SharedRouter {
    router: Arc<Mutex<Router>>,
    began: Instant,
    /// A file that holds a [`VirtualState`].
    script: Option<PathBuf>,
}

impl SharedRouter {
    pub(super) fn new(script: Option<PathBuf>) -> Self {
        Self { router: Arc::default(), began: Instant::now(), script }
    }

    /// Nothing that can block is done with the lock held.
    pub(super) fn router(&self) -> MutexGuard<'_, Router> {
        lock(&self.router)
    }

    pub(super) fn now(&self) -> Duration {
        self.began.elapsed()
    }

    pub(super) fn report_failure(&self, cause: impl std::fmt::Display) {
        self.router().news.notices.push(text!("controllers-unavailable", cause = cause.to_string()));
    }
}

pub(super) struct Sampler {
    scripted: Option<VirtualDevice>,
    pub(super) devices: Devices,
    shared: SharedRouter,
}

impl Sampler {
    pub(super) fn open(shared: &SharedRouter) -> Option<Self> {
        let devices = Devices::open().inspect_err(|cause| shared.report_failure(cause)).ok()?;
        Some(Self { scripted: None, devices, shared: shared.clone() })
    }

    /// Returns how long to wait before the next sample.
    pub(super) fn sample(&mut self) -> Duration {
        self.follow_script();
        let states: Vec<DeviceState> = self.devices.sample().cloned().collect();
        let feedback = {
            let mut router = self.shared.router();
            router.take_devices(&states, self.shared.now());
            router.feedback(self.shared.now())
        };
        feedback.into_iter().for_each(|(instance, feedback)| self.devices.set_feedback(instance, feedback));
        if states.is_empty() { IDLE_PERIOD } else { SAMPLE_PERIOD }
    }

    fn follow_script(&mut self) {
        let Some(script) = &self.shared.script else { return };
        let Ok(text) = std::fs::read_to_string(script) else { return self.scripted = None };
        // A file that is caught half written leaves the device as it was.
        let Ok(state) = ron::from_str::<VirtualState>(&text) else { return };
        match &self.scripted {
            Some(device) if device.kind() == state.kind => device.set(&state),
            _ => self.scripted = VirtualDevice::attach(&self.devices, &state).ok(),
        }
    }
}

/// Dropping it closes the channel, which ends the thread, and then joins it.
pub(super) struct SamplerThread {
    _running: Sender<()>,
    _thread: Thread,
}

impl SamplerThread {
    pub(super) fn spawn(shared: &SharedRouter, plan: &ThreadPlan) -> io::Result<Self> {
        let (running, stopped) = bounded(0);
        let shared = shared.clone();
        let thread = plan.spawn("input", Role::Helper, move |meter| {
            let Some(mut sampler) = Sampler::open(&shared) else { return };
            while stopped.recv_timeout(sampler.sample()) == Err(RecvTimeoutError::Timeout) {
                meter.update();
            }
        })?;
        Ok(Self { _running: running, _thread: thread })
    }
}
