//! People who play each game at random, and what they may have seen of it.

use std::collections::{BTreeMap, BTreeSet};

use baize::blackjack::tournament::Play;
use baize::blackjack::{Chips, Rules as BlackjackRules};
use baize::cards::{Card, Random, Suit};
use baize::dobon::{Event, Level, Move, Rules};
use baize_app::blackjack::table::{self, Stage};
use baize_app::blackjack::tournament::model::{self as tournament, Tournament};
use baize_app::blackjack::tournament::record::Record;
use baize_app::blackjack::tournament::terms::{self, PartyOptions};
use baize_app::dobon::live::Options;
use baize_app::dobon::tables::HouseRules;
use baize_app::dobon::{self, Dobon, SeatAction};
use baize_app::shared::live::{Client, LiveGame};
use baize_app::shared::settings::Settings;
use serde_json::Value;

use crate::models::tab::pick;

pub trait Played: LiveGame {
    /// What really happened, as it is known once each deal is over.
    type Truth: Default;

    /// For a short game.
    fn any_options(random: &mut Random) -> Self::Options;

    /// A press, if the screen offers one.
    fn choose(&self, random: &mut Random) -> Option<Self::Action>;

    /// Each seat's final score, once that is on show.
    fn result(&self) -> Option<Vec<i64>>;

    fn note(truth: &mut Self::Truth, client: &Client<Self>, game: &Self);

    /// Panics if the view of a deal under way holds anything that the seat may not see.
    fn check_view(truth: &Self::Truth, seat: Option<usize>, view: &Value);
}

/// Every card that is written anywhere in a value.
fn cards_in(value: &Value) -> Vec<Card> {
    value
        .to_string()
        .split(|it: char| !it.is_ascii_alphanumeric())
        .filter(|it| it.len() == 2 && it.ends_with(['S', 'H', 'D', 'C']))
        .filter_map(|it| it.parse().ok())
        .collect()
}

fn progress(view: &Value) -> Option<(usize, usize)> {
    let progress = &view["update"]["dealt"]["progress"];
    Some((progress["deals_over"].as_u64()? as usize, progress["turn"].as_u64()? as usize))
}

impl Played for Tournament {
    type Truth = Option<Record>;

    fn any_options(random: &mut Random) -> PartyOptions {
        let tables: Vec<_> =
            BlackjackRules::named().map(|(_, rules)| rules.without_limits()).collect();
        PartyOptions {
            rounds: 3,
            rules: pick(random, &tables),
            computers: random.below(3) as u8,
            level: pick(random, &[terms::Level::Casual, terms::Level::Regular]),
            eliminates: random.below(2) == 0,
        }
    }

    fn choose(&self, random: &mut Random) -> Option<tournament::Action> {
        use tournament::Action;
        if let Some(seat) = self.bettor() {
            let most = self.terms().format().maximum(self.standings().chips(seat));
            return Some(match random.below(8) {
                0 => Action::BetSecretly(true),
                1 => Action::SetBet(most),
                2 => Action::SetBet(Chips::whole(10 + i64::from(random.below(300))).min(most)),
                _ => Action::PlaceBet,
            });
        } else if self.table.stage() == Stage::Deciding {
            let view = self.view(&Settings::default());
            let play = pick(random, &view.moves);
            return Some(Action::Table(table::Action::Play { seat: view.viewer, play }));
        }
        (self.shows_result() && !self.is_over()).then_some(Action::NextRound)
    }

    fn result(&self) -> Option<Vec<i64>> {
        let standings = self.standings();
        self.shows_end
            .then(|| standings.players().map(|it| standings.chips(it).hundredths()).collect())
    }

    fn note(truth: &mut Option<Record>, _: &Client<Self>, game: &Self) {
        if game.shows_end {
            *truth = Some(game.record().clone());
        }
    }

    fn check_view(truth: &Option<Record>, seat: Option<usize>, view: &Value) {
        let Some((deal, turn)) = progress(view) else { return };
        let record = truth.as_ref().unwrap();
        let Some(plays) = record.rounds.get(deal) else { return };
        let made = turn - record.until(deal, 0).turn_number();
        let game = record.until(deal, made).replay().unwrap();
        let round = game.table().round();
        let hands = round.seats().iter().flat_map(|seat| seat.hands()).map(|held| &held.hand);
        let mut face_up: Vec<Card> =
            hands.chain([round.dealer()]).flat_map(|hand| hand.cards().to_vec()).collect();
        let mut sent = cards_in(view);
        [&mut face_up, &mut sent].into_iter().for_each(|cards| cards.sort_by_key(Card::to_string));
        assert_eq!(sent, face_up);
        assert!(round.dealer().cards().len() <= 1);

        let told = view["update"]["dealt"]["public"]["rounds"][deal].as_str().unwrap().split(' ');
        for ((player, play), told) in game.standings().order().zip(&plays.0[..made]).zip(told) {
            let Play::SecretBet(amount) = *play else { continue };
            // A bet of over half the chips can show, by a turn or an offer that it rules out.
            assert!(told == "?10" || amount + amount > game.standings().chips(player), "{told}");
        }
        assert_eq!(view["private"].as_i64(), seat.map(|seat| game.bet_of(seat).hundredths()));
    }
}

