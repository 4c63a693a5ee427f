//! Reading and writing glTF.

use glam::{Vec3, vec3};
use serde_json::{Value, json};
use twincam::internals::content::Catalogue;
use twincam::internals::render::inspect_car;
use twincam::internals::sim::car::CarSpec;

use super::rig::{Shop, png, shop_with_triangle, track, triangle};

fn refusal(shop: &Shop, change: impl FnOnce(&mut Value)) -> String {
    let mut json = triangle();
    change(&mut json);
    shop.write("mod/changed.gltf", json.to_string());
    shop.model("changed.gltf").unwrap_err().cause.id().into()
}

#[test]
fn nodes_colours_and_textures_arrive_in_the_games_axes() {
    let model = shop_with_triangle().model("triangle.gltf").unwrap();
    let [part] = &model.parts[..] else { panic!("{model:?}") };
    let positions: Vec<Vec3> = part.corners.iter().map(|corner| corner.position).collect();
    assert_eq!(positions, [vec3(10.0, 0.0, 0.0), vec3(10.0, 2.0, 0.0), vec3(10.0, 0.0, 2.0)]);
    assert_eq!((part.name.as_str(), part.corners[1].rgb), ("outer inner", Vec3::X));
    assert_eq!(model.pictures[part.surface.picture.unwrap()].get_pixel(0, 0).0, [0, 200, 0, 255]);
}

#[test]
fn nothing_outside_the_mods_folder_is_read_by_path_link_or_uri() {
    let shop = shop_with_triangle();
    shop.write("secret.png", png(4));
    std::os::unix::fs::symlink(shop.path("secret.png"), shop.path("mod/link.png")).unwrap();
    let absolute = shop.path("secret.png").display().to_string();
    let uris =
        ["../secret.png", "a/../../secret.png", "..%2Fsecret.png", "..\\secret.png", "link.png", "../absent.png"];
    for uri in uris {
        assert_eq!(refusal(&shop, |json| json["images"][0]["uri"] = json!(uri)), "files-outside", "{uri}");
    }
    for uri in [&absolute, &format!("file://{absolute}"), "https://localhost/a.png", "C:\\a.png"] {
        assert_eq!(refusal(&shop, |json| json["buffers"][0]["uri"] = json!(uri)), "model-bad-link", "{uri}");
    }
    assert_eq!(shop.model("../mod/triangle.gltf").unwrap_err().cause.id(), "files-outside");
}

#[test]
fn each_limit_and_each_kind_of_fault_has_its_own_message() {
    let shop = shop_with_triangle();
    shop.write("mod/wide.png", twincam::internals::content::encode_png(&image::RgbaImage::new(9000, 1)));
    assert_eq!(refusal(&shop, |json| json["accessors"][2]["count"] = json!(1_500_003)), "model-too-many-triangles");
    assert_eq!(refusal(&shop, |json| json["images"][0]["uri"] = json!("wide.png")), "model-picture");
    assert_eq!(refusal(&shop, |json| json["nodes"][1]["children"] = json!([0])), "model-node-twice");
    assert_eq!(refusal(&shop, |json| json["accessors"][0]["count"] = json!(2)), "model-data-missing");
    assert_eq!(refusal(&shop, |json| json["nodes"][1]["scale"] = json!([1e30, 1, 1])), "model-too-far");
    assert_eq!(refusal(&shop, |json| json["scenes"][0]["nodes"] = json!([])), "model-empty");
    let draco = json!(["KHR_draco_mesh_compression"]);
    assert_eq!(refusal(&shop, |json| json["extensionsRequired"] = draco), "model-extension");
}

#[test]
fn every_shipped_car_comes_back_from_its_export_with_its_wheels_and_paint() {
    let shop = Shop::new();
    for (id, extension) in Catalogue::shipped().ids::<CarSpec>().into_iter().zip(["glb", "gltf"].into_iter().cycle()) {
        shop.run(&format!("twincam export {id} -o {id}.{extension}"));
        shop.write("car.ron", format!("Car(body: (model: \"{id}.{extension}\"))"));
        let findings = inspect_car(&Catalogue::shipped().find(shop.path("car.ron")).unwrap().spec);
        assert!(findings.errors.is_empty() && findings.warnings.is_empty(), "{id}: {findings:?}");
    }
}

#[test]
fn a_track_is_exported_in_its_own_coordinates() {
    let shop = Shop::new();
    shop.write(
        "far.ron",
        track("Far", "scenery: 0,")
            .replace("x_m: 0", "x_m: 1000")
            .replace("x_m: 80", "x_m: 1080")
            .replace("x_m: -80", "x_m: 920"),
    );
    shop.run("twincam export far.ron -o mod/far.glb");
    let model = shop.model("far.glb").unwrap();
    let road: Vec<Vec3> = model
        .parts
        .iter()
        .filter(|part| part.name.contains("road"))
        .flat_map(|part| &part.corners)
        .map(|it| it.position)
        .collect();
    assert!(!road.is_empty() && road.iter().all(|point| (50.0..115.0).contains(&point.distance(Vec3::X * 1000.0))));
}

#[test]
fn check_finds_a_cars_files_beside_it_and_a_broken_one_still_races() {
    let shop = shop_with_triangle();
    shop.write("mod/car.ron", r#"Car(body: (model: "triangle.gltf", liveries: ["skin.png"]))"#);
    assert!(shop.run("twincam check mod/car.ron").contains("warning: body.model: no four round parts"));
    shop.write("mod/data.bin", "short");
    let (code, printed) = shop.shell("twincam check mod/car.ron");
    assert!(code == Some(1) && printed.contains("mod/triangle.gltf: it is cut short"), "{printed}");
    shop.run("twincam simulate --track thimble --car mod/car.ron --robots 1 --laps 1");
}
