//! What reaches the sound device, as SDL's disk driver records it.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::{FULL_VOLUME, RIDER, Take, car, pitch_hz, rms};
use crate::audio::Audio;
use crate::content::Catalogue;
use crate::platform::SAMPLE_RATE_HZ;
use crate::sim::race::{GridOrder, Lineup, PreparedRace, Race, RaceSetup, Rules, Session};
use crate::sim::situation::{Event, Situation};
use crate::store::Volumes;

/// Plays into SDL's disk driver, and keeps in step with it by the length of its file.
struct Tape {
    audio: Audio,
    path: PathBuf,
    prepared: Arc<PreparedRace>,
}

impl Tape {
    fn frames(&self) -> usize {
        self.path.metadata().unwrap().len() as usize / size_of::<[f32; 2]>()
    }

    /// Returns the frames that were recorded meanwhile.
    fn hold(&mut self, situation: &Situation, events: &[Event], volumes: Volumes, duration_s: f64) -> Range<usize> {
        let start = self.frames();
        let mut events = events;
        while self.frames() < start + (duration_s * f64::from(SAMPLE_RATE_HZ)) as usize {
            self.audio.hear(&self.prepared, situation, std::mem::take(&mut events), &[RIDER]);
            self.audio.end_frame(volumes);
            std::thread::sleep(Duration::from_millis(5));
        }
        start..self.frames()
    }
}

fn full_grid() -> Race {
    let catalogue = Catalogue::shipped();
    let lineup = Lineup { robots: 24, grid: GridOrder::SlowestFirst, ..Lineup::default() };
    let setup = RaceSetup {
        track: catalogue.find("larkfield").unwrap().spec,
        reverse: false,
        cars: vec![catalogue.find("gt").unwrap().spec],
        entrants: lineup.entrants(1),
        session: Session::Race { laps: 1 },
        rules: Rules::default(),
        seed: 1,
    };
    Race::new(PreparedRace::prepare(setup).unwrap())
}

#[test]
fn the_mix_on_disk_follows_the_revs_and_a_full_grid_does_not_clip() {
    // SDL takes its driver from the environment, so the test runs itself again in a process that has it set.
    let Some(path) = std::env::var_os("SDL_DISKAUDIOFILE").map(PathBuf::from) else {
        let folder = tempfile::tempdir().unwrap();
        let mut again = std::process::Command::new(std::env::current_exe().unwrap());
        again.arg("the_mix_on_disk").env("SDL_AUDIODRIVER", "disk").env("SDL_DISKAUDIOFILE", folder.path().join("mix"));
        let output = again.output().unwrap();
        assert!(
            output.status.success() && folder.path().join("mix").exists(),
            "{}",
            String::from_utf8_lossy(&output.stdout)
        );
        return;
    };
    let mut race = full_grid();
    let mut tape =
        Tape { audio: Audio::start(Path::new("")), path: path.clone(), prepared: Arc::clone(race.prepared()) };
    let alone = Volumes { other_cars: 0.0, ..Volumes::default() };
    let notes = [2400.0, 4500.0, 7200.0].map(|rpm| {
        let situation = Take::of(&[car(rpm, 1.0)]).situation;
        tape.hold(&situation, &[], alone, 0.3);
        (rpm, tape.hold(&situation, &[], alone, 0.3))
    });
    let grid_began = tape.frames();
    while race.situation().race_s() < 3.0 {
        let mut events = Vec::new();
        (0..50).for_each(|_| race.step(&mut events));
        tape.hold(race.situation(), &events, FULL_VOLUME, 0.04);
    }
    drop(tape);

    let mix: Vec<[f32; 2]> = std::fs::read(path).unwrap().chunks_exact(8).map(bytemuck::pod_read_unaligned).collect();
    for (rpm, frames) in notes {
        let firing_hz = rpm / 120.0 * f64::from(race.prepared().spec_of(0).engine.cylinders);
        assert!((pitch_hz(&mix[frames], firing_hz) / firing_hz - 1.0).abs() < 0.01, "at {rpm} rpm");
    }
    assert!(rms(&mix[grid_began..]) > 0.2 && mix.as_flattened().iter().all(|sample| sample.abs() < 0.95));
}
