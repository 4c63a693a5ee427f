//! A TORCS car, laid over its category's defaults.

use std::f64::consts::PI;
use std::ops::RangeInclusive;
use std::path::Path;

use super::car_params::CarParams;
use super::chassis;
use super::params::Params;
use crate::base::math::rounded;
use crate::base::{FileError, Source};
use crate::content::Spec;
use crate::content::import::Imported;
use crate::language::{Text, text};
use crate::sim::car::{AeroSpec, BodySpec, BodyStyle, BrakeSpec, CarSpec, Drive, EngineSpec, GearboxSpec, TyreSpec};

const RPM_PER_RAD_S: f64 = 30.0 / PI;
/// Turns a force per speed squared into a coefficient times an area.
const HALF_AIR_DENSITY_KG_M3: f64 = 0.6125;
const AXLES: [&str; 2] = ["Front", "Rear"];

pub(super) fn import(source: &Source, params: &Params, folder: &Path) -> Result<Imported, FileError> {
    let mut notes = vec![text!("torcs-car-left-out")];
    let category_name = params.string("Car/category").unwrap_or("");
    let category = read_category(folder, category_name).unwrap_or_else(|| {
        notes.push(text!("torcs-category-unread", category = category_name));
        Params::default()
    });
    let car = CarParams([params, &category]);
    let (drive, differential, driven_axle) = match car.string("Drivetrain/type") {
        "FWD" => (Drive::Front, "Front", "Front"),
        "4WD" => (Drive::All, "Central", "Rear"),
        _ => (Drive::Rear, "Rear", "Rear"),
    };
    let wheel_m =
        |side: &str| AXLES.iter().map(|axle| car.number(&format!("{axle} {side} Wheel/ypos"), 0.0)).sum::<f64>() / 2.0;
    let mass_kg = car.number("Car/mass", 1500.0);
    let mut spec = CarSpec {
        name: params.name.clone(),
        mass_kg,
        front_weight_share: car.number("Car/front-rear weight repartition", 0.5),
        mass_height_m: car.number("Car/GC height", 0.5),
        wheelbase_m: car.number("Front Axle/xpos", 0.0) - car.number("Rear Axle/xpos", 0.0),
        axle_width_m: wheel_m("Left") - wheel_m("Right"),
        steering_lock_deg: car.number("Steer/steer lock", 0.43).to_degrees(),
        drive,
        tank_l: car.number("Car/fuel tank", 80.0),
        engine: engine(&car),
        gearbox: gearbox(&car, differential),
        tyres: tyres(&car, driven_axle),
        brakes: brakes(&car),
        aero: aero(&car),
        suspension: chassis::suspension(&car),
        inertia: chassis::inertia(&car, mass_kg),
        body: body(&car, category_name, drive),
        ..CarSpec::default()
    };
    for (field, value, range) in spec.numbers_mut() {
        notes.extend(bring_within(field, value, range));
    }
    for (field, value, range) in spec.optional_numbers_mut() {
        notes.extend(value.as_mut().and_then(|value| bring_within(&field, value, range)));
    }
    spec.validate().map_err(|fault| source.error(text!("torcs-car-unraceable", cause = Text::from(fault))))?;
    Ok(Imported { spec: Spec::Car(spec), notes })
}

/// Rounds a value and brings it within its range. Gives a note if it lay outside.
fn bring_within(field: &str, value: &mut f64, range: RangeInclusive<f64>) -> Option<Text> {
    let given = rounded(*value, 3);
    *value = given.max(*range.start()).min(*range.end());
    (*value != given).then(|| text!("torcs-value-changed", field = field, given = format!("{given:?}"), value = *value))
}

fn read_category(folder: &Path, name: &str) -> Option<Params> {
    // The name comes from the file, and must not lead out of the folder of categories.
    let is_plain = name.chars().all(|letter| letter.is_alphanumeric() || "-_ ".contains(letter));
    let path = is_plain.then(|| folder.join(format!("../../categories/{name}.xml")))?;
    Params::parse(&Source::read(&path).ok()?).ok()
}

fn engine(car: &CarParams) -> EngineSpec {
    let rpm = |rad_s: f64| (rad_s * RPM_PER_RAD_S).round();
    let idle_rpm = rpm(car.number("Engine/tickover", 150.0));
    let redline_rpm = rpm(car.number("Engine/revs limiter", 800.0));
    let value = |index: usize, key: &str| car.get(&format!("Engine/data points/{index}/{key}"));
    let mut torque_rpm_nm: Vec<(f64, f64)> = Vec::new();
    for point in (1..200).map_while(|index| Some((rpm(value(index, "rpm")?), rounded(value(index, "Tq")?, 1)))) {
        // Outside these revs, files hold filler.
        if (idle_rpm..=redline_rpm).contains(&point.0) && torque_rpm_nm.last().is_none_or(|last| last.0 < point.0) {
            torque_rpm_nm.push(point);
        }
    }
    let cylinders = car.number("Engine/cylinders", f64::from(EngineSpec::default().cylinders)).clamp(1.0, 16.0) as u8;
    EngineSpec { cylinders, idle_rpm, redline_rpm, torque_rpm_nm, sounds: Vec::new() }
}

