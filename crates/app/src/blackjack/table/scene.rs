//! The table as every seat has seen it so far. The engine settles a round at once; replaying only
//! the first of its events gives any earlier moment, which is all that pacing needs.

use baize::blackjack::{
    Bankroll, Bet, Chips, Event, Move, Outcome, PayLine, Rules, SideBet, Spot, Total,
};
use baize::cards::Card;

/// The pause before each of the dealer's cards at the normal pace.
const DEALER_MS: u32 = 750;
const DEAL_MS: u32 = 190;
const THINK_MS: u32 = 600;
const BEAT_MS: u32 = 450;

/// A card on the table, numbered in the order dealt. One that is face down has no `card`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DealtCard {
    pub number: usize,
    pub card: Option<Card>,
}

#[derive(Clone, Default, Debug, PartialEq)]
pub struct HandScene {
    pub cards: Vec<DealtCard>,
    /// The player's own chips.
    pub stake: Chips,
    /// How many of the house's tokens lie on it.
    pub tokens: u8,
    /// How many cards it had when it was doubled.
    pub doubled_on: Option<usize>,
    pub result: Option<(Outcome, Chips)>,
    /// How many of the round's events it took to reach that result.
    pub settled_after: usize,
}

impl HandScene {
    pub fn is_doubled(&self) -> bool {
        self.doubled_on.is_some()
    }

    /// Puts down one more bet, and returns what that costs the player.
    fn raise(&mut self, bet: Chips, is_free: bool) -> Chips {
        let price = if is_free { Chips::ZERO } else { bet };
        self.tokens += u8::from(is_free);
        self.stake += price;
        price
    }

    pub fn is_won(&self) -> bool {
        self.result.is_some_and(|(_, net)| net > Chips::ZERO)
    }

    pub fn is_two_card_21(&self) -> bool {
        self.cards.len() == 2 && self.total().best() == 21
    }

