//! The program for the home page, and blackjack's daily and party game.

fn main() {
    baize_web::programs::home();
}
