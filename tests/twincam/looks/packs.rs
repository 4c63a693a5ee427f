//! Making, installing and finding packs, and mods in subfolders.

use std::io::Cursor;

use twincam::internals::content::Racing;
use twincam::internals::game::{Championship, Pack, install};
use twincam::internals::render::inspect_track;
use twincam::internals::sim::car::CarSpec;
use twincam::internals::sim::track::TrackSpec;

use super::rig::{Shop, shop_with_triangle, track, triangle, zip};

const CUP: &str =
    r#"Championship(name: "Cup", rivals: [(name: "Ada")], rounds: [(track: "ring"), (track: "thimble")])"#;

fn installed(shop: &Shop, name: &str, files: &[(&str, &[u8])]) -> Result<Pack, String> {
    shop.write(name, zip(files));
    install(&shop.path("home"), &shop.path(name)).map(|(pack, _)| pack).map_err(|error| error.cause.id().into())
}

#[test]
fn a_pack_carries_what_its_mods_name_and_its_championship_means_its_own_track() {
    let shop = shop_with_triangle();
    shop.write("mod/ring.ron", track("Packed", r#"objects: [(what: Model("triangle.gltf"))],"#));
    shop.write("mod/cup.ron", CUP);
    shop.write("mod/unused.png", "not needed");
    shop.run("twincam check mod/cup.ron; twincam pack mod -o a.zip --name 'My Pack' --author Robin --version 1.2 --licence CC0");
    shop.run("twincam pack mod/ring.ron mod/cup.ron -o b.zip; twincam check b.zip; rm -r mod");
    shop.write("home/tracks/ring.ron", track("Loose", ""));
    shop.run("twincam import a.zip; twincam import b.zip");

    let packs = Pack::all(&shop.path("home"));
    assert_eq!((packs[1].manifest.version.as_str(), packs[1].manifest.licence.as_str()), ("1.2", "CC0"));
    assert!(!packs[1].folder.join("unused.png").exists());
    for pack in ["my-pack", "b"] {
        let cup: Championship = shop.catalogue().find(format!("{pack}/cup")).unwrap().spec;
        assert_eq!([&cup.rounds[0].track, &cup.rounds[1].track], [&format!("{pack}/ring"), "thimble"]);
        let ring: TrackSpec = shop.catalogue().find(&cup.rounds[0].track).unwrap().spec;
        assert_eq!((ring.name.as_str(), inspect_track(&ring).errors), ("Packed", vec![]));
    }
    assert_eq!(shop.catalogue().find::<TrackSpec>("ring").unwrap().spec.name, "Loose");
    assert_eq!(shop.catalogue().find::<Championship>("cup").unwrap_err().cause.id(), "content-ambiguous");
    packs[0].turn(false).unwrap();
    assert_eq!(shop.catalogue().find::<Championship>("cup").unwrap().id, "my-pack/cup");
}

#[test]
fn any_zip_of_mods_installs_whatever_folder_it_was_made_in_and_whatever_was_added() {
    let shop = Shop::new();
    let ring = track("Ring", "");
    let files: [(&str, &[u8]); 6] = [
        ("Desktop\\Mine\\ring.ron", ring.as_bytes()),
        ("Desktop/Mine/more/small.RON", b"(mass_kg: 900)"),
        ("Desktop/Mine/.DS_Store", b"?"),
        ("Desktop/Thumbs.db", b"?"),
        ("__MACOSX/Desktop/Mine/._ring.ron", b"?"),
        ("Desktop/Mine/run.exe", b"?"),
    ];
    let pack = installed(&shop, "Summer Mods.zip", &files).unwrap();
    let names = ["more", "more/small.RON", "pack.ron", "ring.ron"];
    assert_eq!(shop.listing("home/packs/summer-mods"), names.map(|name| pack.folder.join(name)));
    assert_eq!(shop.catalogue().find::<CarSpec>("small").unwrap().spec.mass_kg, 900.0);
    assert_eq!(installed(&shop, "Summer Mods.zip", &files), Ok(pack));
}

#[test]
fn a_namesake_is_numbered_and_only_its_own_author_replaces_a_pack() {
    let shop = Shop::new();
    let put = |author: &str, name: &str| {
        let manifest = format!("Pack(name: \"Rally\", author: {author:?})");
        installed(&shop, "a.zip", &[("pack.ron", manifest.as_bytes()), ("ring.ron", track(name, "").as_bytes())])
            .unwrap()
            .id
    };
    assert_eq!([put("Ada", "Old"), put("Ben", "His"), put("Ada", "New")], ["rally", "rally-2", "rally"]);
    let names = ["rally/ring", "rally-2/ring"].map(|id| shop.catalogue().find::<TrackSpec>(id).unwrap().spec.name);
    assert_eq!(names, ["New", "His"]);
    assert_eq!(shop.read("home/replaced-packs/rally/ring.ron"), track("Old", "").as_bytes());
}

#[test]
fn a_bad_pack_is_refused_by_cause_and_leaves_nothing_behind() {
    let shop = Shop::new();
    let ring = track("Ring", "");
    let with = |name: &str, bytes: &[u8]| {
        installed(&shop, "a.zip", &[("ring.ron", ring.as_bytes()), (name, bytes)]).unwrap_err()
    };
    for name in ["../evil.ron", "a/../../evil.ron", "/evil.ron", "..\\evil.ron", "C:\\evil.ron"] {
        assert_eq!(with(name, b"()"), "pack-entry-outside", "{name}");
    }
    assert_eq!(with("RING.ron", b"()"), "pack-entry-twice");
    assert_eq!(with("cars/heavy.ron", b"(mass_kg: 1e9)"), "value-out-of-range");
    assert_eq!(with("pack.ron", b"Pack(nmae: 1)"), "ron-unknown-field");
    assert_eq!(installed(&shop, "a.zip", &[("notes.txt", b"hello")]).unwrap_err(), "pack-empty");

    let refusal = |bytes: &[u8]| {
        shop.write("a.zip", bytes);
        install(&shop.path("home"), &shop.path("a.zip")).unwrap_err().cause.id().to_owned()
    };
    let mut linked = zip::ZipWriter::new(Cursor::new(Vec::new()));
    linked.add_symlink("skin.png", "../../secret.png", zip::write::SimpleFileOptions::default()).unwrap();
    assert_eq!(refusal(&linked.finish().unwrap().into_inner()), "pack-entry-outside");
    // The size that the zip's directory claims, first too large and then too small.
    for (size, cause) in [(u32::MAX - 1, "pack-too-large"), (3, "pack-entry-unreadable")] {
        let mut bytes = zip(&[("ring.ron", ring.as_bytes())]);
        let entry = bytes.windows(4).position(|four| four == b"PK\x01\x02").unwrap();
        bytes[entry + 24..][..4].copy_from_slice(&size.to_le_bytes());
        assert_eq!(refusal(&bytes), cause);
    }
    assert_eq!(shop.listing(""), [shop.path("a.zip"), shop.path("home")]);
}

#[test]
fn a_replay_verifies_after_its_pack_has_gone() {
    let shop = shop_with_triangle();
    shop.write("mod/own.ron", r#"Car(body: (model: "triangle.gltf"))"#);
    shop.run("twincam pack mod -o a.zip; twincam import a.zip");
    shop.run("twincam simulate --track thimble --car own --robots 2 --laps 1 --record a.replay");
    shop.run("rm -r home/packs mod; twincam replay a.replay --verify");
}

#[test]
fn mods_in_subfolders_are_found_and_a_text_file_gets_a_hint() {
    let shop = Shop::new();
    shop.write("home/tracks/rally/north/ring.ron", track("", ""));
    shop.write("home/tracks/oval.ron.txt", track("Oval", ""));
    let item = shop.catalogue().find::<TrackSpec>("ring").unwrap();
    assert_eq!((item.id.as_str(), item.spec.name.as_str()), ("rally/north/ring", "ring"));
    let broken = shop.catalogue().list::<TrackSpec>().broken;
    assert!(broken.len() == 1 && broken[0].cause.contains("rename it to `oval.ron`"), "{broken:?}");
}

#[test]
fn the_cache_is_used_only_for_the_very_text_and_only_if_it_is_whole() {
    let shop = Shop::new();
    let hash = || shop.catalogue().with_cache().find::<TrackSpec>("ring").unwrap().spec.content_hash();
    let written_at = || shop.listing("home/cache")[0].metadata().unwrap().modified().unwrap();
    shop.write("home/tracks/ring.ron", track("Ring", "width_m: 11,"));
    let first = (hash(), written_at());
    assert_eq!((hash(), written_at()), first);
    let entry = &shop.listing("home/cache")[0];
    let mut bytes = std::fs::read(entry).unwrap();
    bytes[30] ^= 1;
    std::fs::write(entry, bytes).unwrap();
    assert_eq!(hash(), first.0);
    shop.write("home/tracks/ring.ron", track("Ring", "width_m: 12,"));
    assert_ne!(hash(), first.0);
}

#[test]
fn a_championship_follows_its_track_out_of_a_subfolder() {
    let shop = Shop::new();
    shop.write("mod/tracks/rally/ring.ron", track("Packed", ""));
    shop.write("mod/cup.ron", CUP.replace("\"ring\"", "\"rally/ring\""));
    assert!(!shop.run("twincam pack mod -o a.zip; twincam import a.zip").contains("warning"));
    assert_eq!(shop.catalogue().find::<Championship>("cup").unwrap().spec.rounds[0].track, "a/ring");
}

#[test]
fn notes_beside_the_zipped_folder_do_not_hide_its_manifest() {
    let shop = Shop::new();
    let ring = track("Ring", "");
    let files: [(&str, &[u8]); 5] = [
        ("README.txt", b"outer"),
        ("terms.txt", b"terms"),
        ("Mine/readme.txt", b"inner"),
        ("Mine/pack.ron", br#"Pack(name: "Own")"#),
        ("Mine/ring.ron", ring.as_bytes()),
    ];
    assert_eq!(installed(&shop, "a.zip", &files).unwrap().id, "own");
    assert_eq!([shop.read("home/packs/own/readme.txt"), shop.read("home/packs/own/terms.txt")], [b"inner", b"terms"]);
}

#[test]
fn packing_needs_only_the_pictures_that_are_drawn_and_hints_at_a_text_file() {
    let shop = shop_with_triangle();
    let mut model = triangle();
    model["images"] = serde_json::json!([{"uri": "skin.png"}, {"uri": "missing-normals.png"}]);
    shop.write("mod/triangle.gltf", model.to_string());
    shop.write("mod/own.ron", r#"Car(body: (model: "triangle.gltf"))"#);
    shop.run("twincam pack mod -o a.zip; twincam check a.zip");
    shop.write("mod/old.ron.txt", track("Old", ""));
    assert!(shop.shell("twincam pack mod -o b.zip").1.contains("rename it to `old.ron`"));
}

#[test]
fn a_pack_carries_the_picture_of_a_specular_glossiness_material() {
    let shop = shop_with_triangle();
    let mut model = triangle();
    let older = serde_json::json!({"KHR_materials_pbrSpecularGlossiness": {"diffuseTexture": {"index": 0}}});
    model["materials"] = serde_json::json!([{"extensions": older}]);
    shop.write("mod/triangle.gltf", model.to_string());
    shop.write("mod/own.ron", r#"Car(body: (model: "triangle.gltf"))"#);
    shop.run("twincam pack mod -o a.zip; twincam import a.zip");
    assert!(shop.listing("home/packs").iter().any(|file| file.ends_with("skin.png")));
}
