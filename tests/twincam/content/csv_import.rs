//! CSV circuits, as scripts and spreadsheets save them.

use std::f64::consts::TAU;

use super::rig::{assert_mentions, built, import_text, notes_of, track_of};

/// An ellipse far enough from the origin for its numbers to have thousands.
pub fn table(row: impl Fn([f64; 4]) -> String) -> String {
    let point = |turn: f64| [1500.0 + 300.0 * turn.cos(), 150.0 * turn.sin(), 5.5, 6.25];
    (0..60).map(|index| row(point(TAU * f64::from(index) / 60.0)) + "\n").collect()
}

pub fn plain() -> String {
    table(|[x, y, right, left]| format!("{x:.2},{y:.2},{right},{left}"))
}

#[test]
fn coordinates_widths_and_the_start_line_are_kept() {
    let track = built(&track_of(import_text("a.csv", plain())));
    assert_eq!(track.sections[0].centre.to_array(), [1800.0, 0.0]);
    assert_eq!(track.sections[0].edges.both().map(|edge| edge.road_m), [6.25, 5.5]);
}

#[test]
fn every_spelling_gives_the_same_track() {
    let plain = plain();
    let header = "x_m,y_m,w_tr_right_m,w_tr_left_m";
    let first = plain.lines().next().unwrap();
    let grouped = |x: f64| format!("1,{:06.2}", x - 1000.0);
    let spellings = [
        format!("# {header}\n{plain}"),
        format!("\u{feff}{header}\n{plain}{first}\n").replace('\n', "\r\n"),
        format!("My circuit, 2024\n\n{header}\n{plain},,,\nTotal,12,13,14\nExported by hand\n"),
        format!("sep=;\n{}", format!("{header}\n{plain}").replace(',', ";").replace('.', ",")),
        plain.replace(',', "\t"),
        plain.replace('\n', "\r"),
        format!("# x y right left\n{}", plain.replace(',', "   ")),
        plain.replace('-', "\u{2212}"),
        table(|row| row.map(|value| format!("\"{value:.2}\"").replace('.', ",")).join(",")),
        table(|[x, y, right, left]| format!("\"{}\",{y:.2},{right},{left}", grouped(x))),
        "No.,Left (cm),Y,X,Right (m),Note\n".to_owned()
            + &table(|[x, y, right, _]| format!("7,625,{y:.2},{x:.2},{right},ok")),
        "posY,posX,leftWidth,rightWidth\n".to_owned()
            + &table(|[x, y, right, left]| format!("{y:.2},{x:.2},{left},{right}")),
        "Accel X,Accel Y,X,Y,right,left\n".to_owned()
            + &table(|[x, y, right, left]| format!("0.1,0.2,{x:.2},{y:.2},{right},{left}")),
    ];
    let expected = track_of(import_text("a.csv", &plain));
    for text in spellings {
        assert_eq!(track_of(import_text("a.CSV", &text)), expected, "{text}");
    }
}

#[test]
fn a_data_logger_s_accelerations_are_not_taken_for_its_place() {
    let degrees = |[x, y, ..]: [f64; 4]| format!("{:.7},{:.7}", y / 111e3, x / 111e3);
    let logged = "Lat G,Long G,Gyro X,Gyro Y,GPS Latitude,GPS Longitude\n".to_owned()
        + &table(|row| format!("0.9,0.1,3,4,{}", degrees(row)));
    let imported = import_text("a.csv", logged);
    assert_mentions(notes_of(imported.as_ref().unwrap()), &["`Lat G`", "`Gyro X`", "left out"]);
    assert_eq!(track_of(imported), track_of(import_text("a.csv", format!("lat,lon\n{}", table(degrees)))));
}

#[test]
fn widths_are_optional() {
    let bare = import_text("a.csv", table(|[x, y, ..]| format!("{x},{y}")));
    assert_mentions(notes_of(bare.as_ref().unwrap()), &["no widths"]);
    assert_eq!(built(&track_of(bare)).sections[9].edges.left.road_m, 6.0);
    let whole = import_text("a.csv", table(|[x, y, ..]| format!("{x},{y},9")));
    assert_eq!(built(&track_of(whole)).sections[9].edges.left.road_m, 4.5);
}

#[test]
fn what_is_wrong_or_ambiguous_is_named_with_its_line() {
    let with_line_5 = |line: &str| {
        let plain = plain();
        let mut lines: Vec<&str> = plain.lines().collect();
        lines[4] = line;
        lines.join("\r\n")
    };
    let cases: [(String, &[&str]); 12] = [
        (format!("x,y\n{}", table(|[x, y, ..]| format!("1,{:06.2},{y:.2}", x - 1000.0))), &["a.csv:2:10", "no column"]),
        (with_line_5("1770,1770x,5,5"), &["a.csv:5:6", "column 2 is `1770x`"]),
        (with_line_5("\"1,770.5\", 60, 5, é"), &["a.csv:5:19", "column 4 is `é`"]),
        (with_line_5("1770 60  5  x").replace(',', " "), &["a.csv:5:13", "column 4 is `x`"]),
        (with_line_5("NaN,60,5,5"), &["a.csv:5:1", "`NaN`"]),
        (format!("#REF!,0,5,5\n{}", plain()), &["a.csv:1:1", "`#REF!`"]),
        (with_line_5("oops"), &["a.csv:5:1", "`oops`"]),
        (with_line_5("1770,,5,5"), &["a.csv:5:6", "lacks a coordinate"]),
        (with_line_5("1770,60,500,5"), &["a.csv:5:9", "column 3", "out of range"]),
        (with_line_5("\"1770,5\",60,5,5"), &["a.csv:5:1", "mark decimals with `.`"]),
        (table(|[x, y, ..]| format!("1,{:03.0}\t{y:.0}", x - 1000.0)), &["a.csv:1:1", "decimals or thousands"]),
        (table(|[x, y, ..]| format!("{x},{y},{y}")), &["add a header"]),
    ];
    for (text, words) in cases {
        assert_mentions(import_text("a.csv", text).unwrap_err(), words);
    }
}

#[test]
fn half_a_lap_is_a_stage() {
    assert!(track_of(import_text("a.csv", plain().lines().take(30).collect::<Vec<_>>().join("\n"))).open);
}
