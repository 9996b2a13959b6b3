use baize::blackjack::Move;
use baize::cards::Seed;
use baize_app::areas::DIRECTORY;
use baize_app::blackjack::casino::Casino;
use baize_app::blackjack::casino::area::BlackjackArea;
use baize_app::blackjack::casino::entry::Entry;
use baize_app::shared::area::Area;
use baize_app::shared::message::Message;
use baize_app::shared::settings::Settings;

/// What an address asks of the area whose page it names.
pub fn read<A: Area>(hash: &str) -> Result<A::Address, Message> {
    let route = DIRECTORY.route(hash)?.expect("it names a page");
    assert_eq!(route.area.name, A::NAME);
    route.read::<A>()
}

pub fn practice_table(hash: &str) -> Casino {
    let practice = read::<BlackjackArea>(hash).unwrap().unwrap();
    Casino::practice(&practice, Seed::from(1))
}

/// Plays a whole round with these moves, by their letters, and counts it in the statistics.
pub fn finish_round(casino: &mut Casino, moves: &str, settings: &Settings) -> Entry {
    let moves: Vec<Move> = moves.chars().map(|it| Move::from_letter(it).unwrap()).collect();
    casino.table.replay(&moves).unwrap();
    assert!(casino.table.is_round_over());
    casino.statistics.add_round(&casino.table, &[], settings).unwrap()
}
