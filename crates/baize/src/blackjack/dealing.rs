//! The dealer's procedure: the round's state machine. Every bet and move here has been checked.

use super::hand::Standing;
use super::watch::Watch;
use super::{Bet, Chips, Event, Hand, Move, Outcome, Phase, PlayerHand, Seat, Shoe, Spot, Table};
use crate::cards::Card;

impl Table {
    #[cfg_attr(for_speed, inline(always))]
    pub(super) fn open_round<W: Watch>(&mut self, bets: &[Bet], watch: &mut W) {
        self.shoe.begin_round(watch);
        self.round.seats.truncate(bets.len());
        for (seat, &bet) in bets.iter().enumerate() {
            self.bankrolls[bet.player].stake(bet.total());
            match self.round.seats.get_mut(seat) {
                Some(seat) => seat.reopen(bet),
                None => self.round.seats.push(Seat::new(bet)),
            }
            watch.tell(Event::Bet(bet));
        }
        let is_heads_up = W::ONE_HAND && self.rules.hole_card;
        if let Some(cards) = is_heads_up
            .then(
                #[inline(always)]
                || self.shoe.draw_several::<4>(),
            )
            .flatten()
        {
            self.deal_opening(watch, |_, _, number| cards[number]);
        } else {
            self.deal_opening(
                watch,
                #[inline(always)]
                |shoe, watch, _| shoe.draw(watch),
            );
        }
        let has_sides = bets.iter().any(Bet::has_sides);
        self.round.has_other_stakes = has_sides | self.rules.original_bets_only;
        if has_sides {
            self.settle_sides(watch);
        }
        if self.rules.asks_early(self.round.up()) {
            self.ask_early(0, watch);
        } else {
            self.begin_play(watch);
        }
    }

    /// Puts early surrender to the next seat from `first` on that has no natural.
    fn ask_early(&mut self, first: usize, watch: &mut impl Watch) {
        let seats = &self.round.seats;
        match (first..seats.len()).find(|&seat| !seats[seat].has_natural()) {
            Some(seat) => {
                self.round.phase = Phase::EarlySurrender(seat);
                watch.tell(Event::AskedEarly(seat));
            }
            None => self.begin_play(watch),
        }
    }

    #[cfg_attr(for_speed, inline(always))]
    fn begin_play(&mut self, watch: &mut impl Watch) {
        if self.rules.insurance && self.round.dealer.total().hard() == 1 {
            self.offer_insurance(0, watch);
        } else {
            self.peek(watch);
        }
    }

    #[cfg_attr(for_speed, inline(always))]
    pub(super) fn apply(&mut self, spot: Spot, play: Move, watch: &mut impl Watch) {
        watch.tell(Event::Moved(spot, play));
        let seat = &mut self.round.seats[spot.seat];
        let bankroll = &mut self.bankrolls[seat.bet.player];
        let next_hand = Spot { hand: spot.hand + 1, ..spot };
        let resume_at = match play {
            Move::Stand => next_hand,
            Move::Hit => {
                if self.deal_hand(spot, watch) {
                    return;
                }
                next_hand
            }
            Move::Double => {
                bankroll.stake(seat.bet.amount);
                seat.hands[spot.hand].stake += seat.bet.amount;
                self.deal_hand(spot, watch);
                next_hand
            }
            Move::Split => {
                bankroll.stake(seat.bet.amount);
                let pair = seat.hands[spot.hand].hand;
                let mut halves = [PlayerHand::new(seat.bet.amount); 2];
                halves[0].hand = Hand::of(pair.cards()[0]);
                halves[1].hand = Hand::of(pair.cards()[1]);
                seat.hands[spot.hand] = halves[0];
                seat.hands.insert(next_hand.hand, halves[1]);
                spot
            }
            Move::Surrender => {
                self.settle(spot, Outcome::Surrendered, watch);
                if self.round.phase == Phase::EarlySurrender(spot.seat) {
                    return self.ask_early(spot.seat + 1, watch);
                }
                next_hand
            }
            Move::Insure => {
                seat.insurance = seat.insurance_price();
                bankroll.stake(seat.insurance);
                self.round.has_other_stakes = true;
                return self.offer_insurance(spot.seat + 1, watch);
            }
            Move::EvenMoney => {
                self.settle(spot, Outcome::EvenMoney, watch);
                return self.offer_insurance(spot.seat + 1, watch);
            }
            Move::PlayOn => return self.ask_early(spot.seat + 1, watch),
            Move::Decline => return self.offer_insurance(spot.seat + 1, watch),
        };
        self.play_from(resume_at, watch);
    }

    #[cfg_attr(for_speed, inline(always))]
    fn deal_opening<W: Watch>(
        &mut self,
        watch: &mut W,
        draw: impl Fn(&mut Shoe, &mut W, usize) -> Card,
    ) {
        let (seats, Self { shoe, round, rules, .. }) = (watch.many(self.round.seats.len()), self);
        for (seat, place) in round.seats[..seats].iter_mut().enumerate() {
            let card = draw(shoe, watch, seat);
            place.hands[0].hand = Hand::of(card);
            watch.tell(Event::Dealt(Spot { seat, hand: 0 }, card));
        }
        let up = draw(shoe, watch, seats);
        round.dealer = Hand::of(up);
        watch.tell(Event::DealerDealt(up));
        for (seat, place) in round.seats[..seats].iter_mut().enumerate() {
            let card = draw(shoe, watch, seats + 1 + seat);
            place.hands[0].hand.push(card);
            watch.tell(Event::Dealt(Spot { seat, hand: 0 }, card));
        }
        if rules.hole_card {
            round.hole = Some(draw(shoe, watch, 2 * seats + 1));
            watch.tell(Event::HoleDealt);
        }
    }

