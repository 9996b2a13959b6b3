//! How to play, under the rules in force.

use baize::rouge_et_noir::{Board, Rules};

use crate::prelude::*;
use crate::shared::widgets::card::example;
use crate::shared::widgets::prose::section;

/// With `begin_guide` it offers the guided game.
pub fn view(shell: &Shell, rules: Rules, begin_guide: Option<Callback<()>>) -> Html {
    let left = example(if rules.alternates() { "AH 2S 3D 4C" } else { "AH 2D 3H 4D" });
    let right = html! {
        <div class="whole-run">{example("KS QH JC TD 9S 8D 7C 6H 5S 4H 3C 2D AS")}</div>
    };
    let content = html! {
        <>
            {section(t!("help-solitaire-aim", score = Board::CARD_SCORE), Html::default())}
            {section(t!("help-solitaire-left", alternates = rules.alternates()), left)}
            {section(t!("help-solitaire-right", hand = rules.runs_by_hand), right)}
            {section(t!("help-solitaire-columns"), example("8C 7H 6S"))}
            {section(t!("help-solitaire-moving"), Html::default())}
            {prose::keys(t!("help-solitaire-keys"))}
        </>
    };
    let close = shell.close_panel();
    let guide = begin_guide
        .map(|begin| button(t!("solitaire-guide-title"), begin).primary().then(&close).view());
    dialog(t!("help-solitaire"), close, content, Vec::from_iter(guide))
}
