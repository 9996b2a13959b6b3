use baize::dobon::Rules;
use proptest::prelude::*;

pub fn any_house_rules() -> impl Strategy<Value = Rules> {
    (3..=5_u8, 1..=3_u8, any::<[bool; 5]>()).prop_map(|(players, rounds, switches)| {
        let mut rules = Rules::default();
        (rules.players, rules.rounds) = (players, rounds);
        [rules.draw_one, rules.eights_name_suit, rules.twos_add, rules.arithmetic, rules.counter] =
            switches;
        rules
    })
}
