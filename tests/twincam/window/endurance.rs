//! Long races and many restarts leave memory, GPU buffers and threads flat. `scripts/soak` runs the long ones.

use twincam::internals::base::time::ticks;
use twincam::internals::content::Catalogue;
use twincam::internals::sim::track::TrackSpec;

use super::harness::{Desk, Game};

/// The allocator keeps some of what is freed, and the terrain is never quite the same twice.
const MEMORY_SLACK: f64 = 1.05;
const BUFFER_SLACK: f64 = 1.1;

#[derive(Clone, Copy, Debug, Default)]
struct Usage {
    memory_mb: usize,
    buffers: usize,
    threads: usize,
}

impl Usage {
    fn of(game: &Game) -> Self {
        let status = std::fs::read_to_string(format!("/proc/{}/status", game.process_id())).unwrap();
        let field = |name| status.split_once(name).unwrap().1.split_whitespace().next().unwrap().parse().unwrap();
        Self { memory_mb: field("VmRSS:") / 1024, buffers: game.frame.gpu.buffers, threads: field("Threads:") }
    }

    fn peak(self, other: Self) -> Self {
        Self {
            memory_mb: self.memory_mb.max(other.memory_mb),
            buffers: self.buffers.max(other.buffers),
            threads: self.threads.max(other.threads),
        }
    }

    fn holds_no_more_than(self, early: Self) -> bool {
        self.threads <= early.threads && self.buffers as f64 <= early.buffers as f64 * BUFFER_SLACK
    }
}

/// The first period fills what is bounded: caches, skid marks and the rewind's history.
fn assert_flat(periods: &[Usage]) {
    periods.iter().enumerate().for_each(|(index, usage)| println!("{index:2}: {usage:?}"));
    let early = periods[1];
    let late = periods[periods.len() - 1];
    assert!(late.holds_no_more_than(early) && late.memory_mb as f64 <= early.memory_mb as f64 * MEMORY_SLACK);
}

/// From the set-up screen and back to it, starts a race on each track and restarts it.
fn tour(game: &mut Game, tracks: &[String]) -> Usage {
    let visit = |id: &String| {
        game.choose("setup-track", "tracks");
        game.choose(&format!("track:{id}"), "set-up");
        game.focus("setup-start", "Up");
        game.press("Return");
        game.wait_for_grid();
        let first = game.wait_for_race("some frames", |race| race.tick > ticks(0.5));
        game.press("F5");
        game.wait_for_race("the restart", |race| race.tick < first.tick);
        game.wait_for_frames(2);
        let usage = Usage::of(game);
        game.press("Escape");
        game.wait_for_screen("pause");
        game.choose("pause-leave-race", "pause");
        game.wait("the question", |frame| frame.focus.ends_with(".no"));
        game.focus("ask-leave.yes", "Right");
        game.choose("ask-leave.yes", "set-up");
        usage
    };
    tracks.iter().map(visit).fold(Usage::default(), Usage::peak)
}

fn at_set_up(desk: &Desk, robots: usize) -> Game<'_> {
    desk.write("choices.ron", &desk.read("choices.ron").replace("robots: 2", &format!("robots: {robots}")));
    let mut game = desk.launch(&[]);
    game.choose("mode-quick-race", "set-up");
    game
}

#[test]
fn a_race_gives_back_its_buffers_and_threads() {
    let desk = Desk::new();
    let mut game = at_set_up(&desk, 2);
    let [first, _, last] = [(); 3].map(|()| tour(&mut game, &["ring".into()]));
    assert!(first.buffers > 0 && last.holds_no_more_than(first), "{first:?} became {last:?}");
}

#[test]
#[ignore = "takes a quarter of an hour"]
fn two_hundred_restarts_across_tracks() {
    let tracks = Catalogue::shipped().list::<TrackSpec>().items;
    let ids: Vec<String> = tracks.into_iter().map(|track| track.id).collect();
    let desk = Desk::new();
    let mut game = at_set_up(&desk, 19);
    assert_flat(&(0..200_usize.div_ceil(ids.len())).map(|_| tour(&mut game, &ids)).collect::<Vec<_>>());
}

#[test]
#[ignore = "takes four minutes"]
fn an_hour_of_race_time() {
    const PERIOD_S: f64 = 300.0;
    let desk = Desk::new();
    let mut game = desk.launch(&["race", "--autopilot", "--robots", "19", "--laps", "100", "--speed", "16"]);
    let peak_until = |period: u32| {
        let mut peak = Usage::default();
        while game.frame.race.as_ref().is_none_or(|race| race.tick < ticks(PERIOD_S * f64::from(period))) {
            game.wait_for_frames(1);
            peak = peak.peak(Usage::of(&game));
        }
        peak
    };
    assert_flat(&(1..=12).map(peak_until).collect::<Vec<_>>());
}
