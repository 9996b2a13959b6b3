//! How to play, under the rules in force.

use baize::cards::{Card, Rank, Suit};
use baize::dobon::{Rules, points};

use crate::prelude::*;
use crate::shared::widgets::card::example;
use crate::shared::widgets::prose::section;

/// What a special card costs its holder, and what a queen or a king does.
pub fn card_costs() -> [u32; 2] {
    [Rank::ACE, Rank::KING].map(|rank| points(Card::new(rank, Suit::Spades)).unsigned_abs())
}

pub fn view(shell: &Shell, rules: &Rules, is_shared: bool) -> Html {
    let call = t!("help-dobon-call", arithmetic = rules.arithmetic, counter = rules.counter);
    let [one, two, three, four] = [1, 2, 3, 4].map(|twos| rules.penalty(twos));
    let specials = t!(
        "help-dobon-specials",
        names = rules.eights_name_suit,
        one = one,
        two = two,
        three = three,
        four = four
    );
    let [special, face] = card_costs();
    let content = html! {
        <>
            if is_shared {
                {section(t!("help-dobon-shared"), Html::default())}
            }
            {section(t!("help-dobon-turn", one = rules.draw_one), Html::default())}
            {section(call, example("4C 5H"))}
            {section(specials, Html::default())}
            {section(t!("help-dobon-scoring", special = special, face = face), Html::default())}
            {prose::keys(t!("help-dobon-keys"))}
        </>
    };
    dialog(t!("help-dobon"), shell.close_panel(), content, vec![])
}
