//! What each action does to the blackjack table.

use baize::blackjack::{Advice, Chips, Event, Move, Refusal, Rules, SideBet, Spot};
use baize::cards::Seed;

use super::archive;
use super::friends::{Naming, Seating};
use super::jobs::{Advise, ReviewRound};
use super::review::Review;
use super::sitting::Sitting;
use super::state::{Blackjack, Stage};
use crate::blackjack::house::House;
use crate::blackjack::mastery::Mastery;
use crate::blackjack::method::{self, BY_INDICES, Method, points_of};
use crate::blackjack::settings::{COACH, Coaching, STANDARD, WARN_FIRST};
use crate::blackjack::table::bet::BetChange;
use crate::blackjack::table::seats::Who;
use crate::blackjack::table::{narration, scene};
use crate::shared::clock::Time;
use crate::shared::cue::{Cue, Sound};
use crate::shared::job::JobRequest;
use crate::shared::message::Message;
use crate::shared::pacing::{Paced, Playback};
use crate::shared::save::storage::holding::Storage;
use crate::shared::save::{Opened, SaveError, SaveKey};
use crate::shared::settings::{PACE, Pace, Settings};
use crate::shared::store::Model;

#[derive(Clone, Debug)]
pub enum Action {
    ChangeBet(BetChange),
    /// Takes the top chip off the bet.
    TakeBack,
    TypeBet(String),
    AcceptBet,
    Deal,
    /// A move, which goes past the coach first if that is set to warn.
    Play(Move),
    /// The coach or the player has passed that move.
    Confirm(Move),
    Reconsider,
    /// The advice for the choice at this place in the round.
    Judge(usize, Advice),
    AskCoach,
    /// A change of settings has opened the coach.
    CoachOpened,
    /// The pause before the next event is over.
    Advance,
    /// A tap on the shut controls, which keeps them shut a little longer.
    TapWhileShut,
    /// Any press, which ends the paying and the celebration at once.
    Skip,
    AskReset,
    TypeReset(String),
    AnswerReset(bool),
    SetHouse(House),
    /// Shows a side bet's pay table, or puts it away.
    OpenSide(Option<SideBet>),
    SetSide(SideBet, Chips),
    Seat(Box<Seating>, Naming),
    OpenSeat(usize),
    /// The worker's advice for a computer player.
    ComputerPlays(Move),
    StopWaiting,
    /// The worker's review of the round with this number.
    Reviewed(u32, Option<Review>),
    /// In halves.
    SpotCheck(Option<i32>),
}

impl Blackjack {
    /// The advice for a computer player whose turn has been shown.
    pub fn computer_errand(&self) -> Option<JobRequest<Action>> {
        let decision =
            self.table().decision().filter(|_| self.computer_thinks() && !self.unaided)?;
        Some(JobRequest::new(&Advise(decision, None), |advice| {
            Action::ComputerPlays(advice.by_chart)
        }))
    }

    /// The advice on a person's decision, even while the cards before it are still being shown.
    pub fn advice_job(&self, settings: &Settings) -> Option<Advise> {
        let counter = Method::coached(settings).map(|it| it.before(&self.table().unseen_cards()));
        Some(Advise(self.decision()?, counter))
    }

    /// The advice on the first of the round's choices that has none.
    pub fn verdict_errand(&self, settings: &Settings) -> Option<JobRequest<Action>> {
        let judged = self.counsel.advice.len();
        let choice = self.sitting.choices().get(judged)?;
        let counter = Method::coached(settings).map(|it| it.before(&choice.unseen));
        Some(JobRequest::new(&Advise(choice.decision.clone(), counter), move |advice| {
            Action::Judge(judged, advice)
        }))
    }

    /// The review of the oldest round that has none.
    pub fn review_errand(&self, settings: &Settings) -> Option<JobRequest<Action>> {
        let entry = self.sitting.unreviewed().first()?;
        let standard = entry.setup.standard.unwrap_or(settings.get(&STANDARD));
        let job = ReviewRound(entry.clone(), standard, Method::coached(settings));
        let number = entry.round.number;
        Some(JobRequest::new(&job, move |review| Action::Reviewed(number, review)))
    }

    /// Ends a spot check, with the player's answer unless they waved it away.
    fn spot_check(&mut self, guess: Option<i32>, settings: &Settings, cues: &mut Vec<Cue>) {
        let running = self.count(&method::system(settings)).0;
        let lesson = msg!("train-count-was", count = points_of(running));
        cues.extend(
            guess.map(|it| {
                Cue::Remark(msg!("train-verdict", right = it == running, lesson = lesson))
            }),
        );
        self.checked_at = self.show.deal;
    }

