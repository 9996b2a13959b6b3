//! What holds for any rules, any seats and any play.

use baize::blackjack::*;
use baize::cards::{Card, Random, Seed};
use baize_app::blackjack::casino::friends::Seating;
use baize_app::blackjack::casino::sitting::Sitting;
use baize_app::blackjack::table::scene::Scene;
use baize_app::blackjack::table::seats::{Party, Who};
use baize_app::shared::save::Opened;
use proptest::prelude::*;

use crate::common::blackjack::{NAMING, any_rules, pick};
use crate::common::seeded;

const PLAYERS: usize = 8;

fn sitting(rules: Rules, seed: u64) -> Sitting {
    let mut random = Random::new(Seed::from(seed));
    let mut options = rules.options();
    (options.min_bet, options.max_bet) =
        pick(&mut random, &[(1, None), (5, None), (25, Some(200))]);
    let mut sitting = Sitting::new(Rules::new(options).unwrap(), Seed::from(seed));
    let mut party = Party::default();
    party.places.iter_mut().for_each(|place| place.who = pick(&mut random, &Who::ALL));
    party.places[random.below(7) as usize].who = Who::You;
    party.offer([true; 3]);
    sitting.seat(Seating { party, ..Seating::default() }, NAMING).unwrap();
    sitting
}

/// Tries a deal or a move, legal or not, and tells whether it was taken.
fn try_something(sitting: &mut Sitting, random: &mut Random) -> bool {
    if sitting.table().round().turn().is_some() && random.below(20) > 0 {
        let splits = sitting.table().check(Move::Split).is_ok() && random.below(2) == 0;
        let play = if splits { Move::Split } else { pick(random, Move::ALL) };
        let legal = sitting.table().legal_moves().any(|it| it == play);
        assert_eq!(sitting.play(play).is_ok(), legal);
        return legal;
    }
    let place = random.below(7) as usize;
    let amount = Chips::whole(random.below(300).into());
    let changes = amount != sitting.party().places[place].bet;
    let side = pick(random, SideBet::ALL);
    let stake = Chips::whole(random.below(30).into());
    let changes_side = stake != sitting.party().places[place].sides[side as usize];
    match random.below(3) {
        0 => sitting.deal().is_ok(),
        1 => sitting.set_side(place, side, stake).is_ok() && changes_side,
        _ => sitting.set_bet(place, amount).is_ok() && changes,
    }
}

fn visible_cards(table: &Table) -> Vec<Card> {
    let hands = table.round().seats().iter().flat_map(Seat::hands).map(|it| &it.hand);
    let on_table = hands.chain([table.round().dealer()]).flat_map(Hand::cards);
    on_table.chain(table.shoe().remaining()).chain(table.shoe().discards()).copied().collect()
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn cards_and_money_are_conserved(rules in any_rules(), seed: u64) {
        let mut sitting = sitting(rules, seed);
        let mut random = Random::new(Seed::from(!seed));
        for _ in 0..400 {
            try_something(&mut sitting, &mut random);
            let table = sitting.table();
            let packs = sitting.events().iter().filter(|&&it| it == Event::PackOpened).count();
            let decks = usize::from(rules.decks) + packs;
            let cards = visible_cards(table);
            prop_assert_eq!(cards.len() + usize::from(table.round().has_hole_card()), decks * 52);
            for card in Card::DECK {
                prop_assert!(cards.iter().filter(|&&it| it == card).count() <= decks);
            }
            let scene = Scene::after(sitting.opening_bankrolls(), sitting.events());
            for player in 0..PLAYERS {
                let seats = table.round().seats();
                let own = |seat: usize| seats[seat].bet().player == player;
                let told = sitting.events().iter().map(|event| match *event {
                    Event::Settled { spot, net, .. } if own(spot.seat) => net,
                    Event::InsuranceSettled { seat, net } | Event::SideSettled { seat, net, .. } | Event::Refunded { seat, amount: net } if own(seat) => net,
                    _ => Chips::ZERO,
                });
                let staked: Chips = (0..seats.len()).filter(|&it| own(it)).map(|it| seats[it].at_stake()).sum();
                let held = table.bankrolls()[player].chips();
                prop_assert!(held >= Chips::ZERO);
                prop_assert_eq!(scene.bankrolls[player], held);
                prop_assert_eq!(held + staked, sitting.opening_bankrolls()[player].chips() + told.sum());
                prop_assert!(table.round().turn().is_some() || staked == Chips::ZERO);
            }
            prop_assert_eq!(table.round().turn().is_some(), table.legal_moves().next().is_some());
        }
    }

    #[test]
    fn a_refusal_changes_nothing(rules in any_rules(), seed: u64) {
        let mut sitting = sitting(rules, seed);
        let mut random = Random::new(Seed::from(!seed));
        for _ in 0..400 {
            let before = sitting.clone();
            let taken = try_something(&mut sitting, &mut random);
            prop_assert_eq!(sitting != before, taken);
        }
    }

    #[test]
    fn save_then_load_gives_the_same_game(rules in any_rules(), seed: u64) {
        let mut sitting = sitting(rules, seed);
        let mut random = Random::new(Seed::from(!seed));
        for _ in 0..200 {
            try_something(&mut sitting, &mut random);
            let Ok(Opened::Whole(loaded)) = Sitting::open(&sitting.save(), Seed::from(0)) else {
                panic!("{} did not open", sitting.save());
            };
            prop_assert_eq!(loaded.table(), sitting.table());
            prop_assert_eq!(loaded.save(), sitting.save());
        }
    }

    #[test]
    fn rules_read_back_from_their_text(rules in any_rules()) {
        prop_assert_eq!(rules.to_string().parse(), Ok(rules));
    }
}
