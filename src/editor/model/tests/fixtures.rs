//! A small track, and a user's folder to keep it in.

use std::fs;
use std::path::PathBuf;

use glam::DVec2;
use tempfile::TempDir;

use crate::base::write_atomically;
use crate::editor::model::{Document, DraftFolder, Project, Sheet, Subject};
use crate::platform::{Disk, IoThread, ThreadPlan, Threading};
use crate::sim::track::{PointSpec, TrackSpec};

/// A rounded rectangle with its start line in the middle of the bottom straight.
pub fn oblong() -> TrackSpec {
    let corners = [(300.0, 0.0), (300.0, 200.0), (-300.0, 200.0), (-300.0, 0.0)];
    let points = [PointSpec::at(0.0, 0.0)].into_iter().chain(corners.map(|(x, y)| PointSpec::corner(x, y, 60.0)));
    TrackSpec { name: "Oblong".into(), points: points.collect(), ..TrackSpec::default() }
}

pub fn document_of(track: TrackSpec) -> Document {
    Document::new(Sheet { track, tracing: None })
}

pub fn at(x_m: f64, y_m: f64) -> DVec2 {
    DVec2::new(x_m, y_m)
}

pub struct Home {
    pub folder: TempDir,
    pub disk: Disk,
    _io: IoThread,
}

impl Home {
    pub fn new() -> Self {
        let io = IoThread::start(&ThreadPlan::new(Threading::Mono, false)).unwrap();
        Self { folder: TempDir::new().unwrap(), disk: io.disk(), _io: io }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        write_atomically(&self.path(name), text.as_bytes()).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn open(&self, name: &str) -> Project {
        Project::open(self.folder.path(), &Subject::Named(name.into())).unwrap()
    }

    pub fn latest(&self) -> Project {
        Project::open(self.folder.path(), &Subject::Latest).unwrap()
    }

    pub fn save(&self, project: &mut Project) {
        project.save(&self.disk).unwrap();
        project.close(&self.disk);
    }

    pub fn drafts(&self) -> usize {
        DraftFolder::read(self.folder.path()).found.len()
    }
}
