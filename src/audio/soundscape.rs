//! What the main thread hands to the mixer each frame: plain data, copied through a triple buffer.

use super::loops::Loops;
use super::music::Song;
use crate::sim::situation::CarId;
use crate::store::Volumes;

/// So many cars are heard at once. The rest are further away, and would be masked.
pub(super) const CAR_VOICES: usize = 10;
const CUES_KEPT: usize = 32;

#[derive(Clone, Debug, Default)]
pub(super) struct Soundscape {
    pub(super) volumes: Volumes,
    /// A car keeps its place here for as long as it is heard.
    pub(super) cars: [Option<CarSound>; CAR_VOICES],
    /// For each of those that has its own. The triple buffer keeps them alive, so the mixer never frees one.
    pub(super) loops: [Option<Loops>; CAR_VOICES],
    pub(super) air: Air,
    pub(super) cues: Cues,
    pub(super) music: Music,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) enum Music {
    #[default]
    Silence,
    Song(&'static Song),
    /// What the jukebox sends.
    Files,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct CarSound {
    pub(super) id: CarId,
    /// Whether it is the car that is being driven or watched.
    pub(super) own: bool,
    pub(super) engine: EngineState,
    pub(super) tyres: TyreState,
    pub(super) place: Placement,
    /// The Doppler shift, as a factor.
    pub(super) pitch: f32,
    /// How much of its pit stop has been heard.
    pub(super) serviced_s: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum EngineKind {
    #[default]
    FourStroke,
    TwoStroke,
    TurboDiesel,
    Electric,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct EngineState {
    pub(super) kind: EngineKind,
    pub(super) cylinders: u8,
    pub(super) rpm: f32,
    /// From 0 at idle to 1 at the redline.
    pub(super) revs: f32,
    pub(super) load: f32,
    pub(super) on_limiter: bool,
    /// A retired car's engine doesn't fire.
    pub(super) running: bool,
}

/// All but the speed run from 0 to 1.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct TyreState {
    pub(super) speed_mps: f32,
    /// The share of the wheels that are on the ground.
    pub(super) rolling: f32,
    pub(super) squeal: f32,
    /// How far past their peak the tyres are.
    pub(super) slide: f32,
    pub(super) kerb: f32,
    pub(super) gravel: f32,
    pub(super) grass: f32,
    pub(super) spray: f32,
    /// Of the floor or the roof, on a hard road.
    pub(super) grinding: f32,
}

/// How a sound reaches the listener.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Placement {
    pub(super) gain: f32,
    /// From -1 on the left to 1 on the right.
    pub(super) pan: f32,
}

impl Placement {
    pub(super) const CENTRE: Self = Self { gain: 1.0, pan: 0.0 };

    /// Left and right gains, of equal power wherever the sound is.
    pub(super) fn gains(self) -> [f32; 2] {
        [1.0 - self.pan, 1.0 + self.pan].map(|share| self.gain * share.max(0.0).sqrt())
    }
}

/// Each runs from 0 to 1.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Air {
    pub(super) wind: f32,
    pub(super) rain: f32,
}

/// A sound that plays once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Cue {
    #[default]
    MenuMove,
    MenuAccept,
    MenuBack,
    Chat,
    Bump,
    Crash,
    Scrape,
    Landing,
    Shift,
    Light,
    Green,
    Lap,
    BestLap,
    Warning,
    Finish,
    WheelGun,
    JackUp,
    JackDown,
    Hammer,
    Clatter,
    FastCorner,
    Corner,
    SlowCorner,
    Crest,
    Jump,
}

/// The latest cues, and a count of all so far. The mixer plays those that it has not yet seen, so none is
/// lost when it skips a soundscape.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Cues {
    ring: [(Cue, Placement); CUES_KEPT],
    pub(super) count: usize,
}

impl Cues {
    pub(super) fn push(&mut self, cue: Cue, place: Placement) {
        self.ring[self.count % CUES_KEPT] = (cue, place);
        self.count += 1;
    }

    pub(super) fn since(&self, count: usize) -> impl Iterator<Item = (Cue, Placement)> {
        (count.max(self.count.saturating_sub(CUES_KEPT))..self.count).map(|index| self.ring[index % CUES_KEPT])
    }
}
