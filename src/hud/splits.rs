//! How a car's time at each split of a stage compares with the rest of the field's.

use crate::sim::situation::{CarId, Situation};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Split {
    pub time_s: f64,
    /// Among the cars that have passed it, from 1.
    pub place: usize,
    /// The quickest of the others, and how far behind that this car is.
    pub to_best: Option<(CarId, f64)>,
}

impl Split {
    /// At the end of a sector, once the car is past it.
    pub fn of(situation: &Situation, car: CarId, sector: usize) -> Option<Self> {
        let split_s = |car: CarId| situation.cars[car].progress.split_s(sector);
        let time_s = split_s(car)?;
        let others = (0..situation.cars.len()).filter(|other| *other != car);
        let gaps = others.filter_map(|other| Some((other, time_s - split_s(other)?)));
        let place = 1 + gaps.clone().filter(|(_, gap_s)| *gap_s > 0.0).count();
        Some(Self { time_s, place, to_best: gaps.max_by(|a, b| a.1.total_cmp(&b.1)) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::situation::CarSituation;

    #[test]
    fn a_split_is_compared_only_with_cars_that_have_passed_it() {
        let car = |(sector, sectors_s)| {
            let mut car = CarSituation::default();
            car.progress.sector = sector;
            car.progress.sectors_s = sectors_s;
            car
        };
        let cars = [(2, [30.0, 31.0, 0.0]), (2, [29.0, 34.0, 0.0]), (1, [28.0, 0.0, 0.0])].map(car);
        let situation = Situation { cars: cars.into(), ..Situation::default() };
        assert_eq!(Split::of(&situation, 0, 0), Some(Split { time_s: 30.0, place: 3, to_best: Some((2, 2.0)) }));
        assert_eq!(Split::of(&situation, 0, 1), Some(Split { time_s: 61.0, place: 1, to_best: Some((1, -2.0)) }));
        assert_eq!(Split::of(&situation, 2, 1), None);
    }
}
