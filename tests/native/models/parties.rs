//! A party game in a tab, as its page drives it.

use baize::cards::Random;
use baize_app::shared::avatar::Portrait;
use baize_app::shared::save::Storage;
use baize_app::shared::social::party::{Action, Guest, Party, PartyGame};

use super::tab::Driven;

pub trait DrivenParty: PartyGame + Driven {
    fn any_party(random: &mut Random) -> Self;
}

pub fn guests(count: usize) -> Vec<Guest> {
    let names = ["Ana", "Bo", "Cy", "", "<b>Eve</b>", "Фёдор", "花子"].into_iter().zip(0..);
    let guest =
        |(name, figure): (&str, u8)| Guest { name: name.into(), portrait: Portrait::from(figure) };
    names.take(count).map(guest).collect()
}

impl<G: DrivenParty> Driven for Party<G> {
    const UNAWAITED: &[&str] = G::UNAWAITED;

    fn any_action(&self, random: &mut Random) -> Action<G> {
        match &self.game {
            Some(game) if random.below(600) > 0 => Action::Play(game.any_action(random)),
            _ => Action::Start(G::any_party(random).into()),
        }
    }

    fn picture(&self) -> String {
        self.game.as_ref().map(|it| it.picture()).unwrap_or_default()
    }

    fn check(&self, _: Option<&mut Storage>) {
        self.game.iter().for_each(|it| it.check(None));
    }
}
