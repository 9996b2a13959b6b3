//! Which move a tap, a drag or a key means.

use baize::rouge_et_noir::Move;

use super::narration::{self, refusal};
use super::{Pile, Selection, Solitaire};
use crate::prelude::*;

#[derive(Clone, Copy, Debug)]
pub enum Gesture {
    /// A tap on a pile, and on the card that is so many from its top.
    Tap(Pile, Option<usize>),
    /// A tap beside the cards of a pile, which can only bring others to it.
    TapFelt(Pile),
    /// A key or a button for a pile: first the source, then the target.
    Choose(Pile),
    /// A drag that ends on a pile.
    Drop(Selection, Pile),
    /// A press that comes to nothing. The page still draws again, which puts dragged cards back.
    Abandon,
}

/// The move that a gesture means, if it does more than select cards; or why it is refused.
type Meaning = Result<Option<Move>, Message>;

impl Solitaire {
    /// Changes only the selection. The move, which may be illegal, is for the caller to play.
    pub(super) fn interpret(&mut self, gesture: Gesture, cues: &mut Vec<Cue>) -> Meaning {
        match (gesture, self.selection) {
            (Gesture::Tap(pile, count), None) => self.tap(pile, count, cues),
            (Gesture::Tap(pile, count), Some(held)) => self.tap_holding(held, pile, count, cues),
            (Gesture::TapFelt(pile) | Gesture::Choose(pile), Some(held))
            | (Gesture::Drop(held, pile), _) => self.put_down(held, pile),
            (Gesture::TapFelt(pile), None) => {
                Ok(self.hint.filter(|&hint| pile.receives(self.board(), hint)))
            }
            (Gesture::Choose(Pile::Column(from)), None) => {
                self.select(Selection { from, count: None }, cues)
            }
            (Gesture::Choose(Pile::Foundation(_)), None) => Err(msg!("solitaire-column-first")),
            (Gesture::Abandon, _) => Ok(None),
        }
    }

    fn tap(&mut self, pile: Pile, count: Option<usize>, cues: &mut Vec<Cue>) -> Meaning {
        if let Some(hint) = self.hint_at(pile, count) {
            return Ok(Some(hint));
        }
        let Pile::Column(from) = pile else { return Ok(None) };
        let mut tapped = Selection { from, count };
        // Cards are small, so a tap on one that cannot move goes to any in its column that can.
        if !tapped.can_move(self.board()) {
            tapped.count = None;
        }
        match tapped.only_sensible_move(self.board()) {
            Some(play) => Ok(Some(play)),
            None => self.select(tapped, cues),
        }
    }

    /// Puts the held cards down, unless they cannot go there and the tapped ones can move instead.
    fn tap_holding(
        &mut self,
        held: Selection,
        pile: Pile,
        count: Option<usize>,
        cues: &mut Vec<Cue>,
    ) -> Meaning {
        if let Pile::Column(from) = pile
            && from != held.from
            && !held.moves(self.board()).contains(&pile.move_from(held.from))
        {
            let tapped = Selection { from, count };
            if tapped.can_move(self.board()) {
                return self.select(tapped, cues);
            }
        }
        self.put_down(held, pile)
    }

    /// The hint, if a tap means it: on its target, or in its column, unless on a card that it
    /// leaves behind and that has a move of its own.
    fn hint_at(&self, pile: Pile, count: Option<usize>) -> Option<Move> {
        let hint = self.hint?;
        let board = self.board();
        let tapped = Selection { from: hint.source()?, count };
        let is_another = count > board.check(hint).ok() && tapped.can_move(board);
        let is_source = pile == Pile::Column(tapped.from) && !is_another;
        (is_source || pile.receives(board, hint)).then_some(hint)
    }

    fn select(&mut self, selection: Selection, cues: &mut Vec<Cue>) -> Meaning {
        let moves = selection.moves(self.board());
        if moves.is_empty() {
            return Err(msg!("solitaire-no-move", column = selection.from + 1));
        }
        self.selection = Some(selection);
        cues.push(Cue::Say(narration::choices(self.board(), &moves)));
        Ok(None)
    }

    fn put_down(&mut self, held: Selection, pile: Pile) -> Meaning {
        self.selection = None;
        if pile == Pile::Column(held.from) {
            return Ok(None);
        }
        let play = pile.move_from(held.from);
        if let Some(count) = held.count {
            self.board().check_lift(play, count).map_err(refusal)?;
        }
        Ok(Some(play))
    }
}