    /// Files the round in the history if the move just made has ended it.
    fn note_ending(&mut self, rounds_before: u32, settings: &Settings) {
        let (standard, is_counted) = (settings.get(&STANDARD), settings.get(&BY_INDICES));
        let Some(entry) = self.sitting.file(rounds_before, standard, is_counted).cloned() else {
            return;
        };
        if self.recorded {
            self.note_best(rounds_before == 0);
            self.unfiled.push(entry);
        } else {
            self.sitting.reviewed(entry.round.number, None);
        }
    }

    fn note_aid(&mut self, settings: &Settings) {
        if self.aid_is_unnoted(settings) {
            self.sitting.note_aid();
        }
    }

    fn take_review(&mut self, number: u32, review: Option<Review>) {
        if self.sitting.unreviewed().iter().any(|it| it.round.number == number) {
            for evidence in review.iter().flat_map(|it| &it.decisions).filter_map(|it| it.evidence)
            {
                self.evidence.push((evidence, self.sitting.totals.in_cell(evidence.cell)));
            }
        }
        self.unfiled.extend(self.sitting.reviewed(number, review.as_ref()));
    }

    fn play(
        &mut self,
        play: Move,
        settings: &Settings,
        cues: &mut Vec<Cue>,
    ) -> Result<(), Message> {
        self.sitting.play(play).map_err(|it| super::telling::refused(it, self))?;
        self.counsel.consulted |= self.counsel.asked;
        (self.counsel.intent, self.counsel.asked, self.looking_at) = (None, false, None);
        self.advance(settings, cues);
        Ok(())
    }

    fn set_house(&mut self, house: House, cues: &mut Vec<Cue>) -> Result<(), Message> {
        let is_new_game = house.rules != *self.table().rules();
        self.clear_table(|sitting| sitting.set_house(house))?;
        if is_new_game {
            cues.extend([Cue::Play(Sound::Shuffle), Cue::Remark(msg!("rules-changed"))]);
        }
        Ok(())
    }

    /// Without advice, a computer player draws to 17.
    fn computer_plays(&mut self, advice: Option<Move>) -> Result<(), Message> {
        let is_low = self.table().decision().is_some_and(|it| it.question.total().best() < 17);
        let wishes = [advice, Some(Move::Decline), Some(Move::PlayOn), is_low.then_some(Move::Hit)];
        let play = wishes.into_iter().flatten().find(|&it| self.table().check(it).is_ok());
        self.show.beat += 1;
        self.sitting.play(play.unwrap_or(Move::Stand)).map_err(narration::refusal)
    }
}

impl Paced for Blackjack {
    type Event = Event;

    fn events(&self) -> &[Event] {
        self.sitting.events()
    }

    fn show(&self) -> &Playback {
        &self.show
    }

    fn show_mut(&mut self) -> &mut Playback {
        &mut self.show
    }

    fn pause_before(&self, next: Event) -> u32 {
        scene::pause(self.shown(), next, |seat| self.who(seat) == Who::Computer)
    }

    fn saw(&mut self, event: Event, settings: &Settings, cues: &mut Vec<Cue>) {
        self.resting = event == Event::RoundOver;
        super::telling::tell(event, self, settings, cues);
        if settings.get(&PACE) == Pace::Instant {
            self.skip();
        }
        if let Event::Turn(Spot { seat, .. }) | Event::Offered(seat) | Event::AskedEarly(seat) =
            event
            && self.who(seat).is_human()
        {
            (self.wager.place, self.looking_at) = (self.sitting.places()[seat], None);
        }
        if self.resting {
            self.turn_to_you();
            let reason = Refusal::NotEnoughChips { needed: self.next_stakes() };
            cues.extend(
                self.is_short().then(|| Cue::Remark(super::telling::refused_bet(reason, self))),
            );
        }
    }
}

impl Model for Blackjack {
    type Action = Action;

    const KEY: SaveKey = SaveKey::new("blackjack", 2);

    fn fresh(entropy: Seed) -> Self {
        Self::new(Sitting::new(Rules::default(), entropy))
    }

    fn open(data: &str, entropy: Seed) -> Result<Opened<Self>, SaveError> {
        Ok(Sitting::open(data, entropy)?.map(Self::new))
    }

    fn save(&self) -> String {
        self.sitting.save()
    }

