//! The part of a chart around one hand, as a rule that a player could remember.

use serde::{Deserialize, Serialize};

use super::{Chart, Decision, HandKind, Move, Row};

/// A block of the chart with one move, such as "stand on hard 13 to 16 against a 2 to 6". Like the
/// printed chart, it describes the cells for two cards, or else those for a rescue.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RuleOfThumb {
    pub play: Move,
    /// What the chart would rather do, which this hand may not.
    pub instead_of: Option<Move>,
    /// The first and the last, both of one kind. Each pair has a rule of its own.
    pub rows: [Row; 2],
    /// The first and the last, in the order of [`Chart::UP_CARDS`].
    pub ups: [u8; 2],
}

impl RuleOfThumb {
    /// The rule behind `play`, which is the chart's move. There is none for insurance, for playing
    /// on, or where the kind of hand or a late surrender makes an exception.
    pub(super) fn behind(play: Move, decision: &Decision, chart: &Chart) -> Option<Self> {
        let (row, up) = (decision.row?, decision.question.up());
        let kind = match (decision.question.kind(), play) {
            (HandKind::Doubled, Move::Rescue) => HandKind::Doubled,
            (HandKind::Doubled, _) => return None,
            _ => HandKind::PLAIN,
        };
        let first_choice = chart.own_cell(kind, row, up)?.moves().next()?;
        let instead_of = (!decision.moves.contains(&first_choice)).then_some(first_choice);
        // A rule leaves out the cells in which it would be wrong for this kind of hand.
        let held = decision.question.kind();
        let holds = |row, up| {
            if held != kind && chart.exception(held, row, up).is_some() {
                return false;
            }
            let mut moves = chart.own_cell(kind, row, up).into_iter().flat_map(|cell| cell.moves());
            instead_of.into_iter().chain([play]).all(|wanted| moves.next() == Some(wanted))
        };
        let ups_of = |row| run_around(&Chart::UP_CARDS, up, |up| holds(row, up));
        let ups = ups_of(row)?;
        // Rows join only where they have the very same rule, so that each hand has one to learn.
        let is_alike = |other| match (row, other) {
            (Row::Hard(_), Row::Hard(_)) | (Row::Soft(_), Row::Soft(_)) => {
                ups_of(other) == Some(ups)
            }
            _ => other == row,
        };
        let rows = run_around(&Row::all().collect::<Vec<_>>(), row, is_alike)?;
        Some(Self { play, instead_of, rows, ups })
    }
}

/// The ends of the longest unbroken run of `items` that pass the test, and include `item`.
fn run_around<T: Copy + PartialEq>(
    items: &[T],
    item: T,
    test: impl Fn(T) -> bool,
) -> Option<[T; 2]> {
    let run = items.split(|&other| !test(other)).find(|run| run.contains(&item))?;
    Some([*run.first()?, *run.last()?])
}
