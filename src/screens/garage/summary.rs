//! What a set-up comes to, in the figures that an engineer would ask for.

use std::f64::consts::TAU;

use super::rows::at_the_front;
use crate::language::text;
use crate::sim::car::{Axle, Axles, CarSpec, Chassis, Setup};
use crate::ui::car_figures::Figure;

/// Each bar is full at about the most that a car has.
const FULL_RIDE_HZ: f64 = 5.0;
const FULL_MASS_HEIGHT_M: f64 = 1.0;

pub(super) fn figures(car: &CarSpec, setup: &Setup) -> Vec<Figure> {
    let chassis = Chassis::of(car, setup);
    let Axles { front, rear } = chassis.axles;
    let height = text!("in-millimetres", amount = format!("{:.0}", chassis.mass_height_m * 1000.0));
    let mut figures = vec![
        (text!("garage-weight-balance"), at_the_front(car.front_weight_share).into(), car.front_weight_share),
        (text!("garage-mass-height"), height.into(), chassis.mass_height_m / FULL_MASS_HEIGHT_M),
    ];
    if !chassis.rigid {
        let roll_share = roll_n_per_m(front) / (roll_n_per_m(front) + roll_n_per_m(rear));
        figures.push((text!("garage-roll-balance"), at_the_front(roll_share).into(), roll_share));
        let ends = [
            (text!("garage-front-ride"), front, car.front_weight_share),
            (text!("garage-rear-ride"), rear, 1.0 - car.front_weight_share),
        ];
        figures.extend(ends.map(|(label, axle, share)| {
            let hz = (axle.spring_n_per_m / (car.mass_kg * share / 2.0)).sqrt() / TAU;
            (label, text!("in-hertz", amount = format!("{hz:.2}")).into(), hz / FULL_RIDE_HZ)
        }));
    }
    figures
}

fn roll_n_per_m(axle: Axle) -> f64 {
    axle.spring_n_per_m + 2.0 * axle.bar_n_per_m
}
