//! After a shoe: counting, betting and playing, each with its errors and what they cost.

use baize_app::blackjack::counting::count_mode::format::Speed;
use baize_app::blackjack::counting::count_mode::grading::{Grade, Miscount, Mistake};
use baize_app::blackjack::counting::count_mode::model::{Action, CountMode};
use baize_app::blackjack::counting::count_mode::shoe::ShoeRecord;
use baize_app::blackjack::counting::ramp::Stake;
use baize_app::blackjack::counting::systems::play_name;
use baize_app::shared::message::{number, signed};

use super::setup::speed_name;
use crate::blackjack::counting::parts;
use crate::blackjack::prelude::*;

struct Error {
    heading: String,
    words: String,
    cost: f64,
    /// What follows the words.
    picture: Html,
}

pub fn view(game: &Handle<CountMode>, shoe: &ShoeRecord, grade: &Grade) -> Html {
    let rounds = shoe.rounds.len();
    let system = &shoe.plan.method.system;
    let counts = grade.miscounts.iter().enumerate().map(|(n, it)| miscount(system, it, n == 0));
    let bets = grade.bets.iter().map(|bet| mistake(system, bet, msg!("lab-bet"), Stake::in_words));
    let plays = grade
        .plays
        .iter()
        .map(|play| mistake(system, &play.mistake, play_name(play.row, play.up), move_name));
    // In the order in which the texts number the skills.
    let skills: [Vec<Error>; 3] = [counts.collect(), bets.collect(), plays.collect()];
    let chances = [rounds, rounds, grade.decisions as usize];
    let is_whole = game.is_cut_card_out();
    let title = match grade.error_counts().into_iter().sum::<usize>() {
        0 if is_whole => t!("count-clean", casino = shoe.speed >= Speed::Casino),
        errors => t!("count-errors", count = errors),
    };
    let speed = speed_name(shoe.speed);
    html! {
        <div class="sheet counting-page report">
            <section class="felt-panel welcome">
                <h2>{title}</h2>
                <p>{parts::plan_game(&shoe.plan)}</p>
                <p>{t!("count-summary", whole = is_whole, speed = speed, rounds = rounds)}</p>
                <ul class="skills">
                    for (skill, errors) in skills.iter().enumerate() {
                        {score(skill, errors, chances[skill])}
                    }
                </ul>
                {button(t!("count-again"), game.sends(Action::Leave)).primary().view()}
            </section>
            for (skill, errors) in skills.into_iter().enumerate().filter(|it| !it.1.is_empty()) {
                {error_list(skill, errors)}
            }
            {parts::footer("count")}
        </div>
    }
}

fn score(skill: usize, errors: &[Error], chances: usize) -> Html {
    let right = chances.saturating_sub(errors.len());
    let cost = errors.iter().fold(0.0, |sum, error| sum + error.cost);
    let cost = if errors.is_empty() { t!("count-no-errors") } else { cost_in_words(cost) };
    let fraction = format!("{}\u{2009}/\u{2009}{}", count(right as u32), count(chances as u32));
    html! {
        <li class={errors.is_empty().then_some("clean")}>
            <span>{t!("count-skill", skill = skill)}</span>
            <strong>{fraction}</strong>
            <span>{t!("count-were-right")}</span>
            {meter(if chances == 0 { 1 } else { right }, chances)}
            <span>{cost}</span>
        </li>
    }
}

fn cost_in_words(cost: f64) -> String {
    t!("count-cost", cost = number(cost, 2))
}

fn error_list(skill: usize, errors: Vec<Error>) -> Html {
    let content = html! {
        <>
            <ol class="errors">
                for error in errors {
                    <li>
                        <div>
                            <h3>{error.heading}</h3>
                            <span class="quiet">{cost_in_words(error.cost)}</span>
                        </div>
                        <p>{error.words}</p>
                        {error.picture}
                    </li>
                }
            </ol>
            <p class="quiet note">{t!("count-cost-about", skill = skill)}</p>
        </>
    };
    panel(t!("count-skill", skill = skill), content)
}

/// The first shows its cards, each with its tag.
fn miscount(system: &System, miscount: &Miscount, is_first: bool) -> Error {
    let Miscount { round, ref cards, change, own_change, cost } = *miscount;
    Error {
        heading: t!("count-round", round = round, first = is_first),
        words: t!("count-slip", change = points_of(change), own = points_of(own_change)),
        cost,
        picture: html! {
            if is_first {
                <div class="tagged">
                    for &card in cards {
                        <figure>
                            {CardView::of(Some(card)).view()}
                            <figcaption>{points_of(system.tag(card)).text()}</figcaption>
                        </figure>
                    }
                </div>
            }
        },
    }
}

fn mistake<T: Copy>(
    system: &System,
    &Mistake { round, running, unseen, made, right, cost }: &Mistake<T>,
    subject: Message,
    name: fn(T) -> Message,
) -> Error {
    let count = msg!(
        "count-held",
        balanced = system.is_balanced(),
        running = points_of(running),
        // With one decimal, +6 over 2.0 decks could be called a true count of +2.
        decks = number(unseen as f64 / 52.0, 2),
        count = signed(system.count(running, unseen).floor(), 0)
    );
    let words =
        t!("count-miss", subject = subject, count = count, right = name(right), made = name(made));
    let heading = t!("count-round", round = round, first = false);
    Error { heading, words, cost, picture: Html::default() }
}
