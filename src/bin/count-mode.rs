//! The program for count mode.

fn main() {
    baize_web::run::<baize_app::blackjack::counting::count_mode::area::RehearsalArea>();
}
