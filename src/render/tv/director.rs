//! Chooses which cars television shows. It reads only situations and events, so it directs a replay as it does a race.

use crate::base::math::{lerp, ramp};
use crate::base::time::{self, Tick};
use crate::sim::situation::{CarId, CarSituation, CarStatus, Event, EventKind, PitStatus, Situation};

/// The director looks over the field this often.
const LOOK_EVERY_S: f64 = 0.2;
/// A story is held for the first time, or for the second if an accident or the flag calls the camera away.
const LEAST_HOLD_S: f64 = 8.0;
const LEAST_URGENT_HOLD_S: f64 = 3.5;
/// Another story must be this many times better. Between these ages, the one on screen loses that advantage and more.
const LOYALTY: [f64; 2] = [1.4, 0.7];
const STALE_S: [f64; 2] = [25.0, 60.0];
/// A longer step in time is a seek, after which the director starts afresh.
const SEEK_S: f64 = 3.0;

/// Interest falls with a car's position to this power.
const PLACE_POWER: f64 = -0.35;
/// A fight with no gap has an interest of 1, and half of that at this gap.
const HALF_INTEREST_GAP_S: f64 = 0.5;
const SLOWEST_MPS: f64 = 10.0;
/// Cars are side by side when the gap is under the first, and wholly apart by the second.
const ALONGSIDE_M: [f64; 2] = [3.0, 6.0];
const ALONGSIDE_INTEREST: f64 = 0.7;
const PASS_INTEREST: f64 = 0.7;
const PIT_STOP_INTEREST: f64 = 0.5;
const LONE_CAR_INTEREST: f64 = 0.1;
/// Of an accident, and of the leader's run to the flag.
const URGENT_INTEREST: f64 = 4.0;
const RUN_TO_FLAG_M: f64 = 450.0;
/// A pass or an accident stays news for this long.
const NEWS_S: f64 = 5.0;
const CRASH_MPS: f64 = 5.0;

/// A car to follow, and the one that it is fighting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Story {
    pub car: CarId,
    pub rival: Option<CarId>,
}

#[derive(Clone, Copy)]
struct Offer {
    story: Story,
    interest: f64,
    is_urgent: bool,
}

/// What is remembered of one car. Times are on the director's clock.
#[derive(Clone, Copy, Debug, Default)]
struct Notes {
    passed_s: Option<f64>,
    accident_s: Option<f64>,
}

#[derive(Clone, Debug, Default)]
pub struct Director {
    story: Option<Story>,
    /// Runs no faster than the race or the wall's clock, so that a story is held as long in fast forward.
    clock_s: f64,
    cut_s: f64,
    looked_s: f64,
    tick: Tick,
    notes: Vec<Notes>,
}

impl Director {
    /// `flag_m` is the race's distance, and `wall_s` the time since the last call. The race must have a car.
    pub fn watch(&mut self, situation: &Situation, events: &[Event], flag_m: Option<f64>, wall_s: f64) -> Story {
        let race_s = time::seconds(situation.tick.abs_diff(self.tick));
        if race_s > SEEK_S.max(20.0 * wall_s) || self.notes.len() != situation.cars.len() {
            *self = Self { notes: vec![Notes::default(); situation.cars.len()], ..Self::default() };
        }
        self.tick = situation.tick;
        self.clock_s += race_s.min(wall_s);
        events.iter().for_each(|event| self.note(event.kind));
        if let Some(story) = self.story.filter(|_| self.clock_s < self.looked_s + LOOK_EVERY_S) {
            return story;
        }
        self.looked_s = self.clock_s;
        let story = self.choose(&self.offers(situation, flag_m));
        *self.story.insert(story)
    }

    fn note(&mut self, event: EventKind) {
        let news_s = match event {
            EventKind::Passed { car, .. } => self.notes.get_mut(car).map(|notes| &mut notes.passed_s),
            EventKind::Hit { car, closing_mps: CRASH_MPS.., .. } | EventKind::Spun { car } => {
                self.notes.get_mut(car).map(|notes| &mut notes.accident_s)
            }
            _ => None,
        };
        if let Some(news_s) = news_s {
            *news_s = Some(self.clock_s);
        }
    }

    /// From 1 when it happened to 0 when it is no longer news.
    fn freshness(&self, happened_s: Option<f64>) -> f64 {
        happened_s.map_or(0.0, |happened_s| ramp(NEWS_S, 0.0, self.clock_s - happened_s))
    }

    /// Each car alone, and each fight for a place.
    fn offers(&self, situation: &Situation, flag_m: Option<f64>) -> Vec<Offer> {
        let alone = situation.cars.iter().enumerate().map(|(id, car)| self.alone(id, car, flag_m));
        let fights = situation.standings.windows(2).filter_map(|pair| self.fight(situation, pair[0], pair[1], flag_m));
        alone.chain(fights).collect()
    }