    fn file(&mut self, storage: &mut Storage, now: Time) {
        self.unfiled.drain(..).for_each(|entry| archive::store(storage, entry, now));
        if !self.evidence.is_empty() {
            Mastery::update(storage, &mut |mastery| {
                self.evidence.drain(..).for_each(|(it, before)| mastery.note(it, before, now.day()))
            });
        }
        if self.sitting.totals.best.or(self.applause.past_best).is_none() {
            self.applause.past_best =
                Some(archive::best_bankroll(storage, self.sitting.totals.rounds));
        }
    }

    fn absorb(&mut self, saved: &Self) -> bool {
        self.sitting.take_statistics(&saved.sitting)
    }

    fn reduce(
        &mut self,
        action: Action,
        settings: &Settings,
        cues: &mut Vec<Cue>,
    ) -> Result<(), Message> {
        use Stage::{Betting, Deciding};
        let (rounds, coached) = (self.sitting.totals.rounds, settings.get(&COACH) != Coaching::Off);
        self.note_aid(settings);
        match (action, self.stage()) {
            (Action::ChangeBet(change), Betting) => self.change_bet(change, cues)?,
            (Action::TypeBet(text), Betting) => self.wager.draft = Some(text),
            (Action::AcceptBet, Betting) => self.accept_draft()?,
            (Action::TakeBack, Betting) => self.take_back(cues)?,
            (Action::OpenSeat(place), _) => self.open_seat(place),
            (Action::Deal, Betting) => {
                self.deal()?;
                self.advance(settings, cues);
            }
            // The hand in play is not the one on show.
            (Action::Play(_), Deciding) if self.looks_away() => self.looking_at = None,
            (Action::Play(play), Deciding) if coached && settings.get(&WARN_FIRST) => {
                self.table().check(play).map_err(|it| super::telling::refused(it, self))?;
                self.counsel.intent = Some(play);
            }
            (Action::Play(play) | Action::Confirm(play), Deciding | Betting) => {
                self.play(play, settings, cues)?
            }
            (Action::Reconsider, _) => (self.counsel.intent, self.counsel.asked) = (None, true),
            (Action::Judge(place, advice), _) if place == self.counsel.advice.len() => {
                self.counsel.advice.push(advice);
            }
            (Action::AskCoach, _) if !coached => Err(msg!("coach-is-off"))?,
            (Action::AskCoach, Deciding) => self.counsel.asked ^= true,
            (Action::AskCoach, Betting) => Err(msg!("coach-idle"))?,
            (Action::Advance, _) if self.unaided && self.computer_thinks() => {
                self.computer_plays(None)?;
            }
            (Action::Advance, _) => {
                self.resting = false;
                self.advance(settings, cues);
            }
            (Action::TapWhileShut, _) => self.show.beat += u32::from(self.resting),
            (Action::Skip, _) => self.skip(),
            (Action::AskReset, Betting) => self.wager.asking_reset = true,
            (Action::AskReset, Deciding) => Err(narration::refusal(Refusal::RoundUnderWay))?,
            (Action::AnswerReset(true), _) => self.reset(cues)?,
            (Action::AnswerReset(false), _) => {
                (self.wager.asking_reset, self.wager.reset_draft) = (false, None)
            }
            (Action::TypeReset(text), _) => self.wager.reset_draft = Some(text),
            (Action::SetHouse(house), Betting) => self.set_house(house, cues)?,
            (Action::OpenSide(side), _) => self.wager.open_side = side,
            (Action::SetSide(side, stake), Betting) => self.set_side(side, stake, cues)?,
            (Action::Seat(seating, naming), Betting) => {
                self.clear_table(|sitting| sitting.seat(*seating, naming))?;
                self.turn_to_you();
            }
            (Action::ComputerPlays(play), _) if self.computer_thinks() => {
                self.computer_plays(Some(play))?
            }
            (Action::StopWaiting, _) => self.unaided = true,
            (Action::Reviewed(number, review), _) => self.take_review(number, review),
            (Action::CoachOpened, _) => {}
            (Action::SpotCheck(guess), _) => self.spot_check(guess, settings, cues),
            // Sent a moment too late, or twice.
            (
                Action::ChangeBet(_)
                | Action::TypeBet(_)
                | Action::AcceptBet
                | Action::TakeBack
                | Action::Deal
                | Action::Play(_)
                | Action::Confirm(_)
                | Action::Judge(..)
                | Action::AskCoach
                | Action::AskReset
                | Action::SetHouse(_)
                | Action::SetSide(..)
                | Action::Seat(..)
                | Action::ComputerPlays(_),
                Betting | Deciding | Stage::Watching,
            ) => {}
        }
        self.note_aid(settings);
        self.note_ending(rounds, settings);
        Ok(())
    }
}
