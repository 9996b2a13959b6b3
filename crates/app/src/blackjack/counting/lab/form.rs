//! The lab's form: the plan as it is chosen and typed, whether or not it is valid.

use std::ops::RangeInclusive;

use baize::number::whole_number;

use crate::blackjack::counting::plan::{Field, MOST_BET, Plan};
use crate::blackjack::counting::plans::SimulatedPlan;
use crate::blackjack::counting::ramp;
use crate::blackjack::prelude::*;

#[derive(Clone, Debug)]
pub struct Form {
    pub draft: Plan,
    pub error: Option<Message>,
    /// What the player has typed in each field, and for each of their own bets.
    typed: [Option<String>; Field::ALL.len()],
    typed_bets: Vec<Option<String>>,
}

#[derive(Clone, Debug)]
pub enum Edit {
    Number(Field, String),
    /// The bet in one bucket. The others stay as they are shown, and become the player's own.
    Bet(usize, String),
    /// Gives up the player's own bets.
    BestRamp,
    Rules(Rules),
    System(System),
    Plays(Plays),
    Players(u8),
    TwoHands(Option<usize>),
    SitsOut(bool),
    Caution(u8),
    Chip(u32),
}

impl Form {
    pub fn new(draft: Plan) -> Self {
        Self { draft, error: None, typed: Default::default(), typed_bets: Vec::new() }
    }

    pub fn typed(&self, field: Field) -> Option<&str> {
        self.typed[field as usize].as_deref()
    }

    pub fn typed_bet(&self, bucket: usize) -> Option<&str> {
        self.typed_bets.get(bucket)?.as_deref()
    }

    /// `current` is the last plan that was valid.
    pub fn edit(&mut self, edit: Edit, current: &SimulatedPlan) {
        let counts = |plan: &Plan| (plan.buckets(), plan.method.system);
        let before = counts(&self.draft);
        let draft = &mut self.draft;
        // Each of these changes which ramp is best, and the player will want to see it.
        if let Edit::TwoHands(_) | Edit::SitsOut(_) | Edit::Caution(_) | Edit::Chip(_) = edit {
            draft.bets = None;
        }
        match edit {
            Edit::Number(field, text) => self.typed[field as usize] = Some(text),
            Edit::Bet(bucket, text) => self.type_bet(bucket, text, current),
            Edit::BestRamp => draft.bets = None,
            Edit::Rules(rules) => self.set_rules(rules),
            Edit::System(system) => draft.method.system = system,
            Edit::Plays(plays) => draft.method = Method::new(draft.method.system, &plays),
            Edit::Players(players) => draft.players = players,
            Edit::TwoHands(bucket) => draft.two_hands = bucket,
            Edit::SitsOut(sits_out) => draft.sits_out = sits_out,
            Edit::Caution(caution) => draft.caution = caution,
            Edit::Chip(chip) => draft.chip = chip,
        }
        if counts(&self.draft) != before {
            self.draft.two_hands = None;
        }
        self.error = self.read(&current.plan).err();
    }

    fn type_bet(&mut self, bucket: usize, text: String, current: &SimulatedPlan) {
        let Some(bets) = current.bets() else { return };
        self.typed_bets.resize(bets.len(), None);
        self.draft.bets.get_or_insert(bets);
        if let Some(typed) = self.typed_bets.get_mut(bucket) {
            *typed = Some(text);
        }
    }

    /// The spread follows a new table's limits.
    fn set_rules(&mut self, rules: Rules) {
        self.draft.rules = rules;
        for field in [Field::Least, Field::Most] {
            let bet = self.draft.get(field);
            let nearest = rules.nearest_bet(Chips::whole(bet as i64)).whole_part() as u64;
            if nearest != bet {
                self.draft.set(field, nearest);
                self.typed[field as usize] = None;
            }
        }
    }

    /// Puts what is typed into the draft, and checks it.
    fn read(&mut self, current: &Plan) -> Result<(), Message> {
        for field in Field::ALL {
            if let Some(text) = self.typed(field) {
                self.draft.set(field, read_number(field.label(), text, field.range())?);
            }
        }
        // The player's own bets were for one table, system and spread.
        let terms = |plan: &Plan| (plan.rules, plan.method.system, plan.spread());
        if terms(&self.draft) != terms(current) {
            Plan { bets: None, ..self.draft.clone() }.check()?;
            self.draft.bets = None;
        }
        if self.draft.bets.is_none() {
            self.typed_bets.clear();
        }
        let buckets = self.draft.buckets();
        let bets = self.draft.bets.iter_mut().flatten();
        for (bucket, (bet, typed)) in bets.zip(&self.typed_bets).enumerate() {
            if let Some(text) = typed {
                let label = msg!("lab-bet-at", count = ramp::counts(&buckets, bucket..bucket + 1));
                *bet = read_number(label, text, 0..=MOST_BET)? as u32;
            }
        }
        self.draft.check()
    }
}

fn read_number(label: Message, text: &str, range: RangeInclusive<u64>) -> Result<u64, Message> {
    let (least, most) = range.into_inner();
    match whole_number(text, most.into()) {
        Ok(number) if number >= least.into() => Ok(number as u64),
        Ok(_) | Err(_) => Err(msg!(
            "lab-bad-number",
            field = label,
            least = least,
            most = most,
            empty = text.trim().is_empty(),
            text = excerpt(text)
        )),
    }
}
