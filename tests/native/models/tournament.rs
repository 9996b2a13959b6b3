//! A tournament on the page, among people or against rivals.

use baize::blackjack::tournament::{Format, Play};
use baize::blackjack::{Chips, Move, Preset, Rules};
use baize::cards::{Random, Seed};
use baize_app::blackjack::table::bet::BetChange;
use baize_app::blackjack::table::{self, betting};
use baize_app::blackjack::tournament::coach::{bet_sentence, chance};
use baize_app::blackjack::tournament::model::{Action, RIVAL_JOB, Tournament};
use baize_app::blackjack::tournament::saving::PARTY_KEY;
use baize_app::blackjack::tournament::terms::{Level, PartyOptions, Player, Terms};
use baize_app::shared::job::JobRequest;
use baize_app::shared::save::{Opened, Storage};
use baize_app::shared::settings::{PACE, Pace, Settings};
use baize_app::shared::social::party::{self, Party};
use baize_app::shared::store::Model;

use super::any_table::{any_betting_action, any_table_action, table_picture};
use super::parties::{DrivenParty, guests};
use super::shaking::shake;
use super::tab::{Driven, Tab, pick, run};
use crate::common::english::english;
use crate::common::storage::Shared;

impl Driven for Tournament {
    const UNAWAITED: &[&str] = &["payout"];

    fn any_action(&self, random: &mut Random) -> Action {
        let amount = Chips::whole(pick(random, &[0, 10, 35, 500]));
        let play =
            pick(random, &[Play::Bet(amount), Play::SecretBet(amount), Play::Move(Move::Stand)]);
        let own = [
            Action::PlaceBet,
            Action::PlaceBet,
            Action::RivalPlays(self.record().turn_number(), Some(play)),
            Action::RivalPlays(
                self.record().turn_number(),
                Some(Play::Move(pick(random, Move::ALL))),
            ),
            Action::NextRound,
            Action::ShowEnd,
            Action::SetBet(amount),
            Action::BetSecretly(random.below(2) == 0),
            Action::OpenCoach(random.below(2) == 0),
            Action::SkipToEnd,
            Action::PlayedOut(None),
            Action::PlayAgain(Seed::from(3)),
            Action::OpenSeat(random.index(7)),
        ];
        match random.below(5) {
            0..=2 => pick(random, &own),
            3 => Action::Table(any_table_action(&self.table, random)),
            _ => Action::Bet(any_betting_action(random)),
        }
    }

    fn picture(&self) -> String {
        table_picture(&self.table)
    }

    fn check(&self, _: Option<&mut Storage>) {
        let settings = Settings::default();
        let (standings, view) = (self.standings(), self.view(&settings));
        assert_eq!(self.ranking().len(), self.terms().players.len());
        assert!(standings.round() <= self.terms().rounds);
        if self.table.is_dealt() {
            let hands = |engine: &baize::blackjack::Table| -> Vec<_> {
                engine
                    .round()
                    .seats()
                    .iter()
                    .map(|seat| (seat.hands().to_vec(), seat.net()))
                    .collect()
            };
            assert_eq!(hands(self.table.engine()), hands(self.game().table()));
        }
        assert!(view.betting.is_none() || self.bettor() == Some(view.viewer));
        self.lead(&settings);
    }
}

impl DrivenParty for Tournament {
    fn any_party(random: &mut Random) -> Self {
        let options = PartyOptions {
            rounds: pick(random, &[3, 6]),
            rules: pick(random, Preset::ALL).rules().without_limits(),
            computers: random.below(3) as u8,
            level: Level::Casual,
            eliminates: random.below(2) == 0,
        };
        let terms = Terms::party(guests(2 + random.index(6)), options);
        Self::new(terms, Seed::from(u64::from(random.below(999))))
    }
}

fn three(seed: u64) -> Tournament {
    let options = PartyOptions { rounds: 3, ..PartyOptions::default() };
    Tournament::new(Terms::party(guests(3), options), Seed::from(seed))
}

/// You in the middle, and a regular on each side. The one on the left bets first.
fn between_regulars(format: Format, seed: u64) -> Tab<Tournament> {
    let rival = |portrait: u8| Player::Rival(portrait.into(), Level::Regular);
    let terms = Terms::new(vec![rival(8), Player::You, rival(12)], format, Rules::default(), 0);
    let mut tab = Tab::practice(Tournament::new(terms, Seed::from(seed)));
    tab.settle(Action::EndPause);
    tab
}

