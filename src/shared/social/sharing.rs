//! Passing on a result, or a challenge.

use std::rc::Rc;

use baize::cards::Random;
use baize_app::shared::avatar::owner_name;
use baize_app::shared::cue::Cue;
use baize_app::shared::social::attempts::{Action, Attempts, Opening};
use baize_app::shared::social::calendar::Done;
use baize_app::shared::social::challenge::{Challenge, DealId, Performance};
use baize_app::shared::social::contest::Contest;
use baize_app::shared::social::summary::GameInfo;
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;

use crate::shared::hooks::{use_draft, use_when};
use crate::shared::platform::transfer::{self, Passed};
use crate::shared::platform::{location, world};
use crate::shared::room::{Panel, Room, use_room};
use crate::shared::store::use_saved;
use crate::shared::text::Translate;
use crate::shared::widgets::button::{Button, button};
use crate::shared::widgets::dialog::dialog;
use crate::shared::widgets::owner::Owner;
use crate::shared::widgets::{Together, form, group, maybe, status, text};

/// None until the daily has its score.
pub fn share_button(profile: &GameInfo, done: &Done, class: &'static str) -> Option<Html> {
    let link = location::url(&profile.daily(done.date));
    let lines = done.summary(profile)?.lines(profile, done.date, done.late, link).text();
    Some(html! { <Share {lines} {class} /> })
}

#[derive(PartialEq, Properties)]
struct ShareProps {
    lines: String,
    class: &'static str,
}

fn passing(lines: String, passed: Callback<Passed>) -> Callback<()> {
    Callback::from(move |()| {
        let (lines, passed) = (lines.clone(), passed.clone());
        spawn_local(async move { passed.emit(transfer::pass_on(&lines).await) });
    })
}

#[component]
fn Share(ShareProps { lines, class }: &ShareProps) -> Html {
    let (tell, is_stuck) = (use_room().tell.clone(), use_draft(|| false));
    let passed = is_stuck.edit(move |is_stuck, passed| {
        *is_stuck = passed == Passed::Not;
        if passed == Passed::Copied {
            tell.emit(Cue::Remark(msg!("share-copied")));
        }
    });
    let by_hand = is_stuck.then(|| {
        let content =
            [text("p", "quiet", t!("share-by-hand")), text("pre", "lines", lines.clone())];
        dialog(t!("share"), is_stuck.setter().reform(|()| false), content.together(), vec![])
    });
    [button(t!("share"), passing(lines.clone(), passed)).class(class).view(), maybe(by_hand)]
        .together()
}

pub fn challenge_button(room: &Room) -> Button {
    button(t!("challenge-a-friend"), room.open(Panel::Challenge))
}

/// For a game that was finished at the ordinary table.
pub fn challenge_dialog<G: Contest>(game: &Rc<G>, occasion: &DealId, room: &Room) -> Html {
    let is_open = room.panel == Some(Panel::Challenge) && game.is_finished();
    maybe(is_open.then(|| {
        let (occasion, performance) = (occasion.clone(), game.performance());
        html! { <ChallengeDialog<G> {game} {occasion} {performance} /> }
    }))
}

#[derive(Properties)]
pub struct Props<G: Contest> {
    pub game: Rc<G>,
    pub occasion: DealId,
    /// The play that is sent, which may be an earlier one with the game's cards.
    pub performance: Performance,
    #[prop_or_default]
    pub answering: Option<Challenge>,
}

impl<G: Contest> PartialEq for Props<G> {
    fn eq(&self, other: &Self) -> bool {
        (&self.occasion, &self.performance, &self.answering)
            == (&other.occasion, &other.performance, &other.answering)
    }
}

/// The game is kept before its link shows, so that the friend's link back finds it.
#[component]
pub fn ChallengeDialog<G: Contest>(props: &Props<G>) -> Html {
    let Props { game, occasion, performance, answering } = props;
    let (room, attempts) = (use_room(), use_saved::<Attempts<G>>());
    let name = owner_name(&room.settings);
    let link =
        attempts.results(occasion).and_then(|it| it.link(performance, name, answering.as_ref()));
    let opening = Opening { occasion: occasion.clone(), challenge: None, now: world::time() };
    let (game, performance, send) = (game.clone(), performance.clone(), attempts.send.clone());
    let keep = Callback::from(move |()| {
        send.emit(Action::Open(opening.clone(), Some(game.clone())));
        send.emit(Action::Send(performance.clone(), Random::new(world::entropy()).below(u32::MAX)));
    });
    use_when(link.is_none(), keep);
    let passed = use_draft(|| Passed::Offered);
    let Some(link) = link else { return Html::default() };

    let (answer, address) = (answering.is_some(), link.address(G::GAME_INFO.game));
    let lines = format!(
        "{}\n{}",
        t!("challenge-lines", answer = answer, game = G::GAME_INFO.title()),
        location::url(&address)
    );
    let content = [
        text("p", "", t!("challenge-about", answer = answer)),
        html! { <Owner /> },
        form::share(&address),
    ];
    let news = match *passed {
        Passed::Offered => String::new(),
        Passed::Copied => t!("link-copied", copied = true),
        Passed::Not => t!("challenge-by-hand"),
    };
    let send = button(t!("challenge-send"), passing(lines, passed.setter())).primary();
    let content = group("div", "stack tight", content);
    let title = if answer { t!("challenge-answer") } else { t!("challenge-a-friend") };
    dialog(title, room.close_panel(), content, vec![status(news), send.view()])
}
