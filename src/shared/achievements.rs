//! Tells the player of a record as they earn it.

use std::cell::Cell;

use baize_app::shared::achievement::Achievement;
use baize_app::shared::cue::Cue;
use yew::prelude::*;

use super::hooks::use_when;
use super::platform::storage;
use super::room::use_room;

/// It waits until `is_calm`, so as to give no result away. What another tab or a backup has brought
/// is no news.
#[hook]
pub fn use_achievement_news(achievements: &[Achievement], is_calm: bool) {
    let earned =
        achievements.iter().rev().fold(0_u32, |all, it| all << 1 | u32::from(it.is_earned()));
    let adoptions = storage::with(|storage| storage.adoptions());
    let told = use_memo(adoptions, |_| Cell::new(earned));
    let news =
        achievements.iter().enumerate().rfind(|(bit, _)| (earned & !told.get()) >> bit & 1 == 1);
    let remark = news.filter(|_| is_calm).map(|(_, it)| msg!("record-news", name = it.title()));
    let tell = use_room().tell.clone();
    let announce = Callback::from({
        let remark = remark.clone();
        move |()| {
            told.set(earned);
            remark.iter().for_each(|it| tell.emit(Cue::Remark(it.clone())));
        }
    });
    use_when(remark.is_some(), announce);
}
