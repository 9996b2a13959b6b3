//! The program for the course.

fn main() {
    baize_web::run::<baize_app::blackjack::course::area::LearnArea>();
}
