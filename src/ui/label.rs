//! What a widget is called.

use crate::language::Text;

/// Implemented for plain strings only until every widget has an id.
pub trait Label: AsRef<str> {
    fn id(&self) -> &str {
        self.as_ref()
    }
}

impl Label for str {}
impl Label for &str {}
impl Label for String {}

impl Label for Text {
    fn id(&self) -> &str {
        Text::id(self)
    }
}
