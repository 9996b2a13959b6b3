//! Tells the player of an achievement as they earn it.

use std::cell::RefCell;

use baize_app::shared::achievement::Achievement;
use baize_app::shared::cue::Cue;
use yew::prelude::*;

use super::context::use_shell;
use super::hooks::use_when;
use super::platform::storage;

/// It waits until `is_calm`, so as to give no result away. What another tab or a backup has brought
/// is no news.
#[hook]
pub fn use_achievement_news(achievements: &[Achievement], is_calm: bool) {
    let earned: Vec<bool> = achievements.iter().map(Achievement::is_earned).collect();
    let adoptions = storage::with(|storage| storage.adoptions());
    let known = use_memo(adoptions, |_| RefCell::new(earned.clone()));
    let is_new = |&index: &usize| earned[index] && known.borrow().get(index) != Some(&true);
    let newest = (0..earned.len()).rfind(is_new).map(|index| achievements[index]);
    let tell = use_shell().tell.clone();
    let announce = Callback::from(move |()| {
        known.replace(earned.clone());
        if let Some(achievement) = newest {
            tell.emit(Cue::Toast(msg!("achievement-news", name = achievement.title())));
        }
    });
    use_when(is_calm && newest.is_some(), announce);
}
