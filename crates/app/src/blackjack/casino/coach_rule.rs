//! What the coach says first: the move to make, as a rule where the chart has one.

use baize::blackjack::{Advice, Decision, Move, Row, RuleOfThumb, Standard};

use crate::blackjack::table::narration::move_name;
use crate::shared::message::Message;

/// Where the count or the cards remaining overrule the chart, it is only the move.
pub fn rule(decision: &Decision, advice: &Advice, standard: Standard) -> Message {
    let best = advice.best(standard);
    match advice.rule {
        Some(rule) if rule.play == best => in_words(rule),
        _ if best == Move::Decline => {
            msg!("thumb-decline", even = decision.moves.contains(&Move::EvenMoney))
        }
        _ => msg!("coach-best", play = move_name(best)),
    }
}

fn in_words(RuleOfThumb { play, instead_of, rows, ups: [first, last] }: RuleOfThumb) -> Message {
    let span = match (first, last) {
        _ if first == last => "single",
        (2, 1) => "all",
        (10, 1) => "or-ace",
        (_, 1) => "up",
        _ if first + 1 == last => "two",
        _ => "range",
    };
    let ups = msg!("thumb-ups", span = span, first = a_card(first), last = last);
    let closed = instead_of.map_or('-', Move::letter);
    msg!("thumb", play = play.letter(), hands = hands(rows), ups = ups, closed = closed)
}

/// Such as "hard 13 to 16", "soft 19 or more" or "8s".
pub(super) fn hands([first, last]: [Row; 2]) -> Message {
    let (Row::Hard(from) | Row::Soft(from) | Row::Pair(from)) = first;
    let (kind, to) = match last {
        Row::Pair(points) => return msg!("thumb-pair", points = points),
        Row::Soft(to) => ("soft", to),
        // No soft hand is that low.
        Row::Hard(to @ ..12) => ("low", to),
        Row::Hard(to) => ("hard", to),
    };
    let span = match (from, to) {
        _ if from == to => "single",
        (..=4, _) => "down",
        (_, 20..) => "up",
        _ if from + 1 == to => "two",
        _ => "range",
    };
    msg!("thumb-totals", kind = kind, span = span, from = from, to = to)
}

/// Such as "a 6" or "an ace".
pub(super) fn a_card(points: u8) -> Message {
    msg!("a-card", points = points)
}