    /// Deals a card, settles what that decides, and tells whether the hand plays on.
    #[cfg_attr(for_speed, inline(always))]
    fn deal_hand(&mut self, spot: Spot, watch: &mut impl Watch) -> bool {
        let card = self.shoe.draw(watch);
        let hand = &mut self.round.seats[spot.seat].hands[spot.hand].hand;
        hand.push(card);
        watch.tell(Event::Dealt(spot, card));
        let (standing, cards) = (hand.standing, hand.size());
        if standing.is_bust() {
            self.settle(spot, Outcome::Bust, watch);
            return false;
        } else if self.rules.charlie.is_none() {
            return standing.is_under(21, 21);
        } else if self.rules.is_charlie(cards) && !self.natural_may_come() {
            self.settle(spot, Outcome::Charlie, watch);
        }
        self.rules.plays_on(standing.total(), cards)
    }

    /// Whether the dealer may yet turn out to have a natural, once the hands are in play.
    fn natural_may_come(&self) -> bool {
        !self.rules.hole_card && matches!(self.round.up(), 1 | 10)
    }

    #[cfg_attr(for_speed, inline(always))]
    fn deal_dealer(&mut self, watch: &mut impl Watch) {
        let card = self.shoe.draw(watch);
        self.round.dealer.push(card);
        watch.tell(Event::DealerDealt(card));
    }

    /// Makes the offer to the next seat from `first` on that could take it.
    fn offer_insurance(&mut self, first: usize, watch: &mut impl Watch) {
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
                watch.tell(Event::Offered(seat));
            }
            None => self.peek(watch),
        }
    }

    #[cfg_attr(for_speed, inline(always))]
    fn peek(&mut self, watch: &mut impl Watch) {
        let up = self.round.dealer.total();
        if let Some(hole) = self.round.hole {
            if matches!(up.hard(), 1 | 10) {
                watch.tell(Event::Peeked);
            }
            if self.round.dealer.standing.plus(hole) == Standing::NATURAL {
                return self.finish_at_once(watch);
            }
            if up.hard() == 1 {
                self.settle_insurance(false, watch);
            }
        }
        self.play_from(Spot::default(), watch);
    }

    /// Gives the turn to the first hand from `spot` on that has a choice to make.
    #[cfg_attr(for_speed, inline(always))]
    fn play_from<W: Watch>(&mut self, mut spot: Spot, watch: &mut W) {
        while spot.seat < watch.many(self.round.seats.len()) {
            let seat = &self.round.seats[spot.seat];
            if spot.hand >= watch.many(seat.hands.len()) {
                spot = Spot { seat: spot.seat + 1, hand: 0 };
                continue;
            }
            let PlayerHand { hand, outcome, .. } = &seat.hands[spot.hand];
            let has_choice = if !W::ONE_HAND && hand.size() == 1 {
                self.deal_hand(spot, watch)
                    && (!self.takes_one_card(spot) || self.check_play(spot, Move::Split).is_ok())
            } else {
                hand.standing.is_under(21, 21) & outcome.is_none()
            };
            if has_choice {
                self.round.phase = Phase::Playing(spot);
                return watch.tell(Event::Turn(spot));
            }
            spot.hand += 1;
        }
        self.finish(watch);
    }

    #[cold]
    fn finish_at_once(&mut self, watch: &mut impl Watch) {
        self.finish(watch);
    }

    /// The dealer's turn, and the settling of every stake that is left.
    #[cfg_attr(for_speed, inline(always))]
    fn finish(&mut self, watch: &mut impl Watch) {
        let (mut stake_waits, mut hand_to_beat) = (false, false);
        for seat in &self.round.seats[..watch.many(self.round.seats.len())] {
            for held in &seat.hands[..watch.many(seat.hands.len())] {
                let open = held.outcome.is_none();
                stake_waits |= open;
                hand_to_beat |=
                    open & !seat.has_natural() & !self.rules.is_charlie(held.hand.size());
            }
        }
        let others_wait = self.round.has_other_stakes && self.other_stakes_wait();
        stake_waits |= others_wait;
        if let Some(hole) = self.round.hole.take() {
            self.round.dealer.push(hole);
            watch.tell(Event::HoleTurned(hole));
        } else if stake_waits {
            self.deal_dealer(watch);
        }
        if stake_waits {
            let dealer_natural = self.round.dealer.is_two_card_21();
            if others_wait {
                self.settle_insurance(dealer_natural, watch);
            }
            let soft_stand = 17 + u8::from(self.rules.hits_soft_17);
            while hand_to_beat && self.round.dealer.standing.is_under(17, soft_stand) {
                self.deal_dealer(watch);
            }
            self.settle_open_hands(dealer_natural, watch);
            if others_wait {
                self.settle_rest(dealer_natural, watch);
            }
        }
        self.round.phase = Phase::Over;
        watch.tell(Event::RoundOver);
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
