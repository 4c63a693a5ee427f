//! Sounds a situation.
//!
//! Each frame, the main thread works out what the listeners hear and passes it as a scene through a triple
//! buffer. SDL's audio callback synthesises the latest scene, with no lock and no allocation.

mod hearing;
mod scene;
mod synth;
#[cfg(test)]
mod tests;

pub use hearing::Listener;
pub use scene::Cue;

use self::hearing::Hearing;
use self::scene::{Air, Placing, Scene};
use self::synth::Mixer;
use crate::platform::Speaker;
use crate::sim::race::PreparedRace;
use crate::sim::situation::{Event, Situation};
use crate::store::Volumes;

const SUBDUED_GAIN: f32 = 0.3;

pub struct Audio {
    scene: Scene,
    scenes: triple_buffer::Input<Scene>,
    /// Whether a race has been heard in this frame.
    racing: bool,
    speaker: Result<Speaker, String>,
}

impl Audio {
    /// Without a sound device everything here does nothing, and [`Self::warning`] says why.
    pub fn start() -> Self {
        let (scenes, output) = triple_buffer::triple_buffer(&Scene::default());
        let mut mixer = Box::new(Mixer::new(output));
        let speaker = Speaker::open(move |frames| mixer.fill(frames));
        Self { scene: Scene::default(), scenes, racing: false, speaker }
    }

    pub fn warning(&self) -> Option<String> {
        self.speaker.as_ref().err().map(|cause| format!("there is no sound device, so the game is silent ({cause})"))
    }

    /// A race is heard for as long as this is called in every frame, so a pause just stops calling it.
    pub fn hear(&mut self, prepared: &PreparedRace, situation: &Situation, events: &[Event], listeners: &[Listener]) {
        self.racing = self.speaker.is_ok();
        if self.racing {
            Hearing { situation, listeners, engine_of: &|car| &prepared.spec_of(car).engine }
                .describe(events, &mut self.scene);
        }
    }

    /// Muffles the race that was just heard, for when it is behind a menu.
    pub fn subdue(&mut self) {
        self.scene.cars.iter_mut().flatten().for_each(|car| car.place.gain *= SUBDUED_GAIN);
        self.scene.air = Air { wind: self.scene.air.wind * SUBDUED_GAIN, rain: self.scene.air.rain * SUBDUED_GAIN };
    }

    pub fn play(&mut self, cue: Cue) {
        self.scene.cues.push(cue, Placing::CENTRE);
    }

    /// Hands the frame's sounds to the mixer.
    pub fn end_frame(&mut self, volumes: Volumes) {
        if !std::mem::take(&mut self.racing) {
            (self.scene.cars, self.scene.air) = (Default::default(), Air::default());
        }
        self.scene.volumes = volumes;
        self.scenes.write(self.scene);
    }
}
