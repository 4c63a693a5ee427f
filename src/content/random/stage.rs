//! Makes a stage from a seed.
//!
//! The road is a string of passages, each with a rhythm of its own. It keeps to a bearing that wanders slowly, so it
//! seldom comes back on itself, and is drawn again if it does.

use std::f64::consts::{FRAC_PI_2, PI};
use std::ops::Range;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::draw::{keeps_apart, name, pick};
use super::road::Road;
use crate::language::text;
use crate::sim::track::validate::STAGE_RUNOFF_M;
use crate::sim::track::{PitLaneSpec, Surface, Theme, Track, TrackSpec};

const LENGTH_M: Range<f64> = 3_000.0..5_500.0;
const END_STRAIGHT_M: f64 = 90.0;
/// The centre lines of two stretches stay this far apart, which leaves each its verge.
const STRETCH_GAP_M: f64 = 17.0;
/// The bearing moves by up to this after each passage, and a bend turns back to it once the road is this far off it.
const WANDER_RAD: f64 = 0.6;
const OFF_BEARING_RAD: f64 = 0.35;
const HAIRPIN_RADIUS_M: Range<f64> = 10.0..15.0;
/// The legs between hairpins lean this far towards the bearing, so that they fan out.
const LEG_LEAN_RAD: Range<f64> = 0.08..0.2;
const HAIRPIN_SLOPE: Range<f64> = 0.06..0.09;
/// A car lands and settles within this distance of a hump.
const LANDING_M: f64 = 60.0;

const NAME_ENDS: [&str; 8] = ["Pass", "Forest", "Gorge", "Trail", "Moor", "Climb", "Hollow", "Crossing"];

/// What a stage's country is like.
#[derive(Clone, Copy)]
struct Country {
    theme: Theme,
    surface: Surface,
    /// The steepest that the road usually is.
    slope: f64,
    /// They are dealt like cards, so each comes up before any comes again.
    passages: &'static [Passage],
}

#[derive(Clone, Copy)]
enum Passage {
    Sweeps,
    Twists,
    Hairpins,
    Junction,
    Trap,
    Crests,
}

const COUNTRIES: [Country; 6] = {
    use Passage::*;
    let mountain = &[Hairpins, Twists, Twists, Sweeps, Trap, Crests];
    let lanes = &[Junction, Twists, Sweeps, Sweeps, Trap, Crests];
    let forest = &[Crests, Crests, Sweeps, Sweeps, Twists, Trap, Junction];
    [
        Country { theme: Theme::Alpine, surface: Surface::Asphalt, slope: 0.07, passages: mountain },
        Country { theme: Theme::Coast, surface: Surface::Asphalt, slope: 0.04, passages: lanes },
        Country { theme: Theme::Countryside, surface: Surface::Dirt, slope: 0.04, passages: forest },
        Country { theme: Theme::Desert, surface: Surface::Dirt, slope: 0.06, passages: mountain },
        Country { theme: Theme::Alpine, surface: Surface::Snow, slope: 0.03, passages: forest },
        Country { theme: Theme::Alpine, surface: Surface::Snow, slope: 0.05, passages: mountain },
    ]
};

/// The same seed gives the same stage.
pub fn random_stage(seed: u64) -> TrackSpec {
    let mut random = Pcg64Mcg::seed_from_u64(seed);
    let country = pick(&COUNTRIES, &mut random);
    let least_width_m: u8 = if country.surface.is_loose() { 8 } else { 7 };
    let mut spec = TrackSpec {
        name: name(&NAME_ENDS, &mut random),
        description: text!("random-stage-description", seed = seed.to_string()).into(),
        open: true,
        theme: country.theme,
        scenery: 1.5,
        width_m: f64::from(least_width_m + random.random_range(0..=1)),
        surface: country.surface,
        runoff_m: STAGE_RUNOFF_M,
        runoff_surface: (country.surface == Surface::Snow).then_some(Surface::Snow),
        pit_lane: PitLaneSpec::Off,
        ..TrackSpec::default()
    };
    loop {
        let road = Surveyor::lay(country, &mut random);
        spec.points = road.points();
        spec.jumps = road.jumps;
        if Track::build(&spec, false).is_ok_and(|track| keeps_apart(&track, STRETCH_GAP_M)) {
            return spec;
        }
    }
}

struct Surveyor<'a> {
    road: Road,
    bearing_rad: f64,
    /// 1 for a stage that mostly climbs, and -1 for one that falls.
    climb: f64,
    country: Country,
    random: &'a mut Pcg64Mcg,
}

