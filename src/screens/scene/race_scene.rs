//! All that is needed to show one race, and its loading on the job pool.

use std::sync::Arc;

use crate::base::{Failure, Fault};
use crate::game::Preparing;
use crate::platform::{JobPool, Priority, ThreadPlan, Ticket};
use crate::render::{Gpu, Loading, World};
use crate::sim::race::{Preparation, PreparedRace};
use crate::sim::track::{Outline, PaceNote, pace_notes};
use crate::store::Quality;

/// The share of the progress bar that the track and the racing lines take, before the scenery.
const PREPARATION_SHARE: f64 = 0.4;

/// What a world is built with.
#[derive(Clone, Copy)]
pub struct SceneTools<'a> {
    pub gpu: &'a Gpu,
    /// The one that `gpu` was made for.
    pub quality: Quality,
    pub jobs: &'a JobPool,
    pub plan: &'a ThreadPlan,
}

pub struct RaceScene {
    pub prepared: Arc<PreparedRace>,
    pub map: Outline,
    /// Empty on a circuit.
    pub pace_notes: Vec<PaceNote>,
    pub world: World,
    quality: Quality,
    /// The same world at a newly chosen quality.
    replacement: Option<Loading>,
}

impl RaceScene {
    /// Call it once a frame. After a change of quality, the old world is drawn until the new one is ready.
    pub fn follow_quality(&mut self, tools: SceneTools) -> Result<(), Failure> {
        if std::mem::replace(&mut self.quality, tools.quality) != self.quality {
            self.replacement = Some(Loading::new(tools.gpu, Arc::clone(&self.prepared), tools.jobs));
        }
        if let Some(loading) = &mut self.replacement
            && let Some(world) = finish(loading, tools.plan)?
        {
            self.world = world;
            self.replacement = None;
        }
        Ok(())
    }
}

pub enum SceneLoader {
    Race(Ticket<Result<Arc<PreparedRace>, Fault>>),
    Prepared(Arc<PreparedRace>),
    World { prepared: Arc<PreparedRace>, quality: Quality, loading: Box<Loading> },
}

impl SceneLoader {
    pub fn new(preparation: Preparation, jobs: &JobPool) -> Self {
        Self::Race(jobs.submit(Priority::LOADING, Preparing(preparation)))
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        match self {
            Self::Race(ticket) => PREPARATION_SHARE * ticket.progress(),
            Self::Prepared(_) => PREPARATION_SHARE,
            Self::World { loading, .. } => PREPARATION_SHARE + (1.0 - PREPARATION_SHARE) * loading.progress(),
        }
    }

    /// Call it once a frame.
    pub fn advance(&mut self, tools: SceneTools) -> Result<Option<RaceScene>, Failure> {
        match self {
            Self::Race(ticket) => {
                if let Some(prepared) = ticket.take().transpose()?.transpose()? {
                    *self = Self::Prepared(prepared);
                    return self.advance(tools);
                }
                Ok(None)
            }
            Self::Prepared(prepared) => {
                let loading = Box::new(Loading::new(tools.gpu, Arc::clone(prepared), tools.jobs));
                *self = Self::World { prepared: Arc::clone(prepared), quality: tools.quality, loading };
                Ok(None)
            }
            Self::World { prepared, quality, loading } => Ok(finish(loading, tools.plan)?.map(|world| RaceScene {
                prepared: Arc::clone(prepared),
                map: Outline::new(&prepared.track),
                pace_notes: if prepared.track.is_open { pace_notes(&prepared.track) } else { Vec::new() },
                world,
                quality: *quality,
                replacement: None,
            })),
        }
    }
}

fn finish(loading: &mut Loading, plan: &ThreadPlan) -> Result<Option<World>, Failure> {
    let Some(mut world) = loading.advance()? else { return Ok(None) };
    world.start_mirror_thread(plan)?;
    Ok(Some(world))
}
