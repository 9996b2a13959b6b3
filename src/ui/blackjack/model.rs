use std::rc::Rc;

use crate::ui::format::signed;
use baize::address::Practice;
use baize::blackjack::{
    Bankroll, Chips, Decision, Event, Move, Refusal, Rules, Spot, Standard, Table,
};
use baize::jobs::{Answer, Request};
use baize::save::blackjack::Sitting;
use baize::save::party::{Party, Who};
use baize::save::settings::{Coaching, Pace, Settings};
use baize::save::{Opened, SaveError};

use super::bet::{self, BetChange};
use super::narration;
use super::scene::{self, Scene};
use crate::ui::platform::{audio::Sound, page};
use crate::ui::room::Cue;
use crate::ui::store::Model;

/// How long the controls stay shut after a result, so that a late tap bets on nothing.
const REST_MS: u32 = 450;

#[derive(Clone)]
pub struct Blackjack {
    pub sitting: Sitting,
    /// How many of the round's events the player has seen.
    shown: usize,
    resting: bool,
    /// Rises with every step of the show, and restarts its timer.
    pub beat: u32,
    /// Rises with every deal, to tell one round's cards from the next's.
    pub round: u32,
    /// How many cards the last deal swept off the table.
    pub swept: usize,
    /// What is typed in the bet field and not yet accepted.
    pub draft: Option<String>,
    overdrawn: bool,
    pub asking_reset: bool,
    /// The player has asked the coach about this decision.
    pub asked: bool,
    /// A move that waits for the coach to pass it.
    pub intent: Option<Move>,
    /// The last decision of this round, and what the player did.
    pub last: Option<(Decision, Move)>,
    /// The place whose bet the controls change.
    pub place: usize,
    /// The deal after which the count was last checked.
    pub checked_at: u32,
    /// A practice table keeps no history.
    recorded: bool,
    /// The address keeps the coach open.
    pub coached: bool,
}

#[derive(Clone)]
pub enum Action {
    ChangeBet(BetChange),
    TypeBet(String),
    AcceptBet,
    Deal(Pace),
    Play(Move, Pace),
    /// A move for the coach to look at first.
    Intend(Move),
    Reconsider,
    AskCoach(Coaching),
    /// The pause before the next event is over.
    Advance(Pace),
    /// A tap on the shut controls, which keeps them shut a little longer.
    Fidget,
    AskReset,
    AnswerReset(bool),
    SetRules(Rules),
    SetParty(Party),
    ChoosePlace(usize),
    /// The worker's advice for a computer player, or its failure.
    ComputerPlays(Option<Rc<Answer>>),
    Reviewed(Option<Rc<Answer>>),
    SpotCheck(Option<i32>),
}

impl Action {
    /// A move by the player, which goes past the coach first if that is set to warn.
    pub fn play(play: Move, settings: &Settings) -> Self {
        let warns = settings.warn_first && settings.coach != Coaching::Off;
        if warns { Self::Intend(play) } else { Self::Play(play, settings.pace) }
    }
}

/// Which controls the player has.
#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    Betting,
    Watching,
    Deciding,
}

impl Blackjack {
    fn new(sitting: Sitting) -> Self {
        Self {
            shown: sitting.events().len(),
            place: sitting.party().first_own().unwrap_or_default(),
            checked_at: 0,
            recorded: true,
            coached: false,
            sitting,

            resting: false,
            beat: 0,
            round: 0,
            swept: 0,
            draft: None,
            overdrawn: false,
            asking_reset: false,
            asked: false,
            intent: None,
            last: None,
        }
    }

    pub fn practice(practice: &Practice) -> Self {
        let sitting = Sitting::at(practice.table(page::entropy()), practice.party.clone());
        Self { recorded: false, coached: practice.coached, ..Self::new(sitting) }
    }

    pub fn who(&self, seat: usize) -> Who {
        self.sitting.party().places[self.sitting.places()[seat]].who
    }

    pub fn next_bet(&self) -> Chips {
        self.sitting.party().places[self.place].bet
    }

    pub fn bankroll(&self) -> Bankroll {
        self.sitting.bankroll(self.place)
    }

    /// What the chosen place can bet, once its player's other seats are covered.
    fn spare(&self) -> Bankroll {
        let party = self.sitting.party();
        let own = party.bets().into_iter().filter(|bet| bet.player == party.player(self.place));
        Bankroll::new(self.bankroll().chips() + self.next_bet() - own.map(|bet| bet.amount).sum())
    }

    fn computer_is_due(&self) -> bool {
        self.table().round().turn().is_some_and(|spot| self.who(spot.seat) == Who::Computer)
    }

    /// The decision of a computer player whose turn has been shown.
    pub fn computer_request(&self) -> Option<Request> {
        let due = self.computer_is_due() && self.shown == self.sitting.events().len();
        self.table().decision().filter(|_| due).map(Request::Advice)
    }

