//! The coach's figures: what each move is worth, and how the dealer will end.

use baize::blackjack::{Advice, Decision, Move, Standard};

use super::bars::bars;
use crate::prelude::*;
use crate::shared::format::percent;
use crate::shared::widgets::chart::{Column, captioned, columns};

/// `in_words` leaves out the bars and columns.
pub fn view(decision: &Decision, advice: &Advice, standard: Standard, in_words: bool) -> Html {
    let endings = endings(decision, advice);
    let insuring = decision.moves.contains(&Move::Insure);
    let caption = t!("coach-values", insurance = insuring, bet = decision.bet);
    let values = bars(&advice.values, advice.best(standard), decision.bet);
    let dealer = t!("coach-dealer");
    let endings = html! {
        if in_words {
            <ul class="endings">
                for ending in endings {
                    <li><b>{ending.label}</b>{" "}{ending.figure}</li>
                }
            </ul>
        } else {
            {columns(&dealer, &endings)}
        }
    };
    html! {
        <div class={classes!("coach-figures", in_words.then_some("in-words"))}>
            {captioned(&caption, values)}
            {captioned(&dealer, endings)}
        </div>
    }
}

/// How the dealer will end. Those that the hand would beat as it is are good.
pub fn endings(decision: &Decision, advice: &Advice) -> Vec<Column> {
    let dealer = &advice.odds.dealer;
    let total = decision.question.total().best();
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
    let pushes = decision.question.rules().variant.pushes_on_22();
    if pushes {
        endings.push(column("22".into(), dealer.twenty_two, false));
    }
    endings.push(column(if pushes { "23+" } else { "22+" }.into(), dealer.bust, true));
    endings
}
