//! What one seat may see of the table. It is built from the events shown so far, so it holds no
//! hole card, no event that is still to come, and nothing of the shoe's order.

use baize::blackjack::{Bet, Chips, Move, Round, Rules, SideBet, Spot};

use super::betting::BettingView;
use super::circles::Circles;
use super::headline::Headline;
use super::scene::{HandScene, Scene, SeatScene};
use super::seats::Controller;
use super::{Stage, Table};
use crate::blackjack::settings::{GESTURES, HIDE_TOTALS};
use crate::prelude::*;
use crate::shared::avatar::{Avatar, Reaction};

#[derive(Debug, PartialEq)]
pub struct View {
    /// The seat that it is for.
    pub viewer: usize,
    /// The seat that is shown largest.
    pub open_seat: usize,
    pub stage: Stage,
    pub rules: Rules,
    /// Those that have a spot on the felt.
    pub side_bets: Vec<SideBet>,
    /// Tells one round's cards from the next's.
    pub deal: u32,
    /// How many of the round's events have been shown.
    pub shown: usize,
    /// How many of those are no longer being paid.
    paid: usize,
    /// Whether a press would cut a payout short.
    pub is_paying: bool,
    pub shoe: ShoeView,
    pub dealer: HandScene,
    /// All seven, by number.
    pub seats: Vec<SeatView>,
    /// Only for someone who plays alone.
    pub circles: Option<Circles>,
    /// The result of the person in the open seat.
    pub headline: Option<Headline>,
    /// What the viewer may do now.
    pub moves: Vec<Move>,
    /// Only while a betting form is open.
    pub betting: Option<BettingView>,
    /// Whether the circles hold the next bets. A mode may show them while its form is shut.
    pub shows_next_bets: bool,
    pub has_gestures: bool,
    /// A hand's total shows only once it is settled, as a dealer would announce it.
    pub hides_totals: bool,
}

#[derive(Debug, PartialEq)]
pub struct ShoeView {
    pub size: usize,
    pub left: usize,
    pub discards: usize,
    /// How many cards were last swept off the felt.
    pub swept: usize,
    pub is_cut_card_out: bool,
    /// Only the shoes of the player's own table have one.
    pub has_fingerprint: bool,
}

#[derive(Debug, PartialEq)]
pub struct SeatView {
    pub controller: Controller,
    pub avatar: Avatar,
    pub next_bet: Bet,
    pub bankroll: Chips,
    /// Its bet, and all that comes from it, reads as nothing for now.
    pub is_secret: bool,
    /// For a tournament to set.
    pub standing: Standing,
    /// The part of the bankroll that is still on its way from the felt.
    pub arriving: Chips,
    /// None if the seat has no part in the round.
    pub played: Option<SeatScene>,
    /// The number of its first hand, counted across the table.
    pub first_hand: usize,
    /// Which of its hands has the turn.
    pub turn: Option<usize>,
}

/// How a seat's player stands in a tournament.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Standing {
    /// From 1, once anyone is ahead.
    pub rank: Option<usize>,
    /// They bet and play first in this round.
    pub has_button: bool,
    pub is_to_bet: bool,
    pub is_in_danger: bool,
    pub is_out: bool,
}

impl Table {
    pub fn view(&self, viewer: usize, settings: &Settings) -> View {
        let scene = self.scene();
        let open_seat = self.inspected_seat.unwrap_or(viewer);
        let stage = self.stage();
        let seats = self.seats.avatars(settings).into_iter().enumerate();
        let is_local = self.seats[open_seat].controller.is_local();
        let played = scene.seats_of(self.seats.player(open_seat));
        let mut moves = Vec::new();
        if stage == Stage::Deciding && self.seat_to_move() == Some(viewer) {
            moves.extend(self.engine().legal_moves());
        }
        View {
            viewer,
            open_seat,
            stage,
            rules: *self.rules(),
            side_bets: self.seats.offered_side_bets().collect(),
            deal: self.deal_number(),
            shown: self.shown().len(),
            paid: self.paid,
            is_paying: self.is_paying(),
            shoe: self.shoe_view(&scene),
            seats: seats.map(|(seat, avatar)| self.seat_view(&scene, seat, avatar)).collect(),
            circles: self.circles(),
            headline: Headline::of(self.rules(), &played, &scene.dealer, self.paid)
                .filter(|_| is_local),
            moves,
            betting: None,
            shows_next_bets: false,
            has_gestures: settings.get(&GESTURES),
            hides_totals: settings.get(&HIDE_TOTALS),
            dealer: scene.dealer,
        }
    }

