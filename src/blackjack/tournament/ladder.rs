//! The Circuit's page: the next stop, a single tournament, and every stop with its stars.

use baize::blackjack::tournament::Format;
use baize_app::blackjack::house_rules::rules_name;
use baize_app::blackjack::tournament::circuit::{Circuit, Stored};
use baize_app::blackjack::tournament::event::Event;
use baize_app::blackjack::tournament::stops::{STOPS, Stop};
use baize_app::blackjack::tournament::terms::{Level, Player};

use super::help::format_in_brief;
use super::pictures;
use crate::prelude::*;
use crate::shared::widgets::form::Radio;
use crate::shared::widgets::portrait::portrait;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub circuit: Handle<Circuit>,
    /// A stop that an address has asked for too soon.
    pub locked: Option<&'static Stop>,
}

#[component]
pub fn Ladder(Props { circuit, locked }: &Props) -> Html {
    let format = use_local_state(|| Format::NAMED[0]);
    let level = use_local_state(Level::default);
    let stored = &circuit.stored;
    let (stars, all) = stored.stars.total();
    let formats = Format::NAMED.map(|it| radio(t!("format-name", format = it.0), it, &format));
    let levels = Level::ALL.map(|it| radio(level_name(it), it, &level));
    let single = Event::Single(*format, *level);
    html! {
        <div class="sheet circuit">
            <div class="stack">
                if let Some(stop) = locked {
                    <p class="panel" role="alert">{t!("stop-locked", name = stop.title())}</p>
                }
                if let Some(stop) = stored.stars.next_stop() {
                    <section class={classes!("felt-panel", "next-stop", felt(stop))}>
                        {pictures::of_stop(stop)}
                        <div>
                            <p class="overline">{t!("stop-number", number = stop.number(), all = STOPS.len())}</p>
                            <h2>{stop.title().text()}</h2>
                        </div>
                        {details(stop, stored, "button primary")}
                    </section>
                } else {
                    <section class="felt-panel green-card">
                        {pictures::trophy()}
                        <h2>{t!("circuit-champion")}</h2>
                        <p>{t!("circuit-champion-about", left = all - stars)}</p>
                    </section>
                }
                <section class="panel single">
                    <h2>{t!("single-title")}</h2>
                    {form::radios("segments", "format".into(), t!("single-format"), formats.into())}
                    {form::radios("segments", "level".into(), t!("single-opponents"), levels.into())}
                    <p class="quiet">
                        {format_in_brief(&format.1)}{" "}{t!("level-about", level = level.name())}
                    </p>
                    {link("button", single.address(), play_label(single, stored, t!("single-play")))}
                </section>
            </div>
            <section class="panel ladder">
                <h2>{t!("circuit-stops")}</h2>
                <p class="star-count">{pictures::star(true)}{t!("circuit-stars", stars = stars, all = all)}</p>
                <ol>{for STOPS.iter().map(|stop| row(stop, stored))}</ol>
            </section>
        </div>
    }
}

pub fn level_name(level: Level) -> String {
    t!("opponent-level", level = level.name())
}

/// The class that colors a stop's felt.
pub fn felt(stop: &Stop) -> String {
    format!("at-{}", stop.name)
}

fn radio<T: Copy + PartialEq + 'static>(name: String, value: T, state: &LocalState<T>) -> Radio {
    let face = html! { <span>{&name}</span> };
    Radio { name, face, checked: **state == value, choose: state.setter().reform(move |()| value) }
}

fn play_label(event: Event, stored: &Stored, fresh: String) -> String {
    stored.round_reached(event).map_or(fresh, |round| t!("tournament-resume", round = round))
}

fn row(stop: &'static Stop, stored: &Stored) -> Html {
    let stars = stored.stars.stars(stop);
    let name = html! { <>{pictures::of_stop(stop)}<h3>{stop.title().text()}</h3></> };
    html! {
        <li class={classes!(felt(stop), stars.win.then_some("won"))}>
            if stored.stars.is_open(stop) {
                <details>
                    <summary>{name}{pictures::stars(stars)}</summary>
                    <div class="felt-panel">{details(stop, stored, "button")}{super::finale::star_list(stars)}</div>
                </details>
            } else {
                <div class="locked">{name}{pictures::lock()}</div>
            }
        </li>
    }
}

/// What a stop teaches, who plays there and by what terms, and the way in.
fn details(stop: &'static Stop, stored: &Stored, class: &'static str) -> Html {
    let terms = stop.terms();
    let rival = |player: &Player| match *player {
        Player::Rival(face, level) => Some(html! {
            <li>{portrait(face)}<b>{face.name().text()}</b>{" "}<span>{level_name(level)}</span></li>
        }),
        Player::You | Player::Guest(_) | Player::Remote(_) => None,
    };
    let event = Event::Stop(stop);
    html! {
        <>
            <p class="stop-tip">{t!("stop-tip", stop = stop.name)}</p>
            <ul class="opponents" aria-label={t!("single-opponents")}>
                {for terms.players.iter().filter_map(rival)}
            </ul>
            <p class="small-print">
                {format_in_brief(&terms.format())}{" "}{t!("stop-rules", rules = rules_name(terms.rules))}
            </p>
            {link(class, event.address(), play_label(event, stored, t!("stop-play")))}
        </>
    }
}