    fn alone(&self, id: CarId, car: &CarSituation, flag_m: Option<f64>) -> Offer {
        let accident = self.freshness(self.notes[id].accident_s);
        let urgency = if is_about_to_win(car, flag_m) { 1.0 } else { accident };
        let usual = match (car.progress.status, car.pit.status) {
            (CarStatus::Running, PitStatus::Arriving | PitStatus::Serviced { .. }) => PIT_STOP_INTEREST,
            (CarStatus::Running, _) => LONE_CAR_INTEREST,
            (CarStatus::Finished, _) => LONE_CAR_INTEREST / 10.0,
            (CarStatus::Retired | CarStatus::Disqualified, _) => 0.0,
        };
        let interest = usual.max(URGENT_INTEREST * urgency) * prominence(car);
        Offer { story: Story { car: id, rival: None }, interest, is_urgent: urgency > 0.0 }
    }

    fn fight(&self, situation: &Situation, ahead: CarId, behind: CarId, flag_m: Option<f64>) -> Option<Offer> {
        let defender = &situation.cars[ahead];
        let attacker = &situation.cars[behind];
        let gap_m = (defender.progress.distance_m - attacker.progress.distance_m).abs();
        let gap_s = gap_m / attacker.motion.speed_mps().max(SLOWEST_MPS);
        let closeness = 1.0 / (1.0 + (gap_s / HALF_INTEREST_GAP_S).powi(2));
        let alongside = ALONGSIDE_INTEREST * ramp(ALONGSIDE_M[1], ALONGSIDE_M[0], gap_m);
        let pass = PASS_INTEREST * self.freshness(self.notes[ahead].passed_s);
        let is_urgent = is_about_to_win(defender, flag_m);
        let stakes = if is_urgent { 2.0 * URGENT_INTEREST } else { 1.0 };
        (is_racing(defender) && is_racing(attacker)).then(|| Offer {
            story: Story { car: behind, rival: Some(ahead) },
            interest: closeness * (stakes + alongside + pass) * prominence(defender),
            is_urgent,
        })
    }

    fn choose(&mut self, offers: &[Offer]) -> Story {
        let Some(shown) = self.story else {
            return most_interesting(offers.iter().copied()).expect("a race has a car").story;
        };
        // The car on screen may change rivals, or pass one, without a cut.
        let held = most_interesting(offers.iter().filter_map(|it| it.about(shown.car))).expect("each car has an offer");
        let best_other = most_interesting(offers.iter().copied().filter(|it| it.about(shown.car).is_none()));
        match best_other.filter(|other| self.is_worth_a_cut(&held, other)) {
            Some(other) => {
                self.cut_s = self.clock_s;
                other.story
            }
            None => held.story,
        }
    }

    fn is_worth_a_cut(&self, held: &Offer, other: &Offer) -> bool {
        let age_s = self.clock_s - self.cut_s;
        let least_hold_s = if other.is_urgent { LEAST_URGENT_HOLD_S } else { LEAST_HOLD_S };
        let staleness = if held.is_urgent { 0.0 } else { ramp(STALE_S[0], STALE_S[1], age_s) };
        age_s >= least_hold_s && other.interest > held.interest * lerp(LOYALTY[0], LOYALTY[1], staleness)
    }
}

impl Offer {
    /// The same offer as a story of `car`, if that is in it.
    fn about(&self, car: CarId) -> Option<Self> {
        let turned = Story { car, rival: Some(self.story.car) };
        match self.story {
            story if story.car == car => Some(*self),
            story if story.rival == Some(car) => Some(Self { story: turned, ..*self }),
            _ => None,
        }
    }
}

fn most_interesting(offers: impl Iterator<Item = Offer>) -> Option<Offer> {
    offers.max_by(|a, b| a.interest.total_cmp(&b.interest))
}

fn prominence(car: &CarSituation) -> f64 {
    (car.progress.position.max(1) as f64).powf(PLACE_POWER)
}

fn is_racing(car: &CarSituation) -> bool {
    car.progress.status == CarStatus::Running && car.pit.status == PitStatus::OnTrack
}

fn is_about_to_win(car: &CarSituation, flag_m: Option<f64>) -> bool {
    let is_near_flag = flag_m.is_some_and(|flag_m| flag_m - car.progress.distance_m < RUN_TO_FLAG_M);
    is_near_flag && car.progress.position == 1 && car.progress.status == CarStatus::Running
}

#[cfg(test)]
mod tests {
    use glam::DVec2;

    use super::*;
    use crate::base::time::TICKS_PER_SECOND;

    const FRAME_S: f64 = 0.1;

    #[derive(Default)]
    struct Broadcast {
        director: Director,
        situation: Situation,
        events: Vec<Event>,
        flag_m: Option<f64>,
    }

    impl Broadcast {
        fn tell(&mut self, kind: EventKind) {
            self.events.push(Event { tick: self.situation.tick, kind });
        }

