//! Works out from a situation what its listeners hear, and from where.

use glam::DVec2;

use super::pit_work;
use super::soundscape::{Air, CAR_VOICES, CarSound, Cue, EngineKind, EngineState, Placement, Soundscape, TyreState};
use crate::base::math::{lerp, ramp, smoothstep};
use crate::base::time;
use crate::sim::car::EngineSpec;
use crate::sim::situation::{CarId, CarSituation, CarStatus, Event, EventKind, Situation, WHEELS};
use crate::sim::track::Surface;

const SPEED_OF_SOUND_MPS: f64 = 343.0;
/// A sound is half as loud at this distance as it is close by.
const HALF_GAIN_M: f64 = 12.0;
/// A trackside camera hears this many times further.
const TRACKSIDE_REACH: f64 = 4.0;
const FAINTEST_GAIN: f32 = 0.03;
/// No sound is wholly in one ear, and one within a car's length moves towards the middle.
const WIDEST_PAN: f64 = 0.85;
const PAN_SOFTENING_M: f64 = 2.0;
/// A car that is being heard keeps its voice against one that is up to this much louder.
const KEEP_VOICE_MARGIN: f32 = 1.2;

/// Tyres begin to squeal well before their peak of grip, which is a slip of 1.
const SQUEAL_SLIP: [f64; 2] = [0.65, 1.25];
const SLIDE_SLIP: [f64; 2] = [1.0, 2.5];
const LIMITER_REVS: f64 = 0.985;
const FULL_WIND_MPS: f64 = 85.0;
/// A harder hit than this breaks things.
const CRASH_MPS: f64 = 6.0;
const LOUDEST_HIT_MPS: f64 = 18.0;
const LOUDEST_LANDING_MPS: f64 = 9.0;
/// A landing that is further from flat than this is on the bodywork.
const CRASH_LANDING_ASKEW: f64 = 0.6;
/// One or two cylinders that rev this high are a two-stroke's, and an engine that revs no higher than the second is a
/// diesel.
const TWO_STROKE_RPM: f64 = 9000.0;
const DIESEL_RPM: f64 = 4000.0;
/// Between these times into a flight, the engine comes to rev as freely as the pedal asks, even where traction
/// control holds the wheels back. It then has this share of its load.
const FREE_REVVING_S: [f64; 2] = [0.05, 0.35];
const FREE_LOAD_SHARE: f64 = 0.7;
/// Older events come from a slow frame or a seek, and their moment has passed.
const STALE_TICKS: u64 = 300;

/// One player's ears.
#[derive(Clone, Copy, Debug)]
pub struct Listener {
    /// The car that is being driven or watched.
    pub car: CarId,
    /// The way that the camera faces, which decides left and right.
    pub forward: DVec2,
    /// Where a trackside camera stands. Without one, the listener rides with the car.
    pub post: Option<DVec2>,
}

pub(super) struct Hearing<'a> {
    pub(super) situation: &'a Situation,
    pub(super) listeners: &'a [Listener],
    pub(super) engine_of: &'a dyn Fn(CarId) -> &'a EngineSpec,
}

