//! `#/dobon/live`: a match among friends on their own devices.

use baize::dobon::{Level, Rules};
use baize_app::dobon::area::DobonArea;
use baize_app::dobon::live::{DobonLiveArea, Options};
use baize_app::dobon::narration::level_name;
use baize_app::dobon::tables::HouseRules;
use baize_app::dobon::{CALL_TIME, Dobon, MAX_PLAYERS, house_rules};
use baize_app::shared::live::Destination;

use super::house_rules::draft_of;
use super::kind::MatchKind;
use super::page::Table;
use super::{result, rule_fields};
use crate::prelude::*;
use crate::shared::live::{LiveControls, LivePage, LiveView};
use crate::shared::social::party::number;
use crate::shared::widgets::keeping::use_keeping;

impl Screen for DobonLiveArea {
    fn view(destination: Destination) -> Html {
        html! { <LivePage<Dobon> {destination} /> }
    }

    fn settings(settings: &Handle<Settings>) -> Html {
        DobonArea::settings(settings)
    }
}

impl LiveView for Dobon {
    const NAME: &str = "dobon";

    fn emblem() -> Html {
        DobonArea::emblem()
    }

    fn options(&options: &Options, people: usize, set: Callback<Options>) -> Html {
        html! { <OptionsForm {options} free_seats={MAX_PLAYERS - people as u8} {set} /> }
    }

    fn brief(options: &Options, people: usize) -> String {
        let rules = options.rules_for(people);
        let mut lines = vec![
            msg!("challenge-players", count = rules.seats()),
            msg!("live-rounds", count = rules.rounds),
        ];
        lines.extend(house_rules::describe(rules));
        Message::Joined(lines, " · ").text()
    }

    fn table(game: Handle<Self>, live: LiveControls) -> Html {
        html! { <Table {game} kind={MatchKind::Live(live)} /> }
    }

    fn standings(&self, settings: &Settings) -> Html {
        result::score_table(&self.scene(), &self.seats().players(settings))
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    options: Options,
    free_seats: u8,
    set: Callback<Options>,
}

#[component]
fn OptionsForm(Props { options, free_seats, set }: &Props) -> Html {
    let shell = use_shell();
    let options = *options;
    let draft = use_local_state(|| draft_of(options.rules.0, ""));
    use_keeping(&draft.keeping);
    // While the draft makes no game, the last one that did stands.
    let rules = draft.checked().map_or(options.rules, HouseRules);
    let wanted = Options { rules, call_time: shell.settings.get(&CALL_TIME), ..options };
    use_effect_with((wanted, options), {
        let set = set.clone();
        move |_| {
            if wanted != options {
                set.emit(wanted);
            }
        }
    });

    let Rules { rounds, .. } = draft.rules;
    let counts: Vec<u8> = (0..=*free_seats).collect();
    let computers = options.computers.min(*free_seats);
    let set_rounds = draft.edit(|draft, rounds| draft.rules.rounds = rounds);
    let set_computers = set.reform(move |computers| Options { computers, ..options });
    let set_level = set.reform(move |level| Options { level, ..options });
    html! {
        <>
            {number("rounds", t!("rounds"), &[1, 4, 8, 16], rounds, &set_rounds)}
            if *free_seats > 0 {
                {number("rivals", t!("dobon-computers"), &counts, computers, &set_computers)}
            }
            if computers > 0 {
                {form::choice(t!("dobon-rivals"), Level::ALL, |it| level_name(it).text(), options.level, set_level)}
            }
            {rule_fields::manual_calling(&draft, &shell.settings)}
            <details class="more">
                <summary>{t!("rules")}</summary>
                {rule_fields::sets(&draft)}
                {rule_fields::folds(&draft, false)}
            </details>
            {form::error(draft.checked().err().map(|fault| fault.text()))}
        </>
    }
}
