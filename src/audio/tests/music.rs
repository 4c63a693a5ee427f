//! The music, measured from what the mixer plays.

use crate::audio::music::{Jukebox, Piece};
use crate::audio::soundscape::{Music, Soundscape};
use crate::audio::synth::Mixer;
use crate::platform::{JobPool, SAMPLE_RATE_HZ, ThreadPlan, Threading};
use crate::sim::track::Theme;

const SECOND: usize = SAMPLE_RATE_HZ as usize;
const LEAST_LENGTH_S: f32 = 120.0;

fn pieces() -> impl Iterator<Item = Piece> {
    let themes = [Theme::Countryside, Theme::Alpine, Theme::Desert, Theme::Coast, Theme::City];
    [Piece::Menu, Piece::Fanfare].into_iter().chain(themes.map(Piece::Race))
}

/// Of one side, on average.
fn rms(mix: &[[f32; 2]]) -> f32 {
    super::rms(mix) / std::f32::consts::SQRT_2
}

fn decibels(level: f32) -> f32 {
    20.0 * level.log10()
}

/// The most that the rise and fall of its loudness matches itself, when shifted by 5 s or more. A loop gives 1.
fn likeness_to_itself(mix: &[[f32; 2]], step_s: f32) -> f32 {
    let step = step_s * SECOND as f32;
    let steps = (mix.len() as f32 / step) as usize - 1;
    let levels: Vec<f32> = (0..steps).map(|at| rms(&mix[(at as f32 * step) as usize..][..step as usize])).collect();
    let mean = levels.iter().sum::<f32>() / steps as f32;
    let product = |one: &[f32], other: &[f32]| one.iter().zip(other).map(|(a, b)| (a - mean) * (b - mean)).sum::<f32>();
    let likeness = |shift: usize| {
        let [early, late] = [&levels[..steps - shift], &levels[shift..]];
        product(early, late) / (product(early, early) * product(late, late)).sqrt()
    };
    ((5.0 / step_s) as usize..steps * 3 / 4).map(likeness).fold(0.0, f32::max)
}

#[test]
fn each_piece_plays_for_two_minutes_at_an_even_level_without_clipping_or_repeating() {
    for piece in pieces() {
        let song = piece.song();
        let length_s = song.steps as f32 * song.step_s;
        let (_soundscapes, output) =
            triple_buffer::triple_buffer(&Soundscape { music: Music::Song(song), ..Soundscape::default() });
        let mut mix = vec![[0.0; 2]; (length_s * SECOND as f32) as usize];
        Mixer::new(output, crossbeam_channel::never()).fill(&mut mix);

        let level_db = decibels(rms(&mix));
        let peak = mix.as_flattened().iter().fold(0.0, |peak, sample| sample.abs().max(peak));
        let passages_db: Vec<f32> = mix.chunks_exact(4 * SECOND).map(|passage| decibels(rms(passage))).collect();
        let [softest_db, loudest_db] =
            [f32::min, f32::max].map(|pick| passages_db.iter().copied().reduce(pick).unwrap());
        let likeness = likeness_to_itself(&mix, song.step_s);
        println!(
            "{piece:?}: {length_s:.0} s at {level_db:.1} dB ({softest_db:.1} to {loudest_db:.1}), peak {:.1} dB, likeness {likeness:.2}",
            decibels(peak)
        );
        assert!(length_s >= LEAST_LENGTH_S && likeness < 0.9);
        assert!((-26.0..-20.0).contains(&level_db) && softest_db > -36.0 && loudest_db - softest_db > 3.0);
        assert!(peak < 0.7);
    }
}

/// A second of one channel at 22,050 Hz, which holds 441 Hz.
pub(super) fn wav() -> Vec<u8> {
    let samples = (0..22_050_u16).map(|at| ((f32::from(at) * std::f32::consts::TAU / 50.0).sin() * 16_384.0) as i16);
    let format = [16, 0x0001_0001, 22_050, 44_100, 0x0010_0002].map(u32::to_le_bytes).concat();
    let data: Vec<u8> = samples.flat_map(i16::to_le_bytes).collect();
    [b"RIFF", &44_136_u32.to_le_bytes()[..], b"WAVEfmt ", &format, b"data", &44_100_u32.to_le_bytes(), &data].concat()
}

#[test]
fn the_players_own_files_play_at_their_pitch_and_a_broken_one_is_told_of_once() {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in
        [("Tone.WAV", wav()), ("broken.mp3", vec![7; 900]), ("._Tone.WAV", vec![0]), ("cover.jpg", vec![0])]
    {
        std::fs::write(folder.path().join(name), bytes).unwrap();
    }
    let jobs = JobPool::start(&ThreadPlan::new(Threading::Mono, false)).unwrap();
    let (frames, played) = crossbeam_channel::bounded(Jukebox::FRAMES_AHEAD);
    let mut jukebox = Jukebox::new(folder.path(), frames);
    let mut mix = Vec::new();
    let mut problems = Vec::new();
    while mix.len() < 4 * SECOND {
        problems.extend(jukebox.update(&jobs).err());
        jobs.finish_all();
        mix.extend(played.try_iter());
    }
    assert!(matches!(&problems[..], [problem] if problem.file.ends_with("broken.mp3")), "{problems:?}");
    let rises = mix[..4 * SECOND].windows(2).filter(|pair| pair[0][1] < 0.0 && pair[1][1] >= 0.0).count();
    assert!(rises.abs_diff(4 * 441) < 20 && (rms(&mix) - 0.354).abs() < 0.02, "{rises} at {}", rms(&mix));
}

#[test]
fn each_compressed_format_plays_at_its_pitch() {
    let tones: [(&str, &[u8]); 3] = [
        ("a.ogg", include_bytes!("tones/441.ogg")),
        ("a.mp3", include_bytes!("tones/441.mp3")),
        ("a.flac", include_bytes!("tones/441.flac")),
    ];
    let jobs = JobPool::start(&ThreadPlan::new(Threading::Mono, false)).unwrap();
    for (name, bytes) in tones {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join(name), bytes).unwrap();
        let (frames, played) = crossbeam_channel::bounded(Jukebox::FRAMES_AHEAD);
        let mut jukebox = Jukebox::new(folder.path(), frames);
        while played.len() < SECOND {
            jukebox.update(&jobs).unwrap();
            jobs.finish_all();
        }
        let middle: Vec<_> = played.try_iter().skip(SECOND / 4).take(SECOND / 2).collect();
        let rises = middle.windows(2).filter(|pair| pair[0][1] < 0.0 && pair[1][1] >= 0.0).count();
        assert!((2 * rises).abs_diff(441) < 4, "{name}: {rises}");
    }
}
