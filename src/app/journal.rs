//! A line of JSON for each frame, written where `TWINCAM_JOURNAL` names a file.
//!
//! It lets a script or a test that presses real keys see what they did, and wait for it.

use std::fs::File;
use std::io::{self, Write};

use serde_json::{Value, json};

use super::Failure;
use crate::engine::Engine;
use crate::render::GpuUsage;

pub(super) struct Journal(File);

impl Journal {
    pub fn from_environment() -> Result<Option<Self>, Failure> {
        let Some(path) = std::env::var_os("TWINCAM_JOURNAL") else { return Ok(None) };
        let file =
            File::create(&path).map_err(|cause| format!("{}: can't write the journal: {cause}", path.display()))?;
        Ok(Some(Self(file)))
    }

    pub fn note(&mut self, screen: &str, focus: &str, engine: Option<&Engine>, gpu: GpuUsage) -> io::Result<()> {
        let line = json!({ "screen": screen, "focus": focus, "race": engine.map(race), "gpu": gpu });
        self.0.write_all(format!("{line}\n").as_bytes())
    }
}

fn race(engine: &Engine) -> Value {
    let (situation, setup) = (engine.situation(), &engine.prepared().setup);
    let cars = situation.cars.iter().zip(&setup.entrants);
    let players: Vec<_> = cars.filter(|(_, entrant)| entrant.player.is_some()).map(|(car, _)| car).collect();
    json!({
        "track": setup.track.name,
        "length_m": engine.prepared().track.length_m,
        "tick": situation.tick,
        "phase": situation.phase,
        "paused": engine.status().paused,
        "speed": engine.status().speed,
        "players": players,
        "events": engine.events(),
    })
}
