//! A car's suspension and inertias as its file gives them. [`Chassis`](super::Chassis) derives what is left out.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename = "Suspension")]
pub struct SuspensionSpec {
    /// It rides on its tyres alone, as a kart does.
    pub rigid: Option<bool>,
    pub front: AxleSpec,
    pub rear: AxleSpec,
}

/// Each value is for one wheel, and is measured at the wheel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename = "Axle")]
pub struct AxleSpec {
    pub spring_n_per_m: Option<f64>,
    pub bump_ns_per_m: Option<f64>,
    pub rebound_ns_per_m: Option<f64>,
    /// The anti-roll bar's force, for each metre that a wheel stands above its neighbour.
    pub bar_n_per_m: Option<f64>,
    /// From rest up to the bump stop.
    pub travel_m: Option<f64>,
    /// Of the floor above the road, at rest.
    pub ride_height_m: Option<f64>,
    /// Negative leans the top of the wheel inwards.
    pub camber_deg: Option<f64>,
    pub unsprung_kg: Option<f64>,
    pub tyre_n_per_m: Option<f64>,
}

/// About the centre of mass, without fuel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename = "Inertia")]
pub struct InertiaSpec {
    pub roll_kg_m2: Option<f64>,
    pub pitch_kg_m2: Option<f64>,
    pub yaw_kg_m2: Option<f64>,
}
