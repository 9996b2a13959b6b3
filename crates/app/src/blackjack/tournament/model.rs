//! A tournament on show: bets in turn, the round at the table, its result, and the next.
//!
//! The library's tournament, called the *game* here, decides everything. The table is dealt the same
//! shoe and is given the same moves, and shows them at its own pace.

use baize::blackjack::tournament::{Play, SeenBet, Standings, Tournament as Game};
use baize::blackjack::{Chips, Move};

use super::coach::Help;
use super::jobs::{ChoosePlay, PlayOut, ReviewPlay};
use super::live::Following;
use super::record::{Record, Round};
use super::review::Review;
use super::terms::{Player, Terms};
use crate::blackjack::table::betting::{self, BettingForm};
use crate::blackjack::table::narration::refusal;
use crate::blackjack::table::seats::Seats;
use crate::blackjack::table::{self, Stage, Table};
use crate::prelude::*;
use crate::shared::settings::PACE;

/// The name of the job that the rivals wait for, whether they are watched or skipped.
pub const RIVAL_JOB: &str = "rival";
pub const REVIEW_JOB: &str = "review";
/// Before a rival's bet, and between the last of those and the deal.
const PAUSE_MS: u32 = 800;

#[derive(Clone)]
pub struct Tournament {
    pub(super) record: Record,
    pub(super) game: Game,
    pub table: Table,
    pub(super) form: BettingForm,
    /// What each seat's form offers on its turn.
    pub(super) next_bets: Vec<Chips>,
    /// The bet in the form is to be a secret one.
    pub bets_secretly: bool,
    pub(super) is_pausing: bool,
    /// The rest is being played out unseen.
    pub is_skipping: bool,
    /// The players have gone on from the last round's cards to the final standings.
    pub shows_end: bool,
    pub is_coach_open: bool,
    pub help: Help,
    pub review: Option<Review>,
    /// Only at a live table, where the other seats' plays and the cards come from the host.
    pub(super) live: Option<Following>,
}

#[derive(Clone, Debug)]
pub enum Action {
    Table(table::Action),
    Bet(betting::Action),
    /// Puts this many chips in the form, as the coach's slider does.
    SetBet(Chips),
    BetSecretly(bool),
    PlaceBet,
    /// Shows a seat largest.
    OpenSeat(usize),
    EndPause,
    /// The worker's answer for the turn with this number.
    RivalPlays(usize, Option<Play>),
    OpenCoach(bool),
    NextRound,
    SkipToEnd,
    PlayedOut(Option<Record>),
    ShowEnd,
    Reviewed(Review),
    PlayAgain(Seed),
}

impl Tournament {
    /// # Panics
    /// If the terms make no tournament.
    pub fn new(terms: Terms, seed: Seed) -> Self {
        Self::replayed(Record::new(terms, seed)).expect("the terms are sound")
    }

    /// With all of the record already shown. None unless it replays.
    pub(super) fn replayed(record: Record) -> Option<Self> {
        let game = record.replay()?;
        let (Round(plays), earlier) = record.rounds.split_last()?;
        let undealt = record.until(earlier.len(), 0).replay()?;
        if undealt.standings().is_over() {
            return None;
        }
        let table = table_for(&record.terms, &undealt);
        let moves = plays
            .iter()
            .filter_map(|&play| if let Play::Move(play) = play { Some(play) } else { None });
        let moves: Vec<Move> = moves.collect();
        let mut tournament = Self {
            next_bets: vec![game.standings().format().minimum(); record.terms.players.len()],
            record,
            game,
            table,
            form: BettingForm::default(),
            bets_secretly: false,
            is_pausing: false,
            is_skipping: false,
            shows_end: false,
            is_coach_open: false,
            help: Help::default(),
            review: None,
            live: None,
        };
        tournament.lay_out_bets();
        if tournament.game.is_dealt() {
            tournament.table.replay(&moves).ok()?;
            tournament.is_pausing = false;
            tournament.turn_to_round_winner();
        }
        tournament.shows_end = tournament.is_over();
        Some(tournament)
    }

