//! What the table adds to the mastery record, the records and the review.

use baize::blackjack::{Chart, Move, Rules};
use baize::cards::Seed;
use baize_app::blackjack::casino::address::Practice;
use baize_app::blackjack::casino::archive;
use baize_app::blackjack::casino::model::Action;
use baize_app::blackjack::casino::state::{Blackjack, Stage};
use baize_app::blackjack::mastery::{self, Mastery};
use baize_app::blackjack::settings::{COACH, Coaching};
use baize_app::blackjack::study::jobs::ListMistakes;
use baize_app::blackjack::study::session::Session;
use baize_app::shared::address::query::Query;

use super::tab::Tab;
use crate::common::addresses::practice_table;
use crate::common::course::work;
use crate::common::storage::Shared;

fn moves_counted(disk: &Shared) -> usize {
    let mastery =
        disk.data(mastery::KEY.name).map(|it| serde_json::from_str::<Mastery>(&it).unwrap());
    mastery.iter().flat_map(|it| &it.cells).map(|it| it.count()).sum()
}

/// Plays by the chart until so many moves have been made, and returns how many it took to finish.
fn play_well(
    tab: &mut Tab<Blackjack>,
    least: usize,
    before: impl Fn(&mut Tab<Blackjack>),
) -> usize {
    let (chart, mut made) = (Chart::new(&Rules::default()), 0);
    while made < least {
        tab.play(Action::Deal);
        while tab.model().stage() == Stage::Deciding {
            before(tab);
            tab.play(Action::Play(chart.play(tab.model().table()).unwrap()));
            made += 1;
        }
    }
    made
}

#[test]
fn only_moves_made_with_no_answer_showing_count() {
    let disk = Shared::default();
    let mut tab = Tab::<Blackjack>::open(&disk, 1);
    let unaided = play_well(&mut tab, 25, |_| {});
    let earned =
        |tab: &Tab<Blackjack>| tab.model().sitting.totals.highlights.achievements()[0].have;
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
        tab.play(Action::CoachOpened);
        tab.settings = usual;
    });
    assert_eq!((moves_counted(&disk), earned(&tab)), (unaided, unaided as u32));
}

#[test]
fn rare_hands_are_records_only_without_a_mistake() {
    let earned = |stack: &str, moves: &str| {
        let mut sitting = practice_table(&format!("#/blackjack?stack={stack}"));
        sitting.deal().unwrap();
        moves.chars().for_each(|it| sitting.play(Move::from_letter(it).unwrap()).unwrap());
        let review = sitting.unreviewed()[0].review(
            Default::default(),
            &Chart::new(&Rules::default()),
            None,
        );
        sitting.reviewed(1, review.as_ref());
        let all = sitting.totals.highlights.achievements();
        all.iter().filter(|it| it.is_earned()).map(|it| it.name).collect::<Vec<_>>()
    };
    assert_eq!(earned("7S,9H,7D,TC,7C", "H"), ["sevens"]);
    assert_eq!(earned("7S,6H,7D,TC,7C,TD", "H"), [""; 0]);
    assert_eq!(earned("2S,9H,3D,TC,2C,5D,9S", "HHH"), ["long-21"]);
    assert_eq!(earned("8S,7H,8D,TC,8C,TD,TS,TH", "PPSSS"), ["sweep"]);
}

#[test]
fn a_review_covers_the_rounds_since_the_last_long_pause() {
    let mut tab = Tab::<Blackjack>::open(&Shared::default(), 1);
    play_well(&mut tab, 3, |_| {});
    let (earlier, start) = (tab.model().sitting.totals.clone(), tab.model().bankroll().chips());
    tab.now.minutes += 61;
    for _ in 0..20 {
        tab.now.minutes += 59;
        tab.play(Action::Deal);
        [Move::Decline, Move::Stand].into_iter().for_each(|it| tab.play(Action::Play(it)));
    }
    let totals = tab.model().sitting.totals.clone();
    let history = archive::load(&mut tab.storage, totals.rounds);
    let session = Session::of(&history);
    assert_eq!((session.rounds.len(), session.net), (20, tab.model().bankroll().chips() - start));
    assert_eq!(
        (session.expected - session.cost + session.luck, session.cost),
        (session.net, totals.cost - earlier.cost)
    );

    let mistakes = work(ListMistakes(session.costliest_rounds()));
    assert!(mistakes.len() == 5 && mistakes.is_sorted_by(|a, b| a.cost >= b.cost));
    for mistake in mistakes {
        let mut query = Query::split(&mistake.replay).unwrap().1;
        let again = Blackjack::practice(&Practice::read(&mut query).unwrap(), Seed::from(1));
        assert_eq!(again.stage(), Stage::Deciding);
        assert_eq!(again.table().round().seats()[0].hands()[0].hand.cards(), mistake.hand);
        assert!(again.can(mistake.best));
    }
}
