//! What was stored is put to a game that has changed since.

mod changed_road;
mod channels;
mod flight;
mod saves;
mod stops;
mod version_1;

use std::path::Path;
use std::sync::Arc;

use glam::DVec2;

use super::{LapTracer, Recorder, Recording, Replay, SavedRace, apply_and_record};
use crate::sim::race::{PreparedRace, Race, RaceSetup, Versions};
use crate::sim::situation::{CarSituation, Command, Event, Phase};
use crate::sim::track::Track;
use crate::store::{self, Format};

const NEXT_SIMULATION: Versions = Versions { simulation: Versions::CURRENT.simulation + 1, ..Versions::CURRENT };

fn released<T: Format>(name: &str) -> T {
    store::load(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/0.1.0").join(name)).unwrap()
}

fn through_a_file<T: Format>(value: &T) -> T {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, store::encode(value).unwrap()).unwrap();
    store::load(file.path()).unwrap()
}

/// Three cars for one lap.
fn released_setup() -> RaceSetup {
    released::<Replay>("race.replay").setup().clone()
}

fn prepared(setup: &RaceSetup) -> Arc<PreparedRace> {
    PreparedRace::prepare(setup.clone()).unwrap()
}

/// The same race on a road that is longer, out of shape, turned, moved and hilly.
fn on_a_changed_road(setup: &RaceSetup) -> Arc<PreparedRace> {
    let mut setup = setup.clone();
    for (index, point) in setup.track.points.iter_mut().enumerate() {
        let moved = DVec2::from_angle(0.5).rotate(point.position() * DVec2::new(1.07, 1.02)) + DVec2::new(40.0, -25.0);
        point.x_m = moved.x;
        point.y_m = moved.y;
        point.height_m = Some(5.0 + (index % 2) as f64);
    }
    prepared(&setup)
}

/// Which way a car points, where the road runs along x.
fn heading_on_road(car: &CarSituation, track: &Track) -> DVec2 {
    let (before, after, share) = track.between(&car.place);
    let road = before.forward.lerp(after.forward, share).normalize();
    DVec2::new(road.dot(car.motion.forward), road.perp_dot(car.motion.forward))
}

/// A race that is recorded as the engine records it, with every car driven by a robot.
struct Run {
    race: Race,
    recording: Recording,
    events: Vec<Event>,
    ghosts: usize,
}

impl Run {
    fn start(prepared: Arc<PreparedRace>) -> Self {
        let tracer = LapTracer::for_players(&prepared.setup);
        let mut race = Race::new(prepared);
        let mut recorder = Recorder::new(&race).unwrap();
        for command in tracer.cars().map(|car| Command::Autopilot(car, true)) {
            apply_and_record(&mut race, Some(&mut recorder), command);
        }
        Self { race, recording: Recording { recorder: Some(recorder), tracer }, events: Vec::new(), ghosts: 0 }
    }

    fn resume(saved: &SavedRace, prepared: &Arc<PreparedRace>, versions: Versions) -> Self {
        let (race, recording) = through_a_file(saved).resume(prepared.clone(), versions).unwrap();
        Self { race, recording, events: Vec::new(), ghosts: 0 }
    }

    fn until(&mut self, is_done: impl Fn(&Race) -> bool) -> &mut Self {
        while !is_done(&self.race) {
            assert_ne!(self.race.situation().phase, Phase::Over, "the race ended first");
            let mut events = Vec::new();
            self.race.step(&mut events);
            self.ghosts += self.recording.note_step(&mut self.race, &events).len();
            self.events.extend(events);
        }
        self
    }

    fn finish(&mut self) -> &mut Self {
        self.until(|race| race.situation().phase == Phase::Over)
    }

    fn save(&mut self) -> SavedRace {
        SavedRace::of(&mut self.race, &self.recording)
    }

    fn replay(&mut self) -> Replay {
        through_a_file(&self.recording.recorder.as_ref().unwrap().replay(&mut self.race))
    }
}
