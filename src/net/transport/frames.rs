//! Cuts a stream into messages, each of which follows its length.

use bytes::{Buf, Bytes, BytesMut};

const LENGTH_BYTES: usize = size_of::<u32>();

pub struct Frames {
    unread: BytesMut,
    max_bytes: usize,
}

impl Frames {
    pub fn new(max_bytes: usize) -> Self {
        Self { unread: BytesMut::new(), max_bytes }
    }

    /// What goes before a message.
    pub fn heading(message: &[u8]) -> Bytes {
        Bytes::copy_from_slice(&(message.len() as u32).to_le_bytes())
    }

    pub fn push(&mut self, bytes: &[u8]) {
        self.unread.extend_from_slice(bytes);
    }

    /// The next whole message. One that is too long is refused as soon as its length is known, which is the error.
    pub fn pop(&mut self) -> Result<Option<Bytes>, usize> {
        let Some(heading) = self.unread.first_chunk() else { return Ok(None) };
        let length = u32::from_le_bytes(*heading) as usize;
        if length > self.max_bytes {
            return Err(length);
        }
        if self.unread.len() < LENGTH_BYTES + length {
            return Ok(None);
        }
        self.unread.advance(LENGTH_BYTES);
        Ok(Some(self.unread.split_to(length).freeze()))
    }
}
