//! The button, eliminations, playoffs and the secret bet.

use baize::blackjack::tournament::{
    Cut, Format, FormatError, Play, SeenBet, Standings, Tournament,
};
use baize::blackjack::{Chips, Move, Preset, Refusal, Rules};
use baize::cards::{Random, Seed};

use super::{at, bet, stacked_round};
use crate::common::cards;

fn order(game: &Tournament) -> Vec<usize> {
    game.standings().order().collect()
}

fn ranks(game: &Tournament) -> Vec<usize> {
    game.standings().players().map(|player| game.standings().rank(player)).collect()
}

#[test]
fn the_named_formats_are_those_of_the_rules() {
    let terms =
        |it: Format| (it.players, it.rounds, it.eliminations().collect::<Vec<_>>(), it.secret_bet);
    assert_eq!(terms(Format::QUICK), (4, 6, vec![], false));
    assert_eq!(terms(Format::STANDARD), (6, 12, vec![4, 7, 10], true));
    for (_, format) in Format::NAMED {
        assert_eq!(
            (format.chips, format.min_bet, format.max_bet),
            (Chips::whole(1000), 10, Some(500))
        );
    }
    assert_eq!(Standings::new(Format::new(8, 6)), Err(FormatError::Players));
    assert_eq!(Standings::new(Format::new(4, 0)), Err(FormatError::Rounds));
    assert_eq!(Standings::new(Format::QUICK.with_limits(50, 10)), Err(FormatError::Limits));
}

#[test]
fn bets_are_made_in_turn_and_within_the_limits() {
    let mut game = at(Format::new(2, 3), 1, &[300, 1000], 1);
    let untouched = game.clone();
    let mut refusal = |play| game.play(play).unwrap_err();
    assert_eq!(
        refusal(Play::Bet(Chips::whole(9))),
        Refusal::UnderMinimum { least: Chips::whole(10) }
    );
    assert_eq!(
        refusal(Play::Bet(Chips::whole(501))),
        Refusal::OverMaximum { most: Chips::whole(500) }
    );
    assert_eq!(
        refusal(Play::Bet(Chips::whole(301))),
        Refusal::NotEnoughChips { needed: Chips::whole(301) }
    );
    assert_eq!(refusal(Play::Bet(Chips::ZERO)), Refusal::BadBet);
    assert_eq!(refusal(Play::SecretBet(Chips::whole(10))), Refusal::NotOffered);
    assert_eq!(refusal(Play::Move(Move::Hit)), Refusal::NoRound);
    assert_eq!(game.next_round(), Err(Refusal::RoundUnderWay));
    assert_eq!(game, untouched);

    game.stack(&cards("5S TS 6H 6S TH 9D")).unwrap();
    bet(&mut game, &[200, 10]);
    assert_eq!(game.play(Play::Bet(Chips::whole(10))), Err(Refusal::RoundUnderWay));
    let needed = Chips::whole(200);
    assert_eq!(game.play(Play::Move(Move::Double)), Err(Refusal::NotEnoughChips { needed }));
}

#[test]
fn the_button_moves_on_by_a_player_and_passes_over_whoever_is_out() {
    let mut game = at(Format::new(3, 9), 1, &[1000, 15, 1000], 1);
    stacked_round(&mut game, &[10, 10, 10], "PLP");
    assert!(game.standings().is_out(1), "5 chips do not make the minimum");
    for expected in [[2, 0], [0, 2], [2, 0]] {
        assert_eq!(order(&game), expected);
        stacked_round(&mut game, &[10, 10], "PP");
    }
}

#[test]
fn the_lowest_stack_goes_out_unless_someone_went_broke() {
    let format = Format::new(4, 6).with_eliminations(&[2]);
    let mut game = at(format, 2, &[900, 1000, 1100, 400], 1);
    assert_eq!(game.standings().in_danger().collect::<Vec<_>>(), [3]);
    stacked_round(&mut game, &[500, 10, 10, 400], "LPPW");
    assert_eq!((order(&game), ranks(&game)), (vec![1, 2, 3], vec![4, 2, 1, 3]));

    let mut game = at(format, 2, &[900, 1000, 1100, 400], 1);
    stacked_round(&mut game, &[500, 10, 10, 400], "LPPL");
    assert_eq!((order(&game), game.standings().round()), (vec![1, 2, 0], 3));
}

#[test]
fn a_tie_for_an_elimination_is_played_off_by_those_tied() {
    let mut game = at(Format::new(4, 6).with_eliminations(&[2]), 2, &[900, 1500, 900, 900], 1);
    stacked_round(&mut game, &[10; 4], "PPPP");
    let playoff =
        |game: &Tournament| (game.standings().playoff(), game.standings().round(), order(game));
    assert_eq!(playoff(&game), (Some(Cut::Elimination), 2, vec![2, 3, 0]));
    stacked_round(&mut game, &[100, 100, 100], "LWL");
    assert_eq!(playoff(&game), (Some(Cut::Elimination), 2, vec![0, 2]));
    stacked_round(&mut game, &[20, 10], "LL");
    assert_eq!(playoff(&game), (None, 3, vec![1, 2, 3]));
    assert_eq!(game.standings().chips(2), Chips::whole(790), "a playoff's chips count");
}

