//! The lines of each closed body style. Places along a car run from 0 at the tail to 1 at the nose.

use crate::sim::car::BodyStyle;

pub struct Silhouette {
    /// The height of the boot, waist and bonnet, as shares of the car's.
    pub deck: &'static [(f32, f32)],
    /// The width, as shares of the car's.
    pub plan: &'static [(f32, f32)],
    /// The base of the rear window, the back and front of the roof, and the base of the windscreen.
    pub cabin: [f32; 4],
    /// As a share of the car's width.
    pub roof_width: f32,
    pub ground_clearance_m: f32,
    /// Between the tyre and its arch.
    pub arch_gap_m: f32,
}

const COUPE: Silhouette = Silhouette {
    deck: &[(0.0, 0.66), (0.04, 0.72), (0.3, 0.7), (0.7, 0.63), (0.88, 0.52), (0.96, 0.42), (1.0, 0.3)],
    plan: &[(0.0, 0.86), (0.1, 0.99), (0.3, 1.0), (0.45, 0.93), (0.7, 0.99), (0.88, 0.99), (0.96, 0.88), (1.0, 0.66)],
    cabin: [0.12, 0.39, 0.56, 0.745],
    roof_width: 0.54,
    ground_clearance_m: 0.1,
    arch_gap_m: 0.04,
};

const HATCHBACK: Silhouette = Silhouette {
    deck: &[(0.0, 0.56), (0.03, 0.63), (0.72, 0.6), (0.95, 0.52), (1.0, 0.43)],
    plan: &[(0.0, 0.88), (0.06, 0.98), (0.5, 0.97), (0.88, 0.99), (0.96, 0.93), (1.0, 0.78)],
    cabin: [0.025, 0.13, 0.56, 0.735],
    roof_width: 0.7,
    ground_clearance_m: 0.17,
    arch_gap_m: 0.05,
};

const RALLY: Silhouette = Silhouette {
    deck: &[(0.0, 0.62), (0.02, 0.66), (0.7, 0.64), (0.97, 0.58), (1.0, 0.52)],
    plan: &[(0.0, 0.88), (0.07, 1.0), (0.31, 1.0), (0.35, 0.89), (0.65, 0.89), (0.69, 1.0), (0.93, 1.0), (1.0, 0.86)],
    cabin: [0.15, 0.28, 0.56, 0.69],
    roof_width: 0.66,
    ground_clearance_m: 0.25,
    arch_gap_m: 0.1,
};

const STOCK: Silhouette = Silhouette {
    deck: &[(0.0, 0.68), (0.02, 0.71), (0.66, 0.68), (0.9, 0.62), (0.975, 0.54), (1.0, 0.4)],
    plan: &[(0.0, 0.9), (0.12, 0.99), (0.5, 1.0), (0.88, 1.0), (0.97, 0.93), (1.0, 0.78)],
    cabin: [0.15, 0.33, 0.53, 0.665],
    roof_width: 0.62,
    ground_clearance_m: 0.09,
    arch_gap_m: 0.035,
};

/// An open roadster, so its cabin is only the cockpit's opening.
const CLASSIC: Silhouette = Silhouette {
    deck: &[(0.0, 0.45), (0.05, 0.6), (0.2, 0.7), (0.55, 0.71), (0.85, 0.64), (0.95, 0.55), (1.0, 0.43)],
    plan: &[
        (0.0, 0.55),
        (0.04, 0.82),
        (0.14, 0.99),
        (0.3, 0.99),
        (0.48, 0.9),
        (0.72, 0.98),
        (0.88, 0.98),
        (0.96, 0.84),
        (1.0, 0.52),
    ],
    cabin: [0.27, 0.3, 0.47, 0.53],
    roof_width: 0.62,
    ground_clearance_m: 0.18,
    arch_gap_m: 0.035,
};

/// Where a fastback's one lamp runs across its nose.
pub const LIGHT_BAR: [f32; 2] = [0.965, 0.982];

/// A teardrop, with its cabin far forward over a nose that holds no engine.
const FASTBACK: Silhouette = Silhouette {
    deck: &[
        (0.0, 0.7),
        (0.05, 0.69),
        (0.3, 0.68),
        (0.78, 0.6),
        (0.9, 0.53),
        (LIGHT_BAR[0], 0.45),
        (LIGHT_BAR[1], 0.41),
        (1.0, 0.3),
    ],
    plan: &[(0.0, 0.78), (0.07, 0.93), (0.2, 1.0), (0.5, 0.95), (0.8, 1.0), (0.91, 0.96), (0.965, 0.84), (1.0, 0.6)],
    cabin: [0.06, 0.36, 0.61, 0.83],
    roof_width: 0.58,
    ground_clearance_m: 0.13,
    arch_gap_m: 0.03,
};

/// A style with no shell has the coupe's.
pub fn of(style: BodyStyle) -> &'static Silhouette {
    match style {
        BodyStyle::Coupe | BodyStyle::OpenWheel | BodyStyle::Kart | BodyStyle::Truck => &COUPE,
        BodyStyle::Fastback => &FASTBACK,
        BodyStyle::Hatchback => &HATCHBACK,
        BodyStyle::Rally => &RALLY,
        BodyStyle::Stock => &STOCK,
        BodyStyle::Classic => &CLASSIC,
    }
}
