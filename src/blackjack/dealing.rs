//! The dealer's procedure: the round's state machine. Every bet and move here has been checked.

use arrayvec::ArrayVec;

use super::{Bet, Chips, Event, Hand, Move, Outcome, Phase, PlayerHand, Seat, Spot, Table, points};

impl Table {
    #[inline]
    pub(super) fn open_round(&mut self, bets: &[Bet], tell: &mut impl FnMut(Event)) {
        self.shoe.begin_round(tell);
        self.round.seats.clear();
        self.round.dealer = Hand::EMPTY;
        for (seat, &bet) in bets.iter().enumerate() {
            self.bankrolls[bet.player].stake(bet.amount);
            let (insurance, net) = (Chips::ZERO, Chips::ZERO);
            self.round.seats.push(Seat { bet, hands: ArrayVec::new(), insurance, net });
            self.round.seats[seat].hands.push(PlayerHand::new(bet.amount));
            tell(Event::Bet(bet));
        }
        self.deal_each_seat(tell);
        self.deal_dealer(tell);
        self.deal_each_seat(tell);
        if self.rules.hole_card {
            self.round.hole = Some(self.shoe.draw(tell));
            tell(Event::HoleDealt);
        }
        if self.rules.insurance && self.round.dealer.total().hard() == 1 {
            self.offer_insurance(0, tell);
        } else {
            self.peek(tell);
        }
    }

    #[inline]
    pub(super) fn apply(&mut self, spot: Spot, play: Move, tell: &mut impl FnMut(Event)) {
        tell(Event::Moved(spot, play));
        let seat = &mut self.round.seats[spot.seat];
        let bankroll = &mut self.bankrolls[seat.bet.player];
        let next_hand = Spot { hand: spot.hand + 1, ..spot };
        let resume_at = match play {
            Move::Stand => next_hand,
            Move::Hit => {
                if self.deal_hand(spot, tell) {
                    return;
                }
                next_hand
            }
            Move::Double => {
                bankroll.stake(seat.bet.amount);
                seat.hands[spot.hand].stake += seat.bet.amount;
                self.deal_hand(spot, tell);
                next_hand
            }
            Move::Split => {
                bankroll.stake(seat.bet.amount);
                let pair = seat.hands[spot.hand].hand;
                let mut halves = [PlayerHand::new(seat.bet.amount); 2];
                halves[0].hand.push(pair.cards()[0]);
                halves[1].hand.push(pair.cards()[1]);
                seat.hands[spot.hand] = halves[0];
                seat.hands.insert(next_hand.hand, halves[1]);
                spot
            }
            Move::Surrender => {
                self.settle(spot, Outcome::Surrendered, tell);
                next_hand
            }
            Move::Insure => {
                seat.insurance = seat.insurance_price();
                bankroll.stake(seat.insurance);
                return self.offer_insurance(spot.seat + 1, tell);
            }
            Move::EvenMoney => {
                self.settle(spot, Outcome::EvenMoney, tell);
                return self.offer_insurance(spot.seat + 1, tell);
            }
            Move::Decline => return self.offer_insurance(spot.seat + 1, tell),
        };
        self.play_from(resume_at, tell);
    }

    #[inline(always)]
    fn deal_each_seat(&mut self, tell: &mut impl FnMut(Event)) {
        for (seat, place) in self.round.seats.iter_mut().enumerate() {
            let card = self.shoe.draw(tell);
            place.hands[0].hand.push(card);
            tell(Event::Dealt(Spot { seat, hand: 0 }, card));
        }
    }

    /// Deals a card, settles a bust, and tells whether the hand is still under 21.
    #[inline(always)]
    fn deal_hand(&mut self, spot: Spot, tell: &mut impl FnMut(Event)) -> bool {
        let card = self.shoe.draw(tell);
        let hand = &mut self.round.seats[spot.seat].hands[spot.hand].hand;
        hand.push(card);
        tell(Event::Dealt(spot, card));
        let total = hand.total();
        if total.is_bust() {
            self.settle(spot, Outcome::Bust, tell);
        }
        total.best() < 21
    }

    #[inline(always)]
    fn deal_dealer(&mut self, tell: &mut impl FnMut(Event)) {
        let card = self.shoe.draw(tell);
        self.round.dealer.push(card);
        tell(Event::DealerDealt(card));
    }

    /// Makes the offer to the next seat from `first` on that could take it.
    fn offer_insurance(&mut self, first: usize, tell: &mut impl FnMut(Event)) {
        let could_take = |&seat: &usize| {
            [Move::Insure, Move::EvenMoney].iter().any(|&it| self.check_answer(seat, it).is_ok())
        };
        match (first..self.round.seats.len()).find(could_take) {
            Some(seat) => {
                self.round.phase = Phase::Insurance(seat);
                tell(Event::Offered(seat));
            }
            None => self.peek(tell),
        }
    }

