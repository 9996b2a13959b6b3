//! When sound may play.

use baize_app::shared::settings::{AMBIENCE, MUTED, VIBRATION};
use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::{document, window};

use crate::prelude::*;
use crate::shared::platform::{audio, haptics};

/// Keeps the sound in step with the settings: on after a gesture, off while the page is hidden.
#[hook]
pub fn use_sound(settings: &Settings) {
    haptics::configure(settings.get(&VIBRATION));
    use_effect_with((settings.get(&MUTED), settings.get(&AMBIENCE)), |&(muted, ambience)| {
        let configure = move || audio::configure(!muted && !document().hidden(), ambience);
        configure();
        let listeners = [
            EventListener::new(&document(), "visibilitychange", move |_| configure()),
            EventListener::new(&window(), "pointerup", |_| audio::wake()),
            // Before the key's own action, whose sound would otherwise be lost.
            EventListener::new_with_options(
                &window(),
                "keydown",
                EventListenerOptions::run_in_capture_phase(),
                |_| audio::wake(),
            ),
        ];
        move || drop(listeners)
    });
}
