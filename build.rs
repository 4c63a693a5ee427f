//! Tells cargo what is embedded, and gives a Windows executable its icon.

fn main() -> std::io::Result<()> {
    // A file added to these folders must rebuild the game.
    for folder in ["tracks", "cars", "championships", "careers"] {
        println!("cargo::rerun-if-changed={folder}");
    }
    let is_set = |variable: &str| std::env::var_os(variable).is_some();
    if is_set("CARGO_CFG_WINDOWS") && is_set("CARGO_FEATURE_DESKTOP") {
        println!("cargo::rerun-if-changed=packaging/twincam.ico");
        let mut resource = winresource::WindowsResource::new();
        resource.set("ProductName", "Twincam").set("FileDescription", "Twincam");
        resource.set_icon("packaging/twincam.ico").compile()?;
        // As large a stack as the main thread has elsewhere.
        let is_msvc = std::env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|toolchain| toolchain == "msvc");
        println!("cargo::rustc-link-arg-bins={}8388608", if is_msvc { "/STACK:" } else { "-Wl,--stack," });
    }
    Ok(())
}
