//! Questions about the game itself. Each stops a real round at the right moment, and takes its
//! answer from what the table does next.

use baize::blackjack::{Event, Outcome, points};

use super::dry_run::DryRun;
use super::{Question, Task, around, fresh_table, search};
use crate::blackjack::amount::signed_chips;
use crate::blackjack::course::jobs::Comparison;
use crate::blackjack::course::syllabus::Syllabus;
use crate::blackjack::course::topic::GameQuestion;
use crate::blackjack::prelude::*;
use crate::blackjack::study::random_hands::between;
use crate::blackjack::table::narration::total_name;
use crate::blackjack::table::seats::FIRST_BET;

pub fn ask(syllabus: &Syllabus, about: GameQuestion, random: &mut Random) -> Option<Task> {
    let also = if about == GameQuestion::PaysDouble { Move::Double } else { Move::Hit };
    search(random, &|random| {
        let round = DryRun::plain(syllabus, also, random)?;
        let ending = (round.own_hand().outcome?, round.moves.contains(&Move::Double));
        let pays = |outcome, is_doubled| {
            if ending == (outcome, is_doubled) { payout(&round) } else { None }
        };
        let (after, question) = match about {
            GameQuestion::Total => total(&round, 2, None, random),
            GameQuestion::LongTotal => total(&round, 3, None, random),
            GameQuestion::SoftTotal => {
                total(&round, between(2, 3, random) as usize, Some(11), random)
            }
            GameQuestion::HardenedTotal => total(&round, 3, Some(1), random),
            GameQuestion::Winner => winner(&round),
            GameQuestion::DealerLow => {
                dealer(&round, |it| !it.is_soft() && (14..17).contains(&it.best()))
            }
            GameQuestion::DealerHigh => {
                dealer(&round, |it| !it.is_soft() && (17..19).contains(&it.best()))
            }
            GameQuestion::DealerSoft17 => dealer(&round, |it| it.is_soft() && it.best() == 17),
            GameQuestion::PaysWin => pays(Outcome::Win, false),
            GameQuestion::PaysPush => pays(Outcome::Push, false),
            GameQuestion::PaysLoss => pays(Outcome::Lose, false),
            GameQuestion::PaysNatural => pays(Outcome::Natural, false),
            GameQuestion::PaysDouble => pays(Outcome::Win, true),
        }?;
        // A sum is about the cards as they lie, so no more are dealt.
        Some(if question.hides_totals {
            round.stopping(after, question)
        } else {
            round.asking(after, question)
        })
    })
}

/// `ace` is what the hand's one ace must count; without it, the hand has a ten or a face card.
fn total(
    round: &DryRun,
    cards: usize,
    ace: Option<u8>,
    random: &mut Random,
) -> Option<(usize, Question)> {
    let held = round.own_hand().hand.cards().get(..cards)?;
    let total = Total::of(held);
    let count = |wanted| held.iter().filter(|&&card| points(card) == wanted).count();
    let suits = match ace {
        Some(ace) => count(1) == 1 && total.is_soft() == (ace == 11),
        None => count(1) == 0 && count(10) > 0,
    };
    if !suits || total.best() >= 21 {
        return None;
    }
    let worth = |&card: &Card| match (points(card), ace) {
        (1, Some(worth)) | (worth, _) => worth.to_string(),
    };
    let sum = held.iter().map(worth).collect::<Vec<_>>().join(" + ");
    let near = |by| number(f64::from(total.best()) + f64::from(by), 0);
    let (mut choices, right) = around(5, near, random);
    if ace.is_some() {
        // The total with the ace counted the other way.
        let (place, other) =
            if total.is_soft() { (0, total.hard()) } else { (4, total.hard() + 10) };
        if place == right {
            return None;
        }
        choices[place] = number(other.into(), 0);
    }
    let prompt = msg!("ask-total", ace = ace.is_some());
    let reason = msg!("because-total", sum = sum, total = total.best(), ace = ace.unwrap_or(0));
    let question =
        Question { hides_totals: true, ..Question::new(prompt, (choices, right), reason) };
    Some((round.dealt_after(cards)?, question))
}

