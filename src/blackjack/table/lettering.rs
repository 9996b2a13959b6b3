//! The rules in force, lettered on the felt's arc.

use baize::blackjack::{EarlySurrender, Move, Payout, Rules};
use baize_app::blackjack::house_rules;
use baize_app::blackjack::table::narration::{payout_name, variant_name};

use super::variant_words;
use crate::prelude::*;

pub(super) fn view(rules: &Rules) -> Html {
    let [pays, dealer, band] = lines(rules);
    let name = format!("{pays}. {dealer}. {band}.");
    let line = |class: &'static str, arc: &'static str, words: String| {
        html! { <text {class}><@{"textPath"} href={arc} startOffset="50%">{words}</@></text> }
    };
    let further = further_rules(rules).join("\u{a0}· ");
    let offers =
        if rules.is_ordinary() { Vec::new() } else { variant_words::offers(rules.variant) };
    html! {
        <div class="lettering">
            <div class="arc">
                <svg viewBox="0 -28 720 208" role="img" aria-label={name}>
                    <use href="#lettering-band" />
                    {line("pays", "#lettering-first", pays.clone())}
                    {line("small-print", "#lettering-second", dealer.clone())}
                    {line("band", "#lettering-third", band)}
                </svg>
                <p aria-hidden="true"><strong>{pays}</strong><span>{dealer}</span></p>
            </div>
            for line in offers {
                <p class="placard offers">{line}</p>
            }
            if !further.is_empty() {
                <p class="placard">{further}</p>
            }
        </div>
    }
}

/// The large one, the small one under it, and the band.
fn lines(rules: &Rules) -> [String; 3] {
    let odds = payout_name(rules.natural);
    if !rules.is_ordinary() {
        let terms = t!("lettering-terms", odds = odds, hits = rules.hits_soft_17);
        return [variant_name(rules.variant).text(), terms, variant_words::motto(rules.variant)];
    }
    let band = match rules.insurance {
        true => t!("lettering-insurance", odds = payout_name(Payout::INSURANCE)),
        false => t!("lettering-no-insurance"),
    };
    [t!("lettering-pays", odds = odds), t!("lettering-dealer", hits = rules.hits_soft_17), band]
}

/// The rarer rules that are in force, and the limits, as a table's placard would give them.
pub fn further_rules(rules: &Rules) -> Vec<String> {
    let rarer = [
        ("early-ten", rules.early_surrender == EarlySurrender::ExceptAce),
        ("early-all", rules.early_surrender == EarlySurrender::All),
        ("obo", rules.original_bets_only),
        ("charlie", rules.charlie.is_some()),
        ("doublecards", rules.double_any_cards && rules.offers(Move::Double)),
        ("splitaces", rules.hit_split_aces && rules.offers(Move::Split)),
    ];
    let mut lines = Vec::new();
    for (rule, is_in_force) in rarer {
        if is_in_force && rules.is_ordinary() {
            lines.push(t!("placard", rule = rule, cards = rules.charlie.unwrap_or_default()));
        }
    }
    if *rules != rules.without_limits() {
        lines.push(house_rules::limits(rules).text());
    }
    lines
}