    pub fn terms(&self) -> &Terms {
        &self.record.terms
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    /// It may be ahead of what has been shown.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Until a round's result is shown, as they stood before it.
    pub fn standings(&self) -> Standings {
        self.game.result().filter(|_| self.shows_result()).unwrap_or(*self.game.standings())
    }

    pub fn shows_result(&self) -> bool {
        self.table.stage() == Stage::ResultKept
    }

    /// Whether it has been won, though that may not have been shown yet.
    pub fn is_over(&self) -> bool {
        self.game.result().is_some_and(|standings| standings.is_over())
    }

    /// The person at this device who must bet now.
    pub fn bettor(&self) -> Option<usize> {
        self.game.turn().filter(|&it| !self.game.is_dealt() && self.terms().players[it].is_local())
    }

    /// Whether only rivals are left to fight it out.
    pub fn can_skip(&self) -> bool {
        let standings = self.standings();
        let is_in = |player: usize| !standings.is_out(player);
        !standings.is_over()
            && !standings.players().any(|it| is_in(it) && self.terms().players[it].is_person())
    }

    fn is_rivals_turn(&self) -> bool {
        self.game.turn().is_some_and(|player| !self.terms().players[player].is_local())
    }

    /// Puts the bets that have been made in their circles, and gives the form to whoever is next.
    pub(super) fn lay_out_bets(&mut self) {
        for player in self.game.standings().order() {
            let is_secret = self.game.bets().of(player) == SeenBet::Secret;
            let seat = &mut self.table.seats[player];
            seat.bet = self.game.bet_of(player);
            seat.is_secret = is_secret && self.record.terms.players[player] != Player::You;
        }
        self.form = BettingForm::default();
        self.bets_secretly = false;
        self.is_pausing = self.bettor().is_none() && !self.table.is_dealt();
        if let Some(player) = self.bettor() {
            let standings = self.game.standings();
            let most = standings.format().maximum(standings.chips(player));
            self.table.seats[player].bet = self.next_bets[player].min(most);
            self.table.activate(player);
            self.table.inspect(player);
        }
    }

    pub(super) fn play(&mut self, play: Play) -> Result<(), Message> {
        self.game.play(play).map_err(refusal)?;
        self.record.push(play);
        self.is_coach_open = false;
        Ok(())
    }

    fn edit_bet(&mut self, action: betting::Action, cues: &mut Vec<Cue>) -> Result<(), Message> {
        let Some(seat) = self.bettor() else { return Ok(()) };
        let edited = self.form.reduce(&mut self.table, action, cues);
        self.next_bets[seat] = self.table.seats[seat].bet;
        // The form's own words for too large a bet would offer a reset.
        if std::mem::take(&mut self.form.is_overdrawn) {
            return Err(msg!("tournament-overdrawn", chips = self.table.chips(seat)));
        }
        edited
    }

    fn place_bet(&mut self, settings: &Settings, cues: &mut Vec<Cue>) -> Result<(), Message> {
        let Some(seat) = self.bettor() else { return Ok(()) };
        self.edit_bet(betting::Action::Accept, cues)?;
        let amount = self.table.seats[seat].bet;
        let least = self.game.standings().format().minimum();
        if amount < least && !self.game.standings().format().is_informal {
            return Err(msg!("bet-under-least", least = least));
        }
        let is_secret = self.bets_secretly;
        let play = if is_secret { Play::SecretBet(amount) } else { Play::Bet(amount) };
        self.bet(play, settings, cues)?;
        // A large bet is seldom wanted twice, and a secret one must not show in the next form.
        if is_secret || amount < least || amount.scaled(4, 1) > self.table.chips(seat) {
            self.next_bets[seat] = least;
        }
        if let Some(live) = &mut self.live {
            live.send(play);
        } else if self.game.is_dealt() {
            self.end_pause(settings, cues)?;
        }
        Ok(())
    }

    fn bet(&mut self, play: Play, settings: &Settings, cues: &mut Vec<Cue>) -> Result<(), Message> {
        let Some(player) = self.game.turn() else { return Ok(()) };
        self.play(play)?;
        self.lay_out_bets();
        cues.push(Cue::Play(Sound::Chips));
        cues.push(Cue::Say(self.bet_line(player, settings)));
        cues.extend(self.bettor().and_then(|_| self.invitation(settings)).map(Cue::Say));
        Ok(())
    }

    pub(super) fn end_pause(
        &mut self,
        settings: &Settings,
        cues: &mut Vec<Cue>,
    ) -> Result<(), Message> {
        self.is_pausing = false;
        if self.game.is_dealt() && !self.table.is_dealt() {
            self.table.deal().map_err(refusal)?;
            self.table.advance(settings, cues);
        }
        Ok(())
    }

    fn at_table(
        &mut self,
        action: table::Action,
        settings: &Settings,
        cues: &mut Vec<Cue>,
    ) -> Result<(), Message> {
        if let table::Action::Play { seat, play } = action
            && self.live.is_some()
            && self.table.awaits(seat)
        {
            return self.send_move(seat, play, settings, cues);
        }
        let made = self.table.moves().len();
        self.table.reduce(action, settings, cues)?;
        self.table.moves().into_iter().skip(made).try_for_each(|play| self.play(Play::Move(play)))
    }

    pub(super) fn rival_plays(
        &mut self,
        play: Play,
        settings: &Settings,
        cues: &mut Vec<Cue>,
    ) -> Result<(), Message> {
        let Play::Move(at_table) = play else { return self.bet(play, settings, cues) };
        self.play(play)?;
        self.table.make_move(at_table).map_err(refusal)
    }

    fn open_coach(&mut self) {
        self.is_coach_open = self.bettor().is_some() || self.table.stage() == Stage::Deciding;
        self.help.bets |= self.bet_job().is_some();
        self.help.moves |= self.move_job().is_some();
    }

    fn next_round(&mut self, settings: &Settings, cues: &mut Vec<Cue>) -> Result<(), Message> {
        self.game.next_round().map_err(refusal)?;
        self.record.load_shoe(self.record.rounds.len(), &mut self.game);
        self.record.rounds.push(Round::default());
        self.table = table_for(self.terms(), &self.game).following(Some(&self.table));
        self.lay_out_bets();
        self.tell_round(settings, cues);
        self.catch_up(settings, cues);
        Ok(())
    }

    /// In a party the felt has room for one result, and it goes to the person who did best.
    fn turn_to_round_winner(&mut self) {
        let gain = |&seat: &usize| self.table.chips(seat) - self.table.opening_chips(seat);
        let dealt_in = self.table.opening().seats.iter().copied();
        let people = dealt_in.filter(|&seat| self.terms().players[seat].is_local());
        if let Some(best) = people.max_by_key(gain).filter(|_| self.shows_result()) {
            self.table.activate(best);
        }
    }

    fn show_end(&mut self, settings: &Settings, cues: &mut Vec<Cue>) {
        self.shows_end = true;
        cues.push(Cue::Say(self.verdict(settings)));
        cues.push(Cue::Play(if self.is_won_by_a_person() { Sound::Fanfare } else { Sound::Push }));
    }

    pub(super) fn wanted(&self, conditions: &Conditions) -> Due<Action> {
        let mut due = self.table.due(conditions).map(Action::Table);
        due.claim_lead();
        let turn = self.record.turn_number();
        let record = || self.record.clone();
        if !conditions.is_leading {
            // The other tab's saves bring each bet and move.
        } else if let Some(live) = &self.live
            && (live.is_waiting() || self.is_skipping || !self.is_pausing && !self.shows_end)
        {
            self.follow_in_time(live, &mut due);
        } else if self.is_skipping {
            due.job(RIVAL_JOB, JobRequest::new(&PlayOut(record()), Action::PlayedOut));
        } else if self.is_pausing {
            let pause = conditions.settings.get(&PACE).scale(PAUSE_MS);
            due.timer("pause", turn as u32, pause, Action::EndPause);
        } else if self.is_rivals_turn() {
            let plays = move |play| Action::RivalPlays(turn, play);
            due.job(RIVAL_JOB, JobRequest::new(&ChoosePlay(record()), plays));
        } else if self.is_over() && self.review.is_none() && !self.is_onlooker() {
            due.job(REVIEW_JOB, JobRequest::new(&ReviewPlay(record()), Action::Reviewed));
        }
        due
    }

    pub(super) fn apply(
        &mut self,
        action: Action,
        settings: &Settings,
        cues: &mut Vec<Cue>,
    ) -> Result<(), Message> {
        let showed_result = self.shows_result();
        match action {
            Action::Table(action) => self.at_table(action, settings, cues)?,
            Action::Bet(action) => self.edit_bet(action, cues)?,
            Action::SetBet(amount) => {
                self.edit_bet(betting::Action::Type(amount.to_string()), cues)?;
                self.edit_bet(betting::Action::Accept, cues)?;
            }
            Action::BetSecretly(is_secret) => {
                let may = self.bettor().is_some_and(|it| self.game.may_bet_secretly(it));
                self.bets_secretly = is_secret && may;
            }
            Action::PlaceBet => self.place_bet(settings, cues)?,
            Action::OpenSeat(seat) if self.table.seats.taken().any(|it| it == seat) => {
                self.table.inspect(seat)
            }
            Action::EndPause => self.end_pause(settings, cues)?,
            Action::RivalPlays(turn, Some(play))
                if turn == self.record.turn_number()
                    && self.is_rivals_turn()
                    && !self.is_pausing =>
            {
                self.rival_plays(play, settings, cues)?;
            }
            Action::OpenCoach(true) => self.open_coach(),
            Action::OpenCoach(false) => self.is_coach_open = false,
            Action::NextRound if showed_result && !self.is_over() => {
                self.next_round(settings, cues)?
            }
            Action::SkipToEnd => self.is_skipping = self.can_skip(),
            Action::PlayedOut(record) if self.is_skipping => {
                self.is_skipping = false;
                if let Some(ended) = record.and_then(Self::replayed) {
                    *self = Self { help: self.help, live: self.live.take(), ..ended };
                    self.show_end(settings, cues);
                    return Ok(());
                }
            }
            Action::ShowEnd if showed_result && self.is_over() && !self.shows_end => {
                self.show_end(settings, cues)
            }
            Action::Reviewed(review) if self.is_over() => self.review = Some(review),
            Action::PlayAgain(seed) if self.shows_end && self.live.is_none() => {
                *self = Self::new(self.terms().rematch(), seed)
            }
            // Sent a moment too late, or twice.
            Action::OpenSeat(_)
            | Action::RivalPlays(..)
            | Action::NextRound
            | Action::PlayedOut(_)
            | Action::ShowEnd
            | Action::Reviewed(_)
            | Action::PlayAgain(_) => {}
        }
        if self.shows_result() && !showed_result {
            self.turn_to_round_winner();
            self.tell_result(settings, cues);
        }
        self.watch_turn();
        Ok(())
    }
}

/// The table for a round that has no bets yet. A rival who is out has left it.
fn table_for(terms: &Terms, game: &Game) -> Table {
    let standings = game.standings();
    let mut seats = Seats::empty();
    for (seat, player) in terms.players.iter().enumerate() {
        if player.is_person() || !standings.is_out(seat) {
            seats[seat] = player.seat();
        }
    }
    seats.first = standings.order().next().unwrap_or_default();
    seats.numbered_from = terms.own_seat();
    Table::new(game.table().clone(), seats, &|seat| standings.chips(seat)).keeping_results()
}
