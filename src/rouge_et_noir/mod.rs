//! The Rouge et Noir page: its board, dock, banners and dialogs.

mod banner;
mod board;
mod buttons;
mod dock;
mod game_menu;
mod guide;
mod help;
mod keys;
mod link;
mod new_game;
mod page;
mod pointer;
mod result;
mod screen;
mod stock;
mod table;