    /// The decision of a person, even while the cards before it are still being shown.
    pub fn decision(&self) -> Option<Decision> {
        self.table().decision().filter(|_| !self.computer_is_due())
    }

    pub fn review_request(&self, standard: Standard) -> Option<Request> {
        self.sitting
            .unreviewed()
            .first()
            .filter(|_| self.recorded)
            .map(|it| Request::Review(it.clone(), standard))
    }

    /// Files the round in the history if the move just made has ended it.
    fn file(&self, rounds_before: u32, cues: &mut Vec<Cue>) {
        let finished = self
            .sitting
            .unreviewed()
            .last()
            .filter(|it| self.recorded && it.number > rounds_before);
        cues.extend(finished.cloned().map(Cue::Archive));
    }

    pub fn table(&self) -> &Table {
        self.sitting.table()
    }

    pub fn scene(&self) -> Scene {
        Scene::after(self.sitting.opening_bankrolls(), &self.sitting.events()[..self.shown])
    }

    pub fn stage(&self) -> Stage {
        if self.resting || self.computer_is_due() || self.shown < self.sitting.events().len() {
            Stage::Watching
        } else if self.table().round().turn().is_some() {
            Stage::Deciding
        } else {
            Stage::Betting
        }
    }

    pub fn coach_is_open(&self, settings: &Settings) -> bool {
        self.coached
            || settings.coach == Coaching::Always
            || self.asked && settings.coach != Coaching::Off
    }

    pub fn can(&self, play: Move) -> bool {
        self.stage() == Stage::Deciding && self.table().check(play).is_ok()
    }

    /// Whether the bankroll no longer covers the next bet, or any bet.
    pub fn is_short(&self) -> bool {
        self.bankroll().chips() < self.next_bet().max(Chips::whole(1))
    }

    pub fn offers_reset(&self) -> bool {
        self.stage() == Stage::Betting && (self.overdrawn || self.is_short())
    }

    /// How long until the next [`Action::Advance`], if one is due.
    pub fn pause(&self, pace: Pace) -> Option<u32> {
        let (shown, coming) = self.sitting.events().split_at(self.shown);
        let next = coming.first().map(|&next| {
            pace.scale(scene::pause(shown, next, |seat| self.who(seat) == Who::Computer))
        });
        next.or(self.resting.then_some(REST_MS))
    }

    /// Shows the next event, and all that follow it without a pause.
    fn advance(&mut self, pace: Pace, cues: &mut Vec<Cue>) {
        self.beat += 1;
        self.resting = false;
        while let Some(&event) = self.sitting.events().get(self.shown) {
            self.shown += 1;
            self.resting = event == Event::RoundOver;
            narration::tell(event, self, cues);
            if let Event::Turn(Spot { seat, .. }) | Event::Offered(seat) = event
                && self.who(seat).is_human()
            {
                self.place = self.sitting.places()[seat];
            }
            if self.resting && self.is_short() {
                let reason = Refusal::NotEnoughChips { needed: self.next_bet() };
                cues.push(Cue::Remark(narration::refused_bet(reason, self.bankroll())));
            }
            if self.pause(pace) != Some(0) {
                break;
            }
        }
    }

    fn set_bet(&mut self, amount: Chips) -> Result<(), String> {
        self.sitting.set_bet(self.place, amount).map_err(|refusal| self.explain(refusal))?;
        (self.draft, self.overdrawn) = (None, false);
        Ok(())
    }

    fn explain(&mut self, refusal: Refusal) -> String {
        self.overdrawn = matches!(refusal, Refusal::NotEnoughChips { .. });
        narration::refused_bet(refusal, self.bankroll())
    }

    fn accept_draft(&mut self) -> Result<(), String> {
        self.draft.clone().map_or(Ok(()), |draft| self.set_bet(bet::read(&draft)?))
    }

    fn deal(&mut self) -> Result<(), String> {
        self.accept_draft()?;
        // Turns to whoever cannot cover their bet, so that the controls can mend it.
        for place in self.sitting.party().betting() {
            if let Err(refusal) =
                self.sitting.set_bet(place, self.sitting.party().places[place].bet)
            {
                self.place = place;
                return Err(self.explain(refusal));
            }
        }
        self.clear_table(Sitting::deal)
    }

    fn clear_table(
        &mut self,
        change: impl FnOnce(&mut Sitting) -> Result<(), Refusal>,
    ) -> Result<(), String> {
        let swept = self.scene().cards_out;
        change(&mut self.sitting).map_err(narration::refusal)?;
        (self.swept, self.round, self.shown, self.overdrawn) = (swept, self.round + 1, 0, false);
        self.last = None;
        Ok(())
    }
}

impl Model for Blackjack {
    type Action = Action;

