//! What the coach says after its rule: why a move is best, and what it makes of the player's.

use baize::blackjack::{Advice, Counted, Decision, HandKind, Move, Payout, Row, Standard};

use super::coach_rule::{a_card, hands, rule};
use crate::blackjack::amount::average;
use crate::blackjack::settings::{FIGURES, STANDARD};
use crate::blackjack::table::narration::{move_name, payout_name, total_name};
use crate::shared::message::{Message, percent, signed};
use crate::shared::settings::Settings;

/// Why `tried` was not the chart's move. The usual reason for a hit or a stand sets it against the
/// other of the two, which is no answer to someone who doubled or split.
pub fn rebuttal(decision: &Decision, advice: &Advice, tried: Move) -> Message {
    let best = advice.best(Standard::Chart);
    let overbet =
        matches!(best, Move::Hit | Move::Stand) && matches!(tried, Move::Double | Move::Split);
    if !overbet || advice.gain(best, tried) <= 0.0 {
        return reason(decision, advice, Standard::Chart);
    }
    msg!("why-no-stake", other = made(decision, tried))
}

/// One sentence on why the advised move suits this hand. It has no decimals, and every figure in
/// it is the engine's.
pub fn reason(decision: &Decision, advice: &Advice, standard: Standard) -> Message {
    // For a counter, this is the index play.
    let by_chart = advice.best(Standard::Chart);
    let best = advice.best(standard);
    if best == by_chart
        && best != advice.by_chart
        && let Some(counted) = advice.counted
    {
        return by_index(&counted);
    }
    if decision.moves.contains(&Move::Decline) {
        return of_insurance(decision, advice, best);
    }
    let rival = runner_up(advice, best);
    if advice.gain(best, rival).abs() * decision.bet.to_f64() < 0.01 {
        return msg!("why-close", other = move_name(rival));
    }
    if best == by_chart
        && let Some(usual) = advice.usual
    {
        return of_kind(decision, best, move_name(usual));
    }
    match standard {
        _ if by_chart == advice.by_shoe => of_best_move(decision, advice, best, rival),
        Standard::Chart => msg!("why-shoe-differs", other = move_name(advice.by_shoe)),
        Standard::Shoe => msg!("why-chart-differs", other = move_name(by_chart)),
    }
}

/// Where the kind of hand changes the chart's move from the `usual` one.
fn of_kind(Decision { question, .. }: &Decision, best: Move, usual: Message) -> Message {
    let rules = question.rules();
    let cards = question.cards().len();
    match (question.kind(), rules.charlie) {
        (HandKind::Token, _) => msg!("why-token", usual = usual),
        (HandKind::BonusDraw(suiting), _) => {
            let card = a_card(rules.bonus_card(question.cards()).unwrap_or_default());
            msg!("why-bonus-draw", usual = usual, card = card, suiting = suiting as u8)
        }
        (_, Some(enough)) if best == Move::Hit => {
            msg!("why-charlie", cards = cards, usual = usual, enough = enough)
        }
        _ if best == Move::Hit && rules.variant.has_bonuses() => {
            msg!("why-long-21", cards = cards, usual = usual)
        }
        (HandKind::Cards(_) | HandKind::Doubled, _) => {
            msg!("why-cards", cards = cards, usual = usual)
        }
    }
}

fn of_insurance(decision: &Decision, advice: &Advice, best: Move) -> Message {
    let natural = percent(advice.odds.dealer.natural, 0);
    let odds = payout_name(Payout::INSURANCE);
    match (best, advice.by_shoe) {
        (Move::Decline, Move::Decline) if decision.moves.contains(&Move::EvenMoney) => {
            let odds = payout_name(decision.question.rules().natural);
            msg!("why-no-even-money", natural = natural, odds = odds)
        }
        (Move::Decline, Move::Decline) => msg!("why-decline", natural = natural, odds = odds),
        (Move::Decline, _) => msg!("why-decline-usually", natural = natural),
        _ => msg!("why-insure", natural = natural, odds = odds),
    }
}