/// The people bet so much in turn, and make this move for as long as they can.
fn play_round(tab: &mut Tab<Tournament>, bets: &[i64], play: Move) {
    for &bet in bets {
        tab.settle(Action::SetBet(Chips::whole(bet)));
        tab.settle(Action::PlaceBet);
    }
    assert!(tab.model().table.is_dealt(), "{}", tab.transcript);
    while !tab.model().shows_result() {
        let is_offer = tab.model().table.engine().check(Move::Decline).is_ok();
        let seat = tab.model().table.active_seat();
        let play = if is_offer { Move::Decline } else { play };
        tab.settle(Action::Table(table::Action::Play { seat, play }));
    }
}

#[test]
fn people_bet_in_turn_from_the_button_and_the_richest_wins() {
    let settings = Settings::default();
    let mut tab = Tab::practice(three(1));
    let mut chips = [Chips::whole(1000); 3];
    for (order, name) in [([0, 1, 2], "Ana"), ([1, 2, 0], "Bo"), ([2, 0, 1], "Cy")] {
        tab.settle(Action::NextRound);
        assert_eq!(
            english(&tab.model().invitation(&settings).unwrap()),
            format!("{name}, place your bet")
        );
        play_round(&mut tab, &[10, 35, 120], Move::Stand);
        assert_eq!(tab.model().table.opening().seats, order);
        let seats = tab.model().table.engine().round().seats();
        let shown = order.iter().position(|&it| it == tab.model().table.active_seat()).unwrap();
        assert!(seats.iter().all(|seat| seat.net() <= seats[shown].net()));
        order.iter().zip(seats).for_each(|(&guest, seat)| chips[guest] += seat.net());
        assert_eq!([0, 1, 2].map(|it| tab.model().standings().chips(it)), chips);
    }
    let richest = (0..3).max_by_key(|&it| chips[it]).unwrap();
    assert_eq!(
        english(&tab.model().verdict(&settings)),
        format!("{} wins!", ["Ana", "Bo", "Cy"][richest])
    );
    assert_eq!(tab.transcript.matches("Standings: ").count(), 3);

    tab.settle(Action::ShowEnd);
    tab.settle(Action::PlayAgain(Seed::from(2)));
    assert_eq!((tab.model().standings().round(), tab.model().terms().guests()), (1, guests(3)));
    assert_eq!(tab.model().bettor(), Some(1));
}

#[test]
fn a_bet_outside_the_limits_is_refused_with_its_reason() {
    let mut tab = Tab::practice(three(1));
    for (typed, reason) in [("0", "minimum is 10"), ("5", "minimum is 10"), ("501", "500")] {
        tab.transcript.clear();
        tab.settle(Action::Bet(betting::Action::Type(typed.into())));
        tab.settle(Action::PlaceBet);
        assert!(
            tab.transcript.contains(reason) && tab.model().bettor() == Some(0),
            "{}",
            tab.transcript
        );
    }
}

#[test]
fn a_large_bet_is_not_offered_again_and_a_small_one_is() {
    let mut tab = Tab::practice(three(1));
    play_round(&mut tab, &[10, 500, 35], Move::Hit);
    tab.settle(Action::NextRound);
    assert_eq!(tab.model().table.seats[1].bet, Chips::whole(10));
    tab.settle(Action::PlaceBet);
    assert_eq!(tab.model().table.seats[2].bet, Chips::whole(35));
}

#[test]
fn a_secret_bet_is_in_no_view_or_log_until_the_round_is_paid() {
    // Everything that is shown or told of a round, up to its result.
    let watched = |seed, secret| {
        let options = PartyOptions { eliminates: true, ..PartyOptions::default() };
        let mut tab =
            Tab::practice(Tournament::new(Terms::party(guests(2), options), Seed::from(seed)));
        tab.settings = tab.settings.clone().with(PACE.to(Pace::Normal));
        tab.send(Action::SetBet(Chips::whole(secret)));
        tab.send(Action::BetSecretly(true));
        let mut seen = Vec::new();
        let mut next = Some(Action::PlaceBet);
        while let Some(action) = next {
            let cues = tab.send(action);
            let game = tab.model();
            if !game.table.is_secret(0) {
                break;
            }
            let lines = [Some(game.lead(&tab.settings)), game.danger(&tab.settings)];
            seen.push(format!("{cues:?} {:?} {lines:?}", game.view(&tab.settings)));
            let seat = game.table.active_seat();
            let wishes =
                [Move::Insure, Move::EvenMoney, Move::Split, Move::Double, Move::Hit, Move::Stand];
            let play = wishes.into_iter().find(|&it| game.table.engine().check(it).is_ok());
            let own = play
                .map_or(Action::PlaceBet, |play| Action::Table(table::Action::Play { seat, play }));
            next = tab.next_timer().or(Some(own));
        }
        tab.settle(Action::Table(table::Action::Advance));
        let told = tab.model().secrets_told(&tab.settings);
        assert_eq!(english(&told[0]), format!("Ana’s secret bet was {secret}."));
        seen
    };
    for seed in 0..40 {
        assert_eq!(watched(seed, 37), watched(seed, 113), "seed {seed}");
    }
}

