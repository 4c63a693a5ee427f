//! All that is needed to show one race, and its loading on the job pool.

use std::sync::Arc;

use super::{App, Failure};
use crate::base::Fault;
use crate::platform::{Job, Priority, Ticket};
use crate::race::{Fixture, Preparation, RaceSetup};
use crate::store::Quality;
use crate::view::ui::TrackMap;
use crate::view::world::{Frame, Loading, View, World};

/// The share of the progress bar that the track and the racing lines take, before the scenery.
const FIXTURE_SHARE: f64 = 0.4;

pub(super) struct Stage {
    pub fixture: Arc<Fixture>,
    pub map: TrackMap,
    pub world: World,
    quality: Quality,
    /// The same world at a newly chosen quality.
    replacement: Option<Loading>,
}

impl Stage {
    pub fn draw(&mut self, app: &App, frame: &Frame, views: &mut [View]) -> Result<(), Failure> {
        if std::mem::replace(&mut self.quality, app.active.graphics.quality) != self.quality {
            self.replacement = Some(Loading::new(&app.gpu, Arc::clone(&self.fixture), &app.jobs));
        }
        if let Some(world) = self.replacement.as_mut().map(|loading| finish(loading, app)).transpose()?.flatten() {
            (self.world, self.replacement) = (world, None);
        }
        Ok(self.world.draw(frame, views)?)
    }
}

pub(super) enum StageLoader {
    Fixture(Ticket<Result<Arc<Fixture>, Fault>>),
    World { fixture: Arc<Fixture>, quality: Quality, loading: Box<Loading> },
}

impl StageLoader {
    pub fn new(app: &App, setup: RaceSetup) -> Self {
        Self::Fixture(app.jobs.submit(Priority::LOADING, Preparing(Preparation::new(setup))))
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        match self {
            Self::Fixture(ticket) => FIXTURE_SHARE * ticket.progress(),
            Self::World { loading, .. } => FIXTURE_SHARE + (1.0 - FIXTURE_SHARE) * loading.progress(),
        }
    }

    /// Call it once a frame.
    pub fn advance(&mut self, app: &App) -> Result<Option<Stage>, Failure> {
        match self {
            Self::Fixture(ticket) => {
                if let Some(fixture) = ticket.take().transpose()?.transpose()? {
                    let loading = Box::new(Loading::new(&app.gpu, Arc::clone(&fixture), &app.jobs));
                    *self = Self::World { fixture, quality: app.active.graphics.quality, loading };
                }
                Ok(None)
            }
            Self::World { fixture, quality, loading } => Ok(finish(loading, app)?.map(|world| Stage {
                fixture: Arc::clone(fixture),
                map: TrackMap::new(&fixture.track),
                world,
                quality: *quality,
                replacement: None,
            })),
        }
    }
}

fn finish(loading: &mut Loading, app: &App) -> Result<Option<World>, Failure> {
    let Some(mut world) = loading.advance()? else { return Ok(None) };
    world.start_mirror_thread(&app.plan)?;
    Ok(Some(world))
}

pub(super) struct Preparing(pub Preparation);

impl Job for Preparing {
    type Output = Result<Arc<Fixture>, Fault>;

    fn step(&mut self) -> Option<Self::Output> {
        self.0.advance().transpose()
    }

    fn progress(&self) -> f64 {
        self.0.progress()
    }
}
