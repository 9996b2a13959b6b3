//! The coach's figures: what each move is worth, and how the dealer will end.

use baize::blackjack::{Advice, Decision, Move, Standard};
use yew::prelude::*;

use super::bars::bars;
use crate::shared::format::percent;
use crate::shared::widgets::chart::{Column, captioned, columns};
use crate::shared::widgets::{group, text};

/// `in_words` leaves out the bars and columns.
pub fn view(decision: &Decision, advice: &Advice, standard: Standard, in_words: bool) -> Html {
    let endings = endings(decision, advice);
    let insuring = decision.moves.contains(&Move::Insure);
    let caption = t!("coach-values", insurance = insuring, bet = decision.bet);
    let values = bars(&advice.values, advice.best(standard), decision.bet);
    let dealer = t!("coach-dealer");
    if in_words {
        let ending = |it: &Column| {
            group("li", "", [text("b", "", it.label.clone()), " ".into(), it.figure.clone().into()])
        };
        let endings = group("ul", "endings", endings.iter().map(ending));
        return group(
            "div",
            "coach-figures in-words",
            [captioned(&caption, values), captioned(&dealer, endings)],
        );
    }
    let endings = captioned(&dealer, columns(&dealer, &endings));
    group("div", "coach-figures", [captioned(&caption, values), endings])
}

/// How the dealer will end. Those that the hand would beat as it is are good.
pub fn endings(decision: &Decision, advice: &Advice) -> Vec<Column> {
    let (dealer, total) = (&advice.odds.dealer, decision.question.total().best());
    let column = |label, value, good| Column { label, value, figure: percent(value, 0), good };
    let mut endings: Vec<Column> = dealer
        .totals
        .iter()
        .zip(17..)
        .map(|(&chance, end): (_, u8)| column(end.to_string(), chance, end < total))
        .collect();
    if dealer.natural > 0.0 {
        endings.push(column(t!("coach-natural"), dealer.natural, false));
    }
    endings.push(column("22+".into(), dealer.bust, true));
    endings
}