    pub fn total(&self) -> Total {
        Total::of(&self.cards.iter().filter_map(|dealt| dealt.card).collect::<Vec<_>>())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SideResult {
    pub line: Option<PayLine>,
    pub net: Chips,
    pub settled_after: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SeatScene {
    pub bet: Bet,
    pub hands: Vec<HandScene>,
    pub insurance: Chips,
    pub insurance_net: Option<Chips>,
    pub insurance_settled_after: usize,
    pub sides: [Option<SideResult>; 3],
    /// What came back under original bets only.
    pub refund: Chips,
}

impl SeatScene {
    /// What its hands have been played for.
    pub fn stake(&self) -> Chips {
        self.hands.iter().map(|hand| hand.stake).sum()
    }

    /// What its hands have won, once they are all settled.
    pub fn hands_net(&self) -> Option<Chips> {
        self.hands.iter().map(|hand| Some(hand.result?.1)).sum()
    }

    /// What it has won in all, once every hand and side bet is settled.
    pub fn net(&self) -> Option<Chips> {
        let staked = SideBet::ALL.iter().filter(|&&side| self.bet.side(side) > Chips::ZERO);
        let sides: Option<Chips> = staked.map(|&side| Some(self.sides[side as usize]?.net)).sum();
        Some(self.hands_net()? + sides? + self.insurance_net.unwrap_or_default() + self.refund)
    }
}

#[derive(Default, Debug, PartialEq)]
pub struct Scene {
    pub dealer: HandScene,
    /// By position.
    pub seats: Vec<SeatScene>,
    pub bankrolls: Vec<Chips>,
    pub turn: Option<Spot>,
    pub cards_out: usize,
    /// The position whose first hand is hand 1.
    pub numbered_from: usize,
}

impl Scene {
    pub fn after(rules: &Rules, opening: &[Bankroll], events: &[Event]) -> Self {
        let bankrolls = opening.iter().map(|bankroll| bankroll.chips()).collect();
        let mut scene = Self { bankrolls, ..Self::default() };
        for (&event, count) in events.iter().zip(1..) {
            scene.show(rules, event, count);
        }
        scene
    }

    /// Hands are numbered across the table, from 1.
    pub fn hand_number(&self, spot: Spot) -> usize {
        let positions = (self.numbered_from..self.seats.len()).chain(0..self.numbered_from);
        let earlier = positions.take_while(|&position| position != spot.seat);
        let before: usize = earlier.filter_map(|it| Some(self.seats.get(it)?.hands.len())).sum();
        before + spot.hand + 1
    }

    /// The seats that play from one bankroll.
    pub fn seats_of(&self, player: usize) -> Vec<&SeatScene> {
        self.seats.iter().filter(|seat| seat.bet.player == player).collect()
    }

    fn show(&mut self, rules: &Rules, event: Event, count: usize) {
        match event {
            Event::Bet(bet) => {
                let hands = vec![HandScene { stake: bet.amount, ..HandScene::default() }];
                self.seats.push(SeatScene {
                    bet,
                    hands,
                    insurance: Chips::ZERO,
                    insurance_net: None,
                    insurance_settled_after: 0,
                    sides: [None; 3],
                    refund: Chips::ZERO,
                });
                self.bankrolls[bet.player] -= bet.total();
            }
            Event::Dealt(spot, card) => {
                let dealt = self.draw(Some(card));
                self.seats[spot.seat].hands[spot.hand].cards.push(dealt);
            }
            Event::DealerDealt(card) => self.deal_dealer(Some(card)),
            Event::HoleDealt => self.deal_dealer(None),
            Event::HoleTurned(card) => {
                self.dealer.cards[1].card = Some(card);
                self.turn = None;
            }
            Event::Offered(seat) | Event::AskedEarly(seat) => {
                self.turn = Some(Spot { seat, hand: 0 })
            }
            Event::Turn(spot) => self.turn = Some(spot),
            Event::Moved(spot, play) => self.show_move(rules, spot, play),
            Event::InsuranceSettled { seat, net } => {
                let seat = &mut self.seats[seat];
                seat.insurance_net = Some(net);
                seat.insurance_settled_after = count;
                self.bankrolls[seat.bet.player] += seat.insurance + net;
            }
            Event::Settled { spot, outcome, net } => {
                let seat = &mut self.seats[spot.seat];
                let hand = &mut seat.hands[spot.hand];
                hand.result = Some((outcome, net));
                hand.settled_after = count;
                self.bankrolls[seat.bet.player] += hand.stake + net;
            }
            Event::SideSettled { seat, side, line, net } => {
                let seat = &mut self.seats[seat];
                seat.sides[side as usize] = Some(SideResult { line, net, settled_after: count });
                self.bankrolls[seat.bet.player] += seat.bet.side(side) + net;
            }
            Event::Refunded { seat, amount } => {
                self.seats[seat].refund = amount;
                self.bankrolls[self.seats[seat].bet.player] += amount;
            }
            Event::RoundOver => self.turn = None,
            Event::Shuffled | Event::DiscardsShuffled | Event::PackOpened | Event::Peeked => {}
        }
    }

    fn show_move(&mut self, rules: &Rules, spot: Spot, play: Move) {
        let seat = &mut self.seats[spot.seat];
        let hand = &mut seat.hands[spot.hand];
        let stake = seat.bet.amount;
        let is_free = rules.is_free(play, hand.total(), hand.cards.len());
        self.bankrolls[seat.bet.player] -= match play {
            Move::Double => {
                hand.doubled_on = Some(hand.cards.len());
                hand.raise(stake, is_free)
            }
            Move::Split => {
                let cards = hand.cards.split_off(1);
                seat.hands.insert(spot.hand + 1, HandScene { cards, ..HandScene::default() });
                seat.hands[spot.hand + 1].raise(stake, is_free)
            }
            Move::Insure => {
                seat.insurance = stake.scaled(1, 2);
                seat.insurance
            }
            Move::Hit
            | Move::Stand
            | Move::Surrender
            | Move::Rescue
            | Move::EvenMoney
            | Move::Decline
            | Move::PlayOn => Chips::ZERO,
        };
    }

    fn deal_dealer(&mut self, card: Option<Card>) {
        let dealt = self.draw(card);
        self.dealer.cards.push(dealt);
        self.turn = None;
    }

    fn draw(&mut self, card: Option<Card>) -> DealtCard {
        self.cards_out += 1;
        DealtCard { number: self.cards_out - 1, card }
    }
}

/// How long to wait, at the normal pace, before showing `next` after the events `shown`.
pub fn pause(shown: &[Event], next: Event, is_computer: impl Fn(usize) -> bool) -> u32 {
    let count = |wanted: fn(&Event) -> bool| shown.iter().filter(|event| wanted(event)).count();
    let dealing =
        count(|it| matches!(it, Event::Dealt(..))) < 2 * count(|it| matches!(it, Event::Bet(_)));
    match (shown.last(), next) {
        (_, Event::Moved(spot, _)) if is_computer(spot.seat) => THINK_MS,
        (Some(Event::Moved(_, Move::Split)), _) => DEAL_MS,
        (Some(Event::Moved(_, Move::Stand)), Event::HoleTurned(_) | Event::DealerDealt(_)) => 0,
        (Some(Event::Moved(..) | Event::Bet(_)), _) => 0,
        (_, Event::Dealt(..) | Event::DealerDealt(_)) if dealing => DEAL_MS,
        (_, Event::HoleDealt) => DEAL_MS,
        (_, Event::DealerDealt(_) | Event::HoleTurned(_)) => DEALER_MS,
        (Some(Event::Settled { .. }), Event::Settled { .. })
        | (Some(Event::SideSettled { .. }), Event::SideSettled { .. }) => DEAL_MS,
        (
            _,
            Event::Dealt(..)
            | Event::Settled { .. }
            | Event::InsuranceSettled { .. }
            | Event::SideSettled { .. }
            | Event::Refunded { .. },
        ) => BEAT_MS,
        (
            _,
            Event::Shuffled
            | Event::DiscardsShuffled
            | Event::PackOpened
            | Event::Bet(_)
            | Event::Offered(_)
            | Event::AskedEarly(_)
            | Event::Peeked
            | Event::Turn(_)
            | Event::Moved(..)
            | Event::RoundOver,
        ) => 0,
    }
}