impl Played for Dobon {
    type Truth = BTreeMap<usize, Vec<Event>>;

    fn any_options(random: &mut Random) -> Options {
        let mut on = |one_in| random.below(one_in) == 0;
        let rules = Rules {
            rounds: 1 + u8::from(on(3)),
            draw_one: on(3),
            eights_name_suit: on(2),
            arithmetic: on(2),
            together: on(2),
            may_draw: on(6),
            dobon_only: on(8),
            manual_calling: on(2),
            ..Rules::default()
        };
        let level = if on(12) { Level::Hard } else { pick(random, &[Level::Easy, Level::Normal]) };
        Options {
            rules: HouseRules(rules),
            computers: random.below(3) as u8,
            level,
            ..Options::default()
        }
    }

    fn choose(&self, random: &mut Random) -> Option<dobon::Action> {
        let scene = self.scene();
        let seat = self.seats().owner()?;
        let may_call = scene.possible_callers.contains(&seat) && !scene.callers.contains(&seat);
        let has_sum =
            scene.top_card().is_some_and(|top| scene.hand(seat).calls(top.rank(), &scene.rules));
        let action = if let Some(wild) = self.naming_suit {
            SeatAction::Play(Move::Name(wild, pick(random, &Suit::ALL)))
        } else if may_call && (has_sum || random.below(200) == 0) {
            SeatAction::Play(Move::Call)
        } else if !scene.picked.is_empty() && random.below(2) == 0 {
            SeatAction::PlayPicked
        } else if !scene.playable().is_empty() && random.below(8) > 0 {
            SeatAction::Play(Move::Play(pick(random, &scene.playable())))
        } else if !scene.moves.is_empty() {
            SeatAction::Play(pick(random, &scene.moves))
        } else {
            return (scene.is_over && !scene.is_match_over() && self.unready().is_none())
                .then_some(dobon::Action::NextRound);
        };
        Some(dobon::Action::Seat(seat, action))
    }

    fn result(&self) -> Option<Vec<i64>> {
        let scene = self.scene();
        scene.is_match_over().then(|| scene.seats().map(|seat| scene.total(seat).into()).collect())
    }

    fn note(truth: &mut Self::Truth, client: &Client<Self>, game: &Self) {
        let game = game.session.game();
        if client.progress().is_some_and(|it| it.deals_over > game.earlier().len()) {
            truth.entry(game.earlier().len()).or_insert_with(|| game.round().events().to_vec());
        }
    }

    fn check_view(truth: &Self::Truth, seat: Option<usize>, view: &Value) {
        let Some((deals_over, turn)) = progress(view) else { return };
        let (deal, count) = (turn >> 16, turn & 0xffff);
        if deals_over > deal {
            return;
        }
        let events = &truth[&deal][..count];
        let own = |event: &Event| match *event {
            Event::Dealt(to, card) | Event::Drew(to, card) if Some(usize::from(to)) == seat => {
                Some(card)
            }
            _ => None,
        };
        assert_eq!(cards_in(&view["private"]), Vec::from_iter(events.iter().filter_map(own)));
        let face_up = |event: &Event| match *event {
            Event::Opened(card) | Event::Played(_, card) => Some(card),
            _ => None,
        };
        let allowed: BTreeSet<String> = events
            .iter()
            .filter_map(face_up)
            .chain([Card::DECK[0]])
            .map(|it| it.to_string())
            .collect();
        assert!(cards_in(&view["update"]).iter().all(|card| allowed.contains(&card.to_string())));
        // The placeholder must not give itself away by standing only where it is true.
        for event in view["update"]["dealt"]["public"]["round"]["events"].as_array().unwrap() {
            for hidden in [&event["Dealt"], &event["Drew"]].into_iter().filter(|it| !it.is_null()) {
                assert_eq!(cards_in(hidden), [Card::DECK[0]]);
            }
        }
    }
}
