//! `twincam check`: loads tracks and cars, measures them, and has a robot drive each.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use super::{Outcome, catalogue, print, print_json, tell};
use crate::base::math::rounded;
use crate::base::{Fault, FileError, suggest};
use crate::car::CarSpec;
use crate::content::{Catalogue, Content, Item, Spec, import};
use crate::physics::{CarModel, Envelope, PhysicsLevel};
use crate::race::{TestDrive, test_drive};
use crate::track::{Track, TrackSpec};

/// What a track is tried with, and what a car is tried on.
const TEST_CAR: &str = "gt";
const TEST_TRACK: &str = "larkfield";

#[derive(clap::Args)]
pub(super) struct Args {
    /// Names from `twincam list`, or files [default: every track and car]
    #[arg(value_name = "NAME|FILE")]
    targets: Vec<PathBuf>,
    /// How much of the car is simulated
    #[arg(long, value_enum, default_value_t)]
    physics: PhysicsLevel,
    /// Print JSON: an object for one track or car, and otherwise a list of them
    #[arg(long)]
    json: bool,
}

struct Report {
    text: String,
    json: Value,
    warnings: Vec<String>,
}

pub(super) fn run(args: Args) -> Outcome {
    let catalogue = catalogue()?;
    let mut loaded: Vec<_> = args.targets.iter().map(|target| load(&catalogue, target)).collect();
    if args.targets.is_empty() {
        loaded.extend(catalogue.ids::<TrackSpec>().iter().map(|id| find(&catalogue, id.as_ref(), Spec::Track)));
        loaded.extend(catalogue.ids::<CarSpec>().iter().map(|id| find(&catalogue, id.as_ref(), Spec::Car)));
    }
    let (count, mut failures, mut results) = (loaded.len(), 0, Vec::new());
    for item in loaded {
        match item.and_then(|item| check(&item, args.physics)) {
            Ok(report) => {
                if !args.json {
                    print(report.text)?;
                    report.warnings.iter().try_for_each(|warning| print(format_args!("  warning: {warning}")))?;
                }
                results.push(report.json);
            }
            Err(error) => {
                tell(&error);
                failures += 1;
                let (line, column) = error.place.unzip();
                results.push(json!({"file": error.file, "line": line, "column": column, "error": error.cause}));
            }
        }
    }
    match results.as_slice() {
        _ if !args.json => {}
        [only] => print_json(only)?,
        all => print_json(&all)?,
    }
    if failures == 0 { Ok(()) } else { Err(format!("{failures} of {count} failed the check").into()) }
}

fn find<T: Content>(catalogue: &Catalogue, id: &Path, wrap: fn(T) -> Spec) -> Result<Item<Spec>, FileError> {
    catalogue.find::<T>(id).map(|Item { id, path, spec }| Item { id, path, spec: wrap(spec) })
}

fn load(catalogue: &Catalogue, target: &Path) -> Result<Item<Spec>, FileError> {
    let name = target.to_string_lossy();
    let (tracks, cars) = (catalogue.ids::<TrackSpec>(), catalogue.ids::<CarSpec>());
    let is_among = |ids: &[String]| ids.iter().any(|id| id.to_lowercase() == name.to_lowercase());
    if is_among(&tracks) {
        find(catalogue, target, Spec::Track)
    } else if is_among(&cars) {
        find(catalogue, target, Spec::Car)
    } else if target.exists() || target.extension().is_some() {
        let id = target.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Item { id, path: Some(target.to_owned()), spec: import(target)?.spec })
    } else {
        let hint = suggest(&name, &[tracks, cars].concat());
        Err(FileError::new(&name, format!("there is no track, car or file of this name; {hint}")))
    }
}

