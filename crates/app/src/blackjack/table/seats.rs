//! Who sits at the table, and what each of them will bet.

use std::ops::{Index, IndexMut};

use baize::blackjack::{Bankroll, Bet, Chips, Round, Rules, SideBet, Sides};

use crate::prelude::*;
use crate::shared::avatar::{Avatar, Portrait, owner_name, tell_apart};

/// What a seat bets until its player chooses.
pub const FIRST_BET: Chips = Chips::whole(10);
/// The engine's number for your own bankroll.
pub const OWNER: usize = 0;
/// More than a computer's flat bets can ever lose.
const COMPUTER_CHIPS: Chips = Chips::whole(1_000_000_000);

/// Who makes a seat's moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Controller {
    #[default]
    Empty,
    /// The owner of this browser, whose seats share one bankroll.
    You,
    /// Someone else at this device.
    Friend,
    /// A computer player who only fills a seat, and never runs out of chips.
    Computer,
    /// A computer player with chips of its own, whose bets and moves a tournament makes.
    Rival,
    /// Someone on another device, whose bets and moves a live table brings.
    Remote,
}

impl Controller {
    /// Those that a player can put in a seat of their own table.
    pub const ALL: [Self; 4] = [Self::Empty, Self::You, Self::Friend, Self::Computer];

    /// As addresses and saves write it.
    pub const fn name(self) -> &'static str {
        ["empty", "you", "friend", "computer", "rival", "remote"][self as usize]
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|it| it.name().eq_ignore_ascii_case(name.trim()))
    }

    /// Whether it is a person who plays with this device's controls.
    pub fn is_local(self) -> bool {
        matches!(self, Self::You | Self::Friend)
    }

    pub fn is_computer(self) -> bool {
        matches!(self, Self::Computer | Self::Rival)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    pub controller: Controller,
    /// A friend's name, which may be empty.
    pub name: String,
    /// The one that a friend has chosen, or a rival's own.
    pub portrait: Option<Portrait>,
    /// The bet for the next round. A seat that bets nothing sits it out.
    pub bet: Chips,
    /// Each is cut down to the bet, if that is smaller.
    pub side_bets: Sides,
    /// Nobody at this device is shown the amount until the round is paid.
    pub is_secret: bool,
}

impl Seat {
    pub fn new(controller: Controller, bet: Chips) -> Self {
        let side_bets = Sides::default();
        Self { controller, name: String::new(), portrait: None, bet, side_bets, is_secret: false }
    }
}

/// Whether each side bet has its spot on the felt.
pub type Offered = [bool; 3];

/// The seven seats, indexed by their numbers. By default you sit alone, in the first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seats {
    pub all: [Seat; Round::MAX_SEATS],
    /// The seat that is dealt to first.
    pub first: usize,
    /// The seat whose first hand is called hand 1, if not the one that is dealt to first.
    pub numbered_from: Option<usize>,
    pub offered: Offered,
}

impl Default for Seats {
    fn default() -> Self {
        let mut seats = Self::empty();
        seats[0].controller = Controller::You;
        seats
    }
}

impl Index<usize> for Seats {
    type Output = Seat;

    fn index(&self, seat: usize) -> &Seat {
        &self.all[seat]
    }
}

impl IndexMut<usize> for Seats {
    fn index_mut(&mut self, seat: usize) -> &mut Seat {
        &mut self.all[seat]
    }
}

impl Seats {
    pub fn empty() -> Self {
        let all = std::array::from_fn(|_| Seat::new(Controller::Empty, FIRST_BET));
        Self { all, first: 0, numbered_from: None, offered: Offered::default() }
    }

    pub fn first_own(&self) -> Option<usize> {
        self.all.iter().position(|seat| seat.controller == Controller::You)
    }

    pub fn has_friends(&self) -> bool {
        self.all.iter().any(|seat| seat.controller == Controller::Friend)
    }

    /// The seats that are not empty.
    pub fn taken(&self) -> impl Iterator<Item = usize> {
        (0..Round::MAX_SEATS).filter(|&seat| self[seat].controller != Controller::Empty)
    }

    /// The seats that have a bet, in the order of the deal.
    pub fn betting(&self) -> Vec<usize> {
        let mut seats: Vec<usize> =
            self.taken().filter(|&seat| self[seat].bet > Chips::ZERO).collect();
        let before_first = seats.partition_point(|&seat| seat < self.first);
        seats.rotate_left(before_first);
        seats
    }

