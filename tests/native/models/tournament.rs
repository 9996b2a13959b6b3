//! The party game of blackjack.

use baize::blackjack::{Chips, Move, Preset, Rules};
use baize::cards::{Random, Seed};
use baize_app::blackjack::table::bet::BetChange;
use baize_app::blackjack::table::{self, betting};
use baize_app::blackjack::tournament::format::Terms;
use baize_app::blackjack::tournament::model::{Action, Tournament};
use baize_app::shared::save::Storage;
use baize_app::shared::settings::Settings;
use baize_app::shared::social::party::{self, Party};

use super::any_table::{any_betting_action, any_table_action, table_picture};
use super::parties::{DrivenParty, guests};
use super::shaking::shake;
use super::tab::{Driven, Tab, pick};
use crate::common::english::english;
use crate::common::storage::Shared;

impl Driven for Tournament {
    const UNAWAITED: &[&str] = &["payout"];

    fn any_action(&self, random: &mut Random) -> Action {
        let own = [
            Action::NextBettor,
            Action::Deal,
            Action::NextRound,
            Action::ShowWinner,
            Action::PlayAgain(Seed::from(3)),
            Action::OpenSeat(random.index(7)),
        ];
        match random.below(4) {
            0 => pick(random, &own),
            1 => Action::Bet(any_betting_action(random)),
            _ => Action::Table(any_table_action(&self.table, random)),
        }
    }

    fn picture(&self) -> String {
        table_picture(&self.table)
    }

    fn check(&self, _: Option<&mut Storage>) {
        let standings = self.standings();
        assert_eq!(standings.len(), self.terms.guests.len());
        assert!(standings.is_sorted_by(|one, next| one.chips >= next.chips));
        assert!(standings.iter().all(|it| it.chips >= Chips::ZERO));
        let view = self.view(&Settings::default());
        let is_level = standings.iter().all(|it| it.chips == standings[0].chips);
        for line in &standings {
            assert_eq!(view.seats[line.seat].rank, (!is_level).then_some(line.rank));
        }
        assert!(self.round <= self.terms.rounds);
    }
}

impl DrivenParty for Tournament {
    fn any_party(random: &mut Random) -> Self {
        let (guests, rules) = (
            guests(2 + random.below(6) as usize),
            pick(random, Preset::ALL).rules().without_limits(),
        );
        Self::new(Terms { guests, rounds: 5, rules }, Seed::from(u64::from(random.below(999))))
    }
}

fn three(seed: u64) -> Tournament {
    Tournament::new(
        Terms { guests: guests(3), rounds: 3, rules: Rules::default() },
        Seed::from(seed),
    )
}

/// Everyone makes this move for as long as they can.
fn play_round(tab: &mut Tab<Tournament>, play: Move) {
    tab.settle(Action::Deal);
    assert!(tab.model().table.is_dealt(), "{}", tab.transcript);
    while !tab.model().table.is_round_over() {
        let is_offer = tab.model().table.engine().check(Move::Decline).is_ok();
        let seat = tab.model().table.active_seat();
        let play = if is_offer { Move::Decline } else { play };
        tab.settle(Action::Table(table::Action::Play { seat, play }));
    }
}

