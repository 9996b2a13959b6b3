//! The plays of an index sheet, to be ticked, and what the best few are worth.

use baize::blackjack::Indices;
use baize::blackjack::counting::{Play, Plays, Ranked, Sheet};
use baize_app::blackjack::counting::lab::sheets::{first, unranked, worth};
use baize_app::blackjack::counting::lab::systems::{index_in_words, play_name};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use crate::shared::format::{count, percent};
use crate::shared::platform::intl::number;
use crate::shared::text::Translate;
use crate::shared::widgets::button::button;
use crate::shared::widgets::{Together, fold, group, maybe, meter, text};

const FIRSTS: [usize; 3] = [5, 10, 20];
/// The rest are folded away.
const IN_VIEW: usize = 30;

pub fn ticked<'a>(sheet: &'a Sheet, plays: &'a Plays) -> impl Iterator<Item = &'a Ranked> {
    sheet.plays.iter().filter(|it| plays.all().contains(&it.index.play()))
}

/// A button for each common choice of plays, with its share of what they all earn.
pub fn choices(sheet: &Sheet, plays: &Plays, choose: &Callback<Plays>) -> Html {
    let (all, own): (_, Vec<_>) =
        (worth(&sheet.plays).max(f64::MIN_POSITIVE), ticked(sheet, plays).collect());
    let others = unranked(sheet, plays).all().len();
    let choice = |name: String, offered: Plays| {
        let (gain, is_chosen) = (
            worth(ticked(sheet, &offered)),
            others == 0 && ticked(sheet, &offered).eq(own.iter().copied()),
        );
        let face = [
            text("span", "", name),
            " ".into(),
            text("strong", "", percent(gain / all, 0)),
            " ".into(),
            text("span", "quiet", number(gain, 2)),
            meter((1000.0 * gain / all) as usize, 1000),
        ];
        let press = choose.reform(move |()| offered.clone());
        button(String::new(), press)
            .class("play-set")
            .face(face.together())
            .pressed(is_chosen)
            .view()
    };
    let firsts = FIRSTS.into_iter().filter(|&it| it < sheet.plays.len());
    let firsts = firsts.map(|it| choice(t!("indices-first", count = it), first(sheet, it)));
    let sets = [
        choice(t!("indices-usual"), Plays::default()),
        choice(t!("indices-all", count = sheet.plays.len()), first(sheet, usize::MAX)),
        choice(t!("indices-none"), Plays::NONE),
    ];
    let gain = worth(own.iter().copied());
    let yours = t!(
        "indices-yours",
        count = own.len() + others,
        share = percent(gain / all, 0),
        gain = number(gain, 2)
    );
    let parts = [
        group("div", "play-sets", firsts.chain(sets)),
        text("p", "", yours),
        text("p", "quiet", t!("indices-worth-about")),
    ];
    group("div", "stack tight", parts)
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
    group(
        "span",
        "",
        [text("strong", "", play_name(play).text()), " ".into(), text("span", "", rule)],
    )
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
    let row = |play: &Play| {
        let rule = match indices.map(|all| all.all().iter().find(|it| it.play() == *play)) {
            Some(Some(index)) => index_in_words(index).text(),
            Some(None) => t!("indices-no-index"),
            None => "…".into(),
        };
        group("label", "indexed unranked", [checkbox(*play, plays, choose), wording(play, rule)])
    };
    let ranked: Plays = ticked(sheet, plays).map(|it| it.index.play()).collect();
    let untick = button(t!("indices-untick"), choose.reform(move |()| ranked.clone()));
    let count = others.all().len();
    let parts = [
        text("p", "", t!("indices-unranked", count = count)),
        untick.view(),
        fold(
            t!("indices-unranked-list"),
            false,
            group("div", "ranking", others.all().iter().map(row)),
        ),
    ];
    group("div", "mismatch", parts)
}

pub fn list(sheet: &Sheet, plays: &Plays, choose: &Callback<Plays>) -> Html {
    let best = sheet.plays.first().map_or(1, |it| it.worth as usize);
    let row = |(it, rank): (&Ranked, u32)| {
        let play = it.index.play();
        let parts = [
            checkbox(play, plays, choose),
            text("span", "quiet rank", count(rank)),
            " ".into(),
            wording(&play, index_in_words(&it.index).text()),
            " ".into(),
            group("span", "gain", [number(worth([it]), 3).into(), meter(it.worth as usize, best)]),
        ];
        group("label", "indexed", parts)
    };
    let mut rows = sheet.plays.iter().zip(1..).map(row);
    let (shown, rest) = (
        group("div", "ranking", rows.by_ref().take(IN_VIEW)),
        sheet.plays.len().saturating_sub(IN_VIEW),
    );
    [
        shown,
        maybe(
            (rest > 0).then(|| {
                fold(t!("indices-more", count = rest), false, group("div", "ranking", rows))
            }),
        ),
    ]
    .together()
}
