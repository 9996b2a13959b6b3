//! Paying and taking each kind of stake.

use super::listener::Listener;
use super::{Chips, Event, Outcome, PayLine, Payout, Seat, SideBet, Spot, Table};

/// For a hand that is no natural, and one that is: below the dealer's, level with it, and above.
const BY_RANK: [[Outcome; 3]; 2] = [
    [Outcome::Lose, Outcome::Push, Outcome::Win],
    [Outcome::Lose, Outcome::Push, Outcome::Natural],
];

impl Table {
    #[cfg_attr(for_speed, inline(always))]
    pub(super) fn settle_open_hands(&mut self, dealer_natural: bool, listener: &mut impl Listener) {
        let rules = listener.rules(&self.rules);
        // A natural ranks as 22, above any other 21, and a bust as nothing.
        let total = self.round.dealer.total();
        let dealer = u8::from(!total.is_bust()) * total.best() + u8::from(dealer_natural);
        for seat in 0..listener.many(self.round.seats.len()) {
            let natural = self.round.seats[seat].has_natural();
            for hand in 0..listener.many(self.round.seats[seat].hands.len()) {
                let held = &self.round.seats[seat].hands[hand];
                if held.outcome.is_some() {
                    continue;
                }
                if held.has_won(&rules) && !dealer_natural {
                    self.settle_outright(Spot { seat, hand }, listener);
                    continue;
                }
                let player = held.hand.total().best() + u8::from(natural);
                let dealer = if rules.pushes_all(total) && !natural { player } else { dealer };
                let outcome = BY_RANK[usize::from(natural)]
                    [usize::from(player >= dealer) + usize::from(player > dealer)];
                self.settle(Spot { seat, hand }, outcome, listener);
            }
        }
    }

    #[cold]
    pub(super) fn settle_outright(&mut self, spot: Spot, listener: &mut impl Listener) {
        let seat = &self.round.seats[spot.seat];
        let held = &seat.hands[spot.hand];
        let outcome = self.rules.outright_win(held.hand.cards(), held.stake > seat.bet.amount);
        self.settle(spot, outcome.unwrap_or(Outcome::Win), listener);
    }

    /// Where a natural does not wait for the peek.
    #[cold]
    pub(super) fn settle_naturals(&mut self, listener: &mut impl Listener) {
        for seat in 0..self.round.seats.len() {
            if self.round.seats[seat].has_natural() {
                self.settle(Spot { seat, hand: 0 }, Outcome::Natural, listener);
            }
        }
    }

    #[cfg_attr(for_speed, inline(always))]
    pub(super) fn settle(&mut self, spot: Spot, outcome: Outcome, listener: &mut impl Listener) {
        let seat = &mut self.round.seats[spot.seat];
        let hand = &mut seat.hands[spot.hand];
        let net = hand.net(outcome, &listener.rules(&self.rules));
        hand.outcome = Some(outcome);
        seat.net = seat.net.plus_small(net);
        self.bankrolls[seat.bet.player].collect(hand.stake.plus_small(net));
        listener.tell(Event::Settled { spot, outcome, net });
    }

    #[inline]
    pub(super) fn settle_insurance(&mut self, dealer_natural: bool, listener: &mut impl Listener) {
        for (place, seat) in self.round.seats.iter_mut().enumerate() {
            if seat.insurance > Chips::ZERO {
                let stake = std::mem::take(&mut seat.insurance);
                let net = if dealer_natural { Payout::INSURANCE.on(stake) } else { -stake };
                seat.net += net;
                self.bankrolls[seat.bet.player].collect(stake + net);
                listener.tell(Event::InsuranceSettled { seat: place, net });
            }
        }
    }

    /// Settles every side bet that the deal has decided.
    #[cold]
    pub(super) fn settle_sides(&mut self, listener: &mut impl Listener) {
        let up = self.round.dealer.cards()[0];
        for seat in 0..self.round.seats.len() {
            let Seat { bet, ref hands, .. } = self.round.seats[seat];
            let cards = [0, 1].map(|place| hands[0].hand.cards()[place]);
            for &side in SideBet::ALL.iter().filter(|&&side| bet.side(side) > Chips::ZERO) {
                match side.line(cards, up) {
                    Some(PayLine::Queens) => self.round.seats[seat].waiting_side = bet.side(side),
                    line => self.settle_side(seat, side, line, listener),
                }
            }
        }
    }

    /// What only the dealer's second card decides: two queens of hearts, and original bets only.
    #[cold]
    pub(super) fn settle_rest(&mut self, dealer_natural: bool, listener: &mut impl Listener) {
        for place in 0..self.round.seats.len() {
            let seat = &mut self.round.seats[place];
            let amount = seat.later_stakes();
            if dealer_natural && self.rules.original_bets_only && amount > Chips::ZERO {
                seat.net += amount;
                self.bankrolls[seat.bet.player].collect(amount);
                listener.tell(Event::Refunded { seat: place, amount });
            }
            if std::mem::take(&mut seat.waiting_side) > Chips::ZERO {
                let line = if dealer_natural { PayLine::QueensAndNatural } else { PayLine::Queens };
                self.settle_side(place, SideBet::LuckyLadies, Some(line), listener);
            }
        }
    }

    fn settle_side(
        &mut self,
        place: usize,
        side: SideBet,
        line: Option<PayLine>,
        listener: &mut impl Listener,
    ) {
        let seat = &mut self.round.seats[place];
        let stake = seat.bet.side(side);
        let net = line.map_or(-stake, |line| stake.scaled(line.pays().into(), 1));
        seat.side_nets[side as usize] = net;
        seat.net += net;
        self.bankrolls[seat.bet.player].collect(stake + net);
        listener.tell(Event::SideSettled { seat: place, side, line, net });
    }
}
