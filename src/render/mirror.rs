//! The second graphics thread. It lists what the mirrors show while the main thread draws the view ahead.

use std::io;
use std::sync::Arc;

use crossbeam_channel::{Receiver, Sender, bounded};

use super::gpu::DrawList;
use super::picture::Picture;
use super::scene::Scene;
use crate::platform::{Panic, Role, Thread, ThreadPlan};

const NAME: &str = "mirror";

pub struct MirrorThread {
    /// Dropped first, which ends the thread.
    orders: Sender<(Arc<Scene>, Vec<Picture>)>,
    lists: Receiver<Result<Vec<DrawList>, Panic>>,
    _thread: Thread,
}

impl MirrorThread {
    pub fn start(plan: &ThreadPlan) -> io::Result<Self> {
        let (orders, inbox) = bounded::<(Arc<Scene>, Vec<Picture>)>(1);
        let (outbox, lists) = bounded(1);
        let thread = plan.spawn(NAME, Role::Helper, move |meter| {
            for (scene, pictures) in inbox {
                // The scene is let go before the answer is sent, so the main thread never has to copy it.
                let listed = Panic::catch(NAME, move || pictures.iter().map(|picture| scene.list(picture)).collect());
                meter.update();
                if outbox.send(listed).is_err() {
                    break;
                }
            }
        })?;
        Ok(Self { orders, lists, _thread: thread })
    }

    /// Lists `pictures` on the thread while `meanwhile` runs on this one.
    pub fn list(
        &self,
        scene: &Arc<Scene>,
        pictures: Vec<Picture>,
        meanwhile: impl FnOnce(),
    ) -> Result<Vec<DrawList>, Panic> {
        const ALIVE: &str = "the thread catches its panics, and lives until its orders end";
        self.orders.send((Arc::clone(scene), pictures)).expect(ALIVE);
        meanwhile();
        self.lists.recv().expect(ALIVE)
    }
}
