//! The round's events as sentences for the log, and as sounds.

use baize::blackjack::{Chips, Event, Move, Outcome, Spot};

use super::Table;
use super::narration::{hand_name, move_name, outcome_name, total_name};
use super::scene::Scene;
use super::seats::OWNER;
use super::side_bets::{line_name, side_name};
use crate::blackjack::amount::signed_chips;
use crate::blackjack::settings::HIDE_TOTALS;
use crate::prelude::*;
use crate::shared::cards::card_name;

impl Table {
    /// Tells an event that has just been shown.
    pub(super) fn tell(&self, event: Event, settings: &Settings, cues: &mut Vec<Cue>) {
        let narrator = Narrator { table: self, scene: self.scene(), settings };
        cues.push(Cue::Say(narrator.sentence(event)));
        let is_anothers_result = matches!(event, Event::Settled { spot, .. }
            if !self.controller_at(spot.seat).is_local());
        if !is_anothers_result && let Some(sound) = sound(event) {
            cues.push(Cue::Play(sound));
        }
        for (position, played) in self.engine().round().seats().iter().enumerate() {
            if self.learns_of_missed_insurance(position, event) {
                let amount = self.told(position, played.insurance_price().message());
                let words = msg!("insurance-unaffordable", amount = amount);
                let line = narrator.about(position, words);
                cues.extend([Cue::Say(line.clone()), Cue::Toast(line)]);
            }
        }
    }

    /// The dealer offers no insurance to a person who cannot pay for it. They are told when the
    /// table next waits, since any later event would wipe the remark: at their first turn, or at
    /// the end.
    fn learns_of_missed_insurance(&self, position: usize, event: Event) -> bool {
        let spot = first_hand(position);
        let earlier = &self.shown()[..self.shown().len() - 1];
        let is_natural = self.engine().round().seats()[position].has_natural();
        let signs =
            [Event::Offered(position), Event::Turn(spot), Event::Moved(spot, Move::Surrender)];
        [Event::Turn(spot), Event::RoundOver].contains(&event)
            && self.rules().insurance
            && !(self.rules().variant.has_bonuses() && is_natural)
            && self.engine().round().up() == 1
            && self.controller_at(position).is_local()
            && !signs.iter().any(|sign| earlier.contains(sign))
    }
}

struct Narrator<'a> {
    table: &'a Table,
    scene: Scene,
    settings: &'a Settings,
}

