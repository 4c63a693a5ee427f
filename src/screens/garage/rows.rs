//! One row for each thing that can be set. Those that would do nothing to this car are left out.

use std::ops::RangeInclusive;

use macroquad::math::Rect;

use crate::hud::compound_name;
use crate::hud::setup_steps::{DIAL_STEP, PRESSURE_STEP_KPA, SHARE_STEP, TYRES};
use crate::language::{Text, text};
use crate::sim::car::{Axle, Axles, CarSpec, Chassis, Compound, Setup};
use crate::sim::physics::PhysicsLevel;
use crate::ui::style::ROW;
use crate::ui::{Layout, Ui, format};

const FUEL_SHARES: [Option<f64>; 8] =
    [None, Some(0.1), Some(0.2), Some(0.3), Some(0.4), Some(0.5), Some(0.75), Some(1.0)];

pub(super) struct Rows<'a> {
    pub ui: &'a mut Ui,
    pub column: &'a mut Rect,
    pub car: &'a CarSpec,
    pub setup: &'a mut Setup,
}

pub(super) fn has_suspension(car: &CarSpec) -> bool {
    !Chassis::of(car, &Setup::default()).rigid
}

impl Rows<'_> {
    pub fn wheels(&mut self, level: PhysicsLevel) {
        let label = text!("garage-tyres");
        let name = |tyres: &Option<Compound>| tyres.map_or_else(|| text!("garage-automatic"), compound_name);
        self.ui.choice(self.column.cut_top(ROW), &label, &mut self.setup.tyres, &TYRES, name);
        if level == PhysicsLevel::Detailed {
            let label = text!("garage-pressure");
            let shown = change(self.setup.tyre_pressure_kpa, |kpa| text!("in-kilopascals", amount = kpa).into());
            self.setup.tyre_pressure_kpa =
                self.step(&label, &shown, self.setup.tyre_pressure_kpa, PRESSURE_STEP_KPA, Setup::TYRE_PRESSURE_KPA);
        }
        if !self.car.engine.is_electric() {
            let label = text!("garage-fuel");
            let name = |share: &Option<f64>| match share {
                Some(share) => text!("in-litres", amount = format!("{:.0}", share * self.car.capacity_l())),
                None => text!("garage-automatic"),
            };
            self.ui.amount(self.column.cut_top(ROW), &label, &mut self.setup.fuel_share, &FUEL_SHARES, name);
        }
        let own_share = self.car.brakes.front_share;
        if own_share > 0.0 && own_share < 1.0 {
            let label = text!("garage-brake-bias");
            let shown = at_the_front(own_share + self.setup.brake_bias);
            self.setup.brake_bias = self.step(&label, &shown, self.setup.brake_bias, SHARE_STEP, Setup::BRAKE_BIAS);
        }
    }

    pub fn wings_and_gears(&mut self) {
        if self.car.aero.downforce_area_m2 > 0.0 {
            let label = text!("garage-wing");
            self.setup.wing = self.dial(&label, self.setup.wing);
            let label = text!("garage-wing-balance");
            let shown = at_the_front(self.car.aero.front_share + self.setup.wing_balance);
            self.setup.wing_balance =
                self.step(&label, &shown, self.setup.wing_balance, SHARE_STEP, Setup::WING_BALANCE);
        }
        let label = text!("garage-gearing");
        self.setup.gearing = self.dial(&label, self.setup.gearing);
        let label = text!("garage-differential");
        self.setup.differential = self.dial(&label, self.setup.differential);
    }

    pub fn suspension(&mut self) {
        let axles = Chassis::of(self.car, self.setup).axles;
        let rate =
            |n_per_m: f64| text!("in-newtons-per-millimetre", amount = format!("{:.1}", n_per_m / 1000.0)).to_string();
        let labels = [text!("garage-front-springs"), text!("garage-rear-springs")];
        self.setup.springs = self.each_axle(labels, axles.map(|axle| rate(axle.spring_n_per_m)), self.setup.springs);

        let labels = [text!("garage-front-dampers"), text!("garage-rear-dampers")];
        let damping = |axle: Axle| {
            text!(
                "in-newton-seconds-per-metre",
                amount = format!("{:.0}", axle.bump_ns_per_m.midpoint(axle.rebound_ns_per_m))
            )
            .to_string()
        };
        self.setup.dampers = self.each_axle(labels, axles.map(damping), self.setup.dampers);

        let labels = [text!("garage-front-bar"), text!("garage-rear-bar")];
        self.setup.bars = self.each_axle(labels, axles.map(|axle| rate(axle.bar_n_per_m)), self.setup.bars);

        let labels = [text!("garage-front-height"), text!("garage-rear-height")];
        let height =
            |axle: Axle| text!("in-millimetres", amount = format!("{:.0}", axle.ride_height_m * 1000.0)).to_string();
        self.setup.ride_height = self.each_axle(labels, axles.map(height), self.setup.ride_height);
    }

    fn each_axle(&mut self, [front, rear]: [Text; 2], shown: Axles<String>, values: Axles<f64>) -> Axles<f64> {
        Axles {
            front: self.step(&front, &shown.front, values.front, DIAL_STEP, Setup::DIAL),
            rear: self.step(&rear, &shown.rear, values.rear, DIAL_STEP, Setup::DIAL),
        }
    }

    /// For a value with no unit of its own, which is shown as clicks from the car's setting.
    fn dial(&mut self, label: &Text, value: f64) -> f64 {
        self.step(label, &change(value / DIAL_STEP, |clicks| clicks), value, DIAL_STEP, Setup::DIAL)
    }

    /// Returns the value as it now is.
    fn step(&mut self, label: &Text, shown: &str, value: f64, size: f64, range: RangeInclusive<f64>) -> f64 {
        match self.ui.stepper(self.column.cut_top(ROW), label, shown) {
            0 => value,
            // Dividing by the inverse gives 0.6 where multiplying by the size gives 0.6000000000000001.
            step => (((value / size).round() + f64::from(step)) / size.recip()).clamp(*range.start(), *range.end()),
        }
    }
}

fn change(amount: f64, with_unit: impl Fn(String) -> String) -> String {
    if amount.round() == 0.0 { text!("garage-own").into() } else { with_unit(format::delta(amount, 0)) }
}

pub(super) fn at_the_front(share: f64) -> Text {
    text!("garage-front-share", percent = format!("{:.0}", 100.0 * share.clamp(0.0, 1.0)))
}
