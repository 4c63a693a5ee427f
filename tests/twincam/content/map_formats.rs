//! One circuit in each format of map, and what is said of files that are wrong.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use twincam::internals::content::import;
use twincam::internals::sim::track::TrackSpec;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::map_graphs::{LAP_M, circuit, degrees, oval, tags};
use super::rig::{built, import_text, track_of};

const NAME: &str = "Héron Ring";

/// The ways name their nodes, and a relation names the circuit.
pub fn osm() -> String {
    let oval = oval();
    let mut text = String::from("<?xml version='1.0'?>\n<osm version='0.6'>\n");
    for (id, [lon, lat]) in oval.iter().map(degrees).enumerate() {
        text += &format!("<node id='{id}' lat='{lat}' lon='{lon}'/>\n");
    }
    let mut members = String::new();
    for (id, way) in circuit("highway=raceway").iter().enumerate() {
        let nodes = way.1.iter().map(|at| format!("<nd ref='{}'/>", oval.iter().position(|it| it == at).unwrap()));
        let tags = tags(way).map(|(key, value)| format!("<tag k='{key}' v='{value}'/>"));
        text += &format!("<way id='{id}'>{}</way>\n", nodes.chain(tags).collect::<String>());
        members += &format!("<member type='way' ref='{id}' role=''/>");
    }
    text + &format!("<relation id='1'>{members}<tag k='type' v='circuit'/><tag k='name' v='{NAME}'/></relation></osm>")
}

/// As `out geom` gives a relation: its members have places, and no tags.
pub fn overpass() -> String {
    let members = circuit("").into_iter().enumerate().map(|(id, (_, line))| {
        let places: Vec<Value> = line.iter().map(degrees).map(|[lon, lat]| json!({"lat": lat, "lon": lon})).collect();
        json!({"type": "way", "ref": id, "role": "", "geometry": places})
    });
    let tags = json!({"type": "circuit", "name": NAME});
    json!({"elements": [{"type": "relation", "id": 1, "tags": tags, "members": members.collect::<Vec<_>>()}]})
        .to_string()
}

fn kml_of(shape: &str) -> String {
    let pin = "<Placemark><name>Café</name><Point><coordinates/></Point></Placemark>";
    format!("<kml><Document><Folder>{pin}<Placemark><name>{NAME}</name>{shape}</Placemark></Folder></Document></kml>")
}

fn places(write: impl Fn(f64, f64) -> String) -> String {
    oval().iter().map(degrees).map(|[lon, lat]| write(lon, lat)).collect()
}

pub fn kml() -> String {
    kml_of(&format!(
        "<LineString><coordinates>{}</coordinates></LineString>",
        places(|lon, lat| format!("{lon},{lat},0 "))
    ))
}

fn archive(folder: &Path, files: &[(&str, &[u8])]) -> PathBuf {
    let path = folder.join("a.kmz");
    let mut zip = ZipWriter::new(File::create(&path).unwrap());
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap();
    path
}

#[track_caller]
fn assert_is_the_circuit(spec: &TrackSpec) {
    assert_eq!((spec.name.as_str(), spec.open), (NAME, false));
    assert!((built(spec).length_m / LAP_M - 1.0).abs() < 0.01);
}

#[test]
fn every_format_gives_the_same_circuit() {
    let ring = format!("<LinearRing><coordinates>{}</coordinates></LinearRing>", places(|x, y| format!("{x}, {y}\n")));
    let fixes = places(|lon, lat| format!("<gx:coord>{lon} {lat} 40</gx:coord>"));
    for (name, text) in [
        ("a.osm", osm()),
        ("a.xml", osm()),
        ("a.json", overpass()),
        ("a.kml", kml()),
        ("a.kml", kml_of(&format!("<Polygon><outerBoundaryIs>{ring}</outerBoundaryIs></Polygon>"))),
        ("a.kml", kml_of(&format!("<gx:Track>{fixes}<gx:coord>0 0 0</gx:coord></gx:Track>"))),
    ] {
        assert_is_the_circuit(&track_of(import_text(name, text)));
    }
    let folder = tempfile::tempdir().unwrap();
    let kmz = archive(folder.path(), &[("files/other.kml", b"<kml/>"), ("Lap.KML", kml().as_bytes())]);
    assert_is_the_circuit(&track_of(import(&kmz)));
}

#[test]
fn a_wrong_map_is_refused_with_its_cause() {
    for (name, text, id) in [
        ("a.osm", kml(), "map-not-osm"),
        ("a.osm", osm().replacen("id='0'", "id='x'", 1), "map-bad-id"),
        ("a.osm", osm().replacen("lat='", "lat='1", 1), "gpx-bad-degrees"),
        ("a.osm", osm().replace("<node", "<other"), "map-ways-without-nodes"),
        ("a.osm", "<osm/>".into(), "map-no-lines"),
        ("a.json", r#"{"elements": [], "remark": "timed out"}"#.into(), "map-query-failed"),
        ("a.json", r#"{"elements": 3}"#.into(), "map-json-unexpected"),
        ("a.kml", osm(), "map-not-kml"),
        ("a.kml", kml().replacen(",0 ", ";0 ", 1), "map-bad-coordinates"),
        ("a.kml", kml()[..500].into(), "xml-cut-off"),
        ("a.kml", "<kml><NetworkLink/></kml>".into(), "map-only-a-link"),
    ] {
        assert_eq!(import_text(name, text).unwrap_err().cause.id(), id);
    }
}

#[test]
fn a_wrong_archive_is_refused_with_its_cause() {
    let folder = tempfile::tempdir().unwrap();
    let refusal = |path: &Path| import(path).unwrap_err().cause.id().to_owned();
    assert_eq!(refusal(&archive(folder.path(), &[("icon.png", b"")])), "kmz-no-kml");
    let path = archive(folder.path(), &[("doc.kml", &vec![b' '; (64 << 20) + 1])]);
    assert_eq!(refusal(&path), "kmz-too-large");
    std::fs::write(&path, kml()).unwrap();
    assert_eq!(refusal(&path), "kmz-damaged");
}
