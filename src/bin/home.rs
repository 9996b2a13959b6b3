//! The program for the home page.

fn main() {
    baize_web::run::<baize_app::areas::Home>();
}
