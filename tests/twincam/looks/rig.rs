//! A folder to work in, with a user's folder inside it, and small files to put there.

use std::fs;
use std::io::{Cursor, Write};
use std::path::PathBuf;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;
use twincam::internals::base::{FileError, Files, write_atomically};
use twincam::internals::content::model::{Budget, Model};
use twincam::internals::content::{Catalogue, encode_png};
use zip::write::SimpleFileOptions;

pub const RING: &str = "(x_m: 0, y_m: -80), (x_m: 80, y_m: 0), (x_m: 0, y_m: 80), (x_m: -80, y_m: 0)";
/// Every command runs within a gigabyte of memory and this much of a processor. macOS refuses the limit on memory.
const LIMITS: &str = if cfg!(target_os = "macos") { "ulimit -t 60" } else { "ulimit -v 1048576; ulimit -t 60" };

pub struct Shop(pub TempDir);

impl Shop {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        write_atomically(&self.path(name), bytes.as_ref()).unwrap();
    }

    pub fn catalogue(&self) -> Catalogue {
        Catalogue::new(self.path("home"))
    }

    /// Gives the exit code, and all that was printed.
    pub fn shell(&self, script: &str) -> (Option<i32>, String) {
        let binary = PathBuf::from(env!("CARGO_BIN_EXE_twincam"));
        let path = format!("{}:{}", binary.parent().unwrap().display(), std::env::var("PATH").unwrap());
        let mut command = Command::new("sh");
        command.args(["-ec", &format!("{LIMITS}\n{script}")]).current_dir(self.0.path());
        let output = command.env("PATH", path).env("TWINCAM_HOME", self.path("home")).output().unwrap();
        (output.status.code(), String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned())
    }

    #[track_caller]
    pub fn run(&self, script: &str) -> String {
        let (code, printed) = self.shell(script);
        assert_eq!(code, Some(0), "{script}: {printed}");
        printed
    }

    pub fn model(&self, name: &str) -> Result<Model, FileError> {
        let mut budget = Budget::CAR;
        Model::read(&Files::beside(&self.path("mod/car.ron"), &[name]), name, &mut budget)
    }

    /// Every file and folder under `folder`.
    pub fn listing(&self, folder: &str) -> Vec<PathBuf> {
        walkdir::WalkDir::new(self.path(folder))
            .min_depth(1)
            .sort_by_file_name()
            .into_iter()
            .flatten()
            .map(|entry| entry.into_path())
            .collect()
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }
}

pub fn track(name: &str, more: &str) -> String {
    format!("Track(name: {name:?}, pit_lane: Off, {more} points: [{RING}])")
}

pub fn png(side_px: u32) -> Vec<u8> {
    encode_png(&image::RgbaImage::from_pixel(side_px, side_px, [0, 200, 0, 255].into()))
}

/// One textured triangle, whose data is [`triangle_data`] in `data.bin` and whose picture is `skin.png`.
pub fn triangle() -> Value {
    json!({
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [0]}],
        "nodes": [{"name": "Outer", "translation": [0, 0, 10], "children": [1]}, {"name": "Inner", "scale": [2, 2, 2], "mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "COLOR_0": 0, "TEXCOORD_0": 1}, "indices": 2, "material": 0}]}],
        "materials": [{"name": "Skin", "pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
        "textures": [{"source": 0}],
        "images": [{"uri": "skin.png"}],
        "accessors": [
            {"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": 3, "min": [0, 0, 0], "max": [1, 1, 0]},
            {"bufferView": 0, "componentType": 5126, "type": "VEC2", "count": 3},
            {"bufferView": 1, "componentType": 5121, "type": "SCALAR", "count": 3},
        ],
        "bufferViews": [{"buffer": 0, "byteLength": 36}, {"buffer": 0, "byteOffset": 36, "byteLength": 3}],
        "buffers": [{"uri": "data.bin", "byteLength": 39}],
    })
}

pub fn triangle_data() -> Vec<u8> {
    let positions = [0.0_f32, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0, 0.0].map(f32::to_le_bytes);
    [positions.as_flattened(), &[0, 1, 2]].concat()
}

/// Has `mod/triangle.gltf` and its two files.
pub fn shop_with_triangle() -> Shop {
    let shop = Shop::new();
    shop.write("mod/triangle.gltf", triangle().to_string());
    shop.write("mod/data.bin", triangle_data());
    shop.write("mod/skin.png", png(4));
    shop
}

pub fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}
