//! Makes each sound from struck tones and brushed noise.

use std::f64::consts::TAU;

use baize::cards::{Random, Seed};
use baize_app::shared::cue::Sound;
use js_sys::Math;

/// Samples a second.
pub const RATE: f32 = 24_000.0;

/// Four slow chords, as MIDI notes: D minor 9, G 13, C major 9, A minor 9.
const CHORDS: [[u8; 5]; 4] =
    [[50, 57, 60, 65, 76], [43, 53, 59, 64, 69], [48, 55, 59, 64, 74], [45, 55, 60, 64, 71]];
const BAR_SECONDS: f32 = 5.0;

pub fn render(sound: Sound) -> Vec<f32> {
    let seconds = match sound {
        Sound::Card | Sound::Chips | Sound::Refusal => 0.3,
        Sound::Ambience => BAR_SECONDS * CHORDS.len() as f32,
        Sound::Shuffle | Sound::Win | Sound::Fanfare | Sound::Push | Sound::Loss => 1.6,
    };
    let mut track = Track(vec![0.0; (seconds * RATE) as usize]);
    match sound {
        Sound::Card => track.brush(0.0, 0.09, 0.22),
        Sound::Shuffle => (0..16_u8).for_each(|it| track.brush(f32::from(it) * 0.032, 0.04, 0.16)),
        Sound::Chips => {
            for (start, hertz, level) in
                [(0.0, 2900.0, 0.1), (0.045, 3500.0, 0.07), (0.11, 3150.0, 0.04)]
            {
                track.strike(start, hertz, 0.05, level);
                track.strike(start, hertz * 1.63, 0.03, level * 0.6);
            }
        }
        Sound::Win => track.arpeggio(0.0, &[72, 76, 79], 0.08, 1.0, 0.08),
        Sound::Fanfare => track.arpeggio(0.0, &[67, 72, 76, 79, 84, 88], 0.07, 1.2, 0.075),
        Sound::Push => track.arpeggio(0.0, &[67, 67], 0.13, 0.5, 0.06),
        Sound::Loss => track.arpeggio(0.0, &[58, 55], 0.15, 0.9, 0.08),
        Sound::Refusal => track.strike(0.0, 170.0, 0.16, 0.16),
        Sound::Ambience => {
            for (bar, chord) in CHORDS.iter().enumerate() {
                track.arpeggio(bar as f32 * BAR_SECONDS, chord, 0.42, 7.0, 0.014);
            }
        }
    }
    track.0
}

/// Samples that wrap round at the end, so that a loop has no seam.
struct Track(Vec<f32>);

impl Track {
    fn mix(&mut self, start: f32, seconds: f32, mut sample: impl FnMut(f32) -> f32) {
        let (first, count, len) =
            ((start * RATE) as usize, (seconds * RATE) as usize, self.0.len());
        for step in 0..count {
            self.0[(first + step) % len] += sample(step as f32 / count as f32);
        }
    }

    /// A sine that starts at once and dies away.
    fn strike(&mut self, start: f32, hertz: f64, seconds: f32, level: f32) {
        let angle = TAU * hertz / f64::from(RATE);
        let (feedback, mut last, mut now) = (2.0 * Math::cos(angle), -Math::sin(angle), 0.0);
        self.mix(start, seconds, |done| {
            (last, now) = (now, feedback * now - last);
            let left = 1.0 - done;
            now as f32 * level * (done * 200.0).min(1.0) * left * left * left
        });
    }

    fn arpeggio(&mut self, start: f32, notes: &[u8], gap: f32, seconds: f32, level: f32) {
        for (place, &note) in notes.iter().enumerate() {
            let start = start + place as f32 * gap;
            let hertz = 440.0 * Math::pow(2.0, (f64::from(note) - 69.0) / 12.0);
            self.strike(start, hertz, seconds, level);
            self.strike(start, hertz * 2.0, seconds / 3.0, level / 4.0);
        }
    }

    /// Paper on cloth: softened noise that swells and fades.
    fn brush(&mut self, start: f32, seconds: f32, level: f32) {
        let (mut random, mut soft) = (Random::new(Seed::from(u64::from(start.to_bits()))), 0.0);
        self.mix(start, seconds, |done| {
            soft += 0.45 * (random.below(2001) as f32 / 1000.0 - 1.0 - soft);
            soft * level * (done * 5.0).min(1.0) * (1.0 - done) * (1.0 - done)
        });
    }
}
