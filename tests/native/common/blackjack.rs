use baize::blackjack::{Bankroll, Bet, Chips, Move, Rule, Rules, Table, Variant};
use baize::cards::{Card, Random, Seed, Suit};
use baize_app::blackjack::casino::seating::Naming;
use proptest::prelude::*;

pub fn rules(text: &str) -> Rules {
    text.parse().unwrap()
}

/// Cards from rank letters, in rotating suits so that even one deck can hold them.
pub fn ranks(text: &str) -> Vec<Card> {
    let letters: Vec<char> = text.chars().filter(|c| !c.is_whitespace()).collect();
    let card = |(place, &rank): (usize, &char)| {
        let earlier = letters[..place].iter().filter(|&&other| other == rank).count();
        format!("{rank}{}", Suit::ALL[earlier % 4].letter()).parse().unwrap()
    };
    letters.iter().enumerate().map(card).collect()
}

pub fn bet(chips: i64) -> [Bet; 1] {
    [Bet::new(0, Chips::whole(chips))]
}

pub fn stacked(rules: Rules, stack: &str, bankroll: i64) -> Table {
    let mut table = Table::stacked(rules, Seed::from(1), &ranks(stack)).unwrap();
    table.set_bankrolls(&[Bankroll::new(Chips::whole(bankroll))]).unwrap();
    table
}

/// Makes moves given by their letters.
pub fn play(table: &mut Table, moves: &str) {
    for letter in moves.chars() {
        table.play(Move::from_letter(letter).unwrap(), |_| {}).unwrap();
    }
}

/// A bet of 10 from a bankroll of 1,000, dealt from these ranks and played with these moves.
pub fn played(rules: Rules, stack: &str, moves: &str) -> Table {
    let mut table = stacked(rules, stack, 1000);
    table.deal(&bet(10), |_| {}).unwrap();
    play(&mut table, moves);
    table
}

pub fn legal(table: &Table) -> String {
    table.legal_moves().map(Move::letter).collect()
}

pub fn pick<T: Copy>(random: &mut Random, items: &[T]) -> T {
    items[random.below(items.len() as u32) as usize]
}

/// Those of ordinary blackjack.
pub fn any_rules() -> impl Strategy<Value = Rules> {
    (any::<u64>(), 0..=100_u8).prop_map(|(seed, shuffle_at)| {
        let mut random = Random::new(Seed::from(seed));
        let mut options = Rules::default().options();
        for &rule in Rule::ALL.iter().filter(|&&rule| rule != Rule::Variant) {
            options.set(rule, pick(&mut random, rule.choices())).unwrap();
        }
        options.shuffle_at = shuffle_at;
        Rules::new(options).unwrap()
    })
}

/// Half are ordinary blackjack, and the rest Spanish 21 or Free Bet.
pub fn any_game() -> impl Strategy<Value = Rules> {
    (any_rules(), 0..4_usize).prop_map(|(rules, game)| match Variant::ALL[1..].get(game) {
        Some(&variant) => Rules::new(rules.options().for_variant(variant)).unwrap(),
        None => rules,
    })
}

pub const NAMING: Naming =
    Naming { is_same: str::eq_ignore_ascii_case, unnamed: |seat| format!("Friend {}", seat + 1) };
