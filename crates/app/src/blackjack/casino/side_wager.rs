//! Between rounds: staking the side bets.

use baize::blackjack::{Chips, Refusal, SideBet};

use super::state::Blackjack;
use super::telling::refused;
use crate::blackjack::table::narration::refusal;
use crate::blackjack::table::side_bets::side_name;
use crate::shared::cue::{Cue, Sound};
use crate::shared::message::Message;

const USUAL_STAKES: [i64; 5] = [1, 5, 10, 25, 100];

impl Blackjack {
    /// What can go beside the bet that is being made: nothing, a usual stake, or as much again.
    pub fn side_stakes(&self, side: SideBet) -> Vec<Chips> {
        let bet = self.sitting.party().bet(self.wager.place);
        let mut stakes = vec![Chips::ZERO];
        for stake in USUAL_STAKES.map(Chips::whole).into_iter().chain([bet.amount, bet.side(side)])
        {
            if stake <= bet.amount && !stakes.contains(&stake) {
                stakes.insert(stakes.partition_point(|&it| it < stake), stake);
            }
        }
        stakes
    }

    pub(super) fn set_side(
        &mut self,
        side: SideBet,
        stake: Chips,
        cues: &mut Vec<Cue>,
    ) -> Result<(), Message> {
        if stake > self.next_bet() {
            return Err(refusal(Refusal::SideBetTooLarge));
        }
        self.sitting.set_side(self.wager.place, side, stake).map_err(|it| refused(it, self))?;
        self.wager.open_side = None;
        self.skip();
        let line = msg!("log-next-side", side = side_name(side), amount = stake);
        cues.extend([Cue::Play(Sound::Chips), Cue::Say(line)]);
        Ok(())
    }
}
