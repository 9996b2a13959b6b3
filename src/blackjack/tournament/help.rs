//! How a tournament is played, under its own format.

use baize::blackjack::Rules;
use baize::blackjack::tournament::Format;
use baize_app::blackjack::tournament::stops::Stop;

use crate::blackjack::casino::help;
use crate::prelude::*;

/// On the ladder there is no format yet.
pub fn view(shell: &Shell, rules: &Rules, format: Option<Format>, stop: Option<&Stop>) -> Html {
    let mut lines = vec![t!("help-tournament")];
    lines.extend(format.as_ref().map(format_in_brief));
    lines.extend(stop.map(|stop| t!("stop-tip", stop = stop.name)));
    if format.is_some_and(|format| format.is_informal) {
        lines.push(t!("help-informal"));
    } else {
        lines.push(t!("help-tournament-terms"));
    }
    if stop.is_some() || format.is_none() {
        lines.push(t!("help-stars"));
    }
    help::taught(shell, rules, lines.join("\n"), t!("help-tournament-keys"))
}

/// A few short sentences.
pub fn format_in_brief(format: &Format) -> String {
    let Format { players, rounds, chips, min_bet, .. } = *format;
    let mut sentences =
        vec![t!("format-length", players = players, rounds = rounds, chips = chips)];
    sentences.extend(format.max_bet.map(|most| t!("format-limits", least = min_bet, most = most)));
    let after: Vec<String> = format.eliminations().map(|round| round.to_string()).collect();
    if !after.is_empty() {
        sentences.push(t!("format-eliminations", count = after.len(), rounds = after.join(", ")));
    }
    sentences.extend(format.secret_bet.then(|| t!("format-secret")));
    sentences.join(" ")
}