    fn shoe_view(&self, scene: &Scene) -> ShoeView {
        let shoe = self.engine().shoe();
        let discards = self.discards().len();
        ShoeView {
            size: shoe.size(),
            left: shoe.size().saturating_sub(discards + scene.cards_out),
            discards,
            swept: self.swept,
            is_cut_card_out: self.is_end_shown()
                && shoe.shuffle_due()
                && self.rules().shuffle_at > 0,
            has_fingerprint: shoe.is_separate(),
        }
    }

    fn seat_view(&self, scene: &Scene, seat: usize, avatar: Avatar) -> SeatView {
        let player = self.seats.player(seat);
        let dealt_in = &self.opening().seats[..scene.seats.len()];
        let position = dealt_in.iter().position(|&it| it == seat);
        let hands = scene.seats_of(player).into_iter().flat_map(|seat| &seat.hands);
        let paying = hands.filter(|hand| hand.settled_after > self.paid);
        let is_secret = self.is_secret(seat);
        SeatView {
            controller: self.seats[seat].controller,
            avatar,
            next_bet: if is_secret { Bet::new(player, Chips::ZERO) } else { self.seats.bet(seat) },
            bankroll: scene.bankrolls[player],
            is_secret,
            standing: Standing::default(),
            arriving: paying.filter_map(|hand| Some(hand.stake + hand.result?.1)).sum(),
            played: position.map(|position| scene.seats[position].clone()),
            first_hand: position.map_or(0, |seat| scene.hand_number(Spot { seat, hand: 0 })),
            turn: scene.turn.filter(|turn| Some(turn.seat) == position).map(|turn| turn.hand),
        }
    }
}

impl View {
    pub fn own_seat(&self) -> &SeatView {
        &self.seats[self.viewer]
    }

    /// The seat whose bankroll and side bets show in full: the open one, unless a computer has it.
    pub fn person_on_show(&self) -> usize {
        if self.seats[self.open_seat].controller.is_local() { self.open_seat } else { self.viewer }
    }

    /// The seats that are not empty.
    pub fn taken(&self) -> Vec<usize> {
        let is_taken = |&seat: &usize| self.seats[seat].controller != Controller::Empty;
        (0..Round::MAX_SEATS).filter(is_taken).collect()
    }

    /// The seat at each place around the table, from the left. An empty circle has none.
    pub fn places(&self) -> Vec<Option<usize>> {
        self.circles.map_or_else(|| self.taken().into_iter().map(Some).collect(), Vec::from)
    }

    /// Whether several seats share the felt.
    pub fn is_crowded(&self) -> bool {
        self.places().into_iter().flatten().count() > 1
    }

    /// How many seats have a part in the round, as far as it has been shown.
    pub fn seats_in_play(&self) -> usize {
        self.seats.iter().filter(|seat| seat.played.is_some()).count()
    }

    pub fn can(&self, play: Move) -> bool {
        self.moves.contains(&play)
    }

    /// Whether the viewer may make this move at the house's expense.
    pub fn is_free(&self, play: Move) -> bool {
        let seat = self.own_seat();
        let hand = seat.turn.and_then(|turn| seat.hands().get(turn));
        self.can(play)
            && hand.is_some_and(|it| self.rules.is_free(play, it.total(), it.cards.len()))
    }

    /// Whether another seat is open than the one that must decide.
    pub fn looks_away(&self) -> bool {
        self.open_seat != self.viewer && self.stage == Stage::Deciding
    }

    /// The player whose moves the buttons make. Bets are anyone's, and someone who looks away has
    /// no such buttons.
    pub fn player_at_controls(&self) -> Option<usize> {
        (self.betting.is_none() && !self.looks_away()).then_some(self.own_seat().next_bet.player)
    }

    /// Whether what was settled after so many events is still being paid.
    pub fn is_fresh(&self, settled_after: usize) -> bool {
        settled_after > self.paid
    }

    /// What a seat's portrait shows of how the round is going.
    pub fn reaction(&self, seat: usize) -> Option<Reaction> {
        let seat = &self.seats[seat];
        let mut fresh = seat.hands().iter().filter(|hand| self.is_fresh(hand.settled_after));
        if seat.played.as_ref()?.net() > Some(Chips::ZERO) {
            fresh.next().map(|_| Reaction::Win)
        } else if fresh.any(|hand| hand.total().is_bust()) {
            Some(Reaction::Bust)
        } else {
            seat.turn.map(|_| Reaction::Turn)
        }
    }
}

impl SeatView {
    pub fn hands(&self) -> &[HandScene] {
        self.played.as_ref().map_or(&[], |played| &played.hands)
    }

    pub fn is_yours(&self) -> bool {
        self.controller == Controller::You
    }

    /// What a sentence calls its player.
    pub fn name(&self) -> Message {
        if self.is_yours() { msg!("you") } else { self.avatar.name.clone() }
    }
}
