//! The Circuit's pictures: a sign for each stop, stars and the trophy.

use baize_app::blackjack::tournament::stars::Stars;
use baize_app::blackjack::tournament::stops::Stop;

use crate::prelude::*;
use crate::shared::widgets::picture;

const VIEW_BOX: &str = "0 0 24 24";
const CUP: &str = "icon-circuit";

fn drawing(class: &'static str, path: &'static str) -> Html {
    html! { <svg {class} viewBox={VIEW_BOX} aria-hidden="true"><path d={path} /></svg> }
}

pub fn of_stop(stop: &Stop) -> Html {
    let path = match stop.name {
        "kitchen" => {
            "M5 10h11v5a4 4 0 0 1-4 4H9a4 4 0 0 1-4-4zM16 11.5h1.5a2.3 2.3 0 0 1 0 4.6H16M8.5 7.5q-1.2-1.5 0-3M12.5 7.5q-1.2-1.5 0-3"
        }
        "garage" => "M3 20V9.5L12 4l9 5.5V20M6.5 20v-9h11v9M6.5 14h11M6.5 17h11",
        "fire-hall" => {
            "M12 3c1 4 6 6 6 11.5a6 6 0 0 1-12 0c0-2.2 1-3.7 2.3-5 .3 1.3.9 2 1.7 2.3C9.5 8.5 10 5.5 12 3zM12 14.5q-2.5 2.3-1 4.3h2q1.5-2-1-4.3"
        }
        "riverboat" => {
            "M3 15.5h18L18.5 20h-13zM5.5 15.5V12h13v3.5M8 12V6h2v6M13 12V6h2v6M7 6h4M12 6h4M10 3.5h3"
        }
        "night-train" => {
            "M8 3.5h8a2.5 2.5 0 0 1 2.5 2.5v9a2.5 2.5 0 0 1-2.5 2.5H8A2.5 2.5 0 0 1 5.5 15V6A2.5 2.5 0 0 1 8 3.5zM5.5 7h13M5.5 11.5h13M12 7v4.5M9 14.5v.1M15 14.5v.1M9 17.5 7 21M15 17.5l2 3.5"
        }
        "madrid" => {
            "M12 19.5 3 11a12.4 12.4 0 0 1 18 0zM12 19.5 7.2 8.1M12 19.5V7.2M12 19.5l4.8-11.4M7.3 15.1a6.5 6.5 0 0 1 9.4 0"
        }
        "reno" => {
            "M10 21V5a2 2 0 0 1 4 0v16M10 15H8a3 3 0 0 1-3-3V9.5a1.2 1.2 0 0 1 2.5 0V12H10M14 12.5h2a3 3 0 0 0 3-3V7a1.2 1.2 0 0 0-2.5 0v2.5H14M6.5 21h11"
        }
        "ski-lodge" => "M2 19.5 9.5 5l4.2 8 2.3-3.5 6 10zM6.6 10.6l1.9 1.7 1.4-1.5 1.6 1.4 1.1-1.2",
        "cruise-ship" => {
            "M12 3a2 2 0 1 0 .01 0zM12 7v13.5M8.5 10h7M4.5 13.5a7.5 7 0 0 0 15 0M3 15.5l1.5-2 2.2 1.3M21 15.5l-1.5-2-2.2 1.3"
        }
        "london" => "M12 2l3 5H9zM8 7h8v7H8zM12 8.8v1.9h1.5M9.5 14v7M14.5 14v7M12 16v3M7.5 21h9",
        "macau" => {
            "M12 4q5 6 0 14-5-8 0-14zM12 18Q5 17 4.5 8.5q3.5.5 5.3 3M12 18q7-1 7.5-9.5-3.5.5-5.3 3M12 18q-5 3.5-9.5-1.5l3.7-1.7M12 18q5 3.5 9.5-1.5l-3.7-1.7"
        }
        "monte-carlo" => "M5.5 17 3.5 7.5l5 4L12 5l3.5 6.5 5-4-2 9.5zM5.5 20h13",
        "atlantic-city" => {
            "M12 3a7 7 0 1 0 .01 0zM12 3v14M5.9 6.5l12.2 7M5.9 13.5l12.2-7M12 10 8 21M12 10l4 11M6 21h12"
        }
        _ => return picture("stop-sign", VIEW_BOX, CUP),
    };
    drawing("stop-sign", path)
}

pub fn trophy() -> Html {
    picture("trophy", VIEW_BOX, CUP)
}

pub fn lock() -> Html {
    let path = "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3";
    html! { <span role="img" aria-label={t!("stop-not-open")}>{drawing("icon", path)}</span> }
}

pub fn star(is_earned: bool) -> Html {
    let path = "M12 2.5l2.9 6.2 6.7.8-5 4.6 1.4 6.7-6-3.4-6 3.4 1.4-6.7-5-4.6 6.7-.8z";
    drawing(if is_earned { "star earned" } else { "star" }, path)
}

pub fn stars(stars: Stars) -> Html {
    let name = t!("circuit-stars", stars = stars.count(), all = stars.all().len());
    html! {
        <span class="stars" role="img" aria-label={name}>
            for place in 0..stars.all().len() { {star(place < stars.count())} }
        </span>
    }
}
