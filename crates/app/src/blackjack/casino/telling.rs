//! The core's events and refusals, put into words and sounds.

use baize::blackjack::{Chips, Event, Move, Outcome, Refusal, Spot};

use super::party::Who;
use crate::blackjack::amount::signed_chips;
use crate::blackjack::casino::state::Blackjack;
use crate::blackjack::table::narration::{move_name, outcome_name, refusal, total_name};
use crate::blackjack::table::scene::Scene;
use crate::blackjack::table::side_bets::{line_name, side_name};
use crate::shared::cards::card_name;
use crate::shared::cue::{Cue, Sound};
use crate::shared::message::Message;
use crate::shared::pacing::Paced;
use crate::shared::settings::Settings;

/// Hands are numbered across the table.
pub fn hand_name(scene: &Scene, spot: Spot) -> Message {
    let before: usize = scene.seats[..spot.seat].iter().map(|seat| seat.hands.len()).sum();
    msg!("hand-name", number = before + spot.hand + 1)
}

/// Tells an event that has just been shown.
pub fn tell(event: Event, game: &Blackjack, settings: &Settings, cues: &mut Vec<Cue>) {
    cues.extend(sentence(event, game, settings).map(Cue::Say));
    let is_computer =
        matches!(event, Event::Settled { spot, .. } if game.who(spot.seat) == Who::Computer);
    cues.extend(sound(event).filter(|_| !is_computer).map(Cue::Play));
    for line in missed_insurance(event, game, settings) {
        cues.extend([Cue::Say(line.clone()), Cue::Remark(line)]);
    }
}

/// At a table of several, with the hand that the words are about.
fn about_seat(seat: usize, words: Message, game: &Blackjack, settings: &Settings) -> Message {
    if game.sitting.places().len() == 1 {
        return words;
    }
    Message::Joined(vec![whose_hand(Spot { seat, hand: 0 }, game, settings), words], ": ")
}

fn whose_hand(spot: Spot, game: &Blackjack, settings: &Settings) -> Message {
    let hand = hand_name(&game.scene(), spot);
    match game.sitting.places() {
        [_] => hand,
        places => {
            let name = game.sitting.party().name(places[spot.seat], settings);
            msg!("log-hand-of", hand = hand, name = name)
        }
    }
}

/// The dealer offers no insurance to a person who cannot pay for it. They are told when the table
/// next waits, since any later event would wipe the remark: at their first turn, or at the end.
fn missed_insurance(event: Event, game: &Blackjack, settings: &Settings) -> Vec<Message> {
    let (round, earlier) =
        (game.table().round(), game.shown().split_last().map_or(&[][..], |it| it.1));
    let is_missed = |&seat: &usize| {
        let spot = Spot { seat, hand: 0 };
        let signs = [Event::Offered(seat), Event::Turn(spot), Event::Moved(spot, Move::Surrender)];
        [Event::Turn(spot), Event::RoundOver].contains(&event)
            && game.table().rules().insurance
            && round.up() == 1
            && game.who(seat).is_human()
            && !signs.iter().any(|it| earlier.contains(it))
    };
    let words = |seat: usize| {
        let price = round.seats()[seat].insurance_price();
        about_seat(seat, msg!("insurance-unaffordable", amount = price), game, settings)
    };
    (0..round.seats().len()).filter(is_missed).map(words).collect()
}

fn sentence(event: Event, game: &Blackjack, settings: &Settings) -> Option<Message> {
    let scene = &game.scene();
    let hand = |spot: Spot| whose_hand(spot, game, settings);
    let total = |spot: Spot| total_name(scene.seats[spot.seat].hands[spot.hand].total());
    let dealer = || total_name(scene.dealer.total());
    Some(match event {
        Event::Shuffled => msg!("log-shuffled"),
        Event::DiscardsShuffled => msg!("log-discards-shuffled"),
        Event::PackOpened => msg!("log-pack-opened"),
        Event::Bet(bet) if bet.total() > bet.amount => {
            msg!("log-bet-and-sides", amount = bet.amount, sides = bet.total() - bet.amount)
        }
        Event::Bet(bet) => msg!("log-bet", amount = bet.amount),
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
        Event::AskedEarly(seat) => {
            let spot = Spot { seat, hand: 0 };
            msg!("log-asked-early", hand = hand(spot), total = total(spot), dealer = dealer())
        }
        Event::SideSettled { seat, side, line, net } => msg!(
            "log-side",
            hand = hand(Spot { seat, hand: 0 }),
            side = side_name(side),
            outcome = line.map_or_else(|| outcome_name(Outcome::Lose), line_name),
            net = signed_chips(net)
        ),
        Event::Refunded { seat, amount } => {
            msg!("log-refunded", hand = hand(Spot { seat, hand: 0 }), amount = amount)
        }
        Event::Peeked => msg!("log-peeked"),
        Event::Turn(spot) => {
            msg!("log-turn", hand = hand(spot), total = total(spot), dealer = dealer())
        }
        Event::Moved(spot, play) => msg!("log-moved", hand = hand(spot), play = move_name(play)),
        Event::InsuranceSettled { seat, net } => {
            about_seat(seat, msg!("insurance-result", net = signed_chips(net)), game, settings)
        }
        Event::Settled { spot, outcome, net } => {
            msg!(
                "log-settled",
                hand = hand(spot),
                outcome = outcome_name(outcome),
                net = signed_chips(net)
            )
        }
        Event::RoundOver => {
            msg!("log-bankroll", you = true, name = "", amount = scene.bankrolls[0])
        }
    })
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
        | Event::Refunded { .. } => Sound::Chips,
        Event::Moved(_, Move::Double | Move::Split | Move::Insure) => Sound::Chips,
        Event::Settled { outcome: Outcome::Natural, .. } => Sound::Fanfare,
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

/// Why the player whose bet is being made cannot make it.
pub fn refused_bet(reason: Refusal, game: &Blackjack) -> Message {
    let (party, bankroll) = (game.sitting.party(), game.bankroll());
    let (name, you) = (game.bettor(), game.bets_for_you());
    let mut people = party.taken().filter(|&place| party.places[place].who.is_human());
    let sit_out = people.nth(1).map(|_| msg!("bet-sit-out"));
    let Refusal::NotEnoughChips { needed } = reason else { return refusal(reason) };
    let words = if bankroll.is_broke() && game.least_bet() == Chips::whole(1) {
        msg!("bet-broke", you = you, name = name)
    } else if game.is_broke() {
        msg!("bet-below-least", least = game.least_bet(), bankroll = bankroll.chips())
    } else if game.has_other_bets() {
        msg!("bets-over-bankroll", bets = needed, short = needed - bankroll.chips())
    } else {
        let bankroll = bankroll.chips();
        msg!("bet-over-bankroll", you = you, name = name, bet = needed, bankroll = bankroll)
    };
    Message::Joined([words].into_iter().chain(sit_out).collect(), " ")
}

/// Why the player whose turn it is, or whose bet is being made, cannot add a stake or make a move.
pub fn refused(reason: Refusal, game: &Blackjack) -> Message {
    let Refusal::NotEnoughChips { needed } = reason else { return refusal(reason) };
    let in_play = game.table().round().turn().map(|spot| game.sitting.places()[spot.seat]);
    let chips = game.sitting.bankroll(in_play.unwrap_or(game.wager.place)).chips();
    msg!("refusal-chips-short", short = needed - chips)
}
