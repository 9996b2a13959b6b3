//! Which moves the rules allow a hand. The table, the coach and every strategy ask here.

use super::{Move, Refusal, Rules, Total};

/// All that the rules need to know of a hand whose turn it is.
#[derive(Clone, Copy)]
pub(super) struct HandInPlay {
    pub total: Total,
    pub cards: usize,
    /// The points of each card, if it is two of equal value.
    pub pair: Option<u8>,
    /// How many hands its seat has: more than one after a split.
    pub hands: usize,
    pub is_split_ace: bool,
    /// The points of the dealer's up card.
    pub up: u8,
}

impl HandInPlay {
    /// A seat's only hand, if it is not a pair.
    pub fn new(total: Total, cards: usize, up: u8) -> Self {
        Self { total, cards, pair: None, hands: 1, is_split_ace: false, up }
    }

    /// A seat's only hand, from the points of its cards.
    pub fn of(cards: &[u8], up: u8) -> Self {
        let total = cards.iter().fold(Total::default(), |total, &points| total.plus(points));
        let pair = match *cards {
            [first, second] if first == second => Some(first),
            _ => None,
        };
        Self { pair, ..Self::new(total, cards.len(), up) }
    }

    /// Whether the rules allow a move once any peek is over, whoever can afford it.
    #[cfg_attr(for_speed, inline(always))]
    pub fn check(&self, rules: &Rules, play: Move) -> Result<(), Refusal> {
        let was_split = self.hands > 1;
        let may_draw = || require(!self.is_split_ace || rules.hit_split_aces, Refusal::SplitAces);
        match play {
            Move::Stand => Ok(()),
            Move::Hit => may_draw(),
            Move::Double => {
                require(rules.offers(play), Refusal::NotAtThisTable)?;
                require(self.cards == 2 || rules.double_any_cards, Refusal::NotTwoCards)?;
                may_draw()?;
                require(rules.double_after_split || !was_split, Refusal::AfterSplit)?;
                require(rules.doubling.allows(self.total), Refusal::DoubleTotal)
            }
            Move::Split => {
                require(rules.offers(play), Refusal::NotAtThisTable)?;
                require(self.cards == 2, Refusal::NotTwoCards)?;
                let limit = rules.hand_limit(self.pair.ok_or(Refusal::NotAPair)?);
                require(self.hands < limit.into(), Refusal::TooManyHands)
            }
            Move::Surrender => {
                require(rules.offers(play), Refusal::NotAtThisTable)?;
                require(self.cards == 2, Refusal::NotTwoCards)?;
                require(!was_split, Refusal::AfterSplit)?;
                let closed = if rules.asks_early(self.up) {
                    Refusal::TooLateToSurrender
                } else {
                    Refusal::NotAgainstAce
                };
                require(rules.surrenders_in_play(self.up), closed)
            }
            Move::Rescue => {
                require(rules.offers(play), Refusal::NotAtThisTable)?;
                Err(Refusal::NotDoubled)
            }
            Move::Insure | Move::EvenMoney | Move::Decline | Move::PlayOn => {
                Err(Refusal::NotOffered)
            }
        }
    }

    pub fn may(&self, rules: &Rules, play: Move) -> bool {
        self.check(rules, play).is_ok()
    }
}

#[inline]
pub(super) fn require(condition: bool, refusal: Refusal) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(refusal) }
}
