//! When the dealer speaks, and when she keeps quiet.

use baize::blackjack::{Chips, Move};
use baize::cards::{Random, Seed};
use baize_app::blackjack::casino::{Action, Casino};
use baize_app::blackjack::table::Action as TableAction;
use baize_app::blackjack::table::dealer::{caption, remark};

use super::blackjack::{plays, table};
use super::headlines::played;
use super::tab::{Tab, pick};
use crate::common::english::english;

fn said(tab: &Tab<Casino>) -> String {
    remark(&tab.view()).map(|it| english(&it)).unwrap_or_default()
}

#[test]
fn at_an_empty_table_she_only_gives_her_name() {
    let tab = Tab::practice(table("seed=1"));
    assert_eq!([english(&caption(&tab.view())), said(&tab)], ["Hi, I’m Rosa.", ""]);
}

#[test]
fn each_moment_has_its_words() {
    for (query, moves, words) in [
        ("stack=TS,9H,TD,9C", "", "Fresh shoe!"),
        ("stack=TS,9H,TD,9C&shuffle=0", "", ""),
        ("stack=TS,AH,9D,5C", "", "Insurance?"),
        ("stack=TS,AH,9D,5C", "N", ""),
        ("stack=AS,AH,KD,5C", "", "Even money?"),
        ("stack=AS,9H,KD,7C", "", "Blackjack!"),
        ("stack=AS,TH,KD,AC", "", ""),
        ("stack=7S,9H,7D,TC,7C", "H", "What a hand!"),
        ("stack=6S,5H,5D,TC,9D,8C", "D", "Nicely done!"),
        ("stack=TS,6H,TD,TC,KD", "S", "Too many!"),
        ("stack=TS,9H,TD,9C", "S", ""),
        ("stack=TS,TH,9D,AC", "", ""),
    ] {
        assert_eq!(said(&played(query, moves)), words, "{query} {moves}");
    }
}

#[test]
fn she_cheers_a_win_once_and_a_shoe_only_in_its_first_round() {
    let mut tab = played("stack=AS,9H,KD,7C,TS,9S,TD,9C", "");
    tab.play(Action::Table(TableAction::Skip));
    assert_eq!(said(&tab), "");
    tab.play(Action::Deal);
    assert!(tab.view().can(Move::Hit) && said(&tab).is_empty());
}

#[test]
fn she_never_speaks_of_a_loss() {
    let mut random = Random::new(Seed::from(1));
    let mut losses = 0;
    for seed in 0..200 {
        let mut tab = played(&format!("seed={seed}&pairs=5"), "");
        while !tab.view().moves.is_empty() {
            tab.play(plays(pick(&mut random, &tab.view().moves)));
        }
        if tab.view().headline.unwrap().net < Chips::ZERO {
            losses += 1;
            assert_eq!(said(&tab), "", "seed {seed}");
        }
    }
    assert!(losses > 50);
}
