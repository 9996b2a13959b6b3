//! The chart's rows, merged where they are alike.

use baize::blackjack::{Chart, HandKind, Row, Rules};
use baize_app::blackjack::study::cells::Band;

/// As published charts for six decks group them, with late surrender.
#[test]
fn like_rows_share_a_line_and_soft_hands_are_written_as_cards() {
    let chart = Chart::new(&Rules::default());
    let labels = |rows: Vec<Row>| {
        Band::merged(HandKind::PLAIN, &chart, &rows)
            .iter()
            .map(Band::label)
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(labels((5..=20).map(Row::Hard).collect()), "5–8 9 10 11 12 13–14 15 16 17–20");
    assert_eq!(labels((13..=20).map(Row::Soft).collect()), "A,2–3 A,4–5 A,6 A,7 A,8–9");
    assert_eq!(labels((2..=5).map(Row::Pair).collect()), "2,2–3,3 4,4 5,5");
}
