//! The whole of each page program in `src/bin`: it tells the loader how to start its areas.

use baize_app::areas::DIRECTORY;

use crate::shared::shell::program::register;

macro_rules! programs {
    ($($name:ident: [$($area:ty),+ $(,)?],)+) => {$(
        /// Registers this program's areas.
        pub fn $name() {
            $(register::<$area>(DIRECTORY);)+
        }
    )+};
}

with_programs!(programs);

/// A fifth of the size of Rust's own.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: rlsf::GlobalTlsf = rlsf::GlobalTlsf::new();
