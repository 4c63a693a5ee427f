//! Measures a track or a car, and has a robot drive it.

use serde_json::json;

use super::Report;
use crate::base::math::rounded;
use crate::base::{Fault, FileError, one_line};
use crate::content::{Catalogue, Content, Spec};
use crate::sim::car::{CarSpec, Setup};
use crate::sim::physics::{CarModel, Envelope, PhysicsLevel};
use crate::sim::race::{TestDrive, test_drive};
use crate::sim::track::{Track, TrackSpec};

/// What a track is tried with, and what a car is tried on.
const TEST_CAR: &str = "gt";
const LOOSE_STAGE_CAR: &str = "rally";
const TEST_TRACK: &str = "larkfield";
/// Brakes are judged at this speed, where downforce hardly counts, and are weak below this share of the grip.
const ROLLING_MPS: f64 = 10.0;
const WEAK_BRAKES_SHARE: f64 = 0.6;
/// Of the red line.
const SHORT_CURVE_SHARE: f64 = 0.8;

/// `file` is what errors call it.
pub(super) fn check(file: &str, spec: Spec, physics: PhysicsLevel) -> Result<Report, FileError> {
    let shipped = Catalogue::shipped();
    let refuse = |fault: Fault| FileError::new(file, fault.into());
    let (mut report, track, car) = match spec {
        Spec::Track(track) => {
            let built = Track::build(&track, false).map_err(refuse)?;
            let car = if built.is_open && built.is_loose { LOOSE_STAGE_CAR } else { TEST_CAR };
            (measure_track(&track, &built), track, shipped.find(car)?.spec)
        }
        Spec::Car(car) => (measure_car(&car, physics), shipped.find(TEST_TRACK)?.spec, car),
    };
    let (way, drive) = if track.open { ("along", "on the stage") } else { ("round", "in two laps") };
    let pairing = one_line(&format!("{} {way} {}", car.name, track.name));
    let TestDrive { lap_s, resets, contacts } = test_drive(track, car, physics).map_err(refuse)?;
    if resets + contacts > 0 {
        report.warnings.push(format!("{drive}, the robot had {contacts} contacts and {resets} resets"));
    }
    report.text += &format!("\n  a robot drives {pairing} in {lap_s:.3} s");
    report.json["lap_s"] = json!(rounded(lap_s, 3));
    Ok(report)
}

fn measure_track(spec: &TrackSpec, track: &Track) -> Report {
    let mut warnings: Vec<String> = track.warnings.iter().map(Fault::to_string).collect();
    warnings.extend(Track::build(spec, true).err().map(|fault| format!("it can't be driven in reverse: {fault}")));
    let corners = track.corners.len();
    let bridges = track.bridges.len();
    let grid = track.grid_capacity();
    let pit_boxes = track.pit_lane.map_or(0, |lane| lane.box_count());
    let kind = if track.is_open { "stage" } else { "track" };
    Report {
        text: format!(
            "a {kind} of {:.0} m\n  corners {corners}, bridges {bridges}, pit boxes {pit_boxes}, grid slots {grid}",
            track.length_m
        ),
        json: json!({
            "kind": TrackSpec::KIND, "title": spec.name, "length_m": rounded(track.length_m, 2),
            "open": spec.open, "corners": corners, "bridges": bridges, "pit_boxes": pit_boxes, "grid_slots": grid,
        }),
        warnings,
    }
}

fn measure_car(spec: &CarSpec, physics: PhysicsLevel) -> Report {
    let envelope = Envelope::measure(&CarModel::new(spec, &Setup::default(), physics));
    let top_mps = envelope.top_speed_mps;
    let power_kw = spec.engine.peak_power_kw();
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
    let rolling = envelope.at(ROLLING_MPS);
    // With no front brakes, as on a kart, only the rear tyres' grip is there to be used.
    let braked_share = if spec.brakes.front_share > 0.0 { 1.0 } else { 1.0 - spec.front_weight_share };
    let weak_brakes = rolling.brake_mps2 < WEAK_BRAKES_SHARE * braked_share * rolling.lateral_mps2;
    let short_curve =
        spec.engine.torque_rpm_nm.last().is_some_and(|last| last.0 < SHORT_CURVE_SHARE * spec.engine.redline_rpm);
    let soft_rear = spec.tyres.rear_peak_slip_deg.is_some_and(|rear_deg| rear_deg > spec.tyres.peak_slip_deg);
    [
        (weak_brakes, "brakes.torque_nm: the brakes can't use much of the tyres' grip"),
        (short_curve, "engine.torque_rpm_nm: the curve ends well below the red line, and stays level from there"),
        (spec.tyres.rear_grip_share < 1.0, "tyres.rear_grip_share: below 1, the car spins at the limit"),
        (soft_rear, "tyres.rear_peak_slip_deg: above the front's, the car is unstable at speed"),
    ]
    .into_iter()
    .filter(|(applies, _)| *applies)
    .map(|(_, warning)| warning.to_owned())
    .collect()
}
