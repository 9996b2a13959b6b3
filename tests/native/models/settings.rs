use baize::cards::Random;
use baize_app::shared::save::Storage;
use baize_app::shared::settings::{Change, FELT, LANGUAGE, MUTED, PACE, Pace, Settings};
use baize_app::shared::store::Model;

use super::shaking::shake;
use super::tab::{Driven, Tab, pick};
use crate::common::storage::Shared;

impl Driven for Settings {
    fn any_action(&self, random: &mut Random) -> Change {
        match random.below(4) {
            0 => PACE.to(pick(random, PACE.values).0),
            1 => FELT.to(pick(random, FELT.values).0),
            2 => MUTED.to(!self.get(&MUTED)),
            _ => Change { name: LANGUAGE, word: pick(random, &["", "ja", "pt-BR"]).into() },
        }
    }

    fn picture(&self) -> String {
        self.save()
    }

    fn check(&self, _: Option<&mut Storage>) {
        assert_eq!(&Settings::read(&self.save()).unwrap(), self);
    }
}

#[test]
fn each_is_stored_once_under_its_name() {
    let mut tab = Tab::<Settings>::open(&Shared::default(), 1);
    [PACE.to(Pace::Quick), MUTED.to(true), FELT.to("blue"), PACE.to(Pace::Normal), MUTED.to(false)]
        .into_iter()
        .for_each(|change| tab.play(change));
    insta::assert_snapshot!(tab.transcript);
}

#[test]
fn random_actions_keep_it_sound() {
    shake::<Settings>();
}
