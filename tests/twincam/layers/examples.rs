//! Small crates which show that the rules see each way of breaking them.

use super::*;

fn crate_of(files: &[(&str, &str)]) -> Crate {
    Crate::parse(&|wanted| files.iter().find(|(file, _)| *file == wanted).map(|(_, text)| text.to_string()))
}

/// A crate whose `car/wheel.rs` holds `code`, and whose `car/tyre.rs` imports from that file.
fn wheel_with(code: &str) -> Crate {
    crate_of(&[
        ("lib.rs", "mod car; mod parts { pub use crate::car::*; }"),
        ("car/mod.rs", "mod tyre; mod wheel; pub use tyre::{Tyre, Tyre as Rubber, tyre}; pub use wheel::Wheel;"),
        ("car/tyre.rs", "use super::Wheel; pub struct Tyre; pub fn tyre() {} pub fn serialize() {}"),
        ("car/wheel.rs", &format!("pub struct Wheel; {code}")),
    ])
}

#[test]
fn every_way_of_writing_an_import_closes_a_circle() {
    for code in [
        "use crate::car::tyre::Tyre;",
        "use super::tyre::Tyre;",
        "use super::Tyre;",
        "use super::Rubber;",
        "use super::tyre;",
        "use super::Tyre as _;",
        "use crate::parts::Tyre;",
        "use crate::{car::{tyre::{self, Tyre}}};",
        "use crate::car; fn f() { car::Tyre::new(); }",
        "use crate::car::{self as vehicle}; type T = Vec<vehicle::Tyre>;",
        "use super::*; fn f(_: Tyre) {}",
        "pub use super::Tyre; fn f(_: self::Tyre) {}",
        "fn f() { use super::Tyre; }",
        "fn f() { super::tyre(); }",
        "impl super::Tyre {}",
        "fn f() { vec![(1, super::Tyre)]; }",
        "fn f() { vec![A { ..super::tyre() }]; }",
        "macro_rules! m { () => { $crate::car::Tyre } }",
        "mod inner { use super::super::Tyre; }",
        "#[derive(super::Tyre)] struct S;",
        "#[serde(default = \"super::tyre\")] struct S;",
        "struct S { #[serde(with = \"super::tyre\")] a: u8 }",
        "#[cfg(not(test))] use super::Tyre;",
        "#[cfg(any(test, unix))] use super::Tyre;",
        "#[cfg(test)] mod tests {} use super::Tyre;",
    ] {
        assert_eq!(circles::find(&wheel_with(code)).len(), 1, "{code}");
    }
}

#[test]
fn tests_comments_and_re_exports_close_no_circle() {
    for code in [
        "",
        "pub use super::Tyre;",
        "/// See [`super::Tyre`].\n const NAME: &str = \"super::Tyre\";",
        "#[cfg(test)] use super::Tyre;",
        "#[cfg(all(test, unix))] mod tests { use super::super::Tyre; }",
        "impl Wheel { #[cfg(test)] fn f(_: super::Tyre) {} }",
        "use super::*; fn f() { vec![car.tyre]; }",
        "use other_crate::Tyre; use super::*; fn f(_: Tyre) {}",
    ] {
        assert_none(circles::find(&wheel_with(code)));
    }
}

#[test]
fn a_long_circle_is_told_once_and_step_by_step() {
    let sources = crate_of(&[
        ("lib.rs", "mod a; mod b; mod c; mod d;"),
        ("a.rs", "pub struct A(crate::b::B, crate::b::Bee);"),
        ("b.rs", "pub struct B(crate::c::C); pub struct Bee;"),
        ("c.rs", "pub struct C(crate::a::A);"),
        ("d.rs", "pub struct D(crate::a::A);"),
    ]);
    let told = "a.rs takes B, Bee from b.rs\nb.rs takes C from c.rs\nc.rs takes A from a.rs\n";
    assert_eq!(Vec::from_iter(circles::find(&sources)), [told]);
}

#[test]
fn a_parent_may_not_use_a_child_that_imports_from_it_unless_the_child_is_a_test() {
    let circles_with = |parent: &str| {
        let parent = format!("{parent} pub struct Car;");
        let child = "use super::Car; pub struct Wheel;";
        circles::find(&crate_of(&[("lib.rs", "mod car;"), ("car/mod.rs", &parent), ("car/wheel.rs", child)])).len()
    };
    assert_eq!(circles_with("mod wheel; struct Axle(wheel::Wheel);"), 1);
    assert_eq!(circles_with("mod wheel; pub use wheel::Wheel; struct Axle(Wheel);"), 1);
    assert_eq!(circles_with("mod wheel; pub use wheel::Wheel;"), 0);
    assert_eq!(circles_with("#[cfg(test)] mod wheel; struct Axle(wheel::Wheel);"), 0);
}

#[test]
fn an_import_from_the_same_row_or_above_is_seen() {
    let faults_with = |code: &str| {
        let root =
            "mod store; mod game { pub use crate::base::B; } mod ui { pub struct U; } mod base { pub struct B; }";
        let sources = crate_of(&[("lib.rs", root), ("store.rs", code)]);
        Vec::from_iter(upward_imports(&sources, &[], &[&["game"], &["store", "ui"], &["base"]]))
    };
    assert_eq!(faults_with("use crate::base::B;"), [""; 0]);
    assert_eq!(faults_with("use crate::game::B;"), ["store.rs imports from game"]);
    for code in [
        "use crate::{base, ui};",
        "pub use super::ui::U;",
        "use crate::*; fn f(_: ui::U) {}",
        "#[cfg(test)] mod tests { use crate::ui::*; }",
    ] {
        assert_eq!(faults_with(code), ["store.rs imports from ui"], "{code}");
    }
}

#[test]
fn the_rows_inside_the_simulation_are_held_and_a_new_folder_needs_one() {
    let root = "mod sim { mod race { pub struct R; } mod physics { use super::race::R; } mod wind {} }";
    let faults = upward_imports(&crate_of(&[("lib.rs", root)]), &["sim"], SIM_ROWS);
    assert_eq!(Vec::from_iter(faults), ["`wind` is in no row", "lib.rs imports from race"]);
}

#[test]
fn the_desktop_is_seen_however_it_is_named() {
    let faults_with = |code: &str| desktop_names_in_the_core(&crate_of(&[("lib.rs", "mod sim;"), ("sim.rs", code)]));
    assert_none(faults_with("use std::time::Duration; /// No `Instant` here.\n fn thread() {}"));
    for code in [
        "use std::{fmt, thread};",
        "use std::time::Instant as Moment;",
        "fn f() { println!(\"{:?}\", std::time::SystemTime::now()); }",
        "#[cfg_attr(feature = \"desktop\", derive(clap::ValueEnum))] enum E {}",
        "use macroquad::prelude::*;",
        "fn f() { ::sdl2::init(); }",
    ] {
        assert_eq!(faults_with(code).len(), 1, "{code}");
    }
}

/// The rules would pass for nothing if the real sources stopped being followed.
#[test]
fn the_game_s_own_imports_are_followed_to_where_they_are_defined() {
    let game = game();
    let imports = circles::imports(&game);
    assert!(imports["sim/car/validate.rs"]["base/fault.rs"].contains("Fault"));
}
