//! Every page that shows a result of play agrees with the bankroll.

use std::collections::BTreeSet;

use baize::blackjack::{Chips, Event, Move, SideBet};
use baize::cards::{Random, Seed};
use baize_app::blackjack::casino::history;
use baize_app::blackjack::casino::seating::Seating;
use baize_app::blackjack::casino::{Action, Casino};
use baize_app::blackjack::house_rules::HouseRules;
use baize_app::blackjack::study::area::StudyArea;
use baize_app::blackjack::study::session::{Session, bankroll_lines};
use baize_app::blackjack::study::spreadsheet;
use baize_app::blackjack::table::Stage;
use baize_app::blackjack::table::bet::BetChange;
use baize_app::blackjack::table::seats::Controller;
use baize_app::shared::area::{Area, Page};
use baize_app::shared::pacing::Paced;
use baize_app::shared::store::Model;

use super::blackjack::{change_bet, plays_at, side_bet};
use super::tab::{Tab, pick};
use crate::common::blackjack::{NAMING, rules};
use crate::common::english::english;
use crate::common::storage::Shared;

const ROUNDS: usize = 60;
const TABLES: [&str; 4] = [
    "decks=1&shuffle=100",
    "decks=2&pays=6:5&surrender=no&hole=obo",
    "decks=2&early=all&charlie=5&doublecards=any",
    "decks=1&surrender=no&hole=none&min=5",
];

/// The owner's bankroll around one round, which is all that the pages are held to.
#[derive(Clone, Copy)]
struct Change {
    before: Chips,
    after: Chips,
}

impl Change {
    fn net(&self) -> Chips {
        self.after - self.before
    }
}

fn amount(text: &str) -> Chips {
    Chips::from_hundredths((text.parse::<f64>().expect(text) * 100.0).round() as i64)
}

fn bankroll(tab: &Tab<Casino>, player: usize) -> Chips {
    tab.model().table.engine().bankrolls()[player].chips()
}

/// The owner in one or two seats, beside a friend and the computer, with any bets and side bets.
fn sit_down(tab: &mut Tab<Casino>, random: &mut Random) {
    let mut seating = Seating::default();
    for (seat, controller) in
        [(1, Controller::Friend), (2, Controller::You), (3, Controller::Computer)]
    {
        seating.seats[seat].controller = pick(random, &[controller, controller, Controller::Empty]);
    }
    seating.seats.offered = [true; 3];
    tab.settle(Action::Seat(seating.clone().into(), NAMING));
    for seat in seating.seats.taken().filter(|&it| seating.seats[it].controller.is_local()) {
        tab.settle(Action::OpenSeat(seat));
        if tab.view().own_seat().bankroll < Chips::whole(700) || random.below(3) == 0 {
            tab.settle(Action::AnswerReset(true));
        }
        tab.settle(change_bet(BetChange::Add(pick(random, &[1, 5]))));
        for &side in SideBet::ALL {
            tab.settle(side_bet(side, Chips::whole(pick(random, &[0, 1, 5]))));
        }
    }
}

/// Plays a round at random, and checks the headline and the log.
fn play_round(tab: &mut Tab<Casino>, random: &mut Random) -> Change {
    let before = [0, 2].map(|player| bankroll(tab, player));
    tab.transcript.clear();
    tab.settle(Action::Deal);
    while tab.model().table.stage() == Stage::Deciding {
        let legal: Vec<Move> = tab.model().table.engine().legal_moves().collect();
        let play = if legal.contains(&Move::Split) { Move::Split } else { pick(random, &legal) };
        tab.settle(plays_at(tab.view().viewer, play));
    }
    let [own, friend] = [(0, before[0]), (2, before[1])]
        .map(|(it, before)| Change { before, after: bankroll(tab, it) });
    let (game, log) = (tab.model(), &tab.transcript);
    let headline = |seat| game.table.view(seat, &tab.settings).headline.map(|it| it.net);
    assert_eq!(headline(0), Some(own.net()), "{log}");
    assert_eq!(headline(1).unwrap_or_default(), friend.net(), "{log}");

    let is_alone = game.table.opening().seats.len() == 1;
    let told = |line: &str| {
        let line = line.strip_prefix("  log: ").filter(|it| is_alone || it.contains("(You)"))?;
        let line = line.trim_end_matches('.');
        let last = line.trim_end_matches(" comes back").rsplit(' ').next()?;
        (last.starts_with(['+', '-']) || line.ends_with("back")).then(|| amount(last))
    };
    assert_eq!(log.lines().filter_map(told).sum::<Chips>(), own.net(), "{log}");
    let closing = log.lines().find_map(|it| it.strip_prefix("  log: You have ")).expect(log);
    assert_eq!(amount(closing.trim_end_matches('.')), own.after);
    own
}

