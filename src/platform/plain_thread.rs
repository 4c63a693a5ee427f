//! A thread for builds without SDL.

use std::io;
use std::thread::{Builder, JoinHandle};

pub(super) struct Handle(Option<JoinHandle<()>>);

impl Handle {
    pub fn create(name: &str, entry: Box<dyn FnOnce() + Send>) -> io::Result<Self> {
        Ok(Self(Some(Builder::new().name(name.into()).spawn(entry)?)))
    }
}

impl Drop for Handle {
    fn drop(&mut self) {
        self.0.take().map(JoinHandle::join);
    }
}
