use baize::cards::{Card, Random, Seed};
use baize::dobon::{Event, Hand, Level, Move, Round, Rules};
use baize::game::Game;
use baize_app::dobon::area::{Destination, DobonArea};
use baize_app::dobon::model::{Action, Dobon};
use baize_app::dobon::narration;
use baize_app::dobon::scene::{Laid, Scene};
use baize_app::shared::job::JobRequest;
use baize_app::shared::pacing::Paced;
use baize_app::shared::save::storage::holding::Storage;
use baize_app::shared::settings::{PACE, Settings};

use super::shaking::shake;
use super::tab::{Driven, Tab, pick};
use crate::common::addresses::read;
use crate::common::english::english;
use crate::common::storage::Shared;

impl Driven for Dobon {
    fn due(&self, settings: &Settings) -> Option<Action> {
        self.pause(settings.get(&PACE)).map(|_| Action::Advance)
    }

    fn errand(&self, _: &Settings) -> Option<JobRequest<Action>> {
        Dobon::errand(self)
    }

    fn any_action(&self, random: &mut Random) -> Action {
        let legal = self.round().legal_moves();
        match random.below(200) {
            0 => {
                let mut rules = Rules::default();
                (rules.players, rules.rounds) = (3 + random.below(3) as u8, 2);
                [rules.draw_one, rules.eights_name_suit] = [0; 2].map(|_| random.below(2) == 0);
                Action::Start(
                    rules,
                    pick(random, Level::ALL),
                    Seed::from(u64::from(random.below(999))),
                )
            }
            1..140 if !legal.is_empty() => Action::Play(pick(random, &legal)),
            160..180 if self.sitting.is_shared() => pick(
                random,
                &[
                    Action::ShowCards,
                    Action::ShowCards,
                    Action::HideCards,
                    Action::SetCalling(false),
                ],
            ),
            140..160 => Action::Play(Move::Play(pick(random, &Card::DECK))),
            _ => pick(
                random,
                &[Action::NextRound, Action::AskHint, Action::CancelNaming, Action::GoOnAsNormal],
            ),
        }
    }

    fn picture(&self) -> String {
        let cards = |laid: &[Laid]| {
            let codes = laid.iter().map(|it| it.card.map_or("??".into(), |card| card.to_string()));
            codes.collect::<Vec<_>>().join(" ")
        };
        let scene = self.scene();
        let hands: Vec<String> = scene.hands.iter().map(|hand| cards(hand)).collect();
        let hint = self.hint.map(|it| english(&narration::hint(it))).unwrap_or_default();
        format!("{hands:?}, pile [{}], stock {} {hint}", cards(&scene.pile), scene.stock)
    }

    fn check(&self, _: Option<&mut Storage>) {
        let scene = self.scene();
        assert_eq!(
            scene.hands.iter().map(Vec::len).sum::<usize>() + scene.pile.len() + scene.stock,
            52
        );
        assert_eq!(self.sitting.game().totals().iter().sum::<i32>(), 0);
        if self.coming().is_none() {
            for (&hand, player) in self.round().hands().iter().zip(0..) {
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
    let first = game.playable().first().map(|&card| Move::Play(card));
    match first.or([Move::Call, Move::Draw].into_iter().find(|&it| game.can(it))) {
        Some(play) => Action::Play(play),
        None if game.lingers() => Action::HideCards,
        None if game.awaited().is_some() => Action::ShowCards,
        None => Action::NextRound,
    }
}

/// Like [`plain_action`], with the last card that fits.
pub fn last_card(game: &Dobon) -> Action {
    game.playable().last().map_or_else(|| plain_action(game), |&it| Action::Play(Move::Play(it)))
}

pub fn card(code: &str) -> Action {
    Action::Play(Move::Play(code.parse().unwrap()))
}

#[test]
fn the_guided_round() {
    let mut tab = Tab::<Dobon>::open(&Shared::default(), 1);
    let actions = [
        card("3S"),
        Action::AskHint,
        card("KH"),
        card("QC"),
        Action::Play(Move::Draw),
        Action::Play(Move::Call),
    ];
    actions.into_iter().for_each(|action| tab.play(action));
    assert_eq!(tab.model().round().outcome().unwrap().ending.winner(), Some(0));
    insta::assert_snapshot!(tab.transcript);
}

#[test]
fn drawing_one_card_only() {
    let stack = "3S,4S,5S,9S,KS,KH,QS,TS,9H,7S,KD,QD,TD,9D,7D,KC,QC,TC,9C,7C,6D,3D";
    let mut tab = practice(&format!("draw=one&seed=1&stack={stack}"));
    [Move::Pass, Move::Draw, Move::Draw, Move::Call, Move::Pass]
        .into_iter()
        .for_each(|it| tab.play(Action::Play(it)));
    insta::assert_snapshot!(tab.transcript);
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
                let redealt: Vec<Event> = round.events().iter().map(redeal).collect();
                assert_eq!(
                    Scene::after(viewer..viewer + 1, viewer, false, 4, &redealt),
                    Scene::after(viewer..viewer + 1, viewer, false, 4, round.events())
                );
            }
            round.play(Level::Easy.choose(&view, &mut random)).unwrap();
        }
    }
}

#[test]
fn random_actions_keep_it_sound() {
    shake::<Dobon>();
}