impl Narrator<'_> {
    /// A hand's name, with its player's at a table of several.
    fn hand(&self, spot: Spot) -> Message {
        let hand = hand_name(self.scene.hand_number(spot));
        match &self.table.opening().seats[..] {
            [_] => hand,
            seats => {
                let name = self.table.seats.avatar_name(seats[spot.seat], self.settings);
                msg!("log-hand-of", hand = hand, name = name)
            }
        }
    }

    /// At a table of several, with the hand that the words are about.
    fn about(&self, position: usize, words: Message) -> Message {
        if self.table.opening().seats.len() == 1 {
            return words;
        }
        Message::Joined(vec![self.hand(first_hand(position)), words], ": ")
    }

    /// Of a move that has just been shown. A split has left one card of its pair.
    fn was_free(&self, spot: Spot, play: Move) -> bool {
        let hands = &self.scene.seats[spot.seat].hands[spot.hand..];
        match hands {
            [_, new, ..] if play == Move::Split => new.tokens > 0,
            _ => self.table.rules().is_free(play, hands[0].total(), hands[0].cards.len()),
        }
    }

    fn sentence(&self, event: Event) -> Message {
        let hand = |spot: Spot| self.hand(spot);
        let total = |spot: Spot| total_name(self.scene.seats[spot.seat].hands[spot.hand].total());
        let dealer = || total_name(self.scene.dealer.total());
        let told = |position, amount| self.table.told(position, amount);
        let hides_totals = self.settings.get(&HIDE_TOTALS);
        let card_only = |hand, card| msg!("log-card", hand = hand, card = card_name(card));
        match event {
            Event::Dealt(spot, card) if hides_totals => card_only(hand(spot), card),
            Event::DealerDealt(card) | Event::HoleTurned(card) if hides_totals => {
                card_only(msg!("dealer"), card)
            }
            Event::Turn(spot) if hides_totals => msg!("log-turn-only", hand = hand(spot)),
            Event::AskedEarly(position) if hides_totals => {
                msg!("log-turn-only", hand = hand(first_hand(position)))
            }
            Event::Shuffled => msg!("log-shuffled"),
            Event::DiscardsShuffled => msg!("log-discards-shuffled"),
            Event::PackOpened => msg!("log-pack-opened"),
            Event::Bet(bet) if bet.total() > bet.amount => {
                msg!("log-bet-and-sides", amount = bet.amount, sides = bet.total() - bet.amount)
            }
            Event::Bet(bet) => {
                msg!("log-bet", amount = told(self.scene.seats.len() - 1, bet.amount.message()))
            }
            Event::Dealt(spot, card) => {
                msg!("log-dealt", hand = hand(spot), card = card_name(card), total = total(spot))
            }
            Event::DealerDealt(card) => {
                msg!("log-dealt", hand = msg!("dealer"), card = card_name(card), total = dealer())
            }
            Event::HoleDealt => msg!("log-hole-dealt"),
            Event::HoleTurned(card) => {
                msg!("log-hole-turned", card = card_name(card), total = dealer())
            }
            Event::Offered(_) => msg!("log-offered"),
            Event::AskedEarly(position) => {
                let spot = first_hand(position);
                msg!("log-asked-early", hand = hand(spot), total = total(spot), dealer = dealer())
            }
            Event::SideSettled { seat, side, line, net } => msg!(
                "log-side",
                hand = hand(first_hand(seat)),
                side = side_name(side),
                outcome = line.map_or_else(|| outcome_name(Outcome::Lose), line_name),
                net = signed_chips(net)
            ),
            Event::Refunded { seat, amount } => {
                msg!(
                    "log-refunded",
                    hand = hand(first_hand(seat)),
                    amount = told(seat, amount.message())
                )
            }
            Event::Peeked => msg!("log-peeked"),
            Event::Turn(spot) => {
                msg!("log-turn", hand = hand(spot), total = total(spot), dealer = dealer())
            }
            Event::Moved(spot, play) => {
                let play = if self.was_free(spot, play) {
                    msg!("log-free", play = move_name(play))
                } else {
                    move_name(play)
                };
                msg!("log-moved", hand = hand(spot), play = play)
            }
            Event::InsuranceSettled { seat, net } => {
                self.about(seat, msg!("insurance-result", net = told(seat, signed_chips(net))))
            }
            Event::Settled { spot, outcome, net } => {
                let outcome = outcome_name(outcome);
                msg!(
                    "log-settled",
                    hand = hand(spot),
                    outcome = outcome,
                    net = told(spot.seat, signed_chips(net))
                )
            }
            Event::RoundOver => {
                msg!("log-bankroll", you = true, name = "", amount = self.scene.bankrolls[OWNER])
            }
        }
    }
}

fn first_hand(position: usize) -> Spot {
    Spot { seat: position, hand: 0 }
}

fn sound(event: Event) -> Option<Sound> {
    Some(match event {
        Event::Shuffled | Event::DiscardsShuffled | Event::PackOpened => Sound::Shuffle,
        Event::Dealt(..) | Event::DealerDealt(_) | Event::HoleDealt | Event::HoleTurned(_) => {
            Sound::Card
        }
        Event::SideSettled { line: Some(_), .. } => Sound::Win,
        Event::Bet(_)
        | Event::InsuranceSettled { .. }
        | Event::SideSettled { .. }
        | Event::Refunded { .. }
        | Event::Moved(_, Move::Double | Move::Split | Move::Insure) => Sound::Chips,
        Event::Settled { outcome: Outcome::Natural, .. } => Sound::Fanfare,
        Event::Settled { outcome, .. } if outcome.bonus().is_some() => Sound::Fanfare,
        Event::Settled { net, .. } if net > Chips::ZERO => Sound::Win,
        Event::Settled { net, .. } if net < Chips::ZERO => Sound::Loss,
        Event::Settled { .. } => Sound::Push,
        Event::Offered(_)
        | Event::AskedEarly(_)
        | Event::Peeked
        | Event::Turn(_)
        | Event::Moved(..)
        | Event::RoundOver => return None,
    })
}
