//! What `join --json` prints.

use serde_json::json;

use crate::base::math::rounded;
use crate::cli::{Outcome, print_json};
use crate::game::Crossing;

pub(super) fn print(crossing: Crossing) -> Outcome {
    let Crossing { figures, car, position, is_complete, replay } = crossing;
    print_json(&json!({
        "state_hash": format!("{:016x}", figures.state_hash),
        "car": car,
        "position": position,
        "complete": is_complete,
        "replay": replay.map(|path| path.display().to_string()),
        "resyncs": figures.resyncs,
        "late_input_share": figures.late_input_share,
        "correction_p99_m": figures.correction_p99_m,
        "ping_ms": rounded(figures.ping_ms, 1),
        "loss_share": rounded(figures.loss_share, 4),
    }))
}
