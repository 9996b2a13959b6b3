//! The game's events, moves and refusals, put into words and sounds.

use baize::rouge_et_noir::{Board, Event, Grade, Move, Preset, Purpose, Refusal};

use super::Session;
use super::pile::lead_card;
use crate::prelude::*;
use crate::shared::cards::card_name;

pub fn preset_name(preset: Preset) -> Message {
    msg!("solitaire-preset", preset = preset.name())
}

pub fn grade_name(grade: Option<Grade>) -> Message {
    msg!("solitaire-grade", grade = grade.map_or(0, |grade| grade as u8 + 1))
}

/// The preset, and the deal's grade if it has one.
pub fn game_name(session: &Session) -> Message {
    let mut parts = vec![preset_name(session.link().rules.preset)];
    if session.grade.is_some() {
        parts.push(grade_name(session.grade));
    }
    Message::Joined(parts, " · ")
}

pub fn tell(events: &[Event], cues: &mut Vec<Cue>) {
    let mut sound = Sound::Card;
    for &event in events {
        cues.push(Cue::Say(match event {
            Event::Dealt(column, card) | Event::Shifted(column, card) => {
                msg!("log-solitaire-column", card = card_name(card), column = column + 1)
            }
            Event::Founded(place, card) => {
                msg!("log-solitaire-founded", card = card_name(card), place = place + 1)
            }
            Event::Turned(column, card) => {
                msg!("log-solitaire-turned", card = card_name(card), column = column + 1)
            }
            Event::Removed(column) => msg!("log-solitaire-removed", column = column + 1),
            Event::Won => msg!("solitaire-won"),
        }));
        sound = match event {
            Event::Dealt(..) => Sound::Shuffle,
            Event::Removed(_) => Sound::Win,
            Event::Won => Sound::Fanfare,
            Event::Shifted(..) | Event::Founded(..) | Event::Turned(..) => sound,
        };
    }
    cues.push(Cue::Play(sound));
}

/// A legal move, as advice.
pub fn suggestion(board: &Board, play: Move) -> Message {
    let Some(from) = play.source() else { return msg!("solitaire-advice-deal") };
    let card = lead_card(board, play).map(card_name).unwrap_or_default();
    let from = from + 1;
    match play {
        Move::Shift(_, to) => msg!("solitaire-advice-shift", card = card, from = from, to = to + 1),
        Move::Found(_) => msg!("solitaire-advice-found", card = card, from = from),
        Move::Deal | Move::Remove(_) => msg!("solitaire-advice-remove", from = from),
    }
}

pub fn hint(board: &Board, play: Move, purpose: Purpose) -> Message {
    let advice = suggestion(board, play);
    let why = match purpose {
        Purpose::CompletesRun => "completes",
        Purpose::TurnsCard => "turns",
        Purpose::EmptiesColumn => "empties",
        Purpose::GathersRun => "gathers",
        Purpose::FreesCard => "frees",
        Purpose::Wins => "wins",
        Purpose::NearsCard(column) => {
            return msg!("solitaire-hint-nears", advice = advice, column = column + 1);
        }
        Purpose::BuildsFoundation => "founds",
        Purpose::HousesKing => "houses",
        Purpose::JoinsRuns => "joins",
        Purpose::Tidies => "tidies",
        Purpose::Deals => "deals",
    };
    msg!("solitaire-hint", advice = advice, why = why)
}

/// A legal move, as one that was made.
pub fn past_move(board: &Board, play: Move) -> Message {
    let card = lead_card(board, play).map(card_name).unwrap_or_default();
    match play {
        Move::Deal => msg!("solitaire-past-deal"),
        Move::Shift(_, to) => msg!("solitaire-past-shift", card = card, to = to + 1),
        Move::Found(_) => msg!("solitaire-past-found", card = card),
        Move::Remove(_) => msg!("solitaire-past-remove"),
    }
}

pub fn choices(board: &Board, moves: &[Move]) -> Message {
    let choices = moves.iter().map(|&play| suggestion(board, play)).collect();
    msg!("log-solitaire-choices", choices = Message::Joined(choices, " "))
}

pub fn refusal(reason: Refusal) -> Message {
    match reason {
        Refusal::StockEmpty => msg!("solitaire-stock-empty"),
        Refusal::NotARun => msg!("solitaire-not-a-run"),
        Refusal::KingsOnly => msg!("solitaire-kings-only"),
        Refusal::NotNext => msg!("solitaire-not-next"),
        Refusal::OneAtATime => msg!("solitaire-one-at-a-time"),
        Refusal::Incomplete => msg!("solitaire-incomplete"),
        Refusal::NoPlace => msg!("solitaire-no-place"),
        Refusal::NoCard | Refusal::DoesNotBuild => msg!("solitaire-does-not-build"),
    }
}
