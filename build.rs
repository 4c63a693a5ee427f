//! Shipped content is embedded in the binary, so a file added to these folders must rebuild it.

fn main() {
    for folder in ["tracks", "cars", "championships", "careers"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