    const KEY: &str = "blackjack";

    fn fresh() -> Self {
        Self::new(Sitting::new(Rules::default(), page::entropy()))
    }

    fn open(data: &str) -> Result<Opened<Self>, SaveError> {
        Ok(Sitting::open(data, page::entropy())?.map(Self::new))
    }

    fn save(&self) -> String {
        self.sitting.save()
    }

    fn reduce(&mut self, action: Action, cues: &mut Vec<Cue>) -> Result<(), String> {
        let rounds = self.sitting.totals.rounds;
        match (action, self.stage()) {
            (Action::ChangeBet(change), Stage::Betting) => {
                self.set_bet(change.applied(self.next_bet(), self.spare()))?;
                cues.extend([
                    Cue::Play(Sound::Chips),
                    Cue::Say(t!("log-next-bet", amount = self.next_bet())),
                ]);
            }
            (Action::TypeBet(text), Stage::Betting) => self.draft = Some(text),
            (Action::AcceptBet, Stage::Betting) => self.accept_draft()?,
            (Action::Deal(pace), Stage::Betting) => {
                self.deal()?;
                self.advance(pace, cues);
            }
            (Action::Play(play, pace), Stage::Deciding | Stage::Betting) => {
                let decision = self.table().decision();
                self.sitting.play(play).map_err(narration::refusal)?;
                (self.last, self.intent, self.asked) = (decision.map(|it| (it, play)), None, false);
                self.advance(pace, cues);
            }
            (Action::Intend(play), Stage::Deciding | Stage::Betting) => {
                self.table().check(play).map_err(narration::refusal)?;
                self.intent = Some(play);
            }
            (Action::Reconsider, _) => (self.intent, self.asked) = (None, true),
            (Action::AskCoach(Coaching::Off), _) => Err(t!("coach-is-off"))?,
            (Action::AskCoach(_), Stage::Deciding) => self.asked ^= true,
            (Action::AskCoach(_), Stage::Betting) => Err(t!("coach-idle"))?,
            (Action::Advance(pace), _) => self.advance(pace, cues),
            (Action::Fidget, _) => self.beat += u32::from(self.resting),
            (Action::AskReset, Stage::Betting) => self.asking_reset = true,
            (Action::AskReset, Stage::Deciding) => Err(narration::refusal(Refusal::RoundUnderWay))?,
            (Action::AnswerReset(confirmed), _) => {
                self.asking_reset = false;
                if confirmed {
                    let place = self.place;
                    self.clear_table(|sitting| sitting.reset_bankroll(place))?;
                    self.draft = None;
                    cues.extend([
                        Cue::Play(Sound::Chips),
                        Cue::Say(t!("log-bankroll", amount = Bankroll::START.chips())),
                    ]);
                }
            }
            (Action::SetRules(rules), Stage::Betting) => {
                self.clear_table(|sitting| sitting.set_rules(rules))?;
                cues.extend([Cue::Play(Sound::Shuffle), Cue::Remark(t!("rules-changed"))]);
            }
            (Action::SetParty(party), Stage::Betting) => {
                let own = party.first_own().unwrap_or_default();
                self.clear_table(|sitting| sitting.set_party(party))?;
                (self.place, self.draft) = (own, None);
            }
            (Action::ChoosePlace(place), Stage::Betting) => {
                (self.place, self.draft, self.overdrawn) = (place, None, false)
            }
            (Action::ComputerPlays(answer), _) if self.computer_is_due() => {
                let play = match answer.as_deref() {
                    Some(Answer::Advice(advice)) => advice.by_chart,
                    _ => {
                        cues.push(Cue::Remark(t!("seats-unaided")));
                        let draws = self
                            .table()
                            .decision()
                            .is_some_and(|it| it.question.total().best() < 17);
                        let plays = [Move::Decline, if draws { Move::Hit } else { Move::Stand }];
                        plays
                            .into_iter()
                            .find(|&it| self.table().check(it).is_ok())
                            .unwrap_or(Move::Stand)
                    }
                };
                self.sitting.play(play).map_err(narration::refusal)?;
                self.beat += 1;
            }
            (Action::Reviewed(answer), _) => {
                let review = if let Some(Answer::Review(review)) = answer.as_deref() {
                    review.as_ref()
                } else {
                    None
                };
                cues.extend(self.sitting.reviewed(review).map(Cue::Archive));
            }
            (Action::SpotCheck(guess), _) => {
                let running = self.count().0;
                let lesson = t!("train-count-was", count = signed(running.into(), 0));
                cues.extend(guess.map(|it| {
                    Cue::Remark(t!("train-verdict", right = it == running, lesson = lesson))
                }));
                self.checked_at = self.round;
            }
            _ => {}
        }
        self.file(rounds, cues);
        Ok(())
    }
}
