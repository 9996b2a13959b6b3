//! Passing on a daily's result, or a challenge.

use baize::cards::Random;
use baize_app::shared::avatar::owner_name;
use baize_app::shared::social::attempts::{Action, Attempts};
use baize_app::shared::social::calendar::DailyResult;
use baize_app::shared::social::{Challenge, Contest, DealId, GameInfo, Opening, Playthrough};
use wasm_bindgen_futures::spawn_local;

use crate::prelude::*;
use crate::shared::platform::transfer::{self, Passed};
use crate::shared::platform::{device, location};
use crate::shared::widgets::owner::Owner;

/// Nothing until the daily has its score.
pub fn share_button(info: &GameInfo, daily: &DailyResult, class: &'static str) -> Html {
    let Some(summary) = daily.summary(info) else { return Html::default() };
    let link = location::url(&info.daily(daily.date));
    html! { <Share lines={summary.lines(info, daily.date, daily.late, link).text()} {class} /> }
}

/// Offers the lines to another app or to the clipboard, and reports how that went.
fn share(lines: String, report: Callback<Passed>) -> Callback<()> {
    Callback::from(move |()| {
        let lines = lines.clone();
        let report = report.clone();
        spawn_local(async move { report.emit(transfer::pass_on(&lines).await) });
    })
}

#[derive(PartialEq, Properties)]
struct ShareProps {
    lines: String,
    class: &'static str,
}

#[component]
fn Share(ShareProps { lines, class }: &ShareProps) -> Html {
    let tell = use_shell().tell.clone();
    let has_failed = use_local_state(|| false);
    let report = has_failed.edit(move |has_failed, passed| {
        *has_failed = passed == Passed::Not;
        if passed == Passed::Copied {
            tell.emit(Cue::Toast(msg!("share-copied")));
        }
    });
    let by_hand = html! {
        <><p class="quiet">{t!("share-by-hand")}</p><pre class="lines">{lines}</pre></>
    };
    html! {
        <>
            {button(t!("share"), share(lines.clone(), report)).class(class).view()}
            if *has_failed {
                {dialog(t!("share"), has_failed.setter().reform(|()| false), by_hand, vec![])}
            }
        </>
    }
}

pub fn challenge_button(shell: &Shell) -> Button {
    button(t!("challenge-a-friend"), shell.open(Panel::Challenge))
}

/// For a game at the ordinary table. Nothing unless it is finished, and its cards can go in a link.
pub fn challenge_dialog<G: Contest>(game: G, deal: Option<DealId>) -> Html {
    let game = Rc::new(game);
    html! {
        if let Some(deal) = deal && game.is_finished() {
            <ChallengeDialog<G> game={&game} {deal} playthrough={game.playthrough()} />
        }
    }
}

#[derive(Properties)]
pub struct Props<G: Contest> {
    pub game: Rc<G>,
    pub deal: DealId,
    /// The play that is sent, which may be an earlier one with the game's cards.
    pub playthrough: Playthrough,
    #[prop_or_default]
    pub answering: Option<Challenge>,
}

impl<G: Contest> PartialEq for Props<G> {
    fn eq(&self, other: &Self) -> bool {
        self.deal == other.deal
            && self.playthrough == other.playthrough
            && self.answering == other.answering
    }
}

/// The game is kept before its link shows, so that the friend's link back finds it.
#[component]
pub fn ChallengeDialog<G: Contest>(props: &Props<G>) -> Html {
    let Props { game, deal, playthrough, answering } = props;
    let shell = use_shell();
    let attempts = use_idle::<Attempts<G>>();
    let passed = use_local_state(|| Passed::Offered);
    let name = owner_name(&shell.settings);
    let link = attempts.results(deal).and_then(|it| it.link(playthrough, name, answering.as_ref()));
    let keep = attempts.send.reform({
        let opening = Opening { deal: deal.clone(), challenge: None, now: device::time() };
        let game = game.clone();
        let playthrough = playthrough.clone();
        let id = || Random::new(device::entropy()).below(u32::MAX);
        move |()| Action::Send(opening.clone(), game.clone(), playthrough.clone(), id())
    });
    use_when(link.is_none(), keep);
    let Some(link) = link else { return Html::default() };

    let is_reply = answering.is_some();
    let address = link.address(G::GAME_INFO.game);
    let greeting = t!("challenge-lines", answer = is_reply, game = G::GAME_INFO.title());
    let lines = format!("{greeting}\n{}", location::url(&address));
    let send = button(t!("challenge-send"), share(lines, passed.setter())).primary();
    let news = match *passed {
        Passed::Offered => String::new(),
        Passed::Copied => t!("link-copied", copied = true),
        Passed::Not => t!("challenge-by-hand"),
    };
    let title = if is_reply { t!("challenge-answer") } else { t!("challenge-a-friend") };
    let content = html! {
        <div class="stack tight">
            <p>{t!("challenge-about", answer = is_reply)}</p>
            <Owner />
            {form::share(&address)}
        </div>
    };
    let actions = vec![html! { <p role="status">{news}</p> }, send.view()];
    dialog(title, shell.close_panel(), content, actions)
}
