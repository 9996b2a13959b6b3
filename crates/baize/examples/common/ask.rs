//! The questions of the `odds` example. The tests put the reference figures through this too.

use std::error::Error;

use baize::blackjack::odds::{Composition, Question, round_value, round_value_of_cards};
use baize::blackjack::{Doubling, Payout, Rule, Rules, RulesError, SideBet, Variant};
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
    game: Option<String>,
}

impl Ask {
    fn rules(&self) -> Result<Rules, Box<dyn Error>> {
        let mut options = Rules::default().options();
        let game = options.set(Rule::Variant, self.game.as_deref().unwrap_or("blackjack"));
        game.map_err(|_| "game is blackjack, spanish-21 or free-bet")?;
        options.decks = self.decks.unwrap_or(options.decks);
        options.hits_soft_17 = self.h17.unwrap_or(false);
        options.double_after_split = self.das.unwrap_or(true);
        options.surrender = self.late_surrender.unwrap_or(false);
        options.original_bets_only = self.original_bets_only.unwrap_or(false);
        options.hole_card = self.hole_card.unwrap_or(!options.original_bets_only);
        options.charlie = self.charlie;
        options.double_any_cards = self.double_any_cards.unwrap_or(options.double_any_cards);
        options.hit_split_aces = self.hit_split_aces.unwrap_or(options.hit_split_aces);
        let early =
            options.set(Rule::EarlySurrender, self.early_surrender.as_deref().unwrap_or("no"));
        early.map_err(|_| "early_surrender is no, ten or all")?;
        options.max_hands = self.max_hands.unwrap_or(4);
        options.max_ace_hands = match self.max_hands_aces {
            Some(1) if options.max_hands == 1 => 2,
            None if options.variant != Variant::Blackjack => 4,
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
            RulesError::BadValue { rule: Rule::Decks, .. } => "decks is 1 to 8",
            RulesError::FixedByVariant(_) => {
                "this game has no choice of double, hole_card or the further rules"
            }
            RulesError::OriginalBetsWithHoleCard => {
                "original_bets_only needs hole_card to be false"
            }
            _ => "max_hands is 1 to 4, max_hands_aces 2 to 4, and late_surrender needs a hole_card",
        })?)
    }

    /// What is left of so many `decks` without the cards `gone`.
    fn unseen(&self, rules: &Rules) -> Result<Vec<Card>, Box<dyn Error>> {
        self.decks.ok_or("give the number of decks, 1 to 8")?;
        let mut unseen = rules.cards();
        for card in parse_cards(self.gone.as_deref().unwrap_or_default())? {
            if !rules.variant.deck().contains(&card) {
                return Err(format!("{card} is not in this game's deck").into());
            }
            let place = unseen.iter().position(|&it| it == card);
            unseen
                .swap_remove(place.ok_or(format!("more of {card} are gone than the shoe holds"))?);
        }
        Ok(unseen)
    }

    fn side_bet_value(&self, name: &str, rules: &Rules) -> Result<f64, Box<dyn Error>> {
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
        Ok(side.value(&self.unseen(rules)?).ok_or("there are too few unseen cards")?)
    }
}

pub fn answer(line: &str) -> Result<Value, Box<dyn Error>> {
    let ask: Ask =
        serde_json::from_str(line).map_err(|error| format!("not a question in JSON ({error})"))?;
    let rules = ask.rules()?;
    match ask {
        Ask { side_bet: Some(ref name), shoe: None, player: None, .. } => {
            Ok(json!({ "ev": ask.side_bet_value(name, &rules)? }))
        }
        Ask { game: Some(_), shoe: None, player: None, .. } => {
            Ok(json!({ "ev": round_value_of_cards(&rules, &ask.unseen(&rules)?)? }))
        }
        Ask { side_bet: Some(_), .. } | Ask { decks: Some(_), .. } | Ask { gone: Some(_), .. } => {
            Err("decks and gone go with side_bet or game, and with no shoe or player".into())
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