impl Hearing<'_> {
    pub(super) fn describe(&self, events: &[Event], soundscape: &mut Soundscape) {
        let before = soundscape.cars.map(|voice| voice.map(|car| (car.id, car.serviced_s)));
        self.choose_cars(&mut soundscape.cars);
        for (car, before) in soundscape.cars.iter().zip(before) {
            if let Some((car, (_, from_s))) = car.zip(before).filter(|(car, (id, _))| car.id == *id) {
                for cue in pit_work::cues_since(from_s, &self.situation.cars[car.id]) {
                    soundscape.cues.push(cue, car.place);
                }
            }
        }
        soundscape.air = self.air();
        let fresh = events.iter().filter(|event| event.tick.abs_diff(self.situation.tick) < STALE_TICKS);
        for (cue, place) in fresh.filter_map(|event| self.cue(event.kind)) {
            if place.gain > FAINTEST_GAIN {
                soundscape.cues.push(cue, place);
            }
        }
    }

    fn is_own(&self, car: CarId) -> bool {
        self.listeners.iter().any(|listener| listener.car == car)
    }

    /// Where it is, its velocity, and how many times further than a driver it hears.
    fn ears_of(&self, listener: &Listener) -> Option<(DVec2, DVec2, f64)> {
        let ride = &self.situation.cars.get(listener.car)?.motion;
        Some(listener.post.map_or((ride.position, ride.velocity, 1.0), |post| (post, DVec2::ZERO, TRACKSIDE_REACH)))
    }

    /// How the nearest listener hears a sound, and its Doppler shift.
    fn place(&self, position: DVec2, velocity: DVec2) -> (Placement, f32) {
        let heard = self.listeners.iter().filter_map(|listener| {
            let (ears, own_velocity, reach) = self.ears_of(listener)?;
            let distance_m = position.distance(ears);
            let towards = (position - ears) / distance_m.hypot(PAN_SOFTENING_M);
            let gain = gain_at(distance_m, reach);
            let pan = -WIDEST_PAN * listener.forward.normalize_or_zero().perp_dot(towards);
            let pitch = (SPEED_OF_SOUND_MPS + own_velocity.dot(towards)) / (SPEED_OF_SOUND_MPS + velocity.dot(towards));
            Some((Placement { gain: gain as f32, pan: pan as f32 }, pitch.clamp(0.5, 2.0) as f32))
        });
        heard.max_by(|a, b| a.0.gain.total_cmp(&b.0.gain)).unwrap_or((Placement::default(), 1.0))
    }

    fn choose_cars(&self, voices: &mut [Option<CarSound>; CAR_VOICES]) {
        let voice_of =
            |voices: &[Option<CarSound>], id| voices.iter().position(|held| held.is_some_and(|held| held.id == id));
        let posts = self.listeners.iter().filter_map(|listener| self.ears_of(listener));
        let posts: Vec<(DVec2, f64)> = posts.map(|(ears, _, reach)| (ears, reach)).collect();
        let claim = |(id, car): (CarId, &CarSituation)| {
            let gain_for = |(ears, reach): &(DVec2, f64)| gain_at(car.motion.position.distance(*ears), *reach) as f32;
            let gain = posts.iter().map(gain_for).fold(0.0, f32::max);
            let held = if voice_of(voices, id).is_some() { KEEP_VOICE_MARGIN } else { 1.0 };
            (id, if self.is_own(id) { f32::MAX } else { gain * held })
        };
        let mut claims: Vec<_> = self.situation.cars.iter().enumerate().map(claim).collect();
        claims.retain(|(_, claim)| *claim > FAINTEST_GAIN);
        claims.sort_by(|a, b| b.1.total_cmp(&a.1));
        claims.truncate(CAR_VOICES);
        for voice in voices.iter_mut() {
            voice.take_if(|held| claims.iter().all(|(id, _)| *id != held.id));
        }
        for (id, _) in claims {
            if let Some(index) = voice_of(voices, id).or_else(|| voices.iter().position(Option::is_none)) {
                voices[index] = Some(self.car_sound(id));
            }
        }
    }

    fn car_sound(&self, id: CarId) -> CarSound {
        let car = &self.situation.cars[id];
        let (place, pitch) = self.place(car.motion.position, car.motion.velocity);
        let engine = engine_state(car, (self.engine_of)(id));
        let tyres = tyre_state(car, self.situation.weather.wetness);
        CarSound { id, own: self.is_own(id), engine, tyres, place, pitch, serviced_s: pit_work::done_s(car) }
    }

    fn air(&self) -> Air {
        let riders = self.listeners.iter().filter(|listener| listener.post.is_none());
        let cars = riders.filter_map(|listener| self.situation.cars.get(listener.car));
        let airspeed_mps = cars.map(|car| car.motion.speed_mps() * (1.0 - car.slipstream)).fold(0.0, f64::max);
        Air { wind: ramp(0.0, FULL_WIND_MPS, airspeed_mps) as f32, rain: self.situation.weather.rain as f32 }
    }

    fn cue(&self, event: EventKind) -> Option<(Cue, Placement)> {
        let at = |position: DVec2, loudness: f64| {
            let place = self.place(position, DVec2::ZERO).0;
            Placement { gain: place.gain * loudness as f32, ..place }
        };
        let at_car = |id: CarId| Some(at(self.situation.cars.get(id)?.motion.position, 1.0));
        let signal = |cue: Cue, car: CarId| self.is_own(car).then_some((cue, Placement::CENTRE));
        match event {
            EventKind::Light(1..) => Some((Cue::Light, Placement::CENTRE)),
            EventKind::Green => Some((Cue::Green, Placement::CENTRE)),
            EventKind::Countdown { car, left_s } => signal(if left_s > 0 { Cue::Light } else { Cue::Green }, car),
            EventKind::Hit { position, closing_mps, .. } => {
                let cue = if closing_mps > CRASH_MPS { Cue::Crash } else { Cue::Bump };
                Some((cue, at(position, ramp(0.0, LOUDEST_HIT_MPS, closing_mps).sqrt())))
            }
            EventKind::Scrape { position, .. } => Some((Cue::Scrape, at(position, 1.0))),
            EventKind::Landed { position, closing_mps, askew, .. } => {
                let cue = if askew > CRASH_LANDING_ASKEW { Cue::Crash } else { Cue::Landing };
                Some((cue, at(position, ramp(0.0, LOUDEST_LANDING_MPS, closing_mps).sqrt())))
            }
            EventKind::Shift { car, .. } if self.is_own(car) && !(self.engine_of)(car).is_electric() => {
                Some((Cue::Shift, at_car(car)?))
            }
            EventKind::PartLost { car, .. } => Some((Cue::Clatter, at_car(car)?)),
            EventKind::Lap { car, personal_best, .. } => {
                signal(if personal_best { Cue::BestLap } else { Cue::Lap }, car)
            }
            EventKind::Finished { car } => signal(Cue::Finish, car),
            EventKind::Penalty { car, .. }
            | EventKind::Cut { car }
            | EventKind::WrongWay { car }
            | EventKind::LowFuel { car } => signal(Cue::Warning, car),
            _ => None,
        }
    }
}

