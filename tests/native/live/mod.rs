//! Live tables: whole evenings over a simulated network, and the parts one by one.

mod device;
mod evenings;
mod messages;
mod network;
mod players;
mod table;