    #[inline(always)]
    fn peek(&mut self, tell: &mut impl FnMut(Event)) {
        let up = self.round.dealer.total();
        if let Some(hole) = self.round.hole {
            if matches!(up.hard(), 1 | 10) {
                tell(Event::Peeked);
            }
            if up.plus(points(hole)).best() == 21 {
                return self.finish(tell);
            }
            if up.hard() == 1 {
                self.settle_insurance(false, tell);
            }
        }
        self.play_from(Spot::default(), tell);
    }

    /// Gives the turn to the first hand from `spot` on that has a choice to make.
    #[inline(always)]
    fn play_from(&mut self, mut spot: Spot, tell: &mut impl FnMut(Event)) {
        while let Some(seat) = self.round.seats.get(spot.seat) {
            let Some(PlayerHand { hand, .. }) = seat.hands.get(spot.hand) else {
                spot = Spot { seat: spot.seat + 1, hand: 0 };
                continue;
            };
            let has_choice = if hand.cards().len() == 1 {
                self.deal_hand(spot, tell)
                    && (!self.is_split_ace(spot) || self.check_play(spot, Move::Split).is_ok())
            } else {
                hand.total().best() < 21
            };
            if has_choice {
                self.round.phase = Phase::Playing(spot);
                return tell(Event::Turn(spot));
            }
            spot.hand += 1;
        }
        self.finish(tell);
    }

    /// The dealer's turn, and the settling of every stake that is left.
    #[inline]
    fn finish(&mut self, tell: &mut impl FnMut(Event)) {
        let (mut stake_waits, mut hand_to_beat) = (false, false);
        for seat in &self.round.seats {
            let open = seat.hands.iter().any(|hand| hand.outcome.is_none());
            stake_waits |= open | (seat.insurance > Chips::ZERO);
            hand_to_beat |= open & !seat.has_natural();
        }
        if let Some(hole) = self.round.hole.take() {
            self.round.dealer.push(hole);
            tell(Event::HoleTurned(hole));
        } else if stake_waits {
            self.deal_dealer(tell);
        }
        if stake_waits {
            let dealer_natural = self.round.dealer.is_two_card_21();
            self.settle_insurance(dealer_natural, tell);
            while hand_to_beat && self.rules.dealer_draws(self.round.dealer.total()) {
                self.deal_dealer(tell);
            }
            self.settle_open_hands(dealer_natural, tell);
        }
        self.round.phase = Phase::Over;
        tell(Event::RoundOver);
    }

    #[inline(always)]
    fn settle_open_hands(&mut self, dealer_natural: bool, tell: &mut impl FnMut(Event)) {
        // A natural ranks as 22, above any other 21, and a bust as nothing.
        let total = self.round.dealer.total();
        let dealer = u8::from(!total.is_bust()) * total.best() + u8::from(dealer_natural);
        for seat in 0..self.round.seats.len() {
            let natural = self.round.seats[seat].has_natural();
            for hand in 0..self.round.seats[seat].hands.len() {
                let held = &self.round.seats[seat].hands[hand];
                if held.outcome.is_some() {
                    continue;
                }
                let player = held.hand.total().best() + u8::from(natural);
                let win = if natural { Outcome::Natural } else { Outcome::Win };
                let outcome =
                    [Outcome::Lose, Outcome::Push, win][(player.cmp(&dealer) as i8 + 1) as usize];
                self.settle(Spot { seat, hand }, outcome, tell);
            }
        }
    }

    #[inline(always)]
    fn settle(&mut self, spot: Spot, outcome: Outcome, tell: &mut impl FnMut(Event)) {
        let seat = &mut self.round.seats[spot.seat];
        let hand = &mut seat.hands[spot.hand];
        let net = outcome.net(hand.stake, self.rules.natural);
        hand.outcome = Some(outcome);
        seat.net += net;
        self.bankrolls[seat.bet.player].collect(hand.stake + net);
        tell(Event::Settled { spot, outcome, net });
    }

    #[inline]
    fn settle_insurance(&mut self, dealer_natural: bool, tell: &mut impl FnMut(Event)) {
        for (place, seat) in self.round.seats.iter_mut().enumerate() {
            if seat.insurance > Chips::ZERO {
                let stake = std::mem::take(&mut seat.insurance);
                let net = if dealer_natural { stake + stake } else { -stake };
                seat.net += net;
                self.bankrolls[seat.bet.player].collect(stake + net);
                tell(Event::InsuranceSettled { seat: place, net });
            }
        }
    }
}
