//! The game's events, hints and refusals, put into words and sounds.

use baize::cards::Colour;
use baize::dobon::{
    Demand, Effect, Ending, Event, Hint, Level, Move, Reason, Refusal, Round, Rules,
};

use super::{Players, Scene, SeenEvent};
use crate::shared::cards::{card_name, rank_label, suit_name};
use crate::shared::cue::Sound;
use crate::shared::message::{Message, signed};

pub fn level_name(level: Level) -> Message {
    msg!("dobon-level", level = level.name())
}

pub fn effect_name(effect: Effect) -> Message {
    msg!("dobon-effect", effect = effect.name())
}

/// The label of the rank with this effect, or nothing.
pub fn effect_rank(effect: Effect, rules: &Rules) -> String {
    rules.effects.rank(effect).map(rank_label).unwrap_or_default()
}

pub fn demand(demand: Demand, rules: &Rules) -> Message {
    let wild = effect_rank(Effect::Wild, rules);
    match demand {
        Demand::Follow(card) => msg!(
            "dobon-follow",
            suit = suit_name(card.suit()),
            rank = rank_label(card.rank()),
            has_wild = !wild.is_empty(),
            wild = wild
        ),
        Demand::Colour(colour) => msg!("dobon-colour", red = colour == Colour::Red, wild = wild),
        Demand::Suit(suit) => msg!("dobon-suit", suit = suit_name(suit), wild = wild),
        Demand::Two(chain) => {
            msg!(
                "dobon-two",
                rank = effect_rank(Effect::Penalty, rules),
                count = rules.penalty(chain)
            )
        }
    }
}

pub fn ending(ending: Ending, players: &Players) -> Message {
    let Some(winner) = ending.winner() else { return msg!("dobon-void") };
    let you = players.is_you(winner);
    let name = players.name(winner);
    match ending {
        Ending::Dobon { .. } => msg!("dobon-called", you = you, name = name),
        Ending::Counter { .. } => msg!("dobon-countered", you = you, name = name),
        Ending::Out { .. } | Ending::Void => msg!("dobon-out", you = you, name = name),
    }
}

pub fn turn(seat: u8, players: &Players) -> Message {
    msg!("dobon-turn", you = players.is_you(seat), name = players.name(seat))
}

/// What the log says of an event, if anything. `scene` is the one that the event led to.
pub fn sentence(event: SeenEvent, scene: &Scene, players: &Players) -> Option<Message> {
    let name = |seat| players.name(seat);
    let you = |seat| players.is_you(seat);
    let event = match event {
        SeenEvent::Open(event) => event,
        SeenEvent::DealtHidden(_) => return None,
        SeenEvent::DrewHidden(seat) => return Some(msg!("log-dobon-drew", name = name(seat))),
    };
    Some(match event {
        Event::Dealt(_, card) | Event::Drew(_, card) => {
            msg!("log-dobon-got", card = card_name(card))
        }
        Event::Opened(card) => msg!("log-dobon-opened", card = card_name(card)),
        Event::Turn(seat, _) if !players.is_person(seat) => return None,
        Event::Turn(seat, wanted) => {
            let demand = demand(wanted, &scene.rules);
            msg!("log-dobon-turn", turn = turn(seat, players), demand = demand)
        }
        Event::Played(seat, card) => {
            msg!("log-dobon-played", name = name(seat), card = card_name(card))
        }
        Event::Reach(seat) => msg!("log-dobon-reach", name = name(seat)),
        Event::Penalised(seat, count) => {
            msg!("dobon-penalised", you = you(seat), name = name(seat), count = count)
        }
        Event::FalseCall(seat) => {
            msg!("dobon-false-call", you = you(seat), name = name(seat), count = Rules::FORFEIT)
        }
        Event::UncalledLastCard(seat) => {
            msg!(
                "dobon-uncalled-last-card",
                you = you(seat),
                name = name(seat),
                count = Rules::FORFEIT
            )
        }
        Event::Reshuffled => msg!("log-dobon-reshuffled"),
        Event::Passed(seat) => msg!("dobon-passed", you = you(seat), name = name(seat)),
        Event::Skipped(seat) => msg!("dobon-skipped", you = you(seat), name = name(seat)),
        Event::Reversed => msg!("dobon-reversed"),
        Event::Called(seat) => Message::Joined(vec![name(seat), msg!("dobon-call")], ": "),
        Event::Countered(seat) => Message::Joined(vec![name(seat), msg!("dobon-counter")], ": "),
        Event::Ended => {
            let result = scene.result.as_ref()?;
            let score = |(&points, seat): (&i32, u8)| {
                Message::Joined(vec![name(seat), signed(points.into(), 0)], " ")
            };
            let scores = Message::Joined(result.points.iter().zip(0..).map(score).collect(), ", ");
            msg!("log-dobon-ended", ending = ending(result.ending, players), scores = scores)
        }
    })
}

