//! The page: a Yew app over the rules core.

mod ui;

fn main() {
    ui::start();
}
