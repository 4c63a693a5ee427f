//! Windows, where the game is a program without a console of its own.

use std::cell::{OnceCell, RefCell};
use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;
use std::ptr::null_mut;

use windows_sys::Win32::Foundation::{LPARAM, LRESULT, RECT, WPARAM};
use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE};
use windows_sys::Win32::System::Threading::GetCurrentThreadId;
use windows_sys::Win32::UI::Shell::{DragFinish, DragQueryFileW, HDROP};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    AdjustWindowRect, CallNextHookEx, HHOOK, MSG, PM_REMOVE, SPI_GETWORKAREA, SetProcessDPIAware, SetWindowsHookExW,
    SystemParametersInfoW, WH_GETMESSAGE, WM_DROPFILES, WM_NULL, WS_OVERLAPPEDWINDOW,
};

thread_local! {
    /// It lasts as long as the window's thread.
    static HOOK: OnceCell<HHOOK> = const { OnceCell::new() };
    static DROPPED: RefCell<Vec<PathBuf>> = const { RefCell::new(Vec::new()) };
}

pub fn window_room() -> Option<(u32, u32)> {
    let mut area = RECT::default();
    let mut frame = RECT::default();
    // SAFETY: each call writes one `RECT`, to a live variable.
    unsafe {
        // Until this, sizes are scaled as for an old program. miniquad would do it only as it opens the window.
        SetProcessDPIAware();
        SystemParametersInfoW(SPI_GETWORKAREA, 0, (&raw mut area).cast(), 0);
        AdjustWindowRect(&mut frame, WS_OVERLAPPEDWINDOW, 0);
    }
    let width = (area.right - area.left) - (frame.right - frame.left);
    let height = (area.bottom - area.top) - (frame.bottom - frame.top);
    u32::try_from(width).ok().zip(u32::try_from(height).ok())
}

/// Output that goes to a file or a pipe stays there.
pub fn join_terminal() -> bool {
    // SAFETY: neither call takes a pointer.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) != 0 || !GetStdHandle(STD_ERROR_HANDLE).is_null() }
}

pub fn has_focus() -> Option<bool> {
    None
}

/// miniquad tells nobody of a drop, and aborts on a folder. So from the first call on, drops are taken from the
/// thread's messages before it sees them.
pub fn take_dropped_files() -> Vec<PathBuf> {
    // SAFETY: the function has the signature of this kind of hook, and hooks only the calling thread.
    let install = || unsafe { SetWindowsHookExW(WH_GETMESSAGE, Some(catch_drop), null_mut(), GetCurrentThreadId()) };
    HOOK.with(|hook| _ = hook.get_or_init(install));
    DROPPED.take()
}

unsafe extern "system" fn catch_drop(code: i32, removal: WPARAM, message: LPARAM) -> LRESULT {
    // SAFETY: unless `code` is negative, `message` points to a `MSG` that the hook may change. That of a drop has a
    // handle in `wParam`, which is freed once, as the message then becomes a blank one.
    unsafe {
        let taken = (code >= 0 && removal & PM_REMOVE as usize != 0).then(|| &mut *(message as *mut MSG));
        if let Some(taken) = taken.filter(|taken| taken.message == WM_DROPFILES) {
            let paths = paths_of(taken.wParam as HDROP);
            DragFinish(taken.wParam as HDROP);
            taken.message = WM_NULL;
            DROPPED.with_borrow_mut(|dropped| dropped.extend(paths));
        }
        CallNextHookEx(null_mut(), code, removal, message)
    }
}

/// # Safety
/// `drop` is the live handle of a `WM_DROPFILES`.
unsafe fn paths_of(drop: HDROP) -> Vec<PathBuf> {
    // SAFETY: the caller's promise. Each buffer has room for the length that was asked for, and a final zero.
    unsafe {
        let path = |index| {
            let length = DragQueryFileW(drop, index, null_mut(), 0);
            let mut letters = vec![0; length as usize + 1];
            DragQueryFileW(drop, index, letters.as_mut_ptr(), length + 1);
            OsString::from_wide(&letters[..length as usize]).into()
        };
        (0..DragQueryFileW(drop, u32::MAX, null_mut(), 0)).map(path).collect()
    }
}

#[cfg(test)]
mod tests {
    use windows_sys::Win32::System::Memory::{GMEM_FIXED, GlobalAlloc};
    use windows_sys::Win32::UI::WindowsAndMessaging::{PeekMessageW, PostThreadMessageW};

    use super::*;

    /// Gives the message that the window would then see.
    fn drop_on_window(names: &str) -> u32 {
        // A `DROPFILES`: where the names begin, a point, a flag, and that the letters are wide.
        let header = [20_u32, 0, 0, 0, 1].map(u32::to_le_bytes);
        let bytes: Vec<u8> =
            header.into_iter().flatten().chain(names.encode_utf16().flat_map(u16::to_le_bytes)).collect();
        let mut message = MSG::default();
        // SAFETY: the block is as long as the bytes, and the hook frees it.
        unsafe {
            let block = GlobalAlloc(GMEM_FIXED, bytes.len());
            block.cast::<u8>().copy_from(bytes.as_ptr(), bytes.len());
            PostThreadMessageW(GetCurrentThreadId(), WM_DROPFILES, block as usize, 0);
            assert_ne!(PeekMessageW(&mut message, null_mut(), WM_DROPFILES, WM_DROPFILES, PM_REMOVE), 0);
        }
        message.message
    }

    #[test]
    fn files_and_folders_arrive_each_time_that_they_are_dropped_and_never_reach_the_window() {
        assert!(take_dropped_files().is_empty());
        for _ in 0..2 {
            assert_eq!(drop_on_window("C:\\Windows\0C:\\дом\\ring.ron\0\0"), WM_NULL);
            assert_eq!(take_dropped_files(), ["C:\\Windows", "C:\\дом\\ring.ron"].map(PathBuf::from));
        }
    }
}
