//! The table's public methods, which check each bet and move before `dealing` carries it out.

use super::legality::{HandInPlay, require};
use super::{
    Bankroll, Bet, Chips, Event, Move, Phase, Refusal, Round, Rules, Shoe, ShoeMark, Spot,
    StackError,
};
use crate::cards::{Card, Random, Seed};
use crate::game::Game;

/// A game of blackjack, round after round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub(super) rules: Rules,
    pub(super) shoe: Shoe,
    pub(super) bankrolls: Vec<Bankroll>,
    pub(super) round: Round,
}

impl Table {
    /// A table with a full shoe and one player, who has [`Bankroll::START`].
    pub fn new(rules: Rules, seed: Seed) -> Self {
        Self::with_shoe(rules, Shoe::new(&rules, Random::new(seed)))
    }

    /// A table whose shoe deals `stack` first, across rounds and shuffles, then goes on at random.
    ///
    /// # Errors
    /// If the shoe does not hold the stack's cards.
    pub fn stacked(rules: Rules, seed: Seed, stack: &[Card]) -> Result<Self, StackError> {
        Ok(Self::with_shoe(rules, Shoe::new(&rules, Random::new(seed)).with_stack(stack)?))
    }

    /// A table whose shoe stands where a save left it, unless that is past the cut card.
    #[doc(hidden)]
    pub fn at_mark(rules: Rules, seed: Seed, mark: ShoeMark) -> Option<Self> {
        Some(Self::with_shoe(rules, Shoe::at_mark(&rules, seed, mark)?))
    }

    /// Gives each shoe a stretch of the random stream to itself. Its order then does not depend on
    /// how the last shoe was played, and showing all of it tells nothing of the next.
    #[doc(hidden)]
    #[must_use]
    pub fn with_separate_shoes(mut self) -> Self {
        self.shoe.is_separate = true;
        self
    }

    /// Moves cards with these points from the shoe to the discards.
    #[doc(hidden)]
    pub fn burn(&mut self, cards: &super::odds::Composition) {
        self.shoe.burn(cards);
    }

    /// The same for these very cards.
    #[doc(hidden)]
    pub fn burn_cards(&mut self, cards: &[Card]) {
        self.shoe.remove(cards.iter().copied());
        self.shoe.sweep();
    }

    fn with_shoe(rules: Rules, shoe: Shoe) -> Self {
        Self { rules, shoe, bankrolls: vec![Bankroll::START], round: Round::NONE }
    }

    /// The rules in force.
    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The shoe.
    #[inline]
    pub fn shoe(&self) -> &Shoe {
        &self.shoe
    }

    /// Each player's bankroll. A [`Bet`] names its player by a place in this list.
    pub fn bankrolls(&self) -> &[Bankroll] {
        &self.bankrolls
    }

    /// The round under way, or the last one.
    #[inline]
    pub fn round(&self) -> &Round {
        &self.round
    }

    /// Changes the rules, which clears the table and brings a new shoe.
    ///
    /// # Errors
    /// During a round.
    pub fn set_rules(&mut self, rules: Rules) -> Result<(), Refusal> {
        self.check_between_rounds()?;
        self.shoe = self.shoe.replaced(&rules);
        self.rules = rules;
        self.round = Round::NONE;
        Ok(())
    }

    /// Seats these players, which clears the table but keeps the shoe.
    ///
    /// # Errors
    /// During a round.
    pub fn set_bankrolls(&mut self, bankrolls: &[Bankroll]) -> Result<(), Refusal> {
        self.check_between_rounds()?;
        bankrolls.clone_into(&mut self.bankrolls);
        self.shoe.sweep();
        self.round = Round::NONE;
        Ok(())
    }

    /// Starts a round with a seat for each bet, and tells what happens until a move is needed.
    ///
    /// # Errors
    /// As [`check_bets`](Self::check_bets).
    #[inline]
    pub fn deal(&mut self, bets: &[Bet], mut tell: impl FnMut(Event)) -> Result<(), Refusal> {
        self.check_bets(bets)?;
        self.open_round(bets, &mut tell);
        Ok(())
    }

    /// Makes a move for the hand whose turn it is, and tells what happens until another is needed.
    ///
    /// # Errors
    /// As [`check`](Self::check).
    #[inline]
    pub fn play(&mut self, play: Move, mut tell: impl FnMut(Event)) -> Result<(), Refusal> {
        let spot = self.round.turn().ok_or(Refusal::NoRound)?;
        self.check(play)?;
        self.apply(spot, play, &mut tell);
        Ok(())
    }

    /// The moves that [`play`](Self::play) would accept now.
    pub fn legal_moves(&self) -> impl Iterator<Item = Move> {
        Move::ALL.iter().copied().filter(|&play| self.check(play).is_ok())
    }

