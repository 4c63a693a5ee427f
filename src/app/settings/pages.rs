//! The rows of the settings screen's pages.

use super::form::Form;
use crate::platform::Threading;
use crate::store::{Camera, Graphics, Quality, Settings, Units, Volumes};

const SIZES: [(u32, u32); 7] =
    [(800, 600), (1024, 768), (1280, 720), (1600, 900), (1920, 1080), (2560, 1440), (3840, 2160)];
const FRAME_LIMITS: [u32; 8] = [0, 30, 60, 90, 120, 144, 165, 240];
const ROBOT_THREADS: [usize; 9] = [0, 1, 2, 3, 4, 6, 8, 12, 16];

fn variant_name(value: &impl std::fmt::Debug) -> String {
    format!("{value:?}")
}

pub(super) fn graphics(form: &mut Form, graphics: &mut Graphics) {
    let help = "Low is for slow or software graphics. It keeps the terrain, the trackside, car shadows and skid marks.";
    form.choice("Quality", &mut graphics.quality, &[Quality::Low, Quality::High], variant_name, help);
    let size_name = |(width, height): &(u32, u32)| format!("{width} × {height}");
    form.amount(
        "Window size",
        &mut graphics.size,
        &SIZES,
        size_name,
        "The size of the window when it doesn't fill the screen.",
    );
    form.toggle("Full screen", &mut graphics.fullscreen, "Fills the screen, at the desktop's resolution.");
    let help = "Waits for the display, so that the picture doesn't tear. It takes effect when the game next starts.";
    form.toggle("Vertical sync", &mut graphics.vsync, help);
    let limit_name = |fps: &u32| if *fps == 0 { "None".into() } else { format!("{fps} fps") };
    let help = "Fewer frames use less power. The cars handle the same at any frame rate.";
    form.amount("FrameInput limit", &mut graphics.max_fps, &FRAME_LIMITS, limit_name, help);
    form.choice(
        "Camera",
        &mut graphics.camera,
        &Camera::ALL,
        |camera| camera.label().into(),
        "The view that a race starts in.",
    );
    form.toggle(
        "Rear-view mirror",
        &mut graphics.mirror,
        "Shows the road behind you. It draws the scene a second time.",
    );
}

pub(super) fn sound(form: &mut Form, volumes: &mut Volumes) {
    let rows = [
        ("Master volume", &mut volumes.master, "Turns every sound up or down."),
        ("Your engine", &mut volumes.engine, "The car that you are driving or watching."),
        ("Other cars", &mut volumes.other_cars, "Their engines and tyres, which tell you which side a rival is on."),
        (
            "Effects",
            &mut volumes.effects,
            "Your tyres, kerbs, impacts, start lights and menus. Tyres squeal before they let go.",
        ),
        ("Wind and rain", &mut volumes.ambience, "The wind drops when you are in a slipstream."),
    ];
    for (label, volume, help) in rows {
        form.share(label, volume, 0.0..=1.0, 0.05, help);
    }
}

pub(super) fn driving(form: &mut Form, settings: &mut Settings) {
    let assists = &mut settings.assists;
    let rows = [
        (
            "Automatic gears",
            &mut assists.automatic_gears,
            "Shifts for you, and reverses when you hold the brake at a standstill.",
        ),
        (
            "Anti-lock brakes",
            &mut assists.abs,
            "Keeps the wheels turning under hard braking, so that you can still steer.",
        ),
        ("Traction control", &mut assists.traction_control, "Eases the throttle when the driven wheels begin to spin."),
        ("Stability control", &mut assists.stability_control, "Steadies the car when its tail begins to come round."),
        ("Counter-steer help", &mut assists.counter_steer, "Steers into a slide with you."),
        ("Pit limiter", &mut assists.pit_limiter, "Slows the car to the pit lane's speed limit, and holds it there."),
        ("Braking guide", &mut settings.braking_guide, "Marks the road ahead where you need to slow down."),
        (
            "Pause in the background",
            &mut settings.pause_on_focus_loss,
            "Pauses the race when you switch to another window.",
        ),
    ];
    for (label, on, help) in rows {
        form.toggle(label, on, help);
    }
    let unit_name = |units: &Units| format!("{units:?}, {}", units.speed(0.0).1);
    form.choice(
        "Units",
        &mut settings.units,
        &[Units::Metric, Units::Imperial],
        unit_name,
        "For speeds and distances.",
    );
}

pub(super) fn threads(form: &mut Form, settings: &mut Settings) {
    let help = "Mono runs everything on one thread. Dual gives the simulation its own, and Multi the robots too. \
        Auto chooses by the number of cores. The race comes out the same in each.";
    form.choice("Threading", &mut settings.threading, &Threading::ALL, variant_name, help);
    let count_name = |count: &usize| if *count == 0 { "Auto".into() } else { count.to_string() };
    let help = "How many threads the robots share in Multi.";
    form.amount("Robot threads", &mut settings.robot_threads, &ROBOT_THREADS, count_name, help);
    form.toggle("Affinity", &mut settings.affinity, "Pins graphics and the simulation to different cores.");
    let plan = settings.thread_plan();
    form.note(&format!("The next race runs in {} mode ({}).", plan.mode(), plan.reason()));
}
