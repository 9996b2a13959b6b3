//! Two results side by side, and where the play differed.

use std::cmp::Ordering;

use baize_app::shared::social::{Comparison, Difference, Summary};

use super::marks;
use crate::prelude::*;
use crate::shared::widgets::data::table;

/// `is_final` is false while the player's game is not finished.
pub fn verdict(comparison: &Comparison, sender: &Message, is_final: bool) -> Html {
    let Comparison { order, summaries: [own, theirs], rule, .. } = comparison;
    let outcome = match order {
        Ordering::Greater => "won",
        Ordering::Less if is_final => "lost",
        Ordering::Less => "behind",
        Ordering::Equal => "tied",
    };
    html! {
        <>
            <h2>{t!("challenge-verdict", order = outcome, name = sender)}</h2>
            <div class="sides">
                {side(t!("you"), own, order.is_ge())}
                {side(sender.text(), theirs, order.is_le())}
            </div>
            <p class="small-print">{rule.text()}</p>
        </>
    }
}

fn side(name: String, summary: &Summary, is_ahead: bool) -> Html {
    let class = classes!("side", is_ahead.then_some("ahead"));
    html! {
        <div {class} role="group" aria-label={name.clone()}>
            <h3>{name}</h3>
            <strong>{summary.score.text()}</strong>
            {marks::row(summary)}
            <p>{summary.detail.text()}</p>
        </div>
    }
}

pub fn differences(Comparison { rows, differences, .. }: &Comparison, sender: &Message) -> Html {
    let names = [t!("you"), sender.text()];
    let rows: Vec<_> = rows
        .iter()
        .map(|(name, [own, other])| vec![name.text(), own.text(), other.text()])
        .collect();
    let content = html! {
        <div class="stack">
            if differences.is_empty() {
                <p>{t!("challenge-no-difference")}</p>
            } else {
                <ol class="moments">
                    for Difference { place, cards, plays } in differences {
                        <li>
                            <h3>{place.text()}</h3>
                            if let Some((hand, faced)) = cards { {marks::position(hand, *faced)} }
                            <dl>
                                for (name, play) in names.iter().zip(plays) {
                                    <div><dt>{name}</dt><dd>{play.text()}</dd></div>
                                }
                            </dl>
                        </li>
                    }
                </ol>
            }
            if !rows.is_empty() { {table(names.into(), rows)} }
        </div>
    };
    panel(t!("challenge-differences"), content)
}
