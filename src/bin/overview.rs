//! The program for the statistics.

fn main() {
    baize_web::run::<baize_app::areas::Overview>();
}
