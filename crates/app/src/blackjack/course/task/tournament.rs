//! Questions about a bet in a tournament. The high and the low come from the library.

use baize::blackjack::tournament::{Bets, Format as TournamentFormat, SeenBet, Standings};

use super::{Question, Task, fresh_table};
use crate::blackjack::course::syllabus::Syllabus;
use crate::blackjack::course::topic::BetQuestion;
use crate::blackjack::prelude::*;
use crate::blackjack::study::random_hands::between;

const FORMAT: TournamentFormat = TournamentFormat::new(2, TournamentFormat::QUICK.rounds);
const ONE: Chips = Chips::whole(1);

pub fn ask(syllabus: &Syllabus, about: BetQuestion, random: &mut Random) -> Option<Task> {
    use BetQuestion::*;
    let mut tens = |least, most| Chips::whole(10 * i64::from(between(least, most, random)));
    let theirs = if about == Early { FORMAT.chips } else { tens(90, 115) };
    let gap = tens(6, 10);
    let (lead, bet, round) = match about {
        High | Low | Both => (gap, tens(25, 32), FORMAT.rounds),
        AgainstLarge => (-gap, tens(46, 50), FORMAT.rounds),
        AgainstSmall => (-gap, tens(2, 4), FORMAT.rounds),
        Early => (Chips::ZERO, tens(20, 30), 1),
        CatchUp => (-gap - gap, FORMAT.minimum(), FORMAT.rounds - 2),
    };
    let yours = theirs + lead;
    let mut bets = Bets::new(Standings::at(FORMAT, round, 0, &[theirs, yours]).ok()?);
    bets.place(0, SeenBet::Open(bet));
    let (least, most) = (FORMAT.minimum(), FORMAT.maximum(yours));
    let (right, wrong) = match about {
        High => (bets.high(1)?, vec![bet - lead, bet, bet + lead + ONE]),
        Low => (bets.low(1)?, vec![bet - lead - ONE, bet, bet + lead]),
        Both => (bet, vec![least, lead, most]),
        AgainstLarge => (bets.low(1)?, vec![bet + lead, bet]),
        AgainstSmall => (most, vec![least, bet]),
        Early => (least, vec![bet, most]),
        CatchUp => (ONE - lead - lead, vec![least, -lead]),
    };
    let mut amounts = [vec![right], wrong].concat();
    amounts.sort_unstable();
    let place = amounts.iter().position(|&amount| amount == right)?;
    let name = match about {
        High => "high",
        Low => "low",
        Both => "both",
        AgainstLarge => "large",
        AgainstSmall => "small",
        Early => "early",
        CatchUp => "catch-up",
    };
    let prompt = msg!("ask-tournament", about = name, round = round, rounds = FORMAT.rounds);
    let reason = msg!(
        "because-tournament",
        about = name,
        bet = right,
        gap = lead.max(-lead),
        they_win = theirs + bet,
        you_win = yours + right,
        they_keep = theirs - bet,
        you_keep = yours - right
    );
    let choices = (amounts.iter().map(Argument::message).collect(), place);
    let question =
        Question { position: Some(bets.into()), ..Question::new(prompt, choices, reason) };
    Some(Task::idle(fresh_table(syllabus.rules, &[], random)?, question))
}
