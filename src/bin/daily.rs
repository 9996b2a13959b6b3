//! The program for the ten rounds and the party game.

fn main() {
    baize_web::run::<baize_app::blackjack::daily::area::ParlourArea>();
}
