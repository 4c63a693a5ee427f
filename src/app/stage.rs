//! All that is needed to show one race, and its loading on the job pool.

use std::sync::Arc;

use super::{App, Failure};
use crate::base::Fault;
use crate::game::Preparing;
use crate::platform::{Priority, Ticket};
use crate::render::{FrameInput, Loading, View, World};
use crate::sim::race::{Preparation, PreparedRace, RaceSetup};
use crate::sim::track::Outline;
use crate::store::Quality;

/// The share of the progress bar that the track and the racing lines take, before the scenery.
const PREPARATION_SHARE: f64 = 0.4;

pub(super) struct RaceScene {
    pub prepared: Arc<PreparedRace>,
    pub map: Outline,
    pub world: World,
    quality: Quality,
    /// The same world at a newly chosen quality.
    replacement: Option<Loading>,
}

impl RaceScene {
    pub fn draw(&mut self, app: &App, frame: &FrameInput, views: &mut [View]) -> Result<(), Failure> {
        if std::mem::replace(&mut self.quality, app.active.graphics.quality) != self.quality {
            self.replacement = Some(Loading::new(&app.gpu, Arc::clone(&self.prepared), &app.jobs));
        }
        if let Some(world) = self.replacement.as_mut().map(|loading| finish(loading, app)).transpose()?.flatten() {
            (self.world, self.replacement) = (world, None);
        }
        Ok(self.world.draw(frame, views)?)
    }
}

pub(super) enum SceneLoader {
    PreparedRace(Ticket<Result<Arc<PreparedRace>, Fault>>),
    World { prepared: Arc<PreparedRace>, quality: Quality, loading: Box<Loading> },
}

impl SceneLoader {
    pub fn new(app: &App, setup: RaceSetup) -> Self {
        Self::PreparedRace(app.jobs.submit(Priority::LOADING, Preparing(Preparation::new(setup))))
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        match self {
            Self::PreparedRace(ticket) => PREPARATION_SHARE * ticket.progress(),
            Self::World { loading, .. } => PREPARATION_SHARE + (1.0 - PREPARATION_SHARE) * loading.progress(),
        }
    }

    /// Call it once a frame.
    pub fn advance(&mut self, app: &App) -> Result<Option<RaceScene>, Failure> {
        match self {
            Self::PreparedRace(ticket) => {
                if let Some(prepared) = ticket.take().transpose()?.transpose()? {
                    let loading = Box::new(Loading::new(&app.gpu, Arc::clone(&prepared), &app.jobs));
                    *self = Self::World { prepared, quality: app.active.graphics.quality, loading };
                }
                Ok(None)
            }
            Self::World { prepared, quality, loading } => Ok(finish(loading, app)?.map(|world| RaceScene {
                prepared: Arc::clone(prepared),
                map: Outline::new(&prepared.track),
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
