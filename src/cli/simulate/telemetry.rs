//! A CSV file with one row per car at 50 Hz, from the green light.

use std::fmt::Display;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use serde::Serialize;

use crate::base::math::rounded;
use crate::base::time::{TICKS_PER_SECOND, Tick};
use crate::cli::overwrite::holds_earlier_output;
use crate::sim::situation::{CarId, CarSituation, Situation};

const ROW_PERIOD_TICKS: Tick = TICKS_PER_SECOND / 50;
/// A car slower than this is going no way that its slip could be measured from.
const STANDING_MPS: f64 = 0.1;

#[derive(Serialize)]
struct Row {
    time_s: f64,
    car: CarId,
    x_m: f64,
    y_m: f64,
    heading_rad: f64,
    speed_mps: f64,
    steer: f64,
    throttle: f64,
    brake: f64,
    gear: i8,
    /// From 1.
    lap: u32,
    /// Along the centre line, within the lap.
    distance_m: f64,
    /// From the centre line, positive to the left.
    offset_m: f64,
    rpm: f64,
    fuel_l: f64,
    damage: f64,
    /// Of the centre of mass.
    z_m: f64,
    roll_rad: f64,
    pitch_rad: f64,
    slip_rad: f64,
    wheels_down: usize,
    load_fl_n: f32,
    load_fr_n: f32,
    load_rl_n: f32,
    load_rr_n: f32,
    travel_fl_m: f64,
    travel_fr_m: f64,
    travel_rl_m: f64,
    travel_rr_m: f64,
    yaw_rate_rps: f64,
}

impl Row {
    fn of(time_s: f64, car: CarId, own: &CarSituation) -> Self {
        let short = |value: f64| rounded(value, 4);
        let fine = |value: f64| rounded(value, 5);
        let [load_fl_n, load_fr_n, load_rl_n, load_rr_n] =
            own.wheels.load_n.map(|load_n| rounded(load_n.into(), 0) as f32);
        let [travel_fl_m, travel_fr_m, travel_rl_m, travel_rr_m] =
            own.wheels.travel_m.map(|travel_m| fine(travel_m.into()));
        Self {
            time_s,
            car,
            x_m: short(own.motion.position.x),
            y_m: short(own.motion.position.y),
            heading_rad: short(own.motion.heading_rad()),
            speed_mps: short(own.motion.speed_mps()),
            steer: short(own.controls.steer),
            throttle: short(own.controls.throttle),
            brake: short(own.controls.brake),
            gear: own.drivetrain.gear,
            lap: own.progress.laps + 1,
            distance_m: short(own.place.distance_m),
            offset_m: short(own.place.offset_m),
            rpm: rounded(own.drivetrain.rpm, 0),
            fuel_l: short(own.condition.fuel_l),
            damage: short(own.condition.damage),
            z_m: short(own.motion.z_m),
            roll_rad: fine(own.motion.roll_rad),
            pitch_rad: fine(own.motion.pitch_rad),
            slip_rad: if own.motion.speed_mps() < STANDING_MPS { 0.0 } else { fine(own.motion.slip_rad()) },
            wheels_down: own.wheels.down(),
            load_fl_n,
            load_fr_n,
            load_rl_n,
            load_rr_n,
            travel_fl_m,
            travel_fr_m,
            travel_rl_m,
            travel_rr_m,
            yaw_rate_rps: fine(own.motion.yaw_rate_rps),
        }
    }
}

pub(super) struct Telemetry {
    path: PathBuf,
    writer: csv::Writer<File>,
    /// Where there is an earlier output, the rows go to this file, which replaces that only when it is committed.
    replacement: Option<AtomicWriteFile>,
}

impl Telemetry {
    pub fn create(path: PathBuf) -> io::Result<Self> {
        let open = || {
            if !holds_earlier_output(&path) {
                return Ok((File::create(&path)?, None));
            }
            let replacement = AtomicWriteFile::open(path.canonicalize()?)?;
            io::Result::Ok((replacement.as_file().try_clone()?, Some(replacement)))
        };
        let (file, replacement) = open().map_err(|cause| failure(&path, cause))?;
        Ok(Self { path, writer: csv::Writer::from_writer(file), replacement })
    }

    pub fn note_step(&mut self, situation: &Situation) -> io::Result<()> {
        if situation.tick.checked_sub(situation.green_tick).is_some_and(|ticks| ticks.is_multiple_of(ROW_PERIOD_TICKS))
        {
            for (car, own) in situation.cars.iter().enumerate() {
                self.writer
                    .serialize(Row::of(situation.race_s(), car, own))
                    .map_err(|cause| failure(&self.path, cause))?;
            }
        }
        Ok(())
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.writer.flush().map_err(|cause| failure(&self.path, cause))
    }

    pub fn commit(mut self) -> io::Result<()> {
        self.flush()?;
        drop(self.writer);
        self.replacement.map_or(Ok(()), AtomicWriteFile::commit).map_err(|cause| failure(&self.path, cause))
    }
}

fn failure(path: &Path, cause: impl Display) -> io::Error {
    io::Error::other(format!("{}: can't write the telemetry: {cause}", path.display()))
}
