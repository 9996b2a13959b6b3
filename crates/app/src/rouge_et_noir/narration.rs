//! The core's events, moves and refusals, put into words and sounds.

use baize::rouge_et_noir::{Board, Event, Grade, Move, Preset, Purpose, Refusal};

use super::pick::lead;
use super::sitting::Sitting;
use crate::shared::cards::card_name;
use crate::shared::cue::{Cue, Sound};
use crate::shared::message::Message;

pub fn preset_name(preset: Preset) -> Message {
    msg!("patience-preset", preset = preset.name())
}

pub fn grade_name(grade: Option<Grade>) -> Message {
    msg!("patience-grade", grade = grade.map_or(0, |grade| grade as u8 + 1))
}

/// The deal's number, its preset, and its grade if it has one.
pub fn deal_name(sitting: &Sitting) -> Message {
    let link = sitting.link();
    let number = msg!("patience-deal-number", deal = link.deal.to_string());
    let grade = sitting.grade.map(|grade| grade_name(Some(grade)));
    Message::Joined(
        [number, preset_name(link.rules.preset)].into_iter().chain(grade).collect(),
        " · ",
    )
}

pub fn tell(events: &[Event], cues: &mut Vec<Cue>) {
    let mut sound = Sound::Card;
    for &event in events {
        cues.push(Cue::Say(match event {
            Event::Dealt(column, card) | Event::Shifted(column, card) => {
                msg!("log-patience-column", card = card_name(card), column = column + 1)
            }
            Event::Founded(place, card) => {
                msg!("log-patience-founded", card = card_name(card), place = place + 1)
            }
            Event::Turned(column, card) => {
                msg!("log-patience-turned", card = card_name(card), column = column + 1)
            }
            Event::Removed(column) => msg!("log-patience-removed", column = column + 1),
            Event::Won => msg!("patience-won"),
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
    let Some(from) = play.source() else { return msg!("patience-advice-deal") };
    let (card, from) = (lead(board, play).map(card_name).unwrap_or_default(), from + 1);
    match play {
        Move::Shift(_, to) => msg!("patience-advice-shift", card = card, from = from, to = to + 1),
        Move::Found(_) => msg!("patience-advice-found", card = card, from = from),
        Move::Deal | Move::Remove(_) => msg!("patience-advice-remove", from = from),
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
            return msg!("patience-hint-nears", advice = advice, column = column + 1);
        }
        Purpose::BuildsFoundation => "founds",
        Purpose::HousesKing => "houses",
        Purpose::JoinsRuns => "joins",
        Purpose::Tidies => "tidies",
        Purpose::Deals => "deals",
    };
    msg!("patience-hint", advice = advice, why = why)
}

/// A legal move, as one that was made.
pub fn deed(board: &Board, play: Move) -> Message {
    let card = lead(board, play).map(card_name).unwrap_or_default();
    match play {
        Move::Deal => msg!("patience-deed-deal"),
        Move::Shift(_, to) => msg!("patience-deed-shift", card = card, to = to + 1),
        Move::Found(_) => msg!("patience-deed-found", card = card),
        Move::Remove(_) => msg!("patience-deed-remove"),
    }
}

pub fn choices(board: &Board, moves: &[Move]) -> Message {
    let choices = moves.iter().map(|&play| suggestion(board, play)).collect();
    msg!("log-patience-choices", choices = Message::Joined(choices, " "))
}

pub fn refusal(reason: Refusal) -> Message {
    match reason {
        Refusal::StockEmpty => msg!("patience-stock-empty"),
        Refusal::NotARun => msg!("patience-not-a-run"),
        Refusal::KingsOnly => msg!("patience-kings-only"),
        Refusal::NotNext => msg!("patience-not-next"),
        Refusal::OneAtATime => msg!("patience-one-at-a-time"),
        Refusal::Incomplete => msg!("patience-incomplete"),
        Refusal::NoPlace => msg!("patience-no-place"),
        Refusal::NoCard | Refusal::DoesNotBuild => msg!("patience-does-not-build"),
    }
}
