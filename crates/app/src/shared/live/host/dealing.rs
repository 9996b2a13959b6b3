//! The host's game: seating it, shuffling for it, and letting its dealer act.

use super::{Host, LEISURE_MS};
use crate::prelude::*;
use crate::shared::job::encode;
use crate::shared::live::commitment::Chain;
use crate::shared::live::room::Player;
use crate::shared::live::{Dealer, LiveGame, Member, Progress, Seating, Setup};

impl<G: LiveGame> Host<G> {
    pub(super) fn start(&mut self) -> Result<(), Message> {
        let player = |member: &Member| {
            let Member { key, guest, commitment, .. } = member.clone();
            Player { key, guest, commitment }
        };
        let players = match &self.room.game {
            None => {
                self.fault().map_or(Ok(()), Err)?;
                self.room.next_players(G::SEATS).map(player).collect()
            }
            Some(last) if self.running.progress.is_over => last.players.clone(),
            Some(_) => return Ok(()),
        };
        self.leave_game();
        self.room.shares = vec![None; players.len()];
        let commitment = self.chain_of(self.games).commitment().unwrap_or_default();
        let options = self.room.options.clone();
        self.room.game = Some(Setup { number: self.games, options, players, commitment });
        self.games += 1;
        Ok(())
    }

    pub(super) fn leave_game(&mut self) {
        self.room.game = None;
        self.room.shares.clear();
        self.dealer = None;
        self.views = None;
        self.running.progress = Progress::default();
    }

    fn chain_of(&self, game: usize) -> Chain {
        Chain::new(&self.secret.derive(&encode(&("deals", game))))
    }

    pub(super) fn shuffle(&mut self) {
        if let Some(setup) = &self.room.game {
            self.running.chain = self.chain_of(setup.number);
            self.running.seeds = self.running.chain.seeds(&self.room.shares);
        }
    }

    pub(super) fn deal(&mut self) {
        if self.room.game.is_some() && self.dealer.is_none() {
            self.shuffle();
            self.dealer = Some(G::Dealer::default());
            self.with_dealer(|_, _| {});
        }
    }

    pub(super) fn seating(&self) -> Option<Seating<'_, G::Options>> {
        let setup = self.room.game.as_ref()?;
        let substituted =
            setup.players.iter().map(|it| self.room.is_substituted(&it.key)).collect();
        Some(Seating { setup, seeds: &self.running.seeds, substituted })
    }

    /// Lets the dealer act, and owes an update if anyone would see a change.
    pub(super) fn with_dealer(&mut self, act: impl FnOnce(&mut G::Dealer, &Seating<G::Options>)) {
        let (Some(mut dealer), Some(seating)) = (self.dealer.clone(), self.seating()) else {
            return;
        };
        act(&mut dealer, &seating);
        let Some(progress) = dealer.progress(&seating) else { return };
        let views = dealer.views(&seating);
        self.dealer = Some(dealer);
        if views != self.views {
            self.views = views;
            self.owe_update(LEISURE_MS);
        }
        if progress != self.running.progress {
            self.running.is_overdue = false;
            self.running.attendance.note_activity();
            self.owe_update(if progress.is_thinking { LEISURE_MS } else { 0 });
            self.running.progress = progress;
        }
    }
}
