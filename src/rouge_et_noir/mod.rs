//! The Rouge et Noir page.

pub mod banner;
pub mod board;
pub mod buttons;
pub mod dock;
pub mod game_menu;
pub mod gesture;
pub mod guide;
pub mod help;
pub mod keys;
pub mod link;
pub mod new_game;
pub mod page;
pub mod result;
pub mod screen;