/// The review, the history, its spreadsheet, the statistics and Home.
fn check_pages(tab: &mut Tab<Casino>, changes: &[Change]) {
    let total: Chips = changes.iter().map(Change::net).sum();
    let history = history::load(&mut tab.storage, changes.len() as u32);
    let session = Session::of(&history);
    assert_eq!((session.rounds.len(), session.net), (changes.len(), total), "the review");
    assert_eq!(session.expected - session.cost + session.luck, total, "the review's parts");

    let save = tab.model().save();
    let home = StudyArea::tile_text(&Page::STATISTICS, &mut |_| Some(save.clone())).unwrap();
    assert_eq!(amount(english(&home.lead).trim_start_matches("Result ")), total, "Home");
    let statistics = &tab.model().statistics;
    assert_eq!(
        (statistics.totals.result(), statistics.luck()),
        (total, session.luck),
        "the statistics"
    );
    assert_eq!(
        statistics.totals.expected_result() + statistics.luck(),
        total,
        "the statistics' parts"
    );

    let [real, expected] = bankroll_lines(&history);
    let bankrolls = [changes[0].before].into_iter().chain(changes.iter().map(|it| it.after));
    assert_eq!(real, bankrolls.map(Chips::to_f64).collect::<Vec<_>>(), "the chart");
    assert_eq!(expected.last(), Some(&(bankroll(tab, 0) - session.luck).to_f64()));

    let sheet = spreadsheet::write(&history, "a,b,c,d,e,f,g,h,i,j", false, |seats, seat| {
        seats[seat].controller.name().into()
    });
    let sheet = sheet.unwrap();
    let rows: Vec<Vec<&str>> = sheet.lines().map(|row| row.split(',').collect()).collect();
    let on_sides = rows.iter().filter(|row| row[2] == "you").map(|row| amount(row[9]));
    assert_eq!(session.sides, Some(on_sides.sum()), "the review's line for side bets");
    for (entry, change) in history.iter().zip(changes) {
        assert_eq!(entry.round.result(), change.net(), "the history");
        let number = entry.round.number.to_string();
        let own = || rows.iter().filter(|row| row[0] == number && row[2] == "you");
        assert_eq!(own().map(|row| amount(row[6])).sum::<Chips>(), change.net(), "{sheet}");
        assert!(own().all(|row| amount(row[7]) == change.after), "{sheet}");
    }
}

#[test]
fn every_page_agrees_with_the_bankroll() {
    let mut met = BTreeSet::new();
    for (seed, table) in (1..).zip(TABLES) {
        let mut tab = Tab::<Casino>::open(&Shared::default(), seed);
        let mut random = Random::new(Seed::from(seed));
        tab.settle(Action::SetRules(HouseRules { rules: rules(table), offered: [true; 3] }));
        let (mut changes, mut best, mut naturals) =
            (Vec::<Change>::new(), Chips::whole(1000), vec![]);
        for round in 0..ROUNDS {
            if round % 4 == 0 {
                sit_down(&mut tab, &mut random);
            }
            let change = play_round(&mut tab, &mut random);
            let game = tab.model();
            let headline = tab.view().headline.unwrap();
            assert_eq!(headline.is_new_best, change.after > best && round >= 10);
            best = best.max(change.after);
            naturals.push(game.table.engine().round().seats()[0].has_natural());
            let achievements = game.statistics.totals.highlights.achievements();
            let twice = achievements.iter().find(|it| it.name == "naturals").unwrap();
            assert_eq!(twice.is_earned(), naturals.windows(2).any(|it| it == [true; 2]));

            met.extend(changes.last().filter(|it| it.after != change.before).map(|_| "reset"));
            met.extend(game.table.events().iter().filter_map(|event| match event {
                Event::InsuranceSettled { seat: 0, .. } => Some("insurance"),
                Event::SideSettled { seat: 0, line: Some(_), .. } => Some("side bet won"),
                Event::Refunded { .. } => Some("refund"),
                Event::DiscardsShuffled => Some("empty shoe"),
                Event::Moved(_, Move::Split) => Some("split"),
                _ => None,
            }));
            changes.push(change);
        }
        check_pages(&mut tab, &changes);
    }
    assert_eq!(met.len(), 6, "{met:?}");
}
