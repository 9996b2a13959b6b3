//! The program for the blackjack table. In a debug build it holds every area.

fn main() {
    if cfg!(debug_assertions) {
        baize_web::programs::all();
    } else {
        baize_web::programs::blackjack();
    }
}
