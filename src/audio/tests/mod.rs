//! Renders situations through the whole mixer, and measures what comes out.

mod loops;
mod music;
mod tape;

use std::f64::consts::TAU;

use glam::DVec2;

use super::*;
use crate::content::Catalogue;
use crate::platform::SAMPLE_RATE_HZ;
use crate::sim::car::{CarSpec, EngineSpec};
use crate::sim::situation::{CarSituation, EventKind};
use crate::sim::track::Surface;

const FRAMES_PER_S: usize = 60;
const FULL_VOLUME: Volumes =
    Volumes { master: 1.0, engine: 1.0, other_cars: 1.0, effects: 1.0, ambience: 1.0, music: 1.0, own_music: false };
const RIDER: Listener = Listener { car: 0, forward: DVec2::X, post: None };

struct Take {
    engine: EngineSpec,
    loops: Option<Loops>,
    listener: Listener,
    volumes: Volumes,
    situation: Situation,
    events: Vec<Event>,
}

impl Take {
    fn of(cars: &[CarSituation]) -> Self {
        let situation = Situation { cars: cars.to_vec(), ..Situation::default() };
        Self {
            engine: EngineSpec::default(),
            loops: None,
            listener: RIDER,
            volumes: Volumes::default(),
            situation,
            events: Vec::new(),
        }
    }

    /// `direct` changes the take before each frame, given the time.
    fn record_with(mut self, duration_s: f64, mut direct: impl FnMut(&mut Self, f64)) -> Vec<[f32; 2]> {
        let (mut soundscapes, output) = triple_buffer::triple_buffer(&Soundscape::default());
        let mut mixer = Mixer::new(output, crossbeam_channel::never());
        let mut soundscape = Soundscape::default();
        let mut mix = vec![[0.0; 2]; (duration_s * f64::from(SAMPLE_RATE_HZ)) as usize];
        for (frame, samples) in mix.chunks_mut(SAMPLE_RATE_HZ as usize / FRAMES_PER_S).enumerate() {
            direct(&mut self, frame as f64 / FRAMES_PER_S as f64);
            let events = std::mem::take(&mut self.events);
            let hearing =
                Hearing { situation: &self.situation, listeners: &[self.listener], engine_of: &|_| &self.engine };
            hearing.describe(&events, &mut soundscape);
            soundscape.loops[0].clone_from(&self.loops);
            soundscapes.write(Soundscape { volumes: self.volumes, ..soundscape.clone() });
            mixer.fill(samples);
        }
        mix
    }

    /// Half a second, once the sound has settled.
    fn record(self) -> Vec<[f32; 2]> {
        self.record_with(0.8, |_, _| {}).split_off(SAMPLE_RATE_HZ as usize * 3 / 10)
    }

    fn engines_off(self) -> Self {
        Self { volumes: Volumes { engine: 0.0, ..self.volumes }, ..self }
    }
}

fn car(rpm: f64, load: f64) -> CarSituation {
    let mut car = CarSituation::default();
    car.drivetrain.rpm = rpm;
    car.drivetrain.load = load;
    car.controls.throttle = load;
    car
}

fn rolling(surface: Surface, slip: f32) -> CarSituation {
    let mut car = car(4000.0, 1.0);
    car.motion.velocity = DVec2::new(25.0, 0.0);
    car.wheels.surface = [surface; 4];
    car.wheels.slip = [slip; 4];
    car.wheels.load_n = [3000.0; 4];
    car
}

fn side_rms(mix: &[[f32; 2]], side: usize) -> f32 {
    (mix.iter().map(|frame| frame[side].powi(2)).sum::<f32>() / mix.len() as f32).sqrt()
}

fn rms(mix: &[[f32; 2]]) -> f32 {
    side_rms(mix, 0).hypot(side_rms(mix, 1))
}