pub fn sound(event: SeenEvent, scene: &Scene, players: &Players) -> Option<Sound> {
    let winner = scene.result.as_ref().and_then(|result| result.ending.winner());
    match event {
        // One hand's worth of sound is enough for a deal.
        SeenEvent::DealtHidden(0) | SeenEvent::DrewHidden(_) => Some(Sound::Card),
        SeenEvent::DealtHidden(_) => None,
        SeenEvent::Open(event) => match event {
            Event::Dealt(0, _) | Event::Drew(..) | Event::Played(..) | Event::Opened(_) => {
                Some(Sound::Card)
            }
            Event::Reshuffled => Some(Sound::Shuffle),
            Event::Reach(_) | Event::FalseCall(_) => Some(Sound::Push),
            Event::Called(_) | Event::Countered(_) => Some(Sound::Fanfare),
            Event::Ended if winner.is_some_and(|seat| players.is_cheered(seat)) => Some(Sound::Win),
            Event::Ended => Some(Sound::Loss),
            Event::Dealt(..)
            | Event::Turn(..)
            | Event::Penalised(..)
            | Event::Passed(_)
            | Event::Skipped(_)
            | Event::UncalledLastCard(_)
            | Event::Reversed => None,
        },
    }
}

pub fn move_name(play: Move) -> Message {
    match play {
        Move::Play(card) => card_name(card),
        Move::Name(card, suit) => {
            msg!("dobon-hint-name", card = card_name(card), suit = suit_name(suit))
        }
        Move::Add(card) => msg!("dobon-and-more", card = card_name(card)),
        Move::Draw => msg!("dobon-draw"),
        Move::Call => msg!("dobon-hint-call"),
        Move::Pass => msg!("dobon-pass"),
    }
}

pub fn hint(hint: Hint, rules: &Rules) -> Message {
    let (why, sum) = match hint.reason {
        Reason::Forced if hint.play == Move::Draw => ("no-card", 0),
        Reason::Forced => ("forced", 0),
        Reason::Call => ("call", 0),
        Reason::Wait => ("wait", 0),
        Reason::Guarded => ("guarded", 0),
        Reason::SetsUp(_) if rules.manual_calling => ("small-sum", 0),
        Reason::SetsUp(sum) => ("sets-up", sum),
        Reason::Stacks => ("stacks", 0),
        Reason::Attacks => ("attacks", 0),
        Reason::KeepsEight => ("keeps-wild", 0),
        Reason::Lowers => ("lowers", 0),
        Reason::Sheds => ("sheds", 0),
        Reason::Scores => ("scores", 0),
    };
    let name = |play| if let Move::Add(card) = play { card_name(card) } else { move_name(play) };
    let play = Message::Joined(hint.moves().map(name).collect(), " + ");
    msg!("dobon-hint", play = play, why = why, sum = sum)
}

/// Why `round` has just refused a move.
pub fn refusal(reason: Refusal, play: Move, round: &Round) -> Message {
    match reason {
        Refusal::DoesNotFit(Demand::Two(_)) => {
            msg!("dobon-only-a-penalty", rank = effect_rank(Effect::Penalty, round.rules()))
        }
        Refusal::DoesNotFit(wanted) => {
            msg!("dobon-does-not-fit", demand = demand(wanted, round.rules()))
        }
        Refusal::MustPlay => msg!("dobon-must-play", pass = round.check(Move::Pass).is_ok()),
        Refusal::CallFirst => msg!("dobon-call-first"),
        _ if play == Move::Call => msg!("dobon-no-call"),
        Refusal::Over
        | Refusal::NotHeld
        | Refusal::Naming
        | Refusal::NoCall
        | Refusal::NothingToAdd => {
            msg!("dobon-no-pass")
        }
    }
}
