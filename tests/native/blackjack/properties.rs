//! What holds for any rules, any seats and any play.

use baize::blackjack::*;
use baize::cards::{Card, Random, Seed};
use baize_app::blackjack::casino::Casino;
use baize_app::blackjack::casino::seating::Seating;
use baize_app::blackjack::table::bet::BetChange;
use baize_app::blackjack::table::betting::Action;
use baize_app::blackjack::table::scene::Scene;
use baize_app::blackjack::table::seats::{Controller, Seats};
use baize_app::blackjack::table::{self, Stage};
use baize_app::shared::pacing::Paced;
use baize_app::shared::save::Opened;
use baize_app::shared::settings::{PACE, Pace, Settings};
use baize_app::shared::store::Model;
use proptest::prelude::*;

use crate::common::blackjack::{NAMING, any_game, pick};
use crate::common::seeded;

const PLAYERS: usize = 8;

fn casino(rules: Rules, seed: u64) -> Casino {
    let mut random = Random::new(Seed::from(seed));
    let mut options = rules.options();
    (options.min_bet, options.max_bet) =
        pick(&mut random, &[(1, None), (5, None), (25, Some(200))]);
    let engine = Table::new(Rules::new(options).unwrap(), Seed::from(seed));
    let mut casino = Casino::new(table::Table::solo(engine.with_separate_shoes()));
    let mut seats = Seats::default();
    for seat in &mut seats.all {
        seat.controller = pick(&mut random, &Controller::ALL);
    }
    seats[random.below(7) as usize].controller = Controller::You;
    seats.offer([true; 3]);
    casino.seat(Seating { seats, ..Seating::default() }, NAMING).unwrap();
    casino
}

/// Tries a bet, a deal or a move, legal or not, and tells whether it was taken.
fn try_something(Casino { table, form, .. }: &mut Casino, random: &mut Random) -> bool {
    if table.seat_to_move().is_some() && random.below(20) > 0 {
        let splits = table.engine().check(Move::Split).is_ok() && random.below(2) == 0;
        let play = if splits { Move::Split } else { pick(random, Move::ALL) };
        let legal = table.engine().legal_moves().any(|it| it == play);
        assert_eq!(table.make_move(play).is_ok(), legal);
        return legal;
    }
    let instant = Settings::default().with(PACE.to(Pace::Instant));
    while table.is_round_over() && table.stage() != Stage::BetweenRounds {
        table.reduce(table::Action::Advance, &instant, &mut Vec::new()).unwrap();
    }
    let seat = random.below(7) as usize;
    form.turn_to(table, seat);
    let added = i64::from(random.below(300)) - table.seats[seat].bet.whole_part();
    let side = pick(random, SideBet::ALL);
    let stake = Chips::whole(random.below(30).into());
    let (action, changes) = match random.below(3) {
        0 => return form.deal(table).is_ok(),
        1 => (Action::SetSideBet(side, stake), stake != table.seats[seat].side_bets[side as usize]),
        _ => (Action::Change(BetChange::Add(added)), added != 0),
    };
    form.reduce(table, action, &mut Vec::new()).is_ok() && changes && table.seat_to_move().is_none()
}

/// All of a table but how it is being shown.
fn game(table: &table::Table) -> impl PartialEq + use<> {
    (table.engine().clone(), table.seats.clone(), table.opening().clone(), table.events().to_vec())
}

fn visible_cards(table: &Table) -> Vec<Card> {
    let hands = table.round().seats().iter().flat_map(Seat::hands).map(|it| &it.hand);
    let on_table = hands.chain([table.round().dealer()]).flat_map(Hand::cards);
    on_table.chain(table.shoe().remaining()).chain(table.shoe().discards()).copied().collect()
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn cards_and_money_are_conserved(rules in any_game(), seed: u64) {
        let mut casino = casino(rules, seed);
        let mut random = Random::new(Seed::from(!seed));
        for _ in 0..400 {
            try_something(&mut casino, &mut random);
            let table = casino.table.engine();
            let packs = casino.table.events().iter().filter(|&&it| it == Event::PackOpened).count();
            let decks = usize::from(rules.decks) + packs;
            let cards = visible_cards(table);
            prop_assert_eq!(cards.len() + usize::from(table.round().has_hole_card()), decks * rules.variant.deck().len());
            for card in Card::DECK {
                prop_assert!(cards.iter().filter(|&&it| it == card).count() <= decks);
            }
            let scene = Scene::after(casino.table.rules(), &casino.table.opening().bankrolls, casino.table.events());
            for player in 0..PLAYERS {
                let seats = table.round().seats();
                let own = |seat: usize| seats[seat].bet().player == player;
                let told = casino.table.events().iter().map(|event| match *event {
                    Event::Settled { spot, net, .. } if own(spot.seat) => net,
                    Event::InsuranceSettled { seat, net } | Event::SideSettled { seat, net, .. } | Event::Refunded { seat, amount: net } if own(seat) => net,
                    _ => Chips::ZERO,
                });
                let staked: Chips = (0..seats.len()).filter(|&it| own(it)).map(|it| seats[it].at_stake()).sum();
                let held = table.bankrolls()[player].chips();
                prop_assert!(held >= Chips::ZERO);
                prop_assert_eq!(scene.bankrolls[player], held);
                prop_assert_eq!(held + staked, casino.table.opening().bankrolls[player].chips() + told.sum());
                prop_assert!(table.round().turn().is_some() || staked == Chips::ZERO);
            }
            prop_assert_eq!(table.round().turn().is_some(), table.legal_moves().next().is_some());
        }
    }

    #[test]
    fn a_refusal_changes_nothing(rules in any_game(), seed: u64) {
        let mut casino = casino(rules, seed);
        let mut random = Random::new(Seed::from(!seed));
        for _ in 0..400 {
            let before = game(&casino.table);
            let taken = try_something(&mut casino, &mut random);
            prop_assert_eq!(game(&casino.table) != before, taken);
        }
    }

    #[test]
    fn save_then_load_gives_the_same_game(rules in any_game(), seed: u64) {
        let mut casino = casino(rules, seed);
        let mut random = Random::new(Seed::from(!seed));
        for _ in 0..200 {
            try_something(&mut casino, &mut random);
            let Ok(Opened::Whole(loaded)) = Casino::open(&casino.save(), Seed::from(0)) else {
                panic!("{} did not open", casino.save());
            };
            prop_assert_eq!(loaded.table.engine(), casino.table.engine());
            prop_assert_eq!(loaded.save(), casino.save());
        }
    }

    #[test]
    fn rules_read_back_from_their_text(rules in any_game()) {
        prop_assert_eq!(rules.to_string().parse(), Ok(rules));
    }
}
