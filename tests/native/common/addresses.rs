use baize::app::area::Area;
use baize::app::blackjack::area::BlackjackArea;
use baize::app::blackjack::sitting::Sitting;
use baize::app::message::Message;
use baize::areas::DIRECTORY;
use baize::cards::Seed;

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
