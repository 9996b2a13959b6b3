use baize::Sample;
use baize::blackjack::strategy::{PLAYS, Situation, Strategy};
use baize::blackjack::{Bankroll, Bet, Chips, Move, Rules, Table};
use baize::cards::{Random, Seed};

/// The move of a strategy for whoever is to act.
pub fn choose(strategy: &dyn Strategy, table: &Table, random: &mut Random) -> Option<Move> {
    table.round().turn()?;
    let mut roll = f64::from(random.below(1 << 30)) / f64::from(1 << 30);
    let Some(situation) = Situation::at(table) else {
        let offer = table.legal_moves().find(|&it| it != Move::Decline);
        return offer.filter(|_| roll < strategy.insures()).or(Some(Move::Decline));
    };
    let mut chances = PLAYS.into_iter().zip(strategy.mix(&situation));
    let chosen = chances.find(|(_, chance)| {
        roll -= chance;
        roll < 0.0
    });
    if table.check(Move::PlayOn).is_ok() {
        return chosen.map(|it| it.0).filter(|&it| it == Move::Surrender).or(Some(Move::PlayOn));
    }
    // A split ace that may be split again cannot hit.
    Some(chosen.map(|it| it.0).filter(|&it| table.check(it).is_ok()).unwrap_or(Move::Stand))
}

/// Each round's win per unit bet, freshly shuffled.
pub fn simulate_strategy(rules: Rules, strategy: &dyn Strategy, rounds: u32) -> Sample {
    let mut options = rules.options();
    options.shuffle_at = 0;
    let mut table = Table::new(Rules::new(options).unwrap().without_limits(), Seed::from(7));
    table.set_bankrolls(&[Bankroll::new(Chips::whole(1 << 40))]).unwrap();
    let (mut wins, mut random) = (Sample::default(), Random::new(Seed::from(8)));
    for _ in 0..rounds {
        table.deal(&[Bet::new(0, Chips::whole(1))], |_| {}).unwrap();
        while let Some(play) = choose(strategy, &table, &mut random) {
            table.play(play, |_| {}).unwrap();
        }
        wins.add(table.round().seats()[0].net().to_f64());
    }
    wins
}
