use baize::rouge_et_noir::{Board, Deal, Move, Preset, Rules, Verdict, solve};
use baize_app::rouge_et_noir::DealLink;
use proptest::prelude::*;

pub fn link(number: u128) -> DealLink {
    DealLink { rules: Rules::default(), deal: Deal::new(number).unwrap() }
}

pub fn board(number: u128) -> Board {
    Board::new(Rules::default(), link(number).deal)
}

pub fn solution(board: &Board) -> Vec<Move> {
    match solve(board, 5_000_000) {
        Verdict::Won(moves) => moves,
        other => panic!("{other:?}"),
    }
}

pub fn any_link() -> impl Strategy<Value = DealLink> {
    (0..3_usize, any::<[bool; 2]>(), 1..=Deal::LAST).prop_map(|(preset, options, number)| {
        let mut rules = Preset::ALL[preset].rules();
        [rules.runs_by_hand, rules.face_up] = options;
        DealLink { rules, ..link(number) }
    })
}
