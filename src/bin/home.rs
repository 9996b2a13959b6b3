//! The program for the home page and Rouge et Noir. It is empty in a debug build: see `src/programs.rs`.

// Even an empty program needs this library, to pass through wasm-bindgen.
use wasm_bindgen as _;

fn main() {
    #[cfg(not(debug_assertions))]
    baize_web::programs::home();
}
