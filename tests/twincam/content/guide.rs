//! The modding guide says what the code does.

use serde_json::Value;
use twincam::internals::base::Source;
use twincam::internals::content::{Catalogue, Spec};
use twincam::internals::sim::car::CarSpec;
use twincam::internals::sim::track::{PointSpec, TrackSpec};

use super::rig::{assert_mentions, built, race_to_finish, setup};

const GUIDE: &str = include_str!("../../../docs/modding.md");

#[test]
fn the_examples_load_and_race() {
    let examples = GUIDE.split("```ron").skip(1).map(|block| block.split("```").next().unwrap());
    let specs: Vec<Spec> = examples.map(|text| Spec::from_source(&Source::new("guide", text)).unwrap()).collect();
    let [Spec::Track(circuit), Spec::Track(stage), Spec::Car(car)] = &specs[..] else { panic!("{specs:?}") };
    for track in [circuit, stage] {
        assert!(built(track).warnings.is_empty());
        race_to_finish(setup(track.clone(), car.clone(), 1, 1));
    }
}

fn fields(prefix: &str, value: &Value) -> Vec<String> {
    match value.as_object() {
        Some(object) => object.iter().flat_map(|(key, value)| fields(&format!("{prefix}.{key}"), value)).collect(),
        None => vec![prefix[1..].to_owned()],
    }
}

#[test]
fn every_field_and_shipped_track_has_a_row() {
    let values = [
        serde_json::json!(TrackSpec::default()),
        serde_json::json!(PointSpec::default()),
        serde_json::json!(CarSpec::default()),
    ];
    for name in values.iter().flat_map(|value| fields("", value)).chain(Catalogue::shipped().ids::<TrackSpec>()) {
        let name = name.replace("suspension.front.", "AXLE.").replace("suspension.rear.", "AXLE.");
        assert!(GUIDE.contains(&format!("| `{name}` |")), "{name}");
    }
    for (field, default, range) in CarSpec::default().numbers_mut() {
        let row = GUIDE.lines().find(|line| line.starts_with(&format!("| `{field}` |"))).unwrap();
        assert_mentions(row, &[&format!("| {} to {} | {default} |", range.start(), range.end())]);
    }
}
