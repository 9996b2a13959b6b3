//! The calculator's question, which is all in its address.

use baize::blackjack::odds::{Composition, OddsError, Question};
use baize::blackjack::{Advice, Decision, Suiting, points};
use baize::cards::{Rank, write_cards};

use super::card_input::{self, CardInput};
use super::cells::{card_label, kind_name};
use crate::blackjack::amount::average;
use crate::blackjack::casino::address::read_rules;
use crate::blackjack::house_rules;
use crate::blackjack::prelude::*;

/// Every value is for this bet.
pub const BET: Chips = Chips::whole(100);

/// What may lie on the hand in place of one bet, by its name in addresses.
const STAKES: [(&str, HandKind); 2] = [("token", HandKind::Token), ("doubled", HandKind::Doubled)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Hand,
    Up,
    Gone,
}

impl Slot {
    pub const ALL: [Self; 3] = [Self::Hand, Self::Up, Self::Gone];

    pub const fn name(self) -> &'static str {
        ["hand", "up", "gone"][self as usize]
    }

    /// More than could ever be: 21 aces, one up card, eight decks.
    const fn most(self) -> usize {
        [22, 1, 416][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Calculator {
    rules: Rules,
    /// One of [`STAKES`], which counts only while the rules and the cards allow it.
    stake: Option<HandKind>,
    cards: [Vec<CardInput>; 3],
    /// Where the next card goes.
    pub slot: Slot,
}

impl Calculator {
    pub fn new(rules: Rules) -> Self {
        Self { rules, stake: None, cards: Default::default(), slot: Slot::Hand }
    }

    pub fn read(query: &mut Query) -> Result<Self, Message> {
        let mut calculator = Self::new(read_rules(query)?);
        for slot in Slot::ALL {
            let inputs = CardInput::read_all(&query.take(slot.name()).unwrap_or_default())?;
            if inputs.len() > slot.most() {
                return Err(msg!("calculator-too-long", name = slot.name(), most = slot.most()));
            }
            calculator.cards[slot as usize] = inputs;
        }
        calculator.stake = query.take_choice("stake", STAKES)?;
        if calculator.stake.is_some() && calculator.stake != Some(calculator.kind()) {
            return Err(msg!("calculator-bad-stake"));
        }
        calculator.move_on();
        Ok(calculator)
    }

    pub fn address(&self) -> String {
        let mut parameters = Vec::new();
        for slot in Slot::ALL.into_iter().filter(|&slot| !self.cards(slot).is_empty()) {
            let inputs: Vec<String> = self.cards(slot).iter().map(CardInput::to_string).collect();
            parameters.push(format!("{}={}", slot.name(), inputs.join(",")));
        }
        let stake = STAKES.iter().find(|it| it.1 == self.kind());
        parameters.extend(stake.map(|(name, _)| format!("stake={name}")));
        if parameters.is_empty() || self.rules != Rules::default() {
            parameters.push(house_rules::parameters(self.rules));
        }
        format!("#/blackjack/calculator?{}", parameters.join("&"))
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// A ten that stood for any card of its value goes on doing so.
    pub fn set_rules(&mut self, rules: Rules) {
        self.rules = rules;
        for slot in 0..self.cards.len() {
            for place in 0..self.cards[slot].len() {
                self.cards[slot][place] = self.in_deck(self.cards[slot][place]);
            }
        }
    }

    /// In a deck with no tens, a bare ten is whichever face card has been used least.
    fn in_deck(&self, input: CardInput) -> CardInput {
        if !input.is_any_ten() || self.rules.variant.deck().contains(&input.shown(0)) {
            return input;
        }
        let uses = |rank: &Rank| self.cards.iter().flatten().filter(|it| it.rank == *rank).count();
        let rank = [Rank::KING, Rank::QUEEN, Rank::JACK].into_iter().min_by_key(uses);
        CardInput { rank: rank.unwrap_or(input.rank), suit: None }
    }

    /// The kinds of hand that these cards could be, if there is any choice.
    pub fn kinds(&self) -> Vec<HandKind> {
        let held: Vec<u8> = self.cards(Slot::Hand).iter().map(|it| it.points()).collect();
        let is_open = held.len() >= 2 && self.total().best() < 21;
        let is_possible = |kind: &HandKind| match kind {
            HandKind::Cards(_) => false,
            HandKind::BonusDraw(_) => self.rules.bonus_card(&held).is_some(),
            HandKind::Token => is_open && held != [10, 10],
            HandKind::Doubled => is_open && held.len() > 2,
        };
        let mut kinds: Vec<_> =
            HandKind::all(&self.rules).into_iter().filter(is_possible).collect();
        if kinds.len() == 1 {
            kinds.insert(0, HandKind::Cards(held.len() as u8));
        }
        kinds
    }

    pub fn kind(&self) -> HandKind {
        let held = self.cards(Slot::Hand).iter().zip(0..).map(|(input, place)| input.shown(place));
        let stake = self.stake.filter(|stake| self.kinds().contains(stake));
        stake.unwrap_or_else(|| HandKind::of(&self.rules, &held.collect::<Vec<_>>()))
    }

    /// One of [`Self::kinds`].
    pub fn set_kind(&mut self, kind: HandKind) {
        self.stake = STAKES.iter().map(|it| it.1).find(|&stake| stake == kind);
        if let HandKind::BonusDraw(suiting) = kind {
            let held = self.cards[Slot::Hand as usize].iter_mut();
            held.zip(Suiting::example(suiting)).for_each(|(input, suit)| input.suit = Some(suit));
        }
    }

    pub fn cards(&self, slot: Slot) -> &[CardInput] {
        &self.cards[slot as usize]
    }

    pub fn total(&self) -> Total {
        self.cards(Slot::Hand).iter().fold(Total::default(), |total, it| total.plus(it.points()))
    }

    /// How many of each card have been seen, if any have.
    pub fn tally(&self) -> Option<Message> {
        let count = |points| {
            let count = self.cards(Slot::Gone).iter().filter(|it| it.points() == points).count();
            (count > 0).then(|| format!("{}×{count}", card_label(points)))
        };
        let counts: Vec<String> = (1..=10).filter_map(count).collect();
        (!counts.is_empty()).then(|| msg!("calculator-tally", cards = counts.join(", ")))
    }

    /// A new up card replaces the old, and a hand that has bust takes no more.
    pub fn tap(&mut self, input: CardInput) {
        let input = self.in_deck(input);
        let is_bust = self.slot == Slot::Hand && self.total().is_bust();
        let cards = &mut self.cards[self.slot as usize];
        if self.slot == Slot::Up {
            cards.clear();
        }
        if !is_bust && cards.len() < self.slot.most() {
            cards.push(input);
        }
        self.move_on();
    }

    /// From two cards to the up card, and from there back to the hand.
    fn move_on(&mut self) {
        let wants_up = self.cards(Slot::Hand).len() >= 2 && self.cards(Slot::Up).is_empty();
        if self.slot != Slot::Gone {
            self.slot = if wants_up { Slot::Up } else { Slot::Hand };
        }
    }

    /// Takes back the chosen place's last card, or the card that led on to that place.
    pub fn erase(&mut self) {
        let held = self.cards(Slot::Hand).len();
        let slot = match self.slot {
            Slot::Hand if matches!(held, 0 | 2) && !self.cards(Slot::Up).is_empty() => Slot::Up,
            Slot::Up if self.cards(Slot::Up).is_empty() => Slot::Hand,
            Slot::Hand | Slot::Up | Slot::Gone => self.slot,
        };
        self.cards[slot as usize].pop();
        self.slot = slot;
    }

    /// Takes away the hand and the up card, for the next question about the same shoe. With
    /// neither there, or with the seen cards chosen, it takes those away.
    pub fn clear(&mut self) {
        let [hand, up, gone] = &mut self.cards;
        if self.slot == Slot::Gone && !gone.is_empty() || hand.is_empty() && up.is_empty() {
            gone.clear();
        } else {
            hand.clear();
            up.clear();
            self.slot = Slot::Hand;
        }
    }

    /// The hand's choices in order, none while cards are missing, or why there is no such hand.
    pub fn decisions(&self) -> Result<Vec<Decision>, Message> {
        let (dealt, left) = card_input::deal(&self.cards.concat(), &self.rules)?;
        let held = &dealt[..self.cards(Slot::Hand).len()];
        if self.total().is_bust() {
            return Err(self.fault(OddsError::Bust));
        }
        if held.len() < 2 || self.cards(Slot::Up).is_empty() {
            return Ok(Vec::new());
        }
        let question = Question::of_cards(self.rules, held, dealt[held.len()], &left);
        let question = question.map_err(|it| self.fault(it))?;
        if question.may_run_out() {
            return Err(self.fault(OddsError::TooFewCards));
        }
        Ok(Decision::posed(&question, self.kind(), BET))
    }

    fn fault(&self, error: OddsError) -> Message {
        match error {
            OddsError::Bust => msg!("calculator-bust", total = self.total().best()),
            OddsError::CertainNatural => msg!("calculator-certain-natural"),
            OddsError::PastCharlie => {
                msg!("calculator-past-charlie", cards = self.rules.charlie.unwrap_or_default())
            }
            OddsError::TooFewCards | OddsError::ShortHand | OddsError::NotACard(_) => {
                msg!("calculator-too-few")
            }
        }
    }

    /// The address of a practice table at this very hand. Any hole card is chosen by `random`.
    pub fn practice(&self, random: &mut Random) -> Option<String> {
        let (mut held, mut left) = card_input::deal(&self.cards.concat(), &self.rules).ok()?;
        let gone = held.split_off(self.cards(Slot::Hand).len() + self.cards(Slot::Up).len());
        // A token's hand comes only after another has been played.
        if self.cards(Slot::Hand).len() < 2
            || self.cards(Slot::Up).is_empty()
            || self.kind() == HandKind::Token
        {
            return None;
        }
        let up = held.pop()?;
        let held = self.playable_order(held);

        let mut stack = vec![held[0], up, held[1]];
        if self.rules.hole_card {
            left.retain(|&hole| Total::of(&[up, hole]).best() != 21);
            stack.push(*left.get(random.index(left.len()))?);
        }
        stack.extend(&held[2..]);

        let has_drawn = held.len() > 2;
        let is_asked_early = self.rules.asks_early(points(up));
        let mut moves = String::new();
        if is_asked_early && has_drawn {
            moves.push(Move::PlayOn.letter());
        }
        if points(up) == 1 && self.rules.insurance && (has_drawn || !is_asked_early) {
            moves.push(Move::Decline.letter());
        }
        moves.extend(held[2..].iter().map(|_| Move::Hit.letter()));
        if self.kind() == HandKind::Doubled {
            moves.pop();
            moves.push(Move::Double.letter());
        }

        let mut link =
            format!("#/blackjack?{}", house_rules::parameters(self.table_for(gone.len())));
        if !gone.is_empty() {
            let seen = Composition::from_iter(gone).counts().map(|it| it.to_string());
            link += &format!("&seen={}", seen.join(","));
        }
        let bet = self.rules.nearest_bet(BET);
        let bankroll = bet.scaled(10, 1);
        let stack = write_cards(&stack);
        Some(format!("{link}&bet={bet}&bankroll={bankroll}&coach=on&moves={moves}&stack={stack}"))
    }

    /// As tapped, unless the table would stop the hand on the way.
    fn playable_order(&self, held: Vec<Card>) -> Vec<Card> {
        let plays_through = |cards: &Vec<Card>| {
            (2..cards.len()).all(|count| {
                let total = Total::of(&cards[..count]);
                self.rules.plays_on(total, count) && (count, total.best()) != (2, 21)
            })
        };
        let mut rising = held.clone();
        rising.sort_unstable_by_key(|&card| points(card));
        let falling = rising.iter().rev().copied().collect();
        [held, falling].into_iter().find(plays_through).unwrap_or(rising)
    }

    /// The same rules, but with the cut card behind the cards that have been seen.
    fn table_for(&self, gone: usize) -> Rules {
        let mut options = self.rules.options();
        if gone > 0 && 100 * gone >= self.rules.shoe_size() * usize::from(options.shuffle_at) {
            options.shuffle_at = 100;
        }
        Rules::new(options).unwrap_or(self.rules)
    }
}

/// Whether the chart would make the best move too.
pub fn agreement(decision: &Decision, advice: &Advice) -> Message {
    let Advice { by_chart, by_shoe, .. } = *advice;
    if by_chart != by_shoe {
        let gain = average(advice.gain(by_shoe, by_chart) * BET.to_f64());
        let [chart, best] = [by_chart, by_shoe].map(move_name);
        return msg!("calculator-disagree", chart = chart, best = best, gain = gain);
    }
    match (advice.usual.map(move_name), decision.question.kind()) {
        (Some(usual), HandKind::Cards(_)) => msg!("calculator-agree-on-cards", usual = usual),
        (Some(usual), kind) => {
            msg!("calculator-agree-on-kind", kind = kind_name(kind, false), usual = usual)
        }
        (None, _) => msg!("calculator-agree"),
    }
}

/// Why a hand has no choice left.
pub fn finished(Decision { question, .. }: &Decision) -> Message {
    match question.cards().len() {
        2 if question.total().best() == 21 => msg!("outcome-natural"),
        cards if question.rules().is_charlie(cards) => msg!("outcome-charlie"),
        _ if question.rules().variant.has_bonuses() => msg!("outcome-win"),
        _ => move_name(Move::Stand),
    }
}
