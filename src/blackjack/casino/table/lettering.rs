//! The rules in force, lettered on the felt's arc.

use baize::blackjack::Rules;
use yew::prelude::*;

use crate::blackjack::casino::rule_words::further_rules;
use crate::shared::widgets::{maybe, text};

pub fn view(rules: &Rules) -> Html {
    let pays = t!("lettering-pays", odds = rules.natural as u8);
    let dealer = t!("lettering-dealer", hits = rules.hits_soft_17);
    let band =
        if rules.insurance { t!("lettering-insurance") } else { t!("lettering-no-insurance") };
    let name = format!("{pays}. {dealer}. {band}.");
    let line = |class: &'static str, arc: &'static str, words: String| {
        html! { <text {class}><@{"textPath"} href={arc} startOffset="50%">{words}</@></text> }
    };
    let further = further_rules(rules);
    let placard = (!further.is_empty()).then(|| text("p", "placard", further.join("\u{a0}· ")));
    html! {
        <div class="lettering">
            <div class="arc">
                <svg viewBox="0 -28 720 208" role="img" aria-label={name}>
                    <use href="#lettering-band" />
                    {line("pays", "#lettering-first", pays.clone())}
                    {line("small-print", "#lettering-second", dealer.clone())}
                    {line("band", "#lettering-third", band)}
                </svg>
                <p aria-hidden="true">{text("strong", "", pays)}{text("span", "", dealer)}</p>
            </div>
            {maybe(placard)}
        </div>
    }
}
