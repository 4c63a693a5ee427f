//! What every other folder may use: the tick, small maths, reading and writing files, and errors that point into them.

mod atomic_write;
mod failure;
mod fault;
mod files;
mod lock;
mod log;
pub mod math;
mod ron_path;
mod ron_text;
mod source;
mod text;
pub mod time;

pub use atomic_write::write_atomically;
pub use failure::{Failure, describe};
pub use fault::{Fault, require_few, require_within};
pub use files::{
    Files, MAX_FILE_BYTES, MAX_NAME_BYTES, PACK_FILE, has_extension, is_hidden, name_beside, plain_name, root_of,
};
pub use lock::lock;
pub use log::{LOG_FILE, log, start_log, tell};
pub use source::{
    FileError, MAX_TEXT_BYTES, MIB, Source, read_bytes, readable_text, require_readable, suggest, unreadable,
};
pub use text::{file_safe, numbered_names, one_line, slug};
