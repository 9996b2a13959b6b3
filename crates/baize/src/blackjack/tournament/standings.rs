//! A tournament between rounds: who has what, who is out, and what the next round decides.

use std::cmp::Ordering;

use super::{ByPlayer, Format, FormatError};
use crate::blackjack::{Bet, Chips};

/// What the chips are compared for at the end of a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cut {
    /// The lowest stack goes out.
    Elimination,
    /// The highest stack wins.
    Final,
}

/// How a player's tournament ended. A greater one ranks higher.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Exit {
    deal: u32,
    finish: Finish,
}

/// How a player ended a round. A greater one ranks higher.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Finish {
    /// Unable to make the minimum bet, having begun the round with these chips.
    Broke(Chips),
    Holding(Chips),
}

/// Each player's chips and rank, and the round that comes next. Players are numbered from 0, in
/// the order of their seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standings {
    format: Format,
    round: u8,
    /// The next deal's number, which playoffs raise too.
    deal: u32,
    button: usize,
    chips: ByPlayer<Chips>,
    exits: ByPlayer<Option<Exit>>,
    /// Those in the next round: everyone who is not out, or in a playoff those who are tied.
    is_playing: ByPlayer<bool>,
    playoff: Option<Cut>,
    is_over: bool,
}

impl Standings {
    /// The start, with the button at player 0.
    ///
    /// # Errors
    /// If the format is out of range.
    pub fn new(format: Format) -> Result<Self, FormatError> {
        Self::at(format, 1, 0, &vec![format.chips; format.players.into()])
    }

    /// The start of any round, with the button at this player. Whoever has too few `chips` for the
    /// minimum bet is out.
    ///
    /// # Errors
    /// If the format has no such round or players, or fewer than two can bet.
    pub fn at(
        format: Format,
        round: u8,
        button: usize,
        chips: &[Chips],
    ) -> Result<Self, FormatError> {
        format.check()?;
        let possible = Chips::ZERO..=Bet::LIMIT.scaled(100, 1);
        if chips.len() != usize::from(format.players) || button >= chips.len() {
            return Err(FormatError::Players);
        } else if !(1..=format.rounds).contains(&round) {
            return Err(FormatError::Rounds);
        }
        let mut standings = Self {
            format,
            round,
            deal: round.into(),
            button,
            chips: ByPlayer::default(),
            exits: ByPlayer::default(),
            is_playing: ByPlayer::default(),
            playoff: None,
            is_over: false,
        };
        for (player, &chips) in chips.iter().enumerate() {
            standings.chips[player] = chips;
            standings.is_playing[player] = true;
            if chips < format.minimum() {
                standings.put_out(player, 0, Finish::Broke(chips));
            }
        }
        let is_sound = chips.iter().all(|chips| possible.contains(chips));
        if is_sound && standings.order().count() > 1 {
            Ok(standings)
        } else {
            Err(FormatError::Chips)
        }
    }

    /// Its terms.
    pub fn format(&self) -> &Format {
        &self.format
    }

    /// The number of the next round, from 1. A playoff has that of the round that was tied.
    pub fn round(&self) -> u8 {
        self.round
    }

    /// What the next round is a playoff for, if it is one.
    pub fn playoff(&self) -> Option<Cut> {
        self.playoff
    }

    /// Whether it has been won.
    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// Every player's number.
    pub fn players(&self) -> std::ops::Range<usize> {
        0..self.format.players.into()
    }

    /// A player's chips. Those who are out keep what they left with.
    pub fn chips(&self, player: usize) -> Chips {
        self.chips[player]
    }

    /// Whether a player can no longer win.
    pub fn is_out(&self, player: usize) -> bool {
        self.exits[player].is_some()
    }

    /// Those in the next round, in the order in which they bet and play: from the button on.
    pub fn order(&self) -> impl Iterator<Item = usize> + Clone {
        let seats = (self.button..self.players().end).chain(0..self.button);
        seats.filter(|&player| self.is_playing[player])
    }

    /// From 1. Those still in rank by their chips, above those who are out, of whom the last to go
    /// ranks highest. Players who are level share a rank.
    pub fn rank(&self, player: usize) -> usize {
        let key = |player: usize| {
            let exit = if self.format.is_informal { None } else { self.exits[player] };
            exit.unwrap_or(Exit { deal: u32::MAX, finish: Finish::Holding(self.chips[player]) })
        };
        1 + self.players().filter(|&other| key(other) > key(player)).count()
    }

    /// Those who rank first. Once it is over, that is the winner.
    pub fn leaders(&self) -> impl Iterator<Item = usize> {
        self.players().filter(|&player| self.rank(player) == 1)
    }

    /// The next time that chips are compared, and in how many rounds, counting the next one.
    pub fn next_cut(&self) -> (Cut, u8) {
        let (cut, rounds) = match self.playoff {
            Some(cut) => (cut, 1),
            None => match (self.round..self.format.rounds)
                .find(|&it| self.format.eliminates_after(it))
            {
                Some(round) => (Cut::Elimination, round - self.round + 1),
                None => (Cut::Final, self.format.rounds - self.round + 1),
            },
        };
        // Whoever outlasts the only other player has won.
        let is_heads_up = self.players().filter(|&player| !self.is_out(player)).count() == 2;
        (if is_heads_up { Cut::Final } else { cut }, rounds)
    }

    /// What the next round decides, if anything.
    pub fn cut(&self) -> Option<Cut> {
        let (cut, rounds) = self.next_cut();
        (rounds == 1).then_some(cut)
    }

