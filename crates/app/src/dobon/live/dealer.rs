//! The host's match.
//!
//! Under manual calling it leaves each card open to calls until every screen has had its pause, and
//! a little longer for the network. The screens go on to the next turn by themselves, and a move that
//! comes before the time is up is held until then.

use baize::dobon::{Event, Move};

use super::{Options, Play, Private, Public};
use crate::dobon::calling::open_play;
use crate::dobon::jobs::ChooseMove;
use crate::dobon::pacing::pause;
use crate::dobon::{Controller, Dobon, SEARCH_JOB, Session};
use crate::prelude::*;
use crate::shared::live::{self, Progress};

/// The delay, there and back, up to which a call that was made in time still counts.
pub const GRACE_MS: u32 = 1500;
/// Without manual calling, the table calls for someone who can and has not answered in this time.
const ASKING_MS: u32 = 15_000;
/// The next round is dealt this long after the first player has asked for it, at the latest.
const READY_MS: u32 = 20_000;

type Seating<'a> = live::Seating<'a, Options>;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Dealer {
    earlier: Vec<Vec<i32>>,
    /// Those of the round on the table.
    moves: Vec<Move>,
    /// The people who have called the card that is open.
    callers: Vec<u8>,
    held: Option<(u8, Vec<Move>)>,
    is_time_up: bool,
    /// The screens may still be showing the round's events from this one on.
    showing_from: usize,
    ready: Vec<u8>,
}

pub enum Step {
    /// A move for whoever has the turn with this number.
    Move(usize, Move),
    TimeUp,
    NextRound,
}

/// Makes one whole play for a seat, or else none of it.
fn played(mut session: Session, seat: u8, moves: &[Move]) -> Option<Session> {
    let (last, added) = moves.split_last()?;
    let adds = |play: &Move| matches!(play, Move::Add(_));
    let is_whole = added.iter().all(adds) && !adds(last);
    (is_whole && session.game().round().actor() == Some(seat)).then_some(())?;
    moves.iter().try_for_each(|&play| session.play(play)).ok()?;
    Some(session)
}

/// The session once these people have called, and the computer players who notice.
fn settled(session: &Session, callers: &[u8]) -> Session {
    let mut settled = session.clone();
    if session.awaits_calls() {
        settled.settle_calls(callers);
    }
    settled
}

/// The session as the screens expect it after the pause: with nobody calling.
fn uncalled(session: &Session) -> Session {
    let mut uncalled = session.clone();
    while uncalled.awaits_calls() && uncalled.play(Move::Pass).is_ok() {}
    uncalled
}

fn events(session: &Session) -> &[Event] {
    session.game().round().events()
}

impl Dealer {
    fn session(&self, seating: &Seating) -> Option<Session> {
        let rules = seating.setup.options.rules_for(seating.setup.players.len());
        let game = super::replay(rules, seating.seeds, &self.earlier, &self.moves)?;
        let controller = |seat| {
            if seating.is_computer(seat) { Controller::Computer } else { Controller::Remote }
        };
        super::session(seating.setup, game, controller)
    }

    fn go_on(&mut self, before: &Session, after: &Session) {
        let by_person =
            before.game().round().actor().is_some_and(|it| !before.seats().is_computer(it));
        let has_waited = by_person || before.awaits_calls();
        *self = Self {
            earlier: after.game().earlier().to_vec(),
            moves: after.game().moves().to_vec(),
            showing_from: if has_waited { events(before).len() } else { self.showing_from },
            ..Self::default()
        };
    }

    /// Settles the calls on the open card, if that can be done yet and there is a reason to.
    fn close_calls(&mut self, session: &Session) {
        let settled = settled(session, &self.callers);
        let ending = |session: &Session| session.game().round().outcome().map(|it| it.ending);
        // A true call need not wait for one that could not beat it.
        let everyone = Vec::from_iter(0..session.rules().seats());
        let is_decided = !self.callers.is_empty()
            && ending(&settled).is_some()
            && ending(&settled) == ending(&self::settled(session, &everyone));
        let is_quiet = open_play(events(&settled)) == open_play(events(session));
        if is_decided || self.is_time_up && !is_quiet {
            self.go_on(session, &settled);
        } else if self.is_time_up
            && let Some((seat, moves)) = self.held.take()
            && let Some(after) = played(settled, seat, &moves)
        {
            self.go_on(session, &after);
        }
    }

    /// How long the slowest screen takes to show the open card.
    fn showing_time(&self, session: &Session) -> u32 {
        let events = events(session);
        let pause = |next: usize| {
            pause(
                &events[..next],
                events[next],
                session.seats(),
                open_play(&events[..next]).is_some(),
            )
        };
        (self.showing_from..events.len()).map(pause).sum()
    }

    fn move_for_computer(&mut self, session: &Session, mut play: Move) -> Option<()> {
        let mut after = settled(session, &self.callers);
        let mut random = Random::new(Seed::from(after.next_seed()));
        after.play(play).ok()?;
        while matches!(play, Move::Add(_)) {
            play = after.level().choose_at_once(&after.game().round().view()?, &mut random);
            after.play(play).ok()?;
        }
        self.go_on(session, &after);
        Some(())
    }
}

