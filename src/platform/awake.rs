//! Keeps the screen on, as a desktop doesn't count a pad or a wheel as activity.

use std::io;

use crossbeam_channel::{Sender, unbounded};

use super::{Role, Thread, ThreadPlan};
use crate::base::log;
use crate::language::text;

/// Asking the desktop can take a while, so it is done on a thread.
pub struct ScreenKeeper {
    is_keeping: bool,
    /// Dropped before the thread, which that ends.
    wishes: Sender<bool>,
    _thread: Thread,
}

impl ScreenKeeper {
    pub fn start(plan: &ThreadPlan) -> io::Result<Self> {
        let (wishes, received) = unbounded::<bool>();
        let thread = plan.spawn("awake", Role::Background, move |_| {
            let mut held = None;
            for is_wanted in received {
                drop(held.take());
                held = is_wanted.then(hold).flatten();
            }
        })?;
        Ok(Self { is_keeping: false, wishes, _thread: thread })
    }

    pub fn keep_awake(&mut self, is_wanted: bool) {
        if std::mem::replace(&mut self.is_keeping, is_wanted) != is_wanted {
            self.wishes.send(is_wanted).ok();
        }
    }
}

fn hold() -> Option<keepawake::KeepAwake> {
    let mut request = keepawake::Builder::default();
    request.display(true).reason(text!("awake-reason")).app_name("twincam").app_reverse_domain("twincam");
    request.create().inspect_err(|cause| log(text!("awake-refused", cause = cause.to_string()))).ok()
}
