//! The dialog for the choice of rivals and house rules.

use baize::dobon::{Level, Rules};
use baize_app::dobon::narration::level_name;
use baize_app::dobon::tables::{Draft, OwnTables};
use baize_app::dobon::{Action, Dobon, MAX_PLAYERS};
use baize_app::shared::keeping::Keeping;

use super::dialogs::give_up_note;
use super::rule_fields;
use crate::prelude::*;
use crate::shared::platform::{device, storage};
use crate::shared::widgets::keeping::use_keeping;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Handle<Dobon>,
    /// What whoever shared the rules calls them.
    pub name: String,
}

#[component]
pub fn HouseRules(Props { game, name }: &Props) -> Html {
    let shell = use_shell();
    let close = shell.close_panel();
    let draft = use_local_state(|| draft_of(game.session.rules(), name));
    let level = use_local_state(|| game.session.chosen_level());
    use_keeping(&draft.keeping);

    let fewest_players = (game.seats().local().count() as u8).max(*Rules::PLAYERS.start());
    let players = Vec::from_iter(fewest_players..=MAX_PLAYERS);
    let offered_rounds = [1, 4, 8, 16, game.session.rules().rounds];
    let rounds: Vec<u8> = (1..=16).filter(|count| offered_rounds.contains(count)).collect();
    let set_players = draft.edit(|draft, players| draft.rules.players = players);
    let set_rounds = draft.edit(|draft, rounds| draft.rules.rounds = rounds);
    let number = |count: u8| count.to_string();
    let content = html! {
        <>
            {rule_fields::sets(&draft)}
            <div class="rule">
                {form::choice(t!("dobon-rivals"), Level::ALL, |it| level_name(it).text(), *level, level.setter())}
                <p class="quiet">{t!("dobon-level-summary", level = level.name())}</p>
            </div>
            {form::choice(t!("dobon-players"), &players, number, draft.rules.players, set_players)}
            {form::choice(t!("rounds"), &rounds, number, draft.rules.rounds, set_rounds)}
            {rule_fields::manual_calling(&draft, &shell.settings)}
            {rule_fields::folds(&draft, !name.is_empty())}
            <p class="note"><a class="button" href="#/dobon/party">{t!("dobon-to-party")}</a></p>
        </>
    };
    let (note, start) = match draft.checked() {
        Ok(rules) => {
            let start = game.send.reform(move |()| Action::Start(rules, *level, device::entropy()));
            (give_up_note(game), button(t!("dobon-new-match"), start).then(&close))
        }
        Err(fault) => (
            form::error(Some(fault.text())),
            button(t!("dobon-new-match"), Callback::noop()).enabled(false),
        ),
    };
    dialog(t!("rules"), close, content, vec![note, start.primary().view()])
}

/// These rules, under their name if they were shared with one or are among the player's own.
pub fn draft_of(rules: Rules, shared_name: &str) -> Draft {
    let own = storage::with(OwnTables::load).tables;
    let kept = own
        .iter()
        .find(|it| it.house.0 == rules && (shared_name.is_empty() || it.name == shared_name));
    Draft::new(
        rules,
        kept.map_or_else(|| Keeping::named(shared_name), |it| Keeping::of_own(&it.name)),
    )
}
