//! The rows of the settings screen's pages.

use super::form::Form;
use crate::language::{Text, spoken, text};
use crate::platform::{ThreadMode, ThreadPlan, Threading};
use crate::sim::car::{AssistPreset, Assists};
use crate::store::{Accessibility, Camera, Graphics, Languages, Quality, SYSTEM_LANGUAGE, Settings, Units, Volumes};
use crate::ui::format;

const SIZES: [(u32, u32); 7] =
    [(800, 600), (1024, 768), (1280, 720), (1600, 900), (1920, 1080), (2560, 1440), (3840, 2160)];
const FRAME_LIMITS: [u32; 8] = [0, 30, 60, 90, 120, 144, 165, 240];
const ROBOT_THREADS: [usize; 9] = [0, 1, 2, 3, 4, 6, 8, 12, 16];

pub(super) fn graphics(form: &mut Form, graphics: &mut Graphics) {
    let quality_name = |quality: &Quality| match quality {
        Quality::Low => text!("quality-low"),
        Quality::High => text!("quality-high"),
    };
    form.choice(&text!("settings-quality"), &mut graphics.quality, &[Quality::Low, Quality::High], quality_name);
    let size_name = |(width, height): &(u32, u32)| format!("{width} × {height}");
    form.amount(&text!("settings-size"), &mut graphics.size, &SIZES, size_name);
    form.toggle(&text!("settings-fullscreen"), &mut graphics.fullscreen);
    form.toggle(&text!("settings-vsync"), &mut graphics.vsync);
    let limit_name = |fps: &u32| if *fps == 0 { text!("none") } else { text!("in-fps", amount = *fps) };
    form.amount(&text!("settings-frame-limit"), &mut graphics.max_fps, &FRAME_LIMITS, limit_name);
    form.choice(&text!("settings-camera"), &mut graphics.camera, &Camera::ALL, |camera| camera.label());
    form.share(&text!("settings-field-of-view"), &mut graphics.field_of_view, Graphics::FIELD_OF_VIEW, 0.05);
    form.share(&text!("settings-camera-distance"), &mut graphics.camera_distance, Graphics::CAMERA_DISTANCE, 0.05);
    form.share(&text!("settings-camera-shake"), &mut graphics.camera_shake, 0.0..=1.0, 0.1);
    form.toggle(&text!("settings-mirror"), &mut graphics.mirror);
}

pub(super) fn accessibility(form: &mut Form, settings: &mut Settings) {
    let accessibility = &mut settings.accessibility;
    form.share(&text!("settings-hud-scale"), &mut accessibility.hud_scale, Accessibility::HUD_SCALE, 0.05);
    let rows = [
        (text!("settings-colour-blind"), &mut accessibility.colour_blind),
        (text!("settings-reduced-motion"), &mut accessibility.reduced_motion),
        (text!("settings-ceremonies"), &mut settings.ceremonies),
        (text!("assist-throttle"), &mut settings.assists.automatic_throttle),
        (text!("assist-brakes"), &mut settings.assists.automatic_brakes),
    ];
    for (label, on) in rows {
        form.toggle(&label, on);
    }
}

pub(super) fn sound(form: &mut Form, volumes: &mut Volumes) {
    let rows = [
        (text!("volume-master"), &mut volumes.master),
        (text!("volume-engine"), &mut volumes.engine),
        (text!("volume-other-cars"), &mut volumes.other_cars),
        (text!("volume-effects"), &mut volumes.effects),
        (text!("volume-ambience"), &mut volumes.ambience),
        (text!("volume-music"), &mut volumes.music),
    ];
    for (label, volume) in rows {
        form.share(&label, volume, 0.0..=1.0, 0.05);
    }
    form.toggle(&text!("settings-own-music"), &mut volumes.own_music);
}