fn settled_at(round: &DryRun) -> Option<usize> {
    round.events.iter().position(|event| matches!(event, Event::Settled { .. }))
}

/// Why the hand ended as it did, unless it was by a bust or by the dealer's natural.
fn showdown(round: &DryRun) -> Option<Message> {
    let dealer = Total::of(round.dealer_cards());
    if round.dealer_cards().len() <= 2 && dealer.best() >= 21 {
        return None;
    }
    let won = if dealer.is_bust() { "dealer-bust" } else { "higher" };
    let is_natural = round.own_hand().outcome? == Outcome::Natural;
    let ending =
        if is_natural { "natural" } else { [won, "lower", "equal"][plain_outcome(round)?] };
    let own = round.own_hand().hand.total().best();
    Some(msg!("because-showdown", ending = ending, own = own, dealer = dealer.best()))
}

/// The place of the hand's outcome among a win, a loss and a push, if it is one of those.
fn plain_outcome(round: &DryRun) -> Option<usize> {
    let outcome = round.own_hand().outcome?;
    [Outcome::Win, Outcome::Lose, Outcome::Push].iter().position(|&plain| plain == outcome)
}

fn winner(round: &DryRun) -> Option<(usize, Question)> {
    // The first lesson asks this, before aces are taught.
    let mut cards = round.own_hand().hand.cards().iter().chain(round.dealer_cards());
    if cards.any(|&card| points(card) == 1) {
        return None;
    }
    let choices = (vec![msg!("you"), msg!("dealer"), msg!("answer-nobody")], plain_outcome(round)?);
    Some((settled_at(round)?, Question::new(msg!("ask-winner"), choices, showdown(round)?)))
}

fn dealer(round: &DryRun, wanted: fn(Total) -> bool) -> Option<(usize, Question)> {
    // Against a bust or a natural the dealer does not play.
    plain_outcome(round)?;
    let cards = round.dealer_cards();
    let held = (2..=cards.len()).find(|&held| wanted(Total::of(&cards[..held])))?;
    let is_shown = |event: &Event| matches!(event, Event::DealerDealt(_) | Event::HoleTurned(_));
    let total = total_name(Total::of(&cards[..held]));
    let draws = held < cards.len();
    let choices = (vec![msg!("answer-draws"), msg!("answer-stands")], usize::from(!draws));
    let reason = msg!("because-dealer", draws = draws, total = total);
    let question = Question::new(msg!("ask-dealer", total = total), choices, reason);
    Some((round.events_until(held, is_shown)?, question))
}

fn payout(round: &DryRun) -> Option<(usize, Question)> {
    let bet = FIRST_BET;
    let net = round.ended.round().seats()[0].net();
    let mut amounts = vec![-bet, Chips::ZERO, bet, round.ended.rules().natural.on(bet), bet + bet];
    amounts.dedup();
    let right = amounts.iter().position(|&amount| amount == net)?;
    let choices = (amounts.into_iter().map(signed_chips).collect(), right);
    let paid = msg!("because-paid", stake = round.own_hand().stake, net = signed_chips(net));
    let reason = Message::Joined(vec![showdown(round)?, paid], " ");
    Some((settled_at(round)?, Question::new(msg!("ask-payout", bet = bet), choices, reason)))
}

/// Asks which of two tables is better.
pub fn compare(syllabus: &Syllabus, comparison: &Comparison, random: &mut Random) -> Option<Task> {
    let mut tables = *comparison;
    random.shuffle(&mut tables);
    let [(_, first_edge), (_, second_edge)] = tables;
    let names = ['A', 'B'].map(|letter| msg!("placard-name", letter = letter));
    let right = usize::from(second_edge < first_edge);
    let saved = percent((first_edge - second_edge).abs(), 2);
    let reason = msg!("because-table", table = names[right], saved = saved);
    let question = Question::new(msg!("ask-table"), (names.into(), right), reason);
    let question = Question { tables: Some(tables), ..question };
    Some(Task::idle(fresh_table(syllabus.rules, &[], random)?, question))
}