#[test]
fn the_table_tells_the_lead_the_danger_and_who_bets_next() {
    let settings = Settings::default();
    let mut tab = between_regulars(Format::new(3, 5).with_eliminations(&[2]), 1);
    assert!(tab.transcript.contains("Vera: a bet of 10."), "{}", tab.transcript);
    let view = tab.model().view(&settings);
    assert!(view.seats[0].standing.has_button && view.seats[1].standing.is_to_bet);
    assert_eq!(english(&tab.model().lead(&settings)), "Tied at 1000");

    play_round(&mut tab, &[300], Move::Hit);
    assert_eq!(tab.model().view(&settings).seats[1].first_hand, 1, "your own is hand 1");
    let standings = tab.model().standings();
    let gap = standings.chips(0).max(standings.chips(2)) - Chips::whole(700);
    assert!(english(&tab.model().lead(&settings)).starts_with(&format!("{gap} behind ")));
    let danger = english(&tab.model().danger(&settings).unwrap());
    assert_eq!(danger, "The lowest stack goes out after round 2. In danger: You.");
    assert!(english(&tab.model().result_in_words(&settings)).ends_with("You bet first."));

    tab.settle(Action::NextRound);
    assert_eq!(english(&tab.model().round_banner().unwrap()), "Elimination round");
    play_round(&mut tab, &[500], Move::Hit);
    assert!(tab.model().can_skip() && tab.transcript.contains("You are out."));
}

#[test]
fn skipping_to_the_result_ends_as_watching_would() {
    let out = || {
        let mut tab = between_regulars(Format::new(3, 6), 5);
        for _ in 0..2 {
            tab.settle(Action::NextRound);
            play_round(&mut tab, &[500], Move::Hit);
        }
        tab
    };
    let (mut skipped, mut watched) = (out(), out());
    skipped.settle(Action::SkipToEnd);
    while !watched.model().is_over() {
        watched.settle(Action::NextRound);
    }
    assert!(skipped.model().shows_end && skipped.model().standings().rank(1) == 3);
    assert_eq!(skipped.model().save(), watched.model().save());
}

#[test]
fn without_the_worker_the_game_keeps_its_place() {
    let mut tab = between_regulars(Format::new(3, 6), 1);
    tab.send(Action::PlaceBet);
    let pause = tab.next_timer().unwrap();
    tab.send(pause);
    let (saved, job) = (tab.model().save(), tab.job(RIVAL_JOB).unwrap());
    assert!(job.on_failure.is_none() && tab.next_timer().is_none());
    let answer = run(&job);
    tab.send(answer.clone());
    let after = tab.model().save();
    tab.send(answer);
    assert!(after != saved && after == tab.model().save(), "an answer counts once");
}

#[test]
fn the_review_names_one_of_the_last_bets_and_a_better_one() {
    let mut tab = between_regulars(Format::new(3, 5), 2);
    for bet in [10, 10, 10, 400, 10] {
        tab.settle(Action::NextRound);
        play_round(&mut tab, &[bet], Move::Hit);
    }
    let review = tab.model().review.clone().unwrap();
    let bet = review.key_bet.unwrap();
    assert!(bet.round >= 3 && bet.best_chance > bet.chance + 20, "{review:?}");
    assert!(review.sound_bets < review.bets);
    assert!(english(&review.mistakes[0].sentence()).contains("you chose Hit."));
    assert!(english(&bet.sentence(None)).contains(&format!("A bet of {} would", bet.best)));
}

#[test]
fn a_move_for_the_tournaments_sake_is_no_mistake() {
    let mut off_the_chart = 0;
    for seed in 0..12 {
        let mut tab = between_regulars(Format::new(3, 1), seed);
        tab.settle(Action::PlaceBet);
        while !tab.model().shows_result() {
            tab.send(Action::OpenCoach(true));
            let job = tab.model().move_job().unwrap();
            let advice = run(&JobRequest::new(&job, |advice| advice)).unwrap();
            off_the_chart += usize::from(advice.best != advice.by_chart);
            tab.settle(Action::Table(table::Action::Play { seat: 1, play: advice.best }));
        }
        assert!(tab.model().review.as_ref().is_none_or(|it| it.mistakes.is_empty()), "seed {seed}");
    }
    assert!(off_the_chart > 0);
}