impl Surveyor<'_> {
    fn lay(country: Country, random: &mut Pcg64Mcg) -> Road {
        let length_m = random.random_range(LENGTH_M);
        let climb = pick(&[1.0, 1.0, -1.0], random);
        let mut surveyor = Surveyor { road: Road::new(), bearing_rad: 0.0, climb, country, random };
        surveyor.road.straight(END_STRAIGHT_M);
        let mut deck = Vec::new();
        while surveyor.road.length_m < length_m {
            match deck.pop() {
                Some(passage) => surveyor.passage(passage),
                None => {
                    deck = country.passages.to_vec();
                    deck.shuffle(surveyor.random);
                }
            }
        }
        surveyor.road.slope = 0.0;
        surveyor.road.straight(END_STRAIGHT_M);
        surveyor.road
    }

    fn passage(&mut self, passage: Passage) {
        self.road.slope = self.climb * self.country.slope * self.within(-0.5..1.0);
        match passage {
            Passage::Sweeps => self.bends(3..6, 0.35..1.1, 70.0..200.0, 10.0..90.0),
            Passage::Twists => self.bends(5..10, 0.6..1.7, 22.0..60.0, 4.0..35.0),
            Passage::Hairpins => self.hairpins(),
            Passage::Junction => {
                self.straight(80.0..180.0);
                self.bends(1..3, 1.45..1.7, 10.0..15.0, 70.0..160.0);
            }
            Passage::Trap => self.trap(),
            Passage::Crests => self.crests(),
        }
        self.bearing_rad += self.within(-WANDER_RAD..WANDER_RAD);
    }

    fn bends(&mut self, count: Range<u8>, turn_rad: Range<f64>, radius_m: Range<f64>, between_m: Range<f64>) {
        for _ in 0..self.random.random_range(count) {
            let turn_rad = self.side() * self.within(turn_rad.clone());
            let radius_m = self.within(radius_m.clone());
            self.road.bend(turn_rad, radius_m);
            self.straight(between_m.clone());
        }
    }

    /// The road turns across its bearing, and zigzags up or down the hillside.
    fn hairpins(&mut self) {
        let mut side = -self.side();
        self.turn_to_leg(side, 35.0);
        self.road.slope = self.climb * self.within(HAIRPIN_SLOPE);
        for _ in 0..self.random.random_range(3..6) {
            self.straight(70.0..150.0);
            side = -side;
            let radius_m = self.within(HAIRPIN_RADIUS_M);
            self.turn_to_leg(side, radius_m);
        }
        self.straight(50.0..90.0);
        self.road.bend(self.bearing_rad - self.road.heading_rad, 45.0);
        self.straight(20.0..50.0);
    }

    /// In two halves, since one point can't stand for a half turn.
    fn turn_to_leg(&mut self, side: f64, radius_m: f64) {
        let leg_rad = self.bearing_rad + side * (FRAC_PI_2 - self.within(LEG_LEAN_RAD));
        let half_rad = (leg_rad - self.road.heading_rad) / 2.0;
        let is_worth_turning = half_rad.abs() > PI / 36.0;
        if is_worth_turning {
            self.road.bend(half_rad, radius_m);
            self.road.bend(half_rad, radius_m);
        }
    }

    /// A corner that tightens, or the same one the other way round.
    fn trap(&mut self) {
        let side = self.side();
        let mut halves = [(0.6, self.within(80.0..130.0)), (1.2, self.within(24.0..40.0))];
        halves.shuffle(self.random);
        self.straight(40.0..120.0);
        halves.into_iter().for_each(|(turn_rad, radius_m)| self.road.bend(side * turn_rad, radius_m));
        self.straight(30.0..80.0);
    }

    /// There is room to land on both sides of each, since a stage may be driven either way.
    fn crests(&mut self) {
        for _ in 0..self.random.random_range(1..3) {
            let is_jump = self.country.surface.is_loose() && self.random.random_bool(0.6);
            let (height_m, ramp_m) = if is_jump { (1.0..1.4, 21.0..24.0) } else { (2.0..2.8, 50.0..58.0) };
            let (height_m, ramp_m) = (self.within(height_m), self.within(ramp_m));
            self.road.straight(LANDING_M);
            self.road.hump(height_m, ramp_m);
            self.road.straight(LANDING_M);
            self.bends(1..2, 0.3..0.7, 110.0..220.0, 0.0..20.0);
        }
    }

    /// 1 for left and -1 for right: towards the bearing, or either if it is nearly on it.
    fn side(&mut self) -> f64 {
        let off_rad = self.road.heading_rad - self.bearing_rad;
        if off_rad.abs() > OFF_BEARING_RAD { -off_rad.signum() } else { pick(&[1.0, -1.0], self.random) }
    }

    fn straight(&mut self, length_m: Range<f64>) {
        let length_m = self.within(length_m);
        self.road.straight(length_m);
    }

    fn within(&mut self, range: Range<f64>) -> f64 {
        self.random.random_range(range)
    }
}
