//! The daily challenge: a time trial that follows from the date alone, so everyone has the same with no server.

use time::{Date, OffsetDateTime};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::choices::Choices;
use super::modes::Mode;
use super::request::RaceRequest;
use crate::content::Catalogue;
use crate::sim::car::{Assists, CarSpec};
use crate::sim::race::Forecast;
use crate::sim::track::{Surface, TrackSpec};

/// Others would only flounder off the asphalt, or on a mountain road.
const RALLY_CARS: [&str; 3] = ["rally", "hatch", "classic"];
const HOURS: [f64; 6] = [8.0, 11.0, 14.0, 17.0, 19.0, 22.0];
/// One day in so many is wet, and one in so many is driven the other way round.
const WET_ODDS: usize = 4;
const REVERSED_ODDS: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Daily {
    pub date: Date,
    /// From what is shipped, whatever mods there are.
    pub track: TrackSpec,
    pub car: CarSpec,
    pub reverse: bool,
    pub is_wet: bool,
    pub hour: f64,
}

impl Daily {
    /// The day turns at midnight UTC, which is the same moment for everyone.
    pub fn today() -> Self {
        Self::on(OffsetDateTime::now_utc().date())
    }

    pub fn on(date: Date) -> Self {
        let day = date.to_julian_day();
        let draw = |lot: u64, count: usize| (xxh3_64_with_seed(&day.to_le_bytes(), lot) % count as u64) as usize;
        let mut tracks = Catalogue::shipped().list::<TrackSpec>().items;
        let track = tracks.swap_remove(draw(0, tracks.len())).spec;
        let is_loose =
            track.surface.is_loose() || track.points.iter().any(|it| it.surface.is_some_and(Surface::is_loose));
        let mut cars = Catalogue::shipped().list::<CarSpec>().items;
        cars.retain(|car| !(is_loose || track.open) || RALLY_CARS.contains(&car.id.as_str()));
        Self {
            date,
            car: cars.swap_remove(draw(1, cars.len())).spec,
            reverse: draw(2, REVERSED_ODDS) == 0,
            is_wet: !is_loose && draw(3, WET_ODDS) == 0,
            hour: HOURS[draw(4, HOURS.len())],
            track,
        }
    }

    pub fn day(&self) -> i32 {
        self.date.to_julian_day()
    }

    pub fn request(&self, assists: Assists) -> RaceRequest {
        let mut choices = Choices { reverse: self.reverse, ..Choices::default() };
        choices.rules.time_of_day_s = self.hour * 3600.0;
        let mode = Mode::Daily { day: self.day() };
        let mut request = choices.request(mode, self.track.clone(), vec![self.car.clone()], assists, 0);
        request.setup.rules.weather = if self.is_wet { Forecast::Rain } else { Forecast::Dry };
        request
    }
}
