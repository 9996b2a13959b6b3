//! Dobon for one person: transcripts, what each seat sees, and what is due.

use baize::cards::{Card, Random, Seed};
use baize::dobon::{Event, Hand, Level, Match, Move, Round, Rules};
use baize::game::Game;
use baize_app::dobon::area::{Destination, DobonArea};
use baize_app::dobon::{
    AUTO_CALL, Action, Controller, Dobon, PlacedCard, SEARCH_JOB, Scene, SeatAction, Seats,
    Session, narration,
};
use baize_app::shared::cards::card_name;
use baize_app::shared::pacing::Paced;
use baize_app::shared::save::Storage;

use super::shaking::shake;
use super::tab::{Driven, Tab, pick};
use crate::common::addresses::read;
use crate::common::dobon::random_house_rules;
use crate::common::english::english;
use crate::common::storage::Shared;

impl Driven for Dobon {
    fn any_action(&self, random: &mut Random) -> Action {
        let legal = self.session.game().legal_moves();
        let action = match random.below(200) {
            0 => {
                let rules = random_house_rules(random);
                let level = pick(random, Level::ALL);
                return Action::Start(rules, level, Seed::from(u64::from(random.below(999))));
            }
            1..3 => return Action::SetManualCalling(random.below(2) == 0),
            3..8 => return Action::Seat(random.below(3) as u8, SeatAction::Play(Move::Call)),
            8..20 => pick(random, &[SeatAction::PlayPicked, SeatAction::FollowHint]),
            20..140 if !legal.is_empty() => SeatAction::Play(pick(random, &legal)),
            140..160 => SeatAction::Play(Move::Play(pick(random, &Card::DECK))),
            160..170 if self.seats().is_shared() => SeatAction::ShowCards,
            170..180 if self.seats().is_shared() => {
                pick(random, &[SeatAction::HideCards, SeatAction::SetCalling(false)])
            }
            180..190 => pick(random, &[SeatAction::AskHint, SeatAction::PutBack]),
            _ => return pick(random, &[Action::NextRound, Action::GoOnAsNormal]),
        };
        let seat = if random.below(20) == 0 { random.below(7) as u8 } else { self.scene().viewer };
        Action::Seat(seat, action)
    }

    fn picture(&self) -> String {
        let cards = |placed: &[PlacedCard]| {
            let codes =
                placed.iter().map(|it| it.card.map_or("??".into(), |card| card.to_string()));
            codes.collect::<Vec<_>>().join(" ")
        };
        let scene = self.scene();
        let hands: Vec<String> = scene.hands.iter().map(|hand| cards(hand)).collect();
        let hint =
            self.hint.map(|it| english(&narration::hint(it, &scene.rules))).unwrap_or_default();
        format!("{hands:?}, pile [{}], stock {} {hint}", cards(&scene.pile), scene.stock)
    }

    fn check(&self, _: Option<&mut Storage>) {
        let scene = self.scene();
        assert_eq!(
            scene.hands.iter().map(Vec::len).sum::<usize>() + scene.pile.len() + scene.stock,
            52
        );
        assert_eq!(self.session.game().totals().iter().sum::<i32>(), 0);
        if self.coming().is_none() {
            for (&hand, player) in self.session.game().round().hands().iter().zip(0..) {
                assert_eq!(
                    scene.hand(player),
                    if scene.is_face_up(player) { hand } else { Hand::default() }
                );
            }
        }
    }
}

pub fn practice(query: &str) -> Tab<Dobon> {
    let Ok(Destination::Table(Some(it))) = read::<DobonArea>(&format!("#/dobon?{query}")) else {
        panic!("{query} is no practice table")
    };
    Tab::practice(Dobon::practice(&it, Seed::from(1)))
}

/// What a player does who always takes the first card that fits, and every call.
pub fn plain_action(game: &Dobon) -> Action {
    let scene = game.scene();
    let first = scene.playable().first().map(|&card| Move::Play(card));
    let action = match first.or([Move::Call, Move::Draw].into_iter().find(|&it| scene.can(it))) {
        Some(play) => SeatAction::Play(play),
        None if game.must_hide_cards() => SeatAction::HideCards,
        None if game.awaited_guest().is_some() => SeatAction::ShowCards,
        None => return Action::NextRound,
    };
    Action::Seat(scene.viewer, action)
}

/// Like [`plain_action`], with the card that `choose` takes from those that fit.
pub fn play_card(game: &Dobon, choose: impl Fn(&[Card]) -> Card) -> Action {
    let scene = game.scene();
    match &scene.playable()[..] {
        [] => plain_action(game),
        cards => play(scene.viewer, Move::Play(choose(cards))),
    }
}

pub fn last_card(game: &Dobon) -> Action {
    play_card(game, |cards| cards[cards.len() - 1])
}

fn play(seat: u8, play: Move) -> Action {
    Action::Seat(seat, SeatAction::Play(play))
}

/// The first seat plays this card.
pub fn card(code: &str) -> Action {
    play(0, Move::Play(code.parse().unwrap()))
}

#[test]
fn the_guided_round() {
    let mut tab = Tab::<Dobon>::open(&Shared::default(), 1);
    let hint = Action::Seat(0, SeatAction::AskHint);
    for action in
        [card("3S"), hint, card("KH"), card("QC"), play(0, Move::Draw), play(0, Move::Call)]
    {
        tab.play(action);
    }
    assert_eq!(tab.model().scene().result.unwrap().ending.winner(), Some(0));
    insta::assert_snapshot!(tab.transcript);
}