        /// Shows cars at these distances, all doing 40 m/s, and returns the story at the end.
        fn show(&mut self, distances_m: &[f64], duration_s: f64) -> Story {
            let situation = &mut self.situation;
            situation.cars.resize_with(distances_m.len(), || {
                let mut car = CarSituation::default();
                car.motion.forward = DVec2::X;
                car.motion.velocity = DVec2::X * 40.0;
                car
            });
            situation.standings = (0..distances_m.len()).collect();
            situation.standings.sort_by(|a, b| distances_m[*b].total_cmp(&distances_m[*a]));
            for (rank, &id) in situation.standings.iter().enumerate() {
                situation.cars[id].progress.position = rank + 1;
                situation.cars[id].progress.distance_m = distances_m[id];
            }
            let frames = (0..(duration_s / FRAME_S).round() as u32).map(|_| {
                situation.tick += TICKS_PER_SECOND / 10;
                self.director.watch(situation, &std::mem::take(&mut self.events), self.flag_m, FRAME_S)
            });
            frames.fold(None, |_, story| Some(story)).unwrap()
        }
    }

    fn fight(car: CarId, rival: CarId) -> Story {
        Story { car, rival: Some(rival) }
    }

    fn first_story(distances_m: &[f64]) -> Story {
        Broadcast::default().show(distances_m, FRAME_S)
    }

    #[test]
    fn the_closest_fight_is_shown_and_of_two_alike_the_one_nearer_the_front() {
        assert_eq!(first_story(&[900.0, 850.0, 600.0, 590.0]), fight(3, 2));
        assert_eq!(first_story(&[900.0, 890.0, 600.0, 590.0]), fight(1, 0));
        assert_eq!(first_story(&[900.0, 890.0, 600.0, 599.0]), fight(3, 2));
        assert_eq!(first_story(&[900.0, 600.0, 300.0]), Story { car: 0, rival: None });
    }

    #[test]
    fn fights_that_take_turns_to_be_closest_do_not_make_the_picture_flit() {
        let mut broadcast = Broadcast::default();
        let turns = [[900.0, 899.0, 600.0, 500.0], [900.0, 800.0, 600.0, 599.0]];
        let cars: Vec<_> = (0..120).map(|second| broadcast.show(&turns[second % 2], 1.0).car).collect();
        let holds_s: Vec<_> = cars.chunk_by(|a, b| a == b).map(<[_]>::len).collect();
        assert!(holds_s.len() > 5 && holds_s[..holds_s.len() - 1].iter().all(|hold_s| *hold_s >= 8), "{holds_s:?}");
    }

    #[test]
    fn a_pass_is_followed_through_without_a_cut_and_draws_the_camera_from_a_quieter_fight() {
        let mut broadcast = Broadcast::default();
        assert_eq!(broadcast.show(&[900.0, 895.0, 600.0], 10.0), fight(1, 0));
        assert_eq!(broadcast.show(&[900.0, 905.0, 600.0], 1.0), fight(1, 0));

        let mut broadcast = Broadcast::default();
        assert_eq!(broadcast.show(&[900.0, 885.0, 600.0, 592.0], 10.0), fight(1, 0));
        broadcast.tell(EventKind::Passed { car: 3, other: 2 });
        assert_eq!(broadcast.show(&[900.0, 885.0, 600.0, 608.0], 0.5), fight(2, 3));
    }

    #[test]
    fn a_crash_or_a_spin_calls_the_camera_away_for_a_while() {
        let field = [900.0, 890.0, 600.0, 300.0];
        let mut broadcast = Broadcast::default();
        broadcast.show(&field, 4.0);
        let kind = EventKind::Hit { car: 3, other: None, position: DVec2::ZERO, height_m: 0.0, closing_mps: 12.0 };
        broadcast.tell(kind);
        assert_eq!(broadcast.show(&field, 0.5).car, 3);
        assert_eq!(broadcast.show(&field, 10.0), fight(1, 0));
        broadcast.show(&field, 2.0);
        broadcast.tell(EventKind::Spun { car: 2 });
        assert_eq!(broadcast.show(&field, 0.5).car, 2);
    }

    #[test]
    fn the_winner_is_seen_to_take_the_flag() {
        let mut broadcast = Broadcast { flag_m: Some(2000.0), ..Broadcast::default() };
        assert_eq!(broadcast.show(&[900.0, 600.0, 599.0], 5.0), fight(2, 1));
        assert_eq!(broadcast.show(&[1700.0, 1400.0, 1399.0], 0.5).car, 0);
    }

    #[test]
    fn a_seek_finds_the_fight_at_once() {
        let mut broadcast = Broadcast::default();
        broadcast.show(&[900.0, 899.0, 600.0, 300.0], 1.0);
        broadcast.situation.tick += 60 * TICKS_PER_SECOND;
        assert_eq!(broadcast.show(&[3900.0, 3700.0, 3600.0, 3595.0], FRAME_S), fight(3, 2));
    }
}
