use baize::address::Practice;
use baize::blackjack::{Bankroll, Bet, Chips, Decision, Event, Move, Refusal, Rules, Table};
use baize::save::blackjack::Sitting;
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
        let mut sitting = Sitting::new(practice.table(page::entropy()));
        let affordable = BetChange::AllIn.applied(Chips::ZERO, sitting.bankroll());
        sitting.next_bet = practice.bet.unwrap_or(sitting.next_bet.min(affordable));
        Self::new(sitting)
    }

    pub fn table(&self) -> &Table {
        self.sitting.table()
    }

    pub fn scene(&self) -> Scene {
        Scene::after(self.sitting.opening_bankrolls(), &self.sitting.events()[..self.shown])
    }

    pub fn stage(&self) -> Stage {
        if self.resting || self.shown < self.sitting.events().len() {
            Stage::Watching
        } else if self.table().round().turn().is_some() {
            Stage::Deciding
        } else {
            Stage::Betting
        }
    }

    pub fn can(&self, play: Move) -> bool {
        self.stage() == Stage::Deciding && self.table().check(play).is_ok()
    }

    /// Whether the bankroll no longer covers the next bet, or any bet.
    pub fn is_short(&self) -> bool {
        self.sitting.bankroll().chips() < self.sitting.next_bet.max(Chips::whole(1))
    }

    pub fn offers_reset(&self) -> bool {
        self.stage() == Stage::Betting && (self.overdrawn || self.is_short())
    }

    /// How long until the next [`Action::Advance`], if one is due.
    pub fn pause(&self, pace: Pace) -> Option<u32> {
        let (shown, coming) = self.sitting.events().split_at(self.shown);
        let next = coming.first().map(|&next| pace.scale(scene::pause(shown, next)));
        next.or(self.resting.then_some(REST_MS))
    }

    /// Shows the next event, and all that follow it without a pause.
    fn advance(&mut self, pace: Pace, cues: &mut Vec<Cue>) {
        self.beat += 1;
        self.resting = false;
        while let Some(&event) = self.sitting.events().get(self.shown) {
            self.shown += 1;
            self.resting = event == Event::RoundOver;
            narration::tell(event, &self.scene(), cues);
            if self.resting && self.is_short() {
                let reason = Refusal::NotEnoughChips { needed: self.sitting.next_bet };
                cues.push(Cue::Remark(narration::refused_bet(reason, self.sitting.bankroll())));
            }
            if self.pause(pace) != Some(0) {
                break;
            }
        }
    }

    fn set_bet(&mut self, amount: Chips) -> Result<(), String> {
        if amount > Chips::ZERO {
            self.check_bet(amount)?;
        }
        (self.sitting.next_bet, self.draft, self.overdrawn) = (amount, None, false);
        Ok(())
    }

    fn check_bet(&mut self, amount: Chips) -> Result<(), String> {
        self.table().check_bets(&[Bet::new(0, amount)]).map_err(|refusal| {
            self.overdrawn = matches!(refusal, Refusal::NotEnoughChips { .. });
            narration::refused_bet(refusal, self.sitting.bankroll())
        })
    }

    fn accept_draft(&mut self) -> Result<(), String> {
        self.draft.clone().map_or(Ok(()), |draft| self.set_bet(bet::read(&draft)?))
    }

    fn deal(&mut self) -> Result<(), String> {
        self.accept_draft()?;
        self.check_bet(self.sitting.next_bet)?;
        let bets = [Bet::new(0, self.sitting.next_bet)];
        self.clear_table(|sitting| sitting.deal(&bets))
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
        Self::new(Sitting::new(Table::new(Rules::default(), page::entropy())))
    }

    fn open(data: &str) -> Result<Opened<Self>, SaveError> {
        Ok(Sitting::open(data, page::entropy())?.map(Self::new))
    }

    fn save(&self) -> String {
        self.sitting.save()
    }

    fn reduce(&mut self, action: Action, cues: &mut Vec<Cue>) -> Result<(), String> {
        match (action, self.stage()) {
            (Action::ChangeBet(change), Stage::Betting) => {
                self.set_bet(change.applied(self.sitting.next_bet, self.sitting.bankroll()))?;
                cues.extend([
                    Cue::Play(Sound::Chips),
                    Cue::Say(t!("log-next-bet", amount = self.sitting.next_bet)),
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
                    self.clear_table(Sitting::reset_bankroll)?;
                    self.set_bet(Sitting::FIRST_BET)?;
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
            _ => {}
        }
        Ok(())
    }
}
