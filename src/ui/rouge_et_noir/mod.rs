//! The Rouge et Noir page.

mod banner;
mod board;
mod dock;
mod game_menu;
mod gesture;
mod help;
mod model;
mod narration;
mod new_game;
mod page;
mod pick;
mod task;

pub use game_menu::statistics;
pub use model::Patience;
pub use page::PatiencePage;
