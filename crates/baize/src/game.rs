//! What the games share: legal moves, play, and a history with an undo cursor.

/// A position that moves lead on from. Play is deterministic: any chance comes from a seed inside.
pub trait Game: Clone {
    /// What a player can do.
    type Move: Copy + PartialEq;
    /// Something that a move led to.
    type Event;
    /// Why a move is not legal.
    type Refusal;

    /// The moves that [`play`](Self::play) would accept now.
    fn legal_moves(&self) -> Vec<Self::Move>;

    /// Makes a move and tells what happened.
    ///
    /// # Errors
    /// If the move is not legal, in which case nothing changes.
    fn play(&mut self, play: Self::Move) -> Result<Vec<Self::Event>, Self::Refusal>;
}

/// A game's start and its moves, with unlimited undo and redo.
///
/// ```
/// use baize::game::History;
/// use baize::rouge_et_noir::{Board, Deal, Move, Rules};
///
/// let mut history = History::new(Board::new(Rules::default(), Deal::new(1).unwrap()));
/// history.play(Move::Deal)?;
/// assert_eq!(history.now().stock().len(), 57);
/// history.undo();
/// assert_eq!(history.now().stock().len(), 67);
/// # Ok::<(), baize::rouge_et_noir::Refusal>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct History<G: Game> {
    start: G,
    now: G,
    moves: Vec<G::Move>,
    cursor: usize,
}

impl<G: Game> History<G> {
    /// A history with no moves yet.
    pub fn new(start: G) -> Self {
        Self { now: start.clone(), start, moves: Vec::new(), cursor: 0 }
    }

    /// The history of these moves.
    ///
    /// # Errors
    /// At the first that is not legal.
    pub fn replay(start: G, moves: &[G::Move]) -> Result<Self, G::Refusal> {
        let mut history = Self::new(start);
        moves.iter().try_for_each(|&play| history.play(play).map(drop))?;
        Ok(history)
    }

    /// The position at the cursor.
    pub fn now(&self) -> &G {
        &self.now
    }

    /// The moves up to the cursor.
    pub fn made(&self) -> &[G::Move] {
        &self.moves[..self.cursor]
    }

    /// The moves that were undone and can be redone, the next first.
    pub fn undone(&self) -> &[G::Move] {
        &self.moves[self.cursor..]
    }

    /// Makes a move, which replaces any that were undone.
    ///
    /// # Errors
    /// If the move is not legal, in which case nothing changes.
    pub fn play(&mut self, play: G::Move) -> Result<Vec<G::Event>, G::Refusal> {
        let events = self.now.play(play)?;
        self.moves.truncate(self.cursor);
        self.moves.push(play);
        self.cursor += 1;
        Ok(events)
    }

    /// The position after so many moves, or after all if there are fewer.
    pub fn at(&self, count: usize) -> G {
        let mut position = self.start.clone();
        for &play in self.moves.iter().take(count) {
            let replayed = position.play(play);
            assert!(replayed.is_ok(), "every move was legal when it was made");
        }
        position
    }

    /// Moves the cursor to after so many moves, and tells whether it moved.
    pub fn seek(&mut self, count: usize) -> bool {
        let before = std::mem::replace(&mut self.cursor, count.min(self.moves.len()));
        self.now = self.at(self.cursor);
        self.cursor != before
    }

    /// Takes back a move, if there is one.
    pub fn undo(&mut self) -> bool {
        self.seek(self.cursor.saturating_sub(1))
    }

    /// Makes an undone move again, if there is one.
    pub fn redo(&mut self) -> bool {
        self.seek(self.cursor + 1)
    }
}
