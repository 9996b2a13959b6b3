//! Dobon at a live table: the host's `dealer`, and every device `following` it.

mod dealer;
mod following;

use baize::dobon::{Event, Level, Match, Move, PrivateView, PublicView, Round, Rules};
use baize::game::Game;

pub use self::dealer::GRACE_MS;
pub(super) use self::following::Following;
use super::tables::HouseRules;
use super::{CALL_TIME, Controller, Dobon, MAX_PLAYERS, Seats, SeenEvent, Session};
use crate::prelude::*;
use crate::shared::live::{Destination, Live, LiveGame, Setup};

pub struct DobonLiveArea;

impl Area for DobonLiveArea {
    const NAME: &str = "dobon-live";
    const PAGES: &[Page] = &[Dobon::PAGE];
    const FORMATS: &[Format] = &[Live::<Dobon>::FORMAT];
    const JOBS: &[Runner] = &[];

    type Address = Destination;

    fn read_address(page: &Page, query: &mut Query) -> Result<Destination, Message> {
        Destination::read(page, query)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Options {
    /// But for the number of players.
    pub rules: HouseRules,
    pub computers: u8,
    pub level: Level,
    /// How long each screen pauses for calls, in milliseconds.
    pub call_time: u32,
}

impl Default for Options {
    fn default() -> Self {
        let rules = HouseRules(Rules { rounds: 4, ..Rules::default() });
        Self { rules, computers: 0, level: Level::Normal, call_time: CALL_TIME.default }
    }
}

impl Options {
    pub fn rules_for(&self, people: usize) -> Rules {
        Rules { players: Dobon::player_count(self, people) as u8, ..self.rules.0 }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Play {
    /// A whole turn's, such as three cards of one rank.
    Moves(Vec<Move>),
    /// Under manual calling.
    Call,
    NextRound,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Public {
    /// Every seat's points in each earlier round.
    earlier: Vec<Vec<i32>>,
    /// The round on the table while it is played, and after that its moves.
    round: Option<PublicView>,
    moves: Vec<Move>,
    /// The seats that have asked for the next round.
    ready: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Private {
    view: PrivateView,
    has_called: bool,
    /// The dealer has their moves, and makes them once the time for calls is up.
    are_moves_held: bool,
}

/// The match as one device knows it.
#[derive(Clone, PartialEq)]
pub struct Known {
    pub session: Session,
    call_time: u32,
    ready: Vec<u8>,
    has_called: bool,
    are_moves_held: bool,
}

/// The round after the `earlier` ones, dealt from its seed and played as far as these moves.
fn replay(rules: Rules, seeds: &[Seed], earlier: &[Vec<i32>], moves: &[Move]) -> Option<Match> {
    let mut game = Match::resume(rules, *seeds.get(earlier.len())?, earlier.to_vec());
    moves.iter().try_for_each(|&play| game.play(play).map(drop)).ok()?;
    Some(game)
}

/// None unless the scores fit the match.
fn session(
    setup: &Setup<Options>,
    game: Match,
    controller: impl Fn(usize) -> Controller,
) -> Option<Session> {
    let rules = *game.round().rules();
    let seats = Seats::live((0..rules.seats().into()).map(controller).collect(), setup.guests());
    let fits = super::session::are_scores(game.earlier(), &rules)
        && (1..=rules.seats().into()).contains(&setup.players.len());
    fits.then(|| Session::new(game, setup.options.level, Vec::new()).with_seats(seats))
}

impl LiveGame for Dobon {
    const LIVE: SaveKey = SaveKey::named("dobon-live");
    const PAGE: Page = Page::new("dobon/live", Kind::Live);
    const SEATS: usize = MAX_PLAYERS as usize;

    type Options = Options;
    type Play = Play;
    type Public = Public;
    type Private = Private;
    type Dealer = dealer::Dealer;
    type Known = Known;

    fn computers(options: &Options) -> u8 {
        options.computers
    }

    fn rebuild(
        setup: &Setup<Options>,
        public: &Public,
        own: Option<(usize, &Private)>,
        seeds: &[Seed],
    ) -> Option<Known> {
        let rules = setup.options.rules_for(setup.players.len());
        let game = match &public.round {
            Some(view) if seeds.len() == public.earlier.len() => {
                let own = own.map(|(seat, private)| (seat as u8, &private.view));
                let round = Round::from_views(rules, view, own)?;
                Match::starting_with(round, Seed::from(0)).after(public.earlier.clone())
            }
            Some(_) => return None,
            None => replay(rules, seeds, &public.earlier, &public.moves)
                .filter(|it| it.round().actor().is_none())?,
        };
        let controller = |seat| match own {
            Some((own, _)) if own == seat => Controller::Local,
            _ if seat < setup.players.len() => Controller::Remote,
            _ => Controller::Computer,
        };
        Some(Known {
            session: session(setup, game, controller)?,
            call_time: setup.options.call_time,
            ready: public.ready.clone(),
            has_called: own.is_some_and(|(_, private)| private.has_called),
            are_moves_held: own.is_some_and(|(_, private)| private.are_moves_held),
        })
    }

    fn cards_seen(Known { session, .. }: &Known, deal: usize) -> Option<Vec<Card>> {
        let seen = |&event: &Event| {
            let SeenEvent::Open(
                Event::Dealt(_, card)
                | Event::Drew(_, card)
                | Event::Opened(card)
                | Event::Played(_, card),
            ) = SeenEvent::new(event, session.seats().owner())
            else {
                return None;
            };
            Some(card)
        };
        let game = session.game();
        (game.earlier().len() == deal)
            .then(|| game.round().events().iter().filter_map(seen).collect())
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
