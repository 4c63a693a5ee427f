//! Safe saves, done in order on the `io` thread so that no tick or frame waits for the disk.

use std::io;
use std::path::{Path, PathBuf};

use crossbeam_channel::{Receiver, Sender, bounded, unbounded};

use super::{Panic, Role, Thread, ThreadPlan};
use crate::language::{Text, text};

type Chore = Box<dyn FnOnce(&Path) -> io::Result<()> + Send>;

#[derive(Debug, thiserror::Error)]
#[error("{}", self.message())]
pub struct DiskFailure {
    pub path: PathBuf,
    pub cause: io::Error,
}

impl DiskFailure {
    pub fn message(&self) -> Text {
        text!("cannot-save", path = self.path.display().to_string(), cause = self.cause.to_string())
    }
}

/// Tells when a piece of work on the disk has succeeded. [`Disk::failures`] tells why one has not.
pub struct Receipt(Receiver<bool>);

impl Receipt {
    /// Whether it succeeded, once, when it has ended.
    pub fn take(&self) -> Option<bool> {
        self.0.try_recv().ok()
    }
}

enum Request {
    Do(PathBuf, Chore),
    Acknowledge(Sender<()>),
    Stop,
}

/// The way to the `io` thread. Any thread may hold a clone.
#[derive(Clone, Debug)]
pub struct Disk {
    requests: Sender<Request>,
    failures: Receiver<DiskFailure>,
}

impl Disk {
    /// Queues work on `path`, such as encoding a value for `write_atomically`, or a rename.
    pub fn run(&self, path: PathBuf, chore: impl FnOnce(&Path) -> io::Result<()> + Send + 'static) {
        self.requests.send(Request::Do(path, Box::new(chore))).ok();
    }

    /// As [`Self::run`], for work that the player will be told is done.
    pub fn run_with_receipt(
        &self,
        path: PathBuf,
        chore: impl FnOnce(&Path) -> io::Result<()> + Send + 'static,
    ) -> Receipt {
        let (report, receipt) = bounded(1);
        self.run(path, move |path| {
            let outcome = chore(path);
            report.send(outcome.is_ok()).ok();
            outcome
        });
        Receipt(receipt)
    }

    /// Returns when everything queued so far is done.
    pub fn flush(&self) {
        let (acknowledge, done) = bounded(1);
        self.requests.send(Request::Acknowledge(acknowledge)).ok();
        done.recv().ok();
    }

    /// What has failed since the last call, to tell the player.
    pub fn failures(&self) -> Vec<DiskFailure> {
        self.failures.try_iter().collect()
    }
}

/// Dropping it finishes every queued save, and then joins the thread.
pub struct IoThread {
    disk: Disk,
    _thread: Thread,
}

impl IoThread {
    pub fn start(plan: &ThreadPlan) -> io::Result<Self> {
        let (requests, queue) = unbounded();
        let (report, failures) = unbounded();
        let thread = plan.spawn("io", Role::Background, move |meter| {
            for request in queue {
                match request {
                    Request::Do(path, chore) => {
                        let done = Panic::catch("save", || chore(&path));
                        if let Err(cause) = done.unwrap_or_else(|panic| Err(io::Error::other(panic))) {
                            report.send(DiskFailure { path, cause }).ok();
                        }
                    }
                    Request::Acknowledge(done) => drop(done),
                    Request::Stop => break,
                }
                meter.update();
            }
        })?;
        Ok(Self { disk: Disk { requests, failures }, _thread: thread })
    }

    pub fn disk(&self) -> Disk {
        self.disk.clone()
    }
}

impl Drop for IoThread {
    fn drop(&mut self) {
        self.disk.requests.send(Request::Stop).ok();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::write_atomically;
    use crate::platform::Threading;

    #[test]
    fn saves_land_in_order_before_the_thread_ends_and_failures_are_reported() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("new folder/records.ron");
        let io = IoThread::start(&ThreadPlan::new(Threading::Mono, false)).unwrap();
        let disk = io.disk();
        disk.run(path.clone(), |path| write_atomically(path, b"first"));
        disk.run(path.join("under a file"), |path| write_atomically(path, b"lost"));
        disk.run(path.clone(), |_| panic!("bad encoder"));
        disk.run(path.clone(), |path| write_atomically(path, b"last"));
        drop(io);
        disk.flush();
        assert_eq!(std::fs::read(&path).unwrap(), b"last");
        let failed: Vec<_> = disk.failures().into_iter().map(|failure| failure.path).collect();
        assert_eq!(failed, [path.join("under a file"), path]);
    }
}
