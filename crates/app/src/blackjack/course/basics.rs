//! Questions about the game itself. Each stops a real round at the right moment, and takes its
//! answer from what the table does next.

use baize::blackjack::{Chips, Event, Move, Outcome, PlayerHand, Total, points};
use baize::cards::{Card, Random};

use super::jobs::Comparison;
use super::syllabus::Syllabus;
use super::task::{self, DryRun, Question, Task, search};
use super::topic::Basics;
use crate::blackjack::amount::signed_chips;
use crate::blackjack::study::exercises::between;
use crate::blackjack::table::narration::total_name;
use crate::blackjack::table::seats::Party;
use crate::shared::message::{Message, number, percent};

/// A round by the chart with nothing in it that a newcomer has not met, unless that is `also`.
pub fn plain_round(syllabus: &Syllabus, also: Move, random: &mut Random) -> Option<DryRun> {
    let is_plain = |play: &Move| [Move::Hit, Move::Stand, also].contains(play);
    let table = task::table(syllabus.rules, &[], random)?;
    DryRun::new(table, |table, _| syllabus.chart.play(table).filter(is_plain))
}

/// How many events it takes to give the player so many cards, with the dealer's first.
pub fn dealt_after(round: &DryRun, cards: usize) -> Option<usize> {
    let dealt = round.events.iter().enumerate().filter(|it| matches!(it.1, Event::Dealt(..)));
    let after = dealt.map(|it| it.0 + 1).nth(cards - 1)?;
    Some(after + usize::from(round.events[after] == Event::HoleDealt))
}

pub fn own_hand(round: &DryRun) -> &PlayerHand {
    &round.ended.round().seats()[0].hands()[0]
}

/// Five whole numbers in a row, with the right one anywhere among them.
pub fn around(
    right: i32,
    label: fn(f64, usize) -> Message,
    random: &mut Random,
) -> (Vec<Message>, usize) {
    let place = between(0, 4, random);
    ((right - place..right - place + 5).map(|it| label(it.into(), 0)).collect(), place as usize)
}

pub fn ask(syllabus: &Syllabus, about: Basics, random: &mut Random) -> Option<Task> {
    let also = if about == Basics::PaysDouble { Move::Double } else { Move::Hit };
    search(random, &|random| {
        let round = plain_round(syllabus, also, random)?;
        let (outcome, doubled) = (own_hand(&round).outcome?, round.moves.contains(&Move::Double));
        let pays = |wanted, is_double| {
            (outcome == wanted && doubled == is_double).then(|| payout(&round))?
        };
        let (after, question) = match about {
            Basics::Total => total(&round, 2, None, random),
            Basics::LongTotal => total(&round, 3, None, random),
            Basics::SoftTotal => total(&round, between(2, 3, random) as usize, Some(11), random),
            Basics::HardenedTotal => total(&round, 3, Some(1), random),
            Basics::Winner => winner(&round),
            Basics::DealerLow => {
                dealer(&round, |it| !it.is_soft() && (14..17).contains(&it.best()))
            }
            Basics::DealerHigh => {
                dealer(&round, |it| !it.is_soft() && (17..19).contains(&it.best()))
            }
            Basics::DealerSoft17 => dealer(&round, |it| it.is_soft() && it.best() == 17),
            Basics::PaysWin => pays(Outcome::Win, false),
            Basics::PaysPush => pays(Outcome::Push, false),
            Basics::PaysLoss => pays(Outcome::Lose, false),
            Basics::PaysNatural => pays(Outcome::Natural, false),
            Basics::PaysDouble => pays(Outcome::Win, true),
        }?;
        // A sum is about the cards as they lie, so no more are dealt.
        Some(if question.hides_totals {
            round.stopping(after, question)
        } else {
            round.asking(after, question)
        })
    })
}

/// `ace` is what the hand's one ace must count; without it, the hand has a ten or a court card.
fn total(
    round: &DryRun,
    cards: usize,
    ace: Option<u8>,
    random: &mut Random,
) -> Option<(usize, Question)> {
    let held = own_hand(round).hand.cards().get(..cards)?;
    let (total, count) =
        (Total::of(held), |wanted| held.iter().filter(|&&it| points(it) == wanted).count());
    let suits = match ace {
        Some(ace) => count(1) == 1 && total.is_soft() == (ace == 11),
        None => count(1) == 0 && count(10) > 0,
    };
    (suits && total.best() < 21).then_some(())?;
    let worth =
        |&card: &Card| ace.filter(|_| points(card) == 1).unwrap_or(points(card)).to_string();
    let sum = held.iter().map(worth).collect::<Vec<_>>().join(" + ");
    let (mut choices, right) = around(total.best().into(), number, random);
    if ace.is_some() {
        // The total with the ace counted the other way.
        let (place, other) =
            if total.is_soft() { (0, total.hard()) } else { (4, total.hard() + 10) };
        (place != right).then_some(())?;
        choices[place] = number(other.into(), 0);
    }
    let reason = msg!("because-total", sum = sum, total = total.best(), ace = ace.unwrap_or(0));
    let question = Question {
        prompt: msg!("ask-total", ace = ace.is_some()),
        choices,
        right,
        reason,
        hides_totals: true,
    };
    Some((dealt_after(round, cards)?, question))
}