fn check(item: &Item<Spec>, physics: PhysicsLevel) -> Result<Report, FileError> {
    let file = item.path.as_deref().unwrap_or(item.id.as_ref()).display();
    let (shipped, refuse) = (Catalogue::shipped(), |fault| FileError::new(&file, fault));
    let (mut report, track, car) = match &item.spec {
        Spec::Track(track) => (measure_track(track).map_err(refuse)?, track.clone(), shipped.find(TEST_CAR)?.spec),
        Spec::Car(car) => (measure_car(car, physics), shipped.find(TEST_TRACK)?.spec, car.clone()),
    };
    let pairing = format!("{} round {}", car.name, track.name);
    let TestDrive { lap_s, resets, contacts } = test_drive(track, car, physics).map_err(refuse)?;
    if resets + contacts > 0 {
        report.warnings.push(format!("in two laps, the robot had {contacts} contacts and {resets} resets"));
    }
    report.text = format!("{}: {}\n  a robot drives {pairing} in {lap_s:.3} s", item.id, report.text);
    report.json["name"] = json!(item.id);
    report.json["lap_s"] = json!(rounded(lap_s, 3));
    report.json["warnings"] = json!(report.warnings);
    Ok(report)
}

fn measure_track(spec: &TrackSpec) -> Result<Report, Fault> {
    let mut track = Track::build(spec, false)?;
    track
        .warnings
        .extend(Track::build(spec, true).err().map(|fault| format!("it can't be driven in reverse: {fault}")));
    let (corners, bridges, grid) = (track.corners.len(), track.bridges.len(), track.grid_capacity());
    let pit_boxes = track.pit_lane.map_or(0, |lane| lane.box_count());
    Ok(Report {
        text: format!(
            "a track of {:.0} m\n  corners {corners}, bridges {bridges}, pit boxes {pit_boxes}, grid slots {grid}",
            track.length_m
        ),
        json: json!({
            "kind": TrackSpec::KIND, "title": spec.name, "length_m": rounded(track.length_m, 2),
            "corners": corners, "bridges": bridges, "pit_boxes": pit_boxes, "grid_slots": grid,
        }),
        warnings: track.warnings,
    })
}

fn measure_car(spec: &CarSpec, physics: PhysicsLevel) -> Report {
    let envelope = Envelope::measure(&CarModel::new(spec), physics);
    let (top_mps, power_kw) = (envelope.top_speed_mps, spec.engine.peak_power_kw());
    let sprint = envelope.zero_to_100_s.map_or("never".into(), |time_s| format!("{time_s:.1} s"));
    let mut text = format!(
        "a car of {:.0} kg and {power_kw:.0} kW\n  top speed {:.0} km/h, 0 to 100 km/h {sprint}\n  \
         speed m/s  lateral m/s²  accel m/s²  brake m/s²",
        spec.mass_kg,
        top_mps * 3.6
    );
    let mut rows = Vec::new();
    for row in &envelope.rows {
        let [speed, lateral, accel, brake] =
            [row.speed_mps, row.lateral_mps2, row.accel_mps2, row.brake_mps2].map(|value| rounded(value, 3));
        text += &format!("\n  {speed:9.0}  {lateral:12.1}  {accel:10.1}  {brake:10.1}");
        rows.push(json!({"speed_mps": speed, "lateral_mps2": lateral, "accel_mps2": accel, "brake_mps2": brake}));
    }
    let json = json!({
        "kind": CarSpec::KIND, "title": spec.name, "top_speed_mps": rounded(top_mps, 2), "power_kw": rounded(power_kw, 1),
        "zero_to_100_s": envelope.zero_to_100_s.map(|time_s| rounded(time_s, 2)), "envelope": rows,
    });
    Report { text, json, warnings: car_warnings(spec, &envelope) }
}

/// What can be raced, but is probably not what the author meant.
fn car_warnings(spec: &CarSpec, envelope: &Envelope) -> Vec<String> {
    let rolling = envelope.at(10.0);
    let weak_brakes = rolling.brake_mps2 < 0.6 * rolling.lateral_mps2;
    let short_curve = spec.engine.torque_rpm_nm.last().is_some_and(|last| last.0 < 0.8 * spec.engine.redline_rpm);
    [
        (weak_brakes, "brakes.torque_nm: the brakes can't use much of the tyres' grip"),
        (short_curve, "engine.torque_rpm_nm: the curve ends well below the red line, and stays level from there"),
        (spec.tyres.rear_grip_share < 1.0, "tyres.rear_grip_share: below 1, the car spins at the limit"),
    ]
    .into_iter()
    .filter(|(applies, _)| *applies)
    .map(|(_, warning)| warning.to_owned())
    .collect()
}
