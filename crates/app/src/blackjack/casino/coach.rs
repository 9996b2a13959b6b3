//! What the coach says.

use baize::blackjack::{Advice, Counted, Decision, Move, Payout, Standard};

use crate::blackjack::amount::average;
use crate::blackjack::table::narration::{move_name, payout_name, total_name};
use crate::shared::message::{Message, percent, signed};

/// A value per unit bet, in chips.
fn chips(value: f64, decision: &Decision) -> Message {
    average(value * decision.bet.to_f64())
}

/// Why `tried` was not the chart's move. The usual reason for a hit or a stand sets it against the
/// other of the two, which is no answer to someone who doubled or split.
pub fn rebuttal(decision: &Decision, advice: &Advice, tried: Move) -> Message {
    let best = advice.best(Standard::Chart);
    let overbet =
        matches!(best, Move::Hit | Move::Stand) && matches!(tried, Move::Double | Move::Split);
    if !overbet || advice.gain(best, tried) <= 0.0 {
        return reason(decision, advice, Standard::Chart);
    }
    let hand = total_name(decision.question.total());
    let up = card(decision.question.up());
    msg!("why-no-stake", hand = hand, up = up, other = move_name(tried))
}

/// One sentence on why the advised move suits this hand. Every figure in it is the engine's.
pub fn reason(decision: &Decision, advice: &Advice, standard: Standard) -> Message {
    let Advice { by_shoe, odds, .. } = advice;
    // For a counter, this is the index play.
    let by_chart = advice.best(Standard::Chart);
    let best = advice.best(standard);
    let total = decision.question.total();
    let hand = total_name(total);
    let up = card(decision.question.up());
    let natural = percent(odds.dealer.natural, 0);
    if best == by_chart
        && best != advice.by_chart
        && let Some(counted) = advice.counted
    {
        return by_index(&counted);
    }
    if decision.moves.contains(&Move::Decline) {
        let insurance = payout_name(Payout::INSURANCE);
        return match (best, by_shoe) {
            (Move::Decline, Move::Decline) if decision.moves.contains(&Move::EvenMoney) => {
                let odds = payout_name(decision.question.rules().natural);
                msg!("why-no-even-money", natural = natural, odds = odds)
            }
            (Move::Decline, Move::Decline) => {
                msg!("why-decline", natural = natural, odds = insurance)
            }
            (Move::Decline, _) => msg!("why-decline-usually", natural = natural),
            _ => msg!("why-insure", natural = natural, odds = insurance),
        };
    }
    let rival = runner_up(advice, best);
    let gain = advice.gain(best, rival);
    let other = move_name(rival);
    let margin = chips(gain.abs(), decision);
    if gain.abs() * decision.bet.to_f64() < 0.01 {
        return msg!("why-close", hand = hand, up = up, other = other);
    }
    if best == by_chart
        && let Some(usual) = advice.on_two_cards
    {
        let cards = decision.question.cards().len();
        let usual = move_name(usual);
        return match decision.question.rules().charlie {
            Some(enough) if best == Move::Hit => msg!(
                "why-charlie",
                hand = hand,
                up = up,
                cards = cards,
                usual = usual,
                enough = enough
            ),
            _ => msg!("why-cards", hand = hand, up = up, cards = cards, usual = usual),
        };
    }
    if by_chart != *by_shoe {
        return match standard {
            Standard::Chart => {
                msg!("why-shoe-differs", hand = hand, up = up, other = other, gain = margin)
            }
            Standard::Shoe => {
                let usual = move_name(by_chart);
                let gain = chips(advice.gain(best, by_chart), decision);
                msg!("why-chart-differs", hand = hand, up = up, other = usual, gain = gain)
            }
        };
    }
    let bust = percent(odds.bust, 0);
    let wins = percent(odds.dealer.beaten_by(total.best()), 0);
    // Where a second stake is the real rival, that is what needs explaining.
    let fears_natural =
        odds.dealer.natural > 0.0 && !decision.question.rules().spares_later_stakes();
    let tempts = matches!(rival, Move::Double | Move::Split)
        && gain < if fears_natural { 0.15 } else { 0.04 };
    match best {
        Move::Hit | Move::Stand if tempts => {
            msg!("why-not-stake", hand = hand, up = up, other = other, natural = fears_natural)
        }
        Move::Stand if odds.bust == 0.0 => {
            msg!("why-stand-safe", hand = hand, up = up, wins = wins)
        }
        Move::Stand if total.best() < 17 => {
            let dealer = percent(odds.dealer.bust, 0);
            msg!("why-stand-low", hand = hand, up = up, bust = bust, dealer = dealer)
        }
        Move::Stand => msg!("why-stand", hand = hand, up = up, bust = bust, wins = wins),
        Move::Hit if odds.bust == 0.0 => msg!("why-hit-safe", hand = hand, up = up, wins = wins),
        Move::Hit => msg!("why-hit", hand = hand, up = up, bust = bust, wins = wins),
        Move::Double => msg!("why-double", hand = hand, up = up, gain = margin),
        Move::Split => {
            msg!("why-split", card = card(decision.question.cards()[0]), up = up, gain = margin)
        }
        Move::PlayOn => msg!("why-play-on", hand = hand, up = up, gain = margin),
        Move::Surrender | Move::Insure | Move::EvenMoney | Move::Decline => {
            let loss = chips(0.5 + gain, decision);
            let half = decision.bet.scaled(1, 2);
            msg!("why-surrender", hand = hand, up = up, loss = loss, half = half)
        }
    }
}

