//! The questions of the `odds` example. The tests put the reference figures through this too.

use std::error::Error;

use baize::blackjack::odds::{Composition, Question, round_value};
use baize::blackjack::{Doubling, Payout, Rule, Rules, RulesError, SideBet};
use baize::cards::{Card, parse_cards};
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
    early_surrender: Option<String>,
    original_bets_only: Option<bool>,
    charlie: Option<u8>,
    double_any_cards: Option<bool>,
    hit_split_aces: Option<bool>,
    side_bet: Option<String>,
    decks: Option<u8>,
    gone: Option<String>,
}

impl Ask {
    fn rules(&self) -> Result<Rules, Box<dyn Error>> {
        let mut options = Rules::default().options();
        options.hits_soft_17 = self.h17.unwrap_or(false);
        options.double_after_split = self.das.unwrap_or(true);
        options.surrender = self.late_surrender.unwrap_or(false);
        options.original_bets_only = self.original_bets_only.unwrap_or(false);
        options.hole_card = self.hole_card.unwrap_or(!options.original_bets_only);
        options.charlie = self.charlie;
        options.double_any_cards = self.double_any_cards.unwrap_or(false);
        options.hit_split_aces = self.hit_split_aces.unwrap_or(false);
        let early =
            options.set(Rule::EarlySurrender, self.early_surrender.as_deref().unwrap_or("no"));
        early.map_err(|_| "early_surrender is no, ten or all")?;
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
            other => {
                return Err(format!("double is any2, 9-11, 10-11 or none, not \"{other}\"").into());
            }
        };
        options.natural = match self.blackjack_pays.unwrap_or(1.5) {
            1.5 => Payout::ThreeToTwo,
            1.2 => Payout::SixToFive,
            1.0 => Payout::Even,
            1.4 => Payout::SevenToFive,
            2.0 => Payout::TwoToOne,
            other => {
                return Err(format!("blackjack_pays is 1.5, 1.2, 1, 1.4 or 2, not {other}").into());
            }
        };
        Ok(Rules::new(options).map_err(|error| match error {
            RulesError::BadValue { rule: Rule::Charlie, .. } => "charlie is 5, 6 or 7",
            RulesError::OriginalBetsWithHoleCard => {
                "original_bets_only needs hole_card to be false"
            }
            _ => "max_hands is 1 to 4, max_hands_aces 2 to 4, and late_surrender needs a hole_card",
        })?)
    }

    fn side_bet_value(&self, name: &str) -> Result<f64, Box<dyn Error>> {
        let side = match name {
            "perfect-pairs" => SideBet::PerfectPairs,
            "21+3" => SideBet::TwentyOnePlusThree,
            "lucky-ladies" => SideBet::LuckyLadies,
            other => {
                return Err(format!(
                    "side_bet is perfect-pairs, 21+3 or lucky-ladies, not \"{other}\""
                )
                .into());
            }
        };
        let decks =
            self.decks.filter(|it| (1..=8).contains(it)).ok_or("a side bet needs 1 to 8 decks")?;
        let mut unseen = Card::DECK.repeat(decks.into());
        for card in parse_cards(self.gone.as_deref().unwrap_or_default())? {
            let place = unseen.iter().position(|&it| it == card);
            unseen
                .swap_remove(place.ok_or(format!("more of {card} are gone than the shoe holds"))?);
        }
        Ok(side.value(&unseen).ok_or("there are too few unseen cards")?)
    }
}

pub fn answer(line: &str) -> Result<Value, Box<dyn Error>> {
    let ask: Ask =
        serde_json::from_str(line).map_err(|error| format!("not a question in JSON ({error})"))?;
    let rules = ask.rules()?;
    match ask {
        Ask { side_bet: Some(ref name), shoe: None, player: None, .. } => {
            Ok(json!({ "ev": ask.side_bet_value(name)? }))
        }
        Ask { side_bet: Some(_), .. } | Ask { decks: Some(_), .. } | Ask { gone: Some(_), .. } => {
            Err("give side_bet, decks and gone together, and with no shoe or player".into())
        }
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
        _ => Err("give either shoe, or player, up and unseen".into()),
    }
}
