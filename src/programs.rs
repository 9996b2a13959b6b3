//! The whole of each page program in `src/bin`: it tells the loader how to start its areas.
//!
//! At every edit Trunk links each program and runs wasm-bindgen on it. So in a debug build
//! blackjack's holds every area, and the others are empty.

use baize_app::areas::DIRECTORY;

use crate::shared::shell::program::register;

macro_rules! programs {
    ($($name:ident: [$($area:ty),+ $(,)?],)+) => {
        $(
            /// Registers this program's areas.
            pub fn $name() {
                $(register::<$area>(DIRECTORY);)+
            }
        )+

        /// Registers every area.
        pub fn all() {
            $($name();)+
        }
    };
}

with_programs!(programs);

/// A fifth of the size of Rust's own.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: rlsf::GlobalTlsf = rlsf::GlobalTlsf::new();
