//! The program for Rouge et Noir.

fn main() {
    baize_web::programs::rouge_et_noir();
}
