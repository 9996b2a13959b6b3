//! "Is the deal fair?", which the shoe at your own table opens.

mod luck;
mod screen;
mod shoes;
