//! What a track's file puts beside its road.

use twincam::internals::base::Source;
use twincam::internals::content::{Content, Racing};
use twincam::internals::sim::track::{Side, Track, TrackSpec};

use super::rig::track;

const DRESSING: &str = r#"
    sea: true, lakes: [(x_m: 0, y_m: 0, radius_m: 20)], palette: (sky_rgb: (1, 2, 3)), adverts: ["A \"B\"", "c.png"],
    barrier_styles: [(style: Wall)], objects: [(what: Sign("HI"), rgb: (4, 5, 6))], rows: [(what: Oak, side: Left)],"#;

fn parsed(more: &str) -> TrackSpec {
    Source::new("ring", track("Ring", more)).parse_ron().unwrap()
}

#[test]
fn dressing_is_written_back_whole_and_keeps_a_tracks_records_but_kerbs_do_not() {
    let dressed = parsed(DRESSING);
    assert_eq!(TrackSpec::from_source(&Source::new("written", dressed.to_ron())), Ok(dressed.clone()));
    assert_eq!(dressed.content_hash(), parsed("").content_hash());
    for kerbs in ["corner_kerbs: false,", "kerbs: [()],"] {
        assert_ne!(parsed(kerbs).content_hash(), parsed("").content_hash());
    }
}

#[test]
fn a_kerb_lies_on_the_same_ground_whichever_way_the_track_is_driven() {
    let spec = parsed("corner_kerbs: false, kerbs: [(at_m: 20, length_m: 40, side: Left)],");
    let [forward, reversed] = [false, true].map(|reverse| {
        let track = Track::build(&spec, reverse).unwrap();
        let edges = track.sections.iter().flat_map(|section| Side::BOTH.map(|side| (section, side)));
        let kerbed = edges.filter(|(section, side)| section.edge(*side).kerb_width_m > 0.0);
        let places: Vec<_> = kerbed.map(|(section, side)| section.position_at(6.0 * side.sign())).collect();
        assert!((19..=23).contains(&places.len()), "{}", places.len());
        places.iter().sum::<glam::DVec2>() / places.len() as f64
    });
    assert!(forward.distance(reversed) < 3.0 && forward.length() < 76.0, "{forward} {reversed}");
}

#[test]
fn every_fault_of_the_dressing_and_of_the_shape_is_listed_at_once() {
    let fields = |spec: TrackSpec| spec.faults().into_iter().map(|fault| fault.field).collect::<Vec<_>>();
    let values = "objects: [(scale: 0)], rows: [(every_m: 0)], lakes: [(x_m: NaN, y_m: 0, radius_m: 20)],";
    assert_eq!(fields(parsed(values)), ["objects[0].scale", "rows[0].every_m", "lakes[0].x_m"]);
    assert_eq!(fields(parsed(&format!("rows: [{}],", "(every_m: 1),".repeat(30)))), ["rows"]);
    let steep = "(at_m: 50, height_m: 9, ramp_m: 6),";
    assert_eq!(fields(parsed(&format!("jumps: [{steep} {steep}],"))), ["jumps[0]", "jumps[1]"]);
    let mut overlapping = parsed("");
    overlapping.points.iter_mut().for_each(|point| point.radius_m = Some(100.0));
    assert_eq!(fields(overlapping).len(), 4);
}
