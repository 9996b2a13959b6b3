//! Drawings of what a player's hands do at a table, seen from their seat. They need no styles,
//! so that the pocket card can hold them.

use baize_app::blackjack::study::pictures::Picture;

use crate::prelude::*;

const PAPER: &str = "#fbf7ec";
const GOLD: &str = "#ffdc82";
const SKIN: &str = "#e0ab83";
const OUTLINE: &str = "#4a2c1a";

/// The fingers and the thumb of a right hand, palm down, around the middle of the palm.
const FLAT: &str = "M-7.5-6v-14M-2.5-6v-17M2.5-6v-15M7.5-6v-11M-8 4l-8-8";
const ONE_FINGER: &str = "M-7.5-6v-17M-2.5-6v-5M2.5-6v-4M7.5-6v-3M-8 4l-4-7";
const TWO_FINGERS: &str = "M-7.5-6l-4-16M-2.5-6l4-17M2.5-6v-4M7.5-6v-3M-8 4l-4-7";
const GRIP: &str = "M-7.5-6v-7M-2.5-6v-8M2.5-6v-7M7.5-6v-5M-8 4l-6-10";

/// Words beside it must say the same.
pub fn picture(picture: Picture) -> Html {
    html! { <svg class="picture" viewBox="0 0 120 90" aria-hidden="true">{drawing(picture)}</svg> }
}

/// It is 120 wide and 90 high.
pub fn drawing(picture: Picture) -> Html {
    html! {
        <svg width="120" height="90" stroke-linecap="round" stroke-linejoin="round">
            <rect width="120" height="90" rx="8" fill="#0d4430" />
            {parts(picture)}
        </svg>
    }
}

fn parts(picture: Picture) -> Vec<Html> {
    let seat = |ranks| html! { <>{cards(34, 22, ranks)}{bet(34, 60)}</> };
    let right_hand = |fingers| hand(92, 62, 0, fingers);
    match picture {
        Picture::Tap => vec![
            seat("75"),
            right_hand(ONE_FINGER),
            mark("M77 35a9 9 0 0 1 15 0M73 31a14 14 0 0 1 23 0"),
        ],
        Picture::Wave => {
            vec![seat("K9"), right_hand(FLAT), mark("M70 28h42m-37-5l-5 5 5 5m32-10l5 5-5 5")]
        }
        Picture::Double => vec![seat("65"), chip(60, 60, 25), hand(96, 62, 0, ONE_FINGER)],
        Picture::Split => vec![seat("88"), chip(60, 60, 25), hand(96, 62, 0, TWO_FINGERS)],
        Picture::Surrender => vec![
            cards(34, 17, "K6"),
            bet(34, 50),
            mark("M12 74h52m-5-5l5 5-5 5"),
            hand(98, 80, -45, ONE_FINGER),
            shape("M76 8h32q5 0 5 5v14q0 5-5 5H96l-4 8-2-8H76q-5 0-5-5V13q0-5 5-5z", PAPER),
            stroke("M82 20h0m10 0h0m10 0h0", OUTLINE, "4"),
        ],
        Picture::OnTop => {
            vec![seat("65"), chip(37, 55, 25), mark("M74 46q-10-10-22 2m0-7v7h7"), right_hand(GRIP)]
        }
        Picture::TouchCards => vec![seat("K6"), hand(62, 36, -55, FLAT)],
        Picture::TouchBet => vec![seat("K6"), hand(56, 70, -55, GRIP)],
        Picture::HandsOff => {
            vec![
                cards(60, 20, "K6"),
                bet(60, 54),
                left(hand(100, 82, 0, FLAT)),
                hand(100, 82, 0, FLAT),
            ]
        }
        Picture::OneHand => vec![bet(24, 30), cards(68, 36, "K6"), hand(76, 58, -20, GRIP)],
        Picture::TwoHands => {
            vec![cards(60, 34, "K6"), left(hand(80, 54, -35, GRIP)), hand(80, 54, -35, GRIP)]
        }
        Picture::Scrape => vec![
            bet(22, 30),
            cards(70, 36, "75"),
            hand(78, 58, -20, GRIP),
            mark("M102 18v26m-5-5l5 5 5-5M60 10v6m9-8v6m9-4v6"),
        ],
        Picture::Tuck => {
            vec![
                cards(50, 46, "  "),
                bet(46, 32),
                hand(92, 70, -30, FLAT),
                mark("M50 80V66m-5 5l5-5 5 5"),
            ]
        }
        Picture::TurnUp => {
            vec![seat("65"), chip(60, 60, 25), mark("M84 36q0-20-24-16m6-5l-6 5 6 5")]
        }
        Picture::ShowCards => vec![cards(44, 22, "K69"), bet(40, 60), hand(94, 66, -20, FLAT)],
        Picture::CashInHand => vec![hand(52, 16, 180, FLAT), note(60, 44), hand(70, 64, -10, GRIP)],
        Picture::CashOnFelt => vec![circle(26, 56), note(66, 30), hand(94, 78, -15, FLAT)],
        Picture::CashInCircle => vec![circle(46, 46), note(46, 46), hand(94, 78, -15, FLAT)],
        Picture::TipBet => vec![bet(50, 56), chip(58, 28, 5), mark("M92 28H74m5-5l-5 5 5 5")],
        Picture::ColorUp => {
            vec![piles(22, 52), mark("M58 46h20m-5-5l5 5-5 5"), chip(98, 46, 100)]
        }
        Picture::AllInCircle => vec![circle(60, 50), piles(51, 54)],
        Picture::Leave => vec![
            shape("M62 14h36v64H62z", "#f3dca0"),
            shape("M98 14l-16 8v62l16-6z", "#7a4a26"),
            mark("M18 46h34m-7-7l7 7-7 7"),
        ],
        Picture::Chips(value, count) => {
            let count = i32::from(count);
            let large = |place| html! { <g transform="scale(2)">{chip(35 + 10 * place - 5 * count, 22, value)}</g> };
            (0..count).map(large).collect()
        }
    }
}

