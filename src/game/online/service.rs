//! Begins and ends visits. Goodbyes take a moment, so they are said on a thread.

use std::io;
use std::path::{Path, PathBuf};

use super::hosted::{HostRequest, HostedGame};
use super::visit::{Alert, JoinRequest, Visit};
use crate::base::Failure;
use crate::game::running::Crossing;
use crate::net::Driver;
use crate::platform::{Role, Thread, ThreadPlan};

/// Dropping it waits for every goodbye.
pub struct Online {
    /// Of the last race that was closed, if that was online.
    pub last_crossing: Option<Crossing>,
    folder: PathBuf,
    visit: Option<Visit>,
    leaving: Vec<Thread>,
}

impl Online {
    /// It opens no socket until the player hosts or joins.
    pub fn new(folder: &Path) -> Self {
        Self { last_crossing: None, folder: folder.into(), visit: None, leaving: Vec::new() }
    }

    pub fn join(&mut self, request: JoinRequest, drivers: Vec<Driver>, threads: &ThreadPlan) -> io::Result<()> {
        self.visit = Some(Visit::start(request, drivers, None, threads, &self.folder)?);
        Ok(())
    }

    /// Call it only once [`Self::is_leaving`] is false, because the last game may still hold the port.
    pub fn host(&mut self, request: HostRequest, drivers: Vec<Driver>, threads: &ThreadPlan) -> Result<(), Failure> {
        let host = HostedGame::start(request, threads, &self.folder)?;
        let request = JoinRequest::to(host.hosting.address().into());
        self.visit = Some(Visit::start(request, drivers, Some(host), threads, &self.folder)?);
        Ok(())
    }

    pub fn leave(&mut self, threads: &ThreadPlan) {
        if let Some(visit) = self.visit.take() {
            // With no thread to be had, the visit is dropped here.
            self.leaving.extend(threads.spawn("goodbye", Role::Helper, move |_| drop(visit)));
        }
    }

    pub fn is_leaving(&self) -> bool {
        !self.leaving.is_empty()
    }

    /// Call it once a frame. It never waits.
    pub fn update(&mut self) -> Option<Alert> {
        self.leaving.retain(|thread| !thread.has_ended());
        self.visit.as_mut()?.update()
    }

    pub fn visit(&self) -> Option<&Visit> {
        self.visit.as_ref()
    }

    pub fn visit_mut(&mut self) -> Option<&mut Visit> {
        self.visit.as_mut()
    }
}
