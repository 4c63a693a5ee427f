//! What a run of the window writes to its log, beside every warning.

use std::path::Path;

use serde_json::json;

use crate::base::{log, start_log};
use crate::platform::usable_cores;
use crate::render::Gpu;

pub(super) fn start(folder: &Path) {
    // A folder that can't be written is reported by the first save.
    start_log(folder).ok();
    let system = [std::env::consts::OS, std::env::consts::ARCH];
    log(json!({"version": env!("CARGO_PKG_VERSION"), "system": system, "cores": usable_cores()}));
    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        log(panic);
        usual_hook(panic);
    }));
}

/// It comes before the shaders are compiled, so that it is there if the driver crashes.
pub(super) fn note_driver() {
    log(json!(Gpu::driver()));
}
