//! What the car editor calls each field of a car's file, and how far one step moves it.

use crate::language::{Text, text};
use crate::sim::car::BodyStyle;

/// `None` for a field that only the file can set. An axle's go by their last part.
pub(super) fn label_and_step(field: &str) -> Option<(fn() -> Text, f64)> {
    let last = field.strip_prefix("suspension.").and_then(|rest| rest.split('.').nth(1));
    Some(match last.unwrap_or(field) {
        "mass_kg" => (|| text!("car-field-mass-kg"), 10.0),
        "front_weight_share" => (|| text!("car-field-front-weight-share"), 0.01),
        "mass_height_m" => (|| text!("car-field-mass-height-m"), 0.01),
        "wheelbase_m" => (|| text!("car-field-wheelbase-m"), 0.02),
        "axle_width_m" => (|| text!("car-field-axle-width-m"), 0.02),
        "steering_lock_deg" => (|| text!("car-field-steering-lock-deg"), 1.0),
        "roll_deg_per_g" => (|| text!("car-field-roll-deg-per-g"), 0.1),
        "tank_l" => (|| text!("car-field-tank-l"), 1.0),
        "engine.idle_rpm" => (|| text!("car-field-engine-idle-rpm"), 50.0),
        "engine.redline_rpm" => (|| text!("car-field-engine-redline-rpm"), 100.0),
        "gearbox.final_drive" => (|| text!("car-field-gearbox-final-drive"), 0.05),
        "gearbox.shift_s" => (|| text!("car-field-gearbox-shift-s"), 0.01),
        "gearbox.differential_lock" => (|| text!("car-field-gearbox-differential-lock"), 0.05),
        "tyres.radius_m" => (|| text!("car-field-tyres-radius-m"), 0.01),
        "tyres.width_m" => (|| text!("car-field-tyres-width-m"), 0.01),
        "tyres.grip" => (|| text!("car-field-tyres-grip"), 0.02),
        "tyres.rear_grip_share" => (|| text!("car-field-tyres-rear-grip-share"), 0.01),
        "tyres.loose_grip_share" => (|| text!("car-field-tyres-loose-grip-share"), 0.02),
        "tyres.peak_slip_deg" => (|| text!("car-field-tyres-peak-slip-deg"), 0.5),
        "brakes.torque_nm" => (|| text!("car-field-brakes-torque-nm"), 100.0),
        "brakes.front_share" => (|| text!("car-field-brakes-front-share"), 0.01),
        "aero.drag_area_m2" => (|| text!("car-field-aero-drag-area-m2"), 0.02),
        "aero.downforce_area_m2" => (|| text!("car-field-aero-downforce-area-m2"), 0.05),
        "aero.front_share" => (|| text!("car-field-aero-front-share"), 0.01),
        "body.length_m" => (|| text!("car-field-body-length-m"), 0.05),
        "body.width_m" => (|| text!("car-field-body-width-m"), 0.02),
        "body.height_m" => (|| text!("car-field-body-height-m"), 0.02),
        "battery_kwh" => (|| text!("car-field-battery-kwh"), 1.0),
        "spring_n_per_m" => (|| text!("car-field-spring-n-per-m"), 1000.0),
        "bump_ns_per_m" => (|| text!("car-field-bump-ns-per-m"), 100.0),
        "rebound_ns_per_m" => (|| text!("car-field-rebound-ns-per-m"), 100.0),
        "bar_n_per_m" => (|| text!("car-field-bar-n-per-m"), 1000.0),
        "travel_m" => (|| text!("car-field-travel-m"), 0.01),
        "ride_height_m" => (|| text!("car-field-ride-height-m"), 0.01),
        "camber_deg" => (|| text!("car-field-camber-deg"), 0.1),
        _ => return None,
    })
}

pub(super) fn style_name(style: &BodyStyle) -> Text {
    match style {
        BodyStyle::Coupe => text!("style-coupe"),
        BodyStyle::Hatchback => text!("style-hatchback"),
        BodyStyle::OpenWheel => text!("style-openwheel"),
        BodyStyle::Rally => text!("style-rally"),
        BodyStyle::Stock => text!("style-stock"),
        BodyStyle::Classic => text!("style-classic"),
        BodyStyle::Fastback => text!("style-fastback"),
        BodyStyle::Kart => text!("style-kart"),
        BodyStyle::Truck => text!("style-truck"),
    }
}
