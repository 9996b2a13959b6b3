//! The dealer's procedure: the round's state machine. Every bet and move here has been checked.

use super::hand::PackedTotal;
use super::listener::Listener;
use super::{Bet, Chips, Event, Hand, Move, Outcome, Phase, PlayerHand, Seat, Shoe, Spot, Table};
use crate::cards::Card;

impl Table {
    #[cfg_attr(for_speed, inline(always))]
    pub(super) fn open_round<W: Listener>(&mut self, bets: &[Bet], listener: &mut W) {
        self.shoe.begin_round(listener);
        self.round.seats.truncate(bets.len());
        for (seat, &bet) in bets.iter().enumerate() {
            self.bankrolls[bet.player].stake(bet.total());
            match self.round.seats.get_mut(seat) {
                Some(seat) => seat.reopen(bet),
                None => self.round.seats.push(Seat::new(bet)),
            }
            listener.tell(Event::Bet(bet));
        }
        let is_heads_up = W::ONE_HAND && self.rules.hole_card;
        if is_heads_up && let Some(cards) = self.shoe.draw_several::<4>() {
            self.deal_opening(listener, |_, _, number| cards[number]);
        } else {
            self.deal_opening(
                listener,
                #[inline(always)]
                |shoe, listener, _| shoe.draw(listener),
            );
        }
        let has_sides = bets.iter().any(Bet::has_sides);
        self.round.has_other_stakes = has_sides | self.rules.original_bets_only;
        if has_sides {
            self.settle_sides(listener);
        }
        if listener.rules(&self.rules).variant.has_bonuses() {
            self.settle_naturals(listener);
        }
        if self.rules.asks_early(self.round.up()) {
            self.ask_early(0, listener);
        } else {
            self.begin_play(listener);
        }
    }

    /// Puts early surrender to the next seat from `first` on that has no natural.
    fn ask_early(&mut self, first: usize, listener: &mut impl Listener) {
        let seats = &self.round.seats;
        match (first..seats.len()).find(|&seat| !seats[seat].has_natural()) {
            Some(seat) => {
                self.round.phase = Phase::EarlySurrender(seat);
                listener.tell(Event::AskedEarly(seat));
            }
            None => self.begin_play(listener),
        }
    }

    #[cfg_attr(for_speed, inline(always))]
    fn begin_play(&mut self, listener: &mut impl Listener) {
        if self.rules.insurance && self.round.dealer.total().hard() == 1 {
            self.offer_insurance(0, listener);
        } else {
            self.peek(listener);
        }
    }

    #[cfg_attr(for_speed, inline(always))]
    pub(super) fn apply(&mut self, spot: Spot, play: Move, listener: &mut impl Listener) {
        listener.tell(Event::Moved(spot, play));
        let rules = listener.rules(&self.rules);
        let seat = &mut self.round.seats[spot.seat];
        let bankroll = &mut self.bankrolls[seat.bet.player];
        let next_hand = Spot { hand: spot.hand + 1, ..spot };
        let resume_at = match play {
            Move::Stand => next_hand,
            Move::Hit => {
                if self.deal_hand(spot, listener) {
                    return;
                }
                next_hand
            }
            Move::Double => {
                let held = &mut seat.hands[spot.hand];
                let price = rules.price(play, &held.hand, seat.bet.amount);
                bankroll.stake(price);
                held.raise(seat.bet.amount, price);
                if self.deal_hand(spot, listener) & rules.offers(Move::Rescue) {
                    self.round.phase = Phase::Doubled(spot);
                    return listener.tell(Event::Turn(spot));
                }
                next_hand
            }
            Move::Split => {
                let pair = seat.hands[spot.hand].hand;
                let price = rules.price(play, &pair, seat.bet.amount);
                bankroll.stake(price);
                let mut new = PlayerHand::new(Chips::ZERO);
                new.raise(seat.bet.amount, price);
                new.hand = Hand::of(pair.cards()[1]);
                seat.hands[spot.hand].hand = Hand::of(pair.cards()[0]);
                seat.hands.insert(next_hand.hand, new);
                spot
            }
            Move::Rescue => {
                self.settle(spot, Outcome::Rescued, listener);
                next_hand
            }
            Move::Surrender => {
                self.settle(spot, Outcome::Surrendered, listener);
                if self.round.phase == Phase::EarlySurrender(spot.seat) {
                    return self.ask_early(spot.seat + 1, listener);
                }
                next_hand
            }
            Move::Insure => {
                seat.insurance = seat.insurance_price();
                bankroll.stake(seat.insurance);
                self.round.has_other_stakes = true;
                return self.offer_insurance(spot.seat + 1, listener);
            }
            Move::EvenMoney => {
                self.settle(spot, Outcome::EvenMoney, listener);
                return self.offer_insurance(spot.seat + 1, listener);
            }
            Move::PlayOn => return self.ask_early(spot.seat + 1, listener),
            Move::Decline => return self.offer_insurance(spot.seat + 1, listener),
        };
        self.play_from(resume_at, listener);
    }