/// Where the chart and the cards remaining agree.
fn of_best_move(decision: &Decision, advice: &Advice, best: Move, rival: Move) -> Message {
    let odds = &advice.odds;
    let total = decision.question.total();
    let bust = percent(odds.bust, 0);
    let wins = percent(odds.dealer.beaten_by(total.best()), 0);
    // Where a second stake is the real rival, that is what needs explaining.
    let fears_natural =
        odds.dealer.natural > 0.0 && !decision.question.rules().spares_later_stakes();
    let tempts = matches!(rival, Move::Double | Move::Split)
        && advice.gain(best, rival) < if fears_natural { 0.15 } else { 0.04 };
    let is_free =
        |play| decision.question.rules().is_free(play, total, decision.question.cards().len());
    match best {
        Move::Rescue => msg!("why-rescue", wins = wins),
        Move::Stand if rival == Move::Rescue => msg!("why-no-rescue", wins = wins),
        Move::Double | Move::Split if is_free(best) => msg!("why-free"),
        Move::Hit | Move::Stand if tempts && !is_free(rival) => {
            msg!("why-not-stake", other = made(decision, rival), natural = fears_natural)
        }
        Move::Stand if odds.bust == 0.0 => msg!("why-stand-safe", wins = wins),
        Move::Stand if total.best() < 17 => {
            msg!("why-stand-low", bust = bust, dealer = percent(odds.dealer.bust, 0))
        }
        Move::Stand => msg!("why-stand", bust = bust, wins = wins),
        Move::Hit if odds.bust == 0.0 => msg!("why-hit-safe", wins = wins),
        Move::Hit => msg!("why-hit", bust = bust, wins = wins),
        Move::Double => msg!("why-double"),
        Move::Split => {
            let card = a_card(decision.question.cards()[0]);
            msg!("why-split", card = card, hand = total_name(total), wins = odds.split > Some(0.0))
        }
        Move::PlayOn => msg!("why-play-on"),
        Move::Surrender | Move::Insure | Move::EvenMoney | Move::Decline => msg!("why-surrender"),
    }
}

fn by_index(&Counted { count, index, .. }: &Counted) -> Message {
    msg!("why-index", count = signed(count.into(), 0), index = signed(index.into(), 0))
}

/// The most valuable move besides this one.
fn runner_up(advice: &Advice, play: Move) -> Move {
    let others = advice.values.iter().filter(|it| it.0 != play);
    others.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(play, |it| it.0)
}

/// A move with its hand, to begin a sentence: "Standing on 12".
fn made(decision: &Decision, play: Move) -> Message {
    let hand = match play == Move::Split {
        true => hands([Row::Pair(decision.question.cards()[0]); 2]),
        false => total_name(decision.question.total()),
    };
    msg!("move-made", play = play.letter(), hand = hand)
}

/// A mistake's cost per unit bet, in chips, for a player who has asked for figures.
fn shown_cost(decision: &Decision, cost: f64, settings: &Settings) -> Option<Message> {
    (settings.get(&FIGURES) && cost > 0.0).then(|| average(cost * decision.bet.to_f64()))
}

/// What to say of a move once it is made.
pub fn verdict(decision: &Decision, advice: &Advice, play: Move, settings: &Settings) -> Message {
    let standard = settings.get(&STANDARD);
    let name = move_name(play);
    let best = move_name(advice.best(standard));
    let by_chart = advice.best(Standard::Chart);
    let counted = if standard == Standard::Chart { advice.counted } else { None };
    match (advice.strict_mistake(play, standard), counted) {
        (_, Some(counted)) if play != by_chart => {
            msg!("verdict-index", best = best, why = by_index(&counted))
        }
        (_, Some(_)) => msg!("verdict-right", play = name),
        (Some(0.0), _) => msg!("verdict-off-chart", play = name, best = best),
        (Some(cost), _) => {
            let made = made(decision, play);
            match shown_cost(decision, cost, settings) {
                Some(cost) => msg!("verdict-cost", made = made, best = best, cost = cost),
                None => msg!("verdict-mistake", made = made, best = best),
            }
        }
        (None, _) if play != by_chart => {
            msg!("verdict-shoe", play = name, chart = move_name(by_chart))
        }
        (None, _) if play != advice.by_shoe => {
            msg!("verdict-chart", play = name, shoe = move_name(advice.by_shoe))
        }
        (None, _) => msg!("verdict-right", play = name),
    }
}

/// A mistake that is no longer the latest.
pub fn brief(decision: &Decision, play: Move, cost: f64, settings: &Settings) -> Message {
    let made = made(decision, play);
    match shown_cost(decision, cost, settings) {
        Some(cost) => msg!("verdict-brief", made = made, cost = cost),
        None => made,
    }
}

/// What to ask before a move, if it would be a mistake.
pub fn warning(
    decision: &Decision,
    advice: &Advice,
    play: Move,
    settings: &Settings,
) -> Option<Message> {
    let standard = settings.get(&STANDARD);
    let cost = advice.strict_mistake(play, standard)?;
    let (rule, made) = (rule(decision, advice, standard), made(decision, play));
    Some(match shown_cost(decision, cost, settings) {
        Some(cost) => msg!("coach-warning-cost", rule = rule, made = made, cost = cost),
        None => msg!("coach-warning", rule = rule, made = made, free = cost == 0.0),
    })
}