    /// Whether [`deal`](Self::deal) would accept these bets.
    ///
    /// # Errors
    /// During a round, or unless there are one to seven whole bets, within the limits, that their
    /// players can cover.
    #[inline]
    pub fn check_bets(&self, bets: &[Bet]) -> Result<(), Refusal> {
        self.check_between_rounds()?;
        if !(1..=Round::MAX_SEATS).contains(&bets.len()) {
            return Err(Refusal::SeatCount);
        }
        for bet in bets {
            let bankroll = self.bankrolls.get(bet.player).ok_or(Refusal::UnknownPlayer)?;
            if bet.amount <= Chips::ZERO || !bet.amount.is_whole() {
                return Err(Refusal::BadBet);
            }
            let (least, most) = self.rules.limits().into_inner();
            require(bet.amount >= least, Refusal::UnderMinimum { least })?;
            require(
                bet.amount <= most || self.rules.max_bet.is_none(),
                Refusal::OverMaximum { most },
            )?;
            for stake in bet.sides {
                require(stake >= Chips::ZERO && stake.is_whole(), Refusal::BadBet)?;
                require(stake <= bet.amount, Refusal::SideBetTooLarge)?;
            }
            let own = bets.iter().filter(|other| other.player == bet.player);
            bankroll.covers(own.map(Bet::total).sum())?;
            if bet.amount > Bet::LIMIT {
                return Err(Refusal::OverLimit);
            }
        }
        Ok(())
    }

    /// Whether a move is legal now.
    ///
    /// # Errors
    /// Says why it is not.
    #[inline]
    pub fn check(&self, play: Move) -> Result<(), Refusal> {
        match self.round.phase {
            Phase::Over => Err(Refusal::NoRound),
            Phase::Insurance(seat) => self.check_answer(seat, play),
            Phase::Playing(spot) => self.check_play(spot, play),
            Phase::EarlySurrender(_) => {
                require(matches!(play, Move::Surrender | Move::PlayOn), Refusal::SurrenderFirst)
            }
            Phase::Doubled(_) => {
                require(matches!(play, Move::Stand | Move::Rescue), Refusal::AfterDouble)
            }
        }
    }

    #[inline]
    fn check_between_rounds(&self) -> Result<(), Refusal> {
        require(self.round.phase == Phase::Over, Refusal::RoundUnderWay)
    }

    pub(super) fn check_answer(&self, seat: usize, play: Move) -> Result<(), Refusal> {
        let seat = &self.round.seats[seat];
        let even_money = seat.has_natural() && self.rules.offers(Move::EvenMoney);
        match play {
            Move::Decline => Ok(()),
            Move::EvenMoney => require(even_money, Refusal::NotOffered),
            Move::Insure => {
                require(!even_money, Refusal::NotOffered)?;
                self.bankrolls[seat.bet.player].covers(seat.insurance_price())
            }
            _ => Err(Refusal::InsuranceFirst),
        }
    }

    #[cfg_attr(for_speed, inline(always))]
    pub(super) fn check_play(&self, spot: Spot, play: Move) -> Result<(), Refusal> {
        // Nine moves in ten are these, and a simulator gains from not branching between them.
        if matches!(play, Move::Hit | Move::Stand) & (self.round.seats[spot.seat].hands.len() == 1)
        {
            return Ok(());
        }
        self.check_in_full(spot, play)
    }

    // Inline, so that a caller with one move in mind works out only what that move needs.
    #[cfg_attr(for_speed, inline(always))]
    fn check_in_full(&self, spot: Spot, play: Move) -> Result<(), Refusal> {
        let seat = &self.round.seats[spot.seat];
        let hand = &seat.hands[spot.hand].hand;
        let in_play = HandInPlay {
            total: hand.total(),
            cards: hand.size(),
            pair: hand.pair(),
            hands: seat.hands.len(),
            is_split_ace: seat.hands.len() > 1 && hand.first() == 1,
            up: self.round.up(),
        };
        in_play.check(&self.rules, play)?;
        if matches!(play, Move::Double | Move::Split) {
            self.bankrolls[seat.bet.player].covers(self.rules.price(
                play,
                hand,
                seat.bet.amount,
            ))?;
        }
        Ok(())
    }
}

/// The moves of the round on the table. The table's own methods do the same without allocating.
impl Game for Table {
    type Move = Move;
    type Event = Event;
    type Refusal = Refusal;

    fn legal_moves(&self) -> Vec<Move> {
        Table::legal_moves(self).collect()
    }

    fn play(&mut self, play: Move) -> Result<Vec<Event>, Refusal> {
        let mut events = Vec::new();
        Table::play(self, play, |event| events.push(event)).map(|()| events)
    }
}
