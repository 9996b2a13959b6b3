//! The plays of an index sheet, to be ticked, and what the best few are worth.

use baize::blackjack::Indices;
use baize::blackjack::counting::{CountBuckets, Play, Ranked, Sheet};
use baize_app::blackjack::counting::lab::sheets::{WORTH_ROUNDS, best, unranked, worth};
use baize_app::blackjack::counting::systems::{index_in_words, play_name};
use web_sys::HtmlInputElement;

use crate::blackjack::prelude::*;

/// There is a button for the best so many plays.
const SET_SIZES: [usize; 3] = [5, 10, 20];
/// The rest are folded away.
const IN_VIEW: usize = 30;

pub fn ticked<'a>(sheet: &'a Sheet, plays: &'a Plays) -> impl Iterator<Item = &'a Ranked> {
    sheet.plays.iter().filter(|ranked| plays.all().contains(&ranked.index.play()))
}

/// A button for each common set of plays, with its share of what they all earn.
pub fn sets(sheet: &Sheet, plays: &Plays, choose: &Callback<Plays>) -> Html {
    let all = worth(&sheet.plays).max(f64::MIN_POSITIVE);
    let others = unranked(sheet, plays).all().len();
    let set = |name: String, offered: Plays| {
        let gain = worth(ticked(sheet, &offered));
        let is_chosen = others == 0 && ticked(sheet, &offered).eq(ticked(sheet, plays));
        let face = html! {
            <>
                <span>{name}</span>{" "}
                <strong>{percent(gain / all, 0)}</strong>{" "}
                <span class="quiet">{number(gain, 2)}</span>
                {meter((1000.0 * gain / all) as usize, 1000)}
            </>
        };
        let press = choose.reform(move |()| offered.clone());
        button(String::new(), press).class("play-set").face(face).pressed(is_chosen).view()
    };
    let gain = worth(ticked(sheet, plays));
    let yours = t!(
        "indices-yours",
        count = ticked(sheet, plays).count() + others,
        share = percent(gain / all, 0),
        gain = number(gain, 2)
    );
    let units =
        t!("indices-worth-about", rounds = WORTH_ROUNDS, spread = CountBuckets::USUAL_SPREAD);
    html! {
        <div class="stack tight">
            <div class="play-sets">
                for size in SET_SIZES.into_iter().filter(|&size| size < sheet.plays.len()) {
                    {set(t!("indices-first", count = size), best(sheet, size))}
                }
                {set(t!("indices-usual"), Plays::default())}
                {set(t!("indices-all", count = sheet.plays.len()), best(sheet, usize::MAX))}
                {set(t!("indices-none"), Plays::NONE)}
            </div>
            <p>{yours}</p>
            <p class="quiet">{units}</p>
        </div>
    }
}

fn checkbox(play: Play, plays: &Plays, choose: &Callback<Plays>) -> Html {
    let others = plays.clone();
    let onchange = choose.reform(move |event: Event| {
        let mut plays = others.clone();
        plays.set(play, event.target_unchecked_into::<HtmlInputElement>().checked());
        plays
    });
    html! { <input type="checkbox" checked={plays.all().contains(&play)} {onchange} /> }
}

fn wording(play: &Play, rule: String) -> Html {
    let name = play_name(play.row, play.up).text();
    html! { <span><strong>{name}</strong>{" "}<span>{rule}</span></span> }
}

/// The ticked plays that the ranking lacks, since the player is held to them all the same. Their
/// `indices` come later.
pub fn leftovers(
    sheet: &Sheet,
    plays: &Plays,
    indices: Option<&Indices>,
    choose: &Callback<Plays>,
) -> Html {
    let others = unranked(sheet, plays);
    if others.all().is_empty() {
        return Html::default();
    }
    let rule = |play: &Play| {
        let Some(indices) = indices else { return "…".into() };
        match indices.all().iter().find(|index| index.play() == *play) {
            Some(index) => index_in_words(index).text(),
            None => t!("indices-no-index"),
        }
    };
    let list = html! {
        <div class="ranking">
            for play in others.all() {
                <label class="indexed unranked">
                    {checkbox(*play, plays, choose)}
                    {wording(play, rule(play))}
                </label>
            }
        </div>
    };
    let ranked: Plays = ticked(sheet, plays).map(|ranked| ranked.index.play()).collect();
    html! {
        <div class="mismatch">
            <p>{t!("indices-unranked", count = others.all().len())}</p>
            {button(t!("indices-untick"), choose.reform(move |()| ranked.clone())).view()}
            {fold(t!("indices-unranked-list"), false, list)}
        </div>
    }
}

pub fn list(sheet: &Sheet, plays: &Plays, choose: &Callback<Plays>) -> Html {
    let most = sheet.plays.first().map_or(1, |best| best.worth as usize);
    let rows = |part: &[Ranked], first_rank: usize| {
        html! {
            <div class="ranking">
                for (ranked, rank) in part.iter().zip(first_rank as u32..) {
                    <label class="indexed">
                        {checkbox(ranked.index.play(), plays, choose)}
                        <span class="quiet rank">{count(rank)}</span>{" "}
                        {wording(&ranked.index.play(), index_in_words(&ranked.index).text())}{" "}
                        <span class="gain">
                            {number(worth([ranked]), 3)}
                            {meter(ranked.worth as usize, most)}
                        </span>
                    </label>
                }
            </div>
        }
    };
    let (shown, rest) = sheet.plays.split_at(IN_VIEW.min(sheet.plays.len()));
    html! {
        <>
            {rows(shown, 1)}
            if !rest.is_empty() {
                {fold(t!("indices-more", count = rest.len()), false, rows(rest, IN_VIEW + 1))}
            }
        </>
    }
}
