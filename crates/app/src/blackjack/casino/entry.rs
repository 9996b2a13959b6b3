//! One finished round, with enough to deal it again.

use baize::blackjack::odds::Composition;
use baize::blackjack::{
    self, Chips, Event, Move, Round, Rules, SideBet, Sides, Standard, Table as Engine,
};

use super::address::MOST_BANKROLL;
use crate::blackjack::house_rules;
use crate::blackjack::method::BY_INDICES;
use crate::blackjack::notation::{self, Notation};
use crate::blackjack::settings::STANDARD;
use crate::blackjack::table::Table;
use crate::blackjack::table::seats::{Controller, OWNER, Seat, Seats};
use crate::blackjack::table::side_bets::CardCounts;
use crate::prelude::*;

/// What a round was worth as it was played, and what its mistakes cost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Valuation {
    pub expected: Chips,
    pub cost: Chips,
    /// What its side bets were worth, apart from that.
    #[serde(default)]
    pub sides: Chips,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub setup: Setup,
    pub round: PastRound,
}

/// What seldom changes between rounds. Its seats are those that had a bet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    #[serde(with = "notation")]
    pub rules: Rules,
    #[serde(with = "notation")]
    pub seats: Vec<Controller>,
    pub names: Vec<String>,
    /// What the coach graded against when the round was played. Version 1 did not say.
    pub standard: Option<Standard>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PastRound {
    pub number: u32,
    pub bets: Vec<Chips>,
    /// Each seat's side bets, if any had one.
    #[serde(default)]
    pub sides: Vec<Sides>,
    /// What each person's seat began with.
    pub chips: Vec<Chips>,
    /// How many aces, twos and so on up to tens had left the shoe.
    pub seen: Vec<u16>,
    /// The cards that it was dealt from, until it is reviewed, if their suits or ranks matter.
    #[serde(default)]
    pub unseen: CardCounts,
    /// In the order that they left the shoe.
    #[serde(with = "notation")]
    pub cards: Vec<Card>,
    #[serde(with = "notation")]
    pub moves: Vec<Move>,
    /// The numbers in `moves` of those made with the answer showing.
    #[serde(default)]
    pub aided: Vec<u16>,
    /// The player's own result on the main bets and on the side, and their bankroll after it.
    pub net: Chips,
    #[serde(default)]
    pub side_net: Chips,
    pub bankroll: Chips,
    /// None until the round has been reviewed.
    #[serde(rename = "reckoning")]
    pub valuation: Option<Valuation>,
    /// Its wrong moves as they were graded, in text that only the worker has to read. Earlier
    /// releases listed them only in a round that was reviewed by indices.
    #[serde(rename = "slips")]
    pub mistakes: Option<String>,
    /// When it reached the history, in minutes since the start of 1970. Version 1 did not say.
    pub minute: Option<u32>,
}

impl PastRound {
    /// Whether its count can be told, suits and all.
    pub fn is_counted(&self) -> bool {
        self.unseen != CardCounts::default()
    }

    /// What it added to the player's bankroll.
    pub fn result(&self) -> Chips {
        self.net + self.side_net
    }

    /// How far that is above what was expected; nothing until it has been reviewed.
    pub fn luck(&self) -> Chips {
        self.valuation.map_or(Chips::ZERO, |it| self.result() - it.expected - it.sides)
    }

    /// What its mistakes cost, if it had any. That may be nothing.
    pub fn cost_of_mistakes(&self) -> Option<Chips> {
        let is_listed = self.mistakes.as_ref().is_some_and(|it| !it.is_empty());
        self.valuation.map(|it| it.cost).filter(|&cost| is_listed || cost > Chips::ZERO)
    }

    pub fn opening_bankroll(&self) -> Chips {
        self.bankroll - self.result()
    }
}

