//! Dobon for several people, none of whom may learn what another holds.

use baize::cards::{Random, Seed};
use baize::dobon::{Ending, Event, Level, Match, Rules};
use baize_app::dobon::{Action, Dobon, SeatAction, Session};
use baize_app::shared::cards::card_name;
use baize_app::shared::save::Opened;
use baize_app::shared::social::party::Party;
use baize_app::shared::store::Model;

use super::dobon::{card, plain_action, practice};
use super::parties::{DrivenParty, guests};
use super::shaking::shake;
use super::tab::Tab;
use crate::common::english::english;

/// The first seat's nine of hearts is the sum of the third seat's hand, if that ends in a three.
fn stack(last: &str) -> String {
    format!("people=3&players=3&seed=1&stack=9H,6H,KS,KD,KC,7H,9S,QS,QD,QC,AC,AD,2C,2D,{last},5H")
}

impl DrivenParty for Dobon {
    fn any_party(random: &mut Random) -> Self {
        let people = 2 + random.below(4) as usize;
        let rules = Rules { players: people.max(4) as u8, rounds: 2, ..Rules::default() };
        let game = Match::new(rules, Seed::from(u64::from(random.below(999))));
        Self::new(Session::new(game, Level::Normal, guests(people)))
    }
}

/// The seats whose cards can be seen.
fn face_up(game: &Dobon) -> Vec<usize> {
    let hands = game.scene().hands.into_iter().enumerate();
    hands.filter(|it| it.1.iter().any(|placed| placed.card.is_some())).map(|it| it.0).collect()
}

#[test]
fn only_the_holders_cards_are_ever_seen_and_no_drawn_card_is_named() {
    for seed in 0..30 {
        let mut tab = Tab::practice(Dobon::any_party(&mut Random::new(Seed::from(seed))));
        while tab.model().scene().result.is_none() {
            let game = tab.model();
            assert_eq!(face_up(game), Vec::from_iter(game.holder.map(usize::from)));
            let Ok(Opened::Whole(reloaded)) = Dobon::open(&game.save(), Seed::from(0)) else {
                panic!("it does not open")
            };
            assert_eq!(face_up(&reloaded), [0; 0]);
            for held in game.session.game().round().hands().iter().flat_map(|it| it.cards()) {
                // A card that was played may have been shuffled and drawn again.
                let is_known = game.session.game().round().events().contains(&Event::Reshuffled);
                let name = english(&card_name(held)).to_lowercase();
                assert!(is_known || !tab.transcript.to_lowercase().contains(&name), "{name}");
            }
            tab.settle(plain_action(tab.model()));
        }
    }
}

#[test]
fn nothing_is_played_from_under_the_cover() {
    let mut tab = practice(&stack("3C"));
    for action in [card("9H"), card("9S"), Action::Seat(0, SeatAction::AskHint)] {
        tab.settle(action);
    }
    assert_eq!(tab.transcript.matches("Show your cards first.").count(), 3);
    assert!(tab.model().session.game().round().hands().iter().all(|it| it.len() == 5));
}

#[test]
fn the_table_calls_for_someone_who_has_not_seen_their_cards() {
    let mut tab = practice(&stack("3C"));
    [Action::Seat(0, SeatAction::ShowCards), card("9H")].into_iter().for_each(|it| tab.settle(it));
    let ending = tab.model().session.game().round().outcome().unwrap().ending;
    assert!(matches!(ending, Ending::Dobon { winner: 2, victim: 0, .. }), "{ending:?}");
}

#[test]
fn a_call_that_is_let_go_looks_and_sounds_like_no_call_at_all() {
    let seen = |last: &str| {
        let mut game = practice(&stack(last)).model().clone();
        game.session.set_calling(2, false);
        let mut tab = Tab::practice(game);
        let mut steps = Vec::new();
        tab.settings = Default::default();
        tab.send(Action::Seat(0, SeatAction::ShowCards));
        let mut next = Some(card("9H"));
        while let Some(action) = next {
            let cues = tab.send(action);
            let timers = Vec::from_iter(tab.due().timers.iter().map(|timer| timer.id()));
            steps.push(format!("{cues:?} {:?} {timers:?}", tab.model().scene()));
            next = tab.next_timer();
        }
        assert_eq!(tab.model().awaited_guest(), Some(1));
        steps
    };
    assert_eq!(seen("3C"), seen("4C"));
}

#[test]
fn the_turn_passes_only_once_whoever_drew_has_hidden_their_cards() {
    let mut draws = 0;
    for seed in 0..10 {
        let mut tab = Tab::practice(Dobon::any_party(&mut Random::new(Seed::from(seed))));
        while tab.model().scene().result.is_none() {
            let game = tab.model();
            assert!(game.holder.is_none() || game.scene().turn == game.holder);
            assert!(game.awaited_guest().is_none_or(|it| game.scene().turn == Some(it)));
            draws += usize::from(game.must_hide_cards());
            tab.settle(plain_action(game));
        }
    }
    assert!(draws > 0);
}

#[test]
fn random_actions_keep_it_sound() {
    shake::<Party<Dobon>>();
}
