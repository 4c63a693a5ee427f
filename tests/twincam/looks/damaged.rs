//! Models and packs that have been damaged at random end in a result or a message, within the rig's limits.

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use serde_json::{Value, json};

use super::rig::{png, shop_with_triangle, track, triangle, triangle_data, zip};

const CASES: usize = 300;

fn damaged(bytes: &[u8], random: &mut Pcg64Mcg) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for _ in 0..random.random_range(1..4) {
        // The headers and the JSON come first.
        let within = if random.random() { bytes.len() } else { bytes.len().min(64) };
        let at = random.random_range(0..within);
        match random.random_range(0..8) {
            0 => bytes.truncate(at + 1),
            1 | 2 => bytes[at] = [0, 0xff][random.random_range(0..2)],
            _ => bytes[at] = random.random(),
        }
    }
    bytes
}

/// Replaces or removes one value, anywhere in it.
fn change(json: &mut Value, random: &mut Pcg64Mcg) {
    let mut parts: Vec<&mut Value> = match json {
        Value::Array(items) => items.iter_mut().collect(),
        Value::Object(fields) => {
            fields.retain(|_, _| random.random_range(0..40) > 0);
            fields.values_mut().collect()
        }
        _ => Vec::new(),
    };
    if !parts.is_empty() {
        return change(parts.swap_remove(random.random_range(0..parts.len())), random);
    }
    let numbers = [0, 1, 2, 3, 4, 7, 5120, 5123, 5125, 5126, 1 << 20, 1 << 31, u64::MAX];
    let words =
        ["", "VEC2", "VEC3", "VEC4", "MAT4", "SCALAR", "data.bin", "skin.png", "data:,", "data:;base64,AAAA", "."];
    *json = match json {
        Value::String(_) => json!(words[random.random_range(0..words.len())]),
        _ => json!(numbers[random.random_range(0..numbers.len())]),
    };
}

#[test]
fn a_damaged_model_is_read_or_refused() {
    let shop = shop_with_triangle();
    let random = &mut Pcg64Mcg::seed_from_u64(18);
    shop.run("twincam export kart -o kart.glb");
    let kart = shop.read("kart.glb");
    let mut sparse = triangle();
    sparse["accessors"][0]["sparse"] =
        json!({"count": 2, "indices": {"bufferView": 1, "componentType": 5121}, "values": {"bufferView": 0}});
    sparse["bufferViews"][0]["byteStride"] = json!(12);
    sparse["meshes"][0]["primitives"][0]["mode"] = json!(5);
    for case in 0..4 * CASES {
        let mut json = if case % 2 == 0 { triangle() } else { sparse.clone() };
        (0..random.random_range(1..3)).for_each(|_| change(&mut json, random));
        std::fs::write(shop.path(&format!("mod/{case}.gltf")), json.to_string()).unwrap();
    }
    (0..CASES).for_each(|case| std::fs::write(shop.path(&format!("mod/{case}.glb")), damaged(&kart, random)).unwrap());
    let (code, printed) = shop.shell("twincam check mod/*.gl*");
    let read = printed.matches(": a model").count();
    assert!(code == Some(1) && printed.contains("failed the check") && read > CASES / 2, "{read}: {printed}");

    // Those that are read must also make a body.
    let sound = printed.lines().filter_map(|line| line.strip_suffix(": a model")).take(CASES / 3);
    for (case, stem) in sound.enumerate() {
        shop.write(&format!("mod/{case}.ron"), format!("Car(body: (model: \"{stem}.gltf\"))"));
    }
    let codes =
        shop.run("for car in mod/*.ron; do twincam export $car -o out.png --force >/dev/null 2>&1 || echo $?; done");
    assert!(codes.lines().all(|code| code == "1") && codes.lines().count() < CASES / 6, "{codes}");
}

#[test]
fn a_damaged_pack_is_installed_or_leaves_nothing_behind() {
    let shop = shop_with_triangle();
    let random = &mut Pcg64Mcg::seed_from_u64(18);
    let ring = track("Ring", r#"objects: [(what: Model("triangle.gltf"))],"#);
    let model = triangle().to_string();
    let whole = zip(&[
        ("a/ring.ron", ring.as_bytes()),
        ("a/triangle.gltf", model.as_bytes()),
        ("a/data.bin", &triangle_data()),
        ("a/skin.png", &png(4)),
    ]);
    (0..CASES).for_each(|case| std::fs::write(shop.path(&format!("mod/{case}.zip")), damaged(&whole, random)).unwrap());
    let codes = shop.run("for zip in mod/*.zip; do twincam import $zip >/dev/null 2>&1 && echo 0 || echo $?; done");
    let installed = codes.lines().filter(|code| *code == "0").count();
    assert!(codes.lines().all(|code| ["0", "1"].contains(&code)) && (10..CASES - 10).contains(&installed), "{codes}");
    let count = |folder: &str| shop.path(folder).read_dir().unwrap().count();
    assert_eq!([count(""), count("home"), count("home/packs")], [2, 1, installed]);
}
