//! A car's measured figures, each with a bar.

use macroquad::math::Rect;

use super::canvas::Canvas;
use super::format;
use super::layout::Layout;
use super::style::{self, SMALL, STRONG};
use crate::base::math::GRAVITY_MPS2;
use crate::game::Library;
use crate::language::{Text, text};
use crate::sim::car::{CarSpec, Drive};
use crate::sim::physics::PhysicsLevel;
use crate::store::Units;

/// Grip and braking are quoted at this speed.
const QUOTED_MPS: f64 = 40.0;

/// A label, its value, and how full its bar is.
pub type Figure = (Text, String, f64);

pub fn drive_name(drive: Drive) -> Text {
    match drive {
        Drive::Front => text!("drive-front"),
        Drive::Rear => text!("drive-rear"),
        Drive::All => text!("drive-all"),
    }
}

/// Found by driving the physics, so they are true of any mod. Each bar is full at about the best that a car can do.
pub fn figures(car: &CarSpec, level: PhysicsLevel, library: &Library, units: Units) -> Vec<Figure> {
    let Some(envelope) = library.envelope(car, level) else { return Vec::new() };
    let row = envelope.rows.iter().rfind(|row| row.speed_mps <= QUOTED_MPS).copied().unwrap_or_default();
    let [grip_g, braking_g] = [row.lateral_mps2, row.brake_mps2].map(|mps2| mps2 / GRAVITY_MPS2);
    let in_g = |g: f64| text!("in-g", amount = format!("{g:.2}")).into();
    let (top_speed, unit) = units.speed(envelope.top_speed_mps);
    let in_seconds = |seconds: f64| text!("in-seconds", amount = format!("{seconds:.1}")).into();
    let sprint = envelope.zero_to_100_s.map_or(format::NONE.into(), in_seconds);
    let sprint_label = if units == Units::Metric { text!("car-sprint-metric") } else { text!("car-sprint-imperial") };
    let weight = text!("in-kilograms", amount = format!("{:.0}", car.mass_kg));
    vec![
        (text!("car-top-speed"), format!("{top_speed:.0} {unit}"), envelope.top_speed_mps / 100.0),
        (sprint_label, sprint, envelope.zero_to_100_s.map_or(0.0, |seconds| 2.4 / seconds)),
        (text!("car-cornering"), in_g(grip_g), grip_g / 2.8),
        (text!("car-braking"), in_g(braking_g), braking_g / 3.0),
        (text!("car-power"), power(car).into(), car.engine.peak_power_kw() / 600.0),
        (text!("car-weight"), weight.into(), car.mass_kg / 1800.0),
    ]
}

pub fn power(car: &CarSpec) -> Text {
    text!("in-kilowatts", amount = format!("{:.0}", car.engine.peak_power_kw()))
}

pub fn draw_figure(ui: &mut Canvas, mut rect: Rect, (label, value, share): Figure) {
    let line = rect.cut_top(23.0);
    ui.text(line, &label, SMALL);
    ui.text(line, &value, STRONG.size(16.0).right());
    ui.meter(rect.cut_top(5.0), share as f32, style::ORANGE);
}
