//! Questions about counting cards.

use baize::blackjack::counting::WinRate;
use baize::blackjack::true_count;

use super::dry_run::DryRun;
use super::{Choices, Material, Question, Task, around, fresh_table, search};
use crate::blackjack::course::syllabus::{BETS, Syllabus};
use crate::blackjack::course::topic::CountQuestion;
use crate::blackjack::prelude::*;
use crate::blackjack::study::drills::counting::in_decks;
use crate::blackjack::study::random_hands::between;
use crate::shared::cards::rank_label;

pub fn ask(material: &Material, about: CountQuestion, random: &mut Random) -> Option<Task> {
    let syllabus = &material.syllabus;
    let question = match about {
        CountQuestion::UpCard | CountQuestion::Hand | CountQuestion::Running => {
            return search(random, &|random| tags(syllabus, about, random));
        }
        CountQuestion::True | CountQuestion::Bet if !syllabus.system.is_balanced() => {
            running_bet(syllabus, random)
        }
        CountQuestion::True | CountQuestion::Bet => {
            return mid_shoe(syllabus, about == CountQuestion::Bet, random);
        }
        CountQuestion::Win => win(material.earnings.as_ref()?, random),
        CountQuestion::Swing => swing(material.earnings.as_ref()?, random),
        CountQuestion::Ruin => ruin(material.earnings.as_ref()?, random),
    };
    Some(Task::idle(fresh_table(syllabus.rules, &[], random)?, question))
}

/// A whole count, with its sign.
fn whole(count: i32) -> Message {
    signed(count.into(), 0)
}

fn tags(syllabus: &Syllabus, about: CountQuestion, random: &mut Random) -> Option<Task> {
    let round = DryRun::plain(syllabus, Move::Double, random)?;
    let own = round.own_hand().hand.cards();
    let dealer = round.dealer_cards();
    let is_running = about == CountQuestion::Running;
    let system = &syllabus.system;
    let step = system.step();
    let before = if is_running { 2 * between(-3, 5, random) } else { 0 };
    let (cards, prompt) = if is_running {
        ([dealer, own].concat(), msg!("ask-running", count = points_of(before)))
    } else if about == CountQuestion::Hand {
        (own[..2].into(), msg!("ask-hand-tags"))
    } else {
        (dealer[..1].into(), msg!("ask-tag"))
    };
    let tags: Vec<i32> = cards.iter().map(|&it| system.tag(it)).collect();
    let count = before + tags.iter().sum::<i32>();
    let named = cards
        .iter()
        .zip(tags)
        .map(|(&card, tag)| msg!("card-tag", card = rank_label(card.rank()), tag = points_of(tag)));
    let reason = msg!(
        "because-tags",
        tags = Message::Joined(named.collect(), ", "),
        running = is_running,
        before = points_of(before),
        count = points_of(count)
    );
    // All the sums that these cards could have, unless they are too many to offer.
    let most =
        cards.len() as i32 * Card::DECK.iter().map(|&it| system.tag(it).abs() / step).max()?;
    let [first, last] = if most <= 2 && !is_running {
        [-most, most]
    } else {
        let first = count / step - between(0, 4, random);
        [first, first + 4]
    };
    let choices =
        ((first..=last).map(|it| points_of(it * step)).collect(), (count / step - first) as usize);
    if is_running {
        let end = round.end();
        return Some(round.asking(end, Question::new(prompt, choices, reason)));
    }
    let after = round.dealt_after(2)?;
    Some(round.stopping(after, Question::new(prompt, choices, reason)))
}

fn bet(syllabus: &Syllabus, count: i32) -> (Choices, Message) {
    let value = msg!("percent", number = signed(100.0 * syllabus.value_at(count), 1));
    let right = syllabus.bet_at(count);
    let reason = msg!("because-bet", count = whole(count), value = value, bet = BETS[right]);
    ((BETS.map(|bet| number(bet.into(), 0)).into(), right), reason)
}

/// For a system that needs no division.
fn running_bet(syllabus: &Syllabus, random: &mut Random) -> Question {
    let stride = syllabus.slope.stride;
    let count = syllabus.favorable_count().unwrap_or(0) + between(-2 * stride, 4 * stride, random);
    let (choices, reason) = bet(syllabus, count);
    Question::new(msg!("ask-running-bet", running = whole(count)), choices, reason)
}

/// The tray holds the cards that have gone.
fn mid_shoe(syllabus: &Syllabus, bets: bool, random: &mut Random) -> Option<Task> {
    let decks = i32::from(syllabus.rules.decks);
    let halves = between(1, 2 * decks - 1, random);
    // Whole decks are easier to divide by, where there are enough of them.
    let halves = if decks > 3 { (halves & !1).max(2) } else { halves };
    let stride = syllabus.slope.stride;
    let middle = if bets { syllabus.favorable_count().unwrap_or(0) } else { 0 };
    let lowest = middle - 2 * stride;
    let running = between(lowest * halves / 2, (lowest + 6 * stride) * halves / 2 + 1, random);
    let exact = true_count(running, 26 * halves as usize);
    let count = exact.floor() as i32;
    let left = in_decks(halves);
    let running = whole(running);
    let division =
        msg!("train-division", running = running, decks = left, count = signed(exact, 1));
    let question = if bets {
        let (choices, reason) = bet(syllabus, count);
        let reason = msg!("because-divided", division = division, rest = reason);
        Question::new(msg!("ask-bet", running = running, decks = left), choices, reason)
    } else {
        let reason = msg!("because-true", division = division, count = whole(count));
        let choices = around(5, |by| whole(count + by), random);
        Question::new(msg!("ask-true", running = running, decks = left), choices, reason)
    };
    let mut table = fresh_table(syllabus.rules, &[], random)?;
    let gone = Card::DECK.into_iter().cycle().take((52 * decks - 26 * halves) as usize);
    table.burn(&gone.collect());
    Some(Task::idle(table, question))
}

fn some_rounds(random: &mut Random) -> u32 {
    [100, 200, 500, 1000][random.index(4)]
}

fn win(wins: &WinRate, random: &mut Random) -> Question {
    let rounds = some_rounds(random);
    let won = |steps| signed(f64::from(rounds) * (wins.mean + f64::from(steps)), 0);
    let reason = msg!("because-win", rounds = rounds, won = won(0), beats = wins.mean > 0.0);
    Question::new(msg!("ask-win", rounds = rounds), around(3, won, random), reason)
}

fn swing(wins: &WinRate, random: &mut Random) -> Question {
    let rounds = some_rounds(random);
    let swing = |steps| number(wins.deviation(rounds.into()) * 4_f64.powi(steps), 0);
    let won = signed(f64::from(rounds) * wins.mean, 0);
    let reason = msg!("because-swing", swing = swing(0), won = won);
    Question::new(msg!("ask-swing", rounds = rounds), around(3, swing, random), reason)
}

fn ruin(wins: &WinRate, random: &mut Random) -> Question {
    let bankroll: u32 = [1000, 2000, 5000][random.index(3)];
    let risk = wins.risk_of_ruin(bankroll.into());
    let right = ((risk * 3.0) as usize).min(2);
    let choices = [0.0, 1.0, 2.0].map(|third| percent(risk + (third - right as f64) / 3.0, 0));
    let reason = msg!("because-ruin", bankroll = bankroll, risk = percent(risk, 0));
    Question::new(msg!("ask-ruin", bankroll = bankroll), (choices.into(), right), reason)
}