    #[cfg_attr(for_speed, inline(always))]
    fn deal_opening<W: Listener>(
        &mut self,
        listener: &mut W,
        draw: impl Fn(&mut Shoe, &mut W, usize) -> Card,
    ) {
        let seats = listener.many(self.round.seats.len());
        let Self { shoe, round, rules, .. } = self;
        for (seat, place) in round.seats[..seats].iter_mut().enumerate() {
            let card = draw(shoe, listener, seat);
            place.hands[0].hand = Hand::of(card);
            listener.tell(Event::Dealt(Spot { seat, hand: 0 }, card));
        }
        let up = draw(shoe, listener, seats);
        round.dealer = Hand::of(up);
        listener.tell(Event::DealerDealt(up));
        for (seat, place) in round.seats[..seats].iter_mut().enumerate() {
            let card = draw(shoe, listener, seats + 1 + seat);
            place.hands[0].hand.push(card);
            listener.tell(Event::Dealt(Spot { seat, hand: 0 }, card));
        }
        if rules.hole_card {
            round.hole = Some(draw(shoe, listener, 2 * seats + 1));
            listener.tell(Event::HoleDealt);
        }
    }

    /// Deals a card, settles what that decides, and tells whether the hand plays on.
    #[cfg_attr(for_speed, inline(always))]
    fn deal_hand(&mut self, spot: Spot, listener: &mut impl Listener) -> bool {
        let rules = listener.rules(&self.rules);
        let card = self.shoe.draw(listener);
        let hand = &mut self.round.seats[spot.seat].hands[spot.hand].hand;
        hand.push(card);
        listener.tell(Event::Dealt(spot, card));
        let packed = hand.packed;
        let cards = hand.size();
        if packed.is_bust() {
            self.settle(spot, Outcome::Bust, listener);
            return false;
        } else if !rules.has_outright_wins() {
            return packed.is_under(21, 21);
        } else if rules.wins_outright(packed.total(), cards) && !self.natural_may_come() {
            self.settle_outright(spot, listener);
        }
        rules.plays_on(packed.total(), cards)
    }

    /// Whether the dealer may yet turn out to have a natural, once the hands are in play.
    fn natural_may_come(&self) -> bool {
        !self.rules.hole_card && matches!(self.round.up(), 1 | 10)
    }

    #[cfg_attr(for_speed, inline(always))]
    fn deal_dealer(&mut self, listener: &mut impl Listener) {
        let card = self.shoe.draw(listener);
        self.round.dealer.push(card);
        listener.tell(Event::DealerDealt(card));
    }

    /// Makes the offer to the next seat from `first` on that could take it.
    fn offer_insurance(&mut self, first: usize, listener: &mut impl Listener) {
        let could_take = |&seat: &usize| {
            let is_open = self.round.seats[seat].hands[0].outcome.is_none();
            is_open
                && [Move::Insure, Move::EvenMoney]
                    .iter()
                    .any(|&it| self.check_answer(seat, it).is_ok())
        };
        match (first..self.round.seats.len()).find(could_take) {
            Some(seat) => {
                self.round.phase = Phase::Insurance(seat);
                listener.tell(Event::Offered(seat));
            }
            None => self.peek(listener),
        }
    }

