//! The drills on the running count and the true count.

use super::exercise::{About, Answer, Answers, Exercise, Shown};
use crate::blackjack::prelude::*;
use crate::blackjack::study::random_hands::between;

pub fn running_count(cards: usize, system: &System, random: &mut Random) -> Exercise {
    let mut deck = Card::DECK.to_vec();
    random.shuffle(&mut deck);
    // A whole deck's count is known, so a few cards are held back.
    deck.truncate(cards.min(52 - between(1, 4, random) as usize));
    let count = system.sum(&deck);
    Exercise {
        shown: Shown::Cards(deck),
        prompt: msg!("train-ask-running"),
        answers: ten_counts(count, system.step(), random),
        explanation: msg!("train-count-was", count = points_of(count)),
        about: About::Count,
    }
}

/// First the decks left; then, for the same tray, the true count, if the system has one.
pub fn true_count(
    last: Option<&Exercise>,
    decks: u8,
    system: &System,
    random: &mut Random,
) -> Exercise {
    let Some(&Exercise { shown: Shown::Tray { dealt, decks: in_tray }, ref about, .. }) = last
    else {
        return decks_left(decks.max(2), None, system, random);
    };
    if matches!(about, About::DecksLeft) && system.is_balanced() {
        return division(dealt, in_tray, random);
    }
    decks_left(decks.max(2), Some(dealt), system, random)
}

/// To the nearest half, in a tray other than the one that held `last_dealt` cards.
fn decks_left(
    decks: u8,
    last_dealt: Option<u32>,
    system: &System,
    random: &mut Random,
) -> Exercise {
    let most = 2 * i32::from(decks) - 1;
    let dealt = |halves: i32| 52 * u32::from(decks) - 26 * halves as u32;
    let trays: Vec<i32> = (1..=most).filter(|&halves| Some(dealt(halves)) != last_dealt).collect();
    let halves = trays[random.index(trays.len())];
    let first = (halves - between(0, 4, random)).min(most - 4).max(1);
    let answer =
        |(halves, key)| Answer { label: in_decks(halves), keys: String::from(key), play: None };
    let all = (first..=most.min(first + 4)).zip('A'..).map(answer).collect();
    let mut explanation = vec![msg!("train-decks-left", decks = in_decks(halves))];
    if !system.is_balanced() {
        explanation.push(msg!("train-no-division", system = system_name(system)));
    }
    Exercise {
        shown: Shown::Tray { dealt: dealt(halves), decks },
        prompt: msg!("train-ask-decks", decks = decks),
        answers: Answers { all, right: (halves - first) as usize },
        explanation: Message::Joined(explanation, " "),
        about: About::DecksLeft,
    }
}

/// So many half decks, as in `4` or `4.5`.
pub fn in_decks(halves: i32) -> Message {
    number(f64::from(halves) / 2.0, (halves % 2) as usize)
}

fn division(dealt: u32, decks: u8, random: &mut Random) -> Exercise {
    let unseen = 52 * i32::from(decks) - dealt as i32;
    let running = between(-6, 12, random).min(dealt as i32).clamp(-unseen / 6, unseen / 6);
    let count = baize::blackjack::true_count(running, unseen as usize);
    let left = number(f64::from(unseen) / 52.0, 1);
    let running = signed(running.into(), 0);
    let exact = signed(count, 1);
    Exercise {
        shown: Shown::Tray { dealt, decks },
        prompt: msg!("train-ask-true", decks = left, running = running),
        answers: ten_counts(2 * count.floor() as i32, 2, random),
        explanation: msg!("train-division", running = running, decks = left, count = exact),
        about: About::Count,
    }
}

/// Ten counts in a row, with the right one anywhere among them. They and their step are in halves.
fn ten_counts(right: i32, step: i32, random: &mut Random) -> Answers {
    let place = between(0, 9, random);
    // A half or a ten cannot be typed as one key.
    let are_digits = step == 2 && [-place, 9 - place].iter().all(|by| (right / 2 + by).abs() < 10);
    let answer = |(steps, letter): (i32, char)| {
        let halves = right + steps * step;
        let keys = if are_digits { (halves / 2).to_string() } else { letter.into() };
        Answer { label: points_of(halves), keys, play: None }
    };
    Answers { all: (-place..10 - place).zip('A'..).map(answer).collect(), right: place as usize }
}
