//! A stay on a server with no display, for one race.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::drive::Drive;
use super::figures;
use crate::base::tell;
use crate::cli::output::write_file;
use crate::cli::{Outcome, print};
use crate::game::{Crossing, Mode};
use crate::net::race::PeerFault;
use crate::net::{ChatLine, Ending, JoinOptions, News, RaceResults, Refusal, Request, Session, Stage};
use crate::platform::{Interrupt, IoThread, ThreadPlan, user_folder};
use crate::replay::{Replay, ReplayShelf};
use crate::store;
use crate::ui::format;

/// Between races. In one, the race says when.
const POLL_PERIOD: Duration = Duration::from_millis(20);

#[derive(Default)]
struct Stay {
    drive: Option<Drive>,
    /// Of the race itself, and not of its qualifying.
    results: Option<RaceResults>,
    has_said_ready: bool,
    has_asked_for_a_car: bool,
}

pub(super) fn run(options: JoinOptions, threads: &ThreadPlan, record: Option<&Path>, as_json: bool) -> Outcome {
    let interrupt = Interrupt::catch()?;
    let folder = user_folder()?;
    let mut stay = Stay::default();
    let outcome = stay.follow(Session::join(threads, &folder, options)?, &interrupt);
    let Some(mut drive) = stay.drive else { return outcome };
    // What there is of a race that was cut short is kept too.
    let replay = drive.replay().map_err(|fault| ended(&blame(&fault)).into());
    let saved = replay.and_then(|replay| replay.map(|replay| save(replay, record, threads, &folder)).transpose());
    let path = saved.as_ref().ok().cloned().flatten();
    path.iter().for_each(|path| tell(format_args!("the replay is {}", path.display())));
    let printed =
        if as_json { print_figures(&drive, stay.results.as_ref(), path) } else { print_results(stay.results) };
    outcome.and(saved.map(drop)).and(printed)
}

impl Stay {
    fn follow(&mut self, mut session: Session, interrupt: &Interrupt) -> Outcome {
        while !interrupt.is_raised() {
            let mut is_closed = false;
            for news in session.update() {
                is_closed |= self.take_in(news, &session);
            }
            let mut rest = POLL_PERIOD;
            if let Some(drive) = &mut self.drive {
                let advanced = if is_closed { drive.settle().map(|()| rest) } else { drive.advance() };
                rest = advanced.map_err(|fault| ended(&blame(&fault)))?;
                let has_results = self.results.as_ref().is_some_and(|results| results.is_complete);
                if has_results && drive.is_over() {
                    return Ok(());
                }
                if has_results && is_closed {
                    return Err("the race ended before all of it had come".into());
                }
            }
            if let Some(ending) = session.ending() {
                return Err(ended(ending).into());
            }
            self.ask_to_race(&mut session);
            std::thread::sleep(rest);
        }
        Err("interrupted".into())
    }

    /// Returns whether no more of the race will come.
    fn take_in(&mut self, news: News, session: &Session) -> bool {
        match news {
            News::Joined => session.lobby().iter().for_each(|lobby| tell(format_args!("joined {:?}", lobby.name))),
            News::Chat(ChatLine::Said { name, text, .. }) => tell(format_args!("{name:?} said {text:?}")),
            News::Chat(ChatLine::Notice(notice)) => tell(notice.text()),
            News::Race(ticket) if self.results.is_none() => self.drive = Some(Drive::start(ticket)),
            News::Results(results) if !results.is_qualifying && self.drive.is_some() => self.results = Some(results),
            News::Race(_) | News::Results(_) => {}
            News::RaceClosed | News::Ended(_) => return true,
        }
        false
    }

    fn ask_to_race(&mut self, session: &mut Session) {
        let Some((lobby, me)) = session.lobby().zip(session.me()).filter(|(_, me)| !me.is_spectator) else { return };
        let is_in_lobby = matches!(lobby.stage, Stage::Waiting | Stage::Starting { .. });
        let wants_a_car =
            !is_in_lobby && me.cars.is_empty() && self.drive.as_ref().is_some_and(|it| it.car().is_none());
        let is_unready = is_in_lobby && !me.is_ready;
        if !std::mem::replace(&mut self.has_said_ready, is_unready) && is_unready {
            session.request(Request::Ready(true));
        }
        if !std::mem::replace(&mut self.has_asked_for_a_car, wants_a_car) && wants_a_car {
            session.request(Request::TakeOver(None));
        }
    }
}

fn blame(fault: &PeerFault) -> Ending {
    Ending::BadServer(fault.to_string())
}

fn ended(ending: &Ending) -> String {
    let advice = match ending {
        Ending::KeyChanged { .. } => " --trust-new-key joins it all the same.",
        Ending::Refused(Refusal::NeedsPassword) => " Give it with --password.",
        _ => "",
    };
    format!("{}{advice}", ending.text())
}

fn save(replay: Replay, record: Option<&Path>, threads: &ThreadPlan, folder: &Path) -> Outcome<PathBuf> {
    if let Some(path) = record {
        return write_file(path, &store::encode(&replay)?).map(|()| path.to_owned());
    }
    let io = IoThread::start(threads)?;
    let path = ReplayShelf::new(folder).add(&io.disk(), replay, &Mode::Online.title(), "");
    io.disk().flush();
    io.disk().failures().first().map_or(Ok(path), |failure| Err(failure.message().into()))
}

fn print_figures(drive: &Drive, results: Option<&RaceResults>, replay: Option<PathBuf>) -> Outcome {
    let car = drive.car();
    let position = results.and_then(|results| results.rows.iter().position(|row| Some(row.car) == car));
    let position = position.map(|place| place + 1);
    figures::print(Crossing { figures: drive.figures(), car, position, is_complete: drive.is_over(), replay })
}

fn print_results(results: Option<RaceResults>) -> Outcome {
    let Some(results) = results else { return Ok(()) };
    print(" Pos  Driver                    Laps          Time   Best lap  Points")?;
    results.rows.iter().zip(1..).try_for_each(|(row, place)| {
        let [time, best] = [row.time_s, row.best_lap_s].map(format::optional_time);
        print(format_args!("{place:4}  {:24}  {:4}  {time:>12}  {best:>9}  {:6}", row.name, row.laps, row.points))
    })
}
