//! A device's own check that the host deals what it committed to.

use super::commitment::{self, Chain};
use super::protocol::Dealt;
use super::{Bytes, PublicKey, Room, Setup};
use crate::prelude::*;
use crate::shared::job::encode;

/// How the check of one game stands.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Check {
    /// The number of the game.
    game: Option<usize>,
    /// Of its setup, as that stood when this device gave its share.
    setup: Bytes,
    /// Of the shares, once the game is dealt.
    shares: Option<Bytes>,
    /// The deal on the table, and the cards that this device has seen of it.
    deal: usize,
    cards: Vec<Card>,
    /// How many deals have been replayed, and have held.
    pub held: usize,
    /// The shuffles have this device's share in them, so the host alone cannot have chosen them.
    pub has_own_share: bool,
    pub is_broken: bool,
}

fn digest(value: &impl Serialize) -> Bytes {
    super::Secret::new(&encode(value)).bytes()
}

impl Check {
    /// Notes a game's setup, which must never change once this device has given its share.
    pub(super) fn note_setup<O: Serialize>(&mut self, setup: &Setup<O>) {
        if self.game < Some(setup.number) {
            *self = Self { game: Some(setup.number), setup: digest(setup), ..Self::default() };
        }
        self.is_broken |= self.setup != digest(setup);
    }

    /// Checks the shares and the revealed value, and gives the seeds of the deals that are over.
    pub(super) fn seeds<O, P>(
        &mut self,
        room: &Room<O>,
        setup: &Setup<O>,
        dealt: &Dealt<P>,
        own: (&PublicKey, Option<Bytes>),
    ) -> Rc<[Seed]> {
        if self.shares.is_none() {
            let shares = || setup.players.iter().zip(&room.shares);
            self.is_broken |= room.shares.len() != setup.players.len()
                || shares().any(|(player, share)| {
                    share.is_some_and(|it| !commitment::holds(&player.commitment, setup.number, it))
                });
            let (key, own_share) = own;
            self.has_own_share = shares().any(|(player, share)| {
                player.key == *key && share.is_some() && *share == own_share
            });
        }
        self.is_broken |= *self.shares.get_or_insert(digest(&room.shares)) != digest(&room.shares);
        let Some(revealed) = dealt.revealed else { return Rc::default() };
        let chain = Chain::ending_in(revealed, dealt.progress.deals_over);
        self.is_broken |= chain.commitment() != Some(setup.commitment);
        chain.seeds(&room.shares)
    }

    /// Checks that no card has changed since it was seen. `cards_seen` gives those of a deal, which
    /// for one that is over come from its replay.
    pub(super) fn note_cards(
        &mut self,
        deals_over: usize,
        cards_seen: &dyn Fn(usize) -> Option<Vec<Card>>,
    ) {
        self.is_broken |= deals_over < self.deal;
        for deal in self.deal..=deals_over {
            let seen_before = std::mem::take(&mut self.cards);
            let Some(cards) = cards_seen(deal) else { continue };
            self.is_broken |= !cards.starts_with(&seen_before);
            if deal < deals_over {
                self.held += 1;
            } else {
                self.cards = cards;
            }
        }
        self.deal = deals_over;
    }
}
