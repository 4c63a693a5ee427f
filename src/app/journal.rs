//! A line of JSON for each frame, written where `TWINCAM_JOURNAL` names a file.
//!
//! It lets a script or a test that presses real keys see what they did, and wait for it. Screens, widgets and messages
//! go by their ids, so no wording matters to it.

use std::fs::File;
use std::io::{self, Write};

use serde_json::{Value, json};

use crate::base::Failure;
use crate::game::Visit;
use crate::hud::Hud;
use crate::language::text;
use crate::net::ChatLine;
use crate::render::GpuUsage;
use crate::screens::RaceScreen;
use crate::ui::Ui;

pub(super) struct Journal(File);

impl Journal {
    pub fn from_environment() -> Result<Option<Self>, Failure> {
        let Some(path) = std::env::var_os("TWINCAM_JOURNAL") else { return Ok(None) };
        let file = File::create(&path).map_err(|cause| {
            text!("journal-unwritable", path = path.display().to_string(), cause = cause.to_string())
        })?;
        Ok(Some(Self(file)))
    }

    pub fn note(
        &mut self,
        screen: &str,
        ui: &Ui,
        race: Option<&RaceScreen>,
        visit: Option<&Visit>,
        gpu: GpuUsage,
    ) -> io::Result<()> {
        let toasts: Vec<_> = ui.toast_ids().collect();
        let line = json!({
            "screen": screen,
            "focus": ui.focused_id(),
            "toasts": toasts,
            "spoilt": ui.spoilt_texts(),
            "race": race.map(describe),
            "online": visit.map(describe_visit),
            "gpu": gpu,
        });
        self.0.write_all(format!("{line}\n").as_bytes())
    }
}

fn describe(screen: &RaceScreen) -> Value {
    let engine = screen.race().engine();
    let situation = engine.situation();
    let players: Vec<_> = screen.race().local_cars().into_iter().map(|car| &situation.cars[car]).collect();
    json!({
        "track": engine.prepared().setup.track.name,
        "length_m": engine.prepared().track.length_m,
        "tick": situation.tick,
        "phase": situation.phase,
        "paused": engine.status().paused,
        "speed": engine.status().speed,
        "players": players,
        "events": engine.events(),
        "objects": screen.object_counts(),
        "facing_back": screen.facing_back().collect::<Vec<_>>(),
        "messages": screen.huds().flat_map(Hud::message_ids).collect::<Vec<_>>(),
        "feed": screen.huds().flat_map(Hud::feed_ids).collect::<Vec<_>>(),
        "calls": screen.huds().filter_map(Hud::call_id).collect::<Vec<_>>(),
        "rivals": screen.huds().map(Hud::rivals).collect::<Vec<_>>(),
    })
}

fn describe_visit(visit: &Visit) -> Value {
    let session = visit.session();
    let said = session.chat().filter_map(|line| match line {
        ChatLine::Said { name, text, .. } => Some([name, text]),
        ChatLine::Notice(_) => None,
    });
    json!({
        "invite": visit.host().map(|host| host.invite().to_string()),
        "lobby": session.lobby(),
        "said": said.collect::<Vec<_>>(),
        "ending": session.ending().map(|ending| ending.text().id().to_owned()),
    })
}
