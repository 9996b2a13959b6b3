//! A strategy's move in each phase of a round. The chart, the coach and the simulations all choose
//! through [`Chooser::choose`].

use super::{Chart, HandKind, Indices, Move, Phase, Row, Spot, Table};

/// What a seat is being asked.
#[derive(Clone, Copy)]
pub(super) enum Prompt {
    Insurance,
    EarlySurrender,
    Play,
}

impl From<Phase> for Prompt {
    #[inline]
    fn from(phase: Phase) -> Self {
        match phase {
            Phase::Insurance(_) => Self::Insurance,
            Phase::EarlySurrender(_) => Self::EarlySurrender,
            Phase::Playing(_) | Phase::Doubled(_) | Phase::Over => Self::Play,
        }
    }
}

/// What a strategy wants for one hand.
pub(super) trait Chooser {
    fn insures(&self) -> bool;
    fn surrenders_early(&self) -> bool;
    fn play(&self, legal: impl Fn(Move) -> bool) -> Move;

    #[inline(always)]
    fn choose(&self, prompt: Prompt, legal: impl Fn(Move) -> bool) -> Move {
        match prompt {
            Prompt::Insurance if !self.insures() => Move::Decline,
            Prompt::Insurance if legal(Move::EvenMoney) => Move::EvenMoney,
            Prompt::Insurance => Move::Insure,
            Prompt::EarlySurrender if self.surrenders_early() => Move::Surrender,
            Prompt::EarlySurrender => Move::PlayOn,
            Prompt::Play => self.play(legal),
        }
    }
}

/// A hand against an up card, as a chart looks it up.
#[derive(Clone, Copy)]
pub(super) struct Matchup {
    pub kind: HandKind,
    pub row: Row,
    pub up: u8,
}

impl Table {
    #[inline(always)]
    pub(super) fn matchup(&self, spot: Spot) -> Matchup {
        let hand = &self.round.seats[spot.seat].hands[spot.hand].hand;
        let pair = match hand.pair() {
            Some(points) if self.check_play(spot, Move::Split).is_ok() => Some(points),
            _ => None,
        };
        Matchup {
            kind: self.hand_kind(spot),
            row: Row::of(hand.total(), pair),
            up: self.round.up(),
        }
    }
}

/// Basic strategy.
pub(super) struct ByChart<'a> {
    pub chart: &'a Chart,
    pub hand: Matchup,
}

impl Chooser for ByChart<'_> {
    fn insures(&self) -> bool {
        false
    }

    fn surrenders_early(&self) -> bool {
        self.chart.choose(self.hand.row, self.hand.up, |_| true) == Move::Surrender
    }

    #[inline]
    fn play(&self, legal: impl Fn(Move) -> bool) -> Move {
        let Matchup { kind, row, up } = self.hand;
        let too_late = || self.chart.cell(row, up).is_some_and(|cell| cell.only_early);
        self.chart.choose_as(kind, row, up, |play| {
            legal(play) && !(play == Move::Surrender && too_late())
        })
    }
}

/// Basic strategy with a counter's indices, at one count.
pub(super) struct ByCount<'a> {
    pub chart: &'a Chart,
    pub indices: &'a Indices,
    pub count: f64,
    pub hand: Matchup,
}

impl ByCount<'_> {
    /// A pair that is neither split nor surrendered goes by the indices for its total.
    fn on_two_cards(&self, legal: &dyn Fn(Move) -> bool) -> Move {
        let Matchup { row, up, .. } = self.hand;
        let by_row = |row| self.indices.choose(self.chart, Some(row), up, self.count, legal);
        let own = by_row(row);
        let by_total = self.indices.bearing_on(row, up).any(|index| index.row != Some(row));
        if by_total && !matches!(own, Move::Split | Move::Surrender) {
            return by_row(row.unsplit());
        }
        own
    }
}

impl Chooser for ByCount<'_> {
    fn insures(&self) -> bool {
        self.indices.choose(self.chart, None, self.hand.up, self.count, |_| true) != Move::Decline
    }

    fn surrenders_early(&self) -> bool {
        self.on_two_cards(&|_| true) == Move::Surrender
    }

    /// An index gives way where the number of cards changes the chart's move.
    fn play(&self, legal: impl Fn(Move) -> bool) -> Move {
        let Matchup { kind, row, up } = self.hand;
        let has_index = self.indices.bearing_on(row, up).next().is_some();
        if has_index && self.chart.exception(kind, row, up).is_none() {
            self.on_two_cards(&legal)
        } else {
            ByChart { chart: self.chart, hand: self.hand }.play(legal)
        }
    }
}
