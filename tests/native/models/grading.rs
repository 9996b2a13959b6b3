//! The standard that the player has chosen decides what is a mistake, on every page.

use baize::blackjack::{Chart, Chips, Move, Standard};
use baize_app::blackjack::casino::coach::{verdict, warning};
use baize_app::blackjack::settings::STANDARD;
use baize_app::blackjack::study::session::{Session, mistakes};
use baize_app::shared::settings::Settings;

use crate::common::addresses::practice_table;
use crate::common::english::english;

/// Eleven against a ten with hardly a ten left: the chart doubles, and this shoe says to hit.
const NO_TENS: &str = "#/blackjack?seen=0,0,0,0,0,0,0,0,0,90&bet=100&stack=6S,TH,5D,7C,KD";

#[test]
fn the_chosen_standard_decides_the_verdict_the_warning_the_statistics_and_the_review() {
    use Move::{Double, Hit};
    for (standard, play, better) in [
        (Standard::Chart, Hit, Some(Double)),
        (Standard::Chart, Double, None),
        (Standard::Shoe, Double, Some(Hit)),
        (Standard::Shoe, Hit, None),
    ] {
        let mut casino = practice_table(NO_TENS);
        let chart = Chart::new(casino.table.engine().rules());
        casino.table.deal().unwrap();
        let decision = casino.table.engine().decision().unwrap();
        let advice = decision.advice(&chart);
        assert_eq!((advice.by_chart, advice.by_shoe), (Double, Hit));
        let settings = Settings::default().with(STANDARD.to(standard));
        let said = english(&verdict(&decision, &advice, play, &settings));
        let is_blamed = said.contains("mistake") || said.contains("was better");
        assert_eq!(is_blamed, better.is_some(), "{said}");
        assert_eq!(warning(&decision, &advice, play, &settings).is_some(), better.is_some());

        casino.table.make_move(play).unwrap();
        let review = casino
            .statistics
            .add_round(&casino.table, &[], &settings)
            .unwrap()
            .review(standard, &chart, None);
        let history = [casino.statistics.add_review(1, review.as_ref()).unwrap()];
        assert_eq!(casino.statistics.totals.mistakes, u32::from(better.is_some()));
        // A move that does better than the chart's loses no chips.
        assert_eq!(casino.statistics.totals.cost > Chips::ZERO, better == Some(Hit));
        let rounds = Session::of(&history).rounds_with_mistakes();
        let listed = rounds.iter().flat_map(|it| mistakes(it, &chart)).map(|it| it.best);
        assert_eq!(listed.collect::<Vec<_>>(), Vec::from_iter(better));
    }
}
