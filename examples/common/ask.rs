//! The questions of the `odds` example. The tests put the reference figures through this too.

use std::error::Error;

use baize::blackjack::odds::{Composition, Question, round_value};
use baize::blackjack::{Doubling, Payout, Rules};
use serde::Deserialize;
use serde_json::{Value, json};

/// Rules that are left out are as in the `casino` preset, but without surrender.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Ask {
    player: Option<Vec<u8>>,
    up: Option<u8>,
    unseen: Option<[u16; 10]>,
    shoe: Option<[u16; 10]>,
    h17: Option<bool>,
    das: Option<bool>,
    late_surrender: Option<bool>,
    hole_card: Option<bool>,
    double: Option<String>,
    blackjack_pays: Option<f64>,
    max_hands: Option<u8>,
    max_hands_aces: Option<u8>,
}

impl Ask {
    fn rules(&self) -> Result<Rules, Box<dyn Error>> {
        let mut options = Rules::default().options();
        options.hits_soft_17 = self.h17.unwrap_or(false);
        options.double_after_split = self.das.unwrap_or(true);
        options.surrender = self.late_surrender.unwrap_or(false);
        options.hole_card = self.hole_card.unwrap_or(true);
        options.max_hands = self.max_hands.unwrap_or(4);
        options.max_ace_hands = match self.max_hands_aces {
            Some(1) if options.max_hands == 1 => 2,
            hands => hands.unwrap_or(2),
        };
        options.doubling = match self.double.as_deref().unwrap_or("any2") {
            "any2" => Doubling::AnyTwo,
            "9-11" => Doubling::NineToEleven,
            "10-11" => Doubling::TenOrEleven,
            "none" => Doubling::Never,
            other => Err(format!("double is any2, 9-11, 10-11 or none, not \"{other}\""))?,
        };
        options.natural = match self.blackjack_pays.unwrap_or(1.5) {
            1.5 => Payout::ThreeToTwo,
            1.2 => Payout::SixToFive,
            1.0 => Payout::Even,
            other => Err(format!("blackjack_pays is 1.5, 1.2 or 1, not {other}"))?,
        };
        Ok(Rules::new(options).map_err(
            |_| "max_hands is 1 to 4, max_hands_aces 2 to 4, and late_surrender needs a hole_card",
        )?)
    }
}

pub fn answer(line: &str) -> Result<Value, Box<dyn Error>> {
    let ask: Ask =
        serde_json::from_str(line).map_err(|error| format!("not a question in JSON ({error})"))?;
    let rules = ask.rules()?;
    match ask {
        Ask { shoe: Some(shoe), player: None, .. } => {
            Ok(json!({ "ev": round_value(&rules, &Composition::new(shoe))? }))
        }
        Ask { player: Some(player), up: Some(up), unseen: Some(unseen), shoe: None, .. } => {
            let odds = Question::new(rules, &player, up, Composition::new(unseen))?.odds();
            let mut answer = serde_json::to_value(odds)?;
            if let Some(fields) = answer.as_object_mut() {
                fields.retain(|_, value| !value.is_null());
            }
            Ok(answer)
        }
        _ => Err("give either shoe, or player, up and unseen")?,
    }
}