#[test]
fn a_tie_for_the_win_is_played_off_and_its_loser_is_second() {
    let mut game = at(Format::new(3, 1), 1, &[1000, 1000, 990], 1);
    stacked_round(&mut game, &[10; 3], "PPP");
    assert_eq!((game.standings().playoff(), order(&game)), (Some(Cut::Final), vec![1, 0]));
    stacked_round(&mut game, &[500, 500], "WW");
    assert!(!game.standings().is_over());
    stacked_round(&mut game, &[500, 10], "LL");
    assert!(game.standings().is_over() && game.turn().is_none());
    assert_eq!(ranks(&game), [2, 1, 3]);
}

#[test]
fn those_who_go_out_together_rank_by_the_chips_that_they_began_with() {
    let mut game = at(Format::new(3, 6), 2, &[300, 505, 400], 1);
    stacked_round(&mut game, &[300, 500, 400], "LLL");
    assert!(game.standings().is_over());
    assert_eq!(ranks(&game), [3, 1, 2]);
}

#[test]
fn if_all_go_broke_from_equal_chips_those_tied_get_them_back_for_a_playoff() {
    let mut game = at(Format::new(3, 6), 2, &[400, 300, 400], 1);
    stacked_round(&mut game, &[400, 300, 400], "LLL");
    assert_eq!((game.standings().playoff(), order(&game)), (Some(Cut::Final), vec![2, 0]));
    assert_eq!([0, 1, 2].map(|it| game.standings().chips(it).whole_part()), [400, 0, 400]);
    stacked_round(&mut game, &[400, 10], "LL");
    assert_eq!((game.standings().is_over(), ranks(&game)), (true, vec![1, 3, 2]));
}

#[test]
fn no_view_tells_a_secret_bet_the_hole_card_or_the_cards_to_come() {
    let views = |secret, hidden: &str| {
        let mut game = at(Format::new(2, 6).with_secret_bet(), 1, &[1000, 1000], 1);
        // The first player insures, splits, doubles one hand and busts the other.
        game.stack(&cards(&format!(
            "8S TS AH 8D 6C {} 3C 9D 7H KS {}",
            &hidden[..2],
            &hidden[3..]
        )))
        .unwrap();
        game.play(Play::SecretBet(Chips::whole(secret))).unwrap();
        let mut views = vec![game.view().unwrap()];
        bet(&mut game, &[50]);
        for play in [Move::Insure, Move::Decline, Move::Split, Move::Double, Move::Hit] {
            game.play(Play::Move(play)).unwrap();
            views.extend(game.view().filter(|view| view.player() == 1));
        }
        assert_eq!((views.len(), game.bets().of(0)), (3, SeenBet::Secret));
        views
    };
    assert_eq!(views(25, "7C 2D"), views(213, "5H QC"));
}

#[test]
fn each_player_has_one_secret_bet() {
    let mut game = at(Format::new(2, 6).with_secret_bet(), 1, &[1000, 1000], 1);
    game.stack(&cards("TS TH KD QS QH AC")).unwrap();
    game.play(Play::SecretBet(Chips::whole(300))).unwrap();
    bet(&mut game, &[10]);
    game.next_round().unwrap();
    assert_eq!(game.standings().chips(0), Chips::whole(700));
    game.play(Play::SecretBet(Chips::whole(10))).unwrap();
    assert_eq!(game.play(Play::SecretBet(Chips::whole(10))), Err(Refusal::NotOffered));
}

#[test]
fn random_tournaments_conserve_chips_and_end_with_one_winner() {
    let mut playoffs = 0;
    for seed in 0..1500 {
        let random = &mut Random::new(Seed::from(seed));
        let format = Format::new(2 + random.below(6) as u8, 1 + random.below(8) as u8);
        let format = format.with_eliminations(&[2, 4, 5]).with_secret_bet();
        let rules: Rules = Preset::ALL[random.index(Preset::ALL.len())].rules();
        let mut game = Tournament::new(Standings::new(format).unwrap(), rules, Seed::from(seed));
        while !game.standings().is_over() {
            while let Some(view) = game.view() {
                let most = format.maximum(view.standings().chips(view.player()));
                let amount = [format.minimum(), most, most.min(Chips::whole(125))][random.index(3)];
                let play = match &view.moves()[..] {
                    [] if game.may_bet_secretly(view.player()) => Play::SecretBet(amount),
                    [] => Play::Bet(amount),
                    moves => Play::Move(moves[random.index(moves.len())]),
                };
                game.play(play).unwrap();
            }
            let (before, after) = (*game.standings(), game.result().unwrap());
            let mut expected: Vec<Chips> = before.players().map(|it| before.chips(it)).collect();
            game.table()
                .round()
                .seats()
                .iter()
                .for_each(|seat| expected[seat.bet().player] += seat.net());
            for player in before.players() {
                let is_restored =
                    expected[player] < format.minimum() && after.order().any(|it| it == player);
                let expected = if is_restored { before.chips(player) } else { expected[player] };
                assert!(after.chips(player) == expected && expected >= Chips::ZERO, "seed {seed}");
                assert!(after.is_out(player) || !before.is_out(player), "seed {seed}");
            }
            playoffs += usize::from(after.playoff().is_some());
            game.next_round().unwrap();
        }
        assert_eq!(game.standings().leaders().count(), 1, "seed {seed}");
    }
    assert!(playoffs > 100, "{playoffs}");
}