fn by_index(&Counted { count, index, .. }: &Counted) -> Message {
    msg!("why-index", count = signed(count.into(), 0), index = signed(index.into(), 0))
}

/// A move as the subject of "… on 17".
fn as_subject(play: Move) -> Message {
    if play == Move::PlayOn { msg!("verdict-playing") } else { move_name(play) }
}

fn card(points: u8) -> Message {
    msg!("card-points", points = points)
}

/// The most valuable move besides this one.
fn runner_up(advice: &Advice, play: Move) -> Move {
    let others = advice.values.iter().filter(|it| it.0 != play);
    others.max_by(|a, b| a.1.total_cmp(&b.1)).map_or(play, |it| it.0)
}

/// What to say of a move once it is made.
pub fn verdict(decision: &Decision, advice: &Advice, play: Move, standard: Standard) -> Message {
    let made = move_name(play);
    let best = move_name(advice.best(standard));
    let by_chart = advice.best(Standard::Chart);
    let counted = if standard == Standard::Chart { advice.counted } else { None };
    match (advice.strict_mistake(play, standard), counted) {
        (_, Some(counted)) if play != by_chart => {
            msg!("verdict-index", best = best, why = by_index(&counted))
        }
        (_, Some(_)) => msg!("verdict-right", play = made),
        (Some(0.0), _) => msg!("verdict-off-chart", play = made, best = best),
        (Some(cost), _) => {
            let hand = total_name(decision.question.total());
            let cost = chips(cost, decision);
            msg!("verdict-mistake", play = as_subject(play), hand = hand, best = best, cost = cost)
        }
        (None, _) if play != by_chart => {
            msg!("verdict-shoe", play = made, chart = move_name(by_chart))
        }
        (None, _) if play != advice.by_shoe => {
            msg!("verdict-chart", play = made, shoe = move_name(advice.by_shoe))
        }
        (None, _) => msg!("verdict-right", play = made),
    }
}

/// A mistake that is no longer the latest.
pub fn brief(decision: &Decision, play: Move, cost: f64) -> Message {
    let hand = total_name(decision.question.total());
    if cost == 0.0 {
        return msg!("verdict-brief-free", play = as_subject(play), hand = hand);
    }
    msg!("verdict-brief", play = as_subject(play), hand = hand, cost = chips(cost, decision))
}

/// What to ask before a move, if it would be a mistake.
pub fn warning(
    decision: &Decision,
    advice: &Advice,
    play: Move,
    standard: Standard,
) -> Option<Message> {
    let cost = advice.strict_mistake(play, standard)?;
    let play = move_name(play);
    let best = move_name(advice.best(standard));
    Some(if cost == 0.0 {
        msg!("coach-warning-off-chart", play = play, best = best)
    } else {
        msg!("coach-warning", play = play, best = best, cost = chips(cost, decision))
    })
}
