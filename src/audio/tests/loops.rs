//! An engine's own recordings.

use std::sync::Arc;

use super::music::wav;
use super::{Take, car, pitch_hz, rms};
use crate::audio::loops::read_loops;
use crate::base::Files;
use crate::sim::car::{CarSpec, SoundSpec};

fn with_sound(bytes: Vec<u8>) -> CarSpec {
    let mut spec = CarSpec { files: Files::Sent(Arc::new([("a.wav".into(), bytes)].into())), ..CarSpec::default() };
    spec.engine.sounds =
        [2000.0, 2000.0, 6000.0].map(|rpm| SoundSpec { file: "a.wav".into(), rpm, coasting: false }).into();
    spec
}

#[test]
fn the_nearest_loop_plays_at_the_pitch_of_the_revs_and_about_as_loud_as_the_synthesiser() {
    let loops = read_loops(&with_sound(wav())).unwrap();
    for (rpm, tone_hz) in [(1000.0, 220.5), (6000.0, 441.0), (7500.0, 551.0)] {
        let mix = Take { loops: Some(loops.clone()), ..Take::of(&[car(rpm, 1.0)]) }.record();
        assert!((pitch_hz(&mix, tone_hz * 1.1) / tone_hz - 1.0).abs() < 0.015, "at {rpm}");
        let share = rms(&mix) / rms(&Take::of(&[car(rpm, 1.0)]).record());
        assert!((0.5..2.0).contains(&share), "{share} at {rpm}");
    }
}

#[test]
fn a_file_that_is_no_sound_or_too_short_is_named() {
    for (bytes, cause) in [(vec![7; 900], "sound-unplayable"), (wav()[..200].to_vec(), "sound-length")] {
        let error = read_loops(&with_sound(bytes)).unwrap_err();
        assert_eq!((error.file.as_str(), error.cause.id()), ("a.wav", cause));
    }
}