fn gearbox(car: &CarParams, differential: &str) -> GearboxSpec {
    let ratios = (1..=8).filter_map(|gear| car.get(&format!("Gearbox/gears/{gear}/ratio")));
    GearboxSpec {
        ratios: ratios.filter(|ratio| *ratio != 0.0).map(|ratio| rounded(ratio, 3)).collect(),
        final_drive: car.number(&format!("{differential} Differential/ratio"), 1.0),
        shift_s: car.number("Gearbox/shift time", 0.2),
        differential_lock: match car.string(&format!("{differential} Differential/type")) {
            "SPOOL" => 1.0,
            "LIMITED SLIP" | "VISCOUS COUPLER" => GearboxSpec::default().differential_lock,
            _ => 0.0,
        },
    }
}

fn tyres(car: &CarParams, driven_axle: &str) -> TyreSpec {
    let width_m = car.pair(driven_axle, "Wheel/tire width", 0.145);
    let wall_m = width_m * car.pair(driven_axle, "Wheel/tire height-width ratio", 0.75);
    let [front, rear] = AXLES.map(|axle| car.pair(axle, "Wheel/mu", 1.0));
    let usual = TyreSpec::default();
    TyreSpec {
        radius_m: car.pair(driven_axle, "Wheel/rim diameter", 0.33) / 2.0 + wall_m,
        width_m,
        grip: front,
        // TORCS' tyres lose far more grip under load than ours, which gives its cars their understeer.
        rear_grip_share: usual.rear_grip_share * rear / front,
        ..usual
    }
}

fn brakes(car: &CarParams) -> BrakeSpec {
    let front_share = car.number("Brake System/front-rear brake repartition", 0.5);
    let axle_nm = |axle: &str, share: f64| {
        let clamp_n = car.number("Brake System/max pressure", 1e6) * share * car.pair(axle, "Brake/piston area", 0.002);
        // Two discs, each at half its diameter.
        clamp_n * car.pair(axle, "Brake/mu", 0.3) * car.pair(axle, "Brake/disk diameter", 0.2)
    };
    let front_nm = axle_nm("Front", front_share);
    let rear_nm = axle_nm("Rear", 1.0 - front_share);
    BrakeSpec { torque_nm: (front_nm + rear_nm).round(), front_share: front_nm / (front_nm + rear_nm) }
}

/// The formulas are those of TORCS' `simuv2`.
fn aero(car: &CarParams) -> AeroSpec {
    let wing_drag = |axle: &str| {
        1.23 * car.number(&format!("{axle} Wing/area"), 0.0) * libm::sin(car.number(&format!("{axle} Wing/angle"), 0.0))
    };
    let ride_heights_m: f64 = AXLES.iter().map(|axle| 2.0 * car.pair(axle, "Wheel/ride height", 0.2)).sum();
    let ground_effect = 2.0 * libm::exp(-3.0 * (1.5 * ride_heights_m).powi(4));
    let [front, rear] = AXLES.map(|axle| {
        car.number(&format!("Aerodynamics/{} Clift", axle.to_lowercase()), 0.0) * ground_effect + 4.0 * wing_drag(axle)
    });
    let body_drag = 0.645 * car.number("Aerodynamics/Cx", 0.4) * car.number("Aerodynamics/front area", 2.5);
    AeroSpec {
        drag_area_m2: (body_drag + wing_drag("Front") + wing_drag("Rear")) / HALF_AIR_DENSITY_KG_M3,
        downforce_area_m2: (front + rear) / HALF_AIR_DENSITY_KG_M3,
        front_share: if front + rear > 0.01 { front / (front + rear) } else { AeroSpec::default().front_share },
    }
}

fn body(car: &CarParams, category: &str, drive: Drive) -> BodySpec {
    BodySpec {
        style: style_of(category).unwrap_or(if drive == Drive::Front {
            BodyStyle::Hatchback
        } else {
            BodyStyle::Coupe
        }),
        length_m: rounded(car.number("Car/body length", 4.7), 3),
        width_m: rounded(car.number("Car/overall width", car.number("Car/body width", 1.9)), 3),
        height_m: rounded(car.number("Car/body height", 1.2), 3),
        ..BodySpec::default()
    }
}

/// By how the names of TORCS' and Speed Dreams' categories begin.
fn style_of(category: &str) -> Option<BodyStyle> {
    let styles: [(&[&str], BodyStyle); 7] = [
        (&["ow", "f1", "formula", "mp", "36gp", "67gp", "indy"], BodyStyle::OpenWheel),
        (&["stock", "nascar"], BodyStyle::Stock),
        (&["offroad", "rally", "rs", "track-4wd"], BodyStyle::Rally),
        (&["historic", "classic"], BodyStyle::Classic),
        (&["supercar", "srw", "lp", "lmp"], BodyStyle::Fastback),
        (&["kart"], BodyStyle::Kart),
        (&["truck", "baja"], BodyStyle::Truck),
    ];
    let category = category.to_lowercase();
    let fits = |starts: &[&str]| starts.iter().any(|start| category.starts_with(start));
    styles.into_iter().find(|(starts, _)| fits(starts)).map(|(_, style)| style)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_category_gives_the_body_that_its_cars_have() {
        for category in ["OW1", "MP1", "MPA11", "36GP", "67GP", "F1"] {
            assert_eq!(style_of(category), Some(BodyStyle::OpenWheel), "{category}");
        }
        let others = ["RS", "Offroad-4WD-GrA", "Supercars", "LS-GT1", "trb1"].map(style_of);
        assert_eq!(others, [Some(BodyStyle::Rally), Some(BodyStyle::Rally), Some(BodyStyle::Fastback), None, None]);
    }
}