fn engine_kind(spec: &EngineSpec) -> EngineKind {
    match spec.cylinders {
        0 => EngineKind::Electric,
        1 | 2 if spec.redline_rpm >= TWO_STROKE_RPM => EngineKind::TwoStroke,
        _ if spec.redline_rpm <= DIESEL_RPM => EngineKind::TurboDiesel,
        _ => EngineKind::FourStroke,
    }
}

fn engine_state(car: &CarSituation, spec: &EngineSpec) -> EngineState {
    let drivetrain = car.drivetrain;
    let throttle = car.controls.throttle;
    let freedom = ramp(FREE_REVVING_S[0], FREE_REVVING_S[1], time::seconds(car.wheels.flight_ticks.into()));
    let rpm = lerp(drivetrain.rpm, spec.redline_rpm, freedom * throttle);
    let on_limiter = rpm > LIMITER_REVS * spec.redline_rpm && throttle > 0.5 && drivetrain.shift_ticks == 0;
    // The physics tapers the torque at the limiter, where a real engine cuts whole sparks at full throttle.
    let load = if on_limiter { throttle } else { drivetrain.load };
    EngineState {
        kind: engine_kind(spec),
        cylinders: spec.cylinders,
        rpm: rpm as f32,
        revs: ramp(spec.idle_rpm, spec.redline_rpm, rpm) as f32,
        load: lerp(load, throttle * FREE_LOAD_SHARE, freedom) as f32,
        on_limiter,
        running: car.progress.status != CarStatus::Retired,
    }
}

fn tyre_state(car: &CarSituation, wetness: f64) -> TyreState {
    let mut tyres = TyreState { speed_mps: car.motion.speed_mps() as f32, ..TyreState::default() };
    if car.wheels.scraping {
        let scraping = ramp(0.5, 20.0, car.motion.speed_mps()).sqrt() as f32;
        match car.wheels.main_surface().is_loose() {
            true => tyres.gravel = scraping,
            false => tyres.grinding = scraping,
        }
    }
    for wheel in (0..WHEELS).filter(|wheel| car.wheels.load_n[*wheel] > 0.0) {
        tyres.rolling += 1.0 / WHEELS as f32;
        let slip = f64::from(car.wheels.slip[wheel]);
        let surface = car.wheels.surface[wheel];
        let moving = f64::from(car.wheels.tread_mps[wheel].abs().max(tyres.speed_mps));
        let slide = ramp(SLIDE_SLIP[0], SLIDE_SLIP[1], slip);
        let share = (ramp(0.5, 20.0, moving).sqrt() / WHEELS as f64) as f32;
        let digging = share * (0.7 + 0.3 * slide as f32);
        match surface {
            Surface::Asphalt | Surface::Concrete => {}
            Surface::Kerb => tyres.kerb += share,
            Surface::Cobbles => tyres.kerb += 0.12 * share,
            Surface::Gravel => tyres.gravel += digging,
            Surface::Dirt => tyres.gravel += 0.4 * digging,
            Surface::Grass | Surface::Sand => tyres.grass += digging,
            Surface::Snow => tyres.grass += 0.5 * digging,
        }
        if !surface.is_loose() {
            let squeal =
                smoothstep(SQUEAL_SLIP[0], SQUEAL_SLIP[1], slip) * ramp(2.0, 9.0, moving) * (1.0 - 0.7 * wetness);
            tyres.squeal = tyres.squeal.max(squeal as f32);
            tyres.slide = tyres.slide.max(slide as f32);
            tyres.spray += share * wetness as f32;
        }
    }
    tyres
}

fn gain_at(distance_m: f64, reach: f64) -> f64 {
    HALF_GAIN_M * reach / (HALF_GAIN_M * reach + distance_m)
}
