//! What the table adds to the mastery record, the records and the review.

use baize::blackjack::{Chart, Move, Rules};
use baize::cards::Seed;
use baize_app::blackjack::casino::address::Practice;
use baize_app::blackjack::casino::history;
use baize_app::blackjack::casino::{Action, Casino};
use baize_app::blackjack::mastery::{self, Mastery};
use baize_app::blackjack::settings::{COACH, Coaching};
use baize_app::blackjack::study::jobs::ListMistakes;
use baize_app::blackjack::study::session::Session;
use baize_app::blackjack::table::Stage;
use baize_app::shared::address::query::Query;
use baize_app::shared::settings::Settings;

use super::blackjack::plays;
use super::tab::Tab;
use crate::common::addresses::{finish_round, practice_table};
use crate::common::course::work;
use crate::common::storage::Shared;

fn moves_counted(disk: &Shared) -> usize {
    let mastery =
        disk.data(mastery::KEY.name).map(|it| serde_json::from_str::<Mastery>(&it).unwrap());
    mastery.iter().flat_map(|it| &it.cells).map(|it| it.count()).sum()
}

/// Plays by the chart until so many moves have been made, and returns how many it took to finish.
fn play_well(tab: &mut Tab<Casino>, least: usize, before: impl Fn(&mut Tab<Casino>)) -> usize {
    let (chart, mut made) = (Chart::new(&Rules::default()), 0);
    while made < least {
        tab.play(Action::Deal);
        while tab.model().table.stage() == Stage::Deciding {
            before(tab);
            tab.play(plays(chart.play(tab.model().table.engine()).unwrap()));
            made += 1;
        }
    }
    made
}

#[test]
fn only_moves_made_with_no_answer_showing_count() {
    let disk = Shared::default();
    let mut tab = Tab::<Casino>::open(&disk, 1);
    let unaided = play_well(&mut tab, 25, |_| {});
    let earned =
        |tab: &Tab<Casino>| tab.model().statistics.totals.highlights.achievements()[0].have;
    assert_eq!((moves_counted(&disk), earned(&tab)), (unaided, unaided as u32));

    // Neither shutting the coach again, nor reloading, nor turning it off, unsays its advice.
    play_well(&mut tab, 3, |tab| (0..2).for_each(|_| tab.play(Action::AskCoach)));
    play_well(&mut tab, 3, |tab| {
        tab.play(Action::AskCoach);
        *tab = Tab::open(&disk, 2);
    });
    play_well(&mut tab, 3, |tab| {
        let usual = tab.settings.clone();
        tab.settings = usual.clone().with(COACH.to(Coaching::Always));
        let noted = tab.ring("aid").unwrap();
        tab.play(noted);
        tab.settings = usual;
    });
    assert_eq!((moves_counted(&disk), earned(&tab)), (unaided, unaided as u32));
}

#[test]
fn rare_hands_are_records_only_without_a_mistake() {
    let earned = |stack: &str, moves: &str| {
        let mut casino = practice_table(&format!("#/blackjack?stack={stack}"));
        let review = finish_round(&mut casino, moves, &Settings::default()).review(
            Default::default(),
            &Chart::new(&Rules::default()),
            None,
        );
        casino.statistics.add_review(1, review.as_ref());
        let all = casino.statistics.totals.highlights.achievements();
        all.iter().filter(|it| it.is_earned()).map(|it| it.name).collect::<Vec<_>>()
    };
    assert_eq!(earned("7S,9H,7D,TC,7C", "H"), ["sevens"]);
    assert_eq!(earned("7S,6H,7D,TC,7C,TD", "H"), [""; 0]);
    assert_eq!(earned("2S,9H,3D,TC,2C,5D,9S", "HHH"), ["long-21"]);
    assert_eq!(earned("8S,7H,8D,TC,8C,TD,TS,TH", "PPSSS"), ["sweep"]);
}

#[test]
fn a_review_covers_the_rounds_since_the_last_long_pause() {
    let mut tab = Tab::<Casino>::open(&Shared::default(), 1);
    play_well(&mut tab, 3, |_| {});
    let (earlier, start) = (tab.model().statistics.totals.clone(), tab.model().own_chips());
    tab.now.minutes += 61;
    for _ in 0..20 {
        tab.now.minutes += 59;
        tab.play(Action::Deal);
        [Move::Decline, Move::Stand].into_iter().for_each(|it| tab.play(plays(it)));
    }
    let totals = tab.model().statistics.totals.clone();
    let history = history::load(&mut tab.storage, totals.rounds);
    let session = Session::of(&history);
    assert_eq!((session.rounds.len(), session.net), (20, tab.model().own_chips() - start));
    assert_eq!(
        (session.expected - session.cost + session.luck, session.cost),
        (session.net, totals.cost - earlier.cost)
    );

    let mistakes = work(ListMistakes(session.rounds_with_mistakes()));
    assert_eq!(mistakes.len() as u32, totals.mistakes - earlier.mistakes);
    assert!(mistakes.len() > 5 && mistakes.is_sorted_by(|a, b| a.cost >= b.cost));
    for mistake in mistakes {
        let mut query = Query::split(&mistake.replay).unwrap().1;
        let again = Casino::practice(&Practice::read(&mut query).unwrap(), Seed::from(1));
        assert_eq!(again.table.stage(), Stage::Deciding);
        assert_eq!(again.table.engine().round().seats()[0].hands()[0].hand.cards(), mistake.hand);
        assert!(again.view(&Settings::default()).can(mistake.best));
    }
}
