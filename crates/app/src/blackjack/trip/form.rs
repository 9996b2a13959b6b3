//! The planner's form: a plan, and what is being typed into it.

use baize::number::whole_number;

use super::plan::{Field, TripPlan};
use crate::blackjack::prelude::*;

/// Where each slider stops.
const BETS: &[u32] = &[1, 2, 3, 5, 10, 15, 20, 25, 30, 40, 50, 75, 100, 150, 200, 300, 500];
const HOURS: &[u32] = &[1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 50];
const BUDGETS: &[u32] =
    &[50, 100, 150, 200, 250, 300, 400, 500, 600, 750, 1000, 1500, 2000, 3000, 5000, 10_000];

#[derive(Clone, Debug)]
pub struct Form {
    pub plan: TripPlan,
    /// Each field's text, while it is typed and not slid.
    typed: [Option<String>; 3],
}

impl Form {
    pub fn new(plan: TripPlan) -> Self {
        Self { plan, typed: Default::default() }
    }

    pub fn text(&self, field: Field) -> String {
        self.typed[field as usize].clone().unwrap_or_else(|| self.plan.get(field).to_string())
    }

    pub fn type_in(&mut self, field: Field, text: String) {
        if let Ok(number) = read(field, &text) {
            self.plan.set(field, number);
        }
        self.typed[field as usize] = Some(text);
    }

    /// The numbers that a field's slider can choose.
    pub fn stops(&self, field: Field) -> Vec<u32> {
        let limits = self.plan.rules.limits();
        let mut stops = [BETS, HOURS, BUDGETS][field as usize].to_vec();
        stops.retain(|&it| field != Field::Bet || limits.contains(&Chips::whole(it.into())));
        stops
    }

    pub fn slide(&mut self, field: Field, number: u32) {
        self.plan.set(field, number);
        self.typed[field as usize] = None;
    }

    /// Another table's limits may move the bet.
    pub fn set_table(&mut self, rules: Rules) {
        self.plan = self.plan.at_table(rules);
        self.typed[Field::Bet as usize] = None;
    }

    /// The plan, or what is wrong with it.
    pub fn checked(&self) -> Result<TripPlan, Message> {
        for field in Field::ALL {
            read(field, &self.text(field))?;
        }
        self.plan.check().map(|()| self.plan)
    }
}

fn read(field: Field, text: &str) -> Result<u32, Message> {
    let (least, most) = field.range().into_inner();
    // A budget is real money, so people type its sign.
    let digits =
        text.trim().trim_start_matches("R$").trim_matches(['$', '€', '£', '¥', '￥', '円', '₽']);
    let number = whole_number(digits, most).ok().filter(|&number| number >= least);
    number
        .map(|number| number as u32)
        .ok_or_else(|| msg!("trip-bad-number", field = field.label(), least = least, most = most))
}
