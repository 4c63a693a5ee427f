//! Files whose channels are not this game's.

use std::collections::BTreeSet;

use super::{Run, prepared, released_setup};
use crate::replay::channels::Channel;
use crate::replay::ghost_pose::{GhostPose, GhostPoses};
use crate::replay::pose::{self, ChannelList};
use crate::replay::version_1;
use crate::sim::car::Compound;
use crate::sim::track::Surface;

fn channel(name: &str, step: f64, choices: &[&str]) -> Channel {
    Channel { name: name.into(), step, choices: choices.iter().map(ToString::to_string).collect() }
}

fn names(list: &ChannelList) -> BTreeSet<&str> {
    list.columns(1).map(|channel| channel.name.as_str()).collect()
}

#[test]
fn channels_are_read_by_their_stored_names_steps_and_choices() {
    let surfaces = ["ice", "snow", "asphalt"];
    let stored = ChannelList {
        race: vec![channel("wind_mps", 1.0, &[]), channel("tick", 1.0, &[])],
        car: vec![
            channel("rpm", 100.0, &[]),
            channel("boost", 1.0, &[]),
            channel("surface.0", 1.0, &surfaces),
            channel("surface.1", 1.0, &surfaces),
            channel("compound", 1.0, &["wet", "soft"]),
        ],
    };
    let read = stored.read(&[vec![7, 50, 30, 9, 1, 0, 0, 45, 9, 2, 1, 99]], 2).remove(0).situation;
    assert_eq!(read.tick, 50);
    let shown = [0, 1].map(|id| read.cars[id]).map(|car| (car.drivetrain.rpm, car.condition.compound));
    assert_eq!(shown, [(3000.0, Compound::Wet), (4500.0, Compound::default())]);
    assert_eq!(read.cars[0].wheels.surface[..2], [Surface::Snow, Surface::default()]);
    assert_eq!(read.cars[1].wheels.surface[..2], [Surface::Asphalt, Surface::Snow]);
    assert_eq!(read.cars[1].progress, Default::default());
}

#[test]
fn every_channel_has_its_own_name_and_reads_as_it_was_written() {
    let current = ChannelList::current();
    assert_eq!(names(&current).len(), current.columns(1).count());
    let mut run = Run::start(prepared(&released_setup()));
    let race = &run.finish().race;
    let row = pose::write(race.situation(), race.prepared());
    assert_eq!(row.len(), current.columns(3).count());
    let again = current.read(std::slice::from_ref(&row), 3).remove(0).into_row();
    for (channel, (written, read)) in current.columns(3).zip(row.iter().zip(again)) {
        // A direction is made a unit vector again.
        let rounding = i64::from(channel.name.starts_with("forward"));
        assert!((written - read).abs() <= rounding, "{}", channel.name);
    }
}

#[test]
fn no_released_channel_or_choice_is_lost_by_a_rename() {
    let released = version_1::channels();
    let current = ChannelList::current();
    let mut dropped = Vec::new();
    for old in released.columns(1) {
        match current.columns(1).find(|channel| channel.name == old.name) {
            Some(channel) => assert!(old.choices.iter().all(|choice| channel.choices.contains(choice)), "{}", old.name),
            None => dropped.push(old.name.as_str()),
        }
    }
    assert_eq!(dropped, ["road_height_m", "offset_m"]);
}

#[test]
fn a_ghost_skips_unknown_channels_and_has_zero_for_absent_ones() {
    let stored = vec![("boost", vec![9.0, 9.0]), ("speed_mps", vec![20.0, 21.0]), ("time_s", vec![0.0, 0.05])];
    let read: GhostPoses = postcard::from_bytes(&postcard::to_stdvec(&stored).unwrap()).unwrap();
    assert_eq!(read.0[1], GhostPose { time_s: 0.05, speed_mps: 21.0, ..GhostPose::default() });
}