    #[cfg_attr(for_speed, inline(always))]
    fn peek(&mut self, listener: &mut impl Listener) {
        let up = self.round.dealer.total();
        if let Some(hole) = self.round.hole {
            if matches!(up.hard(), 1 | 10) {
                listener.tell(Event::Peeked);
            }
            if self.round.dealer.packed.plus(hole) == PackedTotal::NATURAL {
                return self.finish_at_once(listener);
            }
            if up.hard() == 1 {
                self.settle_insurance(false, listener);
            }
        }
        self.play_from(Spot::default(), listener);
    }

    /// Gives the turn to the first hand from `spot` on that has a choice to make.
    #[cfg_attr(for_speed, inline(always))]
    fn play_from<W: Listener>(&mut self, mut spot: Spot, listener: &mut W) {
        while spot.seat < listener.many(self.round.seats.len()) {
            let seat = &self.round.seats[spot.seat];
            if spot.hand >= listener.many(seat.hands.len()) {
                spot = Spot { seat: spot.seat + 1, hand: 0 };
                continue;
            }
            let PlayerHand { hand, outcome, .. } = &seat.hands[spot.hand];
            let has_choice = if !W::ONE_HAND && hand.size() == 1 {
                // A split ace may have no move but to stand.
                self.deal_hand(spot, listener)
                    && (self.check_play(spot, Move::Hit).is_ok()
                        || self.check_play(spot, Move::Split).is_ok())
            } else {
                hand.packed.is_under(21, 21) & outcome.is_none()
            };
            if has_choice {
                self.round.phase = Phase::Playing(spot);
                return listener.tell(Event::Turn(spot));
            }
            spot.hand += 1;
        }
        self.finish(listener);
    }

    /// How the round would be paid if every hand stood as it is, and the dealer ended with these cards.
    pub(super) fn finished_with(&self, dealer: &[Card]) -> Self {
        let mut table = self.clone();
        if let Some((&last, first)) = dealer.split_last() {
            table.round.dealer = Hand::EMPTY;
            first.iter().for_each(|&card| table.round.dealer.push(card));
            table.round.hole = Some(last);
        }
        table.finish_at_once(&mut |_: Event| {});
        table
    }

    #[cold]
    fn finish_at_once(&mut self, listener: &mut impl Listener) {
        self.finish(listener);
    }

    /// The dealer's turn, and the settling of every stake that is left.
    #[cfg_attr(for_speed, inline(always))]
    fn finish(&mut self, listener: &mut impl Listener) {
        let mut stake_waits = false;
        let mut hand_to_beat = false;
        for seat in &self.round.seats[..listener.many(self.round.seats.len())] {
            for held in &seat.hands[..listener.many(seat.hands.len())] {
                let open = held.outcome.is_none();
                stake_waits |= open;
                hand_to_beat |=
                    open & !seat.has_natural() & !held.has_won(&listener.rules(&self.rules));
            }
        }
        let others_wait = self.round.has_other_stakes && self.other_stakes_wait();
        stake_waits |= others_wait;
        if let Some(hole) = self.round.hole.take() {
            self.round.dealer.push(hole);
            listener.tell(Event::HoleTurned(hole));
        } else if stake_waits {
            self.deal_dealer(listener);
        }
        if stake_waits {
            let dealer_natural = self.round.dealer.is_two_card_21();
            if others_wait {
                self.settle_insurance(dealer_natural, listener);
            }
            let soft_stand = 17 + u8::from(self.rules.hits_soft_17);
            while hand_to_beat && self.round.dealer.packed.is_under(17, soft_stand) {
                self.deal_dealer(listener);
            }
            self.settle_open_hands(dealer_natural, listener);
            if others_wait {
                self.settle_rest(dealer_natural, listener);
            }
        }
        self.round.phase = Phase::Over;
        listener.tell(Event::RoundOver);
    }

    /// Whether insurance, a side bet or a refund depends on the dealer's second card.
    fn other_stakes_wait(&self) -> bool {
        let may_refund = self.rules.original_bets_only && self.natural_may_come();
        self.round.seats.iter().any(|seat| {
            seat.insurance + seat.waiting_side > Chips::ZERO
                || may_refund && seat.later_stakes() > Chips::ZERO
        })
    }
}