    /// How many rounds are left if there is no further playoff, counting the next one.
    pub fn rounds_left(&self) -> u8 {
        match self.next_cut() {
            (Cut::Final, rounds) => rounds,
            (Cut::Elimination, _) => self.format.rounds - self.round + 1,
        }
    }

    /// Whether the next round is one of the last three, or decides something. Only then is it worth
    /// working out a bet's chances.
    pub fn is_late(&self) -> bool {
        self.rounds_left() <= 3 || self.cut().is_some()
    }

    /// Those with the lowest stack, while an elimination is still to come.
    pub fn in_danger(&self) -> impl Iterator<Item = usize> {
        let lowest = self.order().map(|player| self.chips[player]).min();
        let threatens = !self.is_over && self.next_cut().0 == Cut::Elimination;
        self.order().filter(move |&player| threatens && Some(self.chips[player]) == lowest)
    }

    pub(super) fn deal(&self) -> u32 {
        self.deal
    }

    /// How a player ends the next round with these chips.
    pub(super) fn finish(&self, player: usize, chips: Chips) -> Finish {
        if chips < self.format.minimum() && !self.format.is_informal {
            Finish::Broke(self.chips[player])
        } else {
            Finish::Holding(chips)
        }
    }

    /// A player's chance of passing the next round's cut, if it leaves everyone with these chips.
    /// Those in a playoff are taken to have equal chances.
    pub(super) fn chance_of_passing(
        &self,
        cut: Cut,
        player: usize,
        chips: &ByPlayer<Chips>,
    ) -> f64 {
        let own = self.finish(player, chips[player]);
        let (mut above, mut level, mut below) = (0, 1_u8, 0);
        for other in self.order().filter(|&other| other != player) {
            match self.finish(other, chips[other]).cmp(&own) {
                Ordering::Greater => above += 1,
                Ordering::Equal => level += 1,
                Ordering::Less => below += 1,
            }
        }
        match cut {
            Cut::Final if above > 0 => 0.0,
            Cut::Final => 1.0 / f64::from(level),
            Cut::Elimination if matches!(own, Finish::Broke(_)) => 0.0,
            Cut::Elimination if below > 0 => 1.0,
            Cut::Elimination => 1.0 - 1.0 / f64::from(level),
        }
    }

    /// Goes on from a round that has left everyone with these chips.
    pub(super) fn settle(&mut self, chips: &ByPlayer<Chips>) {
        let before = *self;
        self.chips = *chips;
        for player in before.order().filter(|&player| chips[player] < before.format.minimum()) {
            self.put_out(player, before.deal, Finish::Broke(before.chips[player]));
        }
        let left = self.players().filter(|&player| !self.is_out(player)).count();
        let someone_went_broke = self.is_playing != before.is_playing;
        match before.cut() {
            cut if self.format.is_informal => self.is_over = left < 2 || cut.is_some(),
            _ if left == 0 => self.decide_among_the_broke(&before),
            _ if left == 1 => self.is_over = true,
            Some(Cut::Final) => self.decide_winner(),
            Some(Cut::Elimination) if !someone_went_broke => self.eliminate(),
            Some(Cut::Elimination) | None => self.playoff = None,
        }
        if !self.is_over {
            self.start_next_round(before.order().next().unwrap_or_default());
        }
    }

    fn put_out(&mut self, player: usize, deal: u32, finish: Finish) {
        self.exits[player] = Some(Exit { deal, finish });
        self.is_playing[player] = false;
    }

    /// The one who began the round with most wins. Any who are tied get those chips back, since
    /// they need some for the playoff.
    fn decide_among_the_broke(&mut self, before: &Self) {
        let most = before.order().map(|player| before.chips[player]).max();
        let best = before.order().filter(|&player| Some(before.chips[player]) == most);
        let is_tied = best.clone().count() > 1;
        for player in best {
            self.exits[player] = None;
            if is_tied {
                self.is_playing[player] = true;
                self.chips[player] = before.chips[player];
            }
        }
        self.is_over = !is_tied;
        self.playoff = is_tied.then_some(Cut::Final);
    }

    fn decide_winner(&mut self) {
        let before = *self;
        let most = before.order().map(|player| before.chips[player]).max();
        for player in before.order().filter(|&player| Some(before.chips[player]) != most) {
            self.put_out(player, self.deal, Finish::Holding(self.chips[player]));
        }
        self.is_over = self.order().count() == 1;
        self.playoff = (!self.is_over).then_some(Cut::Final);
    }

    fn eliminate(&mut self) {
        let before = *self;
        let least = before.order().map(|player| before.chips[player]).min();
        for player in before.order() {
            self.is_playing[player] = Some(before.chips[player]) == least;
        }
        let mut lowest = before.order().filter(|&player| Some(before.chips[player]) == least);
        self.playoff = Some(Cut::Elimination);
        if let (Some(player), None) = (lowest.next(), lowest.next()) {
            self.put_out(player, self.deal, Finish::Holding(self.chips[player]));
            self.playoff = None;
        }
    }

    fn start_next_round(&mut self, last_first: usize) {
        self.deal += 1;
        let passed_from = if self.format.is_informal { self.button } else { last_first };
        self.button = (passed_from + 1) % self.players().end;
        if self.playoff.is_none() {
            self.round += 1;
            for player in self.players() {
                self.is_playing[player] = !self.is_out(player);
            }
        }
    }
}
