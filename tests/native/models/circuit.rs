//! The Circuit and single tournaments: addresses, stars, saves, and how hard each stop is.

use baize::blackjack::Move;
use baize::blackjack::tournament::{Coach, Format, Play, Rival, Tournament as Game};
use baize::cards::{Random, Seed};
use baize_app::blackjack::table;
use baize_app::blackjack::tournament::area::{Destination, TournamentArea};
use baize_app::blackjack::tournament::circuit::{Action, Circuit};
use baize_app::blackjack::tournament::event::Event;
use baize_app::blackjack::tournament::model::{self, Tournament};
use baize_app::blackjack::tournament::stars::Stars;
use baize_app::blackjack::tournament::stops::{STOPS, Stop};
use baize_app::blackjack::tournament::terms::Level;
use baize_app::blackjack::tournament::tile::next_stop;
use baize_app::shared::save::Storage;

use super::shaking::shake;
use super::tab::{Driven, Tab, pick};
use crate::common::addresses::read;
use crate::common::english::english;
use crate::common::storage::Shared;

const QUICK: Event = Event::Single(Format::NAMED[0], Level::Casual);

impl Driven for Circuit {
    const UNAWAITED: &[&str] = Tournament::UNAWAITED;

    fn any_action(&self, random: &mut Random) -> Action {
        let events =
            [None, Some(QUICK), Some(Event::Stop(&STOPS[0])), Some(Event::Stop(&STOPS[1]))];
        match &self.game {
            Some(game) if random.below(150) > 0 => Action::Play(game.any_action(random)),
            _ if random.below(5) == 0 => Action::Start(Seed::from(u64::from(random.below(99)))),
            _ => Action::Visit(pick(random, &events)),
        }
    }

    fn picture(&self) -> String {
        self.game.as_ref().map(|game| game.picture()).unwrap_or_default()
    }

    fn check(&self, _: Option<&mut Storage>) {
        assert!(self.event.and_then(Event::stop).is_none_or(|it| self.stored.stars.is_open(it)));
        self.game.iter().for_each(|game| game.check(None));
    }
}

fn game(tab: &Tab<Circuit>) -> &Tournament {
    tab.model().game.as_ref().unwrap()
}

/// Plays the open tournament to its end. `choose` makes your bets and moves.
fn finish(tab: &mut Tab<Circuit>, choose: &dyn Fn(&Game) -> Play) {
    while !game(tab).is_over() {
        let game = game(tab);
        let actions = match game.shows_result() {
            true if game.can_skip() => vec![model::Action::SkipToEnd],
            true => vec![model::Action::NextRound],
            false => match choose(game.game()) {
                Play::Move(play) => {
                    vec![model::Action::Table(table::Action::Play {
                        seat: game.table.active_seat(),
                        play,
                    })]
                }
                Play::Bet(amount) | Play::SecretBet(amount) => {
                    vec![model::Action::SetBet(amount), model::Action::PlaceBet]
                }
            },
        };
        actions.into_iter().for_each(|action| tab.settle(Action::Play(action)));
    }
}

/// The minimum bet, and a hit on everything.
fn careless(game: &Game) -> Play {
    match game.view().unwrap().moves() {
        moves if moves.is_empty() => Play::Bet(game.standings().format().minimum()),
        moves => Play::Move(if moves.contains(&Move::Hit) { Move::Hit } else { Move::Decline }),
    }
}

#[test]
fn addresses_name_a_format_a_level_and_a_seed() {
    let read = |path: &str| read::<TournamentArea>(&format!("#/blackjack/{path}"));
    let standard = Event::Single(Format::NAMED[1], Level::Expert);
    assert_eq!(read("circuit"), Ok(Destination::Circuit(None)));
    assert_eq!(
        read("tournament?format=Standard&level=expert"),
        Ok(Destination::Circuit(Some(standard)))
    );
    assert_eq!(
        read("tournament?level=casual&seed=7"),
        Ok(Destination::Practice(QUICK, Seed::from(7)))
    );
    assert!(english(&read("tournament?format=long").unwrap_err()).contains("quick, standard"));
    for stop in STOPS {
        assert_eq!(
            read(&stop.address()["#/blackjack/".len()..]),
            Ok(Destination::Circuit(Some(Event::Stop(stop))))
        );
    }
}

