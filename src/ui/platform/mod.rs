//! The only code that touches storage, audio, locks, the worker and the browser's animations.

pub mod archive;
pub mod audio;
pub mod js;
pub mod lock;
pub mod motion;
pub mod page;
pub mod slot;
pub mod storage;
mod synth;
pub mod worker;
