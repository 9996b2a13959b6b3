use baize::cards::{Random, Rank, Seed};
use baize::dobon::{Effects, Rules};
use baize_app::dobon::house_rules::SWITCHES;
use proptest::prelude::*;

pub fn random_house_rules(random: &mut Random) -> Rules {
    let mut ranks: Vec<Option<Rank>> = Rank::all().map(Some).chain([None; 4]).collect();
    random.shuffle(&mut ranks);
    let rules = Rules {
        players: 2 + random.below(5) as u8,
        rounds: 1 + random.below(3) as u8,
        cards: 4 + random.below(4) as u8,
        effects: Effects::new([ranks[0], ranks[1], ranks[2], ranks[3]]).unwrap(),
        ..Rules::default()
    };
    SWITCHES.iter().fold(rules, |rules, switch| switch.set(rules, random.below(2) == 0))
}

pub fn any_house_rules() -> impl Strategy<Value = Rules> {
    any::<u64>().prop_map(|seed| random_house_rules(&mut Random::new(Seed::from(seed))))
}
