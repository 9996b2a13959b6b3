//! Other tables and side bets that a plan is worth comparing with.

use baize::blackjack::{Payout, RuleOptions, SideBet};

use super::plan::TripPlan;
use crate::blackjack::house_rules::usual_game;
use crate::blackjack::prelude::*;
use crate::blackjack::table::side_bets::side_name;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    OrdinaryGame,
    Pays(Payout),
    StandsOn17,
    Surrender,
    /// None takes the plan's own away.
    SideBet(Option<SideBet>),
}

impl Change {
    /// Those that would change this plan, the better tables first.
    pub fn all(plan: &TripPlan) -> impl Iterator<Item = Self> {
        let pays = [Payout::ThreeToTwo, Payout::SixToFive].map(Self::Pays);
        let tables = [Self::OrdinaryGame, pays[0], Self::StandsOn17, Self::Surrender, pays[1]];
        let sides = [None].into_iter().chain(SideBet::ALL.iter().copied().map(Some));
        let all = tables.into_iter().chain(sides.map(Self::SideBet));
        all.filter(|change| change.made(plan) != *plan && change.made(plan).check().is_ok())
    }

    pub fn made(self, plan: &TripPlan) -> TripPlan {
        let options = plan.rules.options();
        let RuleOptions { min_bet, max_bet, .. } = options;
        let changed = match self {
            Self::OrdinaryGame => {
                RuleOptions { min_bet, max_bet, ..usual_game(plan.rules).options() }
            }
            Self::Pays(natural) => RuleOptions { natural, ..options },
            Self::StandsOn17 => RuleOptions { hits_soft_17: false, ..options },
            Self::Surrender => RuleOptions { surrender: true, ..options },
            Self::SideBet(side) => return plan.with_side_bet(side),
        };
        plan.at_table(Rules::new(changed).unwrap_or(plan.rules))
    }

    pub fn name(self, plan: &TripPlan) -> Message {
        let change = match self {
            Self::OrdinaryGame => "ordinary",
            Self::Pays(Payout::SixToFive) => "six-five",
            Self::Pays(_) => "three-two",
            Self::StandsOn17 => "stands",
            Self::Surrender => "surrender",
            Self::SideBet(None) => "no-side",
            Self::SideBet(Some(side)) => {
                let stake = self.made(plan).side_bet.map_or(0, |it| it.1);
                return msg!("trip-side-bet", side = side_name(side), stake = stake);
            }
        };
        msg!("trip-change", change = change)
    }
}
