//! A table that another model has set up, such as a lesson's. It keeps no history.

use baize::blackjack::{Bankroll, Event, Move, Table};

use super::party::Party;
use super::telling::refused;
use crate::blackjack::casino::sitting::Sitting;
use crate::blackjack::casino::state::{Blackjack, Stage};
use crate::shared::cue::Cue;
use crate::shared::message::Message;
use crate::shared::pacing::{Paced, Playback};
use crate::shared::settings::Settings;

impl Blackjack {
    /// With no `moves` nothing is dealt. Otherwise the round is dealt and they are made, all still
    /// to be shown. `before` is the table whose cards this one sweeps away.
    pub fn staged(table: Table, moves: Option<&[Move]>, before: Option<&Self>) -> Option<Self> {
        let mut sitting = Sitting::seated(table, Party::default(), |_| Bankroll::START);
        if let Some(moves) = moves {
            sitting.deal().ok()?;
            moves.iter().try_for_each(|&play| sitting.play(play)).ok()?;
        }
        Some(Self::resumed(sitting).after(before))
    }

    /// With all that has happened already shown.
    pub fn resumed(sitting: Sitting) -> Self {
        Self { recorded: false, ..Self::new(sitting) }
    }

    /// With it all still to be shown, once the cards of `before` are swept away.
    pub fn after(self, before: Option<&Self>) -> Self {
        let mut show = before.map_or_else(Playback::default, |it| it.show.clone());
        show.next_deal();
        show.held_at = None;
        let swept = before.map_or(0, |it| it.scene().cards_out);
        Self { show, swept, applause: Default::default(), ..self }
    }

    pub fn is_round_over(&self) -> bool {
        self.sitting.events().last() == Some(&Event::RoundOver)
    }

    /// Stops the showing short of a finished round's end, which would reopen the betting.
    pub fn hold_result(&mut self) {
        self.show.held_at = self.is_round_over().then(|| self.sitting.events().len() - 1);
    }

    /// Whether a round is over and shown, as far as [`hold_result`](Self::hold_result) lets it be.
    pub fn shows_result(&self) -> bool {
        self.is_round_over() && self.show.is_held()
    }

    /// Makes a move with no word from the coach, and holds the result if it ends the round.
    pub fn play_unwarned(
        &mut self,
        play: Move,
        settings: &Settings,
        cues: &mut Vec<Cue>,
    ) -> Result<(), Message> {
        if self.looks_away() {
            self.looking_at = None;
        } else if self.stage() == Stage::Deciding {
            self.sitting.play(play).map_err(|it| refused(it, self))?;
            self.hold_result();
            self.advance(settings, cues);
        }
        Ok(())
    }
}
