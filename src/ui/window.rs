//! Opens the window, with a readable message where it can't, and takes pictures of it.

use std::cell::{Cell, RefCell};
use std::panic;
use std::path::Path;
use std::rc::Rc;

use image::codecs::png::PngEncoder;
use image::{ColorType, ImageEncoder};
use macroquad::miniquad::conf::{Conf, Icon, Platform};
use macroquad::texture::get_screen_data;

use super::style;
use crate::base::Failure;
use crate::platform::{Panic, write_atomically};
use crate::store::Graphics;

/// Runs `game` in a window until it ends, and returns what it gave.
pub fn open<T: 'static>(graphics: &Graphics, game: impl Future<Output = T> + 'static) -> Result<T, Failure> {
    let conf = Conf {
        window_title: "Twincam".into(),
        window_width: graphics.size.0 as i32,
        window_height: graphics.size.1 as i32,
        fullscreen: graphics.fullscreen,
        high_dpi: true,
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
    let (hook, slot) = (Rc::clone(&usual_hook), Rc::clone(&outcome));
    let ran = Panic::catch("the graphics thread", || {
        macroquad::Window::from_config(conf, async move {
            hook.take().into_iter().for_each(panic::set_hook);
            slot.replace(Some(game.await));
        });
    });
    let never_opened = usual_hook.take().map(panic::set_hook).is_some();
    match ran {
        Err(panic) if never_opened => Err(explain(&panic.message).into()),
        Err(panic) => Err(panic.into()),
        Ok(()) => outcome.take().ok_or_else(|| "the window was closed from outside".into()),
    }
}

fn explain(cause: &str) -> String {
    let why = match std::env::var("DISPLAY") {
        _ if !cause.contains("XOpenDisplay") => format!("it needs a desktop with an OpenGL driver ({cause})"),
        Ok(display) if !display.is_empty() => format!("the display {display} doesn't answer"),
        _ => "there is no display, as DISPLAY is not set".into(),
    };
    format!("can't open a window: {why}; `twincam simulate` races without one")
}

/// The twin stripes on ink, as a square of RGBA pixels.
fn icon<const BYTES: usize>() -> [u8; BYTES] {
    let side = (BYTES / 4).isqrt();
    std::array::from_fn(|byte| {
        let [x, y] = [byte / 4 % side, byte / 4 / side].map(|at| (at as f32 + 0.5) / side as f32);
        let colour = match x + (y - 0.5) * style::SLANT {
            0.22..0.5 => style::ORANGE,
            0.6..0.78 => style::AMBER,
            _ => style::INK,
        };
        <[u8; 4]>::from(colour)[byte % 4]
    })
}

/// Saves what this frame has drawn so far.
pub fn save_screenshot(path: &Path) -> Result<(), Failure> {
    let image = get_screen_data();
    // GL's rows run upwards, and its alpha is whatever blending left behind.
    let rows = image.get_image_data().chunks(image.width()).rev();
    let pixels: Vec<u8> = rows.flatten().flat_map(|[red, green, blue, _]| [*red, *green, *blue]).collect();
    save_png(path, [image.width, image.height], ColorType::Rgb8, &pixels)
}

/// Saves the window's icon, for a desktop's menus.
pub fn save_icon(path: &Path) -> Result<(), Failure> {
    const SIDE: u16 = 256;
    save_png(path, [SIDE; 2], ColorType::Rgba8, &icon::<{ 4 * (SIDE as usize).pow(2) }>())
}

fn save_png(path: &Path, [width, height]: [u16; 2], colours: ColorType, pixels: &[u8]) -> Result<(), Failure> {
    let mut file = Vec::new();
    PngEncoder::new(&mut file).write_image(pixels, width.into(), height.into(), colours)?;
    write_atomically(path, &file).map_err(|cause| format!("{}: can't save the picture: {cause}", path.display()).into())
}
