//! The program for the review, the chart, the calculator and the drills.

fn main() {
    baize_web::run::<baize_app::blackjack::study::area::StudyArea>();
}