impl Entry {
    /// The table's finished round. It will be graded by these settings, however long that waits.
    pub(super) fn of(table: &Table, number: u32, aided: &[u16], settings: &Settings) -> Self {
        let round = table.engine().round();
        let opening = table.opening();
        let seats = || opening.seats.iter().map(|&seat| &table.seats[seat]);
        let opening_chips = |&seat: &usize| match table.seats[seat].controller {
            Controller::Empty | Controller::Computer | Controller::Rival | Controller::Remote => {
                Chips::ZERO
            }
            Controller::You | Controller::Friend => table.opening_chips(seat),
        };
        let own = own_seats(round);
        let side_net = own.iter().map(|seat| seat.sides_net()).sum();
        let sides = side_bets(round);
        let needs_unseen =
            !sides.is_empty() || settings.get(&BY_INDICES) || table.rules().variant.has_bonuses();
        Self {
            setup: Setup {
                rules: *table.rules(),
                seats: seats().map(|seat| seat.controller).collect(),
                names: seats().map(|seat| seat.name.clone()).collect(),
                standard: Some(settings.get(&STANDARD)),
            },
            round: PastRound {
                number,
                bets: round.seats().iter().map(|seat| seat.bet().amount).collect(),
                sides,
                chips: opening.seats.iter().map(opening_chips).collect(),
                seen: Composition::from_iter(opening.cards.missing(table.rules())).counts().into(),
                unseen: if needs_unseen { opening.cards.clone() } else { CardCounts::default() },
                cards: table.events().iter().filter_map(|&event| drawn(event, round)).collect(),
                moves: table.moves(),
                aided: aided.to_vec(),
                net: own.iter().map(|seat| seat.net()).sum::<Chips>() - side_net,
                side_net,
                bankroll: table.engine().bankrolls()[OWNER].chips(),
                valuation: None,
                mistakes: None,
                minute: None,
            },
        }
    }

    /// The player's own result on side bets, if they made any.
    pub fn side_result(&self) -> Option<Chips> {
        let mut seats = self.setup.seats.iter().zip(&self.round.sides);
        let is_staked = seats.any(|(&controller, &sides)| {
            controller == Controller::You && sides != Sides::default()
        });
        is_staked.then_some(self.round.side_net)
    }

    /// The address of a practice table that deals this round again. It tells no names.
    pub fn link(&self) -> String {
        let Self { setup, round } = self;
        let mut link = format!("#/blackjack?{}", house_rules::parameters(setup.rules));
        let mut add = |name, values: Vec<String>| link += &format!("&{name}={}", values.join(","));
        let held = |chips: Chips| chips.min(Chips::whole(MOST_BANKROLL as i64)).to_string();
        add("seats", vec![setup.seats.write()]);
        add("bets", round.bets.iter().map(Chips::to_string).collect());
        for &side in SideBet::ALL {
            let stakes = || round.sides.iter().map(|sides| sides[side as usize]);
            if stakes().any(|stake| stake > Chips::ZERO) {
                add(side.name(), stakes().map(|stake| stake.to_string()).collect());
            }
        }
        add("seen", round.seen.iter().map(u16::to_string).collect());
        add("stack", vec![round.cards.write()]);
        add("bankroll", vec![held(round.opening_bankroll())]);
        if setup.seats.contains(&Controller::Friend) {
            add("chips", round.chips.iter().copied().map(held).collect());
        }
        link
    }

    /// The table at the round's end, if it replays. The seats that had no bet are left out.
    pub fn replay(&self) -> Option<Table> {
        let mut table = self.before_the_deal()?;
        table.replay(&self.round.moves).ok()?;
        Some(table)
    }

    pub(super) fn before_the_deal(&self) -> Option<Table> {
        let Self { setup, round } = self;
        let mut seats = Seats::empty();
        for (seat, &controller) in setup.seats.iter().enumerate() {
            *seats.all.get_mut(seat)? = Seat {
                name: setup.names.get(seat)?.clone(),
                side_bets: round.sides.get(seat).copied().unwrap_or_default(),
                ..Seat::new(controller, *round.bets.get(seat)?)
            };
        }
        seats.first_own()?;
        let mut engine = Engine::stacked(setup.rules, Seed::from(0), &round.cards).ok()?;
        // The suits are known until the review, unless the round went on into the discards.
        if setup.rules.variant.has_bonuses() && round.unseen.cards().len() >= round.cards.len() {
            engine.burn_cards(&round.unseen.missing(&setup.rules));
        } else {
            engine.burn(&Composition::new(round.seen[..].try_into().ok()?));
        }
        Some(Table::new(engine, seats, &|seat| round.chips.get(seat).copied().unwrap_or_default()))
    }
}

/// The owner's seats in a round.
pub(super) fn own_seats(round: &Round) -> Vec<&blackjack::Seat> {
    round.seats().iter().filter(|seat| seat.bet().player == OWNER).collect()
}

/// The side bets at each position, or nothing if there are none.
pub(super) fn side_bets(round: &Round) -> Vec<Sides> {
    let stakes: Vec<Sides> = round.seats().iter().map(|seat| seat.bet().sides).collect();
    if stakes.iter().all(|&sides| sides == Sides::default()) { Vec::new() } else { stakes }
}

/// The card that left the shoe at this event of a finished round.
fn drawn(event: Event, round: &Round) -> Option<Card> {
    if let Event::Dealt(_, card) | Event::DealerDealt(card) = event {
        Some(card)
    } else if event == Event::HoleDealt {
        round.dealer().cards().get(1).copied()
    } else {
        None
    }
}
