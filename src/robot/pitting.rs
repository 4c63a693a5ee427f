//! Drives into the pit lane, to the box, and out again.

use super::field::Outlook;
use super::intent::{Course, Intent};
use super::strategy::Visit;
use crate::situation::PitStatus;
use crate::track::PitLane;
use crate::track::pit_lane::{PIT_SPEED_LIMIT_MPS, PIT_TAPER_M};

/// It takes the lane on the pits' side this far before the entry.
pub(super) const APPROACH_M: f64 = 220.0;
const LANE_MPS: f64 = PIT_SPEED_LIMIT_MPS - 0.4;
/// It turns towards its box this far before it.
const BOX_TURN_M: f64 = 30.0;
/// It follows the car ahead in the lane at this distance.
const QUEUE_M: f64 = 9.0;

/// Returns whether the car is on the pit lane's paving, where it is rightly off the road.
pub(super) fn apply(outlook: &Outlook, visit: Option<Visit>, intent: &mut Intent) -> bool {
    let Some(lane) = &outlook.track.pit_lane else { return false };
    let place = &outlook.car.place;
    let (along_m, out_m) = (lane.along_m(place.distance_m), place.offset_m * lane.side.sign());
    let [wall_begins_m, wall_ends_m] = lane.walled_m();
    let road_m = outlook.section.edge(lane.side).road_m;

    if outlook.car.pit.status != PitStatus::OnTrack {
        drive_the_lane(outlook, lane, visit == Some(Visit::Stop), intent);
        return true;
    }
    if along_m > wall_ends_m && along_m < lane.length_m && out_m > road_m {
        // Down the exit, keeping to the edge of the road.
        let paved_m =
            outlook.track.sections[outlook.section_ahead(8.0 + 0.6 * outlook.speed_mps)].edge(lane.side).apron_m;
        intent.course = Course::Offset(
            (paved_m - 3.0).clamp(road_m - 1.5, lane.fast_lane_offset_m().abs().max(road_m)) * lane.side.sign(),
        );
        return true;
    }
    let to_entry_m = if along_m < wall_begins_m { -along_m } else { outlook.track.length_m - along_m };
    // Too near the wall's nose to get behind it, the car goes round again.
    let missed = -to_entry_m > wall_begins_m - 12.0 && out_m < lane.wall_m + 1.2;
    if visit.is_none() || to_entry_m > APPROACH_M || missed {
        return false;
    }
    intent.slow_to(outlook, LANE_MPS, to_entry_m + PIT_TAPER_M - 20.0);
    if to_entry_m > 0.0 {
        if !matches!(intent.course, Course::Offset(_)) {
            intent.course = Course::Lane(lane.side);
        }
        return false;
    }
    let paved_m = outlook.track.sections[outlook.section_ahead(5.0 + 0.5 * outlook.speed_mps)].edge(lane.side).apron_m;
    intent.course = Course::Offset((paved_m - 1.8).min(lane.fast_lane_offset_m().abs()) * lane.side.sign());
    true
}

fn drive_the_lane(outlook: &Outlook, lane: &PitLane, stopping: bool, intent: &mut Intent) {
    let car = outlook.car;
    let to_box_m = lane.box_along_m(outlook.id) - lane.along_m(car.place.distance_m);
    // The cars beyond the wall are no concern here.
    *intent = Intent::on_line(outlook, 1.0);
    intent.course = Course::Offset(lane.fast_lane_offset_m());
    intent.slow_to(outlook, LANE_MPS, 0.0);
    intent.waiting = matches!(car.pit.status, PitStatus::Serviced { .. });
    if stopping && car.pit.status == PitStatus::Arriving && to_box_m > -3.0 {
        intent.slow_to(outlook, 0.0, to_box_m);
        if to_box_m < BOX_TURN_M {
            intent.course = Course::Offset(lane.box_offset_m());
        }
    }
    let moving_ahead =
        outlook.situation.cars.iter().filter(|it| it.pit.status != PitStatus::OnTrack).filter_map(|other| {
            let ahead_m = outlook.track.gap_m(car.place.distance_m, other.place.distance_m);
            let in_line = ahead_m > 0.5 && (other.place.offset_m - car.place.offset_m).abs() < 2.0;
            Some((other.motion.speed_mps(), ahead_m)).filter(|(speed_mps, _)| in_line && *speed_mps > 4.0)
        });
    for (speed_mps, ahead_m) in moving_ahead {
        intent.slow_to(outlook, speed_mps - f64::from(ahead_m < QUEUE_M) * 3.0, ahead_m - QUEUE_M);
    }
}
