//! The core's events, hints and refusals, put into words and sounds.

use baize::cards::Colour;
use baize::dobon::{
    Demand, Ending, Event, Hint, Level, Match, Move, Reason, Refusal, Round, Rules,
};

use super::cast::Cast;
use crate::shared::cards::{card_name, rank_label, suit_name};
use crate::shared::cue::{Cue, Sound};
use crate::shared::message::{Message, signed};

pub fn level_name(level: Level) -> Message {
    msg!("dobon-level", level = level.name())
}

pub fn demand(demand: Demand, rules: &Rules) -> Message {
    match demand {
        Demand::Follow(card) => {
            msg!("dobon-follow", suit = suit_name(card.suit()), rank = rank_label(card.rank()))
        }
        Demand::Colour(colour) => msg!("dobon-colour", red = colour == Colour::Red),
        Demand::Suit(suit) => msg!("dobon-suit", suit = suit_name(suit)),
        Demand::Two(chain) => msg!("dobon-two", count = rules.penalty(chain)),
    }
}

pub fn ending(ending: Ending, cast: &Cast) -> Message {
    let name = |player| cast.name(player);
    match ending {
        Ending::Out { winner } => msg!("dobon-out", you = cast.is_you(winner), name = name(winner)),
        Ending::Dobon { winner, .. } => {
            msg!("dobon-called", you = cast.is_you(winner), name = name(winner))
        }
        Ending::Counter { winner, .. } => {
            msg!("dobon-countered", you = cast.is_you(winner), name = name(winner))
        }
        Ending::Void => msg!("dobon-void"),
    }
}

pub fn sentence(event: Event, game: &Match, cast: &Cast) -> Option<Message> {
    let rules = game.round().rules();
    let name = |player| cast.name(player);
    Some(match event {
        Event::Dealt(player, card) | Event::Drew(player, card) if cast.is_you(player) => {
            msg!("log-dobon-got", card = card_name(card))
        }
        Event::Drew(player, _) => msg!("log-dobon-drew", name = name(player)),
        Event::Opened(card) => msg!("log-dobon-opened", card = card_name(card)),
        Event::Turn(player, wanted) if !cast.persona(player).is_computer => {
            let turn = msg!("dobon-turn", you = cast.is_you(player), name = name(player));
            msg!("log-dobon-turn", turn = turn, demand = demand(wanted, rules))
        }
        Event::Played(player, card) => {
            msg!("log-dobon-played", name = name(player), card = card_name(card))
        }
        Event::Reach(player) => msg!("log-dobon-reach", name = name(player)),
        Event::Penalised(player, count) => {
            msg!("dobon-penalised", you = cast.is_you(player), name = name(player), count = count)
        }
        Event::Reshuffled => msg!("log-dobon-reshuffled"),
        Event::Passed(player) => {
            msg!("dobon-passed", you = cast.is_you(player), name = name(player))
        }
        Event::Skipped(player) => {
            msg!("dobon-skipped", you = cast.is_you(player), name = name(player))
        }
        Event::Reversed => msg!("dobon-reversed"),
        Event::Called(player) => Message::Joined(vec![name(player), msg!("dobon-call")], ": "),
        Event::Countered(player) => {
            Message::Joined(vec![name(player), msg!("dobon-counter")], ": ")
        }
        Event::Ended => {
            let outcome = game.round().outcome()?;
            let scores = outcome
                .scores
                .iter()
                .zip(0..)
                .map(|(&score, it)| Message::Joined(vec![name(it), signed(score.into(), 0)], " "))
                .collect();
            msg!(
                "log-dobon-ended",
                ending = ending(outcome.ending, cast),
                scores = Message::Joined(scores, ", ")
            )
        }
        Event::Dealt(..) | Event::Turn(..) => return None,
    })
}

pub fn tell(event: Event, game: &Match, cast: &Cast, cues: &mut Vec<Cue>) {
    cues.extend(sentence(event, game, cast).map(Cue::Say));
    let winner = game.round().outcome().and_then(|it| it.ending.winner());
    cues.push(Cue::Play(match event {
        Event::Dealt(0, _) | Event::Drew(..) | Event::Played(..) | Event::Opened(_) => Sound::Card,
        Event::Reshuffled => Sound::Shuffle,
        Event::Reach(_) => Sound::Push,
        Event::Called(_) | Event::Countered(_) => Sound::Fanfare,
        Event::Ended if winner.is_some_and(|it| !cast.persona(it).is_computer) => Sound::Win,
        Event::Ended => Sound::Loss,
        Event::Dealt(..)
        | Event::Turn(..)
        | Event::Penalised(..)
        | Event::Passed(_)
        | Event::Skipped(_)
        | Event::Reversed => return,
    }));
}

pub fn move_name(play: Move) -> Message {
    match play {
        Move::Play(card) => card_name(card),
        Move::Name(card, suit) => {
            msg!("dobon-hint-name", card = card_name(card), suit = suit_name(suit))
        }
        Move::Draw => msg!("dobon-draw"),
        Move::Call => msg!("dobon-hint-call"),
        Move::Pass => msg!("dobon-pass"),
    }
}

pub fn hint(hint: Hint) -> Message {
    let (why, sum) = match hint.reason {
        Reason::Forced => ("forced", 0),
        Reason::Call => ("call", 0),
        Reason::Wait => ("wait", 0),
        Reason::Guarded => ("guarded", 0),
        Reason::SetsUp(sum) => ("sets-up", sum),
        Reason::Stacks => ("stacks", 0),
        Reason::Attacks => ("attacks", 0),
        Reason::KeepsEight => ("keeps-eight", 0),
        Reason::Lowers => ("lowers", 0),
        Reason::Scores => ("scores", 0),
    };
    msg!("dobon-hint", play = move_name(hint.play), why = why, sum = sum)
}

/// Why `round` has just refused a move.
pub fn refusal(reason: Refusal, play: Move, round: &Round) -> Message {
    match reason {
        Refusal::DoesNotFit(Demand::Two(_)) => msg!("dobon-only-a-two"),
        Refusal::DoesNotFit(wanted) => {
            msg!("dobon-does-not-fit", demand = demand(wanted, round.rules()))
        }
        Refusal::MustPlay => msg!("dobon-must-play", pass = round.check(Move::Pass).is_ok()),
        Refusal::CallFirst => msg!("dobon-call-first"),
        _ if play == Move::Call => msg!("dobon-no-call"),
        Refusal::Over | Refusal::NotHeld | Refusal::Naming | Refusal::NoCall => {
            msg!("dobon-no-pass")
        }
    }
}
