//! Whatever passes validation can be simulated. Values are drawn from the whole of each range, often from its ends.
//! `TWINCAM_CASES` sets how many are tried.

use std::f64::consts::TAU;
use std::ops::RangeInclusive;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use twincam::internals::content::{Content, Racing};
use twincam::internals::sim::car::{CarSpec, Drive};
use twincam::internals::sim::physics::PhysicsLevel;
use twincam::internals::sim::race::{Forecast, PreparedRace, Race, RaceSetup};
use twincam::internals::sim::track::validate::{BANK_DEG, HALF_WIDTH_M, RUNOFF_M, STAGE_WIDTH_M, WIDTH_M};
use twincam::internals::sim::track::{PointSpec, Surface, Track, TrackSpec};

use super::rig::{setup, unsoundness};

pub fn seeds(usual: u64) -> std::ops::Range<u64> {
    0..std::env::var("TWINCAM_CASES").map_or(usual, |cases| cases.parse().unwrap())
}

struct Dice(Pcg64Mcg);

impl Dice {
    fn within(&mut self, range: RangeInclusive<f64>) -> f64 {
        let anywhere = self.0.random_range(range.clone());
        *[*range.start(), *range.end(), anywhere, anywhere].choose(&mut self.0).unwrap()
    }

    fn sometimes(&mut self, range: RangeInclusive<f64>) -> Option<f64> {
        self.0.random_bool(0.2).then(|| self.within(range))
    }

    fn valid<T: Content>(&mut self, draw: fn(&mut Self) -> T) -> T {
        std::iter::repeat_with(|| draw(self)).find(|spec| spec.check().is_ok()).unwrap()
    }

    /// A jagged loop, or a scribble that crosses itself.
    fn track(&mut self) -> TrackSpec {
        let count = self.0.random_range(3..14);
        let size_m = self.within(50.0..=500.0);
        let scribble = self.0.random_bool(0.4);
        let hilly = self.0.random_bool(0.4);
        let origin_m = self.within(0.0..=1e7);
        let mut point = |index: u32| {
            let share = if scribble { self.0.random() } else { f64::from(index) / f64::from(count) };
            let at = glam::DVec2::from_angle(TAU * share) * size_m * self.0.random_range(0.15..1.0) + origin_m;
            PointSpec {
                radius_m: self.sometimes(4.0..=40.0),
                width_m: self.sometimes(WIDTH_M),
                left_m: self.sometimes(HALF_WIDTH_M),
                height_m: hilly.then(|| self.within(0.0..=size_m / 5.0)),
                bank_deg: self.sometimes(BANK_DEG),
                surface: self.0.random_bool(0.2).then(|| *Surface::ALL.choose(&mut self.0).unwrap()),
                runoff_right_m: self.sometimes(RUNOFF_M),
                ..PointSpec::at(at.x, at.y)
            }
        };
        let points = (0..count).map(&mut point).collect();
        let width_m = self.within(5.0..=25.0);
        let runoff_m = self.within(RUNOFF_M);
        let start_m = self.within(-5e4..=5e4);
        TrackSpec { width_m, runoff_m, start_m, points, ..TrackSpec::default() }
    }

    /// The same shapes, left open, in any width that a stage may have.
    fn stage(&mut self) -> TrackSpec {
        let barriers = Some(self.0.random());
        let width_m = self.within(*STAGE_WIDTH_M.start()..=15.0);
        TrackSpec { open: true, barriers, width_m, start_m: self.within(0.0..=100.0), ..self.track() }
    }

    fn car(&mut self) -> CarSpec {
        let mut car = CarSpec {
            drive: *[Drive::Front, Drive::Rear, Drive::All].choose(&mut self.0).unwrap(),
            ..CarSpec::default()
        };
        car.numbers_mut().for_each(|(_, value, range)| *value = self.within(range));
        car.engine.torque_rpm_nm = [0.0, 3000.0, 9000.0].map(|rpm| (rpm, self.within(0.0..=5000.0))).into();
        car.gearbox.ratios = (0..self.0.random_range(1..=10)).map(|_| self.within(0.3..=8.0)).collect();
        car.gearbox.ratios.sort_by(|a, b| b.total_cmp(a));
        car.gearbox.ratios.dedup();
        car
    }
}

#[test]
fn valid_tracks_keep_their_stretches_apart() {
    let faults = seeds(150).filter_map(|seed| {
        let spec = Dice(Pcg64Mcg::seed_from_u64(seed)).valid(Dice::track);
        let track = Track::build(&spec, seed % 2 == 1).map_err(|fault| fault.to_string());
        let fault = track.map_or_else(Some, |track| unsoundness(&track))?;
        Some(format!("seed {seed}: {fault}\n{}", spec.to_ron()))
    });
    let faults: Vec<String> = faults.collect();
    assert!(faults.is_empty(), "{}", faults.concat());
}

#[test]
fn valid_tracks_and_cars_never_panic_hang_or_give_nan() {
    race_on_any(Dice::track, seeds(40));
}

#[test]
fn valid_stages_and_cars_never_panic_hang_or_give_nan() {
    race_on_any(Dice::stage, seeds(20));
}

fn race_on_any(track: fn(&mut Dice) -> TrackSpec, seeds: std::ops::Range<u64>) {
    for seed in seeds {
        let mut dice = Dice(Pcg64Mcg::seed_from_u64(seed));
        let mut setup = RaceSetup { reverse: seed % 3 == 0, ..setup(dice.valid(track), dice.valid(Dice::car), 3, 2) };
        setup.rules.start_interval_s = (seed % 4 < 2).then_some(5.0);
        setup.rules.physics = if seed % 2 == 0 { PhysicsLevel::Standard } else { PhysicsLevel::Detailed };
        setup.rules.weather = if seed % 5 == 0 { Forecast::Rain } else { Forecast::Dry };
        let mut race = Race::new(PreparedRace::prepare(setup).unwrap());
        let mut events = Vec::new();
        for _ in 0..8 {
            (0..2500).for_each(|_| race.step(&mut events));
            // The debug form shows every number in the situation, whichever fields it has.
            let everything = format!("{:?}", race.situation());
            assert!(!everything.contains("NaN") && !everything.contains(" inf"), "seed {seed}: {everything}");
        }
    }
}