#[test]
fn the_first_seat_moves_round_and_the_richest_wins() {
    let mut tab = Tab::practice(three(1));
    assert!(
        tab.model().standings().iter().all(|it| (it.rank, it.chips) == (1, Chips::whole(1000)))
    );
    let mut chips = [Chips::whole(1000); 3];
    for order in [[0, 1, 2], [1, 2, 0], [2, 0, 1]] {
        tab.settle(Action::NextRound);
        assert_eq!((tab.model().bettors(), tab.model().is_over()), (order.into(), false));
        play_round(&mut tab, Move::Stand);
        let seats = tab.model().table.engine().round().seats();
        let shown = order.iter().position(|&it| it == tab.model().table.active_seat()).unwrap();
        assert!(seats.iter().all(|seat| seat.net() <= seats[shown].net()));
        order.iter().zip(seats).for_each(|(&guest, seat)| chips[guest] += seat.net());
        assert!(tab.model().standings().iter().all(|it| it.chips == chips[it.seat]));
    }
    let verdict = english(&tab.model().verdict());
    for (name, own) in ["Ana", "Bo", "Cy"].into_iter().zip(chips) {
        assert_eq!(verdict.contains(name), chips.iter().all(|&it| it <= own), "{verdict}");
    }
    assert_eq!(tab.transcript.matches("Standings: ").count(), 3);

    tab.settle(Action::PlayAgain(Seed::from(2)));
    assert_eq!((tab.model().round, &tab.model().terms.guests), (1, &guests(3)));
    assert!(tab.model().standings().iter().all(|it| it.chips == Chips::whole(1000)));
}

#[test]
fn whoever_has_no_chips_sits_out_and_the_last_with_any_wins() {
    let mut tab = Tab::practice(three(1));
    for (bettors, is_over) in [(vec![0, 1, 2], false), (vec![1, 2], true)] {
        tab.settle(Action::NextRound);
        assert_eq!(tab.model().bettors(), bettors);
        tab.settle(Action::Bet(betting::Action::Change(BetChange::AllIn)));
        play_round(&mut tab, Move::Hit);
        assert_eq!(tab.model().is_over(), is_over, "{}", tab.transcript);
    }
    assert_eq!(english(&tab.model().verdict()), "Cy wins!");
}

#[test]
fn an_all_in_that_won_does_not_stand_into_the_next_round() {
    let is_back_to_fifty = |seed| {
        let mut tab = Tab::practice(three(seed));
        tab.settle(Action::Bet(betting::Action::Change(BetChange::AllIn)));
        play_round(&mut tab, Move::Stand);
        tab.settle(Action::NextRound);
        let table = &tab.model().table;
        let has_won = table.chips(0) == Chips::whole(2000);
        has_won.then(|| table.seats[0].bet == Chips::whole(50))
    };
    assert_eq!((0..100).find_map(is_back_to_fifty), Some(true));
}

#[test]
fn it_is_saved_apart_from_everyones_own_bankroll() {
    let disk = Shared::default();
    let mut tab = Tab::<Party<Tournament>>::open(&disk, 1);
    tab.settle(party::Action::Start(three(1).into()));
    tab.settle(party::Action::Play(Action::Deal));
    assert_eq!(disk.0.texts.borrow().keys().collect::<Vec<_>>(), ["blackjack-party"]);
    assert_eq!(Tab::<Party<Tournament>>::open(&disk, 2).model().picture(), tab.model().picture());
}

#[test]
fn a_typed_0_sits_out_too() {
    let mut tab = Tab::practice(three(1));
    tab.settle(Action::Bet(betting::Action::Type("0".into())));
    play_round(&mut tab, Move::Hit);
    assert_eq!(tab.model().table.opening().seats, [1, 2]);
}

#[test]
fn a_bet_of_nothing_sits_out_one_round_and_the_table_says_so() {
    let mut tab = Tab::practice(three(1));
    tab.settle(Action::Bet(betting::Action::Change(BetChange::Clear)));
    play_round(&mut tab, Move::Hit);
    assert_eq!(tab.model().table.opening().seats, [1, 2]);
    assert!(tab.transcript.contains("Ana sits this round out."), "{}", tab.transcript);
    assert_ne!(tab.model().table.active_seat(), 0, "the result shown is of someone who played");
    tab.settle(Action::NextRound);
    play_round(&mut tab, Move::Stand);
    assert_eq!(tab.model().table.opening().seats, [1, 2, 0]);
    assert_eq!(tab.transcript.matches("round out").count(), 1);
}

#[test]
fn random_actions_keep_it_sound() {
    shake::<Party<Tournament>>();
}
