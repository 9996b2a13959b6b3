//! The program for the blackjack table.

fn main() {
    baize_web::run::<baize_app::blackjack::casino::area::BlackjackArea>();
}