#[test]
fn drawing_one_card_only() {
    let stack = "3S,4S,5S,9S,KS,KH,QS,TS,9H,7S,KD,QD,TD,9D,7D,KC,QC,TC,9C,7C,6D,3D";
    let mut tab = practice(&format!("draw=one&seed=1&stack={stack}"));
    for next in [Move::Pass, Move::Draw, Move::Draw, Move::Call, Move::Pass] {
        tab.play(play(0, next));
    }
    insta::assert_snapshot!(tab.transcript);
}

#[test]
fn the_page_calls_for_a_player_who_has_asked_it_to() {
    let mut tab = Tab::<Dobon>::open(&Shared::default(), 1);
    tab.settings = tab.settings.with(AUTO_CALL.to(true));
    for action in [card("KH"), card("QC"), play(0, Move::Draw)] {
        tab.settle(action);
    }
    assert_eq!(tab.model().scene().caller, Some(0));
}

#[test]
fn rivals_move_only_in_the_leading_tab_and_never_behind_a_dialog() {
    for (level, name) in [(Level::Normal, "computer"), (Level::Hard, SEARCH_JOB)] {
        let mut tab = seated_at(1, level, 1);
        let running = |tab: &Tab<Dobon>| {
            let due = tab.due();
            assert!(due.claims_lead);
            Vec::from_iter(
                due.timers.iter().map(|it| it.name).chain(due.jobs.iter().map(|it| it.0)),
            )
        };
        assert_eq!(running(&tab), [name]);
        tab.has_dialog = true;
        assert!(running(&tab).is_empty());
        tab.has_dialog = false;
        tab.is_leading = false;
        assert!(running(&tab).is_empty());
    }
}

/// A table of four at which the owner has this seat.
fn seated_at(seat: u8, level: Level, seed: u64) -> Tab<Dobon> {
    let session = Session::new(Match::new(Rules::default(), Seed::from(seed)), level, Vec::new());
    Tab::practice(Dobon::new(session.with_seats(owner_at(seat))))
}

fn owner_at(seat: u8) -> Seats {
    let mut controllers = vec![Controller::Computer; 4];
    controllers[usize::from(seat)] = Controller::Local;
    Seats::new(controllers, Vec::new())
}

#[test]
fn the_owner_can_play_from_any_seat_and_learns_no_other_hand() {
    for seed in 0..12 {
        let seat = seed as u8 % 4;
        let mut tab = seated_at(seat, Level::Normal, seed);
        tab.settle(Action::Advance);
        while !tab.model().scene().is_over {
            let game = tab.model();
            assert_eq!(game.scene().viewer, seat);
            let round = game.session.game().round();
            // A card that was played may have been shuffled and drawn again.
            let is_reshuffled = round.events().contains(&Event::Reshuffled);
            let transcript = tab.transcript.to_lowercase();
            for other in (0..4).filter(|&other| other != seat) {
                assert_eq!(game.scene().hand(other), Hand::default());
                assert_eq!(game.scene_for(other).hand(seat), Hand::default());
                for held in round.hands()[usize::from(other)].cards() {
                    let name = english(&card_name(held)).to_lowercase();
                    assert!(is_reshuffled || !transcript.contains(&name), "{name}");
                }
            }
            tab.settle(plain_action(game));
        }
        // The table opens with the deal and the first turn already shown.
        let told = &tab.model().events()[22..];
        let turns = told.iter().filter(|event| matches!(event, Event::Turn(to, _) if *to == seat));
        assert_eq!(tab.transcript.matches("Your turn.").count(), turns.count());
        assert_eq!(tab.model().session.statistics(Level::Normal).rounds, 1);
    }
}

#[test]
fn nobody_moves_for_another_seat() {
    let mut tab = Tab::<Dobon>::open(&Shared::default(), 1);
    let before = tab.model().session.clone();
    let king = Move::Play("KH".parse().unwrap());
    for action in [play(1, king), play(9, king), Action::ComputerMove(0, king)] {
        tab.send(action);
    }
    assert_eq!(tab.model().session, before);
}

#[test]
fn a_scene_does_not_change_when_the_cards_hidden_from_its_viewer_are_dealt_again() {
    let mut random = Random::new(Seed::from(1));
    for seed in 0..40 {
        let mut round = Round::new(Rules::default(), 0, Seed::from(seed));
        while let Some(view) = round.view() {
            for viewer in 0..4 {
                let redeal = |&event: &Event| match event {
                    Event::Dealt(to, _) if to != viewer => {
                        Event::Dealt(to, pick(&mut random, &Card::DECK))
                    }
                    Event::Drew(to, _) if to != viewer => {
                        Event::Drew(to, pick(&mut random, &Card::DECK))
                    }
                    _ => event,
                };
                let seats = owner_at(viewer);
                let scene = |events: &[Event]| {
                    Scene::after(events, Rules::default(), &seats, viewer, false)
                };
                let redealt: Vec<Event> = round.events().iter().map(redeal).collect();
                assert_eq!(scene(&redealt), scene(round.events()));
            }
            round.play(Level::Easy.choose(&view, &mut random)).unwrap();
        }
    }
}

#[test]
fn random_actions_keep_it_sound() {
    shake::<Dobon>();
}