#[test]
fn a_win_opens_the_next_stop_and_a_good_try_earns_stars_without_one() {
    let disk = Shared::default();
    let mut tab = Tab::<Circuit>::open(&disk, 1);
    let coach = Coach::new(STOPS[0].terms().rules);
    let expert = |game: &Game| Rival::Expert.choose(&game.view().unwrap(), &coach);
    tab.settle(Action::Visit(Some(Event::Stop(&STOPS[1]))));
    assert!(tab.model().game.is_none() && disk.0.texts.borrow().is_empty(), "it is not open yet");

    let mut tries = Vec::new();
    tab.settle(Action::Visit(Some(Event::Stop(&STOPS[0]))));
    for seed in 0..14 {
        tab.settle(Action::Start(Seed::from(seed)));
        finish(&mut tab, &expert);
        tries.push(game(&tab).stars());
    }
    assert!(tries.contains(&Stars { win: false, bets: true, moves: true }), "{tries:?}");
    assert_eq!(tab.model().stored.stars.stars(&STOPS[0]).count(), 3);

    let step = next_stop(&mut |key| tab.storage.data(key));
    assert_eq!(
        (english(&step.detail), step.address),
        ("Stop 2 of 14: The garage game".into(), STOPS[1].address())
    );
    assert_eq!(
        disk.0.texts.borrow().keys().collect::<Vec<_>>(),
        ["tournaments"],
        "no bankroll or mastery"
    );
}

#[test]
fn careless_play_and_the_coachs_help_earn_no_star_for_skill() {
    let mut tab = Tab::practice(Circuit::practice(Event::Stop(&STOPS[0]), Seed::from(3)));
    tab.settle(Action::Play(model::Action::EndPause));
    finish(&mut tab, &careless);
    assert!(!game(&tab).stars().moves);

    let mut helped = game(&tab).clone();
    let review = helped.review.as_mut().unwrap();
    (review.mistakes, review.sound_bets) = (Vec::new(), review.bets);
    assert!(helped.stars().bets && helped.stars().moves);
    helped.help.bets = true;
    assert!(!helped.stars().bets && helped.stars().moves);
}

#[test]
fn each_event_keeps_its_own_unfinished_game_and_only_a_reload_returns_to_a_result() {
    let disk = Shared::default();
    let mut tab = Tab::<Circuit>::open(&disk, 1);
    let kitchen = Event::Stop(&STOPS[0]);
    tab.settle(Action::Visit(Some(kitchen)));
    tab.settle(Action::Play(model::Action::PlaceBet));
    let left = game(&tab).record().clone();
    tab.settle(Action::Visit(Some(QUICK)));
    finish(&mut tab, &careless);

    let mut reloaded = Tab::<Circuit>::open(&disk, 2);
    reloaded.settle(Action::Visit(Some(QUICK)));
    assert!(game(&reloaded).shows_end);
    reloaded.settle(Action::Visit(Some(kitchen)));
    assert_eq!(game(&reloaded).record(), &left);
    reloaded.settle(Action::Visit(Some(QUICK)));
    assert_eq!(game(&reloaded).standings().round(), 1);
}

#[test]
fn you_sit_where_each_stop_says_in_its_last_round() {
    for (name, before_you) in [("kitchen", 1), ("fire-hall", 3), ("london", 0), ("monte-carlo", 0)]
    {
        let terms = Stop::named(name).unwrap().terms();
        let first = terms.button + usize::from(terms.rounds - 1);
        assert_eq!((first + before_you) % terms.players.len(), terms.own_seat().unwrap(), "{name}");
    }
}

/// How often a stop is won by this player.
fn pass_rate(stop: &Stop, own: Rival, count: u64) -> f64 {
    let terms = stop.terms();
    let (coach, seat) = (Coach::new(terms.rules), terms.own_seat().unwrap());
    let wins = (0..count).filter(|&seed| {
        let mut game = Game::new(terms.start().unwrap(), terms.rules, Seed::from(seed));
        while !game.standings().is_over() && !game.standings().is_out(seat) {
            while let Some(view) = game.view() {
                let rival = terms.players[view.player()].rival().unwrap_or(own);
                game.play(rival.choose(&view, &coach)).unwrap();
            }
            game.next_round().unwrap();
        }
        !game.standings().is_out(seat)
    });
    wins.count() as f64 / count as f64
}

#[test]
fn a_sensible_player_passes_the_first_stop_in_a_try_or_two() {
    assert!(pass_rate(&STOPS[0], Rival::Regular, 1000) > 0.6);
}

#[test]
#[ignore = "it prints the table in docs/tournaments.md, and takes a few minutes"]
fn pass_rates() {
    let count = std::env::var("BAIZE_TOURNAMENTS").map_or(2000, |it| it.parse().unwrap());
    for stop in STOPS {
        let rate = pass_rate(stop, Rival::Regular, count);
        println!("{}: {:.0}%, {:.1} tries", stop.name, 100.0 * rate, 1.0 / rate);
        assert!(rate > 1.0 / 7.0, "{} is too hard", stop.name);
    }
}

#[test]
fn random_actions_keep_it_sound() {
    shake::<Circuit>();
}
