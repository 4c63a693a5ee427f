//! What a check that passes has found.

use serde_json::Value;

pub(super) struct Report {
    pub text: String,
    pub json: Value,
    pub warnings: Vec<String>,
}