/// The strongest tone within a fifth of `near_hz`, in steps of half a percent.
fn pitch_hz(mix: &[[f32; 2]], near_hz: f64) -> f64 {
    let strength = |frequency_hz: f64| {
        let step = DVec2::from_angle(TAU * frequency_hz / f64::from(SAMPLE_RATE_HZ));
        mix.iter().fold(DVec2::ZERO, |sum, frame| step.rotate(sum) + DVec2::X * f64::from(frame[0] + frame[1])).length()
    };
    let tones = (-40..=40).map(|step| near_hz * (1.0 + f64::from(step) / 200.0));
    tones.map(|frequency_hz| (frequency_hz, strength(frequency_hz))).max_by(|a, b| a.1.total_cmp(&b.1)).unwrap().0
}

#[test]
fn an_engine_sounds_at_its_firing_rate_for_any_count_of_cylinders() {
    for (cylinders, rpm) in [(1, 6000.0), (4, 2000.0), (4, 6500.0), (5, 4000.0), (6, 3000.0), (8, 6000.0), (12, 5000.0)]
    {
        let mut take = Take::of(&[car(rpm, 1.0)]);
        take.engine.cylinders = cylinders;
        let firing_hz = rpm / 120.0 * f64::from(cylinders);
        let heard_hz = pitch_hz(&take.record(), firing_hz);
        assert!((heard_hz / firing_hz - 1.0).abs() < 0.01, "{cylinders} cylinders at {rpm} rpm gave {heard_hz} Hz");
    }
}

#[test]
fn a_two_stroke_a_diesel_and_a_motor_each_have_their_own_note() {
    let usual = rms(&Take::of(&[car(5000.0, 1.0)]).record());
    for (name, rpm, note_hz) in [("kart", 12_000.0, 200.0), ("truck", 2000.0, 100.0), ("electric", 9000.0, 600.0)] {
        let engine = Catalogue::shipped().find::<CarSpec>(name).unwrap().spec.engine;
        let mix = Take { engine, ..Take::of(&[car(rpm, 1.0)]) }.record();
        assert!((pitch_hz(&mix, note_hz) / note_hz - 1.0).abs() < 0.01, "{name}");
        assert!((0.3..1.6).contains(&(rms(&mix) / usual)), "{name} is {} beside {usual}", rms(&mix));
    }
    let engine = Catalogue::shipped().find::<CarSpec>("electric").unwrap().spec.engine;
    assert!(rms(&Take { engine, ..Take::of(&[car(0.0, 0.0)]) }.record()) < 0.0005);
}

#[test]
fn tyres_fall_silent_in_flight_and_a_scraping_roof_is_heard() {
    let level = |car| {
        rms(&Take { volumes: Volumes { engine: 0.0, ambience: 0.0, ..FULL_VOLUME }, ..Take::of(&[car]) }.record())
    };
    let mut car = rolling(Surface::Kerb, 1.3);
    car.wheels.load_n = [0.0; 4];
    assert!(level(car) < 0.0005);
    car.wheels.scraping = true;
    assert!(level(car) > 0.05);
}

#[test]
fn an_engine_revs_up_in_flight() {
    let mut flying = car(5000.0, 0.5);
    flying.wheels.flight_ticks = 400;
    let halfway_to_the_red_line_hz = 300.0;
    assert!((pitch_hz(&Take::of(&[flying]).record(), 275.0) / halfway_to_the_red_line_hz - 1.0).abs() < 0.01);
}

#[test]
fn load_makes_an_engine_louder() {
    let [coasting, pulling] = [0.0, 1.0].map(|load| rms(&Take::of(&[car(5000.0, load)]).record()));
    assert!(coasting > 0.02 && pulling > 2.0 * coasting, "{coasting} and {pulling}");
}

#[test]
fn a_passing_car_falls_in_pitch_and_crosses_from_left_to_right() {
    let [coming, going] = [40.0, -40.0].map(|left_m| {
        let mut other = car(5000.0, 1.0);
        other.motion.position.y = left_m;
        other.motion.velocity.y = -40.0;
        Take::of(&[car(1000.0, 0.0), other]).engines_off().record()
    });
    for (mix, expected_hz, near_side) in [(coming, 250.0 * 343.0 / 303.0, 0), (going, 250.0 * 343.0 / 383.0, 1)] {
        assert!((pitch_hz(&mix, 250.0) / expected_hz - 1.0).abs() < 0.01);
        assert!(side_rms(&mix, near_side) > 2.0 * side_rms(&mix, 1 - near_side));
    }
}

