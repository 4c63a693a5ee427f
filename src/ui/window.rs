//! Opens the window, with a readable message where it can't, and takes pictures of it.

use std::cell::{Cell, RefCell};
use std::panic;
use std::path::Path;
use std::rc::Rc;

use image::codecs::png::PngEncoder;
use image::{ColorType, ImageEncoder};
use macroquad::miniquad::conf::{Conf, Icon, Platform};
use macroquad::texture::{Image, get_screen_data};

use crate::base::{Failure, write_atomically};
use crate::language::{Text, text};
use crate::platform::Panic;
use crate::store::Graphics;

const ICON_PNG: &[u8] = include_bytes!("../../assets/icon.png");

/// Runs `game` in a window until it ends, and returns what it gave.
pub fn open<T: 'static>(graphics: &Graphics, game: impl Future<Output = T> + 'static) -> Result<T, Failure> {
    let conf = Conf {
        window_title: "Twincam".into(),
        window_width: graphics.size.0 as i32,
        window_height: graphics.size.1 as i32,
        fullscreen: graphics.fullscreen,
        high_dpi: true,
        // On Windows, 1 may give a multisampled window, into which the anti-aliased picture can't be copied.
        sample_count: 0,
        icon: Some(Icon { small: icon(), medium: icon(), big: icon() }),
        platform: Platform {
            swap_interval: Some(graphics.vsync.into()),
            linux_wm_class: "twincam",
            ..Platform::default()
        },
        ..Conf::default()
    };
    // macroquad reports a missing display or GL driver by panicking, so panics are quiet until the window is open.
    let usual_hook = Rc::new(Cell::new(Some(panic::take_hook())));
    panic::set_hook(Box::new(|_| {}));
    let outcome = Rc::new(RefCell::new(None));
    let hook = Rc::clone(&usual_hook);
    let slot = Rc::clone(&outcome);
    let ran = Panic::catch("graphics", || {
        macroquad::Window::from_config(conf, async move {
            hook.take().into_iter().for_each(panic::set_hook);
            slot.replace(Some(game.await));
        });
    });
    let never_opened = usual_hook.take().map(panic::set_hook).is_some();
    match ran {
        Err(panic) if never_opened => Err(explain(&panic.message).into()),
        Err(panic) => Err(panic.into()),
        Ok(()) => outcome.take().ok_or_else(|| text!("window-closed").into()),
    }
}

fn explain(cause: &str) -> Text {
    let why = match std::env::var("DISPLAY") {
        _ if !cause.contains("XOpenDisplay") => text!("window-no-driver", cause = cause),
        Ok(display) if !display.is_empty() => text!("window-display-silent", display = display),
        _ => text!("window-no-display"),
    };
    text!("window-not-opened", cause = why)
}

/// As a square of RGBA pixels.
fn icon<const BYTES: usize>() -> [u8; BYTES] {
    let side = (BYTES / 4).isqrt() as u32;
    let whole = image::load_from_memory(ICON_PNG).expect("the embedded icon is whole");
    whole.thumbnail_exact(side, side).into_rgba8().into_raw().try_into().expect("that is the size that was asked for")
}

/// Saves what this frame has drawn so far.
pub fn save_screenshot(path: &Path) -> Result<(), Failure> {
    save_png(path, &encode_png(&get_screen_data())?)
}

/// `image` is as `get_screen_data` gives it.
pub fn encode_png(image: &Image) -> image::ImageResult<Vec<u8>> {
    // GL's rows run upwards, and its alpha is whatever blending left behind.
    let rows = image.get_image_data().chunks(image.width()).rev();
    let pixels: Vec<u8> = rows.flatten().flat_map(|[red, green, blue, _]| [*red, *green, *blue]).collect();
    let mut png = Vec::new();
    PngEncoder::new(&mut png).write_image(&pixels, image.width.into(), image.height.into(), ColorType::Rgb8)?;
    Ok(png)
}

/// Saves the window's icon, for a desktop's menus.
pub fn save_icon(path: &Path) -> Result<(), Failure> {
    save_png(path, ICON_PNG)
}

fn save_png(path: &Path, png: &[u8]) -> Result<(), Failure> {
    write_atomically(path, png).map_err(|cause| {
        text!("picture-not-saved", path = path.display().to_string(), cause = cause.to_string()).into()
    })
}
