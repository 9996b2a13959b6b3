//! The program for Rouge et Noir.

fn main() {
    baize_web::run::<baize_app::rouge_et_noir::area::RougeEtNoirArea>();
}