fn at(x: i32, y: i32, angle: i32, content: Html) -> Html {
    html! { <g transform={format!("translate({x} {y}) rotate({angle})")}>{content}</g> }
}

/// The same on the other side.
fn left(content: Html) -> Html {
    html! { <g transform="matrix(-1 0 0 1 120 0)">{content}</g> }
}

fn shape(d: &'static str, fill: &'static str) -> Html {
    html! { <path {d} {fill} /> }
}

fn stroke(d: &'static str, color: &'static str, width: &'static str) -> Html {
    html! { <path {d} fill="none" stroke={color} stroke-width={width} /> }
}

/// An arrow, or another sign of movement.
fn mark(d: &'static str) -> Html {
    stroke(d, GOLD, "2")
}

fn hand(x: i32, y: i32, angle: i32, fingers: &'static str) -> Html {
    const PALM: &str = "M0-1v5";
    let content = html! {
        <>
            {stroke(fingers, OUTLINE, "6")}{stroke(PALM, OUTLINE, "21")}
            {stroke(fingers, SKIN, "4.2")}{stroke(PALM, SKIN, "19.2")}
            {shape("M-10 15h20l4 70h-28z", "#27406b")}{shape("M-9 12h18v4H-9z", PAPER)}
        </>
    };
    at(x, y, angle, content)
}

/// A space is a card that lies face down.
fn cards(x: i32, y: i32, ranks: &str) -> Html {
    let card = |(rank, place): (char, i32)| {
        let fill = if rank == ' ' { "#8c2431" } else { PAPER };
        let content = html! {
            <>
                <rect x="-10" y="-14" width="20" height="28" rx="2" {fill} stroke="#bfb29b" />
                <text x="-4" y="-2" font-size="12" font-weight="700" text-anchor="middle" fill="#1c1f26">{rank}</text>
            </>
        };
        at(x - 6 + 12 * place, y, 8 * place - 4, content)
    };
    ranks.chars().zip(0..).map(card).collect()
}

/// The colors of styles/widgets/chips.css.
fn chip(x: i32, y: i32, value: u16) -> Html {
    let (fill, marks) = match value {
        1 => ("#e9e3d3", "#2c5aa0"),
        5 => ("#b52a34", PAPER),
        25 => ("#2fa462", PAPER),
        100 => ("#17181d", PAPER),
        _ => ("#69409a", PAPER),
    };
    let content = html! {
        <>
            <circle r="10" {fill} stroke="#0008" stroke-width="0.6" />
            <circle r="8.3" fill="none" stroke={marks} stroke-width="2.6" stroke-dasharray="3 5.69" stroke-linecap="butt" />
            <circle r="5" fill="none" stroke={marks} stroke-width="0.6" />
        </>
    };
    at(x, y, 0, content)
}

fn piles(x: i32, y: i32) -> Html {
    (0..8).map(|place| chip(x + 18 * (place / 4), y - 4 * (place % 4), 5)).collect()
}

fn circle(x: i32, y: i32) -> Html {
    at(x, y, 0, html! { <circle r="15" fill="none" stroke="#d9b467" stroke-width="1.2" /> })
}

fn bet(x: i32, y: i32) -> Html {
    html! { <>{circle(x, y)}{chip(x, y, 25)}</> }
}

fn note(x: i32, y: i32) -> Html {
    let content = html! {
        <>
            {shape("M-21-10h42v20h-42z", "#cfe0bd")}
            {stroke("M-18-7h36v14h-36zM0-4a4 4 0 1 0 .1 0", "#4d7048", "1")}
        </>
    };
    at(x, y, -8, content)
}
