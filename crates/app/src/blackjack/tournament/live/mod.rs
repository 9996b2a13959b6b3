//! A tournament at a live table: the host's `dealer`, and every device `following` it.

mod dealer;
mod following;
mod hiding;

use baize::blackjack::Chips;
use baize::blackjack::tournament::Play;

pub(super) use self::following::Following;
use self::hiding::Public;
use super::model::Tournament;
use super::record::{Record, Round, Shoe};
use super::terms::{MOST_PLAYERS, PartyOptions, Player, Terms};
use crate::prelude::*;
use crate::shared::live::{Destination, Live, LiveGame, Setup};
use crate::shared::social::party::Guest;

pub struct BlackjackLiveArea;

impl Area for BlackjackLiveArea {
    const NAME: &str = "blackjack-live";
    const PAGES: &[Page] = &[Tournament::PAGE];
    const FORMATS: &[Format] = &[Live::<Tournament>::FORMAT];
    const JOBS: &[Runner] = &[];

    type Address = Destination;

    fn read_address(page: &Page, query: &mut Query) -> Result<Destination, Message> {
        Destination::read(page, query)
    }
}

/// The tournament as one device knows it.
#[derive(Clone)]
pub struct Known {
    pub record: Record,
    /// The player's seat, and how the others see them. None for an onlooker.
    own: Option<(usize, Guest)>,
    is_over: bool,
}

/// The record of these rounds, as far as there are `seeds` for them, for whoever is in `own_seat`.
fn record(
    setup: &Setup<PartyOptions>,
    own_seat: Option<usize>,
    rounds: &[Round],
    seeds: &[Seed],
) -> Record {
    let mut terms = Terms::party(setup.guests(), setup.options);
    for (seat, (player, guest)) in terms.players.iter_mut().zip(setup.guests()).enumerate() {
        *player = if Some(seat) == own_seat { Player::You } else { Player::Remote(guest) };
    }
    terms.button = setup.number % terms.players.len().max(1);
    let shoes = seeds.iter().take(rounds.len()).copied().map(Shoe::Shuffled).collect();
    Record { rounds: rounds.to_vec(), shoes, ..Record::new(terms, Seed::from(0)) }
}

impl LiveGame for Tournament {
    const LIVE: SaveKey = SaveKey::named("blackjack-live");
    const PAGE: Page = Page::new("blackjack/live", Kind::Live);
    const SEATS: usize = MOST_PLAYERS as usize;

    type Options = PartyOptions;
    type Play = Play;
    type Public = Public;
    /// The player's bet in this round, which may be a secret one.
    type Private = Chips;
    type Dealer = dealer::Dealer;
    type Known = Known;

    fn computers(options: &PartyOptions) -> u8 {
        options.computers
    }

    fn rebuild(
        setup: &Setup<PartyOptions>,
        public: &Public,
        own: Option<(usize, &Chips)>,
        seeds: &[Seed],
    ) -> Option<Known> {
        let mut record = record(setup, own.map(|(seat, _)| seat), &public.rounds, seeds);
        let is_over = seeds.len() == public.rounds.len();
        if !is_over {
            public.fill_in(&mut record, own)?;
        }
        let game = Self::replayed(record.clone())?;
        let own = own.map(|(seat, _)| (seat, setup.players[seat].guest.clone()));
        let is_sound = record.shoes.len() == record.rounds.len()
            && if is_over { game.is_over() } else { game.game().turn().is_some() };
        is_sound.then_some(Known { record, own, is_over })
    }

    fn cards_seen(known: &Known, deal: usize) -> Option<Vec<Card>> {
        hiding::cards_seen(&known.record, deal)
    }

    fn sit_down(known: Known, is_new: bool) -> Self {
        Self::following(known, is_new)
    }

    fn follow(
        &mut self,
        known: Known,
        is_answered: bool,
        settings: &Settings,
        cues: &mut Vec<Cue>,
    ) {
        self.take_update(known, is_answered, settings, cues);
    }

    fn take_play(&mut self) -> Option<Play> {
        self.live.as_mut()?.take_play()
    }
}
