//! The program for the index sheet and the lab.

fn main() {
    baize_web::run::<baize_app::blackjack::counting::lab::area::WorkshopArea>();
}