pub(super) fn driving(form: &mut Form, settings: &mut Settings) {
    let assists = &mut settings.assists;
    preset_row(form, assists);
    let rows = [
        (text!("assist-gears"), &mut assists.automatic_gears),
        (text!("assist-abs"), &mut assists.abs),
        (text!("assist-traction"), &mut assists.traction_control),
        (text!("assist-stability"), &mut assists.stability_control),
        (text!("assist-counter-steer"), &mut assists.counter_steer),
        (text!("assist-pit-limiter"), &mut assists.pit_limiter),
        (text!("settings-braking-guide"), &mut settings.braking_guide),
        (text!("settings-pace-notes"), &mut settings.pace_notes),
        (text!("settings-pause-in-background"), &mut settings.pause_on_focus_loss),
    ];
    for (label, on) in rows {
        form.toggle(&label, on);
    }
    let units_name = |units: &Units| match units {
        Units::Metric => text!("units-metric"),
        Units::Imperial => text!("units-imperial"),
    };
    form.choice(&text!("settings-units"), &mut settings.units, &[Units::Metric, Units::Imperial], units_name);
}

/// A preset sets the four driving aids, and leaves the others as they are.
fn preset_row(form: &mut Form, assists: &mut Assists) {
    let Assists { automatic_gears, pit_limiter, automatic_throttle, automatic_brakes, .. } = *assists;
    let of = |preset: AssistPreset| Assists {
        automatic_gears,
        pit_limiter,
        automatic_throttle,
        automatic_brakes,
        ..preset.assists()
    };
    let mut preset = AssistPreset::ALL.into_iter().find(|preset| of(*preset) == *assists);
    let name = |preset: &Option<AssistPreset>| match preset {
        Some(AssistPreset::Auto) => text!("assists-auto"),
        Some(AssistPreset::Full) => text!("assists-full"),
        Some(AssistPreset::Drift) => text!("assists-drift"),
        Some(AssistPreset::None) => text!("none"),
        None => text!("assists-own"),
    };
    form.choice(&text!("settings-assists"), &mut preset, &AssistPreset::ALL.map(Some), name);
    *assists = preset.map_or(*assists, of);
}

pub(super) fn threads(form: &mut Form, settings: &mut Settings) {
    form.choice(&text!("settings-threading"), &mut settings.threading, &Threading::ALL, threading_name);
    let count_name = |count: &usize| if *count == 0 { text!("threading-auto").into() } else { count.to_string() };
    form.amount(&text!("settings-robot-threads"), &mut settings.robot_threads, &ROBOT_THREADS, count_name);
    form.toggle(&text!("settings-affinity"), &mut settings.affinity);
    let plan = settings.thread_plan();
    form.note(&text!("settings-next-race", mode = thread_mode_name(&plan), reason = threading_reason(&plan)));
}

fn threading_name(threading: &Threading) -> Text {
    match threading {
        Threading::Auto => text!("threading-auto"),
        Threading::Mono => text!("threading-mono"),
        Threading::Dual => text!("threading-dual"),
        Threading::Multi => text!("threading-multi"),
    }
}

pub fn thread_mode_name(plan: &ThreadPlan) -> Text {
    threading_name(&match plan.mode() {
        ThreadMode::Mono => Threading::Mono,
        ThreadMode::Dual => Threading::Dual,
        ThreadMode::Multi => Threading::Multi,
    })
}

/// Why the plan has its mode.
pub fn threading_reason(plan: &ThreadPlan) -> Text {
    if plan.is_automatic() {
        text!("threading-by-cores", count = plan.cores())
    } else {
        text!("threading-by-choice", count = plan.cores())
    }
}

pub(super) fn language(form: &mut Form, setting: &mut String, languages: &Languages) {
    let codes: Vec<String> = languages.all.iter().map(|language| language.code()).collect();
    let name = |code: &String| match codes.iter().position(|known| known == code) {
        Some(index) => format::pair(&languages.all[index].name(), code),
        None if code == SYSTEM_LANGUAGE => text!("language-system").into(),
        None => code.clone(),
    };
    let options = [&[SYSTEM_LANGUAGE.into()], &codes[..]].concat();
    form.choice(&text!("settings-language"), setting, &options, name);
    if let Some(note) = spoken().and_then(|language| language.note()) {
        form.note(&note);
    }
}
