//! The program for Dobon.

fn main() {
    baize_web::run::<baize_app::dobon::area::DobonArea>();
}
