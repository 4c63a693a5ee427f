//! `twincam doctor`: the facts that a bug report needs. It changes nothing, and a part that fails is one more fact.

use std::path::Path;
use std::time::Duration;

use serde_json::{Value, json};

use super::{Outcome, print, print_json};
use crate::app::Home;
use crate::base::{LOG_FILE, one_line};
use crate::platform::devices::{DeviceState, Devices};
use crate::platform::{Speaker, desktop, usable_cores};
use crate::render::Gpu;
use crate::store::{Graphics, Quality};
use crate::ui::window;

const TRIAL_WINDOW_PX: (u32, u32) = (320, 200);
/// Some systems announce their controllers only after a moment.
const CONTROLLER_WAIT: Duration = Duration::from_millis(200);

type Probe = fn() -> Outcome<Value>;

#[derive(clap::Args)]
#[command(
    after_help = "It opens a window for a moment. Send what it prints with your report, and the log that it names."
)]
pub(super) struct Args {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: Args) -> Outcome {
    let parts: [(&str, Probe); 5] = [
        ("game", || Ok(game())),
        ("player", player),
        ("graphics", graphics),
        ("sound", sound),
        ("controllers", controllers),
    ];
    let facts_of = |probe: Probe| probe().unwrap_or_else(|cause| json!({"error": cause.to_string()}));
    if args.json {
        return print_json(&Value::from_iter(parts.map(|(title, probe)| (title, facts_of(probe)))));
    }
    // A driver may crash the program, and then the last title says which one it was.
    for (title, probe) in parts {
        print(title)?;
        print(indented(&facts_of(probe)))?;
    }
    Ok(())
}

fn game() -> Value {
    json!({
        "version": env!("CARGO_PKG_VERSION"),
        "system": format!("{} on {}", std::env::consts::OS, std::env::consts::ARCH),
        "cores": usable_cores(),
        "sdl": sdl2::version::version().to_string(),
    })
}

fn player() -> Outcome<Value> {
    let Home { folder, settings, languages } = Home::open()?;
    let system_languages = desktop::languages();
    let language = languages.chosen(&settings.settings().language, &system_languages);
    let shown = |path: &Path| path.display().to_string();
    Ok(json!({
        "folder": shown(&folder),
        "log": shown(&folder.join(LOG_FILE)),
        "settings": settings.problem().map_or("ok".into(), ToString::to_string),
        "quality": settings.settings().graphics.quality,
        "threading": settings.settings().thread_plan().mode(),
        "language": language.map(|language| language.code()),
        "system_languages": system_languages,
    }))
}

fn graphics() -> Outcome<Value> {
    let room = desktop::window_room().map(|(width, height)| format!("{width}x{height}"));
    window::open(&Graphics { size: TRIAL_WINDOW_PX, ..Graphics::default() }, async move {
        let trial = |quality| Gpu::new(quality).map_or_else(|cause| cause.to_string(), |_| "ok".into());
        let driver = Gpu::driver();
        json!({
            "vendor": driver.vendor,
            "renderer": driver.renderer,
            "opengl": driver.version,
            "low_quality": trial(Quality::Low),
            "high_quality": trial(Quality::High),
            "largest_window": room,
            "scale": macroquad::window::screen_dpi_scale(),
        })
    })
}

fn sound() -> Outcome<Value> {
    Ok(json!(Speaker::open(|_silence| {})?.facts()))
}

fn controllers() -> Outcome<Value> {
    let mut devices = Devices::open()?;
    std::thread::sleep(CONTROLLER_WAIT);
    let describe = |device: &DeviceState| {
        let info = &device.info;
        let kind = format!("{:?}", info.kind).to_lowercase();
        json!({"name": info.name, "guid": info.id, "kind": kind, "axes": info.axes, "force_feedback": info.has_force_feedback})
    };
    Ok(devices.sample().map(describe).collect())
}

/// A line for each field or item.
fn indented(facts: &Value) -> String {
    let lines: Vec<String> = match facts {
        Value::Object(fields) => fields.iter().map(|(name, value)| format!("  {name:17} {}", plain(value))).collect(),
        Value::Array(items) if !items.is_empty() => items.iter().map(|item| format!("  {}", plain(item))).collect(),
        other => vec![format!("  {}", plain(other))],
    };
    lines.join("\n")
}

fn plain(value: &Value) -> String {
    let parts: Vec<String> = match value {
        Value::Null => Vec::new(),
        Value::String(words) => vec![one_line(words)],
        Value::Array(items) => items.iter().map(plain).collect(),
        Value::Object(fields) => fields.iter().map(|(name, value)| format!("{name} {}", plain(value))).collect(),
        other => vec![other.to_string()],
    };
    if parts.is_empty() { "none".into() } else { parts.join(", ") }
}