    /// Whether a person at this device has a bet.
    pub fn has_local_bet(&self) -> bool {
        self.all.iter().any(|seat| seat.controller.is_local() && seat.bet > Chips::ZERO)
    }

    /// Which of the engine's bankrolls a seat plays from. Yours is the first, and each other seat
    /// has its own.
    pub fn player(&self, seat: usize) -> usize {
        if self[seat].controller == Controller::You { OWNER } else { seat + 1 }
    }

    /// The engine's bankrolls, given the chips of the person in each seat.
    pub fn bankrolls(&self, chips: &dyn Fn(usize) -> Chips) -> Vec<Bankroll> {
        let mut bankrolls = vec![Bankroll::new(Chips::ZERO); Round::MAX_SEATS + 1];
        for seat in self.taken() {
            let is_computer = self[seat].controller == Controller::Computer;
            bankrolls[self.player(seat)] =
                Bankroll::new(if is_computer { COMPUTER_CHIPS } else { chips(seat) });
        }
        bankrolls
    }

    /// A seat's next bet, as the engine takes it.
    pub fn bet(&self, seat: usize) -> Bet {
        let Seat { bet, side_bets, .. } = self[seat];
        Bet { sides: side_bets.map(|stake| stake.min(bet)), ..Bet::new(self.player(seat), bet) }
    }

    pub fn bets(&self) -> Vec<Bet> {
        self.betting().into_iter().map(|seat| self.bet(seat)).collect()
    }

    pub fn offered_side_bets(&self) -> impl Iterator<Item = SideBet> {
        SideBet::ALL.iter().copied().filter(|&side| self.offered[side as usize])
    }

    /// A side bet that is taken off the felt loses its stakes.
    pub fn offer(&mut self, offered: Offered) {
        self.offered = offered;
        for seat in &mut self.all {
            for (stake, is_offered) in seat.side_bets.iter_mut().zip(offered) {
                if !is_offered {
                    *stake = Chips::ZERO;
                }
            }
        }
    }

    /// Brings every bet within a table's limits, except that those who sit out still do.
    pub fn keep_within(&mut self, rules: &Rules) {
        for seat in self.all.iter_mut().filter(|seat| seat.bet > Chips::ZERO) {
            seat.bet = rules.nearest_bet(seat.bet);
        }
    }

    /// By seat. A face card stands for the computer, and for a friend who has chosen no portrait.
    pub fn avatars(&self, settings: &Settings) -> Vec<Avatar> {
        let mut owner = Avatar::owner(settings);
        // Settings takes any name, since it does not know who sits here.
        let mut friends = self
            .all
            .iter()
            .filter(|seat| matches!(seat.controller, Controller::Friend | Controller::Remote));
        if friends.any(|friend| friend.name.eq_ignore_ascii_case(owner_name(settings))) {
            owner.name = msg!("you");
        }
        let chosen = self.all.iter().filter_map(|seat| seat.portrait);
        let mut taken: Vec<Portrait> = chosen.chain([owner.portrait]).collect();
        let mut face_card = |seat| Portrait::for_seat(seat, &mut taken);
        let avatars = (0..Round::MAX_SEATS).map(|seat| match self[seat].controller {
            Controller::Empty => Avatar::default(),
            Controller::You => owner.clone(),
            Controller::Friend | Controller::Remote => {
                let portrait = self[seat].portrait.unwrap_or_else(|| face_card(seat));
                Avatar::person(self.person_name(seat), portrait)
            }
            Controller::Computer | Controller::Rival => {
                Avatar::computer(self[seat].portrait.unwrap_or_else(|| face_card(seat)))
            }
        });
        tell_apart(avatars.collect())
    }

    /// The name under a seat's portrait.
    pub fn avatar_name(&self, seat: usize, settings: &Settings) -> Message {
        self.avatars(settings).swap_remove(seat).name
    }

    /// What a sentence calls the person in a seat: "you", or a friend's name.
    pub fn person_name(&self, seat: usize) -> Message {
        match &self[seat] {
            Seat { controller: Controller::You, .. } => msg!("you"),
            Seat { name, .. } if name.is_empty() => unnamed_friend(seat),
            Seat { name, .. } => name.message(),
        }
    }
}

pub fn unnamed_friend(seat: usize) -> Message {
    msg!("seat-friend", number = seat + 1)
}
