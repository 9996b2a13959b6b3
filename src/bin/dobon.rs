//! The program for Dobon.

fn main() {
    baize_web::programs::dobon();
}
