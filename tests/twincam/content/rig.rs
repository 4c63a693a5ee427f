//! What the content tests share.

use std::path::Path;

use glam::DVec2;
use twincam::internals::base::math::crossing;
use twincam::internals::base::{FileError, Source};
use twincam::internals::content::{Catalogue, Content, Imported, Racing, Spec, import_source};
use twincam::internals::sim::car::CarSpec;
use twincam::internals::sim::race::{GridOrder, Lineup, PreparedRace, Race, RaceSetup, Rules, Session};
use twincam::internals::sim::situation::{CarStatus, Phase, Progress};
use twincam::internals::sim::track::{Level, Side, Track, TrackSpec};

/// Metres east and north in a degree, at 60° north on the WGS 84 ellipsoid.
pub const DEGREE_M: DVec2 = DVec2::new(55_800.0, 111_412.0);

pub fn shipped<T: Content>(id: &str) -> T {
    Catalogue::shipped().find(id).unwrap().spec
}

pub fn built(spec: &TrackSpec) -> Track {
    Track::build(spec, false).unwrap()
}

pub fn climb_m(track: &Track) -> f64 {
    let heights_m = || track.sections.iter().map(|section| section.height_m);
    heights_m().fold(f64::MIN, f64::max) - heights_m().fold(f64::MAX, f64::min)
}

pub fn import_text(name: &str, text: impl AsRef<[u8]>) -> Result<Imported, FileError> {
    import_source(&Source::decode(name, text.as_ref()), Path::new(name))
}

/// The track of an import, as it reads back from the file that would be written.
pub fn track_of(imported: Result<Imported, FileError>) -> TrackSpec {
    let Spec::Track(track) = imported.unwrap().spec else { panic!("not a track") };
    assert_eq!(TrackSpec::from_source(&Source::new("written", track.to_ron())).unwrap(), track);
    track
}

#[track_caller]
pub fn assert_mentions(text: impl ToString, words: &[&str]) {
    let text = text.to_string();
    assert!(words.iter().all(|word| text.contains(word)), "{text:?} should mention {words:?}");
}

pub fn setup(track: TrackSpec, car: CarSpec, robots: usize, laps: u32) -> RaceSetup {
    let lineup = Lineup { robots, grid: GridOrder::FastestFirst, ..Lineup::default() };
    let entrants = lineup.entrants(1);
    let session = Session::Race { laps };
    RaceSetup { track, reverse: false, cars: vec![car], entrants, session, rules: Rules::default(), seed: 1 }
}

/// Races to the end, and requires that every car finishes.
pub fn race_to_finish(setup: RaceSetup) -> Vec<Progress> {
    let name = format!("{} in {}", setup.track.name, setup.cars[0].name);
    let laps = setup.session.laps().unwrap();
    let mut race = Race::new(PreparedRace::prepare(setup).unwrap());
    let mut events = Vec::new();
    let allowed_s = f64::from(laps) * race.prepared().track.length_m / 5.0;
    while race.situation().phase != Phase::Over && race.situation().race_s() < allowed_s {
        race.step(&mut events);
        events.clear();
    }
    let results: Vec<Progress> = race.situation().cars.iter().map(|car| car.progress).collect();
    let unfinished: Vec<_> = results.iter().filter(|car| car.status != CarStatus::Finished).collect();
    assert!(unfinished.is_empty(), "{name}: {unfinished:?}");
    results
}

/// What physics, robots and the view rely on, in both directions.
pub fn assert_sound(spec: &TrackSpec) {
    for reverse in [false, true] {
        assert_eq!(unsoundness(&Track::build(spec, reverse).unwrap()), None, "{}, reverse {reverse}", spec.name);
    }
}

pub fn unsoundness(track: &Track) -> Option<String> {
    let segment = |index: usize, at: &dyn Fn(usize) -> DVec2| [at(index), at(track.next(index))];
    let reaches_a_bridge =
        |index: usize| [index, track.next(index)].iter().any(|at| track.sections[*at].level != Level::Ground);
    for (index, section) in track.sections.iter().enumerate() {
        let numbers = [section.height_m, section.slope, section.cross_slope, section.curvature_per_m];
        if !numbers.iter().all(|number| number.is_finite()) || !section.forward.is_normalized() {
            return Some(format!("section {index} is not finite"));
        }
        for side in Side::BOTH {
            let edge = section.edge(side);
            if !(edge.road_m > 0.0 && edge.barrier_m > edge.road_m && edge.barrier.is_finite()) {
                return Some(format!("section {index} has its {side:?} barrier on the road"));
            }
            let wall = segment(index, &|at| track.sections[at].edge(side).barrier);
            for other in track.sections_near(wall[0], 100.0) {
                let there = &track.sections[other];
                let is_apart = track.sections_apart(index, other) as f64 * track.spacing_m > 110.0;
                if is_apart && (reaches_a_bridge(index) || reaches_a_bridge(other)) {
                    continue;
                }
                let crosses = |at: &dyn Fn(usize) -> DVec2| crossing(wall, segment(other, at)).is_some();
                if crosses(&|at| track.sections[at].centre) && (section.height_m - there.height_m).abs() < 3.0 {
                    return Some(format!("the {side:?} barrier of section {index} blocks section {other}"));
                }
                if is_apart && Side::BOTH.iter().any(|side| crosses(&|at| track.sections[at].edge(*side).barrier)) {
                    return Some(format!("sections {index} and {other} share ground"));
                }
            }
        }
    }
    None
}

pub fn notes_of(imported: &Imported) -> String {
    imported.notes.iter().map(|note| format!("{note}\n")).collect()
}
