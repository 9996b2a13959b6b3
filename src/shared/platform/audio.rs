//! Plays what `synth` makes. Every failure is silence: play never waits on sound.

use std::cell::RefCell;

use baize_app::shared::cue::Sound;
use gloo::timers::callback::Timeout;
use wasm_bindgen::JsValue;
use web_sys::{AudioBuffer, AudioBufferSourceNode, AudioContext, AudioScheduledSourceNode};

use super::frame::after_paint;
use super::{js, synth};

/// Longer than any sound. A context that runs on in silence keeps a phone's audio hardware awake.
const QUIET_MS: u32 = 4000;

#[derive(Default)]
struct Mixer {
    /// Browsers allow sound only after a gesture.
    had_gesture: bool,
    /// Making the context is slow, so it waits until the page has been painted.
    opening: bool,
    audible: bool,
    wants_ambience: bool,
    context: Option<AudioContext>,
    buffers: Vec<(Sound, AudioBuffer)>,
    ambience: Option<AudioBufferSourceNode>,
    suspend_timer: Option<Timeout>,
}

thread_local! {
    static MIXER: RefCell<Mixer> = RefCell::default();
}

/// From [`after_paint`], so that even a very early sound comes after the context is open.
pub fn play(sound: Sound) {
    MIXER.with_borrow_mut(|mixer| {
        if mixer.audible && mixer.had_gesture {
            mixer.apply();
            mixer.start(sound);
        }
    });
}

/// Call on every gesture: a browser may have suspended the sound since the last.
pub fn wake() {
    MIXER.with_borrow_mut(|mixer| {
        mixer.had_gesture = true;
        mixer.apply();
    });
}

pub fn configure(audible: bool, ambience: bool) {
    MIXER.with_borrow_mut(|mixer| {
        mixer.audible = audible;
        mixer.wants_ambience = ambience;
        mixer.apply();
    });
}

/// The context and the ambience, which play on under the next program, and whether they may.
pub fn hand_over() -> [JsValue; 3] {
    let Mixer { context, ambience, had_gesture, .. } = MIXER.take();
    [context.into(), ambience.into(), had_gesture.into()]
}

pub fn take_over(handover: &JsValue) {
    let context = js::field(handover, "context");
    let ambience = js::field(handover, "ambience");
    let had_gesture = js::field::<JsValue>(handover, "gesture").is_some_and(|it| it.is_truthy());
    MIXER.set(Mixer { had_gesture, context, ambience, ..Mixer::default() });
}

impl Mixer {
    fn open(&mut self) {
        self.context = AudioContext::new().ok();
        self.buffer(Sound::Card);
        self.apply();
        self.opening = false;
    }

    fn apply(&mut self) {
        if self.context.is_none() && !self.opening && self.audible {
            self.opening = true;
            after_paint(|| MIXER.with_borrow_mut(Self::open));
        }
        let Some(context) = &self.context else { return };
        let runs = self.audible && self.had_gesture;
        let _ = if runs { context.resume() } else { context.suspend() };
        if !self.had_gesture {
            return;
        }
        self.suspend_timer = None;
        if !self.wants_ambience {
            let context = context.clone();
            self.suspend_timer = Some(Timeout::new(QUIET_MS, move || drop(context.suspend())));
            if let Some(source) = self.ambience.take() {
                let _ = AudioScheduledSourceNode::stop(&source);
            }
        } else if self.ambience.is_none() {
            self.ambience = self.start(Sound::Ambience);
        }
    }

    /// Each sound is made once.
    fn buffer(&mut self, sound: Sound) -> Option<AudioBuffer> {
        if let Some((_, buffer)) = self.buffers.iter().find(|(known, _)| *known == sound) {
            return Some(buffer.clone());
        }
        let context = self.context.as_ref()?;
        let samples = synth::render(sound);
        let buffer = context.create_buffer(1, samples.len() as u32, synth::RATE).ok()?;
        buffer.copy_to_channel(&samples, 0).ok()?;
        self.buffers.push((sound, buffer.clone()));
        Some(buffer)
    }

    fn start(&mut self, sound: Sound) -> Option<AudioBufferSourceNode> {
        let buffer = self.buffer(sound)?;
        let context = self.context.as_ref()?;
        let source = context.create_buffer_source().ok()?;
        source.set_buffer(Some(&buffer));
        source.set_loop(sound == Sound::Ambience);
        source.connect_with_audio_node(&context.destination()).ok()?;
        source.start().ok().map(|()| source)
    }
}