fn settled_at(round: &DryRun) -> Option<usize> {
    round.events.iter().position(|it| matches!(it, Event::Settled { .. }))
}

/// Why the hand ended as it did, unless it was by a bust or by the dealer's natural.
fn showdown(round: &DryRun) -> Option<Message> {
    let (own, dealer) = (own_hand(round), round.ended.round().dealer());
    (dealer.cards().len() > 2 || dealer.total().best() < 21).then_some(())?;
    let ending = match own.outcome? {
        Outcome::Natural => "natural",
        Outcome::Win if dealer.total().is_bust() => "dealer-bust",
        Outcome::Win => "higher",
        Outcome::Lose => "lower",
        Outcome::Push => "equal",
        Outcome::Bust | Outcome::EvenMoney | Outcome::Surrendered | Outcome::Charlie => {
            return None;
        }
    };
    let (own, dealer) = (own.hand.total().best(), dealer.total().best());
    Some(msg!("because-showdown", ending = ending, own = own, dealer = dealer))
}

fn winner(round: &DryRun) -> Option<(usize, Question)> {
    // The first lesson asks this, before aces are taught.
    let mut cards = own_hand(round).hand.cards().iter().chain(round.ended.round().dealer().cards());
    cards.all(|&it| points(it) > 1).then_some(())?;
    let endings = [Outcome::Win, Outcome::Lose, Outcome::Push];
    let question = Question {
        prompt: msg!("ask-winner"),
        choices: vec![msg!("you"), msg!("dealer"), msg!("answer-nobody")],
        right: endings.iter().position(|&it| own_hand(round).outcome == Some(it))?,
        reason: showdown(round)?,
        hides_totals: false,
    };
    Some((settled_at(round)?, question))
}

fn dealer(round: &DryRun, wanted: fn(Total) -> bool) -> Option<(usize, Question)> {
    // Against a bust or a natural the dealer does not play.
    [Outcome::Win, Outcome::Lose, Outcome::Push]
        .contains(&own_hand(round).outcome?)
        .then_some(())?;
    let cards = round.ended.round().dealer().cards();
    let held = (2..=cards.len()).find(|&held| wanted(Total::of(&cards[..held])))?;
    let is_shown = |it: &Event| matches!(it, Event::DealerDealt(_) | Event::HoleTurned(_));
    let (shown, _) = round.events.iter().enumerate().filter(|it| is_shown(it.1)).nth(held - 1)?;
    let (total, draws) = (total_name(Total::of(&cards[..held])), held < cards.len());
    let question = Question {
        prompt: msg!("ask-dealer", total = total),
        choices: vec![msg!("answer-draws"), msg!("answer-stands")],
        right: usize::from(!draws),
        reason: msg!("because-dealer", draws = draws, total = total),
        hides_totals: false,
    };
    Some((shown + 1, question))
}

fn payout(round: &DryRun) -> Option<(usize, Question)> {
    let (bet, net) = (Party::FIRST_BET, round.ended.round().seats()[0].net());
    let natural = round.ended.rules().natural.on(bet);
    let mut amounts = vec![Chips::ZERO - bet, Chips::ZERO, bet, natural, bet + bet];
    amounts.dedup();
    let paid = msg!("because-paid", stake = own_hand(round).stake, net = signed_chips(net));
    let question = Question {
        prompt: msg!("ask-payout", bet = bet),
        right: amounts.iter().position(|&it| it == net)?,
        choices: amounts.into_iter().map(signed_chips).collect(),
        reason: Message::Joined(vec![showdown(round)?, paid], " "),
        hides_totals: false,
    };
    Some((settled_at(round)?, question))
}

pub fn compare(
    syllabus: &Syllabus,
    Comparison { tables }: &Comparison,
    random: &mut Random,
) -> Option<Task> {
    let mut tables = tables.clone();
    random.shuffle(&mut tables);
    let right = usize::from(tables[1].1 < tables[0].1);
    let name = |place: usize| msg!("table-offer", offer = tables[place].0);
    let saved = percent((tables[0].1 - tables[1].1).abs(), 2);
    let question = Question {
        prompt: msg!("ask-table"),
        choices: vec![name(0), name(1)],
        right,
        reason: msg!("because-table", table = name(right), saved = saved),
        hides_totals: false,
    };
    Some(Task::idle(task::table(syllabus.rules, &[], random)?, question))
}
