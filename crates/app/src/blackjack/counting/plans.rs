//! The save that holds the player's named plans, and the one that they last worked on.

use baize::blackjack::counting::{Edges, Results};
use serde_json::value::RawValue;

use super::plan::{Field, Plan, checked_name};
use crate::blackjack::notation;
use crate::blackjack::prelude::*;
use crate::shared::save::Fields;
use crate::shared::store::PlainModel;

const MOST_PLANS: usize = 12;

/// A plan, with what the lab has found for it so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SimulatedPlan {
    #[serde(with = "notation")]
    pub plan: Plan,
    #[serde(rename = "findings")]
    pub results: Results,
}

impl From<Plan> for SimulatedPlan {
    fn from(plan: Plan) -> Self {
        Self { plan, results: Results::default() }
    }
}

impl SimulatedPlan {
    /// None until it has been run.
    pub fn edges(&self) -> Option<Edges> {
        let fits = self.results.0.len() == self.plan.buckets().all().len();
        (fits && self.results.rounds() > 0)
            .then(|| Edges::new(&self.plan.simulation(), &self.results))
    }

    /// The player's own, or else the best that a run has found.
    pub fn bets(&self) -> Option<Vec<u32>> {
        self.plan.bets.clone().or_else(|| Some(self.plan.ramp(&self.edges()?)))
    }

    /// A link that runs for as long as this did, which may have been stopped.
    pub fn link(&self, name: String) -> String {
        let mut plan = Plan { name, ..self.plan.clone() };
        let (fewest, most) = Field::Rounds.range().into_inner();
        plan.set(Field::Rounds, self.results.rounds().clamp(fewest, most));
        plan.link()
    }

    /// The plan with its bets written out, if it has been run and makes any.
    fn with_bets(&self) -> Option<Plan> {
        let plan = Plan { bets: Some(self.plan.ramp(&self.edges()?)), ..self.plan.clone() };
        plan.check().is_ok().then_some(plan)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plans {
    #[serde(rename = "kept")]
    pub saved: Vec<SimulatedPlan>,
    pub latest: Option<SimulatedPlan>,
    /// The method in the settings when `latest` was set. That plan may differ from it on purpose.
    pub method: Option<Method>,
}

#[derive(Clone, Debug)]
pub enum Action {
    SetLatest(SimulatedPlan),
    /// Under the name that is typed. It takes the place of a plan that has it.
    Save(SimulatedPlan, String),
    Delete(String),
}

impl Plans {
    /// What someone with this method could bet by, with the bets written out: their own plans for
    /// its system, the latest first, and last a common ramp at a table with these rules.
    pub fn to_bet_by(&self, rules: Rules, method: &Method) -> Vec<Plan> {
        let mut plans = Vec::new();
        for candidate in self.latest.iter().chain(self.saved.iter().rev()) {
            let Some(mut plan) = candidate.with_bets() else { continue };
            if plan.method.system != method.system {
                continue;
            }
            if !self.saved.contains(candidate) {
                plan.name.clear();
                // As in the lab, an unsaved plan follows the plays that were ticked since.
                if self.method.as_ref() != Some(method) {
                    plan.method = method.clone();
                }
            }
            if !plans.contains(&plan) {
                plans.push(plan);
            }
        }
        plans.push(Plan::usual(rules, method.clone()));
        plans
    }

    /// The plans in a stored text that no longer open, by whatever can be read of their names.
    pub fn damaged_names(stored: &str) -> Vec<String> {
        let name = |saved: &Fields| {
            let name = Query::of(&saved.get::<String>("plan")?).ok()?.take("name")?;
            checked_name(&name).ok().filter(|name| !name.is_empty())
        };
        let data = Fields::parse(stored).ok().and_then(|save| save.get::<Fields>("data"));
        let kept: Vec<Box<RawValue>> = data.and_then(|data| data.get("kept")).unwrap_or_default();
        kept.iter()
            .filter(|saved| serde_json::from_str::<SimulatedPlan>(saved.get()).is_err())
            .filter_map(|saved| name(&Fields::parse(saved.get()).ok()?))
            .collect()
    }

    fn add(&mut self, mut new: SimulatedPlan, typed_name: &str) -> Result<(), Message> {
        new.plan.name = checked_name(typed_name)?;
        if new.plan.name.is_empty() {
            return Err(msg!("plans-no-name"));
        }
        match self.saved.iter().position(|old| old.plan.name == new.plan.name) {
            Some(index) => self.saved[index] = new.clone(),
            None if self.saved.len() < MOST_PLANS => self.saved.push(new.clone()),
            None => return Err(msg!("plans-full", most = MOST_PLANS)),
        }
        self.latest = Some(new);
        Ok(())
    }
}

impl PlainModel for Plans {
    type Action = Action;

    const KEY: SaveKey = SaveKey::named("plans");

    fn reduce(
        &mut self,
        action: Action,
        settings: &Settings,
        cues: &mut Vec<Cue>,
    ) -> Result<(), Message> {
        match action {
            Action::SetLatest(plan) => {
                self.latest = Some(plan);
                self.method = Some(Method::of(settings));
            }
            Action::Save(plan, name) => {
                self.add(plan, &name)?;
                self.method = Some(Method::of(settings));
                cues.push(Cue::Toast(msg!("plans-kept", name = name.trim())));
            }
            Action::Delete(name) => self.saved.retain(|saved| saved.plan.name != name),
        }
        Ok(())
    }
}
