//! The sound device, fed from SDL's audio callback.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::ptr::{self, NonNull};

use sdl2::sys;

use super::subsystem::{Subsystem, owned_text};

/// SDL resamples if the device runs at another rate.
pub const SAMPLE_RATE_HZ: u32 = 48_000;
/// About 11 ms.
const FRAMES_PER_CALLBACK: u16 = 512;

/// Fills frames of left and right samples.
type Fill = Box<dyn FnMut(&mut [[f32; 2]]) + Send>;

/// What SDL says of the sound system.
#[derive(Debug, serde::Serialize)]
pub struct SoundFacts {
    pub driver: String,
    pub devices: Vec<String>,
}

/// Plays until it is dropped.
pub struct Speaker {
    device: sys::SDL_AudioDeviceID,
    /// Only the callback may touch this until the device is closed. It becomes `None` if it panics.
    fill: NonNull<Option<Fill>>,
    _audio: Subsystem,
}

impl Speaker {
    /// `fill` runs on SDL's audio thread, where it must not wait or allocate.
    pub fn open(fill: impl FnMut(&mut [[f32; 2]]) + Send + 'static) -> Result<Self, String> {
        #[cfg(target_os = "linux")]
        quieten_alsa();
        let audio = Subsystem::start(sys::SDL_INIT_AUDIO)?;
        let fill = NonNull::from(Box::leak(Box::new(Some(Box::new(fill) as Fill))));
        let wanted = sys::SDL_AudioSpec {
            freq: SAMPLE_RATE_HZ as i32,
            format: sys::AUDIO_F32SYS as u16,
            channels: 2,
            silence: 0,
            samples: FRAMES_PER_CALLBACK,
            padding: 0,
            size: 0,
            callback: Some(callback),
            userdata: fill.as_ptr().cast(),
        };
        // SAFETY: no change of format is allowed, so the callback gets the one that it expects.
        let device = unsafe { sys::SDL_OpenAudioDevice(ptr::null(), 0, &wanted, ptr::null_mut(), 0) };
        let speaker = Self { device, fill, _audio: audio };
        if device == 0 {
            return Err(sdl2::get_error());
        }
        // SAFETY: the device is open.
        unsafe { sys::SDL_PauseAudioDevice(device, 0) };
        Ok(speaker)
    }

    pub fn facts(&self) -> SoundFacts {
        // SAFETY: the subsystem is running, and each call gives null or a string that lasts until the next.
        unsafe {
            let name = |index| owned_text(sys::SDL_GetAudioDeviceName(index, 0));
            let devices = (0..sys::SDL_GetNumAudioDevices(0)).filter_map(name).collect();
            SoundFacts { driver: owned_text(sys::SDL_GetCurrentAudioDriver()).unwrap_or_default(), devices }
        }
    }
}

impl Drop for Speaker {
    fn drop(&mut self) {
        // SAFETY: closing waits for the callback, or does nothing if the device never opened. Then the box is ours.
        unsafe {
            sys::SDL_CloseAudioDevice(self.device);
            drop(Box::from_raw(self.fill.as_ptr()));
        }
    }
}

unsafe extern "C" fn callback(fill: *mut libc::c_void, stream: *mut u8, bytes: libc::c_int) {
    // SAFETY: `fill` is the speaker's, and SDL's buffer is aligned for its samples and ours for this call.
    // SDL doesn't initialise the buffer, so that is done before it becomes a slice.
    let (fill, frames) = unsafe {
        stream.write_bytes(0, bytes as usize);
        let frames = std::slice::from_raw_parts_mut(stream.cast(), bytes as usize / size_of::<[f32; 2]>());
        (&mut *fill.cast::<Option<Fill>>(), frames)
    };
    // A panic that reached SDL would abort the game. This way it only ends the sound.
    if fill.as_mut().is_none_or(|fill| catch_unwind(AssertUnwindSafe(|| fill(frames))).is_err()) {
        *fill = None;
        frames.fill([0.0; 2]);
    }
}

/// Without a sound card ALSA prints a page of its own errors, which would bury the game's one warning.
#[cfg(target_os = "linux")]
fn quieten_alsa() {
    extern "C" fn ignore() {}
    // SAFETY: the library stays loaded, the symbol is a function that takes a handler, and in C's convention
    // a handler may leave its arguments unread.
    unsafe {
        let Some(alsa) = NonNull::new(libc::dlopen(c"libasound.so.2".as_ptr(), libc::RTLD_LAZY)) else { return };
        let symbol = libc::dlsym(alsa.as_ptr(), c"snd_lib_error_set_handler".as_ptr());
        let set_handler: Option<unsafe extern "C" fn(extern "C" fn()) -> libc::c_int> = std::mem::transmute(symbol);
        if let Some(set_handler) = set_handler {
            set_handler(ignore);
        }
    }
}
