//! The browser's services: storage, audio, locks, the worker, animations, focus and address.

pub mod audio;
pub mod back;
pub mod boot;
pub mod device;
pub mod dom;
pub mod focus;
pub mod frame;
pub mod guard;
pub mod haptics;
pub mod image;
pub mod intl;
pub mod js;
pub mod loader;
pub mod location;
pub mod lock;
pub mod motion;
pub mod queue;
pub mod storage;
pub mod synth;
pub mod transfer;
pub mod worker;
