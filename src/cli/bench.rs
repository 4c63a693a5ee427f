//! `twincam bench`, and the table that it prints.

use std::fmt::{self, Write};
use std::time::Duration;

use clap::ValueEnum;

use super::race::window_size;
use super::race_flags::within;
use super::{Outcome, print, print_json};
use crate::base::tell;
use crate::bench::{self, CrowdCost, Figures, Options, Row, Scene, SceneFigures};
use crate::store::Quality;

#[derive(clap::Args)]
#[command(after_help = "\
Close other programs first. The threading modes take turns, and each is judged by the median of its takes.

Examples:
  twincam bench
  twincam bench --no-draw --quality high --scenes shares,crowd --rounds 9")]
pub(super) struct Args {
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Which to run, separated by commas [default: all, in about three minutes]
    #[arg(long, value_enum, value_delimiter = ',')]
    scenes: Vec<Scene>,
    /// How many takes each mode gets of each scene
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..))]
    rounds: u8,
    /// The length of a take
    #[arg(long, value_name = "SECONDS", default_value_t = 1.0, value_parser = within(0.01..=60.0))]
    seconds: f64,
    /// Of the window, in pixels
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = window_size)]
    size: (u32, u32),
    /// How much is drawn
    #[arg(long, value_enum, default_value = "low")]
    quality: Quality,
    /// Skip the drawing, as if the graphics card were infinitely fast, so that only the game's own work is timed
    #[arg(long)]
    no_draw: bool,
}

pub(super) fn run(args: Args) -> Outcome {
    let scenes = Scene::value_variants().iter().filter(|scene| args.scenes.is_empty() || args.scenes.contains(scene));
    let options = Options {
        scenes: scenes.copied().collect(),
        rounds: args.rounds.into(),
        take: Duration::from_secs_f64(args.seconds),
        size: args.size,
        quality: args.quality,
        skips_drawing: args.no_draw,
    };
    let figures = bench::run(options, tell)?;
    if args.json { print_json(&figures) } else { print(table(&figures)?.trim_end()) }
}

fn table(figures: &Figures) -> Result<String, fmt::Error> {
    let Figures { cores, size: (width, height), quality, .. } = figures;
    let drawing = if figures.drawing_skipped { ", with the drawing skipped" } else { "" };
    let mut out = format!("Usable cores: {cores}. Window: {width}x{height}, {quality} quality{drawing}.\n");
    figures.scenes.iter().try_for_each(|scene| write_scene(&mut out, scene))?;
    if !figures.scenes.is_empty() {
        writeln!(
            out,
            "\ns is simu's share of a core, and ideal is 1/(1-s). Delivered is the share of the ideal's extra frames."
        )?;
    }
    writeln!(out)?;
    if let Some(CrowdCost { cars: [few, many], graphics_ms: [few_ms, many_ms], ratio }) = figures.crowd {
        writeln!(
            out,
            "Crowd: a frame costs the graphics thread {few_ms:.3} ms with {few} cars, and {many_ms:.3} ms with {many}: {ratio:.2} times"
        )?;
    }
    if let Some(share) = figures.paused_simu_share {
        writeln!(out, "Paused: simu uses {:.3}% of a core", share * 100.0)?;
    }
    let on_the_circuit = figures.terrain.iter().map(|cost| ("Terrain", cost));
    let on_the_stage = figures.stage.iter().flat_map(|stage| &stage.terrain).map(|cost| ("Terrain on 50 km", cost));
    for (title, cost) in on_the_circuit.chain(on_the_stage) {
        writeln!(
            out,
            "{title}, {}: adds {:.2} ms to a median frame, {:.2} ms at p99, and {:.2} ms at worst, over {} frames",
            cost.threading, cost.median_ms, cost.p99_ms, cost.worst_ms, cost.frames
        )?;
    }
    if let Some(stage) = &figures.stage {
        writeln!(out, "Loading 50 km: {:.2} s", stage.load_s)?;
    }
    if let Some(slowest) = figures.loading.iter().max_by(|a, b| a.load_s.total_cmp(&b.load_s)) {
        let mean_s = figures.loading.iter().map(|time| time.load_s).sum::<f64>() / figures.loading.len() as f64;
        writeln!(
            out,
            "Loading: {mean_s:.2} s on average, and {:.2} s at worst, for {}",
            slowest.load_s, slowest.track
        )?;
    }
    for row in &figures.headless {
        writeln!(
            out,
            "Headless, {} cars, {}: {:.0} car-seconds per CPU-second, {:.0} per second",
            row.cars, row.threading, row.car_s_per_cpu_s, row.car_s_per_wall_s
        )?;
    }
    Ok(out)
}

fn write_scene(out: &mut String, scene: &SceneFigures) -> fmt::Result {
    writeln!(out, "\n{}: {} cars", scene.name, scene.cars)?;
    write!(out, "  mode   affinity  mirror  speed     fps  spread   gain  frame p99   late p99  race/wall")?;
    writeln!(out, "      s  ideal  delivered  fps kept    pause")?;
    scene.rows.iter().try_for_each(|row| write_row(out, row))
}

fn write_row(out: &mut String, row: &Row) -> fmt::Result {
    let Row { threading, speed, fps, gain, frame_p99_ms, step_lateness_p99_ms, race_over_wall, simu_share, .. } = row;
    let [affinity, mirror] = [row.affinity, row.mirror].map(|on| if on { "on" } else { "off" });
    let [spread, delivered, kept] = [Some(row.fps_spread), row.share_of_ideal, row.fps_kept]
        .map(|share| share.map_or("-".into(), |share| format!("{:.0}%", share * 100.0)));
    let ideal = row.ideal_gain.map_or("-".into(), |gain| format!("{gain:.2}"));
    write!(out, "  {threading:5}  {affinity:8}  {mirror:6}  {speed:4}x  {fps:6.1}  {spread:>6}  {gain:5.2}")?;
    write!(out, "  {frame_p99_ms:6.1} ms  {step_lateness_p99_ms:6.1} ms  {race_over_wall:9.3}  {simu_share:5.3}")?;
    writeln!(out, "  {ideal:>5}  {delivered:>9}  {kept:>8}  {:4.1} ms", row.pause_ms)
}