impl live::Dealer<Dobon> for Dealer {
    type Step = Step;

    fn progress(&self, seating: &Seating) -> Option<Progress> {
        let session = self.session(seating)?;
        let round = session.game().round();
        // Who is asked whether they call is a secret.
        let next = uncalled(&session)
            .game()
            .round()
            .actor()
            .filter(|_| session.awaits_calls() || !round.is_calling());
        let next = next.map(usize::from);
        Some(Progress {
            turn: (self.earlier.len() << 16 | round.events().len()) as u32,
            deals_over: self.earlier.len() + usize::from(round.actor().is_none()),
            awaited: next.filter(|&seat| !seating.is_computer(seat)),
            is_thinking: !round.is_calling() && next.is_some_and(|seat| seating.is_computer(seat)),
            is_over: session.game().is_over(),
        })
    }

    fn play(&mut self, seating: &Seating, seat: usize, play: Play) {
        let Some(session) = self.session(seating) else { return };
        let seat = seat as u8;
        let is_open = session.awaits_calls();
        match play {
            Play::Moves(moves) => match played(uncalled(&session), seat, &moves) {
                Some(_) if is_open => self.held = Some((seat, moves)),
                Some(after) => self.go_on(&session, &after),
                None => return,
            },
            Play::Call if is_open && !self.callers.contains(&seat) => {
                let is_own = open_play(events(&session)).is_some_and(|(_, player)| player == seat);
                self.callers.extend((!is_own).then_some(seat));
            }
            Play::NextRound
                if session.game().round().actor().is_none() && !self.ready.contains(&seat) =>
            {
                self.ready.push(seat);
            }
            Play::Call | Play::NextRound => return,
        }
        if is_open {
            self.close_calls(&session);
        }
    }

    fn due(&self, seating: &Seating, progress: &Progress, is_sent: bool) -> Due<Step> {
        let mut due = Due::default();
        let Some(session) = self.session(seating).filter(|_| !progress.is_over) else { return due };
        let (step, turn) = (progress.turn, self.moves.len());
        let next = settled(&session, &self.callers);
        if session.game().round().actor().is_none() {
            let mut people =
                (0..session.rules().seats()).filter(|&it| !session.seats().is_computer(it));
            match (self.ready.is_empty(), people.all(|seat| self.ready.contains(&seat))) {
                (false, true) => due.timer("next-round", step, 0, Step::NextRound),
                (true, false) => {}
                _ => due.timer("next-round", step, READY_MS, Step::NextRound),
            }
        } else if session.awaits_calls() && !self.is_time_up {
            if is_sent {
                let time = self.showing_time(&session) + seating.setup.options.call_time + GRACE_MS;
                due.timer("calls", step, time, Step::TimeUp);
            }
        } else if open_play(events(&next)) != open_play(events(&session)) {
            // The computer has taken a seat since the time was up, and calls.
            due.timer("calls", step, 0, Step::TimeUp);
        } else if let Some(play) = next.quick_move() {
            due.timer("computer", step, 0, Step::Move(turn, play));
        } else if let Some(view) = next.game().round().view() {
            if next.game().round().actor().is_some_and(|seat| next.seats().is_computer(seat)) {
                let job = ChooseMove(view, next.next_seed());
                due.job(SEARCH_JOB, JobRequest::new(&job, move |best| Step::Move(turn, best.play)));
            } else if next.game().round().is_calling() && is_sent {
                due.timer("asking", turn as u32, ASKING_MS, Step::Move(turn, Move::Call));
            }
        }
        due
    }

    fn step(&mut self, seating: &Seating, step: Step) {
        let Some(session) = self.session(seating) else { return };
        match step {
            Step::Move(turn, play) if turn == self.moves.len() => {
                self.move_for_computer(&session, play);
            }
            Step::TimeUp if session.awaits_calls() => {
                self.is_time_up = true;
                self.close_calls(&session);
            }
            Step::NextRound if !session.game().is_over() => {
                if let Some(outcome) = session.game().round().outcome() {
                    let earlier = [&self.earlier[..], &[outcome.scores]].concat();
                    *self = Self { earlier, ..Self::default() };
                }
            }
            Step::Move(..) | Step::TimeUp | Step::NextRound => {}
        }
    }

    fn views(&self, seating: &Seating) -> Option<(Public, Vec<Private>)> {
        let session = self.session(seating)?;
        let round = session.game().round();
        let is_over = round.actor().is_none();
        let public = Public {
            earlier: self.earlier.clone(),
            round: (!is_over).then(|| round.public_view()),
            moves: if is_over { self.moves.clone() } else { Vec::new() },
            ready: self.ready.clone(),
        };
        let private = |seat: u8| Private {
            view: round.private_view(seat),
            has_called: self.callers.contains(&seat),
            are_moves_held: self.held.as_ref().is_some_and(|(by, _)| *by == seat),
        };
        Some((public, (0..seating.setup.players.len() as u8).map(private).collect()))
    }
}
