use baize::cards::Seed;
use baize_app::areas::DIRECTORY;
use baize_app::blackjack::casino::area::BlackjackArea;
use baize_app::blackjack::casino::sitting::Sitting;
use baize_app::shared::area::Area;
use baize_app::shared::message::Message;

/// What an address asks of the area whose page it names.
pub fn read<A: Area>(hash: &str) -> Result<A::Address, Message> {
    let route = DIRECTORY.route(hash)?.expect("it names a page");
    assert_eq!(route.area.name, A::NAME);
    route.read::<A>()
}

pub fn practice_table(hash: &str) -> Sitting {
    let practice = read::<BlackjackArea>(hash).unwrap().unwrap();
    Sitting::at(practice.table(Seed::from(1)), practice.party)
}
