//! Where the page of a daily or a challenge is, and what it shows: invitation, table or result.

use super::attempts::Attempts;
use super::{
    Attempt, Challenge, Comparison, Contest, DealId, Invitation, Pairing, PlayedGame, Playthrough,
    Progress, Summary,
};
use crate::prelude::*;

/// What a page's address comes to, at some time.
#[derive(Clone, Debug, PartialEq)]
pub struct Opening {
    pub deal: DealId,
    pub challenge: Option<Challenge>,
    pub now: Time,
}

/// Where the page is, and what the player has done there apart from playing.
#[derive(Clone)]
pub(super) struct Visit<G: Contest> {
    opening: Opening,
    pub is_accepted: bool,
    pub is_comparing_early: bool,
    pub replays: Vec<Replay<G>>,
}

/// Some choices, and how they went if they make a whole game.
pub type Replay<G> = (Vec<u8>, Option<Rc<<G as Contest>::Replayed>>);

#[derive(Debug, PartialEq, Eq)]
pub enum Stage<'a> {
    /// The moves in a friend's link do not make a whole game.
    AlteredLink,
    /// A friend's challenge that the player has yet to accept.
    Invitation(&'a Challenge),
    Table,
    Result,
}

pub struct Scene<'a, G: Contest> {
    pub stage: Stage<'a>,
    pub attempt: &'a Attempt,
    pub game: &'a Rc<G>,
    pub pairing: Pairing,
    /// False if the player's result is that of an earlier game: one that was sent, or whose table
    /// is no longer kept.
    pub is_on_table: bool,
    replays: &'a [Replay<G>],
}

impl<G: Contest> Attempts<G> {
    /// What an invitation means now. Midnight does not change the cards under the player.
    pub fn resolve(&self, invitation: &Invitation, now: Time) -> Result<Opening, Message> {
        let deal = match self.opening() {
            Some(Opening { deal, .. }) if self.log.stays_open(deal, now) => deal.clone(),
            _ => self.log.resolve(invitation, now)?,
        };
        Ok(Opening { deal, challenge: invitation.challenge().cloned(), now })
    }

    /// What the last `Action::Visit` gave.
    pub fn opening(&self) -> Option<&Opening> {
        self.visit.as_ref().map(|visit| &visit.opening)
    }

    pub(super) fn visit(&mut self, opening: Opening) {
        if let Some(visit) = &mut self.visit
            && visit.opening.deal == opening.deal
            && visit.opening.challenge == opening.challenge
        {
            visit.opening.now = opening.now;
            return;
        }
        // Someone who has begun to play against a link is not invited again.
        let is_accepted = opening.challenge.as_ref().is_none_or(|link| {
            self.log.find(&opening.deal).is_some_and(|attempt| {
                attempt.progress != Progress::Opened && attempt.knows(link, &G::GAME_INFO)
            })
        });
        self.visit =
            Some(Visit { opening, is_accepted, is_comparing_early: false, replays: Vec::new() });
    }

    /// For a player of this name. None until the cards are on the table.
    pub fn scene(&self, name: &str) -> Option<Scene<'_, G>> {
        let visit = self.visit.as_ref()?;
        let link = visit.opening.challenge.as_ref();
        let attempt = self.log.find(&visit.opening.deal)?;
        let current = self.current.as_ref().filter(|current| current.deal == attempt.deal)?;
        if link.is_some_and(|link| !attempt.knows(link, &G::GAME_INFO)) {
            return None;
        }
        let received = attempt.challenges(&G::GAME_INFO);
        let mut pairing = self.results(&attempt.deal)?.pairing(link, received, name);
        let altered = pairing.theirs.take_if(|theirs| {
            matches!(find::<G>(&visit.replays, &theirs.playthrough), Some((_, None)))
        });
        let game = &current.game;
        let is_on_table = pairing
            .own
            .as_ref()
            .is_none_or(|own| game.is_finished() && game.playthrough().choices == own.choices);
        let stage = if altered.is_some() && link.is_some() && !pairing.is_own_link {
            Stage::AlteredLink
        } else if let Some(link) = link
            && pairing.own.is_none()
            && !visit.is_accepted
        {
            Stage::Invitation(link)
        } else if is_on_table && !current.shows_result && !visit.is_comparing_early {
            Stage::Table
        } else {
            Stage::Result
        };
        Some(Scene { stage, attempt, game, pairing, is_on_table, replays: &visit.replays })
    }
}

impl<G: Contest> Scene<'_, G> {
    /// The friend's game that the player's is compared with.
    pub fn challenge(&self) -> Option<&Challenge> {
        self.pairing.theirs.as_ref()
    }

    /// The player's result, once the worker has graded or replayed it.
    pub fn summary(&self) -> Option<Summary> {
        if self.is_on_table {
            (G::GAME_INFO.summarize)(&self.game.score()?)
        } else {
            self.replayed(self.pairing.own.as_ref()?).map(G::summary)
        }
    }

    /// How the challenge stands, once the worker has replayed both games.
    pub fn comparison(&self) -> Option<Comparison> {
        let theirs = self.replayed(&self.challenge()?.playthrough)?;
        let own = match &self.pairing.own {
            Some(own) => Some(self.replayed(own)?),
            None => None,
        };
        self.game.compare(own, theirs)
    }

    /// The friend's choices and the player's, where the worker has yet to replay them.
    pub(super) fn missing_replays(&self) -> Vec<Vec<u8>> {
        let mut wanted = Vec::from_iter(self.challenge().map(|theirs| &theirs.playthrough));
        if !wanted.is_empty() || !self.is_on_table {
            wanted.extend(&self.pairing.own);
        }
        wanted.retain(|played| find::<G>(self.replays, played).is_none());
        wanted.iter().map(|played| played.choices.clone()).collect()
    }

    fn replayed<'a>(&'a self, played: &'a Playthrough) -> Option<PlayedGame<'a, G>> {
        let (_, replayed) = find::<G>(self.replays, played)?;
        Some((replayed.as_deref()?, played))
    }
}

fn find<'a, G: Contest>(replays: &'a [Replay<G>], played: &Playthrough) -> Option<&'a Replay<G>> {
    replays.iter().find(|(choices, _)| *choices == played.choices)
}
