//! The program for blackjack's study tools, and the statistics.

fn main() {
    baize_web::programs::study();
}
