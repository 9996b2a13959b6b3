//! Keeping and sharing the plan, and the kept ones side by side.

use yew::prelude::*;

use crate::app::blackjack::house::rules_name;
use crate::app::blackjack::method::system_name;
use crate::app::message::Message;
use crate::app::workshop::bench::Bench;
use crate::app::workshop::figures::Reading;
use crate::app::workshop::plan::{Field, checked_name};
use crate::app::workshop::plans::{Action, Plans, Study};
use crate::app::workshop::rungs::rungs;
use crate::blackjack::Rule;
use crate::ui::blackjack::forgetting;
use crate::ui::blackjack::rule_words::{rule_name, value_name};
use crate::ui::format::count;
use crate::ui::handle::Handle;
use crate::ui::hooks::{Draft, use_draft_of};
use crate::ui::platform::intl::number;
use crate::ui::widgets::button::button;
use crate::ui::widgets::{Together, fold, form, group, maybe, panel, text, wrap};

#[derive(Clone, Default)]
pub struct Keeping {
    name: String,
    /// The plan whose button has been pressed once.
    forgetting: Option<String>,
}

#[hook]
pub fn use_keeping(name: String) -> Draft<Keeping> {
    use_draft_of(name, |name| Keeping { name: name.clone(), forgetting: None })
}

pub fn keep(bench: &Draft<Bench>, plans: &Handle<Plans>, keeping: &Draft<Keeping>) -> Html {
    let name = checked_name(&keeping.name).unwrap_or_default();
    let press = plans.sends(Action::Keep(bench.study.clone(), keeping.name.clone()));
    let replaces = plans.kept.iter().any(|it| it.plan.name == name);
    let parts = [
        form::entry(
            t!("plans-name"),
            &keeping.name,
            "text",
            keeping.edit(|it, name| it.name = name),
            &press,
        ),
        button(t!("plans-keep", replaces = replaces), press).view(),
        fold(t!("plans-share"), false, form::share(&bench.study.link(name))),
    ];
    panel(t!("plans-keeping"), group("div", "stack tight", parts))
}

/// Its name for each row, and its figure. The rules are those in which the plans differ.
fn facts(study: &Study, rules: &[Rule]) -> Option<Vec<(String, String)>> {
    let (plan, reading) = (&study.plan, Reading::new(&study.plan, &study.edges()?));
    let rung = |[counts, stake]: [Message; 2]| format!("{}: {}", counts.text(), stake.text());
    let ramp = rungs(plan, &reading.bets).into_iter().map(rung).collect::<Vec<_>>().join("\n");
    let rules = rules.iter().map(|&it| (rule_name(it), value_name(it, &plan.rules.get(it))));
    let whole = |field: Field| (field.label().text(), number(plan.get(field) as f64, 0));
    let rest = [
        (t!("system"), system_name(&plan.method.system).text()),
        (t!("indices-plays"), count(plan.method.plays().all().len() as u32)),
        (t!("lab-players"), count(plan.players.into())),
        whole(Field::Bankroll),
        (t!("lab-bets"), ramp),
    ];
    let figures = reading.figures(plan).map(|it| (it.name.text(), it.value.text()));
    let game = (t!("plans-game"), rules_name(plan.rules).text());
    Some(figures.into_iter().chain([game]).chain(rules).chain(rest).collect())
}

/// All are figured for the trip and the risk of the plan in hand, so that they can be compared.
pub fn view(
    bench: &Draft<Bench>,
    plans: &Handle<Plans>,
    keeping: &Draft<Keeping>,
    open: &Callback<Study>,
) -> Html {
    let differs = |&rule: &Rule| {
        plans.kept.windows(2).any(|it| it[0].plan.rules.get(rule) != it[1].plan.rules.get(rule))
    };
    let rules: Vec<Rule> = Rule::ALL.iter().copied().filter(differs).collect();
    let column = |study: &Study| {
        let mut alike = study.clone();
        for field in [Field::Hours, Field::Risk] {
            alike.plan.numbers[field as usize] = bench.study.plan.get(field);
        }
        facts(&alike, &rules).unwrap_or_default()
    };
    let columns: Vec<_> = plans.kept.iter().map(column).collect();
    let Some(names) = columns.iter().max_by_key(|it| it.len()) else { return Html::default() };
    let row = |(place, (name, _)): (usize, &(String, String))| {
        let cells = columns
            .iter()
            .map(|it| text("td", "", it.get(place).map_or("–", |it| &it.1).to_owned()));
        group("tr", "", [text("th", "", name.clone()), cells.together()])
    };
    let actions = |study: &Study| {
        let (name, opened) = (&study.plan.name, study.clone());
        let open =
            button(t!("plans-open-named", name = name), open.reform(move |()| opened.clone()));
        let doom = keeping.edit(|it, name| it.forgetting = name);
        let forget = plans.send.reform(Action::Forget);
        let forget = forgetting::view(name, &keeping.forgetting, doom, forget);
        group("td", "", [open.face(text("span", "", t!("plans-open"))).view(), forget])
    };
    let line = |cells: Html| group("tr", "", [text("td", "", ""), cells]);
    let heads = line(plans.kept.iter().map(|it| text("th", "", it.plan.name.clone())).together());
    let rows = [
        names.iter().enumerate().map(row).together(),
        line(plans.kept.iter().map(actions).together()),
    ];
    let table = group("table", "data", [wrap("thead", "", heads), group("tbody", "", rows)]);
    let note = (columns.len() == 1).then(|| text("p", "quiet note", t!("plans-compare")));
    panel(t!("plans"), [wrap("div", "compared", table), maybe(note)].together())
}
