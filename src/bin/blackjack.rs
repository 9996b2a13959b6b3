//! The program for the blackjack table.

fn main() {
    baize_web::programs::blackjack();
}