#[test]
fn the_coach_says_what_to_bet_and_shows_only_a_lock_as_certain() {
    let mut tab = between_regulars(Format::new(3, 6), 1);
    tab.send(Action::OpenCoach(true));
    assert!(tab.model().bet_job().is_none() && !tab.model().help.bets, "it is too early");

    let mut tab = between_regulars(Format::new(3, 1), 1);
    tab.send(Action::OpenCoach(true));
    let advice = run(&JobRequest::new(&tab.model().bet_job().unwrap(), |advice| advice)).unwrap();
    assert!(
        english(&bet_sentence(&advice, tab.model().game().bets()))
            .starts_with(&format!("Bet {}", advice.best))
    );
    assert!(tab.model().help.bets);
    assert_eq!(
        [1.0, 0.999, 0.8, 0.001].map(|it| english(&chance(it))),
        ["100%", "over 99%", "80%", "under 1%"]
    );
}

#[test]
fn it_is_saved_after_every_move_and_apart_from_the_bankroll() {
    let disk = Shared::default();
    let mut tab = Tab::<Party<Tournament>>::open(&disk, 1);
    tab.settle(party::Action::Start(three(1).into()));
    let stand = |seat| Action::Table(table::Action::Play { seat, play: Move::Stand });
    let raise = Action::Bet(betting::Action::Change(BetChange::Add(25)));
    for action in [raise, Action::PlaceBet, Action::PlaceBet, Action::PlaceBet, stand(0), stand(1)]
    {
        tab.settle(party::Action::Play(action));
        assert_eq!(
            Tab::<Party<Tournament>>::open(&disk, 2).model().picture(),
            tab.model().picture()
        );
    }
    assert_eq!(disk.0.texts.borrow().keys().collect::<Vec<_>>(), ["blackjack-party"]);
}

/// A party of three that 0.2.0 saved in this round of five.
fn released_party(round: u8, chips: [i64; 3], rest: &str) -> Tab<Tournament> {
    let guests = serde_json::to_string(&guests(3)).unwrap();
    let (seed, chips) = (Seed::from(1), chips.map(|it| it * 100));
    let old = format!(
        r#"{{"terms":{{"guests":{guests},"rounds":5,"rules":"casino"}},"seed":"{seed}","round":{round},"chips":{chips:?},{rest},"over":false}}"#
    );
    let opened = Tournament::open(&PARTY_KEY.migrate(1, &old).unwrap(), Seed::from(9));
    let Ok(Opened::Whole(game)) = opened else { panic!("it does not open whole") };
    Tab::practice(game)
}

#[test]
fn a_released_party_ends_under_its_old_terms() {
    let settings = Settings::default();
    let mut tab = released_party(2, [2000, 0, 5], r#""bets":[90000,0,500],"moves":null"#);
    assert_eq!((tab.model().bettor(), tab.model().table.seats[2].bet), (Some(2), Chips::whole(5)));
    play_round(&mut tab, &[0, 1995], Move::Hit);
    assert_eq!(tab.model().table.opening().seats, [0], "a bet of nothing sits out");
    for order in [[2, 0], [0, 2], [2, 0]] {
        tab.settle(Action::NextRound);
        play_round(&mut tab, &[1, 1], Move::Hit);
        assert_eq!(tab.model().table.opening().seats, order, "the button moves by seats");
    }
    let is_level = tab.model().standings().chips(0) == tab.model().standings().chips(2);
    assert!(tab.model().is_over() && is_level, "{}", tab.transcript);
    assert_eq!(english(&tab.model().verdict(&settings)), "It’s a tie: Ana, Cy");

    tab.settle(Action::ShowEnd);
    tab.settle(Action::PlayAgain(Seed::from(2)));
    assert_eq!(tab.model().terms().format(), Format::new(3, 6));
}

#[test]
fn a_released_party_resumes_in_the_middle_of_a_round() {
    let tab = released_party(3, [1000, 1000, 40], r#""bets":[5000,0,5000],"moves":"""#);
    let bets: Vec<_> =
        tab.model().table.engine().round().seats().iter().map(|it| it.bet().amount).collect();
    assert_eq!(
        (&tab.model().table.opening().seats[..], bets),
        (&[2, 0][..], [40, 50].map(Chips::whole).into())
    );
    assert_eq!(PARTY_KEY.migrate(1, "null").unwrap(), "null");
}

#[test]
fn random_actions_keep_it_sound() {
    shake::<Party<Tournament>>();
}
