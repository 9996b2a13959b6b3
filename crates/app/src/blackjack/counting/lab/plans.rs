//! The plans that the player has kept, and the one that they last worked on.

use baize::blackjack::Rules;
use baize::blackjack::counting::{Edges, Results};
use baize::cards::Seed;
use serde::{Deserialize, Serialize};

use super::plan::{Field, Plan, checked_name};
use crate::blackjack::method::Method;
use crate::blackjack::notation;
use crate::shared::cue::Cue;
use crate::shared::message::Message;
use crate::shared::save::{Opened, SaveError, SaveKey, salvage, to_json};
use crate::shared::settings::Settings;
use crate::shared::store::Model;

const MOST_PLANS: usize = 12;

/// A plan, with what a run has found for it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Study {
    #[serde(with = "notation")]
    pub plan: Plan,
    pub findings: Results,
}

impl Study {
    /// None until it has been run.
    pub fn edges(&self) -> Option<Edges> {
        let is_run =
            self.findings.rounds() > 0 && self.findings.0.len() == self.plan.ladder().steps();
        is_run.then(|| Edges::new(&self.plan.trial(), &self.findings))
    }

    /// The player's own, or else the best that a run has found.
    pub fn bets(&self) -> Option<Vec<u32>> {
        self.plan.bets.clone().or_else(|| Some(self.plan.ramp(&self.edges()?)))
    }

    /// It runs for as long as this did, which may have been stopped.
    pub fn link(&self, name: String) -> String {
        let (mut plan, (fewest, most)) =
            (Plan { name, ..self.plan.clone() }, Field::Rounds.range().into_inner());
        plan.numbers[Field::Rounds as usize] = self.findings.rounds().clamp(fewest, most);
        plan.link()
    }

    /// The plan with its bets written out, if it makes any.
    fn settled(&self) -> Option<Plan> {
        let plan = Plan { bets: Some(self.plan.ramp(&self.edges()?)), ..self.plan.clone() };
        plan.check().ok().map(|()| plan)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plans {
    pub kept: Vec<Study>,
    pub latest: Option<Study>,
    /// The player's choice for every page at that time, which the plan may have left on purpose.
    pub method: Option<Method>,
}

#[derive(Clone, Debug)]
pub enum Action {
    Note(Study),
    /// Under the name that is typed. It takes the place of a plan that has it.
    Keep(Study, String),
    Forget(String),
}

impl Plans {
    /// What someone with this method could bet by, with the bets written out: their own plans for
    /// its system, the latest first, and last a common ramp at a table with these rules.
    pub fn to_bet_by(&self, rules: Rules, method: &Method) -> Vec<Plan> {
        let mut plans: Vec<Plan> = Vec::new();
        let is_kept = |it: &&Study| self.kept.contains(it);
        let latest = self.latest.iter().map(|it| (it, is_kept(&it)));
        for (study, is_named) in latest.chain(self.kept.iter().rev().map(|it| (it, true))) {
            let Some(plan) = study.settled().filter(|it| it.method.system == method.system) else {
                continue;
            };
            let plan = match (is_named, self.method.as_ref() == Some(method)) {
                (true, _) => plan,
                (false, true) => Plan { name: String::new(), ..plan },
                // As in the lab, a plan that is not kept follows the plays that were ticked since.
                (false, false) => Plan { name: String::new(), method: method.clone(), ..plan },
            };
            if !plans.contains(&plan) {
                plans.push(plan);
            }
        }
        plans.push(Plan::usual(rules, method.clone()));
        plans
    }

    fn keep(&mut self, mut study: Study, typed: &str) -> Result<(), Message> {
        study.plan.name = checked_name(typed)?;
        match self.kept.iter().position(|it| it.plan.name == study.plan.name) {
            _ if study.plan.name.is_empty() => return Err(msg!("plans-no-name")),
            Some(place) => self.kept[place] = study.clone(),
            None if self.kept.len() >= MOST_PLANS => {
                return Err(msg!("plans-full", most = MOST_PLANS));
            }
            None => self.kept.push(study.clone()),
        }
        self.latest = Some(study);
        Ok(())
    }
}

impl Model for Plans {
    type Action = Action;

    const KEY: SaveKey = SaveKey::new("plans", 1);

    fn fresh(_: Seed) -> Self {
        Self::default()
    }

    fn open(data: &str, _: Seed) -> Result<Opened<Self>, SaveError> {
        salvage::open(data)
    }

    fn save(&self) -> String {
        to_json(self)
    }

    fn reduce(
        &mut self,
        action: Action,
        settings: &Settings,
        cues: &mut Vec<Cue>,
    ) -> Result<(), Message> {
        match action {
            Action::Note(study) => {
                (self.latest, self.method) = (Some(study), Some(Method::of(settings)))
            }
            Action::Keep(study, name) => {
                self.keep(study, &name)?;
                self.method = Some(Method::of(settings));
                cues.push(Cue::Remark(msg!("plans-kept", name = name.trim())));
            }
            Action::Forget(name) => self.kept.retain(|it| it.plan.name != name),
        }
        Ok(())
    }
}