#[test]
fn tyres_squeal_before_the_limit_and_each_surface_is_heard() {
    let level = |surface, slip| rms(&Take::of(&[rolling(surface, slip)]).engines_off().record());
    let cruising = level(Surface::Asphalt, 0.4);
    assert!(level(Surface::Asphalt, 0.9) > 2.0 * cruising);
    assert!(level(Surface::Asphalt, 1.3) > 1.5 * level(Surface::Asphalt, 0.9));
    for surface in [Surface::Kerb, Surface::Gravel, Surface::Grass] {
        assert!(level(surface, 0.4) > 2.0 * cruising, "{surface:?}");
    }
}

#[test]
fn an_event_is_heard_once() {
    let hit = EventKind::Hit { car: 0, other: None, position: DVec2::X, height_m: 0.0, closing_mps: 3.0 };
    let landing =
        EventKind::Landed { car: 0, position: DVec2::X, height_m: 0.0, closing_mps: 3.0, askew: 0.0, flight_s: 1.0 };
    for kind in [EventKind::Light(1), EventKind::Shift { car: 0, gear: 2 }, hit, landing] {
        let take = Take { events: vec![Event { tick: 0, kind }], ..Take::of(&[car(1000.0, 0.0)]).engines_off() };
        let mix = take.record_with(1.2, |_, _| {});
        let tenth = SAMPLE_RATE_HZ as usize / 10;
        assert!(rms(&mix[..tenth]) > 0.02 && rms(&mix[9 * tenth..]) < 0.0005, "{kind:?}");
    }
}

#[test]
fn a_distant_hit_does_not_hide_the_player_s_own() {
    let level = |distances_m: &[f64]| {
        let hit = |distance_m: &f64| {
            let position = DVec2::X * *distance_m;
            Event { tick: 0, kind: EventKind::Hit { car: 0, other: None, position, height_m: 0.0, closing_mps: 5.0 } }
        };
        let take =
            Take { events: distances_m.iter().map(hit).collect(), ..Take::of(&[car(1000.0, 0.0)]).engines_off() };
        rms(&take.record_with(0.2, |_, _| {}))
    };
    assert!(level(&[100.0, 1.0]) > 3.0 * level(&[100.0]));
}

#[test]
fn volumes_of_zero_are_silent() {
    let mut take = Take::of(&[rolling(Surface::Gravel, 2.0); 3]);
    take.situation.weather.rain = 1.0;
    take.volumes =
        Volumes { master: 1.0, engine: 0.0, other_cars: 0.0, effects: 0.0, ambience: 0.0, ..Volumes::default() };
    assert!(rms(&take.record()) < 1e-6);
}

#[test]
fn a_pile_up_of_the_largest_field_at_full_volume_does_not_clip() {
    let mut take = Take::of(&[rolling(Surface::Kerb, 3.0); 1000]);
    take.volumes = FULL_VOLUME;
    let kind = EventKind::Hit { car: 0, other: Some(1), position: DVec2::ZERO, height_m: 0.0, closing_mps: 80.0 };
    let mix = take.record_with(0.7, |take, _| take.events = vec![Event { tick: 0, kind }; 100]);
    assert!(rms(&mix) > 0.2 && mix.as_flattened().iter().all(|sample| sample.abs() < 0.95));
}

#[test]
fn the_sound_recovers_from_values_that_are_not_numbers() {
    let mut broken = car(f64::NAN, f64::INFINITY);
    broken.motion.velocity = DVec2::NAN;
    broken.wheels.slip = [f32::NAN; 4];
    let mut take = Take::of(&[broken]);
    take.events = vec![Event { tick: 0, kind: EventKind::Scrape { car: 0, position: DVec2::NAN, height_m: 0.0 } }];
    let mix = take
        .record_with(0.6, |take, time_s| take.situation.cars[0] = if time_s < 0.1 { broken } else { car(4000.0, 1.0) });
    assert!(mix.as_flattened().iter().all(|sample| sample.abs() < 1.0) && rms(&mix) > 0.05);
}
