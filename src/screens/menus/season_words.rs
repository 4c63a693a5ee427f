//! The words of the season's page, which differ between a championship and a rally.

use crate::game::{Championship, RETIREMENT_S, Season, Standing};
use crate::language::{Text, text};
use crate::ui::format;

pub(super) struct SeasonWords {
    pub progress: Text,
    pub onward: Text,
    pub again: Text,
    /// Before the standings are cleared.
    pub question: Text,
    pub help: Text,
    pub round_column: Text,
    pub score_column: Text,
}

impl SeasonWords {
    pub fn of(championship: &Championship, season: &Season) -> Self {
        let round = season.rounds_run() + 1;
        let rounds = championship.rounds.len();
        let is_over = season.is_over(championship);
        let at_end = |over: Text, under_way: Text| if is_over { over } else { under_way };
        if championship.rally {
            return Self {
                progress: text!("rally-stage", stage = round, stages = rounds),
                onward: at_end(text!("season-done"), text!("rally-start-stage", stage = round)),
                again: text!("rally-restart"),
                question: text!("ask-restart-rally"),
                help: text!("rally-help", seconds = RETIREMENT_S),
                round_column: text!("column-stage"),
                score_column: text!("column-time"),
            };
        }
        let grid_help = match championship.qualifying_laps {
            0 => text!("season-midfield-help"),
            _ => text!("season-qualifying-help"),
        };
        Self {
            progress: text!("season-round", round = round, rounds = rounds),
            onward: at_end(text!("season-done"), text!("season-start-round", round = round)),
            again: at_end(text!("season-new"), text!("season-restart")),
            question: at_end(text!("ask-new-season"), text!("ask-restart-season")),
            help: at_end(text!("season-over-help"), grid_help),
            round_column: text!("column-round"),
            score_column: text!("column-points"),
        }
    }
}

/// In a rally, the leader's time, or the gap to that.
pub(super) fn time_or_gap(standing: &Standing, leader: &Standing) -> Option<String> {
    let (time_s, leader_s) = standing.time_s.zip(leader.time_s)?;
    Some(match time_s {
        0.0 => format::NONE.into(),
        _ if standing.driver == leader.driver => format::time(time_s),
        _ => format::delta(time_s - leader_s, 3),
    })
}

/// Who won a season that is over, and how the player did.
pub(super) fn verdict(championship: &Championship, season: &Season) -> [Text; 2] {
    let standings = season.standings(championship);
    let place = season.player_place(championship);
    let own = &standings[place - 1];
    let champion = championship.drivers().nth(standings[0].driver).unwrap_or_default();
    match (time_or_gap(own, &standings[0]), place) {
        (Some(time), 1) => [text!("rally-you-win"), text!("rally-won-in", time = time)],
        (Some(gap), _) => {
            [text!("rally-winner", driver = champion), text!("rally-you-finish", place = place, gap = gap)]
        }
        (None, 1) => [text!("season-you-are-champion"), text!("season-title-won", count = own.points)],
        (None, _) => {
            [text!("season-champion", driver = champion), text!("season-you-finish", place = place, count = own.points)]
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_verdict_names_the_champion() {
        let cup: Championship = ron::from_str(r#"(name: "Cup", rivals: [(name: "Bo")], rounds: [()])"#).unwrap();
        let after = |order: &str| verdict(&cup, &ron::from_str(&format!("(finishers: [{order}])")).unwrap());
        assert_eq!(after(r#"["You", "Bo"]"#)[0], text!("season-you-are-champion"));
        let lost = [text!("season-champion", driver = "Bo"), text!("season-you-finish", place = 2, count = 8)];
        assert_eq!(after(r#"["Bo", "You"]"#), lost);
    }
}
